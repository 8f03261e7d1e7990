// The page as one file, whose jobs run one at a time in a worker. The file holds the worker's script and its module.

import { start } from "../app.js";
import { decode } from "../jobs.js";

/** @param {string} id */
const packed = (id) =>
  new Response(
    decode(document.getElementById(id)?.textContent ?? "")
      .stream()
      .pipeThrough(new DecompressionStream("gzip")),
  );

const parts = Promise.all([packed("worker").text(), packed("module").arrayBuffer()]);
/** @type {Worker | undefined} */
let worker;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @type {import("../jobs.js").Host} */
async function run(job, entries, signal) {
  const [script, module] = await parts;
  signal?.throwIfAborted();
  const isNew = !worker;
  const running = (worker ??= new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" }))));
  const finished = new AbortController();
  return new Promise((resolve, reject) => {
    // A job cannot be interrupted, and one that failed may have left its memory in any state.
    const restart = () => {
      running.terminate();
      worker = undefined;
      reject(new Error(job));
    };
    signal?.addEventListener("abort", restart, { signal: finished.signal });
    running.onerror = restart;
    running.onmessage = ({ data }) => (data === null ? restart() : resolve(data));
    running.postMessage({ job, entries, module: isNew && module });
  }).finally(() => finished.abort());
}

start((job, entries, signal) => {
  const answer = queue.then(() => run(job, entries, signal));
  queue = answer.catch(() => {});
  return answer;
});
