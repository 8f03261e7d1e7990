// Mark the circle: tap the hurtful slots on each sheet. A sheet's mark is its tally's Hurtful cell.

import { Refusal, formOf, run } from "./api.js";
import { button, copy, find, make } from "./dom.js";
import { Draft, board } from "./draft.js";
import { onSend } from "./form.js";
import { attempt } from "./problems.js";
import { hideResult, showResult } from "./result.js";

/** @typedef {{circles: {group: string, children: string[]}[], written: string}} Seating */

const NONE = "none";
const circles = find("#circles", HTMLElement);
const written = find("[name=written]", HTMLSelectElement, board);

/** @type {Draft<Seating>} */
const draft = new Draft({ build, show, focus, table });

/** @returns {HTMLLIElement[]} */
function sheets() {
  return [...circles.querySelectorAll("li")];
}

/**
 * @param {number} row
 * @param {string} slot
 * @returns {void}
 */
function tap(row, slot) {
  const before = draft.marks[row].split(" ").filter((each) => each && each !== NONE);
  const slots = before.includes(slot) ? before.filter((each) => each !== slot) : [...before, slot];
  draft.set(row, slot === NONE ? NONE : slots.sort((one, other) => Number(one) - Number(other)).join(" "));
  focus(slot === NONE ? row + 1 : row, slot === NONE ? 0 : Number(slot));
}

/**
 * @param {Seating} seating
 * @returns {void}
 */
function build(seating) {
  let rows = 0;
  const sections = seating.circles.map(({ group, children }) => {
    const section = copy("#circle");
    find("h2", HTMLElement, section).append("Group ", make("bdi", group), ` · ${children.length} children`);
    children.forEach((child, seat) => {
      const [sheet, row] = [copy("#row"), rows++];
      find(".name", HTMLElement, sheet).append(`${seat + 1}. `, make("bdi", child));
      const slots = children.map((_, slot) => (slot ? String(slot) : NONE));
      const buttons = slots.map((value) => Object.assign(button(value === NONE ? "None" : value, () => tap(row, value)), { value }));
      find(".slots", HTMLElement, sheet).append(...buttons);
      find(".slots", HTMLElement, sheet).ariaLabel = `Hurtful messages on the sheet of ${child}`;
      sheet.onkeydown = (event) => move(event, row, buttons);
      find(".rows", HTMLElement, section).append(sheet);
    });
    return section;
  });
  circles.replaceChildren(...sections);
  written.value = seating.written;
}

/**
 * @param {KeyboardEvent} event
 * @param {number} row
 * @param {Element[]} buttons
 * @returns {void}
 */
function move(event, row, buttons) {
  const slot = buttons.findIndex((each) => each === event.target);
  const to = { ArrowUp: [row - 1, 0], ArrowDown: [row + 1, 0], ArrowLeft: [row, slot - 1], ArrowRight: [row, slot + 1] }[event.key];
  if (!to || event.altKey) return;
  event.preventDefault();
  focus(to[0], to[1]);
}

/**
 * @param {Seating} _
 * @param {string[]} marks
 * @returns {void}
 */
function show(_, marks) {
  sheets().forEach((sheet, row) => {
    const chosen = marks[row].split(" ");
    find(".state", HTMLElement, sheet).textContent = marks[row] ? `Hurtful: ${chosen.join(", ")}` : "Not read yet";
    for (const each of sheet.querySelectorAll("button")) each.ariaPressed = String(chosen.includes(each.value));
  });
}

/**
 * The sheets are one stop for the Tab key, however many slots they have.
 * @param {number} row
 * @param {number} [slot]
 * @returns {void}
 */
function focus(row, slot = 0) {
  /** @type {<T>(items: ArrayLike<T>, index: number) => T} */
  const nearest = (items, index) => items[Math.min(Math.max(index, 0), items.length - 1)];
  const target = nearest(nearest(sheets(), row).querySelectorAll("button"), slot);
  for (const each of circles.querySelectorAll("button")) each.tabIndex = each === target ? 0 : -1;
  target.focus();
}

/**
 * @param {Seating} seating
 * @param {string[]} marks
 * @returns {{name: string, rows: string[][]}}
 */
function table(seating, marks) {
  const seats = seating.circles.flatMap(({ group, children }) => children.map((child, seat) => [group, String(seat + 1), child]));
  return { name: "tally", rows: [["Group", "Seat", "Name", "Hurtful"], ...seats.map((seat, row) => [...seat, marks[row]])] };
}

written.onchange = () => {
  if (draft.state) draft.state.about.written = written.value;
  hideResult();
  draft.changed();
};

find("#report", HTMLButtonElement).onclick = () =>
  attempt(board, async () => {
    const unread = sheets().filter((_, row) => !draft.marks[row]).map((sheet) => find(".name bdi", HTMLElement, sheet).textContent);
    if (unread.length > 0) {
      const remedy = "tap the hurtful messages on each, or None";
      throw new Refusal([{ what: `these sheets have not been read yet: ${unread.join(", ")}`, remedy }]);
    }
    await showResult(board, "messages", formOf({ files: await draft.file(), written: written.value }), ["html", "csv", "json", "text"]);
  });

onSend(async (job, fields) => {
  /** @type {Seating["circles"]} */
  const seated = JSON.parse(await (await run(job, fields)).files[0].text());
  draft.start({ circles: seated, written: written.options[0].value }, seated.flatMap((circle) => circle.children).length);
});

draft.resume();
