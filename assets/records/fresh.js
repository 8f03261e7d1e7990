// Keeping a screen fresh while colleagues save, and over midnight.

import { listFolder } from "./access.js";
import { stampOf } from "./folder.js";
import { school, schoolToday } from "./school.js";

/** @import {Listing, Part} from "./folder.js" */

const PAUSE = 10_000;

/** @param {Listing} listing */
const stampsOf = (listing) => `${schoolToday()} ${[...listing].map(([path, file]) => path + stampOf(file)).sort()}`;

export class Watch {
  /** @type {ReturnType<typeof setInterval> | undefined} */
  timer = undefined;
  stamps = "";
  isLooking = false;

  /**
   * @param {() => Part} part
   * @param {() => Promise<boolean>} refresh Says whether it could. One that fails or declines is tried again.
   */
  constructor(part, refresh) {
    this.part = part;
    this.refresh = refresh;
  }

  start() {
    this.stop();
    this.stamps = "";
    this.timer = setInterval(this.look, PAUSE);
    addEventListener("focus", this.look);
  }

  stop() {
    clearInterval(this.timer);
    removeEventListener("focus", this.look);
  }

  /** If nothing is new, no file of records is read. */
  look = async () => {
    if (this.isLooking || !school.folder) return;
    this.isLooking = true;
    try {
      const stamps = stampsOf(await listFolder(this.part()));
      if (stamps !== this.stamps && (await this.refresh())) this.stamps = stamps;
    } catch {
      // The screen says when it was last read.
    }
    this.isLooking = false;
  };
}
