// The office's entry for a pupil, as a dialog that Today and a pupil's screen both open.

import { button, h, redraw, select, typed } from "./dom.js";
import { Refusal } from "./jobs.js";
import { Work, closeDialog, dialog } from "./parts.js";
import { enter } from "./records/office.js";
import { say } from "./words.js";

/** @import {OfficeEntry} from "./records/office.js" */
/** @import {Pupil} from "./records/rolls.js" */

/** The message that names each status that the office can give. */
export const STATUS_NAMES = /** @type {Record<string, string>} */ ({
  excused: "page-means-excused",
  late: "page-means-late",
  here: "page-means-here",
  "n/a": "page-means-n-a",
  withdrawn: "page-entry-withdrawn",
  "": "page-entry-note-only",
});

/** @type {{pupil: Pupil, entry: OfficeEntry, work: Work, after: () => unknown} | null} */
let open = null;

/**
 * @param {Pupil} pupil
 * @param {string} date
 * @param {string} status
 * @param {() => unknown} after What to do once it is saved.
 */
export function askForEntry(pupil, date, status, after) {
  open = { pupil, entry: { from: date, until: date, status, note: "" }, work: new Work(), after };
  redraw();
}

export function forgetEntry() {
  open = null;
}

export function entryDialog() {
  if (!open) return null;
  const { pupil, entry, work, after } = open;
  const save = async () => {
    if (!entry.from || entry.until < entry.from) throw new Refusal([{ what: say("page-entry-dates") }]);
    await enter(pupil, [entry]);
    open = null;
    await after();
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!work.waiting) work.run(save);
  };
  const input = (/** @type {"from" | "until" | "note"} */ name, /** @type {string} */ label) => {
    const oninput = (/** @type {Event} */ event) => (entry[name] = typed(event));
    const type = name === "note" ? "text" : "date";
    const props = { name, type, value: entry[name], oninput, autocomplete: "off", autofocus: name === "note" };
    return h("label", { class: "field" }, say(label), h("input", props));
  };
  /** @type {[string, string][]} */
  const statuses = Object.entries(STATUS_NAMES).map(([status, id]) => [status, say(id)]);
  const status = select(statuses, entry.status ?? "", (chosen) => (entry.status = chosen), { name: "status" });
  return dialog(
    pupil.shown,
    forgetEntry,
    h(
      "form",
      { onsubmit, novalidate: true },
      h("label", { class: "field" }, say("column-status"), status),
      h("div", { class: "dates" }, input("from", "page-field-from"), input("until", "page-field-until")),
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
