// Asking which of a pupil's marks stands, where two were made unseen by each other.

import { button, h, redraw } from "./dom.js";
import { once } from "./parts.js";
import { keyOf } from "./records/rolls.js";
import { lookOf } from "./tiles.js";
import { say } from "./words.js";

/** @import {Mark, Pupil} from "./records/rolls.js" */
/** @import {Roll} from "./roll.js" */

/** @param {Mark} mark */
const inWords = (mark) =>
  [lookOf(mark)[1], mark.status === "late" && say("page-means-late")].filter(Boolean).join(" · ");

/** @param {Roll} roll */
export function disagreements(roll) {
  const ask = (/** @type {Pupil} */ pupil) => {
    const offer = (/** @type {Mark} */ mark) => {
      const choose = once(() => {
        roll.change([pupil], () => mark);
        redraw();
      });
      return button(inWords(mark), choose, { value: mark.status });
    };
    return h("p", { class: "actions", key: keyOf(pupil) }, h("b", {}, pupil.shown), pupil.versions.map(offer));
  };
  const { disputed } = roll;
  const question = h("p", {}, say("page-copies-differ"));
  return disputed.length > 0 && h("div", { class: "warnings disputes", role: "alert" }, question, disputed.map(ask));
}
