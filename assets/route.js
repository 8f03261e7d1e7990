// Which screen is shown. Its name follows the # in the address, or under `serve` may be the path.

import { h } from "./dom.js";

/** The screens of each routine. */
export const ROUTINES = {
  roll: ["take-roll", "roll-call", "term", "register", "questions"],
  wifi: ["puzzles", "wifi"],
  circle: ["circle", "mark-circle", "messages"],
};

export function current() {
  const name = location.hash ? location.hash.slice(2) : location.pathname.slice(1);
  return [...Object.values(ROUTINES).flat(), "settings"].includes(name) ? name : "home";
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
