// The open school: its folder, what was last read from it, and its settings.

import { download, read } from "./files.js";
import { contents, stampOf, writable } from "./folder.js";
import { call, json } from "./jobs.js";
import { withFolderStore } from "./memory.js";
import { say, today, words } from "./words.js";

/** @import {Folder, Listing} from "./folder.js" */
/** @import {Doc, Entry, Reply} from "./jobs.js" */
/** @typedef {{table: string, key: string, values: string[]}} Setting */
/** @typedef {[table: string, key: string, value: string | string[] | boolean | null]} Change */

export const SETTINGS = "homeroom.toml";

export const school = {
  /** @type {Folder | undefined} */
  folder: undefined,
  /** @type {Listing} */
  listing: new Map(),
  /** @type {Setting[]} */
  settings: [],
};

/** Chromium lets every local page use what another has stored. */
const canKeepHandle = () => location.protocol !== "file:";

/** In the example, it is always the last day. */
export const schoolToday = () => school.folder?.lastDay ?? today();

/** @param {string} key */
export const setting = (key) => school.settings.find((it) => it.key === key && !it.table)?.values[0];

/**
 * @param {Folder} [folder] None closes it.
 * @param {FileSystemDirectoryHandle} [handle] What to remember it by.
 */
export async function openSchool(folder, handle) {
  Object.assign(school, { folder, listing: new Map(), settings: [] });
  const isKept = handle && canKeepHandle();
  if (!folder?.isExample) await withFolderStore((store) => (isKept ? store.put(handle, 0) : store.clear()));
}

/** Nothing is read yet, since the browser asks for leave only after a click. */
export async function recallSchool() {
  const handle = await withFolderStore((store) => (canKeepHandle() ? store.get(0) : store.clear()));
  if (handle) school.folder = writable(handle);
}

/**
 * @param {Doc | undefined} file
 * @param {Change[]} changes
 */
export function changed(file, changes) {
  /** @type {Entry[]} */
  const given = file ? [["files", file]] : [];
  return call("settings", [["language", words.language], ["changes", JSON.stringify(changes)], ...given]);
}

async function settingsFile() {
  const file = school.listing.get(SETTINGS);
  return file && read(file, SETTINGS);
}

/**
 * Reads the folder again.
 * @param {import("./folder.js").Days} [days]
 */
export async function readSchool(days) {
  school.listing = (await school.folder?.list(days)) ?? new Map();
  school.settings = await json(await changed(await settingsFile(), []));
}

/** @returns {Promise<Entry[]>} */
export async function schoolEntries() {
  const docs = await contents(school.listing, school.folder?.name ?? "");
  return docs.flatMap(
    (doc) =>
      /** @type {Entry[]} */ ([
        ["path", doc.name],
        ["school", doc],
      ]),
  );
}

/**
 * Saves into the folder, or else by download.
 * @param {Doc} doc
 * @param {string} stamp The file's when it was read.
 * @returns {Promise<{stamp: string, status: string}>}
 */
export async function saveInSchool(doc, stamp) {
  const file = doc.name;
  if (!school.folder?.write) {
    download(doc);
    return { stamp, status: say("page-saved-download", { file }) };
  }
  stamp = await school.folder.write(doc, stamp);
  return { stamp, status: say(school.folder.isExample ? "page-saved-example" : "page-saved", { file }) };
}

/** @param {Change[]} changes */
export async function saveSettings(changes) {
  const stamp = stampOf(school.listing.get(SETTINGS));
  const reply = await changed(await settingsFile(), changes);
  const { status } = await saveInSchool(reply.files[0], stamp);
  await readSchool();
  return status;
}

/**
 * The school's settings that a command follows.
 * @param {string} command
 */
export const settingsFor = (command) =>
  school.settings.filter(({ table, key }) => (table === "" || table === command) && key in words.flags[command]);
