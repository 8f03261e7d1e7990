// Questions: today's and a week's, for one class at a time.

import { options } from "../choices.js";
import { button, h, select } from "../dom.js";

import { lasting } from "../memory.js";
import { Work, labelled, markup, title } from "../parts.js";
import { Printout } from "../printout.js";
import { makeHandout } from "../records/reports.js";
import { readRoll } from "../records/rolls.js";
import { giveCards, readEnrolled } from "../records/roster.js";
import { readPlans } from "../records/schedules.js";
import { schoolToday, user } from "../records/school.js";

import { askForSchedule, planList, scheduleDialog } from "../schedule.js";
import { dateIn, dayAfter, say } from "../words.js";

/** @import {Class} from "../records/rolls.js" */

/** Days after Monday. */
const FRIDAY = 4;

const work = new Work();
const printout = new Printout();
/** @type {string[]} */
let classes = [];
/** @type {Class[]} */
let today = [];
/** @type {import("../records/schedules.js").Plans | null} */
let plans = null;
let chosen = "";
let monday = "";
let showsCards = false;

/** @param {string} date */
const mondayOf = (date) => dayAfter(date, -((new Date(date).getUTCDay() + 6) % 7));

/**
 * @param {string} name
 * @param {string} week
 */
function show(name, week) {
  [chosen, monday, showsCards] = [name, week, false];
  if (!plans?.questions.length) return printout.clear();
  return printout.show((_, signal) => makeHandout("questions", { class: name, week }, signal));
}

/** For the class as it is in the week that is shown, so that a new year's can be printed before it begins. */
function showCards() {
  const on = monday > schoolToday() ? dayAfter(monday, FRIDAY) : schoolToday();
  showsCards = true;
  printout.clear();
  return work.run(async () => {
    const lacking = (await readEnrolled(on)).pupils.filter((pupil) => pupil.class === chosen && !pupil.card);
    if (lacking.length && confirm(say("page-give-cards", { count: lacking.length }))) await giveCards(on);
    await printout.show((_, signal) => makeHandout("cards", { class: chosen, on }, signal));
  });
}

async function read() {
  plans = await readPlans();
  classes = (await readEnrolled(schoolToday())).classes.map(({ name }) => name);
  today = (await readRoll(schoolToday())).classes;
  const name = [chosen, user()?.class, lasting.get("class")].find((name) => classes.includes(name)) ?? classes[0] ?? "";
  show(name, monday);
}

function todays() {
  const first = today.find(({ name }) => name === chosen)?.tries[0];
  return h(
    "div",
    { class: "asking", key: chosen },
    h("span", { class: "quiet" }, say("page-today")),
    first ? markup(first.question, "asked") : say("page-no-question-today"),
    first && h("details", {}, h("summary", {}, say("column-answer")), markup(first.answer)),
  );
}

function choices() {
  const turn = (/** @type {number} */ weeks, /** @type {string} */ id) =>
    button(weeks < 0 ? "‹" : "›", () => show(chosen, dayAfter(monday, weeks * 7)), {
      name: id,
      "aria-label": say(`page-${id}`),
    });
  const week = say("page-week-of", { date: dateIn(monday, { day: "numeric", month: "long" }) });
  return h(
    "div",
    { class: "choices" },
    labelled(
      "column-class",
      select(options(classes), chosen, (name) => show(name, monday), { name: "class" }),
    ),
    h("span", { class: "actions" }, turn(-1, "earlier"), h("b", {}, week), turn(1, "later")),
    h(
      "span",
      { class: "actions end" },
      button(say("page-weeks-questions"), () => show(chosen, monday), {
        name: "week",
        "aria-pressed": String(!showsCards),
      }),
      button(say("page-cards"), showCards, { name: "cards", "aria-pressed": String(showsCards) }),
    ),
  );
}

export const questionsScreen = {
  enter() {
    monday = mondayOf(schoolToday());
    printout.clear();
    return work.run(read);
  },
  clear() {
    printout.clear();
    [classes, today, chosen, plans] = [[], [], "", null];
  },
  view() {
    const hasSchedule = Boolean(plans?.questions.length);
    const choose = button(
      `${say("page-choose-questions")}…`,
      () => plans && askForSchedule("questions", plans, classes, read),
      {
        name: "choose",
        class: !hasSchedule && "primary",
      },
    );

    return [
      title(
        "page-section-questions",

        work.progress(),
        h("span", { class: "actions end" }, choose),
      ),
      work.problems(() => work.run(read)),
      !hasSchedule && !work.waiting && h("p", { class: "notice" }, say("page-no-questions-yet")),
      hasSchedule &&
        classes.length > 0 &&
        h("div", { class: "stack" }, choices(), todays(), planList(plans?.questions ?? [])),
      printout.view(),
      scheduleDialog(),
    ];
  },
};
