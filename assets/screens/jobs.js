// The screens that are a form and its result.

import { form } from "../form.js";
import { resultOf } from "../result.js";
import { go } from "../route.js";
import { school, schoolToday } from "../school.js";
import { Task } from "../task.js";
import { say } from "../words.js";

/** @import {Plan} from "../task.js" */

const DAYS = ["weekdays", "closed"];
const READING = [
  "keep-going",
  "details",
  ...DAYS,
  "assume-class",
  "assume-date",
  "month",
  "date-order",
  "time-zone",
  "full-marks",
  "late-after",
  "strict",
  "mark",
  "column",
];
const DEALING = ["on", "secret", "keep-order", "closed", "column"];

/** @param {Task} task */
const keepGoing = (task) => ({ ...(task.usesSchool && { "keep-going": "true" }) });

/** @type {Plan[]} */
const PLANS = [
  {
    job: "roll-call",
    input: "registers",
    school: "also",
    example: "school/registers/",
    fields: ["on", "by-class"],
    more: ["class", ...READING],
    usual: (task) => ({ on: task.usesSchool ? schoolToday() : "latest", ...keepGoing(task) }),
  },
  {
    job: "actions",
    input: "registers",
    school: "also",
    fields: ["on", "class"],
    usual: (task) => ({ on: schoolToday(), ...keepGoing(task) }),
  },
  {
    job: "term",
    input: "registers",
    school: "also",
    example: "school/registers/",
    fields: ["from", "until", "pupil", "letters"],
    usual: keepGoing,
    more: [
      "class",
      "persistent-absence",
      "severe-absence",
      "min-days",
      "absence-run",
      "repeated-remedial",
      "remedial-window",
      ...READING,
    ],
  },
  {
    job: "register",
    input: "list",
    school: "instead",
    example: "school/roster",
    fields: ["from", "until", "format", "weekdays"],
    more: ["closed", "assume-class", "date-order", "mark", "column"],
  },
  {
    job: "questions",
    input: "bank",
    school: "also",
    fields: ["level", "from", "until", "weekdays", "hide-options"],
    more: DEALING,
  },
  {
    job: "puzzles",
    input: "bank",
    school: "also",
    fields: ["level", "from", "until", "ssid", "weekdays"],
    more: ["every", "questions", ...DEALING],
  },
  { job: "wifi", input: "quiz", example: "wifi.txt", fields: ["ssid"], more: ["strict", "column"] },
  {
    job: "circle",
    input: "list",
    school: "instead",
    example: "names.txt",
    fields: ["class", "absent", "on", "shuffle"],
    more: ["max", "format", "date-order", "column"],
    usual: (task) => ({ ...(task.usesSchool && { on: schoolToday() }) }),
  },
  {
    job: "messages",
    input: "tally",
    school: "instead",
    example: "tally.csv",
    fields: [],
    more: ["written", "keep-going", "date-order", "strict", "column"],
    usual: () => ({ cautions: "true" }),
  },
];

const tasks = Object.fromEntries(PLANS.map((plan) => [plan.job, new Task(plan)]));

/**
 * Opens a report on marks that were just entered.
 * @param {string} job
 * @param {import("../jobs.js").Doc} doc
 */
export function showReport(job, doc) {
  tasks[job].clear();
  tasks[job].files = [doc];
  go(job);
  tasks[job].run();
}

/**
 * Opens a report on the school's folder.
 * @param {string} job
 * @param {Record<string, string>} values
 * @param {string} [page] The one to show first.
 */
export function openReport(job, values, page) {
  tasks[job].clear();
  tasks[job].values = values;
  tasks[job].firstPage = page;
  go(job);
}

/** @param {Task} task */
function screen(task) {
  const isDaily = () => task.plan.input === "registers" && task.usesSchool;
  return {
    enter: () => isDaily() && task.run(),
    view: () => [form(task, say(isDaily() && school.folder?.write ? "page-read-again" : "page-make")), resultOf(task)],
  };
}

export const jobScreens = Object.fromEntries(Object.entries(tasks).map(([job, task]) => [job, screen(task)]));
