// Reading and changing the school's settings, and setting a folder up.

import { call, json, report } from "../jobs.js";
import { NO_ROLLS, entriesOf, inTurn, listFolder } from "./access.js";
import { stageSchedule } from "./schedules.js";
import { schoolToday, settings } from "./school.js";
import { Staged } from "./staged.js";

/** @import {Doc, Entry, Fault} from "../jobs.js" */
/** @import {Flags} from "./access.js" */
/** @import {Enrolled} from "./roster.js" */
/** @import {Change} from "./staged.js" */

/** Each has a line for every mark, header or file that has been settled. */
export const SETTLED = ["mark", "column", "encoding", "month"];

export const readSettings = () => listFolder(NO_ROLLS);

/** @param {() => Change[]} changes Called once the settings have been read again. */
export const saveSettings = (changes) =>
  inTurn(async () => {
    const staged = await Staged.start();
    await staged.changeSettings(changes());
    await staged.save();
  });

/**
 * Keeps what a teacher has said of a mark, a header or a file. Of two lines about one thing, the later wins.
 * @param {string} key
 * @param {string} line
 */
export const remember = (key, line) =>
  saveSettings(() => [["", key, SETTLED.includes(key) ? [...settings(key), line] : line]]);

/** @type {(doc: Doc, flags: Flags) => Entry[]} */
const rosterForm = (doc, flags) => [...entriesOf(flags), ["files", doc]];

/**
 * @param {Doc} doc
 * @param {Flags} settled
 * @returns {Promise<Enrolled & {faults: Fault[]}>}
 */
export async function checkRoster(doc, settled) {
  const reply = await call("enrolled", rosterForm(doc, { ...settled, on: schoolToday() }));
  return { ...(await json(reply)), faults: reply.faults };
}

/**
 * @typedef {object} NewSchool
 * @property {string} name
 * @property {Doc} roster
 * @property {Flags} settled How the roster is to be read.
 * @property {string} firstDay
 * @property {boolean} weekdays
 * @property {string[]} closed
 * @property {string} level Empty for no daily question.
 * @property {string[]} classLevels
 * @property {string} language
 */

/** @param {NewSchool} chosen */
export const setUp = ({ name, roster, settled, firstDay, weekdays, closed, level, classLevels, language }) =>
  inTurn(async () => {
    const from = firstDay > schoolToday() ? firstDay : schoolToday();
    const staged = await Staged.start();
    const { blob } = report(await call("first-roster", rosterForm(roster, { ...settled, on: from })));
    staged.put({ name: "roster.csv", blob });
    staged.backedUp.add("roster.csv");
    await staged.changeSettings([
      ["", "school", name],
      ["", "roster", "roster.csv"],
      ["", "language", language],
      ["", "year-start", [firstDay]],
      ["", "weekdays", weekdays],
      ["", "closed", closed],
    ]);
    if (level) await stageSchedule(staged, "questions", from, { level, "class-level": classLevels });
    await staged.save();
  });
