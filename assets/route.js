// Which screen is shown. Its name follows the # in the address.

import { h } from "./dom.js";
import { school, user } from "./records/school.js";

/** For single files: the screens of each routine, under the message that names it. */
export const ROUTINES = {
  "page-routine-roll": ["take-roll", "roll-call", "term", "register", "questions"],
  "page-routine-wifi": ["puzzles", "wifi"],
  "page-routine-circle": ["circle", "mark-circle", "messages"],
};

/** @type {Record<string, string>} A school's screens, each with the message that names it. */
export const SCHOOL = {
  today: "page-today",
  roll: "page-roll",
  pupils: "page-pupils",
  reports: "page-reports",
  "school-questions": "page-section-questions",
  "school-wifi": "page-section-wifi",
  "school-circle": "page-section-circle",
  history: "page-history",
  settings: "page-section-settings",
};
const FOR_TUTORS = ["roll", "school-questions", "school-circle"];

/** @param {string} name One of a school's screens. */
export const isOffered = (name) => !user()?.class || FOR_TUTORS.includes(name);

export function current() {
  const name = location.hash.slice(2);
  if (school.folder && Object.hasOwn(SCHOOL, name)) {
    if (!user()) return "who";
    if (school.isSetUp === false) return "set-up";
    return isOffered(name) ? name : "roll";
  }
  return [...Object.values(ROUTINES).flat(), "files"].includes(name) ? name : "home";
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
