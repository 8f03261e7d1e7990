// The roll with the camera on. What it reads becomes taps, so it outlasts the camera and a reload.

import { type Signal, useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";

import type { Card, Key } from "../../api/types";
import { useSchool } from "../../app/context";
import { lasting } from "../../ui/storage";
import { say } from "../../ui/words";
import { Camera } from "./camera";
import type { Taking } from "./taking";

export interface Cards {
  isOffered: boolean;
  camera: Camera | null;
  /** The camera is on, or has read this try. */
  isInUse: boolean;
  isReading: boolean;
  prompt: string | null;
  /** The message that says why the camera is off. */
  fault: string;
  /** Those who are marked away, and whose cards are being held up. */
  inDoubt: Signal<Key[]>;
  start: (id?: string) => void;
  stop: () => void;
  read: () => void;
}

function take(taking: Taking, cards: Card[], inDoubt: Signal<Key[]>): void {
  const question = taking.stage.card_question;
  let { tapped, unseen, letters } = taking.taps;
  for (const { card, answer } of cards.filter((it) => question?.letters.includes(it.answer))) {
    const tile = taking.roll.tiles.find((own) => own.card === card);
    const key = tile?.key;
    if (!key) continue;
    if (!tile.is_in_school && !inDoubt.value.includes(key)) inDoubt.value = [...inDoubt.value, key];
    if (!taking.asked.some((own) => own.key === key) || taking.taps.byHand.includes(key)) continue;
    letters = { ...letters, [key]: answer };
    unseen = unseen.filter((other) => other !== key);
    tapped = [...tapped.filter((other) => other !== key), ...(answer === question?.right ? [] : [key])];
  }
  taking.setTaps({ tapped, unseen, letters });
}

export function useCards(taking: Taking): Cards {
  const { host } = useSchool().client;
  const [camera, fault, inDoubt] = [useSignal<Camera | null>(null), useSignal(""), useSignal<Key[]>([])];
  /** The stage that is being read. Each try starts with nothing read, since the last one's cards may still be up. */
  const reading = useSignal("");
  const latest = useRef(taking);
  latest.current = taking;

  function stop(why = ""): void {
    camera.value?.stop();
    [camera.value, fault.value, reading.value] = [null, why, ""];
  }
  async function watch(own: Camera): Promise<void> {
    while (own.isOn) {
      await own.nextFrame();
      const stage = reading.value;
      if (stage !== latest.current.taps.stage) continue;
      const cards = await own.read();
      // The frame belongs to the try in which it was taken.
      if (cards.length && stage === latest.current.taps.stage) take(latest.current, cards, inDoubt);
    }
  }
  async function start(id?: string): Promise<void> {
    stop(taking.stage.card_question ? "" : "page-cards-need-options");
    if (fault.value) return;
    if (id) lasting.set("camera", id);
    const own = new Camera(host);
    const fail = (why: string): void => void (camera.value === own && stop(why));
    try {
      await own.start(lasting.get("camera") as string | null, () => fail("page-camera-missing"));
    } catch (error) {
      const isRefused = error instanceof DOMException && error.name === "NotAllowedError";
      return stop(isRefused ? "page-camera-refused" : "page-camera-missing");
    }
    if (!isShown.current) return own.stop();
    camera.value = own;
    await watch(own).catch(() => fail("page-failed"));
  }
  function read(): void {
    const { asked, taps } = taking;
    const byHand = [...new Set([...taps.byHand, ...taps.tapped.filter((key) => !(key in taps.letters))])];
    taking.setTaps({
      byHand,
      unseen: asked.map(({ key }) => key).filter((key) => !byHand.includes(key) && !(key in taps.letters)),
    });
    camera.value?.forgetCards();
    reading.value = taps.stage;
  }
  const isShown = useRef(true);
  useEffect(
    () => () => {
      isShown.current = false;
      stop();
    },
    [],
  );
  useEffect(() => void (taking.stage.kind !== "try" && stop()), [taking.stage.kind]);

  const [isReading, count] = [reading.value === taking.taps.stage, Object.keys(taking.taps.letters).length];
  const prompt = isReading ? say("page-cards-read", { part: count, total: taking.asked.length }) : say("page-cards-up");
  return {
    isOffered: taking.roll.has_cards,
    camera: camera.value,
    isInUse: Boolean(camera.value) || count > 0,
    isReading,
    prompt: camera.value && prompt,
    fault: fault.value,
    inDoubt,
    start: (id) => void start(id),
    stop: () => stop(),
    read,
  };
}
