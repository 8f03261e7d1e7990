// Those who stay after school, to be ticked as they come.

import type { JSX } from "preact";

import type { Act, PupilRow, Today } from "../../api/types";
import { addressOf } from "../../app/route";
import { Button } from "../../ui/controls";
import { Problems } from "../../ui/faults";
import { Panel, Progress, Title } from "../../ui/layout";
import { longDay, say } from "../../ui/words";
import { useRead, useSave } from "../../ui/work";
import { oneDay } from "../pupils/entry-dialog";

function Row({ row, today }: { row: PupilRow; today: Today }): JSX.Element {
  const saving = useSave();
  const { key } = row;
  const choice = (status: Act, isOn: boolean): JSX.Element | null =>
    key ? (
      <Button
        name={status}
        aria-pressed={isOn}
        press={() => isOn || saving.save(oneDay(status, key, today.classes.day, today.shown))}
      >
        {say(`page-act-${status}`)}
      </Button>
    ) : null;
  return (
    <li data-name={row.name}>
      <span class="name">{row.name}</span>
      <span class="quiet">{row.class}</span>
      <div class="about">
        <bdi>{row.phone}</bdi>
        <Progress of={[saving]} />
        <Problems of={saving} />
      </div>
      <span class="actions">
        {choice("came", row.came === true)}
        {choice("missed", row.came === false)}
      </span>
    </li>
  );
}

export function AfterSchoolScreen({ day }: { day?: string }): JSX.Element {
  const query = useRead({ kind: "today", day: day ?? null }, true);
  const today = query.answer?.value;
  const sheet = addressOf("reports", { report: "actions", day: today?.classes.day, page: "after-school.html" });
  return (
    <>
      <Title
        text={say("page-stays")}
        work={[query]}
        beside={today && <span class="quiet">{longDay(today.classes.day)}</span>}
      >
        <a class="button" href={sheet}>
          {say("page-print-after-school")}
        </a>
      </Title>
      <Problems of={query} />
      {today && (
        <Panel>
          {today.after_school.length ? (
            <ul class="people">
              {today.after_school.map((row) => (
                <Row key={row.key ?? row.name} row={row} today={today} />
              ))}
            </ul>
          ) : (
            <p class="quiet">{say("page-no-entries")}</p>
          )}
        </Panel>
      )}
    </>
  );
}
