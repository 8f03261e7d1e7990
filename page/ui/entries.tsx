// Entries of the journal: who entered what and when, with Undo.

import type { JSX } from "preact";

import type { Entry, Key } from "../api/types";
import { Button } from "./controls";
import { Problems } from "./faults";
import { Progress } from "./layout";
import { moment, say } from "./words";
import { useSave } from "./work";

/** With a `pupil`, Undo is for that one alone. */
export function Entries({ entries, pupil = null }: { entries: Entry[]; pupil?: Key | null }): JSX.Element {
  const saving = useSave();
  const row = ({ made, days, what, is_undone, can_be_undone }: Entry, at: number): JSX.Element => (
    <li key={made?.id ?? at} class={is_undone ? "undone" : undefined}>
      <span class="quiet">{days}</span>
      <span>
        <bdi>{what}</bdi>
        <small>{made ? `${made.by}, ${moment(made.at)}` : say("page-in-table")}</small>
      </span>
      {is_undone && <span class="quiet">{say("page-undone")}</span>}
      {made && can_be_undone && (
        <Button name="undo" press={() => saving.save({ kind: "undo", entry: made.id, pupil })}>
          {say("page-undo-step")}
        </Button>
      )}
    </li>
  );
  return (
    <>
      <Progress of={[saving]} />
      <Problems of={saving} />
      {entries.length ? <ul class="entries">{entries.map(row)}</ul> : <p class="quiet">{say("page-no-entries")}</p>}
    </>
  );
}
