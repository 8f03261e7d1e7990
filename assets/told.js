// An entry of the journal as a row: who entered what and when, with Undo.

import { button, h } from "./dom.js";
import { STATUS_NAMES } from "./entry.js";
import { dateIn, list, say, words } from "./words.js";

/** @import {Changed, Told} from "./records/office.js" */

/** More names than this are counted. */
const MOST_NAMED = 3;

/** @param {string} date */
export const short = (date) => dateIn(date, { day: "numeric", month: "short" });

/** @param {string | null} value A status, a mark as a register has it, a class or a name. */
function inWords(value) {
  const id = value && (STATUS_NAMES[value] ?? words.outcomes[value]);
  if (id === "outcome-present" && value?.endsWith("y")) return say("page-right-first");
  return id ? say(id) : (value ?? "–");
}

/** @param {Told} told */
function daysOf({ changes, plan }) {
  const dates = plan ? [plan.from, plan.until ?? plan.from] : changes.map(({ date }) => date);
  return dates.length ? [...new Set([dates[0], dates[dates.length - 1]])].map(short).join(" – ") : "";
}

/** @param {Changed[]} changes */
function whoIn(changes) {
  const names = [...new Map(changes.map(({ key, name }) => [key, name])).values()];
  const classes = list([...new Set(changes.map((change) => change.class))]);
  return names.length > MOST_NAMED ? `${classes}: ${say("page-pupils-found", { count: names.length })}` : list(names);
}

/**
 * @param {Told} told
 * @param {boolean} namesPupils
 * @param {(event: MouseEvent) => unknown} undo
 */
export function toldRow(told, namesPupils, undo) {
  const { id, at, by, kind, undone, note, plan, changes } = told;
  const outcomes = [...new Set(changes.map(({ was, now }) => (was ? `${inWords(was)} → ` : "") + inWords(now)))];
  const what = [
    (kind !== "office" || !outcomes.length) && say(`page-told-${kind}`),
    plan ? list(plan.classes) : namesPupils && whoIn(changes),
    outcomes.length === 1 && outcomes[0],
    note,
  ];
  const when = new Date(at).toLocaleString(words.language === "en" ? "en-GB" : words.language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return h(
    "li",
    { key: id, class: undone && "undone" },
    h("span", { class: "quiet" }, daysOf(told)),
    h("span", {}, h("bdi", {}, what.filter(Boolean).join(" · ")), h("small", {}, `${by}, ${when}`)),
    undone
      ? h("span", { class: "quiet" }, say("page-undone"))
      : kind !== "backup" && button(say("page-undo-step"), undo, { name: "undo" }),
  );
}
