// The camera's buttons, its picture, and what it has to ask.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

import type { Verdict } from "../../api/types";
import { Button, Menu, type Options } from "../../ui/controls";
import { say } from "../../ui/words";
import type { Camera } from "./camera";
import type { Cards } from "./cards";
import type { Keyed, Taking } from "./taking";

function View({ camera, choose }: { camera: Camera; choose: (id: string) => unknown }): JSX.Element {
  const [isEnlarged, others] = [useSignal(false), useSignal<Options>([])];
  useEffect(() => {
    void navigator.mediaDevices.enumerateDevices().then((all) => {
      others.value = all.filter(({ kind }) => kind === "videoinput").map(({ deviceId, label }) => [deviceId, label]);
    });
  }, [camera]);
  function show(element: HTMLElement | null): void {
    if (!element || camera.video.parentElement === element) return;
    element.replaceChildren(camera.video);
    // A video stops when it is moved, as it is for each try.
    camera.video.play().catch(() => undefined);
  }
  return (
    <>
      {others.value.length > 1 && (
        <Menu name="which-camera" label={say("page-camera")} options={others.value} value={camera.id} choose={choose} />
      )}
      <button
        type="button"
        class="camera-view"
        aria-label={say("page-camera-view")}
        aria-expanded={isEnlarged.value}
        onClick={() => (isEnlarged.value = !isEnlarged.value)}
        ref={show}
      />
    </>
  );
}

export function CameraControls({ cards: { isOffered, camera, start, stop } }: { cards: Cards }): JSX.Element | null {
  if (!isOffered) return null;
  return (
    <>
      <Button name="camera" press={camera ? stop : () => start()}>
        {say(camera ? "page-stop-camera" : "page-use-camera")}
      </Button>
      {camera && <View camera={camera} choose={start} />}
    </>
  );
}

export function CardMessages({ taking, cards }: { taking: Taking; cards: Cards }): JSX.Element {
  const stillAway = useSignal<string[]>([]);
  const isInDoubt = (tile: Taking["roll"]["tiles"][number]): tile is Keyed =>
    tile.key !== null &&
    !tile.is_in_school &&
    cards.inDoubt.value.includes(tile.key) &&
    !stillAway.value.includes(tile.key);
  function arrive(tile: Keyed, verdict: Verdict): void {
    taking.setTaps({ unseen: [...taking.taps.unseen, tile.key] });
    taking.step([[tile, verdict]]);
    cards.inDoubt.value = cards.inDoubt.value.filter((key) => key !== tile.key);
    cards.camera?.forgetCards();
  }
  const ask = (tile: Keyed): JSX.Element => (
    <p key={tile.key} class="warnings actions" role="alert">
      {say("page-card-of-absent", { name: tile.name })}
      <Button name="here" press={() => arrive(tile, "here")}>
        {say("page-means-here")}
      </Button>
      <Button name="late" press={() => arrive(tile, "late")}>
        {say("page-means-late")}
      </Button>
      <Button name="still-away" press={() => (stillAway.value = [...stillAway.value, tile.key])}>
        {say("page-still-away")}
      </Button>
    </p>
  );
  return (
    <>
      {cards.fault && (
        <p class="problems" role="alert">
          {say(cards.fault)}
        </p>
      )}
      {cards.camera && taking.roll.tiles.filter(isInDoubt).map(ask)}
    </>
  );
}
