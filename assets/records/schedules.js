// The school's two schedules: its daily questions, and its Wi-Fi puzzles.

import { Refusal, call, json } from "../jobs.js";
import { dayAfter, say } from "../words.js";
import { NO_ROLLS, entriesOf, freePath, inTurn, run } from "./access.js";
import { SETTINGS, setting } from "./school.js";
import { Staged } from "./staged.js";

/** @import {Doc, Fault} from "../jobs.js" */
/** @import {Flags} from "./access.js" */
/** @import {Change} from "./staged.js" */
/** @typedef {"questions" | "puzzles"} Kind */
/** @typedef {Record<string, Change[2]>} Choices The keys of a schedule's table that are to change. */
/** @typedef {{from: string, until: string, password: string}} Puzzle */
/** @typedef {{questions: {question: string, answer: string}[], faults: Fault[]}} Preview */

/** @type {Kind[]} */
export const KINDS = ["questions", "puzzles"];
const DAYS_DEALT = 365;

/** @param {Kind} kind */
export const isKept = (kind) => Boolean(setting("deal", kind) && setting("secret", kind));

/**
 * Deals a year from a new secret, on the school's days as they now are.
 * @param {Staged} staged
 * @param {Kind} kind
 * @param {string} from
 * @param {Choices} choices
 */
export async function stageSchedule(staged, kind, from, choices) {
  const afresh = { deal: null, secret: null, weekdays: null, closed: null, from, until: dayAfter(from, DAYS_DEALT) };
  /** @type {Change[]} */
  const changes = Object.entries({ ...afresh, ...choices }).map(([key, value]) => [kind, key, value]);
  const trial = new Staged(staged.after);
  // With a roster, a year of slips would be made too.
  await trial.changeSettings([...changes, ["", "roster", null]]);
  const reprint = (await trial.run(kind, {})).files.find(({ name }) => name === "reprint.toml");
  // A closed day shifts no question, so the questions can follow the school's list.
  await staged.changeSettings(kind === "questions" ? [[kind, "closed", null]] : [], await reprint?.blob.text());
  staged.backedUp.add(SETTINGS);
}

/**
 * Chromium hides a file whose name has one of these.
 * @param {string} name
 */
const safeName = (name) => name.replace(/[\p{C}\\/:*?"<>|=]|^[.~]|[. ]$/gu, "_");

/**
 * @param {Kind} kind
 * @param {string} from
 * @param {Choices} choices
 * @param {{doc: Doc, settled: Flags}} [bank] A teacher's own, which is copied into the folder.
 */
export const saveSchedule = (kind, from, choices, bank) =>
  inTurn(async () => {
    const staged = await Staged.start();
    /** @type {Choices} */
    const source = { bank: [], encoding: null, column: null };
    if (bank) {
      const { doc, settled } = bank;
      const name = await freePath({ ...doc, name: `banks/${safeName(doc.name)}` }, staged.after);
      staged.put({ ...doc, name });
      source.bank = [name];
      source.encoding = [`${name}=${settled.encoding?.split("=").pop() ?? "utf-8"}`];
      source.column = settled.column?.split("\n") ?? null;
    }
    await stageSchedule(staged, kind, from, { ...source, ...choices });
    await staged.save();
  });

/**
 * @param {Doc} doc
 * @param {Flags} settled
 * @returns {Promise<Preview>}
 */
export async function previewBank(doc, settled) {
  if (doc.name.endsWith(".toml")) throw new Refusal([{ place: doc.name, what: say("page-not-a-bank") }]);
  const reply = await call("preview", [...entriesOf(settled), ["files", doc]]);
  return { questions: await json(reply), faults: reply.faults };
}

/**
 * @param {Flags} flags With `on`, only that day's.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Puzzle[]>}
 */
export const readPuzzles = async (flags, signal) =>
  (await json(await run("passwords", flags, NO_ROLLS, signal))).puzzles;
