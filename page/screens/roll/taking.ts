// A roll as its screen has it: as the program last gave it, and on through the stages of any steps made since.

import { newPress } from "../../api/client";
import type { Key, Look, Roll, Stage, Tile, Verdict } from "../../api/types";
import { toggled } from "../../ui/controls";
import { say } from "../../ui/words";
import { type Outbox, type Step, type Taps, rollOf } from "./outbox";

export type Keyed = Tile & { key: Key };

const DONE: Stage = { kind: "done", round: null, question: null, card_question: null, verdicts: null, goes_on: null };

const nameOf = ({ kind, round }: Stage): string => `${kind} ${round ?? ""}`;

/** How a verdict looks until the program has said more. */
const WAITING: Partial<Record<string, [Look["tone"], string]>> = {
  here: ["open", "page-means-here"],
  away: ["absent", "page-means-absent"],
  right: ["right", "page-means-right"],
  wrong: ["open", "page-trying-again"],
};

function waitingLook(verdict: Verdict): Look {
  const [tone, id] = (typeof verdict === "string" && WAITING[verdict]) || ["open", "page-unsaved"];
  return { tone, words: say(id) };
}

export class Taking {
  readonly stage: Stage;
  /** Those whom a tap, or the stage's button, is about. */
  readonly asked: Keyed[];
  readonly taps: Taps;
  readonly steps: Step[];
  private readonly unread: Step[];
  private readonly isAhead: boolean;

  constructor(
    readonly roll: Roll,
    /** The presses that had been saved when it was read. */
    readonly has: string[],
    private readonly outbox: Outbox,
  ) {
    this.steps = outbox.stepsOf(rollOf(roll));
    this.unread = this.steps.filter(({ press }) => !has.includes(press));
    const keyed = roll.tiles.filter((tile): tile is Keyed => tile.key !== null);
    const corrected = this.unread.flatMap(({ endsStage, pupils }) => (endsStage ? [] : pupils.map(({ key }) => key)));
    let [at, asked] = [0, keyed.filter(({ asked_from }) => asked_from === 0)];
    for (const stage of roll.stages) {
      const ending = this.unread.find(({ endsStage, taps }) => endsStage && taps.stage === nameOf(stage));
      if (!ending) break;
      const hasStopped = (tile: Keyed): boolean =>
        ending.pupils.some((it) => it.key === tile.key && it.verdict !== stage.goes_on);
      at += 1;
      asked = keyed.filter((tile) => tile.asked_from === at || (asked.includes(tile) && !hasStopped(tile)));
    }
    asked = asked.filter(({ key }) => !corrected.includes(key));
    this.stage = (asked.length && roll.stages[at]) || DONE;
    this.asked = this.stage.kind === "done" ? [] : asked;
    this.isAhead = at > 0;
    const [stage, kept] = [nameOf(this.stage), outbox.tapsOf(rollOf(roll))];
    const known = this.asked.filter((tile) => tile.is_known_away && !this.isAhead).map(({ key }) => key);
    // Taps belong to their stage, and a colleague may have gone on from it.
    this.taps = kept?.stage === stage ? kept : { stage, tapped: known, unseen: [], letters: {}, byHand: [] };
  }

  get tapped(): Keyed[] {
    return this.asked.filter(({ key }) => this.taps.tapped.includes(key));
  }

  get others(): Keyed[] {
    return this.asked.filter(({ key }) => !this.taps.tapped.includes(key) && !this.taps.unseen.includes(key));
  }

  /** Whether the tutor or the camera has said anything in this stage. */
  get isBegun(): boolean {
    const { tapped, unseen, byHand, letters } = this.taps;
    return tapped.length + unseen.length + byHand.length + Object.keys(letters).length > 0;
  }

  lookOf(tile: Tile): Look {
    const { key } = tile;
    const verdict = this.unread.flatMap(({ pupils }) => pupils).findLast((pupil) => pupil.key === key)?.verdict;
    const plain = verdict ? waitingLook(verdict) : tile.look;
    if (!key || !this.asked.some((other) => other.key === key)) return plain;
    const { tapped, unseen, letters, byHand } = this.taps;
    if (unseen.includes(key)) return { tone: "open", words: say(tile.card ? "page-card-not-seen" : "page-no-card") };
    const [ifTapped, ifNot] = this.isAhead
      ? [{ tone: "wrong", words: say("page-means-wrong") } as const, waitingLook("right")]
      : tile.looks_after;
    const source = byHand.includes(key) ? say("page-tapped") : letters[key];
    const look = tapped.includes(key) ? ifTapped : source ? ifNot : plain;
    return source ? { ...look, words: `${source} · ${look.words}` } : look;
  }

  setTaps(change: Partial<Taps>): void {
    this.outbox.setTaps(rollOf(this.roll), { ...this.taps, ...change });
  }

  tap({ key }: Keyed): void {
    const { tapped, unseen, letters, byHand } = this.taps;
    const overrules = (unseen.includes(key) || key in letters) && !byHand.includes(key);
    this.setTaps({
      tapped: toggled(tapped, key),
      unseen: unseen.filter((other) => other !== key),
      byHand: overrules ? [...byHand, key] : byHand,
    });
  }

  /** Anyone whose card was not seen keeps the try. */
  endStage(): void {
    if (!this.stage.verdicts) return;
    const [ofTapped, ofOthers] = this.stage.verdicts;
    const tapped = this.tapped.map((tile): [Keyed, Verdict] => [tile, ofTapped]);
    this.step([...tapped, ...this.others.map((tile): [Keyed, Verdict] => [tile, ofOthers])], true);
  }

  /** `has` is that of the reading which the tiles came from. */
  step(verdicts: [Keyed, Verdict][], endsStage = false, has = this.has): void {
    if (!verdicts.length) return;
    const { day, allowed } = this.roll;
    const pupils = verdicts.map(([{ key, shown }, verdict]) => ({ key, shown, verdict }));
    const round = endsStage ? this.stage.round : null;
    const after = this.steps.map(({ press }) => press).filter((press) => !has.includes(press));
    this.outbox.add({
      press: newPress(),
      day,
      class: this.roll.class,
      allowed,
      round,
      pupils,
      after,
      taps: this.taps,
      endsStage,
    });
  }
}
