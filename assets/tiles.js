// A pupil's tile on the roll, and its menu.

import { button, h, select, typed } from "./dom.js";
import { closeDialog, dialog, once } from "./parts.js";
import { keyOf } from "./records/rolls.js";
import { TRIES, isIn, officeHasAway } from "./roll.js";
import { say } from "./words.js";

/** @import {Mark, Pupil, Status} from "./records/rolls.js" */
/** @import {CardReader} from "./cards.js" */
/** @import {Roll} from "./roll.js" */

/** @type {Record<Status, string>} */
const STATUS_NAMES = {
  unmarked: "list-unmarked",
  here: "page-means-here",
  late: "page-means-late",
  absent: "page-means-absent",
  excused: "page-means-excused",
  "not-expected": "page-means-n-a",
};

/** @param {number} count */
const crosses = (count) => "✗".repeat(count);

/**
 * @param {Mark} mark
 * @returns {[tone: string, words: string]}
 */
export function lookOf({ status, attempts, is_trying }) {
  if (status === "unmarked") return ["open", ""];
  if (status !== "here" && status !== "late")
    return [status === "absent" ? "absent" : "excused", say(STATUS_NAMES[status])];
  const wrong = crosses(attempts.filter((isRight) => !isRight).length);
  if (attempts.includes(true)) return ["right", `${wrong}✓ ${say("page-means-right")}`];
  if (is_trying) return ["open", `${wrong} ${say(wrong ? "page-trying-again" : "page-means-here")}`];
  return wrong ? ["wrong", `${wrong} ${say("page-stays")}`] : ["right", say("page-means-here")];
}

/**
 * @param {Roll} roll
 * @param {Pupil} pupil
 * @returns {[tone: string, words: string]}
 */
function look(roll, pupil) {
  const mark = roll.markOf(pupil);
  const isTapped = roll.tapped.has(keyOf(pupil)) && roll.asked.includes(pupil);
  if (roll.unseen.has(keyOf(pupil)) && roll.asked.includes(pupil)) return ["open missing", say("page-card-not-seen")];
  if (isTapped && roll.step === "try")
    return ["wrong", `${crosses(mark.attempts.length + 1)} ${say("page-means-wrong")}`];
  if (!isTapped && mark.status !== "absent") return lookOf(mark);
  if (officeHasAway(pupil))
    return ["excused", say(pupil.office_status === "n/a" ? "page-means-n-a" : "page-means-excused")];
  const hasArrived = !isTapped && (pupil.office_status === "late" || pupil.office_status === "here");
  return hasArrived ? ["excused", say("page-arrived")] : ["absent", say("page-means-absent")];
}

/**
 * @param {CardReader} reader
 * @param {Pupil} pupil
 * @returns {[tone: string, words: string]}
 */
function lookWithCamera(reader, pupil) {
  const { roll, answers } = reader;
  const mark = roll.markOf(pupil);
  const isRight = answers?.isRight(pupil, roll.class.pupils);
  if (isRight === undefined && !answers?.isReading) return lookOf(mark);
  if (isRight === undefined) return ["open missing", say(pupil.card ? "page-card-not-seen" : "page-no-card")];
  const [tone, words] = isRight
    ? lookOf({ ...mark, attempts: [...mark.attempts, true] })
    : ["wrong", `${crosses(mark.attempts.length + 1)} ${say("page-means-wrong")}`];
  const source = answers?.taps.has(keyOf(pupil)) ? say("page-tapped") : reader.letterOf(pupil);
  return [tone, `${source} · ${words}`];
}

/**
 * @param {CardReader} reader
 * @param {Pupil} pupil
 * @param {{tap: () => unknown, menu: () => unknown}} on
 */
export function tile(reader, pupil, on) {
  const { roll, answers } = reader;
  const mark = roll.markOf(pupil);
  const isAsked = roll.asked.includes(pupil);
  const [tone, state] = answers && isAsked ? lookWithCamera(reader, pupil) : look(roll, pupil);
  const about = [state, mark.status === "late" && say("page-means-late"), mark.note].filter(Boolean).join(" · ");
  const props = {
    type: "button",
    class: "face",
    onclick: once(isAsked ? on.tap : on.menu),
    "aria-pressed": isAsked && String((answers?.taps ?? roll.tapped).has(keyOf(pupil))),
  };
  return h(
    "li",
    { key: keyOf(pupil), class: `tile ${tone}`, "data-name": pupil.shown },
    h("button", props, h("b", {}, pupil.shown), " ", h("span", {}, about)),
    button("⋯", once(on.menu), { class: "more", "aria-label": say("page-menu-for", { name: pupil.shown }) }),
  );
}

/** @returns {[string, string][]} Each way that a pupil's tries can have gone, by its letters. */
function endings() {
  const counts = Array.from({ length: TRIES }, (_, wrong) => wrong);
  /** @type {(letters: string, id: string, count: number) => [string, string]} */
  const ending = (letters, id, count) => [letters, say(id, { count })];
  return [
    ["", say("page-not-asked")],
    ["trying", say("page-still-trying")],
    ...counts.map((wrong) => ending(`${"n".repeat(wrong)}y`, "page-right-at", wrong + 1)),
    ...counts.map((wrong) => ending("n".repeat(wrong + 1), "page-stays-after", wrong + 1)),
  ];
}

/**
 * @param {Roll} roll
 * @param {Pupil} pupil
 * @param {Mark} draft What the menu shows, which is not the pupil's until it is saved.
 * @param {{close: () => unknown, changed: () => unknown}} on
 */
export function menu(roll, pupil, draft, on) {
  const choose = (/** @type {Status} */ status) => () => {
    const comesIn = !isIn(draft) && isIn({ ...draft, status });
    draft.status = status;
    if (comesIn) draft.is_trying = roll.class.tries.length > 0 && roll.step !== "done";
    if (!isIn(draft)) Object.assign(draft, { attempts: [], is_trying: false });
    on.changed();
  };
  const end = (/** @type {string} */ letters) => {
    draft.is_trying = letters === "trying";
    const wrongSoFar = draft.attempts.filter((isRight) => !isRight).slice(0, TRIES - 1);
    draft.attempts = draft.is_trying ? wrongSoFar : [...letters].map((letter) => letter === "y");
    on.changed();
  };
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    if (draft.status !== "unmarked") roll.change([pupil], () => ({ ...draft, note: draft.note.trim() }));
    /** @type {HTMLElement} */ (event.target).closest("dialog")?.close();
  };
  const statuses = /** @type {Status[]} */ (["here", "late", "absent", "excused", "not-expected"]).map((status) =>
    button(say(STATUS_NAMES[status]), choose(status), {
      value: status,
      "aria-pressed": String(draft.status === status),
    }),
  );
  const letters = draft.is_trying ? "trying" : draft.attempts.map((isRight) => (isRight ? "y" : "n")).join("");
  const oninput = (/** @type {Event} */ event) => (draft.note = typed(event));
  return dialog(
    pupil.shown,
    on.close,
    h(
      "form",
      { onsubmit },
      h("div", { class: "actions" }, statuses),
      h(
        "label",
        { class: "field" },
        say("column-attempts"),
        select(endings(), letters, end, { name: "tries", disabled: !isIn(draft) }),
      ),
      h(
        "label",
        { class: "field" },
        say("column-note"),
        h("input", { name: "note", value: draft.note, oninput, autocomplete: "off" }),
      ),
      h(
        "div",
        { class: "actions" },
        h("button", { class: "primary", name: "save" }, say("page-save")),
        button(say("page-cancel"), closeDialog),
      ),
    ),
  );
}
