// The one layer that reads, merges and writes a school's rolls, the office's entries and the roster.

import { read } from "./files.js";
import { contents, stampOf } from "./folder.js";
import { Refusal, call, json, report } from "./jobs.js";
import { SETTINGS, changed, readSchool, school, schoolToday, setting } from "./school.js";
import { now, say, words } from "./words.js";

/** @import {Days, Listing} from "./folder.js" */
/** @import {Doc, Entry, Fault} from "./jobs.js" */
/** @typedef {"unmarked" | "here" | "late" | "absent" | "excused" | "not-expected"} Status */
/** @typedef {{status: Status, attempts: boolean[], is_trying: boolean, note: string}} Mark */
/** @typedef {{class: string, name: string, id: string, email: string}} Who */
/** @typedef {{outcome: string, status: string | null, note: string, days_running: number, may_be_longer: boolean}} Outcome */
/**
 * @typedef {object} About
 * @property {string} shown
 * @property {string} phone
 * @property {Mark} mark As the tutor saved it.
 * @property {number | null} line
 * @property {string | null} office_status
 * @property {string[]} office_notes
 * @property {Outcome | null} day
 */
/** @typedef {Who & About} Pupil */
/**
 * @typedef {object} Class
 * @property {string} name
 * @property {"not-taken" | "asking" | "taken" | "unread"} state
 * @property {string} file
 * @property {string[]} other_files
 * @property {{question: string, answer: string}[]} tries
 * @property {Pupil[]} pupils
 */
/** @typedef {{date: string, is_school_day: boolean, classes: Class[], faults: Fault[], listing: Listing}} Day */
/** @typedef {{from: string, until: string, status: string | null, note: string}} OfficeEntry */
/** @typedef {{date: string, outcome: string, status: string | null, attempts: number}} PastDay */
/** @typedef {{days: PastDay[], flags: string[], entries: OfficeEntry[], faults: Fault[]}} Year */

/** More than the ten school days that a morning looks back on, in case some folders are for closed days. */
const LOOK_BACK = 14;
const TRIES_AT_SAVING = 3;

/** @type {Map<string, Doc>} Files that a browser which cannot write has changed, until they are downloaded. */
export const undelivered = new Map();

/** @type {Promise<unknown>} */
let lastSave = Promise.resolve();

/** @type {Days} */
const NO_ROLLS = { until: "", count: 1 };

/**
 * @param {Record<string, string>} flags
 * @param {Days} [days]
 */
async function formFor(flags, days) {
  const { folder } = school;
  const listing = new Map(await folder?.list(days));
  if (!listing.has(SETTINGS)) throw new Refusal([{ what: say("page-not-set-up") }]);
  /** @type {Entry[]} */
  const entries = Object.entries({ ...flags, language: words.language });
  for (const doc of await contents(listing, folder?.name ?? "")) entries.push(["path", doc.name], ["school", doc]);
  return { entries, listing };
}

/**
 * @param {string} job
 * @param {Record<string, string>} flags
 * @param {Days} [days]
 */
async function ask(job, flags, days) {
  const { entries, listing } = await formFor({ ...flags, "keep-going": "true" }, days);
  const reply = await call(job, entries);
  return { ...(await json(reply)), faults: reply.faults, listing };
}

/**
 * A file that someone saves between its listing and its reading is refused by the browser.
 * @template T
 * @param {() => Promise<T>} act
 * @returns {Promise<T>}
 */
async function persistently(act) {
  for (let tries = 1; tries < TRIES_AT_SAVING; tries++) {
    try {
      return await act();
    } catch (error) {
      if (!(error instanceof Refusal && error.faults[0].is_passing)) throw error;
    }
  }
  return act();
}

/**
 * @param {string} date
 * @returns {Promise<Day>}
 */
export const readDay = (date) => persistently(() => ask("day", { on: date }, { until: date, count: LOOK_BACK }));

/**
 * One class, or with no name all of them, with nothing of earlier days.
 * @param {string} date
 * @param {string} name
 * @returns {Promise<Day>}
 */
export const readRoll = (date, name = "") =>
  persistently(() => ask("day", { on: date, class: name }, { until: date, count: 1 }));

/**
 * @param {Pupil} pupil
 * @returns {Promise<Year>}
 */
export const readYear = (pupil) => persistently(() => ask("pupil", { class: pupil.class, pupil: pupil.shown }));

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
 * Has the program make the changes, and saves its result unless the file is no longer as it was listed.
 * @param {string} job
 * @param {string} path
 * @param {File | undefined} old
 * @param {Record<string, string>} fields
 */
async function change(job, path, old, fields) {
  /** @type {Entry[]} */
  const entries = Object.entries({ ...fields, language: words.language });
  if (old?.size) entries.push(["files", await read(old, path)]);
  await store({ name: path, blob: report(await call(job, entries)).blob }, old);
}

/**
 * @param {Doc} doc
 * @param {File | undefined} old
 */
async function store(doc, old) {
  if (school.folder?.write) return void (await school.folder.write(doc, stampOf(old)));
  (await school.folder?.list())?.set(doc.name, new File([doc.blob], doc.name));
  undelivered.set(doc.name, doc);
}

/**
 * @template T
 * @param {() => Promise<T>} save
 */
function inTurn(save) {
  const saved = lastSave.then(() => persistently(save));
  lastSave = saved.catch(() => {});
  return saved;
}

/**
 * Saves the marks that differ from those in `base`, and keeps whatever others have changed since.
 * If both have changed a pupil, nothing is saved.
 * @param {string} date
 * @param {string} name
 * @param {Map<string, Mark>} marks
 * @param {Map<string, Mark>} base
 * @returns {Promise<{found: Class, clashes: Pupil[]}>} The class as it was found before saving.
 */
export const saveRoll = (date, name, marks, base) =>
  inTurn(async () => {
    const { classes, faults, listing, is_school_day } = await readRoll(date, name);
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

/**
 * @param {Who} pupil
 * @param {OfficeEntry[]} entries
 */
export const enter = ({ class: className, id, email, name }, entries) =>
  inTurn(async () => {
    const date = schoolToday();
    const path = `office/${date.slice(0, 7)}.csv`;
    const entered = date + now().slice(10);
    const rows = entries.map((entry) => ({ class: className, id, email, name, ...entry, entered }));
    const listing = await school.folder?.list(NO_ROLLS);
    await change("save-entries", path, listing?.get(path), { changes: JSON.stringify(rows) });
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

/**
 * @typedef {object} NextRoster
 * @property {string} date
 * @property {Record<"joined" | "left" | "moved" | "renamed", Who[]>} changes
 * @property {Fault[]} faults
 * @property {Blob} blob
 * @property {Listing} listing The folder that it was made from.
 */

/**
 * What the roster would be if this list took effect. Nothing is saved.
 * @param {string} date
 * @param {Doc} list
 * @returns {Promise<NextRoster>}
 */
export async function nextRoster(date, list) {
  const { entries, listing } = await formFor({ on: date }, NO_ROLLS);
  const inFormat = (/** @type {string} */ format) => call("roster", [...entries, ["files", list], ["format", format]]);
  const [changes, table] = await Promise.all([inFormat("json"), inFormat("csv")]);
  return { date, changes: await json(changes), faults: changes.faults, blob: report(table).blob, listing };
}

/**
 * Everyone who is on the roll on a day, with one pupil taken off, put on, or both.
 * @param {string} date
 * @param {Who | null} before
 * @param {Who | null} after
 */
export async function listWith(date, before, after) {
  const all = (await readRoll(date)).classes.flatMap(({ pupils }) => pupils);
  const others = all.filter((pupil) => !before || pupil.class !== before.class || keyOf(pupil) !== keyOf(before));
  if (before && others.length === all.length) throw new Refusal([{ what: say("page-not-on-roll") }]);
  const cells = (/** @type {Who} */ pupil, formerly = "") => [pupil.class, pupil.id, pupil.name, pupil.email, formerly];
  const rows = [["Class", "ID", "Name", "Email", "Formerly"], ...others.map((pupil) => cells(pupil))];
  if (after) rows.push(cells(after, before?.name === after.name ? "" : before?.name));
  const hasEmail = all.some(({ email }) => email);
  const table = JSON.stringify(rows.map((row) => row.filter((_, column) => hasEmail || column !== 3)));
  return report(
    await call("table", [
      ["name", say("page-pupils")],
      ["rows", table],
    ]),
  );
}

/**
 * Keeps the last version beside it. A workbook stays as it is, and the settings then name a CSV file.
 * @param {NextRoster} next
 * @param {boolean} startsYear
 */
export const saveRoster = ({ date, blob, listing }, startsYear) =>
  inTurn(async () => {
    await readSchool(NO_ROLLS);
    const named = (setting("roster") ?? "").replace(/^\.\//, "");
    const path = named.endsWith(".csv") ? named : "roster.csv";
    const old = listing.get(path);
    if (old) await store(await read(old, `${path}.bak`), school.listing.get(`${path}.bak`));
    await store({ name: path, blob }, old);
    const starts = school.settings.find(({ key, table }) => key === "year-start" && !table)?.values ?? [];
    /** @type {import("./school.js").Change[]} */
    const changes = path === named ? [] : [["", "roster", path]];
    if (startsYear && !starts.includes(date)) changes.push(["", "year-start", [...starts, date]]);
    const settings = school.listing.get(SETTINGS);
    if (settings && changes.length)
      await store((await changed(await read(settings, SETTINGS), changes)).files[0], settings);
    await readSchool(NO_ROLLS);
  });
