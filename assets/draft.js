// Marks in progress on a marking screen. They survive a reload, in this tab only.

import { formOf, run, save } from "./api.js";
import { find } from "./dom.js";
import { form } from "./form.js";
import { attempt } from "./problems.js";
import { hideResult } from "./result.js";

export const board = find("#board", HTMLElement);

/**
 * @template T
 * @typedef {object} Screen
 * @property {(about: T) => void} build Lays out the rows.
 * @property {(about: T, marks: string[]) => void} show Brings them up to date.
 * @property {(row: number) => void} focus
 * @property {(about: T, marks: string[]) => {name: string, rows: string[][]}} table The file to keep.
 */

/** @template T What is being marked. */
export class Draft {
  /** @param {Screen<T>} screen */
  constructor(screen) {
    this.screen = screen;
    /** @type {{about: T, marks: string[], history: [number, string][], saved: boolean} | null} */
    this.state = JSON.parse(sessionStorage.getItem(location.pathname) ?? "null");
    addEventListener("beforeunload", (event) => {
      if (this.state?.saved === false) event.preventDefault();
    });
    board.addEventListener("keydown", (event) => {
      const key = event.key.toLowerCase();
      if (event.ctrlKey || event.metaKey ? key === "z" : key === "u") this.undo();
    });
    find("#undo", HTMLButtonElement).onclick = () => this.undo();
    find("#save", HTMLButtonElement).onclick = () => attempt(board, () => this.download());
    find("#close", HTMLButtonElement).onclick = () => this.close();
  }

  /** @returns {string[]} */
  get marks() {
    return this.state?.marks ?? [];
  }

  /**
   * @param {T} about
   * @param {number} rows
   * @returns {void}
   */
  start(about, rows) {
    this.state = { about, marks: Array(rows).fill(""), history: [], saved: true };
    this.resume();
  }

  /** @returns {void} */
  resume() {
    if (!this.state) return;
    this.screen.build(this.state.about);
    this.changed();
    this.screen.focus(this.state.history.at(-1)?.[0] ?? 0);
  }

  /**
   * @param {number} row
   * @param {string} mark
   * @returns {void}
   */
  set(row, mark) {
    if (!this.state || this.state.marks[row] === mark) return;
    this.state.history.push([row, this.state.marks[row]]);
    this.state.marks[row] = mark;
    this.state.saved = false;
    hideResult();
    this.changed();
  }

  /** @returns {void} */
  undo() {
    const last = this.state?.history.pop();
    if (!this.state || !last) return;
    this.state.marks[last[0]] = last[1];
    this.state.saved = false;
    hideResult();
    this.changed();
    this.screen.focus(last[0]);
  }

  /** @returns {Promise<File>} */
  async file() {
    if (!this.state) throw new Error("nothing is being marked");
    const { name, rows } = this.screen.table(this.state.about, this.state.marks);
    return (await run("table", formOf({ name, rows: JSON.stringify(rows) }))).files[0];
  }

  /** @returns {Promise<void>} */
  async download() {
    const marks = String(this.marks);
    save(await this.file());
    if (this.state) this.state.saved = marks === String(this.marks);
    this.changed();
  }

  /** @returns {void} */
  close() {
    if (this.state?.saved === false && !confirm("These marks have not been downloaded. Discard them?")) return;
    this.state = null;
    hideResult();
    this.changed();
    find("input", HTMLInputElement, form).focus();
  }

  /** @returns {void} */
  changed() {
    form.hidden = this.state !== null;
    board.hidden = this.state === null;
    if (!this.state) return sessionStorage.removeItem(location.pathname);
    this.screen.show(this.state.about, this.state.marks);
    const progress = `${this.marks.filter(Boolean).length} of ${this.marks.length} marked`;
    find("[role=status]", HTMLElement, board).textContent = this.state.saved ? progress : `${progress}, not yet downloaded`;
    sessionStorage.setItem(location.pathname, JSON.stringify(this.state));
  }
}
