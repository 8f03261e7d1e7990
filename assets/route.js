// Which screen is shown. Its name follows the # in the address, or under `serve` may be the path.

import { h } from "./dom.js";
import { school } from "./school.js";

/** With no folder: the screens of each routine, under the message that names it. */
export const ROUTINES = {
  "page-routine-roll": ["take-roll", "roll-call", "term", "register", "questions"],
  "page-routine-wifi": ["puzzles", "wifi"],
  "page-routine-circle": ["circle", "mark-circle", "messages"],
};

const SCHOOL = {
  "page-today": ["today"],
  "page-roll": ["roll"],
  "page-pupils": ["pupils"],
  "page-reports": ["term", "roll-call", "actions", "register"],
  "page-section-questions": ["questions"],
  "page-section-wifi": ["puzzles", "wifi"],
  "page-section-circle": ["circle", "mark-circle", "messages"],
  "page-section-settings": ["settings"],
};

/** @returns {Record<string, string[]>} */
export const sections = () => (school.folder ? SCHOOL : ROUTINES);

export function current() {
  const name = location.hash ? location.hash.slice(2) : location.pathname.slice(1);
  if (name === "take-roll" && school.folder) return "roll";
  return [...Object.values(sections()).flat(), "settings", "files"].includes(name) ? name : "home";
}

/** @param {string} screen */
export function go(screen) {
  history.pushState(null, "", `#/${screen}`);
  // At once, while the click still lets the page ask for the folder.
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * @param {string} screen
 * @param {Record<string, any>} props
 * @param {...import("./dom.js").Child} children
 */
export const link = (screen, props, ...children) =>
  h("a", { href: `#/${screen}`, "aria-current": current() === screen && "page", ...props }, children);
