// Setting a school up. Nothing is written until all of it has been checked.

import { Calendar, withDay } from "../calendar.js";
import { CHOICES } from "../choices.js";
import { h, redraw, select, typed } from "../dom.js";
import { read } from "../files.js";
import { Refusal } from "../jobs.js";
import { levelMenus, withLevel } from "../levels.js";
import { forFile } from "../mender.js";
import { Work, dateInput, fileInput, labelled, submitting, thingsToCheck, tick, title } from "../parts.js";
import { checkRoster, setUp } from "../records/settings.js";
import { go } from "../route.js";
import { list, say, today } from "../words.js";

/** @import {NewSchool} from "../records/settings.js" */

/** @returns {Omit<NewSchool, "roster"> & {roster?: NewSchool["roster"]}} */
const blank = () => ({
  name: "",
  settled: {},
  firstDay: today(),
  weekdays: true,
  closed: [],
  level: "middle",
  classLevels: [],
});

const calendar = new Calendar();
let [checking, saving] = [new Work(), new Work()];
let draft = blank();
/** @type {Awaited<ReturnType<typeof checkRoster>> | null} */
let checked = null;

/** @param {Partial<NewSchool>} change */
function edit(change) {
  Object.assign(draft, change);
  redraw();
}

async function check() {
  checked = null;
  if (!draft.roster) return;
  const found = await checkRoster(draft.roster, draft.settled);
  if (!found.pupils.length) throw new Refusal([{ what: say("page-roster-empty") }]);

  checked = found;
}

/** @param {File} file */
const choose = (file) =>
  checking.run(async () => {
    edit({ roster: await read(file), settled: {}, classLevels: [] });
    await check();
  });

async function save() {
  const { roster } = draft;
  if (!draft.name.trim() || !roster || !checked) throw new Refusal([{ what: say("page-needs-roster") }]);
  await setUp(Object.assign(draft, { roster, name: draft.name.trim() }));
  setupScreen.clear();
  go("today");
}

/** @type {(id: string, ...children: import("../dom.js").Child[]) => import("../dom.js").Child} */
const step = (id, ...children) => h("section", { class: "panel" }, h("h2", {}, say(id)), ...children);

function pupilsStep() {
  const settle = forFile(draft.settled, () => checking.run(check));
  const classes = checked?.classes.map(({ name, size }) => `${name} (${size})`.trim()) ?? [];
  const found = checked && `${say("page-pupils-found", { count: checked.pupils.length })} · ${list(classes)}`;
  return step(
    "page-pupils",
    h("p", { class: "quiet" }, say("page-about-set-up-roster")),
    fileInput("page-input-roster", "roster", draft.roster?.name ?? "", choose),
    checking.progress(),
    checking.problems(undefined, settle),
    checked && thingsToCheck(checked.faults, settle),
    found && h("p", { class: "notice found" }, found),
  );
}

function daysStep() {
  const pick = (/** @type {string} */ date, /** @type {boolean} */ closes) =>
    edit({ closed: withDay(draft.closed, date, closes) });
  return step(
    "page-field-closed",
    h(
      "div",
      { class: "fields" },
      labelled(
        "page-year-began",
        dateInput("first-day", draft.firstDay, (firstDay) => edit({ firstDay })),
      ),
      tick(say("page-field-weekdays"), draft.weekdays, (weekdays) => edit({ weekdays }), "weekdays"),
    ),
    calendar.view(draft.firstDay, draft, pick),
  );
}

function questionsStep() {
  const levels = select([...CHOICES.level(), ["", say("page-no-question")]], draft.level, (level) => edit({ level }), {
    name: "level",
  });
  const classes = checked?.classes.map(({ name }) => name) ?? [];
  const chooseLevel = (/** @type {string} */ name, /** @type {string} */ level) =>
    edit({ classLevels: withLevel(draft.classLevels, name, level) });
  return step(
    "page-questions",
    h("p", { class: "quiet" }, say("page-about-levels")),
    h("div", { class: "fields" }, labelled("page-school-level", levels)),
    draft.level && levelMenus(classes, draft.classLevels, chooseLevel),
  );
}

export const setupScreen = {
  clear() {
    [draft, checked, checking, saving] = [blank(), null, new Work(), new Work()];
  },
  view() {
    const oninput = (/** @type {Event} */ event) => (draft.name = typed(event));
    const name = h("input", { name: "school", value: draft.name, oninput, autocomplete: "off" });
    const finish = h("button", { class: "primary", name: "save" }, say("page-set-up"));
    return [
      title("page-set-up"),
      submitting(
        () => saving.waiting || saving.run(save),
        h("section", { class: "panel" }, h("div", { class: "pair" }, labelled("page-field-school", name))),
        pupilsStep(),
        daysStep(),
        questionsStep(),
        h("div", { class: "stack last" }, saving.problems(), h("div", { class: "actions" }, finish, saving.progress())),
      ),
    ];
  },
};
