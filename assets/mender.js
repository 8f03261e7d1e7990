// The control beside a message that settles it: what a mark or a header means, or a file's month or encoding.

import { CHOICES } from "./choices.js";
import { h, select, typed } from "./dom.js";
import { school } from "./records/school.js";
import { remember } from "./records/settings.js";
import { say } from "./words.js";

/** @import {Fault} from "./jobs.js" */
/** @import {Work} from "./parts.js" */
/** @typedef {(key: string, line: string) => unknown} Settle Takes a setting, like `mark` and `L=late`. */

/**
 * Keeps it in the school's folder.
 * @param {Work} work
 * @param {() => unknown} again
 * @returns {Settle}
 */
export const forSchool = (work, again) => (key, line) =>
  work.run(() => remember(key, line)).then((isSaved) => isSaved && again());

/**
 * Adds it to the flags with which one file is read.
 * @param {Record<string, string>} flags
 * @param {() => unknown} again
 * @returns {Settle}
 */
export const forFile = (flags, again) => (key, line) => {
  flags[key] = key === "column" && flags[key] ? `${flags[key]}\n${line}` : line;
  return again();
};

/**
 * A path that still holds once the folder is renamed.
 * @param {string} path
 */
function withinSchool(path) {
  const folder = `${school.folder?.name}/`;
  return path.startsWith(folder) ? path.slice(folder.length) : path;
}

/**
 * @param {Fault} fault
 * @param {Settle} settle
 * @returns {import("./dom.js").Child[]}
 */
export function mender({ setting = "", subjects = [], file = "", is_bad_setting }, settle) {
  const path = withinSchool(file ?? "");
  /** @type {(label: string, line: (choice: string) => string) => import("./dom.js").Child} */
  const menu = (label, line) => {
    const choose = (/** @type {string} */ choice) => choice && settle(setting, line(choice));
    return h("label", { class: "inline" }, label, select([["", say("page-unset")], ...CHOICES[setting]()], "", choose));
  };
  const ask = (/** @type {string} */ subject) => say(`page-ask-${setting}`, { subject });
  if (is_bad_setting) return [];
  switch (setting) {
    case "mark":
      return subjects.filter(Boolean).map((mark) => menu(ask(mark), (meaning) => `${mark}=${meaning}`));
    case "column":
      return subjects.filter(Boolean).map((header) => menu(ask(header), (role) => `${role}=${header}`));
    case "encoding":
      return [menu(ask(path), (encoding) => `${path}=${encoding}`)];
    case "date-order":
      return [menu(say("page-field-date-order"), (order) => order)];
    case "month": {
      const onchange = (/** @type {Event} */ event) =>
        /^[12]\d{3}-\d\d$/.test(typed(event)) && settle(setting, `${path}=${typed(event)}`);
      const input = h("input", { type: "month", name: "month", placeholder: "2026-09", onchange });
      return [h("label", { class: "inline" }, ask(path), input)];
    }
    default:
      return [];
  }
}
