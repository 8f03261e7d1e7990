// Wi-Fi, for whoever sets the router: the password, its next change, and any puzzle to print.

import { button, h, select, typed } from "../dom.js";
import { Work, labelled, title } from "../parts.js";
import { Printout } from "../printout.js";
import { makeHandout } from "../records/reports.js";
import { isKept, readPuzzles } from "../records/schedules.js";
import { schoolToday, setting } from "../records/school.js";
import { readSettings, saveSettings } from "../records/settings.js";
import { aboutSchedule, askForSchedule, scheduleDialog } from "../schedule.js";
import { dateIn, day, say } from "../words.js";

/** @import {Puzzle} from "../records/schedules.js" */

const work = new Work();
const printout = new Printout();
/** @type {Puzzle[]} */
let puzzles = [];
/** A puzzle's first day. Empty for all of them. */
let chosen = "";
/** @type {string | null} */
let typedName = null;

/** A puzzle holds until the next begins. */
const current = () => puzzles.findLast(({ from }) => from <= schoolToday());
const next = () => puzzles.find(({ from }) => from > schoolToday());

/** @param {string} on */
function show(on) {
  chosen = on;
  return printout.show((_, signal) => makeHandout("puzzles", { on }, signal));
}

async function read() {
  puzzles = [];
  printout.clear();
  await readSettings();
  if (!isKept("puzzles")) return;
  puzzles = await readPuzzles({});
  show((current() ?? puzzles[0]).from);
}

/** @param {Event} event */
function rename(event) {
  const ssid = typed(event).trim() || null;
  return work.run(async () => {
    await saveSettings(() => [["puzzles", "ssid", ssid]]);
    typedName = null;
    show(chosen);
  });
}

function passwords() {
  const [now, later] = [current(), next()];
  const long = (/** @type {string} */ date) => dateIn(date, { weekday: "long", day: "numeric", month: "long" });
  const card = (/** @type {string} */ id, /** @type {Puzzle} */ { password }, /** @type {string} */ about) =>
    h("div", { class: "panel" }, h("dt", {}, say(id)), h("dd", {}, h("b", { class: "password" }, password), about));
  return h(
    "dl",
    { class: "figures" },
    now && card("page-password-now", now, say("page-since", { date: long(now.from) })),
    later && card("page-password-next", later, say("page-change-on", { date: long(later.from) })),
  );
}

function choices() {
  /** @type {[string, string][]} */
  const dates = puzzles.map(({ from }) => [from, day(from)]);
  const value = typedName ?? setting("ssid", "puzzles") ?? setting("ssid") ?? "";
  const oninput = (/** @type {Event} */ event) => (typedName = typed(event));
  return h(
    "div",
    { class: "choices" },
    labelled("page-puzzle-from", select([...dates, ["", say("page-all-puzzles")]], chosen, show, { name: "puzzle" })),
    labelled("page-field-ssid", h("input", { name: "network", value, oninput, onchange: rename, autocomplete: "off" })),
  );
}

export const wifiScreen = {
  enter: () => work.run(read),
  clear() {
    printout.clear();
    [puzzles, typedName] = [[], null];
  },
  view() {
    const hasSchedule = isKept("puzzles");
    const hasEnded = puzzles.length > 0 && !next();
    const choose = button(`${say("page-choose-puzzles")}…`, () => askForSchedule("puzzles", read), {
      name: "choose",
      class: (!hasSchedule || hasEnded) && "primary",
    });
    return [
      title(
        "page-section-wifi",
        hasSchedule && h("span", { class: "quiet" }, aboutSchedule("puzzles")),
        work.progress(),
        h("span", { class: "actions end" }, choose),
      ),
      work.problems(() => work.run(read)),
      !hasSchedule && !work.waiting && h("p", { class: "notice" }, say("page-explain-wifi")),
      hasEnded && h("p", { class: "warnings" }, say("page-last-puzzle")),
      puzzles.length > 0 && h("div", { class: "stack" }, passwords(), choices()),
      printout.view(),
      scheduleDialog(),
    ];
  },
};
