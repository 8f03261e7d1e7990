// Files coming into the page and leaving it.

import { Refusal } from "./jobs.js";
import { say, words } from "./words.js";

/** @import {Doc} from "./jobs.js" */

/**
 * A copy, so that a result's downloads are made from what the result was made from.
 * @param {File} file
 * @returns {Promise<Doc>}
 */
export async function read(file, name = file.name) {
  if (file.size > words.upload_limit) throw new Refusal([{ place: name, what: say("form-too-large") }]);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal([{ place: name, what: say("page-unreadable"), is_passing: true }]);
  });
  return { name, blob: new Blob([bytes]) };
}

/** @param {string} path */
export const baseName = (path) => path.slice(path.lastIndexOf("/") + 1);

/** @param {Doc} doc */
export function download({ name, blob }) {
  const href = URL.createObjectURL(new Blob([blob], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: baseName(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/**
 * A CSV cell that a spreadsheet takes as text, by the same rule as the program's own.
 * @param {string} text
 */
export function cell(text) {
  const guarded = text.replace(/\p{Cc}/gu, " ").replace(/(^|;)(?=[ "]*[-=+@])/g, "$1'");
  return /[",]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

/**
 * @param {string} name
 * @param {string[]} lines
 * @returns {Doc}
 */
export const csv = (name, lines) => ({ name, blob: new Blob(["\uFEFF", ...lines.map((line) => `${line}\r\n`)]) });
