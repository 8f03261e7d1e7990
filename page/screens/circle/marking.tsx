// Marking a circle, and its report. The marks stay in the tab, unless the teacher chooses to keep them.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

import type { Group, GroupMarks, WhichCircle } from "../../api/types";
import { useSchool } from "../../app/context";
import { addressOf, go, turnTo } from "../../app/route";
import { Button, Tick } from "../../ui/controls";
import { Messages, Problems } from "../../ui/faults";
import { Progress, Title } from "../../ui/layout";
import { Printout } from "../../ui/printout";
import { say } from "../../ui/words";
import { useRead, useSave } from "../../ui/work";
import { SheetRows } from "./sheet-rows";

function FollowUp({ circle, groups }: { circle: WhichCircle; groups: GroupMarks[] | null }): JSX.Element {
  const withOthers = useSignal(false);
  const query = useRead({ kind: "follow-up", circle, groups, with_others: withOthers.value });
  return (
    <>
      <Tick name="earlier" checked={withOthers.value} change={(isOn) => (withOthers.value = isOn)}>
        {say("page-with-earlier")}
      </Tick>
      <Progress of={[query]} />
      <Messages of={query} />
      {query.answer && <Printout pages={query.answer.value} />}
    </>
  );
}

export function Marking({ circle, showsReport }: { circle: WhichCircle; showsReport: boolean }): JSX.Element {
  const [school, saving, query] = [useSchool(), useSave(), useRead({ kind: "tally", ...circle })];
  const shelf = `circle ${circle.id}`;
  const [draft, status] = [useSignal(school.kept(shelf) as GroupMarks[] | null), useSignal("")];
  const groups: Group[] = query.answer?.value ?? [];
  const marks = draft.value ?? groups.map((group) => group.marks);
  function setDraft(now: GroupMarks[] | null): void {
    [draft.value, status.value] = [now, ""];
    school.keep(shelf, now);
  }
  /** Until every sheet has been read, it goes to the next that has not. */
  const whenRead = (act: () => unknown) => (): void => {
    const count = marks.flatMap(({ sheets }) => sheets).filter((sheet) => !sheet).length;
    if (!count) return void act();
    status.value = say("page-sheets-unread", { count });
    document.querySelector<HTMLElement>(".sheets .unread")?.focus();
  };
  const where = { class: circle.class, circle: circle.id };
  function keep(): unknown {
    if (!confirm(say("page-who-can-read"))) return;
    return saving.save({ kind: "keep-circle", circle, groups: marks }, (id) => {
      setDraft(null);
      turnTo("circle", { ...where, circle: id, report: "yes" });
    });
  }
  const keepButton = draft.value && (
    <Button name="keep" press={whenRead(keep)}>
      {say("page-keep-tally")}…
    </Button>
  );
  return (
    <>
      <Title text={say("page-routine-circle")} work={[query, saving]}>
        {showsReport && keepButton}
        {showsReport && (
          <Button name="mark" press={() => go("circle", where)}>
            {say("page-mark-circle")}
          </Button>
        )}
        <a class="button" href={addressOf("circle", { class: circle.class })}>
          {say("page-back-to-circles")}
        </a>
      </Title>
      <Problems of={saving} />
      {showsReport ? <FollowUp circle={circle} groups={draft.value} /> : <Messages of={query} />}
      {!showsReport && groups.length > 0 && (
        <div class="panel">
          <p class="keys">{say("page-tally-keys")}</p>
          {groups.map((group, at) => (
            <SheetRows
              key={at}
              group={group}
              marks={marks[at] ?? group.marks}
              isFirst={at === 0}
              change={(now) => setDraft(marks.with(at, now))}
            />
          ))}
          <div class="bar">
            <div class="actions">
              <Button class="primary" name="report" press={whenRead(() => go("circle", { ...where, report: "yes" }))}>
                {say("page-see-report")}
              </Button>
              {keepButton}
            </div>
            <p role="status">{status.value || (draft.value && say("page-only-in-tab"))}</p>
          </div>
        </div>
      )}
    </>
  );
}
