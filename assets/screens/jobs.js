// The screens that are a form and its result.

import { form } from "../form.js";
import { resultOf } from "../result.js";
import { go } from "../route.js";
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

/** @type {Plan[]} */
const PLANS = [
  {
    job: "roll-call",
    input: "registers",
    example: "school/registers/",
    fields: ["on", "by-class"],
    more: ["class", ...READING],
    usual: { on: "latest" },
  },
  {
    job: "term",
    input: "registers",
    example: "school/registers/",
    fields: ["from", "until", "pupil", "letters"],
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
    example: "school/roster",
    fields: ["from", "until", "format", "weekdays"],
    more: ["closed", "assume-class", "date-order", "mark", "column"],
  },
  {
    job: "questions",
    input: "bank",
    fields: ["level", "from", "until", "week", "class", "weekdays", "hide-options"],
    more: DEALING,
  },
  {
    job: "puzzles",
    input: "bank",
    fields: ["level", "from", "until", "ssid", "weekdays"],
    more: ["every", "questions", ...DEALING],
  },
  { job: "wifi", input: "quiz", example: "wifi.txt", fields: ["ssid"], more: ["strict", "column"] },
  {
    job: "circle",
    input: "list",
    example: "names.txt",
    fields: ["class", "absent", "on", "shuffle"],
    more: ["max", "format", "date-order", "column"],
  },
  {
    job: "messages",
    input: "tally",
    example: "tally.csv",
    fields: [],
    more: ["written", "keep-going", "date-order", "strict", "column"],
    usual: { cautions: "true" },
  },
];

const tasks = Object.fromEntries(PLANS.map((plan) => [plan.job, new Task(plan)]));

/**
 * Opens a report on marks that were just entered.
 * @param {string} job
 * @param {() => import("../jobs.js").Doc} marks As they are whenever the report is opened.
 */
export function showReport(job, marks) {
  tasks[job].clear();
  tasks[job].marks = marks;
  go(job);
}

export const printedTally = () => tasks.circle.result?.files.find(({ name }) => name.startsWith("tally."));

/** @param {Task} task */
function screen(task) {
  return {
    enter() {
      if (!task.marks) return;
      task.files[0] = task.marks();
      task.run();
    },
    view: () => [form(task, say("page-make")), resultOf(task)],
  };
}

export const jobScreens = Object.fromEntries(Object.entries(tasks).map(([job, task]) => [job, screen(task)]));
