// Showing what needs mending, with the control that mends it.

import { Refusal } from "./api.js";
import { find, make } from "./dom.js";

/**
 * Each control that has been brought forward, and the marker at its usual place.
 * @type {Map<Element, Comment>}
 */
const borrowed = new Map();
let busy = false;

/**
 * Does some work for a panel, and shows there why it was refused, if it is.
 * @param {HTMLElement} panel
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function attempt(panel, work) {
  if (busy) return;
  const box = find(".problems", HTMLElement, panel);
  const status = find("[role=status]", HTMLElement, panel);
  const before = status.textContent;
  busy = true;
  status.textContent = "Working…";
  box.hidden = true;
  borrowed.forEach((marker, control) => marker.replaceWith(control));
  borrowed.clear();
  try {
    await work();
  } catch (error) {
    const unexpected = { what: `something went wrong (${error})`, remedy: "try again" };
    show(error instanceof Refusal ? error : new Refusal([unexpected]), box, panel);
  } finally {
    busy = false;
    if (status.textContent === "Working…") status.textContent = before;
  }
}

/**
 * @param {Refusal} refusal
 * @param {HTMLElement} box
 * @param {HTMLElement} panel
 * @returns {void}
 */
function show({ faults, more }, box, panel) {
  const items = faults.map(({ place, what, remedy, excerpt }) => {
    const item = make("li", ...(place ? [make("b", place)] : []), sentence(what));
    if (excerpt) item.append(make("pre", excerpt[0], make("mark", excerpt[1] || " "), excerpt[2]));
    item.append(sentence(remedy));
    return item;
  });
  find("ul", HTMLElement, box).replaceChildren(...items, ...(more ? [make("li", `And ${more} more.`)] : []));
  for (const { setting } of faults) {
    const control = panel.querySelector(`[data-setting="${CSS.escape(setting ?? "")}"]`);
    if (!control || borrowed.has(control)) continue;
    const marker = new Comment();
    control.replaceWith(marker);
    borrowed.set(control, marker);
    find(".fields", HTMLElement, box).append(control);
  }
  box.hidden = false;
  box.focus();
}

/**
 * @param {string} text
 * @returns {HTMLElement}
 */
function sentence(text) {
  return make("p", `${text.charAt(0).toUpperCase()}${text.slice(1)}.`);
}
