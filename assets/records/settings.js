// Reading and changing the school's settings, and setting a folder up.

import { call, json } from "../jobs.js";
import { NO_ROLLS, entriesOf, listFolder } from "./access.js";
import { commit, propose, record } from "./journal.js";
import { savePlan } from "./schedules.js";
import { schoolToday, settings } from "./school.js";

/** @import {Doc, Entry, Fault} from "../jobs.js" */
/** @import {Flags} from "./access.js" */
/** @import {Enrolled} from "./roster.js" */
/** @import {Proposal} from "./journal.js" */
/** @typedef {[table: string, key: string, value: string | string[] | boolean | null]} Change Null removes the key. */

/** Each has a line for every mark, header or file that has been settled. */
export const SETTLED = ["mark", "column", "encoding", "month"];

/** @type {Promise<unknown>} Each change is worked out from the settings that the last one left. */
let lastChange = Promise.resolve();

export const readSettings = () => listFolder(NO_ROLLS);

/** @param {() => Change[]} changes Called once the settings have been read again. */
export function saveSettings(changes) {
  const saved = lastChange.then(async () => {
    await readSettings();
    await record({ kind: "settings", edits: changes() });
    await readSettings();
  });
  lastChange = saved.catch(() => {});
  return saved;
}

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
 * @property {Proposal} [begun] One that failed after some of its files were written.
 */

/** @param {NewSchool} chosen */
export async function setUp(chosen) {
  const { name, roster, settled, firstDay, weekdays, closed, level, classLevels } = chosen;
  const school = { name, first_day: firstDay, weekdays, closed };
  const proposal =
    chosen.begun ?? (await propose({ kind: "set-up", school, list: { name: roster.name, settled } }, [roster]));
  const count = proposal.writes.length;
  await commit(proposal).finally(() => proposal.writes.length < count && (chosen.begun = proposal));
  if (level) await savePlan({ routine: "questions", from: firstDay, level });
  for (const line of level ? classLevels : []) {
    const split = line.lastIndexOf("=");
    await savePlan({
      routine: "questions",
      from: firstDay,
      classes: [line.slice(0, split)],
      level: line.slice(split + 1),
    });
  }
  await readSettings();
}
