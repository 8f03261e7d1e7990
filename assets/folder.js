// Three kinds of folder: one that the browser can write to, one that it can only read, and the example.

import { read } from "./files.js";
import { Refusal, call } from "./jobs.js";
import { say } from "./words.js";

/** @import {Doc} from "./jobs.js" */
/** @typedef {Map<string, File>} Listing Each file, by its path within the folder. */
/**
 * @typedef {object} Folder
 * @property {string} name
 * @property {(days?: Days) => Promise<Listing>} list
 * @property {(doc: Doc, stamp: string) => Promise<string>} [write] Takes the file's stamp when read, and gives its new one.
 * @property {boolean} [isExample]
 * @property {string} [lastDay] What stands for today in the example.
 */

/** @typedef {{until: string, count: number}} Days The latest few days' rolls, which are all that a job needs. */

/** As deep as the program reads. */
const DEPTH_LIMIT = 9;

/**
 * What changes when a file does. Empty if there is no such file, or only the empty one that a failed save leaves.
 * @param {File} [file]
 */
export const stampOf = (file) => (file?.size ? `${file.size}:${file.lastModified}` : "");

/**
 * A file that someone is saving cannot be had for a moment.
 * @param {FileSystemFileHandle} handle
 */
async function fileOf(handle) {
  for (const pause of [0, 100, 400]) {
    if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
    const file = await handle.getFile().catch(() => undefined);
    if (file) return file;
  }
  throw new Refusal([{ place: handle.name, what: say("page-unreadable"), is_passing: true }]);
}

/**
 * @param {FileSystemDirectoryHandle} handle
 * @param {Days} [days]
 * @returns {Promise<[string, File][]>}
 */
async function walk(handle, days, path = "", depth = 0) {
  const entries = [];
  for await (const entry of handle.values()) if (!/^\.|^~\$|\.crswap$/.test(entry.name)) entries.push(entry);
  const dated = path === "rolls/" && days ? entries.map(({ name }) => name).filter(isDate) : [];
  const wanted = dated
    .filter((date) => days && date <= days.until)
    .sort()
    .slice(-(days?.count ?? 0));
  const found = entries.map(async (entry) => {
    const name = path + entry.name;
    if (entry instanceof FileSystemFileHandle) return /** @type {[string, File][]} */ ([[name, await fileOf(entry)]]);
    // The program is still told that the day has rolls.
    if (dated.includes(entry.name) && !wanted.includes(entry.name)) return standIn(name);
    return depth < DEPTH_LIMIT ? walk(/** @type {typeof handle} */ (entry), days, `${name}/`, depth + 1) : [];
  });
  return (await Promise.all(found)).flat();
}

/** @param {string} name */
const isDate = (name) => /^\d{4}-\d\d-\d\d$/.test(name);

/**
 * @param {string} folder
 * @returns {[string, File][]}
 */
const standIn = (folder) => [[`${folder}/unopened`, new File([], "")]];

/**
 * @param {FileSystemDirectoryHandle} handle
 * @returns {Folder}
 */
export function writable(handle) {
  async function allow() {
    const answer = await Reflect.get(handle, "requestPermission").call(handle, { mode: "readwrite" });
    if (answer !== "granted") throw new Error(answer);
  }
  /**
   * @param {string} id
   * @param {string} place
   * @returns {(error: unknown) => never}
   */
  const refuse = (id, place) => (error) => {
    throw error instanceof Refusal ? error : new Refusal([{ place, what: say(id) }]);
  };
  /** @type {Required<Folder>["write"]} */
  async function write({ name, blob }, stamp) {
    await allow();
    const parts = name.split("/");
    const last = String(parts.pop());
    let within = handle;
    for (const part of parts) within = await within.getDirectoryHandle(part, { create: true });
    const old = await within.getFileHandle(last).catch(() => undefined);
    if (stampOf(await old?.getFile()) !== stamp)
      throw new Refusal([{ place: name, what: say("page-changed"), is_passing: true }]);
    const file = old ?? (await within.getFileHandle(last, { create: true }));
    // The browser writes to a copy, and moves it into place on closing.
    await blob.stream().pipeTo(await file.createWritable());
    return stampOf(await file.getFile());
  }
  return {
    name: handle.name,
    list: (days) =>
      allow()
        .then(async () => new Map(await walk(handle, days)))
        .catch(refuse("page-folder-unreadable", handle.name)),
    write: (doc, stamp) => write(doc, stamp).catch(refuse("page-unwritable", doc.name)),
  };
}

/**
 * @param {File[]} files From `<input webkitdirectory>`.
 * @returns {Folder}
 */
export function readOnly(files) {
  const name = files[0].webkitRelativePath.split("/")[0];
  const listing = new Map(files.map((file) => [file.webkitRelativePath.slice(name.length + 1), file]));
  return { name, list: async () => listing };
}

/** @returns {Promise<Folder>} */
export async function example() {
  const own = (await call("examples", [])).files.filter(({ name }) => name.startsWith("school/"));
  const listing = new Map(own.map(({ name, blob }) => [name.slice("school/".length), new File([blob], name)]));
  return {
    name: "school",
    isExample: true,
    lastDay: [...listing.keys()]
      .map((path) => path.split("/")[1] ?? "")
      .filter(isDate)
      .sort()
      .pop(),
    list: async () => listing,
    write: async ({ name, blob }) => stampOf(listing.set(name, new File([blob], name)).get(name)),
  };
}

/**
 * The files as a job takes them. Of those that no job can read, only the names are passed.
 * @param {Listing} listing
 * @param {string} folder
 */
export function contents(listing, folder) {
  const isRead = (/** @type {string} */ path) => /\.(toml|csv|tsv|tab|txt|xls[xm]?|ods|gift|xml)$/i.test(path);
  const isFailedSave = (/** @type {string} */ path, /** @type {File} */ file) =>
    /^(rolls|office)\/.*\.csv$/.test(path) && file.size === 0;
  const files = [...listing].filter(([path, file]) => !/(^|\/)(\.|~\$)/.test(path) && !isFailedSave(path, file));
  return Promise.all(files.map(([path, file]) => read(isRead(path) ? file : new File([], ""), `${folder}/${path}`)));
}
