// Three kinds of folder: one that the browser can write to, one that it can only read, and the example.

import { read } from "./files.js";
import { Refusal, call } from "./jobs.js";
import { say } from "./words.js";

/** @import {Doc} from "./jobs.js" */
/** @typedef {Map<string, File>} Listing Each file, by its path within the folder. */
/**
 * @typedef {object} Folder
 * @property {string} name
 * @property {() => Promise<Listing>} list
 * @property {(doc: Doc, stamp: string) => Promise<string>} [write] Takes the file's stamp when read, and gives its new one.
 * @property {boolean} [isExample]
 */

/** As deep as the program reads. */
const DEPTH_LIMIT = 9;

/**
 * What changes when a file does. Empty if there is no such file.
 * @param {File} [file]
 */
export const stampOf = (file) => (file ? `${file.size}:${file.lastModified}` : "");

/**
 * @param {FileSystemDirectoryHandle} handle
 * @param {Listing} found
 */
async function walk(handle, found, path = "", depth = 0) {
  for await (const [name, entry] of handle.entries()) {
    if (name.startsWith(".")) continue;
    if (entry instanceof FileSystemFileHandle) found.set(path + name, await entry.getFile());
    else if (depth < DEPTH_LIMIT) await walk(/** @type {typeof handle} */ (entry), found, `${path}${name}/`, depth + 1);
  }
  return found;
}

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
    if (stampOf(await old?.getFile()) !== stamp) throw new Refusal([{ place: name, what: say("page-changed") }]);
    const file = old ?? (await within.getFileHandle(last, { create: true }));
    // The browser writes to a copy, and moves it into place on closing.
    await blob.stream().pipeTo(await file.createWritable());
    return stampOf(await file.getFile());
  }
  return {
    name: handle.name,
    list: () =>
      allow()
        .then(() => walk(handle, new Map()))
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
  const files = [...listing].filter(([path]) => !/(^|\/)(\.|~\$)/.test(path));
  return Promise.all(files.map(([path, file]) => read(isRead(path) ? file : new File([], ""), `${folder}/${path}`)));
}
