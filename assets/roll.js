// A roll while it is being taken: its steps, their undoing, and keeping it saved.

import { unsaved } from "./memory.js";
import { Work } from "./parts.js";
import { undo } from "./records/journal.js";
import { keyOf, readRoll, saveStep } from "./records/rolls.js";
import { school } from "./records/school.js";
import { timeNow } from "./words.js";

/** @import {Class, Mark, Pupil} from "./records/rolls.js" */
/** @typedef {{mark: Mark, saw: string[]}} State A pupil's mark, and the entries that it stands on. */
/**
 * One press, which is one entry.
 * @typedef {object} Step
 * @property {Record<string, Mark>} marks By Key.
 * @property {Record<string, State>} before
 * @property {number} round As it was before.
 * @property {string[]} tapped Likewise.
 * @property {string[]} unseen Likewise.
 * @property {string} [id] Once it is saved.
 */
/** @typedef {{step: Step, isUndo: boolean}} Waiting */

export const TRIES = 5;

/** @param {Mark} mark */
export const isIn = ({ status }) => status === "here" || status === "late";

/** @param {Pupil} pupil */
export const officeHasAway = ({ office_status }) => office_status === "excused" || office_status === "n/a";

export class Roll {
  /** @type {Record<string, State>} As they were last read or saved. */
  saved = {};
  /** @type {Waiting[]} What is yet to be saved, in order. */
  waiting = [];
  /** @type {Step[]} */
  history = [];
  /** @type {Set<string>} Away in the first step, and wrong in a try. */
  tapped = new Set();
  /** @type {Set<string>} Those whose cards the camera missed in this try. They keep the try. */
  unseen = new Set();
  /** The class's try, from 0. A latecomer has had fewer. */
  round = 0;
  work = new Work();
  savedAt = "";
  /** @type {Promise<unknown>} */
  saving = Promise.resolve();
  /** Counts the tutor's changes, so that a reading which began before one is dropped. */
  changes = 0;

  /**
   * @param {string} date
   * @param {Class} found
   */
  constructor(date, found) {
    this.date = date;
    this.class = found;
    this.shelf = `roll ${school.folder?.isExample || school.folder?.isReadOnly ? "in the tab" : `in /${school.folder?.name}/`} ${date} ${found.name}`;
    this.take(found);
    this.round = this.triesSoFar;
    if (this.step === "away") this.tapped = new Set(found.pupils.filter(officeHasAway).map(keyOf));
    this.recall();
  }

  /** @param {Class} found */
  take(found) {
    this.class = found;
    this.saved = Object.fromEntries(found.pupils.map((pupil) => [keyOf(pupil), { mark: pupil.mark, saw: pupil.saw }]));
  }

  /** Takes up what a reload, or a visit to another screen, left in the tab. */
  recall() {
    const kept = unsaved.get(this.shelf);
    if (!kept) return;

    // A step must be one object wherever it is listed, since its undo needs the ID that saving gives it.
    const steps = /** @type {Step[]} */ (kept.steps);
    this.history = kept.history.map((/** @type {number} */ at) => steps[at]);
    this.waiting = kept.waiting.map((/** @type {[number, boolean]} */ [at, isUndo]) => ({ step: steps[at], isUndo }));
    if (this.waiting.length) Object.assign(this.saved, kept.saved);
    // Taps belong to their step, and a colleague may have gone on from it.
    if (kept.step === this.step && kept.round >= this.round)
      Object.assign(this, { round: kept.round, tapped: new Set(kept.tapped), unseen: new Set(kept.unseen) });
    if (this.waiting.length) this.save();
  }

  /** It names no child but by Key. */
  keep() {
    const { saved, round, step } = this;
    const steps = [...new Set([...this.history, ...this.waiting.map(({ step }) => step)])];
    const history = this.history.map((step) => steps.indexOf(step));
    const waiting = this.waiting.map(({ step, isUndo }) => [steps.indexOf(step), isUndo]);
    const [tapped, unseen] = [[...this.tapped], [...this.unseen]];
    unsaved.set(this.shelf, { steps, history, waiting, saved, round, step, tapped, unseen });
  }

  /** @param {string} key */
  markAt(key) {
    const last = this.waiting.findLast(({ step }) => key in step.marks);
    if (!last) return this.saved[key].mark;
    return last.isUndo ? last.step.before[key].mark : last.step.marks[key];
  }

  /** @param {Pupil} pupil */
  markOf(pupil) {
    return keyOf(pupil) in this.saved ? this.markAt(keyOf(pupil)) : pupil.mark;
  }

  get triesSoFar() {
    return Math.max(0, ...this.class.pupils.map((pupil) => this.markOf(pupil).attempts.length));
  }

  /** How many tries the day's question has. */
  get allowed() {
    return this.class.allowed || TRIES;
  }

  get unmarked() {
    return this.class.pupils.filter((pupil) => this.markOf(pupil).status === "unmarked" && !pupil.versions.length);
  }

  /** Those whose marks disagree. */
  get disputed() {
    return this.class.pupils.filter((pupil) => this.markOf(pupil).status === "unmarked" && pupil.versions.length);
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
    return this.asked.filter((pupil) => !this.tapped.has(keyOf(pupil)) && !this.unseen.has(keyOf(pupil)));
  }

  get isUnsaved() {
    return this.waiting.length > 0;
  }

  /** @param {Pupil} pupil */
  tap(pupil) {
    this.unseen.delete(keyOf(pupil));
    if (!this.tapped.delete(keyOf(pupil))) this.tapped.add(keyOf(pupil));
    this.keep();
  }

  /** Marks the tapped as away or wrong, and the others as here or right. */
  next() {
    const isUntapped = (/** @type {Pupil} */ pupil) => !this.tapped.has(keyOf(pupil));
    const seen = this.asked.filter((pupil) => !this.unseen.has(keyOf(pupil)));
    if (this.step !== "away") return this.endTry(new Map(seen.map((pupil) => [pupil, isUntapped(pupil)])));
    const hasQuestion = this.class.tries.length > 0;
    const after = (/** @type {Pupil} */ pupil) => ({
      status: /** @type {Mark["status"]} */ (isUntapped(pupil) ? "here" : "absent"),
      is_trying: hasQuestion && isUntapped(pupil),
    });
    this.endStep(this.asked, after, this.round);
  }

  /** @param {Map<Pupil, boolean>} results Whether each is right. Anyone else keeps the try. */
  endTry(results) {
    const after = (/** @type {Pupil} */ pupil) => {
      const isRight = Boolean(results.get(pupil));
      const attempts = [...this.markOf(pupil).attempts, isRight];
      return { attempts, is_trying: !isRight && attempts.length < this.allowed };
    };
    // An undo then brings the camera's readings back, as taps.
    this.holdResults(results);
    this.endStep([...results.keys()], after, this.round + 1);
  }

  /** @param {Map<Pupil, boolean>} results Whether each is right. Anyone else who is asked was not seen. */
  holdResults(results) {
    const seen = new Map([...results].map(([pupil, isRight]) => [keyOf(pupil), isRight]));
    this.tapped = new Set([...seen.keys()].filter((key) => !seen.get(key)));
    this.unseen = new Set(this.asked.map(keyOf).filter((key) => !seen.has(key)));
    this.keep();
  }

  /** @param {boolean} stays Whether those still trying stay after school, or count as not asked. */
  finish(stays) {
    this.endStep(this.trying, () => ({ is_trying: false, ...(!stays && { attempts: [] }) }), this.round);
  }

  /**
   * @param {Pupil[]} pupils
   * @param {(pupil: Pupil) => Partial<Mark>} after
   * @param {number} round
   */
  endStep(pupils, after, round) {
    this.change(pupils, after);
    Object.assign(this, { round, tapped: new Set(), unseen: new Set() });
    this.keep();
  }

  /**
   * @param {Pupil[]} pupils
   * @param {(pupil: Pupil) => Partial<Mark>} after
   */
  change(pupils, after) {
    if (!pupils.length) return;
    /** @type {Step} */
    const step = { marks: {}, before: {}, round: this.round, tapped: [...this.tapped], unseen: [...this.unseen] };
    for (const pupil of pupils) {
      step.before[keyOf(pupil)] = { mark: this.markOf(pupil), saw: [] };
      step.marks[keyOf(pupil)] = { ...this.markOf(pupil), ...after(pupil) };
    }
    this.history.push(step);
    this.enqueue(step, false);
  }

  undo() {
    const step = this.history.pop();
    if (!step) return;
    Object.assign(this, { round: step.round, tapped: new Set(step.tapped), unseen: new Set(step.unseen) });
    this.enqueue(step, true);
  }

  /**
   * @param {Step} step
   * @param {boolean} isUndo
   */
  enqueue(step, isUndo) {
    this.waiting.push({ step, isUndo });
    this.changes += 1;
    this.keep();
    this.save();
  }

  /** @param {Waiting} next */
  async send({ step, isUndo }) {
    if (isUndo) {
      if (step.id) await undo(step.id);
      return void Object.assign(this.saved, step.before);
    }
    const marks = Object.entries(step.marks).map(([key, mark]) => ({ key, mark, saw: this.saved[key]?.saw ?? [] }));
    const id = (step.id = await saveStep(this.date, this.class.name, marks));
    for (const { key, mark, saw } of marks) {
      step.before[key].saw = saw;
      this.saved[key] = { mark, saw: [id] };
    }
  }

  save() {
    const sendAll = async () => {
      if (!this.isUnsaved) return;
      while (this.waiting.length) {
        await this.send(this.waiting[0]);
        this.waiting.shift();
        this.keep();
      }
      this.savedAt = timeNow();
      await this.refresh().catch(() => {});
    };
    const turn = this.saving.then(sendAll);
    this.saving = turn.catch(() => {});
    return this.work.run(() => turn);
  }

  /** @returns {Promise<boolean>} Whether it took on what others have saved. It waits while this tutor's is unsaved. */
  async refresh() {
    const { changes } = this;
    const [found] = (await readRoll(this.date, this.class.name)).classes;
    if (!found || found.state === "unread" || changes !== this.changes || this.isUnsaved) return false;
    this.take(found);
    return true;
  }
}
