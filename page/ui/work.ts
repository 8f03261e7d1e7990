// Work that a screen waits for: reading something, keeping it fresh, and saving.

import { type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

import { type Answered, type ValueOf, newPress } from "../api/client";
import { Refused, plainFault } from "../api/host";
import type { Changing, Reading } from "../api/types";
import { useSchool } from "../app/context";
import { say, words } from "./words";

const PAUSE = 10_000;

export const refusalOf = (error: unknown): Refused =>
  error instanceof Refused ? error : new Refused("input", [plainFault(say("page-failed"))]);

export const refuse = (id: string): Refused => new Refused("input", [plainFault(say(id))]);

export interface Work {
  isBusy: boolean;
  refusal: Refused | null;
  again: () => void;
}

export interface Query<Value> extends Work {
  /** The last that was given for this same question, even if a later asking has failed. */
  answer: Answered<Value> | null;
}

interface Asked<Value> {
  key: string;
  version: number;
  answer: Answered<Value> | null;
  refusal: Refused | null;
}

/** Asks whenever `key` or `version` changes. If `isWatched`, it also asks every few seconds, and shows no wait. */
export function useQuery<Value>(
  key: string,
  version: number,
  ask: () => Promise<Answered<Value>>,
  isWatched = false,
): Query<Value> {
  const last = useSignal<Asked<Value> | null>(null);
  const tries = useSignal(0);
  const [wholeKey, wholeVersion] = [words.value.language + key, version + tries.value];
  useLayoutEffect(() => {
    let [isWanted, isAsking] = [true, false];
    async function look(): Promise<void> {
      if (isAsking) return;
      isAsking = true;
      const before = last.peek()?.key === wholeKey ? (last.peek()?.answer ?? null) : null;
      const now = await ask().then(
        (answer) => ({ answer, refusal: null }),
        (error: unknown) => ({ answer: before, refusal: refusalOf(error) }),
      );
      isAsking = false;
      if (isWanted) last.value = { key: wholeKey, version: wholeVersion, ...now };
    }
    const lookAgain = (): void => void (isWatched && !document.hidden && look());
    const timer = setInterval(lookAgain, PAUSE);
    const events = ["focus", "online", "visibilitychange"];
    for (const name of events) addEventListener(name, lookAgain);
    void look();
    return () => {
      isWanted = false;
      clearInterval(timer);
      for (const name of events) removeEventListener(name, lookAgain);
    };
  }, [wholeKey, wholeVersion]);
  const own = last.value?.key === wholeKey ? last.value : null;
  return {
    answer: own?.answer ?? null,
    refusal: own?.refusal ?? null,
    isBusy: own?.version !== wholeVersion,
    again: () => void tries.value++,
  };
}

/** It is read again after each of this page's saves. */
export function useRead<Asked extends Reading>(request: Asked, isWatched = false): Query<ValueOf<Asked["kind"]>> {
  const school = useSchool();
  return useQuery(JSON.stringify(request), school.saves.value, () => school.client.read(request), isWatched);
}

export interface Action extends Work {
  /** Resolves to whether it was done. A second press while it is under way does nothing. */
  run: (act: () => Promise<unknown>) => Promise<boolean>;
}

export function useAction(): Action {
  const isBusy = useSignal(false);
  const refusal: Signal<Refused | null> = useSignal(null);
  const last = useRef<() => Promise<unknown>>(null);
  async function run(act: () => Promise<unknown>): Promise<boolean> {
    if (isBusy.peek()) return false;
    [isBusy.value, last.current] = [true, act];
    refusal.value = await act().then(() => null, refusalOf);
    isBusy.value = false;
    return !refusal.peek();
  }
  return { run, isBusy: isBusy.value, refusal: refusal.value, again: () => void (last.current && run(last.current)) };
}

export interface Saving extends Action {
  /** Until it is saved, the same change is the same press. */
  save: (change: Changing, then?: (id: string | null) => unknown) => Promise<boolean>;
}

export function useSave(): Saving {
  const [school, action] = [useSchool(), useAction()];
  const unsaved = useRef(new Map<string, string>());
  const save: Saving["save"] = (change, then) =>
    action.run(async () => {
      const key = JSON.stringify(change);
      const press = unsaved.current.get(key) ?? newPress();
      unsaved.current.set(key, press);
      const { value } = await school.save(press, change);
      unsaved.current.delete(key);
      await then?.(value.id);
    });
  return { ...action, save };
}
