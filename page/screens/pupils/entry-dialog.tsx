// The office's entry for a pupil, for a class, or for some who are ticked.

import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";

import type { Act, Changing, Key, ShownDay } from "../../api/types";
import { useSchool } from "../../app/context";
import { Field, Form, Menu, type Options, TextField, Tick, plainOptions, toggled } from "../../ui/controls";
import { Dialog, SaveOrCancel } from "../../ui/dialog";
import { Problems } from "../../ui/faults";
import { Progress } from "../../ui/layout";
import { isDate, say, timeNow } from "../../ui/words";
import { refuse, useRead, useSave } from "../../ui/work";

const FOR_SEVERAL: Act[] = ["off-site", "excused", "n/a", "note"];
const FOR_ONE: Act[] = ["excused", "late", "here", "n/a", "off-site", "out", "back", "note", "contacted"];
const WITH_TIME: Act[] = ["late", "out", "back"];

export function oneDay(
  status: Act,
  pupil: Key,
  day: string,
  shown: ShownDay | null,
  time: string | null = null,
): Changing {
  return { kind: "office", status, pupils: [pupil], classes: [], from: day, until: day, time, note: "", shown };
}

function Ticking({ name, ticked }: { name: string; ticked: Signal<Key[]> }): JSX.Element {
  const query = useRead({ kind: "pupils" });
  const pupils = query.answer?.value.filter((pupil) => pupil.class === name && !pupil.off_roll) ?? [];
  return (
    <>
      <Progress of={[query]} />
      <ul class="children">
        {pupils.map(({ key, name }) => (
          <li key={key} data-name={name}>
            <Tick checked={ticked.value.includes(key)} change={() => (ticked.value = toggled(ticked.value, key))}>
              {name}
            </Tick>
          </li>
        ))}
      </ul>
      <p class="quiet">{say("page-pupils-found", { count: ticked.value.length })}</p>
    </>
  );
}

interface Props {
  /** With none, the dialog asks who. */
  pupil?: { key: Key; name: string };
  day: string;
  shown: ShownDay | null;
  status: Act;
  arrived?: string | null;
  close: () => unknown;
}

export function EntryDialog({ pupil, day, close, ...first }: Props): JSX.Element {
  const [school, saving] = [useSchool(), useSave()];
  const { classes } = school.summary.value;
  const [status, shown] = [useSignal(first.status), useSignal(first.shown)];
  const [from, until, note] = [useSignal(day), useSignal(day), useSignal("")];
  const time = useSignal(first.status === "late" ? (first.arrived ?? "") : timeNow());
  const [ownClass, ticks, ticked] = [useSignal(classes[0] ?? ""), useSignal(false), useSignal<Key[]>([])];

  function save(): unknown {
    if (!isDate(from.value) || !isDate(until.value)) return saving.run(() => Promise.reject(refuse("page-bad-date")));
    const pupils = pupil ? [pupil.key] : ticks.value ? ticked.value : [];
    const who = { pupils, classes: pupil || ticks.value ? [] : [ownClass.value] };
    const when = {
      from: from.value,
      until: until.value,
      time: (WITH_TIME.includes(status.value) && time.value) || null,
    };
    return saving.save(
      { kind: "office", status: status.value, ...who, ...when, note: note.value, shown: shown.value },
      close,
    );
  }
  const statuses: Options = (pupil ? FOR_ONE : FOR_SEVERAL).map((act) => [
    act,
    say(`page-act-${act.replace("/", "-")}`),
  ]);
  return (
    <Dialog title={pupil?.name ?? say("page-away")} close={close}>
      <Form submit={save}>
        {!pupil && (
          <>
            <Field id="column-class">
              <Menu
                name="class"
                options={plainOptions(classes)}
                value={ownClass.value}
                choose={(it) => (ownClass.value = it)}
              />
            </Field>
            <Tick name="some" checked={ticks.value} change={(isOn) => (ticks.value = isOn)}>
              {say("page-only-some")}
            </Tick>
            {ticks.value && <Ticking name={ownClass.value} ticked={ticked} />}
          </>
        )}
        <Field id="column-status">
          <Menu name="status" options={statuses} value={status.value} choose={(it) => (status.value = it as Act)} />
        </Field>
        <div class="dates">
          <TextField id="page-field-from" name="from" type="date" value={from} />
          <TextField id="page-field-until" name="until" type="date" value={until} />
        </div>
        {WITH_TIME.includes(status.value) && <TextField id="column-time" name="time" type="time" value={time} />}
        <TextField id="column-note" name="note" value={note} autofocus={Boolean(pupil)} />
        <Problems of={saving} retries={false} />
        <SaveOrCancel close={close} work={[saving]} />
      </Form>
    </Dialog>
  );
}
