// Needs help, for the principal: the children, new ones first, then the topics and the weeks.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

import type { Advice, Child, NeedGroup } from "../../api/types";
import { useSchool } from "../../app/context";
import { addressOf, go } from "../../app/route";
import { Button, Menu, plainOptions } from "../../ui/controls";
import { Messages, Problems } from "../../ui/faults";
import { Panel, Progress, Title } from "../../ui/layout";
import { say } from "../../ui/words";
import { useRead, useSave } from "../../ui/work";
import { oneDay } from "../pupils/entry-dialog";
import { PlanDialog } from "../questions/plan-dialog";
import { TopicGrid, WeekChart } from "./figures";

function Row({ child, isOpen, today }: { child: Child; isOpen: boolean; today: string }): JSX.Element {
  const saving = useSave();
  const { key, name, reasons, contacted, phone } = child;
  return (
    <li data-name={name}>
      <a class="name" href={key ? addressOf("pupil", { pupil: key }) : undefined}>
        {name}
      </a>
      <span class="quiet">{child.class}</span>
      <div>
        {reasons.map(([label, figures]) => (
          <p key={label}>
            <b class="running">{label}</b> {figures}
          </p>
        ))}
        <p class="quiet">{[isOpen && phone, contacted].filter(Boolean).join(" · ")}</p>
        <Progress of={[saving]} />
        <Problems of={saving} />
      </div>
      {key && isOpen && (
        <span class="actions">
          <Button name="contacted" press={() => saving.save(oneDay("contacted", key, today, null))}>
            {say("page-act-contacted")}
          </Button>
          <Button name="letter" press={() => go("reports", { report: "letters", pupil: key })}>
            {say("page-letter")}
          </Button>
        </span>
      )}
    </li>
  );
}

function Group({ group: { title, is_open, children }, today }: { group: NeedGroup; today: string }): JSX.Element {
  const heading = `${title} · ${children.length}`;
  const rows = (
    <ul class="people needs">
      {children.map((child) => (
        <Row key={child.key ?? child.name} child={child} isOpen={is_open} today={today} />
      ))}
    </ul>
  );
  if (is_open) return <Panel title={heading}>{rows}</Panel>;
  return (
    <details class="panel">
      <summary>{heading}</summary>
      {rows}
    </details>
  );
}

export function NeedsScreen({ class: chosen = "" }: { class?: string }): JSX.Element {
  const { classes } = useSchool().summary.value;
  const query = useRead({ kind: "needs", class: chosen || null });
  const planning = useSignal<Advice | null>(null);
  const needs = query.answer?.value;
  const advice = (own: Advice): JSX.Element => (
    <li key={own.words} class="actions">
      {own.words}
      <Button class="end" name="plan" press={() => (planning.value = own)}>
        {own.action}
      </Button>
    </li>
  );
  return (
    <>
      <Title text={say("page-needs-help")} work={[query]} beside={<span class="quiet">{needs?.days}</span>}>
        <Menu
          name="class"
          label={say("column-class")}
          options={[["", say("page-whole-school")], ...plainOptions(classes)]}
          value={chosen}
          choose={(name) => go("needs", { class: name })}
        />
        <Button name="first-page" press={() => go("reports", { report: "first-page", class: chosen })}>
          {say("page-print-no-names")}
        </Button>
      </Title>
      <Messages of={query} />
      {needs && (
        <div class="columns even">
          <div>
            {needs.groups.map((group) => (
              <Group key={group.title} group={group} today={needs.today} />
            ))}
            {!needs.groups.length && <Panel>{say("page-nobody-flagged")}</Panel>}
          </div>
          <div>
            {needs.tables.length > 0 && (
              <Panel title={say("term-by-topic")}>
                {needs.tables.map((table, at) => (
                  <TopicGrid key={at} table={table} />
                ))}
                <ul class="circles">{needs.advice.map(advice)}</ul>
              </Panel>
            )}
            {needs.days && (
              <Panel title={say("term-by-week")}>
                <WeekChart chart={needs.chart} />
              </Panel>
            )}
          </div>
        </div>
      )}
      {planning.value && (
        <PlanDialog routine="questions" advice={planning.value} close={() => (planning.value = null)} />
      )}
    </>
  );
}
