// A task's result: what was read, the downloads, and the report as it will be printed.

import { button, h } from "./dom.js";
import { download } from "./files.js";
import { call, report } from "./jobs.js";
import { titleOf } from "./preview.js";
import { warnings } from "./problems.js";
import { day, list, say, today, words } from "./words.js";

/** @import {Contents} from "./jobs.js" */
/** @import {Result, Task} from "./task.js" */

const REPORTS = ["roll-call", "term", "wifi", "messages"];

/**
 * @param {Task} task
 * @param {string} format
 */
async function downloadAs(task, format) {
  // A report may depend on what day it is, and the download must be of the one that is shown.
  if (task.result?.day !== today()) await task.run();
  const { result } = task;
  if (!result) return;
  await task.attempt(async (signal) => {
    const reply = await call(task.plan.job, [...result.entries, ["format", format]], signal);
    // What a page says in its own words, such as a missing class, is a warning in other formats.
    if (reply.faults.length > result.faults.length) Object.assign(result, { faults: reply.faults, more: reply.more });
    download(report(reply));
  });
}

/** @param {Contents[]} contents */
function whatWasRead(contents) {
  const span = (/** @type {Contents} */ { first, last }) =>
    [...new Set([first, last])].flatMap((date) => (date ? [day(date, "medium")] : [])).join(" – ");
  const head = ["page-file", "column-class", "column-pupils", "column-days", "column-date"].map((id) =>
    h("th", {}, say(id)),
  );
  const row = (/** @type {Contents} */ file) =>
    h(
      "tr",
      {},
      [file.file, list(file.classes), `${file.pupils}`, `${file.days}`, span(file)].map((text) => h("td", {}, text)),
    );
  return h(
    "details",
    { class: "read" },
    h("summary", {}, say("page-read", { count: contents.length })),
    h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, contents.map(row))),
  );
}

/**
 * @param {Task} task
 * @param {Result} result
 */
function downloads(task, { files }) {
  if (REPORTS.includes(task.command)) {
    const label = (/** @type {string} */ format) => say("page-download", { what: say(`page-format-${format}`) });
    return words.formats[task.command].map((format) =>
      button(label(format), () => downloadAs(task, format), { value: format }),
    );
  }
  return files.map((doc) =>
    button(say("page-download", { what: titleOf(doc.name) }), () => download(doc), { value: doc.name }),
  );
}

/** @param {Task} task */
export function resultOf(task) {
  const { result } = task;
  if (!result) return null;
  const { pages, secret, contents } = result;
  return h(
    "section",
    { id: "result", tabindex: -1, "aria-label": say("page-result") },
    warnings(task),
    secret && h("p", { class: "notice" }, say("page-secret", { secret })),
    contents.length > 0 && whatWasRead(contents),
    h("div", { class: "actions" }, pages.buttons(), h("span", { class: "downloads" }, downloads(task, result))),
    pages.view(),
  );
}
