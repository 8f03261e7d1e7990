// Take the roll: mark each attempt by tap or key. Outcomes come from the program, as a table.

import { formOf, run } from "./api.js";
import { button, copy, find } from "./dom.js";
import { Draft, board } from "./draft.js";
import { form, onSend } from "./form.js";
import { attempt } from "./problems.js";
import { showResult } from "./result.js";

/** @typedef {{class: string, date: string, pupils: {name: string, id: string, email: string, shown: string}[]}} Roll */

/** @type {Record<string, string>} Each run of attempts that counts, and its outcome. */
const OUTCOMES = JSON.parse(board.dataset.outcomes ?? "{}");
/** @type {Record<string, string>} */
const KEYS = { y: "y", n: "n", a: "a", x: "n/a", backspace: "", delete: "" };
/** @type {Record<string, string>} */
const WITHOUT_ATTEMPTS = { "": "", a: "Absent", "n/a": "Not expected" };

const list = find(".rows", HTMLElement);
let current = 0;

/** @type {Draft<Roll>} */
const draft = new Draft({ build, show, focus, table });

/**
 * A pupil's marks after one more, unless it cannot follow them. An empty mark clears them.
 * @param {string} marks
 * @param {string} mark
 * @returns {string | undefined}
 */
function after(marks, mark) {
  const attempts = marks in OUTCOMES ? marks : "";
  if (mark === "") return marks ? "" : undefined;
  if (mark in WITHOUT_ATTEMPTS) return attempts ? undefined : mark;
  return attempts + mark in OUTCOMES ? attempts + mark : undefined;
}

/**
 * @param {number} row
 * @param {string} mark
 * @returns {void}
 */
function add(row, mark) {
  const marks = after(draft.marks[row], mark);
  if (marks !== undefined) draft.set(row, marks);
  focus(marks && isFinished(marks) ? row + 1 : row);
}

/**
 * @param {string} marks
 * @returns {boolean}
 */
function isFinished(marks) {
  return !(`${marks}y` in OUTCOMES);
}

/**
 * @param {Roll} roll
 * @returns {void}
 */
function build(roll) {
  const day = new Date(`${roll.date}T12:00`).toLocaleDateString("en-GB", { dateStyle: "full" });
  find("#board-title", HTMLElement).textContent = `${roll.class} · ${day}`;
  const rows = roll.pupils.map((pupil, index) => {
    const row = copy("#row");
    find(".name", HTMLElement, row).textContent = pupil.shown;
    row.onclick = ({ target }) => (target instanceof HTMLButtonElement ? add(index, target.value) : focus(index));
    return row;
  });
  list.replaceChildren(...rows);
}

/**
 * @param {Roll} _
 * @param {string[]} all
 * @returns {void}
 */
function show(_, all) {
  /** @type {(outcome: string) => Element} */
  const tile = (outcome) => find(`[data-outcome="${outcome}"]`, HTMLElement);
  all.forEach((marks, index) => {
    const ticks = marks.replaceAll("n", "✗").replace("y", "✓");
    const state = WITHOUT_ATTEMPTS[marks] ?? `${ticks} ${find("dt", HTMLElement, tile(OUTCOMES[marks])).textContent}`;
    find(".state", HTMLElement, list.children[index]).textContent = state;
    for (const each of list.children[index].querySelectorAll("button")) each.disabled = after(marks, each.value) === undefined;
  });
  const outcomes = all.filter((marks) => marks !== "n/a").map((marks) => OUTCOMES[marks] ?? OUTCOMES[""]);
  for (const outcome of new Set(Object.values(OUTCOMES))) {
    find("dd", HTMLElement, tile(outcome)).textContent = String(outcomes.filter((each) => each === outcome).length);
  }
}

/**
 * @param {number} row
 * @returns {void}
 */
function focus(row) {
  current = Math.min(Math.max(row, 0), list.children.length - 1);
  list.querySelectorAll("li").forEach((each, index) => (each.tabIndex = index === current ? 0 : -1));
  find("[tabindex='0']", HTMLElement, list).focus();
}

/**
 * @param {Roll} roll
 * @param {string[]} marks
 * @returns {{name: string, rows: string[][]}}
 */
function table(roll, marks) {
  const rows = roll.pupils.map(({ id, email, name }, index) => [roll.date, roll.class, id, email, name, marks[index]]);
  return { name: `${roll.class}-${roll.date}`, rows: [["Date", "Class", "ID", "Email", "Name", "Marks"], ...rows] };
}

list.addEventListener("keydown", (event) => {
  const mark = KEYS[event.key.toLowerCase()];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.ctrlKey || event.metaKey || event.altKey || (mark ?? step) === undefined) return;
  event.preventDefault();
  if (step) focus(current + step);
  else if (!event.repeat) add(current, mark);
});

find("#report", HTMLButtonElement).onclick = () =>
  attempt(board, async () => showResult(board, "roll-call", formOf({ files: await draft.file() }), ["html", "xlsx", "csv", "json", "text"]));

const day = find("[name=on]", HTMLInputElement, form);
const now = new Date();
day.defaultValue = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
day.required = true;

onSend(async (job, fields) => {
  const choice = find("#classes", HTMLElement);
  choice.hidden = true;
  /** @type {Omit<Roll, "date">[]} */
  const classes = JSON.parse(await (await run(job, fields)).files[0].text());
  /** @type {(chosen: Omit<Roll, "date">) => void} */
  const start = (chosen) => {
    choice.hidden = true;
    draft.start({ ...chosen, date: String(fields.get("on")) }, chosen.pupils.length);
  };
  if (classes.length === 1) return start(classes[0]);
  find("span", HTMLElement, choice).replaceChildren(...classes.map((each) => button(each.class, () => start(each))));
  choice.hidden = false;
  find("button", HTMLElement, choice).focus();
  form.addEventListener("input", () => (choice.hidden = true), { once: true });
});

draft.resume();
// After a reload, carry on with the next pupil if the last one marked has finished.
if (draft.state && isFinished(draft.marks[current])) focus(current + 1);
