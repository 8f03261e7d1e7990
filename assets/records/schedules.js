// The school's plans: its daily questions, and its Wi-Fi puzzles.

import { Refusal, call, json } from "../jobs.js";
import { say } from "../words.js";
import { NO_ROLLS, entriesOf } from "./access.js";
import { inquire, record } from "./journal.js";
import { schoolToday } from "./school.js";

/** @import {Doc, Fault} from "../jobs.js" */
/** @import {Flags} from "./access.js" */
/** @typedef {"questions" | "puzzles"} Kind */
/** @typedef {{from: string, until: string, due: string, password: string}} Puzzle */
/** @typedef {{questions: {question: string, answer: string}[], faults: Fault[]}} Preview */
/**
 * @typedef {object} Plan
 * @property {string} class Empty for every class that has no plan of its own.
 * @property {string} from
 * @property {string | null} until
 * @property {string | null} level
 * @property {string[]} files
 * @property {string[]} topics
 * @property {{every: number, ssid: string | null} | null} puzzles
 */
/** @typedef {Record<Kind, Plan[]> & {topics: Record<string, Record<string, string>>}} Plans */

/** @returns {Promise<Plans>} Those that are in force from today on. */
export const readPlans = async () => (await inquire({ kind: "plans", day: schoolToday() })).value;

/**
 * @param {{routine: Kind, from: string} & Record<string, unknown>} plan
 * @param {{doc: Doc, settled: Flags}} [own] A teacher's bank, whose questions the plan keeps.
 */
export function savePlan(plan, own) {
  const bank = own && { name: own.doc.name, settled: own.settled };
  return record({ kind: "plan", today: schoolToday(), bank, ...plan }, NO_ROLLS, own ? [own.doc] : []);
}

/**
 * @param {Kind} kind
 * @param {Doc} doc
 * @param {Flags} settled
 * @returns {Promise<Preview>}
 */
export async function previewBank(kind, doc, settled) {
  if (doc.name.endsWith(".toml")) throw new Refusal([{ place: doc.name, what: say("page-not-a-bank") }]);
  const flags = kind === "puzzles" ? { ...settled, questions: "8" } : settled;
  const reply = await call("preview", [...entriesOf(flags), ["files", doc]]);
  return { questions: await json(reply), faults: reply.faults };
}

/**
 * @param {string} from
 * @param {string} until
 * @returns {Promise<Puzzle[]>}
 */
export const readPuzzles = async (from, until) => (await inquire({ kind: "puzzles", from, until })).value;
