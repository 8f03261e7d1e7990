// One screen's state: its inputs, and the result or the errors that they gave.

import { focus, redraw } from "./dom.js";
import { read } from "./files.js";
import { Refusal, call } from "./jobs.js";
import { Pages } from "./preview.js";
import { say, today, words } from "./words.js";

/** @import {Doc, Entry, Reply} from "./jobs.js" */
/**
 * @typedef {object} Plan
 * @property {string} job
 * @property {string} [command] The command whose flags it takes, if that has another name.
 * @property {"registers" | "list" | "bank" | "quiz" | "tally" | "roster"} input
 * @property {string[]} fields
 * @property {string[]} [more] Fields that are seldom needed.
 * @property {Record<string, string>} [usual] What empty fields stand for.
 * @property {string} [example]
 */
/** @typedef {Reply & {entries: Entry[], day: string, pages: Pages}} Result */

/** @type {Task[]} */
export const tasks = [];

export class Task {
  /** @type {Doc[]} */
  files = [];
  /** @type {{roster?: Doc, settings?: Doc}} */
  extra = {};
  /** @type {Record<string, string>} By flag. A flag that may be repeated has a line for each time. */
  values = {};
  /** @type {Result | undefined} */
  result = undefined;
  /** @type {Refusal | undefined} */
  refusal = undefined;
  /** @type {AbortController | undefined} */
  work = undefined;
  status = "";
  /** @type {(() => Doc) | undefined} The marks on another screen that are its input. */
  marks = undefined;

  /**
   * @param {Plan} plan
   * @param {(result: Result) => Promise<void>} [use] What is done with a result, if it is not to be shown.
   */
  constructor(plan, use) {
    this.plan = plan;
    this.use = use;
    this.command = plan.command ?? plan.job;
    tasks.push(this);
  }

  get takesSeveral() {
    return ["roll-call", "term", "messages", "puzzles", "questions"].includes(this.plan.job);
  }

  /** A result belongs to the inputs that made it, so every change comes through here. */
  changed() {
    this.work?.abort();
    Object.assign(this, { work: undefined, result: undefined, status: "" });
    redraw();
  }

  clear() {
    Object.assign(this, { files: [], extra: {}, values: {}, refusal: undefined, marks: undefined });
    this.changed();
  }

  /**
   * @param {string} field
   * @param {string} value
   */
  set(field, value) {
    this.values[field] = value;
    this.changed();
  }

  /**
   * A field whose lines are like `L=late`.
   * @param {string} field
   * @returns {Map<string, string>}
   */
  pairs(field) {
    const lines = (this.values[field] ?? "").split("\n").filter(Boolean);
    // A column's role comes first, and a header may hold an equals sign.
    const split = (/** @type {string} */ line) => (field === "column" ? line.indexOf("=") : line.lastIndexOf("="));
    const pairs = lines.map((line) => [line.slice(0, split(line)), line.slice(split(line) + 1)]);
    return new Map(pairs.map(([one, other]) => (field === "column" ? [other, one] : [one, other])));
  }

  /**
   * Says what a mark, a header or a file's encoding is. An empty meaning takes that back.
   * @param {string} field
   * @param {string} subject
   * @param {string} meaning
   */
  setPair(field, subject, meaning) {
    const pairs = [...this.pairs(field).set(subject, meaning)].filter(([, meaning]) => meaning);
    this.set(field, pairs.map((pair) => (field === "column" ? pair.reverse() : pair).join("=")).join("\n"));
  }

  /** @param {Doc} doc */
  remove(doc) {
    if (doc === this.files[0]) this.marks = undefined;
    this.files = this.files.filter((other) => other !== doc);
    this.extra = Object.fromEntries(Object.entries(this.extra).filter(([, other]) => other !== doc));
    this.refusal = undefined;
    this.setPair("encoding", doc.name, "");
  }

  /**
   * Each joins the others, or replaces the one of its name. Tallies of many months may share a name.
   * @param {File[]} files
   * @param {"roster"} [place]
   */
  add(files, place) {
    this.changed();
    return this.attempt(async () => {
      for (const doc of await Promise.all(files.map((file) => read(file)))) {
        const stays = (/** @type {Doc} */ { name }) => name !== doc.name || this.plan.job === "messages";
        const others = this.takesSeveral ? this.files.filter(stays) : [];
        if (place || doc.name.endsWith(".toml")) this.extra[place ?? "settings"] = doc;
        else this.files = [...others, doc];
      }
    });
  }

  /**
   * Does work that may take a while, be cancelled, or be refused.
   * @param {(signal: AbortSignal) => Promise<unknown>} act
   */
  async attempt(act) {
    this.work?.abort();
    const work = (this.work = new AbortController());
    this.status = "";
    redraw();
    const refusal = await act(work.signal).then(
      () => undefined,
      (error) => (error instanceof Refusal ? error : new Refusal([{ what: say("page-failed") }])),
    );
    if (work.signal.aborted) return;
    Object.assign(this, { work: undefined, refusal });
    if (refusal) focus(".problems");
    else redraw();
  }

  entries() {
    const hasBank = this.files.length > 0 || this.values.text?.trim();
    if (hasBank && this.values.level) throw new Refusal([{ what: say("page-level-or-bank") }]);
    const own = Object.entries(this.values).filter(([field, value]) => value.trim() && field !== "code");
    const values = { ...this.plan.usual, ...Object.fromEntries(own), language: words.language };
    /** @type {Entry[]} */
    const entries = Object.entries(values).map(([field, value]) => [field, field === "text" ? value : value.trim()]);
    return [
      ...entries,
      ...Object.entries(this.extra),
      ...this.files.map((doc) => /** @type {Entry} */ (["files", doc])),
    ];
  }

  async run() {
    this.changed();
    await this.attempt(async (signal) => {
      const [day, entries] = [today(), this.entries()];
      const reply = await call(this.plan.job, entries, signal);
      const result = { ...reply, entries, day, pages: await Pages.among(reply.files) };
      signal.throwIfAborted();
      await this.use?.(result);
      this.result = result;
      // Making it again must not deal other questions or passwords than those that were printed.
      if (reply.secret) Object.assign(this.values, { secret: reply.secret, from: this.values.from || day });
    });
    if (this.result && this.use) focus('.rows [tabindex="0"], .classes button');
    else if (this.result) focus("#result", "start");
  }
}
