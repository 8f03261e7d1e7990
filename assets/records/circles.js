// Message circles. One that has been printed waits in `circles/`; its marks go to `tallies/` only if the teacher says so.

import { baseName, read } from "../files.js";
import { call, json } from "../jobs.js";
import { NO_ROLLS, entriesOf, freePath, inTurn, listFolder, remove, run, store } from "./access.js";
import { stampOf } from "./folder.js";
import { setting, settings } from "./school.js";

/** @import {Doc, Entry} from "../jobs.js" */
/** @import {Flags} from "./access.js" */
/** @import {Class} from "./rolls.js" */
/**
 * @typedef {object} Kept
 * @property {string} path Its tally's.
 * @property {string} stem Its class's, if its name gives one.
 * @property {string} date
 * @property {string} number What tells it from another of the same day.
 * @property {boolean} isMarked
 * @property {string} stamp That of its marks, if it has any.
 */

const listCircles = () => listFolder({ ...NO_ROLLS, withCircles: true });

/** @param {string} path A tally's. */
const sheetsOf = (path) => `circles/${baseName(path).replace(/\.csv$/, ".html")}`;

/** @returns {Promise<Kept[]>} The latest first. */
export async function readCircles() {
  const listing = await listCircles();
  const isTally = (/** @type {string} */ path) => /^(circles|tallies)\/.*\.(csv|tsv|txt|xls[xm]?|ods)$/i.test(path);
  const isSuperseded = (/** @type {string} */ path) =>
    path.startsWith("circles/") && listing.get(`tallies/${baseName(path)}`)?.size;
  const paths = [...listing.keys()].filter((path) => isTally(path) && listing.get(path)?.size && !isSuperseded(path));
  const circles = paths.map((path) => {
    const [, stem = baseName(path), date = "", number = ""] =
      baseName(path).match(/^(.*)-(\d{4}-\d\d-\d\d)-?(\d*)/) ?? [];
    return {
      path,
      stem,
      date,
      number,
      isMarked: path.startsWith("tallies/"),
      stamp: path.startsWith("tallies/") ? stampOf(listing.get(path)) : "",
    };
  });
  return circles.sort((one, other) => other.date.localeCompare(one.date) || other.path.localeCompare(one.path));
}

/**
 * Seats a class, and keeps the circle. It replaces the day's unmarked one, whose sheets are now out of date.
 * @param {Class} own
 * @param {Flags} flags
 */
export const makeCircle = (own, flags) =>
  inTurn(async () => {
    const reply = await run("circle", { ...flags, class: own.name, "ignore-roll": "true", format: "csv" }, NO_ROLLS);
    const [sheets, { blob }] = reply.files;
    const listing = await listCircles();
    const numbered = (/** @type {number} */ number) => `${own.stem}-${flags.on}${number > 1 ? `-${number}` : ""}.csv`;
    let number = 1;
    while (listing.get(`tallies/${numbered(number)}`)?.size) number++;
    const name = `circles/${numbered(number)}`;
    await store({ name, blob }, listing.get(name));
    await store({ ...sheets, name: sheetsOf(name) }, listing.get(sheetsOf(name)));
    return reply;
  });

/** @param {string[]} paths */
async function docsAt(paths) {
  const listing = await listCircles();
  return Promise.all(paths.map((path) => read(listing.get(path) ?? new File([], ""), path)));
}

/** @param {Kept} circle */
export async function readSheets({ path }) {
  const [{ blob }] = await docsAt([sheetsOf(path)]);
  return { files: [{ name: "sheets.html", blob }], faults: [] };
}

/**
 * @param {Doc[]} docs
 * @param {Flags} flags
 * @returns {Entry[]}
 */
function tallyForm(docs, flags) {
  const kept = { encoding: settings("encoding").join("\n"), "date-order": setting("date-order") ?? "" };
  return [...entriesOf({ ...kept, ...flags }), ...docs.map((doc) => /** @type {Entry} */ (["files", doc]))];
}

/** @param {Kept} circle */
export const readSeatings = async ({ path }) => json(await call("seatings", tallyForm(await docsAt([path]), {})));

/**
 * @param {Kept[]} circles
 * @param {Doc[]} unkept Tallies that have just been marked.
 * @param {Flags} flags
 * @param {AbortSignal} [signal]
 */
export async function followUp(circles, unkept, flags, signal) {
  const docs = [...(await docsAt(circles.map(({ path }) => path))), ...unkept];
  return call("messages", tallyForm(docs, { ...flags, cautions: "true", "keep-going": "true" }), signal);
}

/**
 * A workbook stays as it is, so only a CSV file can be marked again.
 * @param {string} path The circle's.
 * @param {Blob} blob
 * @param {string} stamp That of the marks that these began from. Any that someone has kept since stay beside them.
 */
export const keepTally = (path, blob, stamp) =>
  inTurn(async () => {
    const listing = await listCircles();
    const own = path.startsWith("tallies/") ? path : `tallies/${baseName(path)}`;
    const name = stampOf(listing.get(own)) === stamp ? own : await freePath({ name: own, blob }, listing);
    await store({ name, blob }, listing.get(name));
    return { path: name, stamp: stampOf((await listCircles()).get(name)) };
  });

/** @param {Kept} circle One that is waiting. */
export const forgetCircle = ({ path }) =>
  inTurn(async () => {
    await remove(path);
    if ((await listCircles()).has(sheetsOf(path))) await remove(sheetsOf(path));
  });
