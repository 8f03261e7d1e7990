// Correcting one pupil's mark, and ending the roll early.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Presence, Verdict } from "../../api/types";
import { Button, Field, Form, Menu, type Options, TextField } from "../../ui/controls";
import { Dialog, SaveOrCancel } from "../../ui/dialog";
import { list, say } from "../../ui/words";
import type { Keyed, Taking } from "./taking";

const STATUSES: [Presence, string][] = [
  ["here", "page-means-here"],
  ["late", "page-means-late"],
  ["absent", "page-means-absent"],
  ["excused", "page-means-excused"],
  ["not-expected", "page-means-n-a"],
];
const TRYING = "trying";

/** `tile` is as it was when the dialog opened, so that no mark which came since is replaced unseen. */
export function MarkDialog({
  taking,
  tile,
  close,
}: {
  taking: Taking;
  tile: Keyed;
  close: () => unknown;
}): JSX.Element {
  const { mark } = tile.shown;
  const has = useRef(taking.has).current;
  const { endings, allowed } = taking.roll;
  const isStillAsking = mark.is_trying || (!tile.is_in_school && allowed > 0 && taking.stage.kind !== "done");
  const [status, note] = [useSignal(mark.status), useSignal(mark.note)];
  const ending = useSignal(isStillAsking ? TRYING : JSON.stringify(mark.attempts));
  const options: Options = endings.map(({ words, attempts }) => [JSON.stringify(attempts), words]);
  if (allowed > 0) options.unshift([TRYING, say("page-still-trying")]);
  function save(): void {
    const is_trying = ending.value === TRYING;
    const attempts = is_trying ? mark.attempts.filter((isRight) => !isRight) : (JSON.parse(ending.value) as boolean[]);
    const is = { status: status.value, attempts, is_trying, note: note.value };
    if (is.status !== "unmarked") taking.step([[tile, { is }]], false, has);
    close();
  }
  return (
    <Dialog title={tile.name} close={close}>
      <Form submit={save}>
        <div class="actions">
          {STATUSES.map(([own, id]) => (
            <Button key={own} value={own} aria-pressed={own === status.value} press={() => (status.value = own)}>
              {say(id)}
            </Button>
          ))}
        </div>
        <Field id="column-attempts">
          <Menu
            name="tries"
            options={options}
            value={ending.value}
            choose={(it) => (ending.value = it)}
            disabled={!["here", "late"].includes(status.value)}
          />
        </Field>
        <TextField id="column-note" name="note" value={note} />
        <SaveOrCancel close={close} work={[]} />
      </Form>
    </Dialog>
  );
}

export function FinishDialog({ taking, close }: { taking: Taking; close: () => unknown }): JSX.Element | null {
  const { asked, stage } = taking;
  useLayoutEffect(() => void (asked.length || close()), [asked.length]);
  function finish(verdict: Verdict): void {
    taking.step(asked.map((tile) => [tile, verdict]));
    close();
  }
  if (!asked.length) return null;
  return (
    <Dialog title={say("page-finish")} close={close}>
      <p>{say("page-finish-who", { names: list(asked.map(({ name }) => name)) })}</p>
      <div class="actions">
        <Button name="unasked" press={() => finish("not-asked")}>
          {say("page-finish-unasked")}
        </Button>
        {stage.round !== 1 && (
          <Button name="stay" press={() => finish("stays")}>
            {say("page-finish-stay")}
          </Button>
        )}
        <Button name="cancel" press={close}>
          {say("page-cancel")}
        </Button>
      </div>
    </Dialog>
  );
}
