// The try's question, and how far the roll has come.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

import type { Question as Asked } from "../../api/types";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { Markup } from "../../ui/layout";
import { say } from "../../ui/words";
import { CameraControls } from "./camera-controls";
import type { Cards } from "./cards";
import { boardSize } from "./projector";
import type { Taking } from "./taking";

export function Stages({ taking: { roll, stage } }: { taking: Taking }): JSX.Element | null {
  if (stage.kind === "done" || !roll.allowed) return null;
  const now = stage.kind === "away" ? 0 : (stage.round ?? roll.allowed + 1);
  const label = (at: number): string => (at ? say("page-try", { count: at }) : say("page-who-is-away"));
  return (
    <ol class="progress">
      {Array.from({ length: roll.allowed + 1 }, (_, at) => (
        <li key={at} aria-current={at === now ? "step" : undefined}>
          {at < now ? `✓ ${label(at)}` : at > now ? at : label(at)}
        </li>
      ))}
    </ol>
  );
}

interface Props {
  question: Asked;
  heading: string;
  cards: Cards;
  /** Says whether the browser allowed it. */
  openWindow: () => boolean;
}

export function Question({ question, heading, cards, openWindow }: Props): JSX.Element {
  const isShown = useSignal(false);
  const close = (): boolean => (isShown.value = false);
  return (
    <div class="asking">
      <Markup html={question.question} kind="asked" />
      <details>
        <summary>{say("column-answer")}</summary>
        <Markup html={question.answer} />
      </details>
      <span class="actions end">
        <Button name="show" press={() => (isShown.value = true)}>
          {say("page-show-class")}
        </Button>
        <CameraControls cards={cards} />
      </span>
      {isShown.value && (
        <Dialog title={heading} close={close} kind="board">
          <div class="projected" tabIndex={0} style={{ fontSize: boardSize(question.question) }}>
            <Markup html={question.question} />
          </div>
          <div class="actions">
            <Button press={close}>{say("page-back")}</Button>
            <Button name="window" press={() => openWindow() && close()}>
              {say("page-own-window")}
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
