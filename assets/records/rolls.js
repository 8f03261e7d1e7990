// Reading a day's rolls, and saving one without losing what others have saved.

import { Refusal } from "../jobs.js";
import { say } from "../words.js";
import { ask, change, inTurn, morningOf } from "./access.js";

/** @import {Fault} from "../jobs.js" */
/** @import {Listing, Part} from "./folder.js" */
/** @typedef {"unmarked" | "here" | "late" | "absent" | "excused" | "not-expected"} Status */
/** @typedef {{status: Status, attempts: boolean[], is_trying: boolean, note: string}} Mark */
/** @typedef {{class: string, name: string, id: string, email: string}} Who */
/** @typedef {{outcome: string, status: string | null, note: string, days_running: number, may_be_longer: boolean}} Outcome */
/**
 * @typedef {object} About
 * @property {string} shown
 * @property {string} phone
 * @property {number | null} card
 * @property {Mark} mark As the tutor saved it.
 * @property {number | null} line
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
 * @property {"not-taken" | "asking" | "taken" | "unread"} state
 * @property {string} file
 * @property {string[]} other_files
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
 * @param {Part["omits"]} [omits]
 * @returns {Promise<Day>}
 */
export const readRoll = (date, name = "", omits) =>
  ask("day", { on: date, class: name }, { from: date, until: date, omits });

/** @param {Who} pupil */
export const keyOf = ({ id, email, name }) => JSON.stringify([id, email, name]);

/**
 * @param {Mark | undefined} one
 * @param {Mark | undefined} other
 */
export const isSame = (one, other) =>
  one?.status === other?.status &&
  one?.is_trying === other?.is_trying &&
  one?.note === other?.note &&
  String(one?.attempts) === String(other?.attempts);

/**
 * Saves the marks that differ from those in `base`, and keeps whatever others have changed since.
 * If both have changed a pupil, nothing is saved.
 * @param {string} date
 * @param {string} name
 * @param {Map<string, Mark>} marks
 * @param {Map<string, Mark>} base
 * @param {Part["omits"]} [omits]
 * @returns {Promise<{found: Class, clashes: Pupil[]}>} The class as it was found before saving.
 */
export const saveRoll = (date, name, marks, base, omits) =>
  inTurn(async () => {
    const { classes, faults, listing, is_school_day } = await readRoll(date, name, omits);
    const [found] = classes;
    if (!is_school_day) throw new Refusal([{ what: say("page-closed") }]);
    if (!found || found.state === "unread") throw new Refusal([{ what: say("page-unsettled") }, ...faults]);
    if (found.other_files.length) throw new Refusal([{ what: say("page-taken-in", { files: found.other_files[0] }) }]);
    const isMine = (/** @type {Pupil} */ pupil) => !isSame(marks.get(keyOf(pupil)), base.get(keyOf(pupil)));
    const clashes = found.pupils.filter(
      (pupil) => isMine(pupil) && ![base, marks].some((own) => isSame(own.get(keyOf(pupil)), pupil.mark)),
    );
    const mine = found.pupils.filter(isMine).map((pupil) => ({ ...pupil, mark: marks.get(keyOf(pupil)) }));
    if (mine.length && !clashes.length) {
      await change("save-roll", found.file, listing.get(found.file), { on: date, changes: JSON.stringify(mine) });
    }
    return { found, clashes };
  });
