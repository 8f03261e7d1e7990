// Today, for the office: which classes are in, who is absent, and the day's printouts.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

import type { Today } from "../../api/types";
import { useSchool } from "../../app/context";
import { addressOf, go } from "../../app/route";
import { Calendar } from "../../ui/calendar";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { Messages } from "../../ui/faults";
import { Panel, Progress } from "../../ui/layout";
import { longDay, say } from "../../ui/words";
import { useRead } from "../../ui/work";
import { EntryDialog } from "../pupils/entry-dialog";
import { ClassTiles } from "../roll/class-tiles";
import { Disputes } from "./disputes";
import { People } from "./people";
import { Reminders, Rivals } from "./reminders";

function Printouts({ today }: { today: Today }): JSX.Element {
  const { after_school, studying, classes } = today;
  const report = (page: string): string => addressOf("reports", { report: "actions", day: classes.day, page });
  return (
    <>
      <Panel title={`${say("list-remedial")} · ${after_school.length}`}>
        <p class="actions">
          <a class="button" href={addressOf("after-school", { day: classes.is_today ? null : classes.day })}>
            {say("page-tick-list")}
          </a>
          <span class="quiet">
            {say("page-came-so-far", { count: after_school.filter(({ came }) => came).length })}
          </span>
        </p>
      </Panel>
      <Panel title={`${say("list-study")} · ${studying}`}>
        <p>
          <a class="button" href={report("notes-home.html")}>
            {say("page-print-notes")}
          </a>
        </p>
      </Panel>
    </>
  );
}

export function TodayScreen({ day }: { day?: string }): JSX.Element {
  const school = useSchool();
  const query = useRead({ kind: "today", day: day ?? null }, true);
  const reminders = useRead({ kind: "reminders", day: day ?? null }, true);
  const open = useSignal<"calendar" | "away" | null>(null);
  const today = query.answer?.value;
  const shown = today?.classes.day ?? day ?? school.summary.value.today;
  const close = (): null => (open.value = null);
  function turnTo(chosen: string): void {
    close();
    go("today", { day: chosen });
  }
  const counts = today && { count: today.taken, total: today.classes.classes.length };
  return (
    <>
      <div class="title">
        <h1 tabIndex={-1}>
          <Button class="day" name="day" title={say("page-choose-day")} press={() => (open.value = "calendar")}>
            {longDay(shown)} <span aria-hidden="true">▾</span>
          </Button>
        </h1>
        {day && <a href={addressOf("today")}>{say("page-today")}</a>}
        <span role="status">
          {counts && today.classes.is_school_day && say("page-classes-in", counts)}
          {query.refusal && today && ` · ${say("page-out-of-date")}`}
        </span>
        <Progress of={[query, reminders]} />
        <span class="actions end">
          <Button name="away" disabled={!today} press={() => (open.value = "away")}>
            {say("page-away")}…
          </Button>
          <Button class="primary" name="morning" press={() => go("reports", { report: "morning", day: shown })}>
            {say("page-print-morning")}
          </Button>
        </span>
      </div>
      <Messages of={query} />
      {reminders.answer && <Rivals files={reminders.answer.value.rivals} />}
      {today && <Disputes day={shown} disputes={today.disputes} />}
      {today && <ClassTiles classes={today.classes} />}
      {today?.classes.is_school_day && (
        <div class="columns">
          <People today={today} />
          <div>
            <Printouts today={today} />
            {reminders.answer && <Reminders reminders={reminders.answer.value} />}
          </div>
        </div>
      )}
      {open.value === "away" && today && (
        <EntryDialog day={shown} shown={today.shown} status="off-site" close={close} />
      )}
      {open.value === "calendar" && (
        <Dialog title={say("page-choose-day")} close={close} kind="narrow">
          <Calendar start={shown} months={1} pressed={[shown]} hasWeekends press={turnTo} />
        </Dialog>
      )}
    </>
  );
}
