// A sync client's copies of a roll. Each is merged into the roll, and then set by.

import { read } from "../files.js";
import { freePath, inTurn, remove, store } from "./access.js";
import { isSame, keyOf, readRoll, saveRoll } from "./rolls.js";
import { school } from "./school.js";

/** @import {Day, Mark, Pupil} from "./rolls.js" */
/** @typedef {{pupil: Pupil, marks: Mark[]}} Doubt A pupil whom the copies have differently. */

/** @param {Mark} mark */
const isInSchool = ({ status }) => status === "here" || status === "late";

/**
 * Whether a mark adds nothing to another: it is blank, or the same pupil earlier in the same roll.
 * @param {Mark} mark
 * @param {Mark} other
 */
function yieldsTo(mark, other) {
  if (mark.note && mark.note !== other.note) return false;
  if (mark.status === "unmarked" || isSame({ ...mark, note: other.note }, other)) return true;
  const isEarlier = mark.is_trying && mark.attempts.length < other.attempts.length;
  return isEarlier && isInSchool(other) && mark.status === other.status;
}

/** @param {Mark[]} marks */
const fullest = (marks) =>
  marks.reduce(
    (kept, mark) =>
      kept.some((other) => yieldsTo(mark, other)) ? kept : [...kept.filter((other) => !yieldsTo(other, mark)), mark],
    /** @type {Mark[]} */ ([]),
  );

/**
 * The files beside a class's roll that are named after it, and hold that class alone.
 * @param {Day} day
 */
async function copiesOf({ date, classes: [{ name, stem }], listing }) {
  const folder = `rolls/${date}/`;
  const isNamedSo = (/** @type {string} */ path) => path.startsWith(folder + stem) && path.endsWith(".csv");
  const paths = [...listing.keys()].filter(isNamedSo);
  if (!paths.includes(`${folder}${stem}.csv`)) return [];
  const copies = [];
  for (const path of paths.filter((path) => path !== `${folder}${stem}.csv`)) {
    const isOther = (/** @type {string} */ other) => other !== path && /^(rolls|registers)\//.test(other);
    const held = (await readRoll(date, "", isOther)).classes.filter(({ file }) => file === path);
    if (held.length === 1 && held[0].name === name) copies.push({ path, pupils: held[0].pupils });
  }
  return copies;
}

/**
 * Nothing is saved while any pupil is in doubt.
 * @param {Day} day One class's.
 * @param {Map<string, Mark>} chosen What the tutor has said of those in doubt.
 * @returns {Promise<Doubt[] | null>} Null if there was no copy.
 */
export async function mergeCopies(day, chosen) {
  const copies = school.folder?.isReadOnly ? [] : await copiesOf(day);
  if (!copies.length) return null;
  const isCopy = (/** @type {string} */ path) => copies.some((copy) => copy.path === path);
  const [own] = (await readRoll(day.date, day.classes[0].name, isCopy)).classes;
  const versions = [...own.pupils, ...copies.flatMap(({ pupils }) => pupils)];
  const everyone = [...new Map(versions.map((pupil) => [keyOf(pupil), pupil])).values()];
  const merged = everyone.map((pupil) => {
    const marks = versions.filter((version) => keyOf(version) === keyOf(pupil)).map(({ mark }) => mark);
    const choice = chosen.get(keyOf(pupil));
    return { pupil, marks: choice ? [choice] : fullest(marks) };
  });
  // A pupil whom only a copy has could not be saved, so the copy must stay.
  if (everyone.length > own.pupils.length) return null;
  const doubts = merged.filter(({ marks }) => marks.length > 1);
  if (doubts.length) return doubts;
  const marks = new Map(merged.map(({ pupil, marks }) => [keyOf(pupil), marks[0]]));
  const base = new Map(own.pupils.map((pupil) => [keyOf(pupil), pupil.mark]));
  const { clashes } = await saveRoll(day.date, own.name, marks, base, isCopy);
  if (clashes.length) return null;
  for (const { path } of copies) await inTurn(() => setBy(path, day));
  return [];
}

/**
 * @param {string} path
 * @param {Day} day
 */
async function setBy(path, { listing }) {
  const backup = await read(listing.get(path) ?? new File([], ""), `${path}.bak`);
  const name = await freePath(backup, listing);
  await store({ ...backup, name }, listing.get(name));
  await remove(path);
}
