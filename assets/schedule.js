// Choosing what the daily questions or the Wi-Fi puzzles are dealt from, as a dialog.

import { CHOICES, options } from "./choices.js";
import { button, h, redraw, select, typed } from "./dom.js";
import { read } from "./files.js";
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
import { previewBank, savePlan } from "./records/schedules.js";
import { schoolToday, setting } from "./records/school.js";
import { day, list, say } from "./words.js";

/** @import {Doc} from "./jobs.js" */
/** @import {Kind, Plan, Plans, Preview} from "./records/schedules.js" */
/**
 * @typedef {object} Draft
 * @property {Kind} kind
 * @property {Plans} plans
 * @property {string[]} classes Those that can have a plan of their own.
 * @property {string} class Empty for the whole school.
 * @property {string} level Empty for a bank of one's own, and `none` for nothing.
 * @property {string} topic
 * @property {string} every
 * @property {string} until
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
 * @param {Plans} plans
 * @param {string[]} classes
 * @param {() => unknown} after What to do once it is saved.
 */
export function askForSchedule(kind, plans, classes, after) {
  const [now] = plans[kind];
  open = {
    kind,
    plans,
    classes,
    class: "",
    level: now ? (now.level ?? "") : kind === "puzzles" ? "primary" : "middle",
    topic: "",
    ssid: now?.puzzles?.ssid ?? setting("ssid") ?? "",
    every: `${now?.puzzles?.every ?? 2}`,
    from: schoolToday(),
    until: "",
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
 * What each plan is dealt from, for whom and for which days.
 * @param {Plan[]} plans
 */
export function planList(plans) {
  const row = (/** @type {Plan} */ { class: name, from, until, level, files, topics }) =>
    h(
      "li",
      {},
      h("span", { class: "quiet" }, `${day(from, "medium")} – ${until ? day(until, "medium") : ""}`),
      h("bdi", {}, [level ? say(`level-${level}`) : list(files), list(topics)].filter(Boolean).join(" · ")),
      h("bdi", {}, name || say("page-whole-school")),
    );
  return plans.length > 0 && h("ul", { class: "entries plans" }, plans.map(row));
}

/** @param {Draft} draft */
async function check(draft) {
  draft.preview = undefined;
  if (draft.bank) draft.preview = await previewBank(draft.kind, draft.bank.doc, draft.bank.settled);
}

/** @param {Draft} draft */
async function save(draft) {
  const { kind, level, topic, from, until, bank } = draft;
  if (!level && !draft.preview) throw new Refusal([{ what: say("page-needs-bank") }]);
  const own =
    kind === "puzzles"
      ? { ssid: draft.ssid.trim() || null, every: Number(draft.every) }
      : { hide_options: draft.hidesOptions, classes: draft.class ? [draft.class] : [], topics: topic ? [topic] : [] };
  const made = level && level !== "none" ? level : null;
  await savePlan({ routine: kind, from, until: until || null, level: made, ...own }, level ? undefined : bank);
  open = null;
  await draft.after();
}

/** @param {Draft} draft */
function forWhom(draft) {
  const choose = (/** @type {string} */ name) => {
    draft.class = name;
    redraw();
  };
  const own = [...new Set(draft.plans.questions.map((plan) => plan.class).filter(Boolean))];
  const topics = Object.entries(draft.plans.topics[draft.level] ?? {});
  return [
    labelled(
      "column-class",
      select([["", say("page-whole-school")], ...options(draft.classes)], draft.class, choose, { name: "for" }),
    ),
    !draft.class && own.length > 0 && h("p", { class: "warnings" }, say("page-ends-own", { names: list(own) })),
    topics.length > 0 &&
      labelled(
        "page-topic",
        select([["", say("page-all-topics")], ...topics], draft.topic, (topic) => (draft.topic = topic), {
          name: "topic",
        }),
      ),
  ];
}

/** @param {Draft} draft */
function forNetwork(draft) {
  const oninput = (/** @type {Event} */ event) => (draft.ssid = typed(event));
  const intervals = options([...new Set(["1", "2", "3", "5", "10", draft.every])]);
  return [
    labelled("page-field-ssid", h("input", { name: "ssid", value: draft.ssid, oninput, autocomplete: "off" })),
    labelled(
      "page-field-every",
      select(intervals, draft.every, (every) => (draft.every = every), { name: "every" }),
    ),
  ];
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
    [draft.level, draft.topic] = [level, ""];
    redraw();
  };
  const levels = select(
    [...CHOICES.level(), ["", say("page-own-bank")], ["none", say("page-no-plan")]],
    draft.level,
    chooseLevel,
    { name: "level" },
  );
  const until = h("input", {
    type: "date",
    name: "until",
    value: draft.until,
    onchange: (/** @type {Event} */ event) => (draft.until = typed(event)),
  });
  return dialog(
    say(`page-choose-${kind}`),
    forgetSchedule,
    submitting(
      () => work.waiting || work.run(() => save(draft)),
      labelled("page-dealt-from", levels),
      !draft.level && ownBank(draft),
      kind === "puzzles" ? forNetwork(draft) : forWhom(draft),
      h(
        "div",
        { class: "dates" },
        labelled(
          "page-takes-effect",
          dateInput("from", draft.from, (from) => (draft.from = from), { min: schoolToday() }),
        ),
        labelled("page-last-day", until),
      ),
      draft.plans[kind].length > 0 && h("small", {}, say(`page-replaces-${kind}`)),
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
