// Reading a day's rolls, and saving a step of one.

import { ask, morningOf } from "./access.js";
import { record } from "./journal.js";

/** @import {Fault} from "../jobs.js" */
/** @import {Listing} from "./folder.js" */
/** @typedef {"unmarked" | "here" | "late" | "absent" | "excused" | "not-expected"} Status */
/** @typedef {{status: Status, attempts: boolean[], is_trying: boolean, note: string}} Mark */
/** @typedef {{class: string, name: string, id: string, email: string, key: string | null}} Who */
/** @typedef {{outcome: string, status: string | null, note: string, days_running: number, may_be_longer: boolean}} Outcome */
/**
 * @typedef {object} About
 * @property {string} shown
 * @property {string} phone
 * @property {number | null} card
 * @property {Mark} mark As the tutor saved it.
 * @property {Mark[]} versions The marks that disagree, if any do.
 * @property {string[]} saw What a new mark replaces.
 * @property {string | null} arrived
 * @property {string | null} out
 * @property {string | null} office_status
 * @property {string[]} office_notes
 * @property {Outcome | null} day
 */
/** @typedef {Who & About} Pupil */
/** @typedef {{question: string, answer: string}} Try As HTML. */
/** @typedef {Try & {letters: string[], right: string}} CardTry */
/**
 * @typedef {object} Class
 * @property {string} name
 * @property {"not-taken" | "asking" | "taken" | "unread" | "in-dispute"} state
 * @property {string} stem Its name, as part of a file's.
 * @property {Try[]} tries
 * @property {CardTry[]} card_tries
 * @property {number} allowed How many tries the question has, or 0 with none.
 * @property {Pupil[]} pupils
 */
/** @typedef {{date: string, is_school_day: boolean, classes: Class[], faults: Fault[], listing: Listing}} Day */

/**
 * @param {string} date
 * @param {AbortSignal} [signal]
 * @returns {Promise<Day>}
 */
export const readDay = (date, signal) => ask("day", { on: date }, morningOf(date), signal);

/**
 * One class, or with no name all of them, with nothing of earlier days.
 * @param {string} date
 * @param {string} name
 * @returns {Promise<Day>}
 */
export const readRoll = (date, name = "") => ask("day", { on: date, class: name }, { from: date, until: date });

/** @param {Who} pupil */
export const keyOf = ({ key, id, email, name }) => key ?? JSON.stringify([id, email, name]);

/**
 * @param {string} day
 * @param {string} name The class's.
 * @param {{key: string, mark: Mark, saw: string[]}[]} marks
 * @returns {Promise<string>} The entry's ID.
 */
export const saveStep = async (day, name, marks) =>
  (await record({ kind: "roll", day, class: name, marks }, { from: day, until: day })).id;
