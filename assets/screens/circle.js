// Circle, for a tutor: seating a class, the circles that are kept, marking one, and its report.

import { options } from "../choices.js";
import { button, focus, h, select } from "../dom.js";
import { lasting } from "../memory.js";
import { Work, labelled, once, tick, title } from "../parts.js";
import { Printout } from "../printout.js";
import { NO_ROLLS } from "../records/access.js";
import {
  followUp,
  forgetCircle,
  keepTally,
  makeCircle,
  readCircles,
  readSeatings,
  readSheets,
} from "../records/circles.js";
import { Watch } from "../records/fresh.js";
import { readRoll } from "../records/rolls.js";
import { school, schoolToday, user } from "../records/school.js";
import { officeHasAway } from "../roll.js";
import { Tally, fileOf } from "../tally.js";
import { day, say } from "../words.js";

/** @import {Kept} from "../records/circles.js" */
/** @import {Class, Pupil} from "../records/rolls.js" */
/** @import {Draft} from "../tally.js" */

const work = new Work();
const printout = new Printout();
const board = new Tally("circle");
/** @type {Class[]} */
let classes = [];
/** @type {Class | undefined} */
let chosen;
/** @type {Set<Pupil>} */
let away = new Set();
let shuffles = false;
let readOn = "";
/** @type {Kept[]} */
let kept = [];
/** @type {{path: string, draft?: Draft} | null} The circle whose report is shown, until it leads to the others. */
let reported = null;

/** @param {Pupil} pupil */
function isAway(pupil) {
  if (pupil.day) return pupil.day.outcome === "absent";
  return officeHasAway(pupil) || pupil.mark.status === "not-expected";
}

/** @param {string} name */
function choose(name) {
  chosen = classes.find((own) => own.name === name) ?? classes[0];
  away = new Set(chosen?.pupils.filter(isAway));
}

async function read() {
  readOn = schoolToday();
  kept = await readCircles();
  classes = (await readRoll(schoolToday())).classes;
  choose(chosen?.name ?? (user()?.class || null) ?? lasting.get("class") ?? "");
}

/** The example has none. */
const schoolsName = () => (school.folder?.isExample ? "" : (school.folder?.name ?? ""));

/** A tutor's ticks stay until the day changes. */
const watch = new Watch(
  () => NO_ROLLS,
  async () => readOn === schoolToday() || work.run(read),
);

function leavePrintout() {
  printout.clear();
  reported = null;
  return work.run(async () => (kept = await readCircles()));
}

/** @param {Class} own */
const seat = (own) =>
  work.run(async () => {
    const absent = [...away].map(({ id, email, name }) =>
      own.pupils.filter((it) => it.name === name).length > 1 ? id || email || name : name,
    );
    const reply = await makeCircle(own, {
      on: schoolToday(),
      absent: absent.join("\n"),
      shuffle: shuffles ? "true" : "",
    });
    await printout.show(async () => reply);
  });

/** @param {Kept} circle */
async function mark(circle) {
  await work.run(async () => {
    board.open(await readSeatings(circle), circle.path);
    if (board.draft) Object.assign(board.draft, { school: schoolsName(), stamp: circle.stamp });
  });
  focus('.rows [tabindex="0"]');
}

/**
 * @param {Kept[]} circles
 * @param {Draft} [draft] Marks that stand for their circle's file.
 */
const report = (circles, draft) =>
  printout.show((format, signal) => followUp(circles, draft ? [fileOf(draft)] : [], format, signal));

/** @param {NonNullable<typeof reported>} shown */
function othersOfClass({ path }) {
  const stem = kept.find((circle) => circle.path === path)?.stem;
  return kept.filter((circle) => circle.isMarked && circle.stem === stem && circle.path !== path);
}

/** @param {NonNullable<typeof reported>} shown */
function reportWithOthers(shown) {
  const own = shown.draft ? [] : kept.filter(({ path }) => path === shown.path);
  reported = null;
  return report([...othersOfClass(shown), ...own], shown.draft);
}

/** @param {Draft} draft */
function keep(draft) {
  if (!confirm(say("page-who-can-read"))) return;
  return work.run(async () => {
    Object.assign(draft, await keepTally(draft.path, fileOf(draft).blob, draft.stamp ?? ""));
    draft.isSaved = true;
    kept = await readCircles();
    board.update(say("page-kept-in-folder"));
  });
}

/** @param {Draft} draft */
function marking(draft) {
  const showReport = () => {
    reported = { path: draft.path, draft };
    return report([], draft);
  };
  return board.view(draft, showReport, [
    draft.path.endsWith(".csv") &&
      draft.school === schoolsName() &&
      button(`${say("page-keep-tally")}…`, () => board.whenRead(draft, () => keep(draft)), { name: "keep" }),
    button(say("page-back-to-circles"), () => board.close(), { name: "another" }),
  ]);
}

/** @param {Class} own */
function seating(own) {
  const child = (/** @type {Pupil} */ pupil) =>
    h(
      "li",
      { "data-name": pupil.shown },
      tick(pupil.shown, !away.has(pupil), () => away.delete(pupil) || away.add(pupil)),
    );
  const chooseClass = (/** @type {string} */ name) => work.run(async () => choose(name));
  const label = say("page-print-circle", { count: own.pupils.length - away.size });
  return h(
    "section",
    { class: "panel" },
    h("h2", {}, say("page-new-circle")),
    h(
      "div",
      { class: "choices" },
      labelled(
        "column-class",
        select(options(classes.map(({ name }) => name)), own.name, chooseClass, { name: "class" }),
      ),
    ),
    h(
      "p",
      { class: "quiet" },
      say(own.state === "taken" || own.state === "asking" ? "page-untick-away" : "page-untick-no-roll"),
    ),
    h("ul", { class: "children" }, own.pupils.map(child)),
    h(
      "div",
      { class: "actions" },
      button(
        label,
        once(() => work.waiting || seat(own)),
        { class: "primary", name: "seat" },
      ),
      tick(say("page-field-shuffle"), shuffles, (isOn) => (shuffles = isOn), "shuffle"),
    ),
  );
}

/** @param {Kept} circle */
function row(circle) {
  const showReport = () => {
    reported = { path: circle.path };
    return report([circle]);
  };
  const forget = () => confirm(say("page-forget-circle")) && work.run(() => forgetCircle(circle).then(read));
  const waiting = [
    button(say("page-mark-circle"), () => mark(circle), { name: "mark" }),
    button(say("page-sheet-sheets"), () => printout.show(() => readSheets(circle)), { name: "sheets" }),
    !school.folder?.isReadOnly && button(say("page-remove"), forget, { name: "forget" }),
  ];
  const marked = [
    button(say("page-see-report"), showReport, { name: "follow-up" }),
    button(`${say("page-change")}…`, () => mark(circle), { name: "mark" }),
  ];
  const name = [circle.stem, circle.date && day(circle.date, "medium"), circle.number].filter(Boolean).join(" · ");
  return h(
    "li",
    { key: circle.path },
    h("b", {}, name),
    h("span", { class: "actions end" }, circle.isMarked ? marked : waiting),
  );
}

/**
 * @param {string} id
 * @param {Kept[]} circles
 */
const circleList = (id, circles) =>
  h(
    "section",
    { class: "panel" },
    h("h2", {}, say(id)),
    circles.length
      ? h("ul", { class: "circles" }, circles.map(row))
      : h("p", { class: "quiet" }, say("page-no-entries")),
  );

function overview() {
  // One whose name gives no class of today's could be any tutor's.
  const own = kept.filter(({ stem }) => stem === chosen?.stem || classes.every((other) => other.stem !== stem));
  return h(
    "div",
    { class: "columns" },
    chosen && seating(chosen),
    h(
      "div",
      {},
      circleList(
        "page-circles-waiting",
        own.filter(({ isMarked }) => !isMarked),
      ),
      circleList(
        "page-circles-marked",
        own.filter(({ isMarked }) => isMarked),
      ),
    ),
  );
}

export const circleScreen = {
  enter() {
    printout.clear();
    reported = null;
    // Marks belong to their school.
    if (board.draft && board.draft.school !== schoolsName()) {
      if (board.draft.school === "") board.start(null);
      else board.close();
    }
    watch.start();
    return work.run(read);
  },
  leave: () => watch.stop(),
  clear() {
    watch.stop();
    printout.clear();
    [classes, chosen, kept, reported, away] = [[], undefined, [], null, new Set()];
  },
  view() {
    const shown = reported;
    const actions = printout.make && [
      shown &&
        othersOfClass(shown).length > 0 &&
        button(say("page-with-earlier"), () => reportWithOthers(shown), { name: "earlier" }),
      button(say(board.draft ? "page-mark-circle" : "page-back-to-circles"), leavePrintout, { name: "back" }),
    ];
    return [
      title("page-routine-circle", work.progress(), h("span", { class: "actions end" }, actions ?? [])),
      work.problems(),
      printout.view() ?? (board.draft ? marking(board.draft) : overview()),
    ];
  },
};
