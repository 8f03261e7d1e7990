// A change to the roster, as a dialog. It shows what would change before anything is saved.

import { button, h, redraw, typed } from "./dom.js";
import { read } from "./files.js";
import { Refusal } from "./jobs.js";
import { forFile } from "./mender.js";
import { Work, closeDialog, dialog, fileInput, labelled, submitting, thingsToCheck, tick } from "./parts.js";
import { keyOf } from "./records/rolls.js";
import { commit } from "./records/journal.js";
import { proposeList, proposePupil, readEnrolled } from "./records/roster.js";
import { schoolToday } from "./records/school.js";
import { list, say } from "./words.js";

/** @import {Doc} from "./jobs.js" */
/** @import {Who} from "./records/rolls.js" */
/** @import {Proposal} from "./records/journal.js" */
/**
 * @typedef {object} Draft
 * @property {"join" | "edit" | "list"} kind
 * @property {Who | null} before
 * @property {{class: string, name: string, id: string, phone: string, date: string}} values
 * @property {boolean} leaves
 * @property {boolean} startsYear
 
 * @property {Doc} [list]
 * @property {Record<string, string>} settled How the list is to be read.
 * @property {string[]} classes
 * @property {string[]} formerNames
 * @property {Proposal} [next]
 * @property {Work} work
 * @property {() => unknown} after
 */

/** A longer list of names is folded. */
const MOST_SHOWN = 10;

/** @type {Draft | null} */
let open = null;

/**
 * @param {Draft["kind"]} kind
 * @param {Who | null} before
 * @param {() => unknown} after What to do once it is saved.
 */
export function askForChange(kind, before, after) {
  const values = { class: "", name: "", id: "", phone: "", ...before, date: schoolToday() };
  const ticks = { leaves: false, startsYear: false };
  /** @type {Draft} */
  const draft = { kind, before, values, ...ticks, settled: {}, classes: [], formerNames: [], work: new Work(), after };
  open = draft;
  return draft.work.run(async () => {
    const { classes, pupils } = await readEnrolled(values.date);
    draft.classes = classes.map(({ name }) => name);
    draft.formerNames = pupils.find((pupil) => before && keyOf(pupil) === keyOf(before))?.former_names ?? [];
  });
}

export function forgetChange() {
  open = null;
}

/** @param {Draft} draft */
async function preview(draft) {
  const { kind, before, values, leaves, list, settled } = draft;
  const isFilled = kind === "list" ? list : leaves || (values.name.trim() && values.class.trim());
  if (!/^[12]\d{3}-/.test(values.date) || !isFilled) throw new Refusal([{ what: say("page-fill-in") }]);
  const next = await (list
    ? proposeList(values.date, list, settled, draft.startsYear)
    : proposePupil(values.date, before?.key ?? null, leaves ? null : values));
  if (values === draft.values) draft.next = next;
}

/** @param {Draft} draft */
async function save(draft) {
  const { next } = draft;
  // If this fails, the changes are worked out again from the folder as it then is.
  draft.next = undefined;
  if (next) await commit(next);
  open = null;
  await draft.after();
}

/** @param {Proposal} next */
function summary({ value, faults }) {
  /** @type {import("./records/roster.js").Changes} */
  const changes = value.roster;
  const { joined, left, moved, renamed } = changes;
  const part = (/** @type {[string, Who[]]} */ [kind, pupils]) =>
    pupils.length > 0 &&
    h(
      "details",
      { open: pupils.length <= MOST_SHOWN && !kind.startsWith("cards") },
      h("summary", {}, `${say(`page-change-${kind}`)} · ${pupils.length}`),
      h("p", {}, list(pupils.map((pupil) => `${pupil.name} (${pupil.class})`))),
    );
  const eachOnce = (/** @type {Who[]} */ pupils) => [
    ...new Map(pupils.map((it) => [it.class + keyOf(it), it])).values(),
  ];
  const cards = {
    "cards-back": eachOnce([...left, ...moved, ...renamed]),
    "cards-new": eachOnce([...joined, ...moved, ...renamed]),
  };
  const parts = Object.entries({ ...changes, ...cards }).map(part);
  return h(
    "div",
    { class: "stack changes" },
    parts.some(Boolean) ? parts : say("page-no-change"),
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
  const input = (/** @type {"class" | "name" | "id" | "phone" | "date"} */ name, /** @type {string} */ label) => {
    const oninput = (/** @type {Event} */ event) => edit({ values: { ...draft.values, [name]: typed(event) } });
    const type = name === "date" ? "date" : "text";
    const offers = name === "class" && "classes";
    return labelled(
      label,
      h("input", { name, type, value: draft.values[name], oninput, list: offers, autocomplete: "off" }),
    );
  };
  const box = (/** @type {"leaves" | "startsYear" } */ name, /** @type {string} */ label) =>
    tick(say(label), draft[name], (isOn) => edit({ [name]: isOn }), name);
  const choose = (/** @type {File} */ file) =>
    draft.work.run(async () => edit({ list: await read(file), settled: {} }));
  const formerly =
    draft.formerNames.length > 0 && h("small", {}, say("page-formerly", { names: list(draft.formerNames) }));
  const who = [
    input("name", "column-name"),
    formerly,
    input("class", "column-class"),
    input("id", "column-id"),
    input("phone", "column-phone"),
  ];
  const own = {
    join: who,
    edit: [box("leaves", "page-leaves"), ...(draft.leaves ? [] : who)],
    list: [fileInput("page-whole-list", "list", draft.list?.name ?? "", choose), box("startsYear", "page-starts-year")],
  }[draft.kind];
  const classes = h(
    "datalist",
    { id: "classes" },
    draft.classes.map((value) => h("option", { value })),
  );
  return h("div", { class: "stack" }, input("date", "page-takes-effect"), own, classes);
}

export function changeDialog() {
  const draft = open;
  if (!draft) return null;
  const { work, next } = draft;
  return dialog(
    draft.before?.name ?? say(`page-roster-${draft.kind}`),
    forgetChange,
    submitting(
      () => work.waiting || work.run(() => (next ? save(draft) : preview(draft))),
      fields(draft),
      next && summary(next),
      work.problems(
        undefined,
        forFile(draft.settled, () => work.run(() => preview(draft))),
      ),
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
