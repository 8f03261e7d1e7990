// Talking to the program that served the page.

/** @typedef {{name: string, base64: string}} Download */
/** @typedef {{files: File[], warnings: string[], secret: string | null}} Reply */
/** @typedef {{what: string, remedy: string, place?: string | null, excerpt?: string[] | null, setting?: string | null}} Fault */

/** Input that needs mending, as opposed to a fault in the page. */
export class Refusal extends Error {
  /**
   * @param {Fault[]} faults
   * @param {number} [more] How many others there were.
   */
  constructor(faults, more = 0) {
    super(faults[0].what);
    this.faults = faults;
    this.more = more;
  }
}

/**
 * @param {string} path
 * @param {RequestInit} [request]
 * @returns {Promise<any>}
 */
export async function ask(path, request) {
  const response = await fetch(path, request).catch(() => {
    throw new Refusal([{ what: "the program is not answering", remedy: "check that it is still running" }]);
  });
  const reply = await response.json();
  if (!response.ok) throw new Refusal(reply.errors, reply.more);
  return reply;
}

/**
 * @param {string} job
 * @param {FormData} body
 * @returns {Promise<Reply>}
 */
export async function run(job, body) {
  const reply = await ask(`/run/${job}`, { method: "POST", body });
  return { ...reply, files: reply.files.map(toFile) };
}

/**
 * @param {Record<string, string | File>} fields
 * @returns {FormData}
 */
export function formOf(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}

/**
 * @param {Download} download
 * @returns {File}
 */
export function toFile({ name, base64 }) {
  const text = atob(base64);
  return new File([new Uint8Array(text.length).map((_, at) => text.charCodeAt(at))], name);
}

/**
 * @param {File} file
 * @returns {void}
 */
export function save(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
