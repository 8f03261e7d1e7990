// Each roll's taps, and its steps until they are saved. They outlast a reload and a visit to another screen.

import { type Signal, signal } from "@preact/signals";

import type { Refused } from "../../api/host";
import type { Key, OnScreen, Verdict } from "../../api/types";
import type { School } from "../../app/school";
import { refusalOf } from "../../ui/work";

const PAUSE = 3000;

/** What the tutor has said in one stage so far. */
export interface Taps {
  stage: string;
  tapped: Key[];
  /** The camera has missed their cards, so they are neither right nor wrong. */
  unseen: Key[];
  /** What the camera read for each. A tap overrules it. */
  letters: Partial<Record<Key, string>>;
  byHand: Key[];
}

/** One press, which is one entry. It names children only by Key. */
export interface Step {
  press: string;
  day: string;
  class: string;
  allowed: number;
  round: number | null;
  pupils: { key: Key; shown: OnScreen; verdict: Verdict }[];
  /** The presses of earlier steps that `shown` knew nothing of, since the roll had not been read again. */
  after: string[];
  /** As they were, for its undoing. */
  taps: Taps;
  /** Otherwise it corrects a mark, and the stage goes on. */
  endsStage: boolean;
  saved?: { id: string; marks: Partial<Record<Key, OnScreen>> };
}

interface Kept {
  steps: Step[];
  taps: Partial<Record<string, Taps>>;
}

export const rollOf = (it: { day: string; class: string }): string => `${it.day} ${it.class}`;

export class Outbox {
  readonly refusal = signal<Refused | null>(null);
  readonly isSending = signal(false);
  private readonly kept: Signal<Kept>;
  private readonly timer = setInterval(() => void this.send(), PAUSE);

  constructor(private readonly school: School) {
    this.kept = signal((school.kept("rolls") as Kept | null) ?? { steps: [], taps: {} });
    queueMicrotask(() => void this.send());
  }

  get firstUnsaved(): Step | undefined {
    return this.kept.value.steps.find(({ saved }) => !saved);
  }

  get isUnsaved(): boolean {
    return Boolean(this.firstUnsaved);
  }

  get savedPresses(): string[] {
    return this.kept.peek().steps.flatMap(({ press, saved }) => (saved ? press : []));
  }

  stop(): void {
    clearInterval(this.timer);
  }

  stepsOf(roll: string): Step[] {
    return this.kept.value.steps.filter((step) => rollOf(step) === roll);
  }

  tapsOf(roll: string): Taps | undefined {
    return this.kept.value.taps[roll];
  }

  setTaps(roll: string, taps: Taps | undefined): void {
    this.update({ taps: { ...this.kept.value.taps, [roll]: taps } });
  }

  add(step: Step): void {
    this.update({ steps: [...this.kept.value.steps, step] });
    if (step.endsStage) this.setTaps(rollOf(step), undefined);
    void this.send();
  }

  /** Takes a step back, with any of its roll that came after it. */
  remove(step: Step): void {
    const { steps } = this.kept.value;
    const first = steps.findIndex(({ press }) => press === step.press);
    this.update({ steps: steps.filter((other, at) => at < first || rollOf(other) !== rollOf(step)) });
    this.setTaps(rollOf(step), step.taps);
    this.refusal.value = null;
  }

  /** In order, since each step stands on the marks that the last one made. */
  async send(): Promise<void> {
    if (this.isSending.peek()) return;
    for (let step = this.firstUnsaved; step; step = this.firstUnsaved) {
      this.isSending.value = true;
      try {
        const { press, day, allowed, round } = step;
        const pupils = step.pupils.map((pupil) => ({
          ...pupil,
          shown: this.madeBefore(step, pupil.key) ?? pupil.shown,
        }));
        const change = { kind: "step", day, class: step.class, allowed, round, pupils } as const;
        const { id, marks } = (await this.school.client.change(press, change)).value;
        const saved = { id: id ?? "", marks };
        this.update({ steps: this.kept.value.steps.map((it) => (it.press === press ? { ...it, saved } : it)) });
        this.refusal.value = null;
        this.school.saves.value++;
      } catch (error) {
        this.refusal.value = refusalOf(error);
        break;
      } finally {
        this.isSending.value = false;
      }
    }
  }

  private madeBefore(step: Step, key: Key): OnScreen | undefined {
    const earlier = this.stepsOf(rollOf(step)).filter(({ press }) => step.after.includes(press));
    return earlier.findLast(({ saved }) => saved?.marks[key])?.saved?.marks[key];
  }

  private update(change: Partial<Kept>): void {
    this.kept.value = { ...this.kept.value, ...change };
    this.school.keep("rolls", this.kept.value);
  }
}
