// A roll while it is being taken: its steps, their undoing, and keeping it saved.

import { Work } from "./parts.js";
import { isSame, keyOf, saveRoll } from "./records/rolls.js";
import { timeNow } from "./words.js";

/** @import {Class, Mark, Pupil} from "./records/rolls.js" */

export const TRIES = 5;

/** @param {Mark} mark */
export const isIn = ({ status }) => status === "here" || status === "late";

/** @param {Pupil} pupil */
export const officeHasAway = ({ office_status }) => office_status === "excused" || office_status === "n/a";

export class Roll {
  /** @type {Map<string, Mark>} */
  marks = new Map();
  /** @type {Map<string, Mark>} As they were when last read or saved. */
  saved = new Map();
  /** @type {Set<string>} Away in the first step, and wrong in a try. */
  tapped = new Set();
  /** @type {{before: Map<string, Mark>, round: number, tapped: Set<string>}[]} */
  history = [];
  /** @type {Pupil[]} Those whom someone else has changed too, as that person has them. */
  clashes = [];
  work = new Work();
  savedAt = "";
  /** @type {Promise<unknown>} */
  saving = Promise.resolve();

  /**
   * @param {string} date
   * @param {Class} found
   */
  constructor(date, found) {
    this.date = date;
    this.class = found;
    this.merge(found);
    const wrongSoFar = this.trying.map((pupil) => this.markOf(pupil).attempts.length);
    /** The class's try, from 0. A latecomer has had fewer. */
    this.round = Math.max(0, ...wrongSoFar);
    if (this.step === "away") this.tapped = new Set(found.pupils.filter(officeHasAway).map(keyOf));
  }

  /** @param {Pupil} pupil */
  markOf(pupil) {
    return this.marks.get(keyOf(pupil)) ?? pupil.mark;
  }

  /** How many tries the day's question has. */
  get allowed() {
    return this.class.allowed || TRIES;
  }

  get unmarked() {
    return this.class.pupils.filter((pupil) => this.markOf(pupil).status === "unmarked");
  }

  get trying() {
    return this.class.pupils.filter((pupil) => this.markOf(pupil).is_trying);
  }

  get step() {
    if (this.unmarked.length) return "away";
    if (!this.trying.length) return "done";
    return this.round < this.allowed ? "try" : "finish";
  }

  /** @returns {Pupil[]} Those whom a tap, or the step's button, is about. */
  get asked() {
    return { away: this.unmarked, try: this.trying, finish: [], done: [] }[this.step];
  }

  get untapped() {
    return this.asked.filter((pupil) => !this.tapped.has(keyOf(pupil)));
  }

  get isUnsaved() {
    return [...this.marks].some(([key, mark]) => !isSame(mark, this.saved.get(key)));
  }

  /** @param {Pupil} pupil */
  tap(pupil) {
    if (!this.tapped.delete(keyOf(pupil))) this.tapped.add(keyOf(pupil));
  }

  /** Marks the tapped as away or wrong, and the others as here or right. */
  next() {
    const isUntapped = (/** @type {Pupil} */ pupil) => !this.tapped.has(keyOf(pupil));
    if (this.step !== "away") return this.endTry(new Map(this.asked.map((pupil) => [pupil, isUntapped(pupil)])));
    const hasQuestion = this.class.tries.length > 0;
    this.change(this.asked, (pupil) => ({
      status: isUntapped(pupil) ? "here" : "absent",
      is_trying: hasQuestion && isUntapped(pupil),
    }));
    this.tapped = new Set();
  }

  /** @param {Map<Pupil, boolean>} results Whether each is right. Anyone else keeps the try. */
  endTry(results) {
    const after = (/** @type {Pupil} */ pupil) => {
      const isRight = Boolean(results.get(pupil));
      const attempts = [...this.markOf(pupil).attempts, isRight];
      return { attempts, is_trying: !isRight && attempts.length < this.allowed };
    };
    this.change([...results.keys()], after, this.round + 1);
    this.tapped = new Set();
  }

  /** @param {boolean} stays Whether those still trying stay after school, or count as not asked. */
  finish(stays) {
    this.change(this.trying, () => ({ is_trying: false, ...(!stays && { attempts: [] }) }));
    this.tapped = new Set();
  }

  /**
   * @param {Pupil[]} pupils
   * @param {(pupil: Pupil) => Partial<Mark>} after
   */
  change(pupils, after, round = this.round) {
    const before = new Map(pupils.map((pupil) => [keyOf(pupil), this.markOf(pupil)]));
    this.history.push({ before, round: this.round, tapped: new Set(this.tapped) });
    for (const pupil of pupils) this.marks.set(keyOf(pupil), { ...this.markOf(pupil), ...after(pupil) });
    this.round = round;
    this.save();
  }

  undo() {
    const last = this.history.pop();
    if (!last) return;
    for (const [key, mark] of last.before) this.marks.set(key, mark);
    this.round = last.round;
    this.tapped = last.tapped;
    this.save();
  }

  /**
   * Takes on what others have saved for the pupils whom this tutor has not changed.
   * @param {Class} found
   * @param {Map<string, Mark>} [sent] The marks that have just been saved over it.
   */
  merge(found, sent = this.saved) {
    this.class = found;
    for (const pupil of found.pupils) {
      const key = keyOf(pupil);
      const own = sent.get(key);
      const inFile = own && !isSame(own, this.saved.get(key)) ? own : pupil.mark;
      // A pupil who was changed during the save is left to the next one, which notices any clash.
      if (inFile !== own && !isSame(this.marks.get(key), own)) continue;
      if (inFile !== own) this.marks.set(key, inFile);
      this.saved.set(key, inFile);
    }
  }

  save() {
    const send = async () => {
      if (!this.isUnsaved) return;
      const sent = new Map(this.marks);
      const { found, clashes } = await saveRoll(this.date, this.class.name, sent, this.saved);
      this.clashes = clashes;
      if (clashes.length) return;
      this.merge(found, sent);
      this.savedAt = timeNow();
    };
    const turn = this.saving.then(send);
    this.saving = turn.catch(() => {});
    return this.work.run(() => turn);
  }

  /**
   * @param {Pupil} theirs
   * @param {boolean} keepsOwn
   */
  settle(theirs, keepsOwn) {
    this.saved.set(keyOf(theirs), theirs.mark);
    if (!keepsOwn) this.marks.set(keyOf(theirs), theirs.mark);
    this.clashes = this.clashes.filter((other) => other !== theirs);
    if (!this.clashes.length) this.save();
  }
}
