// The office's entries, and a pupil's year.

import { now } from "../words.js";
import { NO_ROLLS, ask, change, inTurn, listFolder } from "./access.js";
import { schoolToday, yearStart } from "./school.js";

/** @import {Fault} from "../jobs.js" */
/** @import {Pupil, Who} from "./rolls.js" */
/** @typedef {{from: string, until: string, status: string | null, note: string}} OfficeEntry */
/** @typedef {{date: string, outcome: string, status: string | null, attempts: number}} PastDay */
/** @typedef {{days: PastDay[], flags: string[], entries: OfficeEntry[], faults: Fault[]}} Year */

/** Each open page adds to a file of its own, so that no two clerks replace one. */
const WRITER = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/**
 * @param {Pupil} pupil
 * @param {AbortSignal} [signal]
 * @returns {Promise<Year>}
 */
export function readYear(pupil, signal) {
  const from = yearStart();
  return ask("pupil", { class: pupil.class, pupil: pupil.shown, from }, { from }, signal);
}

/**
 * @param {Who} pupil
 * @param {OfficeEntry[]} entries
 */
export const enter = ({ class: className, id, email, name }, entries) =>
  inTurn(async () => {
    const date = schoolToday();
    const path = `office/${date.slice(0, 7)}-${WRITER}.csv`;
    const entered = date + now().slice(10);
    const rows = entries.map((entry) => ({ class: className, id, email, name, ...entry, entered }));
    const listing = await listFolder(NO_ROLLS);
    await change("save-entries", path, listing.get(path), { changes: JSON.stringify(rows) });
  });

/**
 * Withdrawing cancels all that was entered for its days, so the others are entered again.
 * @param {Who} pupil
 * @param {OfficeEntry} entry
 * @param {OfficeEntry[]} all
 */
export function withdraw(pupil, entry, all) {
  const clipped = (/** @type {OfficeEntry} */ other) => ({
    ...other,
    from: other.from > entry.from ? other.from : entry.from,
    until: other.until < entry.until ? other.until : entry.until,
  });
  const others = all.filter((other) => other !== entry).map(clipped);
  return enter(pupil, [
    { ...entry, status: "withdrawn", note: "" },
    ...others.filter(({ from, until }) => from <= until),
  ]);
}
