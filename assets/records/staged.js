// Changes to several of the school's files. All are made and checked before any is written.

import { read } from "../files.js";
import { call } from "../jobs.js";
import { NO_ROLLS, entriesOf, haveSameBytes, joined, listFolder, store } from "./access.js";
import { SETTINGS } from "./school.js";

/** @import {Doc} from "../jobs.js" */
/** @import {Flags} from "./access.js" */
/** @import {Listing} from "./folder.js" */
/** @typedef {[table: string, key: string, value: string | string[] | boolean | null]} Change Null removes the key. */

export class Staged {
  /** @type {Set<string>} Those whose last version is to be kept. */
  backedUp = new Set();

  /** @param {Listing} listing */
  constructor(listing) {
    this.before = listing;
    this.after = new Map(listing);
  }

  static async start() {
    return new Staged(await listFolder(NO_ROLLS));
  }

  /** @param {Doc} doc */
  put({ name, blob }) {
    this.after.set(name, new File([blob], name));
  }

  /**
   * @param {Change[]} changes
   * @param {string} schedule A `reprint.toml`, whose table replaces the school's.
   */
  async changeSettings(changes, schedule = "") {
    const entries = entriesOf({ changes: JSON.stringify(changes), schedule });
    const file = this.after.get(SETTINGS);
    if (file?.size) entries.push(["files", await read(file, SETTINGS)]);
    this.put((await call("settings", entries)).files[0]);
  }

  /**
   * Runs a job on the folder as it would be.
   * @param {string} job
   * @param {Flags} flags
   * @param {Doc} [doc] A further input.
   */
  async run(job, flags, doc) {
    const entries = [...entriesOf(flags), ...(await joined(this.after))];
    if (doc) entries.push(["files", doc]);
    return call(job, entries);
  }

  /** The settings go last, so that they never name a file that is not there. */
  async save() {
    const paths = [...this.after.keys()].sort((one, other) => Number(one === SETTINGS) - Number(other === SETTINGS));
    for (const name of paths) {
      const [old, blob] = [this.before.get(name), this.after.get(name)];
      if (!blob || blob === old || (old && (await haveSameBytes(old, blob)))) continue;
      const backup = `${name}.bak`;
      if (old?.size && this.backedUp.has(name)) await store(await read(old, backup), this.before.get(backup));
      await store({ name, blob }, old);
    }
    await listFolder(NO_ROLLS);
  }
}
