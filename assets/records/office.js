// The office's entries, a pupil's year, and the history.

import { ask } from "./access.js";
import { inquire, record } from "./journal.js";
import { yearStart } from "./school.js";

/** @import {Fault} from "../jobs.js" */
/** @import {Part} from "./folder.js" */
/** @import {Pupil} from "./rolls.js" */
/** @typedef {{from: string, until: string, status: string, note: string, time?: string}} OfficeEntry */
/** @typedef {{date: string, outcome: string, status: string | null, attempts: number}} PastDay */
/** @typedef {{name: string, class: string, key: string, date: string, was: string | null, now: string | null}} Changed */
/**
 * @typedef {object} Told An entry of the journal.
 * @property {string} id
 * @property {string} at
 * @property {string} by
 * @property {string} kind
 * @property {boolean} undone
 * @property {string | null} note
 * @property {{from: string, until: string | null, classes: string[]} | null} plan
 * @property {Changed[]} changes
 */
/** @typedef {{days: PastDay[], flags: string[], rows: OfficeEntry[], entries: Told[], faults: Fault[]}} Year */

/**
 * Newest first.
 * @param {Part} part
 * @param {string | null} pupil A Key.
 * @param {AbortSignal} [signal]
 * @returns {Promise<{entries: Told[], faults: Fault[]}>}
 */
export async function readHistory(part, pupil, signal) {
  const { value, faults } = await inquire({ kind: "history", pupil }, part, signal);
  return { entries: value.entries.reverse(), faults };
}

/**
 * @param {Pupil} pupil
 * @param {AbortSignal} [signal]
 * @returns {Promise<Year>}
 */
export async function readYear(pupil, signal) {
  const from = yearStart();
  const year = await ask("pupil", { class: pupil.class, pupil: pupil.shown, from }, { from }, signal);
  return { ...year, entries: pupil.key ? (await readHistory({ from }, pupil.key, signal)).entries : [] };
}

/**
 * @param {{pupils?: Pupil[], classes?: string[]}} about
 * @param {OfficeEntry} entry
 */
export function enter({ pupils = [], classes = [] }, { time, ...entry }) {
  const named = pupils.map(({ key, name }) => key ?? name);
  const request = { kind: "office", pupils: named, classes, time: time || null, ...entry };
  return record(request, { from: entry.from, until: entry.until });
}
