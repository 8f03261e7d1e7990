// Marking a circle with no school's folder: from its tally, or from names that match the sheets' code.

import { button, focus, h } from "../dom.js";
import { form } from "../form.js";
import { Refusal, json } from "../jobs.js";
import { warnings } from "../problems.js";
import { Tally, fileOf } from "../tally.js";
import { Task } from "../task.js";
import { say } from "../words.js";
import { printedTally, showReport } from "./jobs.js";

/** @import {Circle} from "../tally.js" */

const board = new Tally("tally");

const task = new Task(
  {
    job: "seatings",
    command: "messages",
    input: "tally",
    example: "tally.csv",
    fields: [],
    more: ["date-order", "column"],
  },
  async (result) => {
    /** @type {Circle[]} */
    const circles = await json(result);
    const codes = task.values.code?.toUpperCase() ?? "";
    // Children who sat in another order would be blamed for each other's messages.
    if (circles.some(({ is_from_list, code }) => is_from_list && !codes.includes(code))) {
      throw new Refusal([{ what: say(codes ? "page-code-differs" : "page-needs-code"), setting: "code" }]);
    }
    board.open(circles);
  },
);

export const tallyScreen = {
  enter: () => focus('.rows [tabindex="0"]'),
  view() {
    const { draft } = board;
    if (draft) {
      const report = () => showReport("messages", () => fileOf(draft));
      const another = button(say("page-another"), () => board.close() && task.clear(), { name: "another" });
      return [warnings(task), board.view(draft, report, [another])];
    }
    const printed = printedTally();
    const markPrinted = () => {
      task.clear();
      task.files = printed ? [printed] : [];
      task.run();
    };
    const offer = h("p", {}, button(say("page-mark-printed"), markPrinted, { name: "printed" }));
    return [printed && offer, form(task, say("page-start-marking"))];
  },
};
