// A change to the roster: for one pupil, or by a new list. It shows what would change before anything is saved.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";

import { uploadsOf } from "../../api/bytes";
import type { Answered } from "../../api/client";
import type { Correction, ListedPupil, RosterChange, RosterPreview, Subject, Upload } from "../../api/types";
import { useSchool } from "../../app/context";
import { Drop, Form, TextField, Tick } from "../../ui/controls";
import { Dialog, SaveOrCancel } from "../../ui/dialog";
import { Problems, ToCheck } from "../../ui/faults";
import { FilePreview, usePreview } from "../../ui/file-preview";
import { isDate, list, say } from "../../ui/words";
import { refuse, useAction, useSave } from "../../ui/work";
import { Changes } from "./changes";

interface Props {
  title: string;
  /** Null until enough has been filled in. */
  subject: Subject | null;
  close: () => unknown;
  children: ComponentChildren;
}

function RosterDialog({ title, subject, close, children }: Props): JSX.Element {
  const [school, saving] = [useSchool(), useSave()];
  const [day, corrections] = [useSignal(school.summary.value.today), useSignal<Correction[]>([])];
  const previewed = useSignal<{ key: string; answer: Answered<RosterPreview> } | null>(null);
  const changeNow = (): RosterChange | null => {
    const of = subject && "list" in subject ? { list: { ...subject.list, corrections: corrections.value } } : subject;
    return of && { day: day.value, of };
  };
  // A preview belongs to the values that made it.
  const shown = previewed.value?.key === JSON.stringify(changeNow()) ? previewed.value.answer : null;

  const preview = (): Promise<boolean> =>
    saving.run(async () => {
      const change = changeNow();
      if (!isDate(day.value)) throw refuse("page-bad-date");
      if (!change) throw refuse("page-fill-in");
      previewed.value = {
        key: JSON.stringify(change),
        answer: await school.client.read({ kind: "roster-preview", ...change }),
      };
    });
  async function submit(): Promise<void> {
    const change = changeNow();
    if (!shown || !change) return void preview();
    // If the roster has changed meanwhile, the changes are worked out again.
    if (!(await saving.save({ kind: "roster", change, version: shown.value.version }, close))) previewed.value = null;
  }
  function correct(correction: Correction): void {
    const others = corrections.value.filter((it) => it.name !== correction.name || it.class !== correction.class);
    corrections.value = [...others, correction];
    void preview();
  }
  return (
    <Dialog title={title} close={close}>
      <Form submit={submit}>
        <TextField id="page-takes-effect" name="date" type="date" value={day} />
        {children}
        {shown && <Changes preview={shown.value} correct={subject && "list" in subject ? correct : undefined} />}
        {shown && <ToCheck faults={shown.faults} more={shown.more} />}
        <Problems of={saving} retries={false} />
        <SaveOrCancel id={shown ? "page-save" : "page-see-changes"} close={close} work={[saving]} />
      </Form>
    </Dialog>
  );
}

/** With no `pupil`, one joins. */
export function PupilDialog({ pupil, close }: { pupil?: ListedPupil; close: () => unknown }): JSX.Element {
  const [name, ownClass] = [useSignal(pupil?.name ?? ""), useSignal(pupil?.class ?? "")];
  const [id, phone, leaves] = [useSignal(pupil?.id ?? ""), useSignal(pupil?.phone ?? ""), useSignal(false)];
  const details = { name: name.value, class: ownClass.value, id: id.value, phone: phone.value };
  const isFilled = leaves.value || (details.name.trim() && details.class.trim());
  const subject = isFilled ? { pupil: { key: pupil?.key ?? null, details: leaves.value ? null : details } } : null;
  const { classes } = useSchool().summary.value;
  return (
    <RosterDialog title={pupil?.name ?? say("page-roster-join")} subject={subject} close={close}>
      {pupil && (
        <Tick name="leaves" checked={leaves.value} change={(isOn) => (leaves.value = isOn)}>
          {say("page-leaves")}
        </Tick>
      )}
      {!leaves.value && (
        <>
          <TextField id="column-name" name="name" value={name} />
          {pupil && pupil.former_names.length > 0 && (
            <small>{say("page-formerly", { names: list(pupil.former_names) })}</small>
          )}
          <TextField id="column-class" name="class" value={ownClass} list="classes" />
          <TextField id="column-id" name="id" value={id} />
          <TextField id="column-phone" name="phone" value={phone} />
        </>
      )}
      <datalist id="classes">
        {classes.map((value) => (
          <option key={value} value={value} />
        ))}
      </datalist>
    </RosterDialog>
  );
}

export function ListDialog({ close }: { close: () => unknown }): JSX.Element {
  const [file, beginsYear, reading] = [useSignal<Upload | null>(null), useSignal(false), useAction()];
  const preview = usePreview(useSchool().client, file.value);
  const subject = file.value && { list: { list: file.value, begins_year: beginsYear.value, corrections: [] } };
  const choose = (files: File[]): unknown =>
    reading.run(async () => (file.value = (await uploadsOf(files, "list"))[0] ?? null));
  return (
    <RosterDialog title={say("page-roster-list")} subject={subject} close={close}>
      <Drop id="page-whole-list" name="list" chosen={file.value?.name} take={choose} />
      <Problems of={reading} retries={false} />
      {file.value && <FilePreview file={file.value} preview={preview} change={(now) => (file.value = now)} />}
      <Tick name="begins-year" checked={beginsYear.value} change={(isOn) => (beginsYear.value = isOn)}>
        {say("page-starts-year")}
      </Tick>
    </RosterDialog>
  );
}
