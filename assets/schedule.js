// Choosing what the daily questions or the Wi-Fi puzzles are dealt from, as a dialog.

import { CHOICES } from "./choices.js";
import { button, h, redraw, select, typed } from "./dom.js";
import { baseName, read } from "./files.js";
import { Refusal } from "./jobs.js";
import { forFile } from "./mender.js";
import {
  Work,
  closeDialog,
  dateInput,
  dialog,
  fileInput,
  labelled,
  markup,
  submitting,
  thingsToCheck,
  tick,
} from "./parts.js";
import { isKept, previewBank, saveSchedule } from "./records/schedules.js";
import { schoolToday, setting, settings } from "./records/school.js";
import { day, list, say } from "./words.js";

/** @import {Doc} from "./jobs.js" */
/** @import {Kind, Preview} from "./records/schedules.js" */
/**
 * @typedef {object} Draft
 * @property {Kind} kind
 * @property {string} level Empty for a bank of one's own.
 * @property {string} from
 * @property {string} ssid
 * @property {boolean} hidesOptions
 * @property {{doc: Doc, settled: Record<string, string>}} [bank]
 * @property {Preview} [preview]
 * @property {number} shown How many of its questions are in view.
 * @property {Work} work
 * @property {() => unknown} after
 */

const QUESTIONS_AT_A_TIME = 50;

/** @type {Draft | null} */
let open = null;

/**
 * @param {Kind} kind
 * @param {() => unknown} after What to do once it is saved.
 */
export function askForSchedule(kind, after) {
  const level = setting("level", kind) ?? (kind === "puzzles" ? "primary" : "middle");
  const ssid = setting("ssid", kind) ?? setting("ssid") ?? "";
  open = {
    kind,
    level,
    ssid,
    from: schoolToday(),
    hidesOptions: false,
    shown: QUESTIONS_AT_A_TIME,
    work: new Work(),
    after,
  };
  redraw();
}

export function forgetSchedule() {
  open = null;
}

/**
 * What a kept schedule is dealt from, and for which days.
 * @param {Kind} kind
 */
export function aboutSchedule(kind) {
  const banks = settings("bank", kind).map(baseName);
  const source = banks.length ? list(banks) : say(`level-${setting("level", kind) ?? "middle"}`);
  const days = ["from", "until"].map((key) => setting(key, kind) ?? "").filter((date) => Date.parse(date));
  return `${source} · ${days.map((date) => day(date, "medium")).join(" – ")}`;
}

/** @param {Draft} draft */
async function check(draft) {
  draft.preview = undefined;
  if (draft.bank) draft.preview = await previewBank(draft.bank.doc, draft.bank.settled);
}

/** @param {Draft} draft */
async function save({ kind, level, from, ssid, hidesOptions, bank, preview, after }) {
  if (!level && !preview) throw new Refusal([{ what: say("page-needs-bank") }]);
  /** @type {import("./records/schedules.js").Choices} */
  const own = kind === "puzzles" ? { ssid: ssid.trim() || null } : { "hide-options": hidesOptions };
  await saveSchedule(kind, from, { level: level || null, ...own }, level ? undefined : bank);
  open = null;
  await after();
}

/** @param {Draft} draft */
function questions(draft) {
  if (!draft.preview) return null;
  const all = draft.preview.questions;
  const one = (/** @type {Preview["questions"][0]} */ { question, answer }) =>
    h("li", {}, markup(question), h("div", { class: "answer" }, `${say("column-answer")}:`, markup(answer)));
  const showMore = () => {
    draft.shown += QUESTIONS_AT_A_TIME;
    redraw();
  };
  return h(
    "div",
    { class: "previewed", tabindex: 0, role: "group", "aria-label": say("page-input-bank") },
    h("b", {}, say("page-questions-read", { count: all.length })),
    h("ol", {}, all.slice(0, draft.shown).map(one)),
    all.length > draft.shown &&
      button(say("page-more", { count: all.length - draft.shown }), showMore, { class: "link" }),
  );
}

/** @param {Draft} draft */
function ownBank(draft) {
  const choose = (/** @type {File} */ file) =>
    draft.work.run(async () => {
      draft.bank = { doc: await read(file), settled: {} };
      await check(draft);
    });
  const hide = (/** @type {boolean} */ isOn) => (draft.hidesOptions = isOn);
  return h(
    "div",
    { class: "stack" },
    fileInput("page-input-bank", "bank", draft.bank?.doc.name ?? "", choose),
    h("small", {}, say("page-about-own-bank")),
    draft.preview && thingsToCheck(draft.preview.faults),
    questions(draft),
    draft.kind === "questions" && tick(say("page-field-hide-options"), draft.hidesOptions, hide, "hide-options"),
  );
}

export function scheduleDialog() {
  const draft = open;
  if (!draft) return null;
  const { kind, work } = draft;
  const chooseLevel = (/** @type {string} */ level) => {
    draft.level = level;
    redraw();
  };
  const oninput = (/** @type {Event} */ event) => (draft.ssid = typed(event));
  const levels = select([...CHOICES.level(), ["", say("page-own-bank")]], draft.level, chooseLevel, { name: "level" });
  return dialog(
    say(`page-choose-${kind}`),
    forgetSchedule,
    submitting(
      () => work.waiting || work.run(() => save(draft)),
      labelled("page-dealt-from", levels),
      !draft.level && ownBank(draft),
      kind === "puzzles" &&
        labelled("page-field-ssid", h("input", { name: "ssid", value: draft.ssid, oninput, autocomplete: "off" })),
      labelled(
        "page-takes-effect",
        dateInput("from", draft.from, (from) => (draft.from = from)),
      ),
      isKept(kind) && h("p", { class: "warnings" }, say(`page-replaces-${kind}`)),
      work.problems(undefined, draft.bank && forFile(draft.bank.settled, () => work.run(() => check(draft)))),
      h(
        "div",
        { class: "actions" },
        h("button", { class: "primary", name: "save" }, say("page-use-these")),
        button(say("page-cancel"), closeDialog),
        work.progress(),
      ),
    ),
  );
}
