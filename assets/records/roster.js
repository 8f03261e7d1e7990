// Changing the roster. A change is made and shown first, and saved only afterwards.

import { json } from "../jobs.js";
import { NO_ROLLS, run } from "./access.js";
import { propose, record } from "./journal.js";

/** @import {Doc} from "../jobs.js" */
/** @import {Flags} from "./access.js" */
/** @import {Who} from "./rolls.js" */
/** @typedef {{classes: {name: string, size: number}[], pupils: (Who & Details)[]}} Enrolled */
/** @typedef {{former_names: string[], card: number | null, phone: string, joins: string | null}} Details */
/** @typedef {Record<"joined" | "left" | "moved" | "renamed", Who[]>} Changes A proposal's `value.roster`. */

/**
 * Everyone who is on the roll that day, or is still to join.
 * @param {string} date
 * @returns {Promise<Enrolled>}
 */
export const readEnrolled = async (date) => json(await run("enrolled", { on: date }, NO_ROLLS));

/**
 * @param {string} day
 * @param {Doc} doc Everyone who is on the roll from that day.
 * @param {Flags} settled How it is to be read.
 * @param {boolean} beginsYear
 */
export const proposeList = (day, doc, settled, beginsYear) =>
  propose({ kind: "roster", day, list: { name: doc.name, settled }, begins_year: beginsYear }, [doc]);

/**
 * @param {string} day
 * @param {string | null} key With none, the pupil joins.
 * @param {{class: string, id: string, name: string, phone: string} | null} details With none, the pupil leaves.
 */
export const proposePupil = (day, key, details) => propose({ kind: "pupil", day, key, details });

/** @param {string} day */
export const giveCards = (day) => record({ kind: "roster", day, list: null, begins_year: false });
