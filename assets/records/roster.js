// Changing the roster. A change is made and shown first, and saved only afterwards.

import { Refusal, call, json, report } from "../jobs.js";
import { say } from "../words.js";
import { NO_ROLLS, inTurn, run } from "./access.js";
import { keyOf } from "./rolls.js";
import { KINDS, isKept, stageSchedule } from "./schedules.js";
import { setting, settings } from "./school.js";
import { Staged } from "./staged.js";

/** @import {Doc, Fault} from "../jobs.js" */
/** @import {Flags} from "./access.js" */
/** @import {Who} from "./rolls.js" */
/** @typedef {{classes: {name: string, size: number}[], pupils: (Who & Details)[]}} Enrolled */
/** @typedef {{former_names: string[], card: number | null, key: string, joins: string | null}} Details */
/**
 * @typedef {object} NextRoster
 * @property {string} date
 * @property {Record<"joined" | "left" | "moved" | "renamed", Who[]>} changes
 * @property {Fault[]} faults
 * @property {Staged} staged
 */

/**
 * Everyone who is on the roll that day, or is still to join.
 * @param {string} date
 * @returns {Promise<Enrolled>}
 */
export const readEnrolled = async (date) => json(await run("enrolled", { on: date }, NO_ROLLS));

/**
 * What the roster would be if this list took effect. A workbook stays as it is, and the settings then name a CSV file.
 * @param {string} date
 * @param {Doc} [list] With none, those who have no card are given one.
 * @param {Flags} [settled] How the list is to be read.
 * @returns {Promise<NextRoster>}
 */
export async function nextRoster(date, list, settled) {
  const staged = await Staged.start();
  const changes = await staged.run("roster", { ...settled, on: date, format: "json" }, list);
  const table = await staged.run("roster", { ...settled, on: date, format: "csv" }, list);
  const named = (setting("roster") ?? "").replace(/^\.\//, "");
  const name = named.endsWith(".csv") ? named : "roster.csv";
  staged.put({ name, blob: report(table).blob });
  staged.backedUp.add(name);
  if (name !== named) await staged.changeSettings([["", "roster", name]]);
  return { date, changes: await json(changes), faults: changes.faults, staged };
}

/**
 * Gives a card to each pupil who has none, if any of this class has none.
 * @param {string} name
 * @param {string} date
 */
export async function giveCards(name, date) {
  const { pupils } = await readEnrolled(date);
  if (pupils.some((pupil) => pupil.class === name && !pupil.card)) await saveRoster(await nextRoster(date), {});
}

/**
 * The whole school's list, with one pupil taken off, put on, or both.
 * @param {string} date
 * @param {Who | null} before
 * @param {Who | null} after
 */
export async function listWith(date, before, after) {
  const all = (await readEnrolled(date)).pupils;
  const isChanged = (/** @type {Who} */ pupil) => pupil.class === before?.class && keyOf(pupil) === keyOf(before);
  const known = all.find(isChanged);
  if (before && !known) throw new Refusal([{ what: say("page-not-on-roll") }]);
  /** @type {(pupil: Who, details?: Details, formerly?: string) => string[]} */
  const cells = ({ class: className, id, name, email }, details, formerly = "") => [
    className,
    id,
    name,
    email,
    formerly,
    details?.joins ?? "",
    details?.key ?? "",
  ];
  const others = all.filter((pupil) => pupil !== known).map((pupil) => cells(pupil, pupil));
  const rows = [["Class", "ID", "Name", "Email", "Formerly", "Joined", "Key"], ...others];
  if (after) rows.push(cells(after, known, before?.name === after.name ? "" : before?.name));
  const hasEmail = all.some(({ email }) => email);
  const table = JSON.stringify(rows.map((row) => row.filter((_, column) => hasEmail || column !== 3)));
  return report(await call("table", Object.entries({ name: say("page-pupils"), rows: table })));
}

/**
 * @param {NextRoster} next
 * @param {{startsYear?: boolean, dealsAgain?: boolean}} also
 */
export const saveRoster = ({ date, staged }, { startsYear, dealsAgain }) =>
  inTurn(async () => {
    const starts = settings("year-start");
    if (startsYear && !starts.includes(date)) await staged.changeSettings([["", "year-start", [...starts, date]]]);
    for (const kind of KINDS.filter((kind) => dealsAgain && isKept(kind))) await stageSchedule(staged, kind, date, {});
    await staged.save();
  });
