// Questions: a week's, and the answer cards, for one class at a time.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

import { useSchool } from "../../app/context";
import { turnTo } from "../../app/route";
import { Button, Field, Menu, plainOptions } from "../../ui/controls";
import { Messages, Problems } from "../../ui/faults";
import { Markup, Progress, Title } from "../../ui/layout";
import { Printout } from "../../ui/printout";
import { dateIn, dayAfter, say, weekdayOf } from "../../ui/words";
import { useRead, useSave } from "../../ui/work";
import { PlanDialog } from "./plan-dialog";
import { PlanList } from "./plan-list";

interface Props {
  name: string;
  day: string;
}

function Week({ name, day }: Props): JSX.Element {
  const query = useRead({ kind: "week", class: name, day });
  const week = query.answer?.value;
  return (
    <>
      <Progress of={[query]} />
      <Messages of={query} />
      {week?.todays && (
        <div class="asking">
          <span class="quiet">{say("page-today")}</span>
          <Markup html={week.todays.question} kind="asked" />
          <details>
            <summary>{say("column-answer")}</summary>
            <Markup html={week.todays.answer} />
          </details>
        </div>
      )}
      {week && !week.pages.length && <p class="notice">{say("page-no-questions-yet")}</p>}
      {week && <Printout pages={week.pages} />}
    </>
  );
}

function Cards({ name, day }: Props): JSX.Element {
  const [school, saving] = [useSchool(), useSave()];
  const query = useRead({ kind: "cards", class: name, day });
  const cards = query.answer?.value;
  return (
    <>
      <Progress of={[query, saving]} />
      <Messages of={query} />
      <Problems of={saving} />
      {cards && cards.lacking > 0 && (
        <p class="notice actions">
          {say("page-lack-cards", { count: cards.lacking })}
          {school.isOffice && (
            <Button name="give-cards" press={() => saving.save({ kind: "give-cards", day })}>
              {say("page-give-cards")}
            </Button>
          )}
        </p>
      )}
      {cards && <Printout pages={cards.pages} used={() => saving.save({ kind: "cards-printed", class: name })} />}
    </>
  );
}

export function QuestionsScreen({ class: wanted }: { class?: string }): JSX.Element {
  const school = useSchool();
  const { today, classes } = school.summary.value;
  const [weeks, showsCards, isPlanning] = [useSignal(0), useSignal(false), useSignal(false)];
  const name = school.classFor(wanted);
  const monday = dayAfter(today, 7 * weeks.value - weekdayOf(today));
  // Cards are for the class as it is by the end of that week, so that a new year's can be printed before it begins.
  const day = weeks.value > 0 ? dayAfter(monday, 4) : today;
  const turn = (by: number, id: string): JSX.Element => (
    <Button name={id} aria-label={say(`page-${id}`)} press={() => (weeks.value += by)}>
      {by < 0 ? "‹" : "›"}
    </Button>
  );
  return (
    <>
      <Title text={say("page-section-questions")}>
        {school.isOffice && (
          <Button name="choose" press={() => (isPlanning.value = true)}>
            {say("page-choose-questions")}…
          </Button>
        )}
      </Title>
      <div class="stack controls">
        <div class="choices">
          <Field id="column-class">
            <Menu
              name="class"
              options={plainOptions(classes)}
              value={name}
              choose={(it) => turnTo("questions", { class: it })}
            />
          </Field>
          <span class="actions">
            {turn(-1, "earlier")}
            <b>{say("page-week-of", { date: dateIn(monday, { day: "numeric", month: "long" }) })}</b>
            {turn(1, "later")}
          </span>
          <span class="actions end">
            <Button name="week" aria-pressed={!showsCards.value} press={() => (showsCards.value = false)}>
              {say("page-weeks-questions")}
            </Button>
            <Button name="cards" aria-pressed={showsCards.value} press={() => (showsCards.value = true)}>
              {say("page-cards")}
            </Button>
          </span>
        </div>
        {school.isOffice && <PlanList routine="questions" />}
      </div>
      {name && (showsCards.value ? <Cards name={name} day={day} /> : <Week name={name} day={monday} />)}
      {isPlanning.value && <PlanDialog routine="questions" close={() => (isPlanning.value = false)} />}
    </>
  );
}
