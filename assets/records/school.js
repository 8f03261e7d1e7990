// The open school: its folder, and its settings as they were last read.

import { lasting, withFolderStore } from "../memory.js";
import { today } from "../words.js";
import { writable } from "./folder.js";

/** @import {Folder} from "./folder.js" */
/** @typedef {{table: string, key: string, values: string[]}} Setting */

export const SETTINGS = "homeroom.toml";

export const school = {
  /** @type {Folder | undefined} */
  folder: undefined,
  /** @type {Setting[]} */
  settings: [],
  /** The settings file that they were read from. */
  settingsText: "",
  /** @type {boolean | undefined} Unknown until the folder has been read. */
  isSetUp: undefined,
  /** @type {unknown} What names this page's files in the journal. With none, the program gives one. */
  writer: null,
  /** @type {User | null} For a browser that stores nothing. */
  user: null,
};

/** @typedef {{name: string, class: string}} User The office has no class. */

/** @returns {User | null} */
export const user = () =>
  school.folder?.isExample ? { name: "Example", class: "" } : (school.user ?? lasting.get("user"));

/** @param {User | null} chosen */
export function setUser(chosen) {
  school.user = chosen;
  lasting.set("user", chosen);
}

/** Chromium lets every local page use what another has stored. */
const canKeepHandle = () => location.protocol !== "file:";

/** In the example, it is always the last day. */
export const schoolToday = () => school.folder?.lastDay ?? today();

/** @param {string} key */
export const settings = (key, table = "") =>
  school.settings.find((it) => it.key === key && it.table === table)?.values ?? [];

/**
 * @param {string} key
 * @returns {string | undefined}
 */
export const setting = (key, table = "") => settings(key, table)[0];

/** The first day of the year that today is in. Empty if the school has set none. */
export function yearStart() {
  const begun = settings("year-start").filter((start) => start <= schoolToday());
  return begun.sort().pop() ?? "";
}

/**
 * @param {Folder} [folder] None closes it.
 * @param {FileSystemDirectoryHandle} [handle] What to remember it by.
 */
export async function openSchool(folder, handle) {
  Object.assign(school, { folder, settings: [], settingsText: "", isSetUp: undefined, writer: null });
  const isKept = handle && canKeepHandle();
  if (!folder?.isExample) await withFolderStore((store) => (isKept ? store.put(handle, 0) : store.clear()));
}

/** Nothing is read yet, since the browser asks for leave only after a click. */
export async function recallSchool() {
  const handle = await withFolderStore((store) => (canKeepHandle() ? store.get(0) : store.clear()));
  if (handle) school.folder = writable(handle);
}
