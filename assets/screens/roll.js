// Take the roll: choose a class, mark each pupil, and save.

import { Board } from "../board.js";
import { button, focus, h, redraw, typed } from "../dom.js";
import { baseName, cell, csv, download } from "../files.js";
import { stampOf } from "../folder.js";
import { form, progress } from "../form.js";
import { json } from "../jobs.js";
import { lasting } from "../memory.js";
import { errors, warnings } from "../problems.js";
import { saveInSchool, school } from "../school.js";
import { Task } from "../task.js";
import { day, list, say, today, words } from "../words.js";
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
/** @typedef {import("../board.js").Marks & {roll: Roll, notes: string[], folder?: string, path: string, stamp: string}} Draft */

const BUTTONS = { y: "right", n: "wrong", p: "here", late: "late", a: "absent", excused: "excused", "n/a": "n-a" };

/** @param {string} mark */
const attemptsIn = (mark) => mark.match(/(?:^| )([ny]+)$/)?.[1] ?? "";

/** @type {Board<Draft>} */
const board = new Board("roll", {
  keys: { y: "y", n: "n", g: "gave up", p: "p", l: "late", a: "a", e: "excused", "-": "n/a" },
  after(mark, press) {
    const [attempts, late] = [attemptsIn(mark), mark.startsWith("late") ? "late " : ""];
    if (press === "gave up") return attempts.endsWith("n") ? mark : undefined;
    if (press === "late") return late ? attempts : `late ${attempts}`.trim();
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
    school: "instead",
    example: "school/roster",
    fields: ["on", "assume-class"],
    more: ["date-order", "mark", "column"],
    usual: (task) => ({ ...(task.usesSchool && { "keep-going": "true" }) }),
  },
  async (result) => {
    /** @type {Roll[]} */
    const rolls = await json(result);
    classes.set(result, rolls);
    const roll = rolls.length === 1 ? rolls[0] : rolls.find((roll) => roll.class === wanted);
    wanted = null;
    if (roll && !roll.is_guessed && !heldElsewhere(roll) && !board.isUnsaved) start(roll);
  },
);

/**
 * Why a class cannot be marked here, if it cannot: a second file would contradict the first.
 * @param {Roll} roll
 */
function heldElsewhere(roll) {
  const others = task.usesSchool ? roll.taken_in.filter((path) => baseName(path) !== roll.file) : [];
  if (roll.is_unsettled) return say("page-unsettled");
  return others.length ? say("page-taken-in", { files: list(others) }) : "";
}

/** @param {Roll} roll */
function start(roll) {
  const folder = task.usesSchool ? school.folder?.name : undefined;
  const saved = roll.taken_in.find((path) => baseName(path) === roll.file)?.slice(`${folder}/`.length);
  const path = folder ? (saved ?? `registers/${roll.file}`) : roll.file;
  const marks = roll.pupils.map(({ mark }) => mark);
  // A file whose marks were not read may not be saved over.
  const isAtFault = task.result?.faults.some(({ file, is_note }) => file === `${folder}/${path}` && !is_note);
  const stamp = isAtFault ? "" : stampOf(school.listing.get(path));
  if (folder) lasting.set("class", roll.class);
  const notes = roll.pupils.map(({ note }) => note);
  board.start({ roll, marks, notes, folder, path, stamp, cursor: Math.max(0, marks.indexOf("")), isSaved: true });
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
const fileOf = ({ roll, marks, notes, path }) =>
  csv(path, [roll.header, ...roll.pupils.map(({ line }, row) => [line, marks[row], cell(notes[row].trim())].join())]);

/** @param {Draft} draft */
function saveByDownload(draft) {
  download(fileOf(draft));
  draft.isSaved = true;
  board.update(say(draft.folder ? "page-saved-download" : "page-downloaded", { file: draft.path }));
}

/** @param {Draft} draft */
function save(draft) {
  if (task.work) return;
  const doc = fileOf(draft);
  const before = JSON.stringify([draft.marks, draft.notes]);
  return task.attempt(async () => {
    const { stamp, status } = await saveInSchool(doc, draft.stamp);
    Object.assign(draft, { stamp, isSaved: before === JSON.stringify([draft.marks, draft.notes]) });
    board.update(draft.isSaved ? status : "");
  });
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
  const markup = (/** @type {string} */ html) =>
    h("div", {
      key: html,
      fill: (/** @type {HTMLElement} */ it) =>
        (it.attachShadow({ mode: "open" }).innerHTML = `<style>${words.question_style}</style>${html}`),
    });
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
  const isInSchool = draft.folder !== undefined && draft.folder === school.folder?.name;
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
      isInSchool && button(say("page-save"), () => save(draft), { class: "primary", name: "save" }),
      button(say("page-download-marks"), () => saveByDownload(draft), {
        class: !isInSchool && "primary",
        name: "download",
      }),
      !isInSchool && button(say("page-see-report"), () => showReport("roll-call", fileOf(draft)), { name: "report" }),
      button(say("page-another"), another, { name: "another" }),
      task.work && progress(task),
    ]),
  );
}

/** @param {Roll} roll */
function choice(roll) {
  const why = heldElsewhere(roll);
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

export const rollScreen = {
  enter() {
    if (board.isUnsaved) return focus('.rows [tabindex="0"]');
    if (!task.usesSchool) return redraw();
    board.start(null);
    open(lasting.get("class"));
  },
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
