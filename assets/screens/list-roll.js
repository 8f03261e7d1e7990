// Taking the roll with no school's folder: from a class list to a file that is downloaded.

import { Board } from "../board.js";
import { button, focus, h, redraw, typed } from "../dom.js";
import { cell, csv, download } from "../files.js";
import { form } from "../form.js";
import { json } from "../jobs.js";
import { markup } from "../parts.js";
import { errors, warnings } from "../problems.js";
import { Task } from "../task.js";
import { day, say, today, words } from "../words.js";
import { showReport } from "./jobs.js";

/**
 * @typedef {object} Roll
 * @property {string} class
 * @property {boolean} is_guessed
 * @property {string} date
 * @property {boolean} is_school_day
 * @property {string} file
 * @property {string[]} taken_in
 * @property {boolean} is_unsettled
 * @property {string} header
 * @property {[string, string] | null} question
 * @property {{shown: string, line: string, mark: string, note: string}[]} pupils
 */
/** @typedef {import("../board.js").Marks & {roll: Roll, notes: string[]}} Draft */

const BUTTONS = { y: "right", n: "wrong", p: "here", late: "late", a: "absent", excused: "excused", "n/a": "n-a" };

/** @param {string} mark */
const attemptsIn = (mark) => mark.match(/(?:^| )([ny]+)$/)?.[1] ?? "";

/** @type {Board<Draft>} */
const board = new Board("roll", {
  keys: { y: "y", n: "n", g: "gave up", p: "p", l: "late", a: "a", e: "excused", "-": "n/a" },
  after(mark, press) {
    const [attempts, late] = [attemptsIn(mark), mark.startsWith("late") ? "late " : ""];
    if (press === "gave up") return attempts.endsWith("n") ? mark : undefined;
    if (press === "late") return late ? attempts || "p" : `late ${attempts}`.trim();
    if (press === "y" || press === "n") return attempts + press in words.outcomes ? late + attempts + press : undefined;
    return press && attempts ? undefined : press;
  },
  isDone: (mark, press) => (press === "n" ? !(`${mark}n` in words.outcomes) : press !== "" && press !== "late"),
});

/** @type {WeakMap<object, Roll[]>} The classes in a result. */
const classes = new WeakMap();
/** @type {string | null} The class to open as soon as it has been read. */
let wanted = null;

const task = new Task(
  {
    job: "classes",
    command: "roll-call",
    input: "list",

    example: "school/roster",
    fields: ["on", "assume-class"],
    more: ["date-order", "mark", "column"],
  },
  async (result) => {
    /** @type {Roll[]} */
    const rolls = await json(result);
    classes.set(result, rolls);
    const roll = rolls.length === 1 ? rolls[0] : rolls.find((roll) => roll.class === wanted);
    wanted = null;
    if (roll && !roll.is_guessed && !roll.is_unsettled && !board.isUnsaved) start(roll);
  },
);

/** @param {Roll} roll */
function start(roll) {
  const marks = roll.pupils.map(({ mark }) => mark);
  const notes = roll.pupils.map(({ note }) => note);
  board.start({ roll, marks, notes, cursor: Math.max(0, marks.indexOf("")), isSaved: true });
}

/**
 * Reads again, so that the roll is for today and has the latest marks.
 * @param {string | null} name
 */
function open(name) {
  wanted = name;
  return task.run();
}

/** @param {Draft} draft */
const fileOf = ({ roll, marks, notes }) =>
  csv(roll.file, [
    roll.header,
    ...roll.pupils.map(({ line }, row) => [line, marks[row], cell(notes[row].trim())].join()),
  ]);

/** @param {Draft} draft */
function saveByDownload(draft) {
  download(fileOf(draft));
  draft.isSaved = true;
  board.update(say("page-downloaded", { file: draft.roll.file }));
}

/** @param {string} mark */
function stateOf(mark) {
  const attempts = attemptsIn(mark).replaceAll("n", "✗").replace("y", "✓");
  const special = { "": "list-unmarked", "n/a": "list-not-expected", excused: "list-excused" }[mark];
  return [attempts, say(special ?? words.outcomes[mark]), mark.startsWith("late") && `· ${say("list-late")}`]
    .filter(Boolean)
    .join(" ");
}

/**
 * @param {Draft} draft
 * @param {number} row
 */
function pupil(draft, row) {
  const [mark, name] = [draft.marks[row], draft.roll.pupils[row].shown];
  const isOn = (/** @type {string} */ press) =>
    press === "late"
      ? mark.startsWith(press)
      : press === "y" || press === "n"
        ? attemptsIn(mark).endsWith(press)
        : mark === press;
  const choices = Object.entries(BUTTONS).map(([press, id]) => ({
    press,
    label: say(`page-means-${id}`),
    isOn: isOn(press),
  }));
  const oninput = (/** @type {Event} */ event) => board.edit(() => (draft.notes[row] = typed(event)));
  const extra = h("input", {
    value: draft.notes[row],
    oninput,
    autocomplete: "off",
    placeholder: say("column-note"),
    "aria-label": say("page-note-for", { name }),
    tabindex: row === draft.cursor ? 0 : -1,
  });
  return board.row(draft, row, {
    name,
    state: stateOf(mark),
    choices: [...choices, { press: "", label: say("page-undo"), isOn: false }],
    extra,
  });
}

/** @param {[string, string]} question As HTML, in which the program has escaped the bank's text. */
function questionOf([question, answer]) {
  return h(
    "div",
    { class: "question" },
    markup(question),
    h("details", {}, h("summary", {}, say("column-answer")), markup(answer)),
  );
}

/** @param {Draft} draft */
function marking(draft) {
  const { roll, marks } = draft;

  const count = (/** @type {string} */ id) =>
    marks.filter((mark) => (mark ? words.outcomes[mark] : "list-unmarked") === id).length;
  const counts = ["outcome-present", "outcome-study", "outcome-remedial", "outcome-absent", "list-unmarked"];
  const takeToday = () => {
    if (!board.close()) return;
    delete task.values.on;
    open(roll.class);
  };
  const another = () => board.close() && focus(".classes button, form .primary");
  return h(
    "section",
    { class: "panel", key: roll.file },
    h("h2", {}, `${roll.class} · ${day(roll.date)}`),
    roll.date !== today() &&
      h("p", { class: "notice" }, say("page-other-day"), " ", button(say("page-take-today"), takeToday)),
    !roll.is_school_day && h("p", { class: "notice" }, say("page-closed")),
    roll.question && questionOf(roll.question),
    warnings(task),
    h(
      "dl",
      { class: "counts" },
      counts.map((id) => h("div", {}, h("dt", {}, say(id)), h("dd", {}, `${count(id)}`))),
    ),
    h("p", { class: "keys" }, say("page-roll-keys")),
    h(
      "ol",
      { class: "rows" },
      marks.map((_, row) => pupil(draft, row)),
    ),
    errors(task),
    board.bar([
      button(say("page-download-marks"), () => saveByDownload(draft), { class: "primary", name: "download" }),
      button(say("page-see-report"), () => showReport("roll-call", () => fileOf(draft)), { name: "report" }),
      button(say("page-another"), another, { name: "another" }),
    ]),
  );
}

/** @param {Roll} roll */
function choice(roll) {
  const why = roll.is_unsettled && say("page-unsettled");
  const confirmed = () => {
    if (roll.is_guessed) task.values["assume-class"] = roll.class;
    open(roll.class);
  };
  return h(
    "li",
    {},
    button(roll.class, confirmed, { disabled: Boolean(why), class: "primary" }),
    h(
      "span",
      {},
      roll.is_guessed ? say("page-guessed") : why || (roll.taken_in.length ? say("page-taken") : say("list-not-taken")),
    ),
  );
}

export const listRollScreen = {
  enter: () => (board.isUnsaved ? focus('.rows [tabindex="0"]') : redraw()),
  view() {
    if (board.draft) return [marking(board.draft)];
    const rolls = task.result && classes.get(task.result);
    const picker =
      rolls &&
      h(
        "section",
        { class: "panel" },
        h("h2", {}, say("page-which-class")),
        h("ul", { class: "classes" }, rolls.map(choice)),
        warnings(task),
      );
    return [picker, form(task, say("page-read-list"))];
  },
};
