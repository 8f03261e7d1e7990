// One try's answers, from cards and the tutor's taps. A card that was not seen is never right or wrong.

import { keyOf } from "./records/rolls.js";

/** @import {Card} from "./camera.js" */
/** @import {CardTry, Pupil} from "./records/rolls.js" */

/** Clutter can pass for a card in a single frame. */
const FRAMES_TO_AGREE = 3;

export class Answers {
  isReading = false;
  /** @type {Map<number, {answer: string, frames: number}>} The cards in the last frame. */
  running = new Map();
  /** @type {Map<number, string>} Each card's latest steady answer. */
  letters = new Map();
  /** @type {Map<string, boolean>} Whether each pupil whom the tutor has tapped is right. A tap overrules a card. */
  taps = new Map();

  /**
   * @param {number} round
   * @param {CardTry} asked
   */
  constructor(round, asked) {
    this.round = round;
    this.asked = asked;
  }

  /**
   * @param {Card[]} cards Those in one frame.
   * @returns {boolean} Whether any answer has changed.
   */
  add(cards) {
    const before = this.running;
    let hasChanged = false;
    this.running = new Map();
    for (const { card, answer } of cards) {
      const last = before.get(card);
      const frames = last?.answer === answer ? last.frames + 1 : 1;
      this.running.set(card, { answer, frames });
      if (frames !== FRAMES_TO_AGREE) continue;
      hasChanged = true;
      this.letters.set(card, answer);
    }
    return hasChanged;
  }

  /**
   * Nothing for a letter that is no option, or for a card that two classmates have.
   * @param {Pupil} pupil
   * @param {Pupil[]} classmates
   */
  letterOf(pupil, classmates) {
    const letter = this.letters.get(pupil.card ?? 0);
    const isShared = classmates.some((other) => other !== pupil && other.card === pupil.card);
    return letter && this.asked.letters.includes(letter) && !isShared ? letter : undefined;
  }

  /**
   * @param {Pupil} pupil
   * @param {Pupil[]} classmates
   * @returns {boolean | undefined}
   */
  isRight(pupil, classmates) {
    const letter = this.letterOf(pupil, classmates);
    return this.taps.get(keyOf(pupil)) ?? (letter ? letter === this.asked.right : undefined);
  }

  /**
   * Overrules a card, or takes that back. With no card read, it goes from wrong to right to nothing.
   * @param {Pupil} pupil
   * @param {Pupil[]} classmates
   */
  tap(pupil, classmates) {
    const key = keyOf(pupil);
    const tapped = this.taps.get(key);
    if (tapped === undefined) this.taps.set(key, this.isRight(pupil, classmates) === false);
    else if (!tapped && !this.letterOf(pupil, classmates)) this.taps.set(key, true);
    else this.taps.delete(key);
  }
}
