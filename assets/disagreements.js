// Asking the tutor which of a pupil's marks stands, where two people have saved the same roll.

import { button, h, redraw } from "./dom.js";
import { once } from "./parts.js";
import { keyOf } from "./records/rolls.js";
import { lookOf } from "./tiles.js";
import { say } from "./words.js";

/** @import {Doubt} from "./records/copies.js" */
/** @import {Mark, Pupil} from "./records/rolls.js" */
/** @import {Roll} from "./roll.js" */

/** @param {Mark} mark */
const inWords = (mark) =>
  [lookOf(mark)[1] || say("list-unmarked"), mark.status === "late" && say("page-means-late"), mark.note]
    .filter(Boolean)
    .join(" · ");

/**
 * Between a roll and a sync client's copies of it.
 * @param {Doubt[]} doubts
 * @param {(pupil: Pupil, mark: Mark) => unknown} choose
 */
export function copyDoubts(doubts, choose) {
  const ask = (/** @type {Doubt} */ { pupil, marks }) => {
    const offer = (/** @type {Mark} */ mark) =>
      button(
        inWords(mark),
        once(() => choose(pupil, mark)),
        { value: mark.status },
      );
    return h("p", { class: "actions", key: keyOf(pupil) }, h("b", {}, pupil.shown), marks.map(offer));
  };
  return h("div", { class: "warnings", role: "alert" }, h("p", {}, say("page-copies-differ")), doubts.map(ask));
}

/**
 * @param {Roll} roll
 * @param {Pupil} theirs
 */
function clash(roll, theirs) {
  const keep = (/** @type {boolean} */ isOwn) =>
    once(() => {
      roll.settle(theirs, isOwn);
      redraw();
    });
  return h(
    "p",
    { class: "actions" },
    say("page-clash", { name: theirs.shown }),
    button(say("page-keep-own", { mark: inWords(roll.markOf(theirs)) }), keep(true), { name: "own" }),
    button(say("page-keep-theirs", { mark: inWords(theirs.mark) }), keep(false), { name: "theirs" }),
  );
}

/**
 * Between the roll on the screen and its file.
 * @param {Roll} roll
 */
export function clashes(roll) {
  const questions = roll.clashes.map((theirs) => clash(roll, theirs));
  return questions.length > 0 && h("div", { class: "problems", role: "alert" }, questions);
}
