// Each class on a day, which opens its roll.

import type { JSX } from "preact";

import type { Classes } from "../../api/types";
import { go } from "../../app/route";
import { Button } from "../../ui/controls";
import { say } from "../../ui/words";

export function ClassTiles({ classes, isWide }: { classes: Classes; isWide?: boolean }): JSX.Element {
  if (!classes.is_school_day) return <p class="notice">{say("page-closed")}</p>;
  if (!classes.classes.length) return <p class="notice">{say("page-no-classes")}</p>;
  const day = classes.is_today ? null : classes.day;
  return (
    <ul class={isWide ? "class-tiles wide" : "class-tiles"}>
      {classes.classes.map(({ name, state, words }) => (
        <li key={name}>
          <Button class={`class ${state}`} value={name} press={() => go("roll", { class: name, day })}>
            <b>{name}</b> <span>{state === "taken" ? `✓ ${words}` : words}</span>
          </Button>
        </li>
      ))}
    </ul>
  );
}
