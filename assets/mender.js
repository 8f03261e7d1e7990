// The control beside a message that settles it: what a mark or a header means, or a file's month or encoding.

import { CHOICES } from "./choices.js";
import { button, h } from "./dom.js";
import { school } from "./records/school.js";
import { remember } from "./records/settings.js";
import { say } from "./words.js";

/** @import {Fault} from "./jobs.js" */
/** @import {Work} from "./parts.js" */
/** @typedef {((key: string, line: string) => unknown) & {isKept?: boolean}} Settle Takes a setting, like `mark` and `L=late`. */

/**
 * Keeps it in the school's folder.
 * @param {Work} work
 * @param {() => unknown} again
 * @returns {Settle}
 */
export function forSchool(work, again) {
  /** @type {Settle} */
  const settle = (key, line) => work.run(() => remember(key, line)).then((isSaved) => isSaved && again());
  return Object.assign(settle, { isKept: true });
}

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
  /**
   * What is kept for the school waits for its button, since an arrow key changes a menu at each press.
   * @param {string} label
   * @param {import("./dom.js").View} input
   * @param {(value: string) => string} line
   */
  function control(label, input, line) {
    const use = (/** @type {Event} */ event) => {
      const within = /** @type {HTMLElement} */ (event.target).closest(".mender");
      const chosen = /** @type {HTMLInputElement} */ (within?.querySelector("input, select"));
      if (chosen.value && chosen.checkValidity()) settle(setting, line(chosen.value));
    };
    const save = settle.isKept && button(say("page-save"), use, { name: "settle" });
    return h(
      "span",
      { class: "actions mender", onchange: settle.isKept ? undefined : use },
      h("label", { class: "inline" }, label, input),
      save,
    );
  }
  /** @type {(label: string, line: (choice: string) => string) => import("./dom.js").Child} */
  const menu = (label, line) => {
    const options = [["", say("page-unset")], ...CHOICES[setting]()].map(([value, text]) =>
      h("option", { value }, text),
    );
    return control(label, h("select", {}, options), line);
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
      const props = {
        type: "month",
        name: "month",
        placeholder: "2026-09",
        min: "1950-01",
        pattern: "[12]\\d{3}-\\d\\d",
      };
      return [control(ask(path), h("input", props), (month) => `${path}=${month}`)];
    }
    default:
      return [];
  }
}
