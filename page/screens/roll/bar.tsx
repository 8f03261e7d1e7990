// The foot of the roll: what to do, whether it is saved, and its buttons.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

import type { Tile } from "../../api/types";
import { useSchool } from "../../app/context";
import { Button } from "../../ui/controls";
import { Problems } from "../../ui/faults";
import { Progress } from "../../ui/layout";
import { say } from "../../ui/words";
import { useSave } from "../../ui/work";
import { CardMessages } from "./camera-controls";
import type { Cards } from "./cards";
import type { Taking } from "./taking";

/** A second press within this many milliseconds is a bounce. */
const BOUNCE = 500;

const PROMPTS = { away: "page-tap-away", try: "page-tap-wrong", finish: "page-finish-needed", done: "page-roll-done" };

/** It would otherwise mark a whole class right with a bounce or a held key. */
function MainButton({ label, disabled, press }: { label: string; disabled: boolean; press: () => void }): JSX.Element {
  const isHeld = useSignal(false);
  function steadied(): void {
    if (isHeld.value) return;
    isHeld.value = true;
    setTimeout(() => (isHeld.value = false), BOUNCE);
    press();
  }
  return (
    <Button
      class="primary"
      name="next"
      disabled={disabled}
      aria-disabled={isHeld.value || undefined}
      press={steadied}
      onKeyDown={(event) => event.repeat && event.preventDefault()}
    >
      {label} →
    </Button>
  );
}

function mainLabel({ stage, others, tapped }: Taking, cards: Cards): string {
  if (cards.camera) {
    return cards.isReading
      ? say("page-end-try", { right: others.length, wrong: tapped.length })
      : say("page-read-cards");
  }
  const [some, none] =
    stage.kind === "away"
      ? ["page-others-here", "page-nobody-else-here"]
      : ["page-others-right", "page-nobody-else-right"];
  return say(others.length ? some : none, { count: others.length });
}

function Disagreements({ taking }: { taking: Taking }): JSX.Element | null {
  const disputed = taking.roll.tiles.filter(({ versions }) => versions.length > 0);
  const row = ({ key, ...tile }: Tile): JSX.Element | null =>
    key ? (
      <p key={key} class="actions">
        <b>{tile.name}</b>
        {tile.versions.map(({ words, mark }) => (
          <Button key={words} value={mark.status} press={() => taking.step([[{ ...tile, key }, { is: mark }]])}>
            {words}
          </Button>
        ))}
      </p>
    ) : null;
  if (!disputed.length) return null;
  return (
    <div class="warnings disputes" role="alert">
      <p>{say("page-copies-differ")}</p>
      {disputed.map(row)}
    </div>
  );
}

/** A step that waits for the network says only so. One that is refused can be taken back. */
function Unsaved(): JSX.Element | null {
  const { outbox } = useSchool();
  const [refusal, step] = [outbox.refusal.value, outbox.firstUnsaved];
  if (!refusal || !step || refusal.why === "unreachable") return null;
  return (
    <div class="stack">
      <Problems of={{ refusal, isBusy: false, again: () => void outbox.send() }} />
      {refusal.why === "input" && (
        <Button class="link" name="take-back" press={() => confirm(say("page-discard")) && outbox.remove(step)}>
          {say("page-take-back")}
        </Button>
      )}
    </div>
  );
}

export function Bar({ taking, cards, finish }: { taking: Taking; cards: Cards; finish: () => void }): JSX.Element {
  const [school, undoing] = [useSchool(), useSave()];
  const { outbox } = school;
  const { stage, steps, tapped, others } = taking;
  const last = steps.at(-1);
  // The first that is not saved may be on its way.
  const canUndo = last && last !== outbox.firstUnsaved;
  function undo(): unknown {
    if (!last?.saved) return last && outbox.remove(last);
    return undoing.save({ kind: "undo", entry: last.saved.id, pupil: null }, () => outbox.remove(last));
  }
  const waiting = outbox.refusal.value?.why === "unreachable" ? "page-waiting-network" : "page-unsaved";
  const isSaved = steps.length > 0 && !taking.isBegun && !school.isInTab;
  const status = outbox.isUnsaved ? say(waiting) : isSaved && say("page-saved");
  const startsReading = cards.camera && !cards.isReading;
  return (
    <div class="roll-bar">
      <div class="stack messages">
        <CardMessages taking={taking} cards={cards} />
        <Unsaved />
        <Problems of={undoing} />
        <Disagreements taking={taking} />
      </div>
      <p>
        <b>{cards.prompt ?? say(PROMPTS[stage.kind])}</b>{" "}
        <span role="status" class={outbox.refusal.value ? "running" : undefined}>
          {status}
        </span>
        <Progress of={[undoing, { isBusy: outbox.isSending.value && !outbox.refusal.value }]} />
      </p>
      <div class="actions end">
        <Button name="undo" disabled={!canUndo} press={undo}>
          {say("page-undo-step")}
        </Button>
        {(stage.kind === "try" || stage.kind === "finish") && (
          <Button name="finish" class={stage.verdicts ? "" : "primary"} press={finish}>
            {say("page-finish")}
          </Button>
        )}
        {stage.verdicts && (
          <MainButton
            label={mainLabel(taking, cards)}
            disabled={!startsReading && tapped.length + others.length === 0}
            press={startsReading ? cards.read : () => taking.endStage()}
          />
        )}
      </div>
    </div>
  );
}
