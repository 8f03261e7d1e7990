// The school's settings. Each is saved as it is changed.

import { Calendar, withDay } from "../calendar.js";
import { CHOICES } from "../choices.js";
import { button, h, select, typed } from "../dom.js";
import { Work, labelled, tick, title } from "../parts.js";
import { schoolToday, setting, settings } from "../records/school.js";
import { SETTLED, readSettings, saveSettings } from "../records/settings.js";
import { link } from "../route.js";
import { dateIn, day, say, timeNow, words } from "../words.js";

/** @import {Change} from "../records/settings.js" */

const THRESHOLDS = ["persistent-absence", "severe-absence", "absence-run", "repeated-remedial", "late-after"];

const work = new Work();
const calendar = new Calendar();
/** @type {Map<string, string>} What has been typed, and is not saved. */
const unsaved = new Map();
let savedAt = "";

/**
 * @param {string} key
 * @param {() => Change[2]} value Called once the settings have been read again.
 */
const save = (key, value) =>
  work.run(async () => {
    await saveSettings(() => [["", key, value()]]);
    unsaved.delete(key);
    savedAt = timeNow();
  });

/** @param {string} key */
function field(key) {
  const usual = words.flags.term[key];
  const oninput = (/** @type {Event} */ event) => unsaved.set(key, typed(event));
  const onchange = (/** @type {Event} */ event) => {
    const value = typed(event).trim() || null;
    save(key, () => value);
  };
  const value = unsaved.get(key) ?? setting(key) ?? "";
  const type = key === "late-after" ? "time" : "text";
  return labelled(`page-field-${key}`, h("input", { name: key, type, value, placeholder: usual, oninput, onchange }));
}

/** @param {string} key */
function menu(key) {
  const choose = (/** @type {string} */ value) => save(key, () => value || null);
  return labelled(
    `page-field-${key}`,
    select([["", say("page-unset")], ...CHOICES[key]()], setting(key) ?? "", choose, { name: key }),
  );
}

/**
 * @param {string} key
 * @param {string} line
 */
function inWords(key, line) {
  const split = key === "column" ? line.indexOf("=") : line.lastIndexOf("=");
  const sides = [line.slice(0, Math.max(0, split)), line.slice(split + 1)];
  const [subject, meaning] = key === "column" ? sides.reverse() : sides;
  const label =
    key === "month"
      ? dateIn(`${meaning}-01`, { month: "long", year: "numeric" })
      : new Map(CHOICES[key]()).get(meaning);
  return [subject ? say(`page-ask-${key}`, { subject }) : say(`page-field-${key}`), label ?? meaning];
}

/**
 * @param {string} key
 * @param {string} line
 * @param {string[]} texts
 */
function row(key, line, [subject, meaning]) {
  const isWanted = () => key !== "year-start" || confirm(say("page-remove-year"));
  const remove = () => isWanted() && save(key, () => settings(key).filter((other) => other !== line));
  return h("li", {}, h("bdi", {}, subject), h("b", {}, meaning), button(say("page-remove"), remove, { value: line }));
}

function settled() {
  const rows = SETTLED.flatMap((key) => settings(key).map((line) => row(key, line, inWords(key, line))));
  const years = settings("year-start").map((start) =>
    row("year-start", start, [say("page-year-began"), day(start, "medium")]),
  );
  return h(
    "section",
    { class: "panel" },
    h("h2", {}, say("page-settled")),
    h("p", { class: "quiet" }, say("page-about-settled")),
    h("ul", { class: "entries" }, years, rows),
  );
}

export const settingsScreen = {
  enter() {
    savedAt = "";
    return work.run(readSettings);
  },
  clear: () => unsaved.clear(),
  view() {
    const days = { closed: settings("closed"), weekdays: setting("weekdays") === "true" };
    const pick = (/** @type {string} */ date, /** @type {boolean} */ closes) =>
      save("closed", () => withDay(settings("closed"), date, closes));
    const status = work.progress() || (savedAt && !work.faults.length && say("page-saved-at", { time: savedAt }));
    return [
      title("page-settings", h("span", { role: "status" }, status)),
      work.problems(),
      h(
        "section",
        { class: "panel" },
        h("div", { class: "pair" }, field("school"), menu("language")),
        h(
          "p",
          { class: "actions" },
          link("pupils", {}, say("page-roster-list")),
          "·",
          link("school-questions", {}, say("page-field-class-level")),
        ),
      ),
      h(
        "section",
        { class: "panel" },
        h("h2", {}, say("page-field-closed")),
        tick(say("page-field-weekdays"), days.weekdays, (isOn) => save("weekdays", () => isOn), "weekdays"),
        calendar.view(schoolToday(), days, pick),
      ),
      settled(),
      h(
        "details",
        { class: "more-settings" },
        h("summary", {}, say("page-more-settings")),
        h("div", { class: "panel" }, h("div", { class: "fields" }, THRESHOLDS.map(field), menu("date-order"))),
      ),
    ];
  },
};
