// A task's result: what was read, the downloads, and the report as it will be printed.

import { button, h, redraw } from "./dom.js";
import { download } from "./files.js";
import { stampOf } from "./folder.js";
import { Refusal, call, json, report } from "./jobs.js";
import { warnings } from "./problems.js";
import { changed, saveInSchool, saveSettings, school } from "./school.js";
import { day, list, say, today, words } from "./words.js";

/** @import {Contents, Doc} from "./jobs.js" */
/** @import {Result, Task} from "./task.js" */
/** @import {Change, Setting} from "./school.js" */

const REPORTS = ["roll-call", "term", "wifi", "messages"];

/**
 * Puts a report in the page itself, where the browser's own Print finds all of it. The program has escaped its text.
 * @param {HTMLElement} element
 * @param {string} html
 */
function show(element, html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const body = Object.assign(document.createElement("div"), { className: "report" });
  for (const child of [...(page.querySelector("main")?.childNodes ?? [])]) body.append(child);
  element.attachShadow({ mode: "open" }).append(...page.querySelectorAll("style"), body);
}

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

/**
 * Makes a deal the school's own, so that the morning report knows the day's question.
 * @param {Task} task
 * @param {Doc} reprint
 */
async function keepDeal(task, reprint) {
  const banks = task.files.map(({ name }) => name);
  if (task.values.text?.trim() || banks.some((name) => !school.listing.has(name))) {
    throw new Refusal([{ what: say("page-bank-elsewhere") }]);
  }
  /** @type {Setting[]} */
  const settings = await json(await changed(reprint, []));
  const named = settings.find(({ key }) => key === "level") ? [] : [[task.command, "level", null]];
  const value = (/** @type {Setting} */ { key, values }) =>
    ["closed", "bank", "sheet", "class-level", "encoding", "column"].includes(key)
      ? values
      : /^(true|false)$/.test(values[0]) && key !== "secret"
        ? values[0] === "true"
        : values[0];
  // The school's own list of closed days stays the only one.
  const own = settings.filter(({ key }) => key !== "closed" || task.values.closed?.trim());
  const changes = [
    ...named,
    ...own.map((it) => [it.table, it.key, value(it)]),
    ...(banks.length ? [[task.command, "bank", banks]] : []),
  ];
  task.status = await saveSettings(/** @type {Change[]} */ (changes));
}

/**
 * Saves new registers beside the school's others. None is ever replaced.
 * @param {Task} task
 * @param {Doc[]} registers
 */
async function keepRegisters(task, registers) {
  const docs = registers.map(({ name, blob }) => ({ name: `registers/${name}`, blob }));
  const taken = docs.filter(({ name }) => stampOf(school.listing.get(name)));
  if (taken.length) throw new Refusal(taken.map(({ name }) => ({ place: name, what: say("page-exists") })));
  for (const doc of docs) await saveInSchool(doc, "");
  task.status = say("page-saved", { file: list(docs.map(({ name }) => name)) });
}

/** @param {string} name A file's. */
const titleOf = (name) => words.messages[`page-sheet-${name.replace(".html", "")}`] ?? name;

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
  const reprint = files.find(({ name }) => name === "reprint.toml");
  const registers = task.command === "register" ? files.filter(({ name }) => /\.(xlsx|csv)$/.test(name)) : [];
  const canSave = task.usesSchool && school.folder?.write;
  return [
    task.usesSchool && reprint && button(say("page-keep-deal"), () => task.attempt(() => keepDeal(task, reprint))),
    canSave &&
      registers.length > 0 &&
      button(say("page-save"), () => task.attempt(() => keepRegisters(task, registers))),
    ...files.map((doc) =>
      button(say("page-download", { what: titleOf(doc.name) }), () => download(doc), { value: doc.name }),
    ),
  ];
}

/** @param {Task} task */
export function resultOf(task) {
  const { result } = task;
  if (!result) return null;
  const { pages, shown, secret, contents } = result;
  const tab = (/** @type {string} */ name) => {
    const choose = () => {
      result.shown = name;
      redraw();
    };
    return button(titleOf(name), choose, { "aria-pressed": String(name === shown) });
  };
  const html = pages.get(shown);
  return h(
    "section",
    { id: "result", tabindex: -1, "aria-label": say("page-result") },
    warnings(task),
    secret && h("p", { class: "notice" }, say("page-secret", { secret })),
    contents.length > 0 && whatWasRead(contents),
    h(
      "div",
      { class: "actions" },
      html && button(say("page-print"), () => print(), { class: "primary" }),
      pages.size > 1 && h("span", {}, [...pages.keys()].map(tab)),
      h("span", { class: "downloads" }, downloads(task, result)),
    ),
    html &&
      h("div", { id: "preview", key: html, tabindex: 0, fill: (/** @type {HTMLElement} */ it) => show(it, html) }),
  );
}
