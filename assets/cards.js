// The roll with the camera on: its controls, and what it has read.

import { Answers } from "./answers.js";
import { Camera } from "./camera.js";
import { button, h, redraw } from "./dom.js";
import { once } from "./parts.js";
import { keyOf } from "./records/rolls.js";
import { isIn } from "./roll.js";
import { say } from "./words.js";

/** @import {Pupil} from "./records/rolls.js" */
/** @import {Roll} from "./roll.js" */

export class CardReader {
  /** @type {Camera | null} */
  camera = null;
  /** @type {Answers | null} The present try's, while the camera is on. */
  answers = null;
  /** The message that says why the camera is off. */
  fault = "";
  isEnlarged = false;
  /** @type {Set<string>} Those whom the tutor has said are away, whoever is holding their cards. */
  stillAway = new Set();

  /** @param {Roll} roll */
  constructor(roll) {
    this.roll = roll;
  }

  async start() {
    const { card_tries } = this.roll.class;
    if (!card_tries.length) return this.stop("page-cards-need-options");

    const camera = (this.camera = new Camera());
    const fail = (/** @type {string} */ fault) => this.camera === camera && this.stop(fault);
    this.fault = "";
    redraw();
    try {
      await camera.start(() => fail("page-camera-missing"));
    } catch (error) {
      const isRefused = error instanceof DOMException && error.name === "NotAllowedError";
      return fail(isRefused ? "page-camera-refused" : "page-camera-missing");
    }
    await this.watch(camera).catch(() => fail("page-failed"));
  }

  /** @param {Camera} camera */
  async watch(camera) {
    while (camera.isOn) {
      await camera.nextFrame();
      // The frame belongs to the try in which it was taken, even if that has ended by the time it is read.
      const { answers } = this;
      if (!answers?.isReading || !answers.add(await camera.cardsInView())) continue;
      // What has been read outlasts a reload.
      if (answers === this.answers) this.roll.holdResults(this.results);
      redraw();
    }
  }

  /** Those who were wrong so far stay tapped, and those who were not seen stay so. */
  stop(fault = "") {
    if (this.answers?.round === this.roll.round) {
      if (this.answers.isReading) this.roll.holdResults(this.results);
      else for (const [pupil, isRight] of this.results) if (!isRight) this.roll.tapped.add(keyOf(pupil));
    }
    this.fault = fault;
    this.release();
    redraw();
  }

  release() {
    this.camera?.stop();
    this.camera = this.answers = null;
  }

  /** Keeps up with the roll's step. Each try starts with nothing read, since the last one's cards may still be up. */
  follow() {
    const { roll } = this;
    if (!this.camera || (roll.step === "try" && this.answers?.round === roll.round)) return;
    if (roll.step !== "try") return this.release();
    this.answers = new Answers(roll.round, roll.class.card_tries[roll.round]);
    for (const key of roll.tapped) this.answers.taps.set(key, false);
    roll.tapped.clear();
    roll.unseen.clear();
  }

  /** @returns {Map<Pupil, boolean>} Whether each pupil who was read or tapped is right. */
  get results() {
    const results = new Map();
    for (const pupil of this.roll.asked) {
      const isRight = this.answers?.isRight(pupil, this.roll.class.pupils);
      if (isRight !== undefined) results.set(pupil, isRight);
    }
    return results;
  }

  /** @param {Pupil} pupil */
  letterOf(pupil) {
    return this.answers?.letterOf(pupil, this.roll.class.pupils);
  }

  controls() {
    const { camera } = this;
    if (!this.roll.class.pupils.some(({ card }) => card)) return [];
    if (!camera)
      return [
        button(
          say("page-use-camera"),
          once(() => this.start()),
          { name: "camera" },
        ),
      ];
    const enlarge = () => {
      this.isEnlarged = !this.isEnlarged;
      redraw();
    };
    const view = h("button", {
      type: "button",
      class: "camera-view",
      "aria-label": say("page-camera-view"),
      "aria-expanded": String(this.isEnlarged),
      onclick: enlarge,
      fill: (/** @type {HTMLElement} */ element) => element.append(camera.video),
    });
    return [
      button(
        say("page-stop-camera"),
        once(() => this.stop()),
        { name: "camera" },
      ),
      view,
    ];
  }

  /** @param {Answers} answers */
  prompt({ isReading, asked }) {
    if (!isReading) return [h("b", {}, say("page-cards-up"))];
    const letters = this.roll.asked.map((pupil) => this.letterOf(pupil)).filter(Boolean);
    const count = (/** @type {string} */ letter) =>
      h("span", { class: "chosen" }, h("b", {}, letter), ` ${letters.filter((it) => it === letter).length}`);
    const read = say("page-cards-read", { part: letters.length, total: this.roll.asked.length });
    return [h("b", {}, read), ...asked.letters.map(count)];
  }

  /** @param {Answers} answers */
  nextButton(answers) {
    const { results } = this;
    const right = [...results.values()].filter(Boolean).length;
    const press = once(() => {
      if (answers.isReading) this.roll.endTry(this.results);
      else answers.isReading = true;
      redraw();
    });
    const label = answers.isReading
      ? say("page-end-try", { right, wrong: results.size - right })
      : say("page-read-cards");
    return button(`${label} →`, press, {
      class: "primary",
      name: "next",
      disabled: answers.isReading && !results.size,
    });
  }

  /** @param {Pupil} pupil One who is marked away, and whose card is being held up. */
  askAbout(pupil) {
    const arrive = (/** @type {"here" | "late"} */ status) => () =>
      this.roll.change([pupil], () => ({ status, is_trying: true }));
    const stayAway = () => {
      this.stillAway.add(keyOf(pupil));
      redraw();
    };
    return h(
      "p",
      { class: "warnings actions", role: "alert", key: keyOf(pupil) },
      say("page-card-of-absent", { name: pupil.shown }),
      button(say("page-means-here"), once(arrive("here")), { name: "here" }),
      button(say("page-means-late"), once(arrive("late")), { name: "late" }),
      button(say("page-still-away"), once(stayAway), { name: "still-away" }),
    );
  }

  messages() {
    const { roll } = this;
    const isInDoubt = (/** @type {Pupil} */ pupil) =>
      !isIn(roll.markOf(pupil)) && this.letterOf(pupil) && !this.stillAway.has(keyOf(pupil));
    const fault = this.fault && roll.step === "try" && h("p", { class: "problems", role: "alert" }, say(this.fault));
    return [fault, ...roll.class.pupils.filter(isInDoubt).map((pupil) => this.askAbout(pupil))];
  }
}
