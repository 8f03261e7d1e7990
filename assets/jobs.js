// Calling the program's jobs, through whichever host runs them.

/** @typedef {{name: string, blob: Blob}} Doc A file, as it was when it was read. */
/** @typedef {[field: string, value: string | Doc]} Entry */
/**
 * @typedef {object} Fault
 * @property {string} what
 * @property {string} [remedy]
 * @property {string} [place]
 * @property {string} [file]
 * @property {boolean} [lacks_header] The file may be another kind of table.
 * @property {boolean} [is_bad_setting]
 * @property {string} [setting] The field that mends it.
 * @property {string[]} [subjects] The marks or headers that it is about.
 * @property {string[]} [excerpt]
 * @property {boolean} [is_note]
 * @property {boolean} [is_passing] Someone else was saving the file, so another try may work.
 */
/** @typedef {{file: string, pupils: number, classes: string[], days: number, first?: string, last?: string}} Contents */
/** @typedef {{files: Doc[], faults: Fault[], more: number, secret?: string, contents: Contents[]}} Reply */
/** @typedef {(job: string, entries: Entry[], signal?: AbortSignal) => Promise<Answer>} Host */
/** @typedef {Reply & {errors?: Fault[], wanted?: string[]}} Answer It names any of the folder's files that the job lacked. */

/** @type {Host} */
let host;

export class Refusal extends Error {
  /**
   * @param {Fault[]} faults
   * @param {number} [more]
   */
  constructor(faults, more = 0) {
    super(faults[0]?.what);
    this.faults = faults;
    this.more = more;
  }
}

/** @param {Host} chosen */
export function useHost(chosen) {
  host = chosen;
}

/** @param {string} base64 */
export function decode(base64) {
  const native = Reflect.get(Uint8Array, "fromBase64");
  if (native) return new Blob([native(base64)]);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Blob([bytes]);
}

/**
 * @param {string} job
 * @param {Entry[]} entries
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reply>}
 */
export const call = async (job, entries, signal) => accepted(await host(job, entries, signal));

/** @type {Host} */
export const answer = (job, entries, signal) => host(job, entries, signal);

/** @param {Answer} answer */
export function accepted(answer) {
  if (answer.errors) throw new Refusal(answer.errors, answer.more);
  return answer;
}

/**
 * A job's report, which is its last file.
 * @param {{files: Doc[]}} reply
 */
export const report = (reply) => reply.files[reply.files.length - 1];

/**
 * @param {Reply} reply
 * @returns {Promise<any>}
 */
export const json = async (reply) => JSON.parse(await report(reply).blob.text());
