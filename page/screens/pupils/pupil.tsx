// One pupil's year, and the office's entries.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

import type { Act, Key, Square } from "../../api/types";
import { go } from "../../app/route";
import { Button } from "../../ui/controls";
import { Entries } from "../../ui/entries";
import { Messages } from "../../ui/faults";
import { Panel, Progress, Title } from "../../ui/layout";
import { dateIn, longDay, say, timeNow, weekdayOf } from "../../ui/words";
import { useRead } from "../../ui/work";
import { EntryDialog } from "./entry-dialog";
import { PupilDay } from "./pupil-day";
import { PupilDialog } from "./roster-dialogs";

const ENTRIES: [Act, string][] = [
  ["excused", "page-away"],
  ["late", "page-arrived-late"],
  ["out", "page-sign-out"],
  ["contacted", "page-act-contacted"],
];

function Months({ days, open }: { days: Square[]; open: (day: string) => unknown }): JSX.Element {
  const square = ({ day, sign, look, is_late }: Square): JSX.Element => (
    <Button
      key={day}
      value={day}
      class={`${look.tone} weekday-${weekdayOf(day)} ${is_late ? "late" : ""}`}
      title={`${longDay(day)}: ${look.words}`}
      aria-label={`${sign} ${longDay(day)}: ${look.words}`}
      press={() => open(day)}
    >
      {sign}
    </Button>
  );
  const month = (name: string): JSX.Element => (
    <div key={name}>
      <h3>{dateIn(`${name}-01`, { month: "long" })}</h3>
      <div class="month squares">{days.filter(({ day }) => day.startsWith(name)).map(square)}</div>
    </div>
  );
  return <div class="months">{[...new Set(days.map(({ day }) => day.slice(0, 7)))].map(month)}</div>;
}

/** It opens on what is true now, so it reads the day first. */
function EntryToday({ pupil, status, close }: { pupil: Key; status: Act; close: () => unknown }): JSX.Element {
  const query = useRead({ kind: "pupil-day", key: pupil, day: null });
  const own = query.answer?.value;
  if (!own) return query.refusal ? <Messages of={query} /> : <Progress of={[query]} />;
  const { name, shown, arrived } = own;
  return (
    <EntryDialog
      pupil={{ key: pupil, name }}
      day={shown.day}
      {...{ shown, status, close }}
      arrived={arrived ?? timeNow()}
    />
  );
}

export function PupilScreen({ pupil = "" }: { pupil?: string }): JSX.Element {
  const query = useRead({ kind: "pupil", key: pupil });
  const [entering, day, isEditing] = [useSignal<Act | null>(null), useSignal<string | null>(null), useSignal(false)];
  const year = query.answer?.value;
  if (!year) {
    return (
      <>
        <Title text={say("page-pupils")} work={[query]} />
        <Messages of={query} />
      </>
    );
  }
  const { name, class: ownClass, id, phone, off_roll } = year.pupil;
  const about = <bdi class="quiet">{[ownClass, id, phone, off_roll].filter(Boolean).join(" · ")}</bdi>;
  return (
    <>
      <Title text={name} work={[query]} beside={about}>
        {!off_roll &&
          ENTRIES.map(([act, label], at) => (
            <Button key={act} name={act} class={at ? "" : "primary"} press={() => (entering.value = act)}>
              {say(label)}…
            </Button>
          ))}
        {!off_roll && (
          <Button name="letter" press={() => go("reports", { report: "letters", pupil })}>
            {say("page-letter")}
          </Button>
        )}
        <Button name="edit" press={() => (isEditing.value = true)}>
          {say("page-roster-edit")}…
        </Button>
      </Title>
      <Messages of={query} />
      <dl class="figures">
        {year.figures.map(([label, value, of]) => (
          <div key={label} class="panel">
            <dt>{label}</dt>
            <dd>
              <b>{value}</b>
              {of}
            </dd>
          </div>
        ))}
      </dl>
      <div class="pair">
        <Panel title={say("page-this-year")}>
          <Months days={year.days} open={(chosen) => (day.value = chosen)} />
        </Panel>
        <Panel title={say("page-entries")}>
          <Entries entries={year.entries} pupil={pupil} />
        </Panel>
      </div>
      {entering.value && <EntryToday pupil={pupil} status={entering.value} close={() => (entering.value = null)} />}
      {day.value && <PupilDay pupil={pupil} day={day.value} close={() => (day.value = null)} />}
      {isEditing.value && <PupilDialog pupil={year.pupil} close={() => (isEditing.value = false)} />}
    </>
  );
}
