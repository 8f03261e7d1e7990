// Today, for the office: which classes are in, who is absent, and the day's printouts.

import { button, h, redraw } from "../dom.js";
import { askForEntry, entryDialog } from "../entry.js";
import { forSchool } from "../mender.js";
import { Work, markup, once, thingsToCheck } from "../parts.js";
import { morningOf } from "../records/access.js";
import { Watch } from "../records/fresh.js";
import { enter } from "../records/office.js";
import { readDay } from "../records/rolls.js";
import { readPuzzles } from "../records/schedules.js";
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

let followsToday = true;
/** @type {() => unknown} What last failed, to be tried again. */
let again = () => show(date);

async function read() {
  const wanted = date;
  const day = await readDay(wanted);
  // What is wrong with the puzzles is said on their own screen.
  const puzzles = await readPuzzles(wanted, wanted).catch(() => []);
  if (wanted !== date) return;
  [shown, puzzle, readAt] = [day, puzzles[0], timeNow()];
}

/** @param {string} wanted */
function show(wanted) {
  if (wanted !== date) [shown, puzzle] = [null, undefined];
  [date, followsToday, again] = [wanted, wanted === schoolToday(), () => show(wanted)];
  return work.run(read);
}

const watch = new Watch(
  () => morningOf(date),
  async () => {
    if (work.waiting) return false;
    if (followsToday && date !== schoolToday()) return show(schoolToday());
    await read();
    redraw();
    return true;
  },
);

const settle = forSchool(work, () => show(date));

/** @param {Pupil} pupil */
const isInSchool = ({ day }) => Boolean(day && day.outcome !== "absent");

/** @param {Class} own */
function classTile({ name, state, pupils }) {
  const figures = { count: pupils.filter(isInSchool).length, total: pupils.filter(({ day }) => day).length };
  const label = {
    "not-taken": say("list-not-taken"),
    unread: say("page-class-unread"),
    "in-dispute": say("page-class-in-dispute"),
    asking: say("page-class-asking", figures),
    taken: `✓ ${say("page-class-in", figures)}`,
  }[state];
  const props = { type: "button", class: `class ${state}`, value: name, onclick: () => showRoll(name, date) };
  return h("li", {}, h("button", props, h("b", {}, name), " ", h("span", {}, label)));
}

/**
 * @param {Pupil} pupil
 * @param {"late" | "back"} status
 */
function arrived(pupil, status) {
  if (work.waiting) return;
  const entry = { from: date, until: date, status, note: "", time: followsToday || status === "back" ? timeNow() : "" };
  again = () =>
    work.run(async () => {
      await enter({ pupils: [pupil] }, entry);
      again = () => show(date);
      await read();
    });
  again();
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
          once(() => arrived(pupil, "late")),
          { name: "arrived" },
        ),
        button(`${say("page-means-excused")}…`, ask("excused"), { name: "excused" }),
        button(`${say("column-note")}…`, ask("note"), { name: "note" }),
      ]
    : [
        pupil.out &&
          button(
            say("page-entry-back"),
            once(() => arrived(pupil, "back")),
            { name: "back" },
          ),
        button(`${say("page-change")}…`, ask(pupil.office_status ?? "note"), { name: "change" }),
      ];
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
      (pupil.out ?? pupil.arrived) && h("b", {}, `${pupil.out ?? pupil.arrived}`),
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
  const late = pupils.filter(({ day, office_status }) => (day ? day.status : office_status) === "late");
  const out = pupils.filter((pupil) => pupil.out);
  const offSite = pupils.filter(({ day }) => day?.status === "off_site");
  return h(
    "div",
    { class: "panel" },
    group("page-absent-unexplained", absent),
    excused.length > 0 && group("list-excused", excused),
    late.length > 0 && group("list-late", late),
    out.length > 0 && group("list-out", out),
    offSite.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, `${say("list-off-site")} · ${offSite.length}`),
        h("ul", { class: "people" }, offSite.map(row)),
      ),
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
      say(puzzle.due === date ? "page-new-puzzle" : "page-same-puzzle"),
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
  enter() {
    watch.start();
    return show(schoolToday());
  },
  leave: () => watch.stop(),
  clear() {
    watch.stop();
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
    const classes = shown?.classes.map(({ name }) => name) ?? [];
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
          classes.length > 0 &&
            button(`${say("page-class-away")}…`, () => askForEntry(classes, on, "off-site", read), {
              name: "class-away",
            }),
          button(say("page-print-morning"), morning, { class: "primary", name: "morning" }),
        ),
      ),
      work.problems(() => again(), settle),
      h("div", { class: "stack" }, shown ? body(shown) : []),
      entryDialog(),
    ];
  },
};
