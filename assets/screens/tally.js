// Mark a circle: say which messages on each sheet are hurtful.

import { Board } from "../board.js";
import { button, focus, h, select, typed } from "../dom.js";
import { cell, csv, download } from "../files.js";
import { form } from "../form.js";
import { json } from "../jobs.js";
import { warnings } from "../problems.js";
import { Task } from "../task.js";
import { say } from "../words.js";
import { showReport } from "./jobs.js";

/**
 * @typedef {object} Circle
 * @property {string} group
 * @property {string[]} children
 * @property {string} code
 * @property {string} header
 * @property {[string, string][]} lines What comes before Hurtful, and between it and Written.
 * @property {string[]} marks
 * @property {boolean} is_top_down
 */
/** @typedef {import("../board.js").Marks & {circles: Circle[]}} Draft */

/** In a larger circle the numbers are typed. */
const MOST_BUTTONS = 40;

/** @param {string} mark */
const partsOf = (mark) => mark.split(" ").filter(Boolean);

/** @type {Board<Draft>} */
const board = new Board("tally", {
  keys: { n: "none", l: "left" },
  after(mark, press) {
    const parts = partsOf(mark).filter((part) => part !== "none");
    // One slip may not wipe what has been found on a sheet.
    if (press === "none") return parts.length ? undefined : press;
    if (press === "") return press;
    const toggled = parts.includes(press) ? parts.filter((part) => part !== press) : [...parts, press];
    return toggled.sort((one, other) => (Number(one) || 0) - (Number(other) || 0)).join(" ");
  },
  isDone: (_, press) => press === "none",
});

const task = new Task(
  {
    job: "seatings",
    command: "messages",
    input: "tally",
    example: "tally.csv",
    fields: [],
    more: ["date-order", "column"],
  },
  async (result) => {
    /** @type {Circle[]} */
    const circles = await json(result);
    const marks = circles.flatMap(({ marks }) => marks);
    board.start({ circles, marks, cursor: Math.max(0, marks.indexOf("")), isSaved: true });
  },
);

/** @param {string} mark */
const inWords = (mark) => mark.replace(/none|left/g, (word) => say(`cell-word-${word}`));

/** @param {Draft} draft */
function fileOf({ circles, marks }) {
  const seats = circles.flatMap((circle) =>
    circle.lines.map((line) => ({ line, written: circle.is_top_down ? "top-down" : "bottom-up" })),
  );
  const lines = seats.map(({ line, written }, row) =>
    [line[0], cell(inWords(marks[row])), line[1], say(`cell-word-${written}`)].join(),
  );
  return csv("tally.csv", [circles[0].header, ...lines]);
}

/**
 * @param {Draft} draft
 * @param {Circle} circle
 * @param {number} first Its first row.
 */
function circleOf(draft, circle, first) {
  const size = circle.children.length;
  const slots = size > MOST_BUTTONS ? [] : circle.children.slice(1).map((_, slot) => `${slot + 1}`);
  const sheet = (/** @type {string} */ child, /** @type {number} */ seat) => {
    const [row, name] = [first + seat, `${seat + 1}. ${child}`];
    const mark = draft.marks[row];
    const label = (/** @type {string} */ press) => (Number(press) ? press : say(`page-${press || "undo"}`));
    const choices = ["none", ...slots, "left", ""].map((press) => ({
      press,
      label: label(press),
      isOn: partsOf(mark).includes(press),
    }));
    const oninput = (/** @type {Event} */ event) => board.edit(() => (draft.marks[row] = typed(event)));
    const extra = size > MOST_BUTTONS && h("input", { value: mark, oninput, "aria-label": say("column-hurtful") });
    return board.row(draft, row, { name, state: inWords(mark) || say("page-unread"), choices, extra });
  };
  /** @type {[string, string][]} */
  const orders = [
    ["", say("page-bottom-up")],
    ["top-down", say("page-top-down")],
  ];
  const turn = (/** @type {string} */ order) => board.edit(() => (circle.is_top_down = Boolean(order)));
  return h(
    "section",
    {},
    h("h2", {}, say("page-circle-head", { group: circle.group, count: size, code: circle.code })),
    h(
      "label",
      { class: "inline" },
      say("page-field-written"),
      select(orders, circle.is_top_down ? "top-down" : "", turn, { name: "written" }),
    ),
    h("ol", { class: "rows sheets" }, circle.children.map(sheet)),
  );
}

/** @param {Draft} draft */
function marking(draft) {
  const firsts = draft.circles.map((_, at) =>
    draft.circles.slice(0, at).reduce((sum, { children }) => sum + children.length, 0),
  );
  const save = () => {
    download(fileOf(draft));
    draft.isSaved = true;
    board.update(say("page-downloaded", { file: "tally.csv" }));
  };
  return h(
    "div",
    { class: "panel" },
    warnings(task),
    h("p", { class: "keys" }, say("page-tally-keys")),
    draft.circles.map((circle, at) => circleOf(draft, circle, firsts[at])),
    board.bar([
      button(say("page-see-report"), () => showReport("messages", fileOf(draft)), { class: "primary", name: "report" }),
      button(say("page-download-marks"), save, { name: "download" }),
      button(say("page-another"), () => board.close() && task.clear(), { name: "another" }),
    ]),
  );
}

export const tallyScreen = {
  enter: () => focus('.rows [tabindex="0"]'),
  view: () => [board.draft ? marking(board.draft) : form(task, say("page-start-marking"))],
};
