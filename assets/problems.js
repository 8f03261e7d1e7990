// Errors and warnings, each with the control that mends it.

import { button, h } from "./dom.js";
import { field, isField, pairMenu } from "./fields.js";
import { say, words } from "./words.js";

/** @import {Fault} from "./jobs.js" */
/** @import {Task} from "./task.js" */

/**
 * @param {Task} task
 * @param {Fault} fault
 * @returns {import("./dom.js").Child[]}
 */
function menders(task, { setting = "", subjects = [], file = "", lacks_header, is_bad_setting }) {
  const again = () => task.run();
  const own = task.files.find(({ name }) => name === file);
  const offersRoster = own && task.plan.input === "registers" && lacks_header;
  const useAsRoster = () => {
    task.files = task.files.filter((doc) => doc !== own);
    task.extra.roster = own;
    again();
  };
  const offer = offersRoster && button(say("page-use-as-roster"), useAsRoster);
  if (setting === "encoding") return [pairMenu(task, setting, file, again)];
  if ((setting === "mark" || setting === "column") && !is_bad_setting) {
    return [offer, ...subjects.filter(Boolean).map((subject) => pairMenu(task, setting, subject, again))];
  }
  const isOwn = setting === "code" || setting in words.flags[task.command];
  return [isField(setting) && setting !== "roster" && isOwn && field(task, setting, again)];
}

/**
 * @param {Task} task
 * @param {{faults: Fault[], more: number}} all
 */
function items(task, { faults, more }) {
  const item = (/** @type {Fault} */ fault) =>
    h(
      "li",
      {},
      h("p", {}, fault.place && h("b", {}, `${fault.place}: `), fault.what),
      fault.excerpt && h("pre", {}, fault.excerpt[0], h("mark", {}, fault.excerpt[1]), fault.excerpt[2]),
      fault.remedy && h("p", { class: "remedy" }, fault.remedy),
      h("div", { class: "menders" }, menders(task, fault)),
    );
  return h("ul", {}, faults.map(item), more > 0 && h("li", {}, say("page-more", { count: more })));
}

/** @param {Task} task */
export const errors = (task) =>
  task.refusal &&
  h(
    "section",
    { class: "problems", tabindex: -1, role: "alert" },
    h("h2", {}, say("page-problems")),
    items(task, task.refusal),
  );

/** @param {Task} task */
export function warnings(task) {
  const { result } = task;
  if (!result?.faults.length) return null;
  const count = result.faults.length + result.more;
  return h(
    "details",
    { class: "warnings", open: true },
    h("summary", {}, say("page-warnings", { count })),
    items(task, result),
  );
}
