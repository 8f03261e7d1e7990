// One screen's state: its inputs, and the result or the errors that they gave.

import { focus, redraw } from "./dom.js";
import { read } from "./files.js";
import { Refusal, call } from "./jobs.js";
import { SETTINGS, readSchool, school, schoolEntries } from "./school.js";
import { say, today, words } from "./words.js";

/** @import {Doc, Entry, Reply} from "./jobs.js" */
/**
 * @typedef {object} Plan
 * @property {string} job
 * @property {string} [command] The command whose flags it takes, if that has another name.
 * @property {"registers" | "list" | "bank" | "quiz" | "tally" | "roster"} input
 * @property {"also" | "instead"} [school] Whether the school's folder is read with chosen files, or only without.
 * @property {string[]} fields
 * @property {string[]} [more] Fields that are seldom needed.
 * @property {(task: Task) => Record<string, string>} [usual] What empty fields stand for.
 * @property {string} [example]
 */
/** @typedef {Reply & {entries: Entry[], day: string, pages: Map<string, string>, shown: string}} Result */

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
  /** @type {string | undefined} The page of a result that is shown first, if not its first. */
  firstPage = undefined;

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

  get usesSchool() {
    const hasOwn = this.files.length > 0 || Boolean(this.values.text?.trim());
    return Boolean(school.folder && (this.plan.school === "also" || (this.plan.school && !hasOwn)));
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
    Object.assign(this, { files: [], extra: {}, values: {}, refusal: undefined });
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
    this.files = this.files.filter((other) => other !== doc);
    this.extra = Object.fromEntries(Object.entries(this.extra).filter(([, other]) => other !== doc));
    this.refusal = undefined;
    this.setPair("encoding", doc.name, "");
  }

  /**
   * Each joins the others, or replaces the one of its name.
   * @param {File[]} files
   * @param {"roster"} [place]
   */
  add(files, place) {
    this.changed();
    return this.attempt(async () => {
      for (const doc of await Promise.all(files.map((file) => read(file)))) {
        const others = this.takesSeveral ? this.files.filter(({ name }) => name !== doc.name) : [];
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

  async entries() {
    const own = Object.entries(this.values).filter(([, value]) => value.trim());
    const values = { ...this.plan.usual?.(this), ...Object.fromEntries(own), language: words.language };
    /** @type {Entry[]} */
    const entries = Object.entries(values).map(([field, value]) => [field, field === "text" ? value : value.trim()]);
    if (this.usesSchool) {
      await readSchool();
      if (!school.listing.has(SETTINGS)) throw new Refusal([{ what: say("page-not-set-up") }]);
      entries.push(...(await schoolEntries()));
    }
    return [
      ...entries,
      ...Object.entries(this.extra),
      ...this.files.map((doc) => /** @type {Entry} */ (["files", doc])),
    ];
  }

  async run() {
    this.changed();
    await this.attempt(async (signal) => {
      const [day, entries] = [today(), await this.entries()];
      const reply = await call(this.plan.job, entries, signal);
      /** @type {Map<string, string>} */
      const pages = new Map();
      for (const { name, blob } of reply.files) if (name.endsWith(".html")) pages.set(name, await blob.text());
      signal.throwIfAborted();
      this.result = { ...reply, entries, day, pages, shown: this.firstPage ?? [...pages.keys()][0] };
      await this.use?.(this.result);
    });
    if (this.result && this.use) focus('.rows [tabindex="0"], .classes button');
    else if (this.result) focus("#result", "start");
  }
}
