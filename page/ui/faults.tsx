// Why something was refused, and the things to check, each with the control that settles it.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

import type { Answer, Doubt, Fault } from "../api/types";
import { Button, Menu } from "./controls";
import { say } from "./words";
import { type Query, type Work, useSave } from "./work";

interface Mending {
  settle?: (file: string, answer: Answer) => unknown;
  dismiss?: (flaw: string) => unknown;
}

/** It waits for its button, since an arrow key changes a menu at each press. */
function Mender({ doubt, settle }: { doubt: Doubt; settle: (answer: Answer) => unknown }): JSX.Element {
  const { label, about, subject, options } = doubt;
  const value = useSignal("");
  const choose = (chosen: string): string => (value.value = chosen);
  return (
    <span class="actions">
      <label class="inline">
        {label}
        {options.length ? (
          <Menu name={about} options={[["", say("page-unset")], ...options]} value={value.value} choose={choose} />
        ) : (
          <input type="month" name={about} placeholder="2026-09" onInput={(it) => choose(it.currentTarget.value)} />
        )}
      </label>
      <Button name="settle" disabled={!value.value} press={() => settle({ about, subject, value: value.value })}>
        {say("page-save")}
      </Button>
    </span>
  );
}

function FaultList({ faults, more, settle, dismiss }: Mending & { faults: Fault[]; more: number }): JSX.Element {
  const item = ({ place, what, remedy, excerpt, file, doubts, flaw }: Fault): JSX.Element => (
    <li key={`${place} ${what}`}>
      <p>
        {place && <b>{place}: </b>}
        {what}
      </p>
      {excerpt && (
        <pre>
          {excerpt[0]}
          <mark>{excerpt[1]}</mark>
          {excerpt[2]}
        </pre>
      )}
      {remedy && <p class="remedy">{remedy}</p>}
      <div class="menders">
        {settle &&
          file &&
          doubts.map((it) => <Mender key={it.label} doubt={it} settle={(said) => settle(file, said)} />)}
        {dismiss && flaw && (
          <Button name="dismiss" press={() => confirm(say("page-dismiss-sure")) && dismiss(flaw)}>
            {say("page-dismiss")}
          </Button>
        )}
      </div>
    </li>
  );
  return (
    <ul>
      {faults.map(item)}
      {more > 0 && <li>{say("page-more", { count: more })}</li>}
    </ul>
  );
}

export function Problems({
  of,
  retries = true,
  ...mending
}: Mending & { of: Work; retries?: boolean }): JSX.Element | null {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => element.current?.scrollIntoView({ block: "nearest" }), [of.refusal?.message]);
  if (!of.refusal) return null;
  return (
    <div class="problems" role="alert" ref={element}>
      <FaultList faults={of.refusal.faults} more={of.refusal.more} {...mending} />
      {retries && (
        <Button name="again" press={of.again}>
          {say("page-try-again")}
        </Button>
      )}
    </div>
  );
}

export function ToCheck({
  faults,
  more = 0,
  ...mending
}: Mending & { faults: Fault[]; more?: number }): JSX.Element | null {
  if (!faults.length) return null;
  return (
    <details class="warnings" open={faults.some(({ is_note }) => !is_note)}>
      <summary>{say("page-warnings", { count: faults.length + more })}</summary>
      <FaultList faults={faults} more={more} {...mending} />
    </details>
  );
}

/** Both, for something that is read from the school's own files. What is settled is kept in its settings. */
export function Messages({ of }: { of: Query<unknown> }): JSX.Element {
  const saving = useSave();
  const mending: Mending = {
    settle: (file, answer) => saving.save({ kind: "setting", edit: { settle: { file, answer } } }),
    dismiss: (entry) => saving.save({ kind: "undo", entry, pupil: null }),
  };
  return (
    <div class="stack messages">
      {saving.isBusy && <progress aria-label={say("page-working")} />}
      <Problems of={saving} />
      <Problems of={of} {...mending} />
      {of.answer && <ToCheck faults={of.answer.faults} more={of.answer.more} {...mending} />}
    </div>
  );
}
