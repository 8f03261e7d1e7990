// Something that is made from the school's records, with its messages, its pages and its downloads.

import { button, h } from "./dom.js";
import { download } from "./files.js";
import { report } from "./jobs.js";
import { forSchool } from "./mender.js";
import { Work, thingsToCheck } from "./parts.js";
import { Pages, titleOf } from "./preview.js";
import { say } from "./words.js";

/** @import {Doc, Fault} from "./jobs.js" */
/** @typedef {(format: {format?: string}, signal: AbortSignal) => Promise<{files: Doc[], faults: Fault[]}>} Make */

export class Printout {
  work = new Work();
  /** @type {Make | null} */
  make = null;
  /** @type {{files: Doc[], faults: Fault[], pages: Pages} | null} */
  made = null;

  /**
   * @param {Make} make
   * @param {string} [first] The page to show.
   */
  show(make, first = this.made?.pages.shown) {
    this.make = make;
    this.made = null;
    return this.work.read(async (signal) => {
      const reply = await make({}, signal);
      const pages = await Pages.among(reply.files, first);
      if (!signal.aborted) this.made = { ...reply, pages };
    });
  }

  clear() {
    this.work.reading?.abort();
    this.work.faults = [];
    this.make = this.made = null;
  }

  /** @param {string} format */
  downloadAs(format) {
    const { make } = this;
    return make && this.work.read(async (signal) => download(report(await make({ format }, signal))));
  }

  /** @param {string[]} formats Those that it can be downloaded in, besides its page. */
  view(formats = []) {
    const { make, made, work } = this;
    if (!make) return null;
    const again = () => this.show(make);
    const settle = forSchool(work, again);
    const page = made?.files.find(({ name }) => name === made.pages.shown);
    const label = (/** @type {string} */ what) => say("page-download", { what });
    const pageName = made && made.pages.texts.size > 1 ? titleOf(made.pages.shown) : say("page-format-html");
    const other = (/** @type {string} */ format) =>
      button(label(say(`page-format-${format}`)), () => this.downloadAs(format), { value: format });
    const downloads = page
      ? [button(label(pageName), () => download(page), { value: "html" }), ...formats.map(other)]
      : [];
    const isCancelled = !made && !work.waiting && !work.faults.length;
    return h(
      "section",
      { id: "result", tabindex: -1, "aria-label": say("page-result") },
      work.problems(again, settle),
      made && thingsToCheck(made.faults, settle),
      h(
        "div",
        { class: "actions" },
        h("span", {}, made?.pages.buttons() ?? []),
        work.progress(),
        isCancelled && button(say("page-try-again"), again, { name: "again" }),
        h("span", { class: "downloads" }, downloads),
      ),
      made?.pages.view(),
    );
  }
}
