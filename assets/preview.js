// A job's pages, as they will be printed.

import { button, h, redraw } from "./dom.js";
import { say, words } from "./words.js";

/** @import {Doc} from "./jobs.js" */

/** A browser would take minutes to lay out more, such as a year of slips. */
const MOST_BYTES = 4_000_000;

/** @param {string} name A file's. */
export const titleOf = (name) => words.messages[`page-sheet-${name.replace(/\.\w+$/, "")}`] ?? name;

/**
 * Puts a report in the page itself, where the browser's own Print finds all of it. The program has escaped its text.
 * @param {HTMLElement} element
 * @param {string} html
 */
function show(element, html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const body = Object.assign(document.createElement("div"), { className: "report" });
  for (const child of [...(page.querySelector("main")?.childNodes ?? [])]) body.append(child);
  element.attachShadow({ mode: "open" }).append(...page.querySelectorAll("style"), body);
}

export class Pages {
  /** @type {Map<string, string>} Empty for one that is too long to show. */
  texts = new Map();
  shown = "";

  /**
   * @param {Doc[]} files
   * @param {string} [first] The one to show, if not the first.
   */
  static async among(files, first) {
    const pages = new Pages();
    for (const { name, blob } of files.filter(({ name }) => name.endsWith(".html"))) {
      pages.texts.set(name, blob.size > MOST_BYTES ? "" : await blob.text());
    }
    pages.shown = first && pages.texts.has(first) ? first : ([...pages.texts.keys()][0] ?? "");
    return pages;
  }

  buttons() {
    const tab = (/** @type {string} */ name) => {
      const choose = () => {
        this.shown = name;
        redraw();
      };
      return button(titleOf(name), choose, { name, "aria-pressed": String(name === this.shown) });
    };
    return [
      this.texts.size > 1 && h("span", {}, [...this.texts.keys()].map(tab)),
      this.texts.get(this.shown) && button(say("page-print"), () => print(), { class: "primary", name: "print" }),
    ];
  }

  view() {
    const html = this.texts.get(this.shown);
    if (html === "") return h("p", { class: "notice" }, say("page-too-long"));
    const fill = (/** @type {HTMLElement} */ element) => show(element, html ?? "");
    return html && h("div", { id: "preview", key: html, tabindex: 0, fill });
  }
}
