// The question in a window of its own, for a second screen. It is never given a name, a mark or an answer.

import { words } from "./words.js";

const STYLE = `
  html { display: grid; place-items: center; height: 100%; color: #1c2a30; font: 4.8vw/1.4 system-ui, sans-serif; }
  h1 { margin: 0 0 .6em; color: #50616a; font-size: .5em; }`;

/** @type {Window | null} */
let shown = null;
let lastHtml = "";

/** @returns {boolean} Whether the browser allowed it. */
export function openProjector() {
  shown = window.open("", "homeroom-class", "popup,width=1024,height=640");
  lastHtml = "";
  if (!shown) return false;
  shown.document.documentElement.lang = words.language;
  shown.document.head.innerHTML = `<title>homeroom</title><style>${words.question_style}${STYLE}</style>`;
  return true;
}

/**
 * @param {string} heading
 * @param {string} html A question, in which the program has escaped the bank's text.
 */
export function project(heading, html) {
  if (!shown || shown.closed || heading + html === lastHtml) return;
  lastHtml = heading + html;
  shown.document.body.innerHTML = html;
  shown.document.body.prepend(Object.assign(shown.document.createElement("h1"), { textContent: heading }));
}

export function closeProjector() {
  shown?.close();
  shown = null;
}
