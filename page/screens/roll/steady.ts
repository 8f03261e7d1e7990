// Clutter can pass for a card in a single frame, so an answer counts only once several running agree.

import type { Card } from "../../api/types";

const FRAMES_TO_AGREE = 3;

export class Steady {
  /** The cards in the last frame. */
  private running = new Map<number, { answer: string; frames: number }>();

  /** Returns those of a frame's cards that have just become steady. */
  add(cards: Card[]): Card[] {
    const before = this.running;
    this.running = new Map();
    return cards.filter(({ card, answer }) => {
      const last = before.get(card);
      const frames = last?.answer === answer ? last.frames + 1 : 1;
      this.running.set(card, { answer, frames });
      return frames === FRAMES_TO_AGREE;
    });
  }
}
