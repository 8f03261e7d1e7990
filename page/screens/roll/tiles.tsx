// The pupils' tiles. They are one stop for the Tab key; the arrows, or the start of a name, move among them.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";

import type { Tile } from "../../api/types";
import { Button } from "../../ui/controls";
import { say } from "../../ui/words";
import type { Keyed, Taking } from "./taking";

/** A pause this long between letters begins another name. */
const TYPING_PAUSE = 1000;

export function Tiles({ taking, correct }: { taking: Taking; correct: (tile: Keyed) => unknown }): JSX.Element {
  const { tiles } = taking.roll;
  const [cursor, typing] = [useSignal(0), useRef({ text: "", at: 0 })];

  function move(event: KeyboardEvent, list: HTMLElement): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const items = [...list.querySelectorAll("li")];
    const across = items.filter((item) => item.offsetTop === items[0]?.offsetTop).length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    let next = cursor.value + (step ?? 0);
    if (step) event.preventDefault();
    else if (/^\S$/u.test(event.key)) {
      const text = (event.timeStamp - typing.current.at < TYPING_PAUSE ? typing.current.text : "") + event.key;
      typing.current = { text, at: event.timeStamp };
      next = tiles.findIndex(
        ({ name }) => !name.slice(0, text.length).localeCompare(text, undefined, { sensitivity: "base" }),
      );
    } else return;
    items[next]?.querySelector("button")?.focus();
  }

  function tileOf(tile: Tile, at: number): JSX.Element {
    const { tone, words } = taking.lookOf(tile);
    const asked = taking.asked.find(({ key }) => key === tile.key);
    const open = (): unknown => tile.key && correct({ ...tile, key: tile.key });
    const isMissing = asked && taking.taps.unseen.includes(asked.key);
    const tabIndex = at === Math.min(cursor.value, tiles.length - 1) ? 0 : -1;
    return (
      <li
        key={tile.key ?? at}
        class={`tile ${tone} ${isMissing ? "missing" : ""}`}
        data-name={tile.name}
        onFocusIn={() => (cursor.value = at)}
      >
        <Button
          class="face"
          tabIndex={tabIndex}
          title={tile.name}
          aria-pressed={asked && taking.taps.tapped.includes(asked.key)}
          press={asked ? () => taking.tap(asked) : open}
        >
          <b>{tile.name}</b> <span>{words}</span>
        </Button>
        {tile.key && (
          <Button class="more" tabIndex={tabIndex} aria-label={say("page-menu-for", { name: tile.name })} press={open}>
            ⋯
          </Button>
        )}
      </li>
    );
  }
  return (
    <ul class="tiles" onKeyDown={(event) => move(event, event.currentTarget)}>
      {tiles.map(tileOf)}
    </ul>
  );
}
