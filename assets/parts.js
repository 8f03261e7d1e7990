// What the screens of a school's day have in common.

import { button, h, redraw, typed } from "./dom.js";
import { Refusal } from "./jobs.js";
import { mender } from "./mender.js";
import { say, words } from "./words.js";

/** @import {Child} from "./dom.js" */
/** @import {Fault} from "./jobs.js" */
/** @import {Settle} from "./mender.js" */

/** Work that a screen is waiting for, and why it last failed. */
export class Work {
  waiting = 0;
  /** @type {Fault[]} */
  faults = [];
  /** @type {AbortController | undefined} */
  reading = undefined;

  /**
   * Work that changes nothing, and so can be cancelled. It replaces any that is under way.
   * @param {(signal: AbortSignal) => Promise<unknown>} act
   */
  async read(act) {
    this.reading?.abort();
    const own = (this.reading = new AbortController());
    const cancelled = new Promise((resolve) => own.signal.addEventListener("abort", resolve));
    await this.run(() => Promise.race([cancelled, act(own.signal)]));
    if (this.reading === own) this.reading = undefined;
  }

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
    const cancel = () => this.reading?.abort();
    const bar = h("progress", { "aria-label": say("page-working") });
    const stop = this.reading && button(say("page-cancel"), cancel, { class: "link", name: "cancel" });
    return this.waiting > 0 && h("span", { class: "working" }, bar, stop);
  }

  /**
   * @param {() => unknown} [again]
   * @param {Settle} [settle]
   */
  problems(again, settle) {
    const retry = again && button(say("page-try-again"), again, { name: "again" });
    const fill = (/** @type {HTMLElement} */ it) => queueMicrotask(() => it.scrollIntoView({ block: "nearest" }));
    const list = faultList(this.faults, settle);
    return this.faults.length > 0 && h("div", { class: "problems", role: "alert", fill }, list, retry);
  }
}

/**
 * @param {Fault[]} faults
 * @param {Settle} [settle]
 */
function faultList(faults, settle) {
  const item = (/** @type {Fault} */ fault) =>
    h(
      "li",
      { key: `${fault.place} ${fault.what}` },
      h("p", {}, fault.place && h("b", {}, `${fault.place}: `), fault.what),
      fault.remedy && h("p", { class: "remedy" }, fault.remedy),
      settle && h("div", { class: "menders" }, mender(fault, settle)),
    );
  return h("ul", {}, faults.map(item));
}

/**
 * @param {Fault[]} faults
 * @param {Settle} [settle]
 */
export const thingsToCheck = (faults, settle) =>
  faults.length > 0 &&
  h(
    "details",
    { class: "warnings", open: faults.some(({ is_note }) => !is_note) },
    h("summary", {}, say("page-warnings", { count: faults.length })),
    faultList(faults, settle),
  );

/**
 * @param {string} id The message that is the screen's name.
 * @param {...Child} rest
 */
export const title = (id, ...rest) => h("div", { class: "title" }, h("h1", { tabindex: -1 }, say(id)), ...rest);

/**
 * @param {string} id Its label's message.
 * @param {...Child} control
 */
export const labelled = (id, ...control) => h("label", { class: "field" }, say(id), ...control);

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 * @param {string} [name]
 */
export function tick(label, checked, change, name) {
  const onchange = () => {
    change(!checked);
    redraw();
  };
  return h("label", { class: "check" }, h("input", { type: "checkbox", name, checked, onchange }), label);
}

/**
 * @param {string} name
 * @param {string} value
 * @param {(value: string) => unknown} change Called only with a whole date.
 * @param {Record<string, any>} [props]
 */
export function dateInput(name, value, change, props) {
  // A date counts as changed with each digit of its year.
  const onchange = (/** @type {Event} */ event) => /^[12]\d{3}-/.test(typed(event)) && change(typed(event));
  return h("input", { type: "date", name, value, onchange, ...props });
}

/**
 * @param {string} id Its label's message.
 * @param {string} name
 * @param {string} chosen The name of the file so far.
 * @param {(file: File) => unknown} take
 */
export function fileInput(id, name, chosen, take) {
  const onchange = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (input.files?.length) take(input.files[0]);
    // Otherwise a file that has been mended could not be chosen again.
    input.value = "";
  };
  const ondrop = (/** @type {DragEvent} */ { dataTransfer }) => dataTransfer?.files[0] && take(dataTransfer.files[0]);
  const input = h("input", { type: "file", class: "unseen", name, onchange });
  const label = h("label", {}, h("b", {}, say(id)), input, h("span", { class: "button" }, say("page-choose")));
  return h("div", { class: "drop", ondrop }, label, h("bdi", {}, chosen));
}

/**
 * @param {() => unknown} submit
 * @param {...(Child | Child[])} children
 */
export function submitting(submit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { onsubmit, novalidate: true }, ...children);
}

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

export const closeDialog = () => document.querySelector("dialog")?.close();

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
