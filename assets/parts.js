// What the screens of a school's day have in common.

import { button, h, redraw } from "./dom.js";
import { Refusal } from "./jobs.js";
import { say, words } from "./words.js";

/** @import {Child} from "./dom.js" */
/** @import {Fault} from "./jobs.js" */

/** Work that a screen is waiting for, and why it last failed. */
export class Work {
  waiting = 0;
  /** @type {Fault[]} */
  faults = [];

  /**
   * @param {() => Promise<unknown>} act
   * @returns {Promise<boolean>} Whether it was done.
   */
  async run(act) {
    this.waiting += 1;
    redraw();
    try {
      await act();
      this.faults = [];
    } catch (error) {
      this.faults = error instanceof Refusal ? error.faults : [{ what: say("page-failed") }];
    }
    this.waiting -= 1;
    redraw();
    return this.faults.length === 0;
  }

  progress() {
    return this.waiting > 0 && h("progress", { "aria-label": say("page-working") });
  }

  /** @param {() => unknown} [again] */
  problems(again) {
    const retry = again && button(say("page-try-again"), again, { name: "again" });
    return this.faults.length > 0 && h("div", { class: "problems", role: "alert" }, faultList(this.faults), retry);
  }
}

/** @param {Fault[]} faults */
function faultList(faults) {
  const item = (/** @type {Fault} */ { place, what, remedy }) =>
    h("li", {}, h("p", {}, place && h("b", {}, `${place}: `), what), remedy && h("p", { class: "remedy" }, remedy));
  return h("ul", {}, faults.map(item));
}

/** @param {Fault[]} faults */
export const thingsToCheck = (faults) =>
  faults.length > 0 &&
  h(
    "details",
    { class: "warnings", open: faults.some(({ is_note }) => !is_note) },
    h("summary", {}, say("page-warnings", { count: faults.length })),
    faultList(faults),
  );

/**
 * A double click is one click.
 * @param {() => unknown} act
 */
export const once = (act) => (/** @type {MouseEvent} */ event) => event.detail < 2 && act();

/**
 * @param {string} title
 * @param {() => unknown} close
 * @param {...(Child | Child[])} children
 */
export function dialog(title, close, ...children) {
  const fill = (/** @type {HTMLDialogElement} */ element) => queueMicrotask(() => element.showModal());
  const onclose = () => {
    close();
    redraw();
  };
  return h("dialog", { fill, onclose, "aria-label": title, key: title }, h("h2", {}, title), ...children);
}

/** @param {MouseEvent} event */
export const closeDialog = (event) => /** @type {HTMLElement} */ (event.target).closest("dialog")?.close();

/**
 * @param {string} html A question or an answer, in which the program has escaped the bank's text.
 * @param {string} [className]
 */
export function markup(html, className) {
  const fill = (/** @type {HTMLElement} */ element) => {
    element.attachShadow({ mode: "open" }).innerHTML = `<style>${words.question_style}</style>${html}`;
  };
  return h("div", { key: html, class: className, fill });
}
