// Marking a circle: saying which messages on each sheet are hurtful.

import { Board } from "./board.js";
import { button, focus, h, select, typed } from "./dom.js";
import { cell, csv, download } from "./files.js";
import { day, say } from "./words.js";

/** @import {Child} from "./dom.js" */
/**
 * @typedef {object} Circle
 * @property {string} group
 * @property {string | null} date
 * @property {boolean} is_from_list
 * @property {string[]} children
 * @property {string} code
 * @property {string} header
 * @property {[string, string][]} lines What comes before Hurtful, and between it and Written.
 * @property {string[]} marks
 * @property {boolean} is_top_down
 */
/** @typedef {import("./board.js").Marks & {circles: Circle[], path: string, school?: string, stamp?: string}} Draft */

/** In a larger circle the numbers are typed in a box. */
const MOST_BUTTONS = 40;

/** @param {string} mark */
const partsOf = (mark) => mark.split(" ").filter(Boolean);

/** @param {string} mark */
const inWords = (mark) => mark.replace(/none|left/g, (word) => say(`cell-word-${word}`));

/** @type {import("./board.js").Rules} */
const RULES = {
  keys: { n: "none", l: "left" },
  after(mark, press) {
    const parts = partsOf(mark).filter((part) => part !== "none");
    // One slip may not wipe what has been found on a sheet.
    if (press === "none") return parts.length ? undefined : press;
    if (press === "") return press;
    const toggled = parts.includes(press) ? parts.filter((part) => part !== press) : [...parts, press];
    return toggled.sort((one, other) => (Number(one) || 0) - (Number(other) || 0)).join(" ");
  },
  isDone: (_, press) => press === "none",
};

/**
 * Named by class and date, so that several months' can lie together.
 * @param {Draft} draft
 */
export function fileOf({ circles, marks }) {
  const seats = circles.flatMap((circle) =>
    circle.lines.map((line) => ({ line, written: circle.is_top_down ? "top-down" : "bottom-up" })),
  );
  const lines = seats.map(({ line, written }, row) =>
    [line[0], cell(inWords(marks[row])), line[1], say(`cell-word-${written}`)].join(),
  );
  const [{ group, date, header }] = circles;
  const name = [group.replace(/ \(\d+\)$/, "").replace(/[^\p{L}\p{N}]+/gu, "_"), date].filter(Boolean).join("-");
  return csv(`${name}.csv`, [header, ...lines]);
}

/** @extends {Board<Draft>} */
export class Tally extends Board {
  /** @param {string} name */
  constructor(name) {
    super(name, RULES);
  }

  /**
   * @param {Circle[]} circles
   * @param {string} path Where it lies in the school's folder, if it does.
   */
  open(circles, path = "") {
    const marks = circles.flatMap(({ marks }) => marks);
    this.start({ circles, path, marks, cursor: Math.max(0, marks.indexOf("")), isSaved: true });
  }

  /**
   * Does this once every sheet has been read, and until then goes to the next that has not.
   * @param {Draft} draft
   * @param {() => unknown} act
   */
  whenRead(draft, act) {
    const count = draft.marks.filter((mark) => !mark.trim()).length;
    if (!count) return act();
    draft.cursor = draft.marks.findIndex((mark) => !mark.trim());
    this.update(say("page-sheets-unread", { count }));
    focus(`[data-row="${draft.cursor}"]`, "center");
  }

  /**
   * @param {Draft} draft
   * @param {Circle} circle
   */
  circle(draft, circle) {
    const first = draft.circles.slice(0, draft.circles.indexOf(circle)).flatMap(({ children }) => children).length;
    const size = circle.children.length;
    const slots = size > MOST_BUTTONS ? [] : circle.children.slice(1).map((_, slot) => `${slot + 1}`);
    const sheet = (/** @type {string} */ child, /** @type {number} */ seat) => {
      const [row, name] = [first + seat, `${seat + 1}. ${child}`];
      const mark = draft.marks[row];
      const label = (/** @type {string} */ press) => (Number(press) ? press : say(`page-${press || "undo"}`));
      const choices = ["none", ...slots, "left", ""].map((press) => ({
        press,
        label: label(press),
        isOn: partsOf(mark).includes(press),
      }));
      const oninput = (/** @type {Event} */ event) => this.edit(() => (draft.marks[row] = typed(event)));
      const extra = size > MOST_BUTTONS && h("input", { value: mark, oninput, "aria-label": say("column-hurtful") });
      return this.row(draft, row, { name, state: inWords(mark) || say("page-unread"), choices, extra });
    };
    /** @type {[string, string][]} */
    const orders = [
      ["", say("page-bottom-up")],
      ["top-down", say("page-top-down")],
    ];
    const turn = (/** @type {string} */ order) => this.edit(() => (circle.is_top_down = Boolean(order)));
    return h(
      "section",
      {},
      h("h2", {}, say("page-circle-head", { group: circle.group, count: size, code: circle.code })),
      h(
        "label",
        { class: "inline" },
        circle.date && h("span", { class: "quiet" }, `${day(circle.date, "medium")} ·`),
        say("page-field-written"),
        select(orders, circle.is_top_down ? "top-down" : "", turn, { name: "written" }),
      ),
      h("ol", { class: "rows sheets" }, circle.children.map(sheet)),
    );
  }

  /**
   * @param {Draft} draft
   * @param {() => unknown} report
   * @param {Child[]} actions Besides seeing the report and downloading.
   */
  view(draft, report, actions) {
    const save = () => {
      const doc = fileOf(draft);
      download(doc);
      draft.isSaved = true;
      this.update(say("page-downloaded", { file: doc.name }));
    };
    return h(
      "div",
      { class: "panel" },
      h("p", { class: "keys" }, say("page-tally-keys")),
      draft.circles.map((circle) => this.circle(draft, circle)),
      this.bar([
        button(say("page-see-report"), () => this.whenRead(draft, report), { class: "primary", name: "report" }),
        button(say("page-download-marks"), save, { name: "download" }),
        ...actions,
      ]),
    );
  }
}
