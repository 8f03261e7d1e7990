// Runs a job in WebAssembly, with this computer's clock, time zone and randomness. It answers null if the job fails.

import load, { Request } from "#bindings";

/** @param {MessageEvent<{job: string, entries: import("../jobs.js").Entry[], module: ArrayBuffer | false}>} event */
onmessage = async ({ data: { job, entries, module } }) => {
  try {
    if (module) await load({ module_or_path: module });
    const bytes = entries.map(([, value]) =>
      typeof value === "string" ? new TextEncoder().encode(value) : value.blob.arrayBuffer(),
    );
    const request = new Request();
    (await Promise.all(bytes)).forEach((content, at) => {
      const [field, value] = entries[at];
      request.add(field, typeof value === "string" ? undefined : value.name, new Uint8Array(content));
    });
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    const reply = JSON.parse(request.answer(job, Date.now(), zone, crypto.getRandomValues(new Uint8Array(20))));
    const files = reply.files.map((/** @type {string} */ name) => ({ name, blob: new Blob([request.next_file()]) }));
    request.free();
    postMessage({ ...reply, files });
  } catch {
    postMessage(null);
  }
};
