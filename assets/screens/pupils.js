// Pupils, for the office: finding one, and that pupil's year and entries.

import { button, h, redraw, typed } from "../dom.js";
import { STATUS_NAMES, askForEntry, entryDialog } from "../entry.js";
import { Work, once } from "../parts.js";
import { undo } from "../records/journal.js";
import { enter, readYear } from "../records/office.js";
import { readRoll } from "../records/rolls.js";
import { schoolToday } from "../records/school.js";
import { askForChange, changeDialog } from "../roster.js";
import { current, go } from "../route.js";
import { short, toldRow } from "../told.js";
import { dateIn, list, say, timeNow } from "../words.js";
import { openReport } from "./reports.js";

/** @import {OfficeEntry, PastDay, Year} from "../records/office.js" */
/** @import {Pupil} from "../records/rolls.js" */

const MOST_FOUND = 60;

const [work, saves] = [new Work(), new Work()];
/** @type {Pupil[]} */
let everyone = [];
let search = "";
/** @type {Pupil | null} */
let chosen = null;
/** @type {Year | null} */
let year = null;
let isWanted = false;
/** The day whose entries are shown. With none, all but the rolls are. */
let openDay = "";

/** @param {string} text */
const plain = (text) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

function found() {
  const parts = plain(search).split(/\s+/);
  return everyone.filter(({ name, id, class: className }) =>
    parts.every((part) => plain(`${name} ${id} ${className}`).includes(part)),
  );
}

/** @param {AbortSignal} [signal] */
async function read(signal) {
  const pupil = chosen;
  const own = pupil && (await readYear(pupil, signal));
  if (pupil === chosen) year = own;
}

/** @param {Pupil} pupil */
export function showPupil(pupil) {
  [chosen, year, search, isWanted, openDay] = [pupil, null, "", true, ""];
  go("pupils");
}

export function searchBox() {
  const oninput = (/** @type {Event} */ event) => {
    [search, chosen] = [typed(event), null];
    if (current() === "pupils") return redraw();
    go("pupils");
    /** @type {HTMLElement} */ (event.target).focus();
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) =>
    event.key === "Enter" && found().length === 1 && showPupil(found()[0]);
  const label = say("page-find-pupil");
  return h("input", {
    type: "search",
    name: "search",
    value: search,
    oninput,
    onkeydown,
    placeholder: label,
    "aria-label": label,
    autocomplete: "off",
  });
}

function results() {
  const pupils = found();
  const row = (/** @type {Pupil} */ pupil) =>
    h(
      "li",
      { key: pupil.class + pupil.shown, "data-name": pupil.name },
      button(pupil.shown, () => showPupil(pupil), { class: "link name" }),
      h("span", { class: "quiet" }, pupil.class),
      h("bdi", { class: "quiet" }, pupil.phone),
    );
  return h(
    "div",
    { class: "panel" },
    h("p", { role: "status" }, work.progress() || say("page-pupils-found", { count: pupils.length })),
    h("ul", { class: "people" }, pupils.slice(0, MOST_FOUND).map(row)),
    pupils.length > MOST_FOUND && h("p", { class: "quiet" }, say("page-more", { count: pupils.length - MOST_FOUND })),
  );
}

/** @param {Year} year */
function figures({ days, flags }) {
  const count = (/** @type {(day: PastDay) => unknown} */ fits) => days.filter(fits).length;
  const inSchool = count(({ outcome }) => outcome !== "absent");
  const asked = count(({ attempts }) => attempts > 0);
  const share = days.length ? `${Math.floor((inSchool * 100) / days.length)}%` : "–";
  const cards = [
    ["column-in-school", share, say("page-of-days", { part: inSchool, count: days.length })],
    [
      "page-right-first",
      count(({ attempts, outcome }) => attempts && outcome === "present"),
      say("page-of-asked", { count: asked }),
    ],
    ["page-stays", count(({ outcome }) => outcome === "remedial"), say("page-this-year")],
    ["page-flags", flags.length, list(flags)],
  ];
  const card = (/** @type {(string | number)[]} */ [title, figure, about]) =>
    h("div", { class: "panel" }, h("dt", {}, say(`${title}`)), h("dd", {}, h("b", {}, `${figure}`), `${about}`));
  return h("dl", { class: "figures" }, cards.map(card));
}

/** @param {PastDay} day */
function square({ date, outcome, status, attempts }) {
  const [tone, sign, id] = /** @type {Record<string, string[]>} */ ({
    present: ["right", "✓", attempts ? "page-right-first" : "outcome-present"],
    study_at_home: ["study", `${attempts}`, "outcome-study"],
    remedial: ["wrong", "✗", "outcome-remedial"],
    absent: ["absent", "–", "outcome-absent"],
    excused: ["excused", "○", "list-excused"],
  })[status === "excused" ? status : outcome];
  const title = `${short(date)}: ${[say(id), status === "late" && say("page-means-late")].filter(Boolean).join(" · ")}`;
  const weekday = (new Date(date).getUTCDay() + 6) % 7;
  const open = () => {
    openDay = openDay === date ? "" : date;
    redraw();
  };
  const classes = `${tone} weekday-${weekday} ${status === "late" ? "late" : ""}`;
  return button(sign, open, {
    class: classes,
    value: date,
    title,
    "aria-label": `${sign} ${title}`,
    "aria-pressed": String(openDay === date),
  });
}

/** @param {PastDay[]} days */
function calendar(days) {
  const months = [...new Set(days.map(({ date }) => date.slice(0, 7)))];
  const month = (/** @type {string} */ month) =>
    h(
      "div",
      {},
      h("h3", {}, dateIn(`${month}-01`, { month: "long" })),
      h("div", { class: "month" }, days.filter(({ date }) => date.startsWith(month)).map(square)),
    );
  return h(
    "section",
    { class: "panel" },
    h("h2", {}, say("page-this-year")),
    h("div", { class: "months" }, months.map(month)),
  );
}

/** @param {() => Promise<unknown>} save */
const saving = (save) => once(() => !saves.waiting && saves.run(() => save().then(() => read())));

/** @param {OfficeEntry} row One of the office's tables, which only a further entry or an edit changes. */
function tableRow({ from, until, status, note }) {
  const what = [status && say(STATUS_NAMES[status]), note].filter(Boolean).join(" · ");
  const days = h("span", { class: "quiet" }, [...new Set([from, until])].map(short).join(" – "));
  return h("li", {}, days, h("span", {}, h("bdi", {}, what), h("small", {}, say("page-in-table"))));
}

/**
 * @param {Pupil} pupil
 * @param {Year} year
 */
function entries(pupil, year) {
  const told = year.entries.filter(({ kind, changes }) =>
    openDay ? changes.some(({ date }) => date === openDay) : kind === "office",
  );
  const rows = year.rows.filter(({ from, until }) => !openDay || (from <= openDay && openDay <= until));
  const undoOwn = (/** @type {(typeof told)[0]} */ { id, kind }) =>
    saving(() => undo(id, kind === "roster" ? undefined : (pupil.key ?? undefined)));
  const all = [...told.map((entry) => toldRow(entry, false, undoOwn(entry))), ...rows.map(tableRow).reverse()];
  return h(
    "section",
    { class: "panel" },
    h("h2", {}, openDay ? dateIn(openDay, { weekday: "long", day: "numeric", month: "long" }) : say("page-entries")),
    all.length ? h("ul", { class: "entries" }, all) : h("p", { class: "quiet" }, say("page-no-entries")),
  );
}

/** @param {Pupil} pupil */
function one(pupil) {
  const today = schoolToday();
  const late = () =>
    enter({ pupils: [pupil] }, { from: today, until: today, status: "late", note: "", time: timeNow() });
  const ask = (/** @type {string} */ status) => () => askForEntry(pupil, openDay || today, status, read);
  const letter = () =>
    openReport({
      kind: "letters",
      class: pupil.class,
      pupil: { name: pupil.shown, key: pupil.id || pupil.email || pupil.name },
    });
  return [
    h(
      "div",
      { class: "title" },
      h("h1", { tabindex: -1 }, pupil.name),
      h("bdi", { class: "quiet" }, [pupil.class, pupil.id, pupil.phone].filter(Boolean).join(" · ")),
      work.progress() || saves.progress(),
      h(
        "span",
        { class: "actions end" },
        button(`${say("page-away")}…`, ask("excused"), {
          class: "primary",
          name: "away",
        }),
        button(say("page-arrived-late"), saving(late), { name: "late" }),
        button(`${say("page-sign-out")}…`, ask("out"), { name: "out" }),
        button(`${say("page-entry-contacted")}…`, ask("contacted"), { name: "contacted" }),
        button(say("page-letter"), letter, { name: "letter" }),
        button(`${say("page-roster-edit")}…`, () => askForChange("edit", pupil, showEveryone), { name: "edit" }),
      ),
    ),
    work.problems(() => work.read(read)),
    saves.problems(),
    year && figures(year),
    year && h("div", { class: "pair" }, calendar(year.days), entries(pupil, year)),
    entryDialog(),
    changeDialog(),
  ];
}

async function readEveryone() {
  everyone = (await readRoll(schoolToday())).classes.flatMap(({ pupils }) => pupils);
}

function showEveryone() {
  chosen = null;
  return work.run(readEveryone);
}

export const pupilsScreen = {
  enter() {
    if (!isWanted) chosen = null;
    isWanted = false;
    return chosen ? work.read((signal) => Promise.all([readEveryone(), read(signal)])) : work.run(readEveryone);
  },
  clear() {
    [everyone, search, chosen, year] = [[], "", null, null];
  },
  view() {
    if (chosen) return one(chosen);
    const change = (/** @type {"join" | "list"} */ kind) =>
      button(`${say(`page-roster-${kind}`)}…`, () => askForChange(kind, null, showEveryone), { name: `new-${kind}` });
    const actions = h("span", { class: "actions end" }, change("join"), change("list"));
    const title = h("div", { class: "title" }, h("h1", { tabindex: -1 }, say("page-pupils")), actions);
    return [title, work.problems(() => work.run(readEveryone)), results(), changeDialog()];
  },
};
