// The office's entry for a pupil or a class, as a dialog that Today and a pupil's screen both open.

import { button, h, redraw, select, typed } from "./dom.js";
import { Refusal } from "./jobs.js";
import { Work, closeDialog, dialog, labelled, submitting } from "./parts.js";
import { enter } from "./records/office.js";
import { say, timeNow } from "./words.js";

/** @import {OfficeEntry} from "./records/office.js" */
/** @import {Pupil} from "./records/rolls.js" */
/**
 * @typedef {object} Draft
 * @property {Pupil | string[]} about One pupil, or the classes to choose among.
 * @property {string} class
 * @property {Required<OfficeEntry>} entry
 * @property {Work} work
 * @property {() => unknown} after
 */

/** The message that names each thing that the office can enter. */
export const STATUS_NAMES = /** @type {Record<string, string>} */ ({
  excused: "page-means-excused",
  late: "page-means-late",
  here: "page-means-here",
  "n/a": "page-means-n-a",
  "off-site": "list-off-site",
  out: "list-out",
  back: "page-entry-back",
  note: "page-entry-note-only",
  contacted: "page-entry-contacted",
  came: "page-entry-came",
  missed: "page-entry-missed",
});
const FOR_CLASSES = ["off-site", "excused", "n/a", "note"];
const WITH_TIME = ["late", "out", "back"];

/** @type {Draft | null} */
let open = null;

/**
 * @param {Pupil | string[]} about
 * @param {string} date
 * @param {string} status
 * @param {() => unknown} after What to do once it is saved.
 */
export function askForEntry(about, date, status, after) {
  const time = Array.isArray(about) || status !== "late" ? timeNow() : (about.arrived ?? "");
  const entry = { from: date, until: date, status, note: "", time };
  open = { about, class: Array.isArray(about) ? about[0] : "", entry, work: new Work(), after };
  redraw();
}

export function forgetEntry() {
  open = null;
}

/** @param {Draft} draft */
async function save({ about, class: name, entry, after }) {
  const isDate = (/** @type {string} */ date) => /^[12]\d{3}-/.test(date);
  if (!isDate(entry.from) || !isDate(entry.until) || entry.until < entry.from)
    throw new Refusal([{ what: say("page-entry-dates") }]);
  const time = WITH_TIME.includes(entry.status) ? entry.time : "";
  await enter(Array.isArray(about) ? { classes: [name] } : { pupils: [about] }, { ...entry, time });
  open = null;
  await after();
}

export function entryDialog() {
  const draft = open;
  if (!draft) return null;
  const { about, entry, work } = draft;
  const input = (/** @type {"from" | "until" | "time" | "note"} */ name, /** @type {string} */ label) => {
    const oninput = (/** @type {Event} */ event) => (entry[name] = typed(event));
    const type = { from: "date", until: "date", time: "time", note: "text" }[name];
    return labelled(
      label,
      h("input", { name, type, value: entry[name], oninput, autocomplete: "off", autofocus: name === "note" }),
    );
  };
  const chooseStatus = (/** @type {string} */ status) => {
    entry.status = status;
    redraw();
  };
  const offered = Array.isArray(about) ? FOR_CLASSES : Object.keys(STATUS_NAMES);
  const statuses = select(
    offered.map((status) => [status, say(STATUS_NAMES[status])]),
    entry.status,
    chooseStatus,
    { name: "status" },
  );
  const classes =
    Array.isArray(about) &&
    select(
      about.map((name) => [name, name]),
      draft.class,
      (name) => (draft.class = name),
      { name: "class" },
    );
  return dialog(
    Array.isArray(about) ? say("page-class-away") : about.shown,
    forgetEntry,
    submitting(
      () => work.waiting || work.run(() => save(draft)),
      classes && labelled("column-class", classes),
      labelled("column-status", statuses),
      h("div", { class: "dates" }, input("from", "page-field-from"), input("until", "page-field-until")),
      WITH_TIME.includes(entry.status) && input("time", "column-time"),
      input("note", "column-note"),
      work.problems(),
      h(
        "div",
        { class: "actions" },
        h("button", { class: "primary", name: "save" }, say("page-save")),
        button(say("page-cancel"), closeDialog),
        work.progress(),
      ),
    ),
  );
}
