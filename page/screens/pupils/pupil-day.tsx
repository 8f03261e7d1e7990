// A pupil's day: what it came to, and who entered what and when.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

import type { Key } from "../../api/types";
import { addressOf } from "../../app/route";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { Entries } from "../../ui/entries";
import { Problems } from "../../ui/faults";
import { Markup, Progress } from "../../ui/layout";
import { longDay, say } from "../../ui/words";
import { useRead } from "../../ui/work";
import { EntryDialog } from "./entry-dialog";

export function PupilDay({ pupil, day, close }: { pupil: Key; day: string; close: () => unknown }): JSX.Element {
  const query = useRead({ kind: "pupil-day", key: pupil, day });
  const isEntering = useSignal(false);
  const own = query.answer?.value;
  if (own && isEntering.value) {
    const { name, shown, status, arrived } = own;
    const back = (): boolean => (isEntering.value = false);
    return (
      <EntryDialog pupil={{ key: pupil, name }} {...{ day, shown, arrived }} status={status ?? "note"} close={back} />
    );
  }
  return (
    <Dialog title={[own?.name, longDay(day)].filter(Boolean).join(" · ")} close={close}>
      <div class="stack last">
        <Progress of={[query]} />
        <Problems of={query} />
        {own && (
          <>
            <b>{own.outcome ?? say("list-not-taken")}</b>
            {own.question && (
              <div class="answer">
                {own.topic ?? say("column-question")}: <Markup html={own.question.question} />
              </div>
            )}
            <Entries entries={own.entries} pupil={pupil} />
          </>
        )}
        <div class="actions">
          {own && (
            <>
              <a class="button" href={addressOf("roll", { class: own.class, day, pupil })}>
                {say("page-correct-mark")}…
              </a>
              <Button name="enter" press={() => (isEntering.value = true)}>
                {say("page-told-office")}…
              </Button>
              <a class="button" href={addressOf("pupil", { pupil })}>
                {say("page-this-year")}
              </a>
            </>
          )}
          <Button name="cancel" class="end" press={close}>
            {say("page-close-dialog")}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
