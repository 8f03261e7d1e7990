// The pupils whom the office has something to do about.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";

import type { Act, Key, PupilRow, Today } from "../../api/types";
import { addressOf } from "../../app/route";
import { Button } from "../../ui/controls";
import { Problems } from "../../ui/faults";
import { Note, Panel, Progress } from "../../ui/layout";
import { say, timeNow } from "../../ui/words";
import { useSave } from "../../ui/work";
import { EntryDialog, oneDay } from "../pupils/entry-dialog";
import { PupilDay } from "../pupils/pupil-day";

type Keyed = PupilRow & { key: Key };

interface RowProps {
  row: PupilRow;
  showsPhone: boolean;
  open: (key: Key) => unknown;
  children: ComponentChildren;
}

function Row({ row, showsPhone, open, children }: RowProps): JSX.Element {
  const { key, name, running, out, arrived, phone } = row;
  return (
    <li data-name={name}>
      {key ? (
        <Button class="link name" press={() => open(key)}>
          {name}
        </Button>
      ) : (
        <span class="name">{name}</span>
      )}
      <span class="quiet">{row.class}</span>
      <div class="about">
        {running && <b class="running">{running}</b>}
        {out ? say("page-out-since", { time: out }) : arrived && say("page-arrived-at", { time: arrived })}
        {showsPhone && phone && <bdi>{phone}</bdi>}
        {row.is_family_contacted && <span class="quiet">✓ {say("page-act-contacted")}</span>}
        <Note text={row.note} />
      </div>
      <span class="actions">{children}</span>
    </li>
  );
}

export function People({ today }: { today: Today }): JSX.Element {
  const { day, is_today } = today.classes;
  const saving = useSave();
  const asking = useSignal<{ row: Keyed; status: Act; shown: Today["shown"] } | null>(null);
  const opened = useSignal<Key | null>(null);

  const enter = (row: Keyed, status: Act, id: string, name: string): JSX.Element => {
    const time = (): string | null => (status === "back" || (status === "late" && is_today) ? timeNow() : null);
    return (
      <Button name={name} press={() => saving.save(oneDay(status, row.key, day, today.shown, time()))}>
        {say(id)}
      </Button>
    );
  };
  const ask = (row: Keyed, status: Act, id: string, name: string): JSX.Element => (
    <Button name={name} press={() => (asking.value = { row, status, shown: today.shown })}>
      {say(id)}…
    </Button>
  );
  const change = (row: Keyed): JSX.Element => ask(row, row.status ?? "note", "page-change", "change");
  const mark = (row: Keyed): JSX.Element => (
    <a class="button" href={addressOf("roll", { class: row.class, day })}>
      {say("page-mark-pupil")}
    </a>
  );
  const follow = (row: Keyed): JSX.Element => (
    <>
      {enter(row, "late", "page-arrived", "arrived")}
      {ask(row, "excused", "page-act-excused", "excused")}
      {enter(row, "contacted", "page-act-contacted", "contacted")}
    </>
  );
  const rows = (all: PupilRow[], actions: (row: Keyed) => JSX.Element): JSX.Element => (
    <ul class="people">
      {all.map((row) => (
        <Row key={row.key ?? row.name} row={row} showsPhone={all === today.absent} open={(key) => (opened.value = key)}>
          {row.key && actions({ ...row, key: row.key })}
        </Row>
      ))}
    </ul>
  );
  const group = (id: string, all: PupilRow[], actions: (row: Keyed) => JSX.Element): JSX.Element | false =>
    (all.length > 0 || all === today.absent) && (
      <Panel title={`${say(id)} · ${all.length}`}>{rows(all, actions)}</Panel>
    );
  const asked = asking.value;
  return (
    <div>
      <Progress of={[saving]} />
      <Problems of={saving} />
      {group("list-absent", today.absent, follow)}
      {group("list-unmarked", today.unmarked, mark)}
      {group("list-out", today.out, (row) => enter(row, "back", "page-act-back", "back"))}
      {group("list-late", today.late, change)}
      {group("list-excused", today.excused, change)}
      {today.off_site.length > 0 && (
        <details class="panel">
          <summary>{`${say("list-off-site")} · ${today.off_site.length}`}</summary>
          {rows(today.off_site, change)}
        </details>
      )}
      {asked && (
        <EntryDialog
          pupil={asked.row}
          {...{ day }}
          shown={asked.shown}
          status={asked.status}
          arrived={asked.row.arrived}
          close={() => (asking.value = null)}
        />
      )}
      {opened.value && <PupilDay pupil={opened.value} day={day} close={() => (opened.value = null)} />}
    </div>
  );
}
