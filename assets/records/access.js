// Giving the school's files to a job, and storing a file. Only the modules in this folder touch the school's.

import { read } from "../files.js";
import { Refusal, accepted, answer, call, json } from "../jobs.js";
import { say, words } from "../words.js";
import { UNREADABLE, stampOf } from "./folder.js";
import { SETTINGS, school } from "./school.js";

/** @import {Doc, Entry} from "../jobs.js" */
/** @import {Listing, Part} from "./folder.js" */
/** @typedef {Record<string, string>} Flags A command's, by name. One that is repeated has a line for each time. */

/** More than the ten school days that a morning looks back on, in case some folders are for closed days. */
const LOOK_BACK = 14;
const TRIES = 3;

/** @type {Part} */
export const NO_ROLLS = { until: "" };

/** @type {(date: string) => Part} */
export const morningOf = (date) => ({ until: date, count: LOOK_BACK });

/** @type {Map<string, File>} Those of `journal/kept` that a job has needed. Their names are their hashes, so none changes. */
export const keptFiles = new Map();

/** @type {Promise<unknown>} */
let lastSave = Promise.resolve();

/** @type {(flags: Flags) => Entry[]} */
export const entriesOf = (flags) => Object.entries({ language: words.language, ...flags });

export function openFolder() {
  if (!school.folder) throw new Refusal([{ what: say("page-no-folder") }]);
  return school.folder;
}

/**
 * A file that someone saves between its listing and its reading is refused by the browser.
 * @template T
 * @param {(isLastTry: boolean) => Promise<T>} act
 * @returns {Promise<T>}
 */
async function persistently(act) {
  for (let tries = 1; tries < TRIES; tries++) {
    try {
      return await act(false);
    } catch (error) {
      if (!(error instanceof Refusal && error.faults[0].is_passing)) throw error;
    }
  }
  return act(true);
}

/** @param {File | undefined} file */
async function learnSettings(file) {
  school.isSetUp = Boolean(file?.size);
  if (!file?.size) return;
  const doc = await read(file, SETTINGS);
  const text = await doc.blob.text();
  if (text === school.settingsText) return;
  school.settings = await json(await call("settings", [...entriesOf({}), ["files", doc]]));
  school.settingsText = text;
}

/**
 * Also reads the settings again.
 * @param {Part} part
 * @returns {Promise<Listing>}
 */
export const listFolder = (part) =>
  persistently(async () => {
    const listing = await openFolder().list(part);
    await learnSettings(listing.get(SETTINGS));
    return listing;
  });

/** @param {string} path */
const isTable = (path) => /^(banks|journal[^/]*)\/|\.(toml|csv|tsv|tab|txt|xls[xm]?|ods|gift|aiken|xml)$/i.test(path);

/** @param {[string, File]} entry */
const isFailedSave = ([path, file]) => /^(rolls|office|tallies)\/.*\.csv$/.test(path) && file.size === 0;

/**
 * The files as one, with an index. Of those that no job can read, only the names are passed.
 * @param {Listing} listing
 * @returns {Promise<Entry[]>}
 */
async function joined(listing, isWhole = false) {
  const { name } = openFolder();
  const files = [...new Map([...keptFiles, ...listing])].filter((entry) => !isFailedSave(entry));
  const parts = files.map(([path, file]) => ((isWhole || isTable(path)) && file !== UNREADABLE ? file : new Blob([])));
  const index = files.map(([path, file], at) => [`${name}/${path}`, file === UNREADABLE ? null : parts[at].size]);
  const whole = new File(
    parts.filter(({ size }) => size > 0),
    name,
  );
  return [
    ["index", JSON.stringify(index)],
    ["school", await read(whole, "school")],
  ];
}

/** @param {Listing} listing */
async function markUnreadable(listing) {
  const check = async (/** @type {[string, File]} */ [path, file]) =>
    isTable(path) && file.arrayBuffer().catch(() => listing.set(path, UNREADABLE));
  await Promise.all([...listing].map(check));
}

/**
 * @param {string[]} paths
 * @returns {Promise<boolean>} Whether any of them was found.
 */
async function fetchKept(paths) {
  const before = keptFiles.size;
  for (const path of paths) {
    const file = await openFolder().find(path);
    if (file?.size) keptFiles.set(path, new File([await file.arrayBuffer()], path));
  }
  return keptFiles.size > before;
}

/**
 * Calls a job with the folder as it is now, and again if it asks for more of it.
 * @param {string} job
 * @param {Entry[]} entries
 * @param {Part} part
 * @param {AbortSignal} [signal]
 */
export const callInFolder = (job, entries, part, signal) =>
  persistently(async (isLastTry) => {
    const listing = await listFolder(part);
    if (isLastTry) await markUnreadable(listing);
    for (;;) {
      signal?.throwIfAborted();
      const reply = await answer(job, [...entries, ...(await joined(listing, part.isWhole))], signal);
      if (!(await fetchKept(reply.wanted ?? []))) return { ...accepted(reply), listing };
    }
  });

/**
 * @param {string} job
 * @param {Flags} flags
 * @param {Part} part
 * @param {AbortSignal} [signal]
 */
export const run = (job, flags, part, signal) =>
  callInFolder(job, entriesOf(flags), part, signal).catch((error) => {
    throw school.isSetUp === false ? new Refusal([{ what: say("page-not-set-up") }]) : error;
  });

/**
 * The same, for a job that answers with values and goes on past a fault.
 * @param {string} job
 * @param {Flags} flags
 * @param {Part} part
 * @param {AbortSignal} [signal]
 */
export async function ask(job, flags, part, signal) {
  const reply = await run(job, { ...flags, "keep-going": "true" }, part, signal);
  return { ...(await json(reply)), faults: reply.faults, listing: reply.listing };
}

/**
 * Refuses if the file is no longer as it was listed.
 * @param {Doc} doc
 * @param {File | undefined} old
 */
export async function store(doc, old) {
  await openFolder().write(doc, stampOf(old));
  noteWritten();
}

export function noteWritten() {
  if (school.folder?.isReadOnly) school.folder.isUnsaved = true;
}

/** @param {string} path */
export const remove = (path) => openFolder().remove(path);

/**
 * Saves once the earlier saves have ended, and again if someone else was saving too.
 * @template T
 * @param {() => Promise<T>} save
 */
export function inTurn(save) {
  const saved = lastSave.then(() => persistently(save));
  lastSave = saved.catch(() => {});
  return saved;
}

/**
 * @param {Blob} one
 * @param {Blob} other
 */
async function haveSameBytes(one, other) {
  if (one.size !== other.size) return false;
  const [own, others] = [new Uint8Array(await one.arrayBuffer()), new Uint8Array(await other.arrayBuffer())];
  return own.every((byte, at) => byte === others[at]);
}

/**
 * This path, with a number added if a different file has it.
 * @param {Doc} doc
 * @param {Listing} listing
 */
export async function freePath({ name, blob }, listing) {
  for (let number = 1; ; number++) {
    const path = number === 1 ? name : name.replace(/(\.[^./]*)?$/, `-${number}$1`);
    const there = listing.get(path);
    if (!there?.size || (await haveSameBytes(there, blob))) return path;
  }
}
