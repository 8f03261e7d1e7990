// Today, for the office: which classes are in, who is absent, and the day's printouts.

import { button, h, redraw } from "../dom.js";
import { askForEntry, entryDialog } from "../entry.js";
import { forSchool } from "../mender.js";
import { Work, markup, once, thingsToCheck } from "../parts.js";
import { enter } from "../records/office.js";
import { readDay } from "../records/rolls.js";
import { isKept, readPuzzles } from "../records/schedules.js";
import { schoolToday } from "../records/school.js";
import { link } from "../route.js";
import { dateIn, dayAfter, say, timeNow } from "../words.js";
import { showPupil } from "./pupils.js";
import { openReport } from "./reports.js";
import { showRoll } from "./roll.js";

/** @import {Class, Day, Pupil} from "../records/rolls.js" */

const work = new Work();
/** @type {Day | null} */
let shown = null;
let date = "";
let readAt = "";
/** @type {import("../records/schedules.js").Puzzle | undefined} */
let puzzle;

async function read() {
  const day = await readDay(date);
  if (day.date !== date) return;
  shown = day;
  readAt = timeNow();
}

/** @param {string} wanted */
async function show(wanted) {
  if (wanted !== date) [shown, puzzle] = [null, undefined];
  date = wanted;
  await work.run(read);
  // What is wrong with the puzzles is said on their own screen.
  const puzzles = isKept("puzzles") ? await readPuzzles({ on: wanted }).catch(() => []) : [];
  if (wanted === date) [puzzle] = puzzles;
  redraw();
}

const settle = forSchool(work, () => show(date));

/** @param {Pupil} pupil */
const isInSchool = ({ day }) => Boolean(day && day.outcome !== "absent");

/** @param {Class} own */
function classTile({ name, state, pupils }) {
  const figures = { count: pupils.filter(isInSchool).length, total: pupils.filter(({ day }) => day).length };
  const label = {
    "not-taken": say("list-not-taken"),
    unread: say("page-class-unread"),
    asking: say("page-class-asking", figures),
    taken: `✓ ${say("page-class-in", figures)}`,
  }[state];
  const props = { type: "button", class: `class ${state}`, value: name, onclick: () => showRoll(name, date) };
  return h("li", {}, h("button", props, h("b", {}, name), " ", h("span", {}, label)));
}

/** @param {Pupil} pupil */
function arrived(pupil) {
  if (work.waiting) return;
  work.run(async () => {
    await enter(pupil, [{ from: date, until: date, status: "late", note: "" }]);
    await read();
  });
}

/** @param {Pupil} pupil */
function row(pupil) {
  const { day } = pupil;
  const isAway = !isInSchool(pupil);
  const isUnexplained = Boolean(day) && isAway && day?.status !== "excused";
  const ask = (/** @type {string} */ status) => () => askForEntry(pupil, date, status, read);
  const running = day?.may_be_longer ? "page-running-at-least" : "page-running";
  const actions = isUnexplained
    ? [
        button(
          say("page-arrived"),
          once(() => arrived(pupil)),
          { name: "arrived" },
        ),
        button(`${say("page-means-excused")}…`, ask("excused"), { name: "excused" }),
        button(`${say("column-note")}…`, ask(""), { name: "note" }),
      ]
    : [button(`${say("page-change")}…`, ask(isAway ? "late" : "withdrawn"), { name: "change" })];
  return h(
    "li",
    { key: pupil.class + pupil.shown, "data-name": pupil.name },
    button(pupil.shown, () => showPupil(pupil), { class: "link name" }),
    h("span", { class: "quiet" }, pupil.class),
    h(
      "span",
      { class: "about" },
      day && day.days_running > 1 && h("b", { class: "running" }, say(running, { count: day.days_running })),
      day?.status === "unmarked" && h("b", { class: "running" }, say("list-unmarked")),
      isUnexplained && pupil.phone && h("bdi", {}, pupil.phone),
      h("bdi", { class: "quiet" }, day ? day.note : pupil.office_notes.join("; ")),
    ),
    h("span", { class: "actions" }, actions),
  );
}

/**
 * @param {string} title
 * @param {Pupil[]} pupils
 */
const group = (title, pupils) =>
  h("section", {}, h("h2", {}, `${say(title)} · ${pupils.length}`), h("ul", { class: "people" }, pupils.map(row)));

/** @param {Pupil[]} pupils */
function missing(pupils) {
  const absent = pupils.filter(({ day }) => day?.outcome === "absent" && day.status !== "excused");
  absent.sort((one, other) => (other.day?.days_running ?? 0) - (one.day?.days_running ?? 0));
  const excused = pupils.filter(({ day, office_status }) => (day ? day.status : office_status) === "excused");
  const late = pupils.filter(({ day }) => day?.status === "late");
  return h(
    "div",
    { class: "panel" },
    group("page-absent-unexplained", absent),
    excused.length > 0 && group("list-excused", excused),
    late.length > 0 && group("list-late", late),
  );
}

/**
 * @param {Class[]} classes
 * @param {string} outcome
 * @param {{title: string, label: string, page: string}} about
 */
function printout(classes, outcome, { title, label, page }) {
  /** @type {Map<string, number>} */
  const byQuestion = new Map();
  for (const { tries, pupils } of classes) {
    const question = tries[0]?.question ?? "";
    byQuestion.set(
      question,
      (byQuestion.get(question) ?? 0) + pupils.filter(({ day }) => day?.outcome === outcome).length,
    );
  }
  const total = [...byQuestion.values()].reduce((sum, count) => sum + count, 0);
  const line = (/** @type {[string, number]} */ [question, count]) =>
    question && count > 0 && h("div", { class: "answer quiet" }, markup(question), say("page-pupils-found", { count }));
  return h(
    "section",
    { class: "panel" },
    h("h2", {}, `${say(title)} · ${total}`),
    outcome === "remedial" ? [...byQuestion].map(line) : [],
    h(
      "div",
      {},
      button(say(label), () => openReport({ kind: "actions", on: date }, page), { name: page }),
    ),
  );
}

const wifiCard = () =>
  puzzle &&
  h(
    "section",
    { class: "panel" },
    h("h2", {}, say("page-section-wifi")),
    h(
      "p",
      { class: "actions" },
      say(puzzle.from === date ? "page-new-puzzle" : "page-same-puzzle"),
      link("school-wifi", { class: "button" }, say("page-see-puzzle")),
    ),
  );

/** @param {Day} day */
function body({ classes, faults, is_school_day }) {
  if (!is_school_day) return [h("p", { class: "notice" }, say("page-closed"))];
  const pupils = classes.flatMap((own) => own.pupils);
  const staying = { title: "list-remedial", label: "page-print-after-school", page: "after-school.html" };
  const studying = { title: "list-study", label: "page-print-notes", page: "notes-home.html" };
  return [
    thingsToCheck(faults, settle),
    !classes.length && h("p", { class: "notice" }, say("page-no-classes")),
    h("ul", { class: "class-tiles" }, classes.map(classTile)),
    h(
      "div",
      { class: "columns" },
      missing(pupils),
      h("div", {}, printout(classes, "remedial", staying), printout(classes, "study_at_home", studying), wifiCard()),
    ),
  ];
}

export const todayScreen = {
  enter: () => show(schoolToday()),
  clear() {
    [shown, puzzle] = [null, undefined];
  },
  view() {
    const today = schoolToday();
    const on = date || today;
    const step = (/** @type {number} */ days, /** @type {string} */ id) =>
      button(days < 0 ? "‹" : "›", () => show(dayAfter(on, days)), {
        class: "arrow",
        "aria-label": say(id),
        disabled: days > 0 && on >= today,
      });
    const morning = () => openReport({ kind: "morning", on });
    return [
      h(
        "div",
        { class: "title" },
        h("h1", { tabindex: -1 }, dateIn(on, { weekday: "long", day: "numeric", month: "long" })),
        h("span", { class: "actions" }, step(-1, "page-day-before"), step(1, "page-day-after")),
        on !== today && button(say("page-today"), () => show(today)),
        h(
          "span",
          { class: "actions end" },
          h("span", { role: "status" }, work.progress() || (shown && say("page-read-at", { time: readAt }))),
          button(say("page-refresh"), () => show(on), { name: "refresh" }),
          button(say("page-print-morning"), morning, { class: "primary", name: "morning" }),
        ),
      ),
      work.problems(() => show(on), settle),
      h("div", { class: "stack" }, shown ? body(shown) : []),
      entryDialog(),
    ];
  },
};
