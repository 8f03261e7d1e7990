// A change to the roster, as a dialog. It shows what would change before anything is saved.

import { button, h, redraw, typed } from "./dom.js";
import { read } from "./files.js";
import { Refusal } from "./jobs.js";
import { Work, closeDialog, dialog, thingsToCheck } from "./parts.js";
import { listWith, nextRoster, saveRoster } from "./records.js";
import { schoolToday } from "./school.js";
import { list, say } from "./words.js";

/** @import {NextRoster, Who} from "./records.js" */
/**
 * @typedef {object} Draft
 * @property {"join" | "edit" | "list"} kind
 * @property {Who | null} before
 * @property {Who & {date: string}} values
 * @property {boolean} isTicked The pupil leaves, or the list starts a year.
 * @property {File} [file]
 * @property {NextRoster} [next]
 * @property {Work} work
 * @property {() => unknown} after
 */

/** @type {Draft | null} */
let open = null;

/**
 * @param {Draft["kind"]} kind
 * @param {Who | null} before
 * @param {() => unknown} after What to do once it is saved.
 */
export function askForChange(kind, before, after) {
  const values = { class: "", name: "", id: "", email: "", ...before, date: schoolToday() };
  open = { kind, before, values, isTicked: false, work: new Work(), after };
  redraw();
}

export function forgetChange() {
  open = null;
}

/** @param {Draft} draft */
async function preview(draft) {
  const { kind, before, values, isTicked, file } = draft;
  const leaves = kind === "edit" && isTicked;
  const isFilled = kind === "list" ? file : leaves || (values.name.trim() && values.class.trim());
  if (!values.date || !isFilled) throw new Refusal([{ what: say("page-fill-in") }]);
  const doc = file ? await read(file) : await listWith(values.date, before, leaves ? null : values);
  const next = await nextRoster(values.date, doc);
  if (values === draft.values) draft.next = next;
}

/** @param {Draft} draft */
async function save({ next, kind, isTicked, after }) {
  if (next) await saveRoster(next, kind === "list" && isTicked);
  open = null;
  await after();
}

/** @param {NextRoster} next */
function summary({ changes, faults }) {
  const kinds = Object.entries(changes).filter(([, pupils]) => pupils.length > 0);
  const part = (/** @type {[string, Who[]]} */ [kind, pupils]) =>
    h(
      "details",
      { open: pupils.length <= 10 },
      h("summary", {}, `${say(`page-change-${kind}`)} · ${pupils.length}`),
      h("p", {}, list(pupils.map((pupil) => `${pupil.name} (${pupil.class})`))),
    );
  return h(
    "div",
    { class: "stack changes" },
    kinds.length ? kinds.map(part) : say("page-no-change"),
    thingsToCheck(faults),
  );
}

/** @param {Draft} draft */
function fields(draft) {
  // A preview belongs to the values that made it.
  const edit = (/** @type {Partial<Draft>} */ change) => {
    Object.assign(draft, { values: { ...draft.values }, ...change, next: undefined });
    redraw();
  };
  const input = (/** @type {"class" | "name" | "id" | "date"} */ name, /** @type {string} */ label) => {
    const oninput = (/** @type {Event} */ event) => edit({ values: { ...draft.values, [name]: typed(event) } });
    const props = {
      name,
      type: name === "date" ? "date" : "text",
      value: draft.values[name],
      oninput,
      autocomplete: "off",
    };
    return h("label", { class: "field" }, say(label), h("input", props));
  };
  const tick = (/** @type {string} */ label) => {
    const props = {
      type: "checkbox",
      name: "tick",
      checked: draft.isTicked,
      onchange: () => edit({ isTicked: !draft.isTicked }),
    };
    return h("label", { class: "check" }, h("input", props), say(label));
  };
  const onchange = (/** @type {Event} */ event) =>
    edit({ file: /** @type {HTMLInputElement} */ (event.target).files?.[0] });
  const who = [input("name", "column-name"), input("class", "column-class")];
  const own = {
    join: [...who, input("id", "column-id")],
    edit: [tick("page-leaves"), ...(draft.isTicked ? [] : who)],
    list: [
      h("label", { class: "field" }, say("page-whole-list"), h("input", { type: "file", name: "list", onchange })),
      tick("page-starts-year"),
    ],
  }[draft.kind];
  return h("div", { class: "stack" }, own, input("date", "page-takes-effect"));
}

export function changeDialog() {
  const draft = open;
  if (!draft) return null;
  const { work, next } = draft;
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!work.waiting) work.run(() => (next ? save(draft) : preview(draft)));
  };
  return dialog(
    draft.before?.name ?? say(`page-roster-${draft.kind}`),
    forgetChange,
    h(
      "form",
      { onsubmit, novalidate: true },
      fields(draft),
      next && summary(next),
      work.problems(),
      h(
        "div",
        { class: "actions" },
        h("button", { class: "primary", name: "save" }, say(next ? "page-save" : "page-see-changes")),
        button(say("page-cancel"), closeDialog),
        work.progress(),
      ),
    ),
  );
}
