// What is printed from the school's records.

import { dayAfter } from "../words.js";
import { NO_ROLLS, morningOf, run } from "./access.js";

/** @import {Flags} from "./access.js" */

/** The term report sets its weeks beside those of the year before. */
const A_YEAR_AND_A_WEEK = 371;

/**
 * @param {"roll-call" | "actions" | "term"} job
 * @param {Flags} flags
 * @param {AbortSignal} [signal]
 */
export function makeReport(job, flags, signal) {
  const isCompared = job === "term" && flags.from && !flags.format && !flags.letters;
  const from = isCompared ? dayAfter(flags.from, -A_YEAR_AND_A_WEEK) : flags.from;
  const part = flags.on ? morningOf(flags.on) : { from, until: flags.until };
  return run(job, { ...flags, "keep-going": "true" }, part, signal);
}

/**
 * @param {"questions" | "cards" | "puzzles"} job
 * @param {Flags} flags
 * @param {AbortSignal} [signal]
 */
export const makeHandout = (job, flags, signal) => run(job, flags, NO_ROLLS, signal);
