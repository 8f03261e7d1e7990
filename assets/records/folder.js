// Three kinds of folder: one that the browser can write to, one that it can only read, and the example.

import { Refusal, call } from "../jobs.js";
import { say } from "../words.js";

/** @import {Doc} from "../jobs.js" */
/** @typedef {Map<string, File>} Listing Each file, by its path within the folder. */
/**
 * What a job needs of the folder.
 * @typedef {object} Part
 * @property {string} [from] The first day whose rolls are needed.
 * @property {string} [until]
 * @property {number} [count] Only the latest few of those days.
 * @property {boolean} [withCircles]
 * @property {boolean} [withBackups] The journal's entries about them.
 * @property {boolean} [isWhole] Every file, whatever its kind.
 */
/**
 * @typedef {object} Folder
 * @property {string} name
 * @property {(part: Part) => Promise<Listing>} list
 * @property {(doc: Doc, stamp: string) => Promise<unknown>} write Takes the file's stamp from when it was read.
 * @property {(doc: Doc) => Promise<unknown>} add Adds to the end of a file, which it makes if need be.
 * @property {(path: string) => Promise<File | undefined>} find
 * @property {(path: string) => Promise<unknown>} remove
 * @property {boolean} [isReadOnly] What is written lasts only while the page is open.
 * @property {boolean} [isUnsaved] Something has been written to such a folder since a copy was last saved.
 * @property {boolean} [isExample]
 * @property {string} [lastDay] What stands for today in the example.
 */

/** As deep as the program reads. */
const DEPTH_LIMIT = 9;
const PAUSES = [0, 100, 400];

/** Stands for a file that the browser could not open. */
export const UNREADABLE = new File(["?"], "");
/** Tells the program that a day has rolls which it has not been given. */
const UNOPENED = new File([], "");

/**
 * What changes when a file does. Empty if there is no such file, or only the empty one that a failed save leaves.
 * @param {File} [file]
 */
export const stampOf = (file) => (file?.size ? `${file.size}:${file.lastModified}` : "");

/** @param {string} name */
const isDate = (name) => /^\d{4}-\d\d-\d\d$/.test(name);

/** @param {string} path */
const isPassedOver = (path) => /(^|\/)(\.|~\$)|\.crswap$/.test(path);

/** @param {string} path */
const isOfCircles = (path) => /^(circles|tallies)(\/|$)/.test(path);

/**
 * @param {string} path
 * @param {Part} part
 */
const isNeeded = (path, { isWhole, withCircles, withBackups }) =>
  isWhole || ((withCircles || !isOfCircles(path)) && (withBackups || !/^journal\/.*\.backup/.test(path)));

/**
 * It has a file for each day's question, so the program asks for those that it needs.
 * @param {string} path
 */
const isOfKept = (path) => /^journal\/kept(\/|$)/.test(path);

/** @param {string} path */
const dayOf = (path) => path.match(/^(?:rolls|journal)\/(\d{4}-\d\d-\d\d)\//)?.[1] ?? "";

/**
 * @param {string[]} names Those in `rolls/`.
 * @param {Part} part
 */
function unneededDays(names, { from = "", until = "9999", count = Infinity }) {
  const days = [...new Set(names)].filter(isDate).sort();
  const needed = days.filter((day) => from <= day && day <= until).slice(-count);
  return new Set(days.filter((day) => !needed.includes(day)));
}

/**
 * A file that someone is saving cannot be had for a moment.
 * @param {FileSystemFileHandle} handle
 */
async function fileOf(handle) {
  for (const pause of PAUSES) {
    if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
    const file = await handle.getFile().catch(() => undefined);
    if (file) return file;
  }
  return UNREADABLE;
}

/**
 * @param {FileSystemDirectoryHandle} handle
 * @param {Part} part
 * @returns {Promise<[string, File][]>}
 */
async function walk(handle, part, folder = "", depth = 0) {
  const entries = [];
  for await (const entry of handle.values()) entries.push(entry);
  const unneeded = unneededDays(["rolls/", "journal/"].includes(folder) ? entries.map(({ name }) => name) : [], part);
  /** @type {(entry: FileSystemHandle) => Promise<[string, File][]>} */
  const filesOf = async (entry) => {
    const path = folder + entry.name;
    if (isPassedOver(path) || !isNeeded(path, part)) return [];
    if (entry instanceof FileSystemFileHandle) return [[path, await fileOf(entry)]];
    if (unneeded.has(entry.name) || (isOfKept(path) && !part.isWhole)) return [[`${path}/unopened`, UNOPENED]];
    return depth < DEPTH_LIMIT ? walk(/** @type {typeof handle} */ (entry), part, `${path}/`, depth + 1) : [];
  };
  return (await Promise.all(entries.map(filesOf))).flat();
}

/**
 * @param {string} id
 * @param {string} place
 * @returns {(error: unknown) => never}
 */
const refuse = (id, place) => (error) => {
  throw error instanceof Refusal ? error : new Refusal([{ place, what: say(id) }]);
};

/**
 * The browser writes to a copy, and moves it into place on closing. So a failure leaves the file as it was.
 * @param {FileSystemDirectoryHandle} within
 * @param {string} name
 * @param {FileSystemFileHandle | undefined} old
 * @param {Blob} blob
 * @param {boolean} keepExistingData
 */
async function put(within, name, old, blob, keepExistingData) {
  const file = old ?? (await within.getFileHandle(name, { create: true }));
  try {
    const stream = await file.createWritable({ keepExistingData });
    if (keepExistingData) await stream.seek((await file.getFile()).size);
    await blob.stream().pipeTo(stream);
  } catch (error) {
    // An empty file in the journal would be awaited for ever.
    if (!old) await within.removeEntry(name).catch(() => {});
    throw error;
  }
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
  /** @param {string} path */
  async function placeOf(path, create = true) {
    await allow();
    const parts = path.split("/");
    const last = String(parts.pop());
    let within = handle;
    for (const part of parts) within = await within.getDirectoryHandle(part, { create });
    return { within, last };
  }
  /**
   * @param {Doc} doc
   * @param {string} stamp
   */
  async function write({ name, blob }, stamp) {
    const { within, last } = await placeOf(name);
    const old = await within.getFileHandle(last).catch(() => undefined);
    if (stampOf(await old?.getFile()) !== stamp)
      throw new Refusal([{ place: name, what: say("page-changed"), is_passing: true }]);
    await put(within, last, old, blob, false);
  }
  /** @param {Doc} doc */
  async function add({ name, blob }) {
    const { within, last } = await placeOf(name);
    await put(within, last, await within.getFileHandle(last).catch(() => undefined), blob, true);
  }
  /** @param {string} path */
  async function find(path) {
    const { within, last } = await placeOf(path, false);
    return (await within.getFileHandle(last)).getFile();
  }
  return {
    name: handle.name,
    list: (part) =>
      allow()
        .then(async () => new Map(await walk(handle, part)))
        .catch(refuse("page-folder-unreadable", handle.name)),
    write: (doc, stamp) => write(doc, stamp).catch(refuse("page-unwritable", doc.name)),
    add: (doc) => add(doc).catch(refuse("page-unwritable", doc.name)),
    find: (path) => find(path).catch(() => undefined),
    remove: (path) =>
      placeOf(path)
        .then(({ within, last }) => within.removeEntry(last))
        .catch(refuse("page-unwritable", path)),
  };
}

/**
 * @param {string} name
 * @param {Listing} files
 * @returns {Folder}
 */
function inMemory(name, files) {
  /** @param {Part} part */
  async function list(part) {
    const unneeded = unneededDays([...files.keys()].map(dayOf), part);
    /** @type {Listing} */
    const listing = new Map();
    for (const [path, file] of files) {
      if (isPassedOver(path) || !isNeeded(path, part)) continue;
      if (unneeded.has(dayOf(path))) listing.set(`rolls/${dayOf(path)}/unopened`, UNOPENED);
      else if (isOfKept(path) && !part.isWhole) listing.set("journal/kept/unopened", UNOPENED);
      else listing.set(path, file);
    }
    return listing;
  }
  return {
    name,
    list,
    write: async (doc) => files.set(doc.name, new File([doc.blob], doc.name)),
    add: async ({ name, blob }) => files.set(name, new File([files.get(name) ?? "", blob], name)),
    find: async (path) => files.get(path),
    remove: async (path) => files.delete(path),
  };
}

/**
 * @param {File[]} files From `<input webkitdirectory>`.
 * @returns {Folder}
 */
export function readOnly(files) {
  const name = files[0].webkitRelativePath.split("/")[0];
  const listing = new Map(files.map((file) => [file.webkitRelativePath.slice(name.length + 1), file]));
  return { ...inMemory(name, listing), isReadOnly: true };
}

/** @returns {Promise<Folder>} */
export async function example() {
  const own = (await call("examples", [])).files.filter(({ name }) => name.startsWith("school/"));
  const listing = new Map(own.map(({ name, blob }) => [name.slice("school/".length), new File([blob], name)]));
  const lastDay = [...listing.keys()].map(dayOf).sort().pop();
  return { ...inMemory("school", listing), isExample: true, lastDay };
}
