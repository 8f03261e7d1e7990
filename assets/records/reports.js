// What is printed from the school's records.

import { NO_ROLLS, morningOf, run } from "./access.js";

/** @import {Flags} from "./access.js" */

/**
 * @param {"roll-call" | "actions" | "term"} job
 * @param {Flags} flags
 * @param {AbortSignal} [signal]
 */
export function makeReport(job, flags, signal) {
  const part = flags.on ? morningOf(flags.on) : { from: flags.from, until: flags.until };
  return run(job, { ...flags, "keep-going": "true" }, part, signal);
}

/**
 * @param {"questions" | "cards" | "puzzles"} job
 * @param {Flags} flags
 * @param {AbortSignal} [signal]
 */
export const makeHandout = (job, flags, signal) => run(job, flags, NO_ROLLS, signal);
