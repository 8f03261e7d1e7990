// What the two marking screens share: a row for each child, a cursor that is the focus, and marks that outlast a reload.

import { button, focus, h, redraw } from "./dom.js";
import { unsaved } from "./memory.js";
import { say } from "./words.js";

/** @import {Child} from "./dom.js" */
/** @typedef {{marks: string[], cursor: number, isSaved: boolean}} Marks */
/** @typedef {{press: string, label: string, isOn: boolean, key?: string}} Choice */
/**
 * @typedef {object} Rules
 * @property {Record<string, string>} keys What each key presses. An empty press clears the row.
 * @property {(mark: string, press: string) => string | undefined} after The row's next mark, unless the press cannot follow.
 * @property {(mark: string, press: string) => boolean} isDone Whether that key moves on to the next row.
 */

/** A pause this long between digits begins another number. */
const TYPING_PAUSE = 900;

/** @type {Board<any>[]} */
export const boards = [];

/** @template {Marks} Draft */
export class Board {
  status = "";
  /** The number that is being typed, and its row's mark before that. */
  typing = { row: -1, digits: "", at: 0, before: "" };

  /**
   * @param {string} name
   * @param {Rules} rules
   */
  constructor(name, rules) {
    this.name = name;
    this.rules = rules;
    /** @type {Draft | null} */
    this.draft = unsaved.get(name);
    boards.push(this);
  }

  get isUnsaved() {
    return this.draft?.isSaved === false;
  }

  /** @param {Draft | null} draft */
  start(draft) {
    this.draft = draft;
    this.update("");
  }

  /** Ends the draft, after asking if that would lose marks. */
  close() {
    if (this.isUnsaved && !confirm(say("page-discard"))) return false;
    this.start(null);
    return true;
  }

  /** @param {string} status */
  update(status) {
    this.status = status;
    unsaved.set(this.name, this.isUnsaved ? this.draft : null);
    redraw();
  }

  /** @param {(draft: Draft) => unknown} change */
  edit(change) {
    if (!this.draft) return;
    change(this.draft);
    this.draft.isSaved = false;
    this.update("");
  }

  /**
   * @param {Draft} draft
   * @param {number} row
   * @param {string} press
   * @param {string} name
   */
  press(draft, row, press, name) {
    const mark = this.rules.after(draft.marks[row], press);
    draft.cursor = row;
    if (mark === undefined) this.update(say("page-ignored", { name }));
    else this.edit(() => (draft.marks[row] = mark));
    return mark !== undefined && this.rules.isDone(mark, press);
  }

  /**
   * Presses the button with that number. A second digit takes back the first's press.
   * @param {Draft} draft
   * @param {number} row
   * @param {KeyboardEvent} event
   * @param {string} name
   */
  digit(draft, row, event, name) {
    const has = (/** @type {string} */ digits) =>
      /** @type {HTMLElement} */ (event.currentTarget).querySelector(`button[value="${digits}"]`);
    const { typing } = this;
    const goesOn = typing.row === row && event.timeStamp - typing.at < TYPING_PAUSE && has(typing.digits + event.key);
    const digits = goesOn ? typing.digits + event.key : event.key;
    if (event.repeat || !has(digits)) return this.update(say("page-ignored", { name }));
    if (goesOn) draft.marks[row] = typing.before;
    this.typing = { row, digits, at: event.timeStamp, before: draft.marks[row] };
    this.press(draft, row, digits, name);
  }

  /**
   * @param {Draft} draft
   * @param {number} row
   * @param {KeyboardEvent} event
   * @param {string} name
   */
  key(draft, row, event, name) {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || target instanceof HTMLInputElement) return;
    if (/^\d$/.test(event.key)) return this.digit(draft, row, event, name);
    this.typing.row = -1;
    // On a keyboard that types another script, a key goes by its position.
    const key = (
      /^[a-z]$/i.test(event.key) ? event.key : (event.code.match(/^Key(.)$/)?.[1] ?? event.key)
    ).toLowerCase();
    const press = { ...this.rules.keys, delete: "", backspace: "" }[key];
    let step = { arrowdown: 1, arrowup: -1 }[key] ?? 0;
    if (key === "arrowleft" || key === "arrowright") {
      const buttons = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("button")];
      buttons[buttons.findIndex((it) => it === target) + (key === "arrowleft" ? -1 : 1)]?.focus();
    } else if (press !== undefined) {
      // A key that is held down would mark one child after another.
      step = Number(!event.repeat && this.press(draft, row, press, name));
    } else if (!step) {
      if (/^\S$/.test(key)) this.update(say("page-ignored", { name }));
      return;
    }
    event.preventDefault();
    if (!step) return;
    draft.cursor = Math.max(0, Math.min(draft.marks.length - 1, row + step));
    this.update(this.status);
    focus(`[data-row="${draft.cursor}"]`);
  }

  /**
   * @param {Draft} draft
   * @param {number} row
   * @param {{name: string, state: string, choices: Choice[], extra?: Child}} shown
   */
  row(draft, row, { name, state, choices, extra }) {
    const isCurrent = row === draft.cursor;
    const choice = (/** @type {Choice} */ { press, label, isOn }) => {
      const onclick = (/** @type {MouseEvent} */ event) => {
        // Not every browser gives a clicked button the focus.
        /** @type {HTMLElement} */ (event.target).focus({ preventScroll: true });
        if (event.detail < 2) this.press(draft, row, press, name);
      };
      const isBarred = this.rules.after(draft.marks[row], press) === undefined;
      return button(label, onclick, {
        value: press,
        tabindex: -1,
        "aria-pressed": String(isOn),
        "aria-disabled": String(isBarred),
      });
    };
    const fill = (/** @type {HTMLElement} */ element) =>
      element.addEventListener("focusin", () => {
        if (!this.draft || this.draft.cursor === row) return;
        this.draft.cursor = row;
        this.update("");
      });
    const onkeydown = (/** @type {KeyboardEvent} */ event) => this.key(draft, row, event, name);
    return h(
      "li",
      { key: row, "data-row": row, tabindex: isCurrent ? 0 : -1, onkeydown, fill },
      h("span", { class: "name" }, name),
      h("span", { class: "state", "aria-live": isCurrent && "polite" }, state),
      h("span", { class: "marks" }, choices.map(choice)),
      extra,
    );
  }

  /** @param {Child[]} actions */
  bar(actions) {
    return h(
      "div",
      { class: "bar" },
      h("div", { class: "actions" }, actions),
      h("p", { role: "status" }, this.status || (this.isUnsaved ? say("page-unsaved") : "")),
    );
  }
}
