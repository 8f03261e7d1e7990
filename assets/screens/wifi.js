// Wi-Fi, for whoever sets the router: the password, its next change, and any puzzle to print.

import { button, h, redraw, select } from "../dom.js";
import { Work, labelled, title } from "../parts.js";
import { Printout } from "../printout.js";
import { NO_ROLLS } from "../records/access.js";
import { Watch } from "../records/fresh.js";
import { makeHandout } from "../records/reports.js";
import { readPlans, readPuzzles } from "../records/schedules.js";
import { schoolToday } from "../records/school.js";
import { askForSchedule, planList, scheduleDialog } from "../schedule.js";
import { dateIn, day, dayAfter, say } from "../words.js";

/** @import {Plans, Puzzle} from "../records/schedules.js" */

/** The longest holiday, and a term. */
const [DAYS_BACK, DAYS_AHEAD] = [70, 120];

const work = new Work();
const printout = new Printout();
/** @type {Plans | null} */
let plans = null;
/** @type {Puzzle[]} */
let puzzles = [];
/** A puzzle's first day. Empty for all of them. */
let chosen = "";

/** A password holds until the next is due. */
const current = () => puzzles.findLast(({ due }) => due <= schoolToday());
const toCome = () => puzzles.filter(({ due }) => due > schoolToday());

/** Of several that fell due while the school was closed, only the last is set. */
const next = () => toCome().findLast(({ due }) => due === toCome()[0].due);

/** @param {string} on */
function show(on) {
  chosen = on;
  /** @type {Record<string, string>} */
  const flags = on ? { on } : { until: puzzles[puzzles.length - 1].until };
  return printout.show((_, signal) => makeHandout("puzzles", flags, signal));
}

async function read() {
  const before = current()?.password;
  plans = await readPlans();
  puzzles = await readPuzzles(dayAfter(schoolToday(), -DAYS_BACK), dayAfter(schoolToday(), DAYS_AHEAD));
  const first = current() ?? next();
  if (!first) printout.clear();
  else if (!printout.make || before !== current()?.password) show(first.from);
}

const watch = new Watch(
  () => NO_ROLLS,
  async () => {
    await read();
    redraw();
    return true;
  },
);

function passwords() {
  const [now, later] = [current(), next()];
  const long = (/** @type {string} */ date) => dateIn(date, { weekday: "long", day: "numeric", month: "long" });
  const card = (/** @type {string} */ id, /** @type {Puzzle} */ { password }, /** @type {string} */ about) =>
    h("div", { class: "panel" }, h("dt", {}, say(id)), h("dd", {}, h("b", { class: "password" }, password), about));
  return h(
    "dl",
    { class: "figures" },
    now && card("page-password-now", now, say("page-since", { date: long(now.due) })),
    later && card("page-password-next", later, say("page-change-on", { date: long(later.due) })),
  );
}

function choices() {
  /** @type {[string, string][]} */
  const dates = [current() ?? [], toCome()].flat().map(({ from }) => [from, day(from)]);
  const menu = select([...dates, ["", say("page-all-puzzles")]], chosen, show, { name: "puzzle" });
  return h("div", { class: "choices" }, labelled("page-puzzle-from", menu));
}

export const wifiScreen = {
  enter() {
    watch.start();
    printout.clear();
    return work.run(read);
  },
  leave: () => watch.stop(),
  clear() {
    watch.stop();
    printout.clear();
    [plans, puzzles] = [null, []];
  },
  view() {
    const hasEnded = puzzles.length > 0 && !next();
    const choose = button(`${say("page-choose-puzzles")}…`, () => plans && askForSchedule("puzzles", plans, [], read), {
      name: "choose",
      class: (!puzzles.length || hasEnded) && "primary",
    });
    return [
      title("page-section-wifi", work.progress(), h("span", { class: "actions end" }, choose)),
      work.problems(() => work.run(read)),
      !puzzles.length && !work.waiting && h("p", { class: "notice" }, say("page-explain-wifi")),
      hasEnded && h("p", { class: "warnings" }, say("page-last-puzzle")),
      puzzles.length > 0 && h("div", { class: "stack" }, passwords(), planList(plans?.puzzles ?? []), choices()),
      printout.view(),
      scheduleDialog(),
    ];
  },
};
