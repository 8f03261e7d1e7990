// The school's settings. Each is saved as it is changed.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";

import { newPress } from "../../api/client";
import type { Refused } from "../../api/host";
import type { Editing, Line } from "../../api/types";
import { useSchool } from "../../app/context";
import { Calendar } from "../../ui/calendar";
import { Button, Field, Menu, Tick } from "../../ui/controls";
import { Messages, Problems } from "../../ui/faults";
import { Panel, Title } from "../../ui/layout";
import { say, words } from "../../ui/words";
import { type Work, refusalOf, useRead } from "../../ui/work";

/** Several days may be pressed before the first is saved, so each waits its turn. */
function useEdits(): Work & { edit: (edit: Editing) => void; isSaved: boolean } {
  const school = useSchool();
  const [waiting, refusal, isSaved] = [useSignal(0), useSignal<Refused | null>(null), useSignal(false)];
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  function edit(own: Editing): void {
    if (waiting.value++ === 0) refusal.value = null;
    queue.current = queue.current
      .then(() => school.save(newPress(), { kind: "setting", edit: own }))
      .then(
        () => (isSaved.value = true),
        (error: unknown) => (refusal.value = refusalOf(error)),
      )
      .finally(() => waiting.value--);
  }
  const isBusy = waiting.value > 0;
  return {
    edit,
    isBusy,
    refusal: refusal.value,
    isSaved: isSaved.value && !isBusy && !refusal.value,
    again: () => undefined,
  };
}

export function SettingsScreen(): JSX.Element {
  const [school, query, edits] = [useSchool(), useRead({ kind: "settings" }), useEdits()];
  const { edit } = edits;
  const settings = query.answer?.value;
  const field = (key: string, value: string, usual = ""): JSX.Element => (
    <Field key={key} id={`page-field-${key}`}>
      <input
        name={key}
        defaultValue={value}
        placeholder={usual}
        onChange={(it) => edit({ field: { key, value: it.currentTarget.value } })}
      />
    </Field>
  );
  const row = ({ key, line, subject, meaning, caution }: Line): JSX.Element => (
    <li key={`${key} ${line}`}>
      <bdi>{subject}</bdi>
      <b>{meaning}</b>
      <Button value={line} press={() => (!caution || confirm(caution)) && edit({ remove: { key, line } })}>
        {say("page-remove")}
      </Button>
    </li>
  );
  return (
    <>
      <Title
        text={say("page-settings")}
        work={[query, edits]}
        beside={<span role="status">{edits.isSaved && !school.isInTab && say("page-saved")}</span>}
      />
      <Messages of={query} />
      <Problems of={edits} retries={false} />
      {settings && (
        <>
          <Panel>
            <div class="pair">
              {field("school", settings.name)}
              <Field id="page-field-letters-language">
                <Menu
                  name="language"
                  options={words.value.languages}
                  value={settings.language}
                  choose={(value) => edit({ field: { key: "language", value } })}
                />
              </Field>
            </div>
          </Panel>
          <Panel title={say("page-field-closed")}>
            <Tick name="weekdays" checked={settings.weekdays} change={(weekdays) => edit({ weekdays })}>
              {say("page-field-weekdays")}
            </Tick>
            <Calendar
              start={school.summary.value.today}
              months={4}
              hint={say("page-tap-closed")}
              pressed={settings.closed}
              hasWeekends={!settings.weekdays}
              press={(day) => edit({ day: { day, is_closed: !settings.closed.includes(day) } })}
            />
          </Panel>
          <Panel title={say("page-settled")}>
            <p class="quiet">{say("page-about-settled")}</p>
            <ul class="entries">{settings.lines.map(row)}</ul>
          </Panel>
          <details class="panel">
            <summary>{say("page-more-settings")}</summary>
            <div class="fields">{settings.fields.map(({ key, value, usual }) => field(key, value, usual))}</div>
          </details>
        </>
      )}
    </>
  );
}
