// Circle, for a tutor: seating a class, the circles that are kept, marking one, and its report.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

import type { Circles, Key, ListedCircle, WhichCircle } from "../../api/types";
import { useSchool } from "../../app/context";
import { addressOf, go, turnTo } from "../../app/route";
import { Button, Field, Menu, Tick, plainOptions } from "../../ui/controls";
import { Messages, Problems } from "../../ui/faults";
import { Panel, Progress, Title } from "../../ui/layout";
import { Printout } from "../../ui/printout";
import { mediumDay, say } from "../../ui/words";
import { useRead, useSave } from "../../ui/work";
import { Marking } from "./marking";

function Seating({ name, circles: { pupils, is_roll_in } }: { name: string; circles: Circles }): JSX.Element {
  const [saving, shuffles] = [useSave(), useSignal(false)];
  /** Whether each pupil whom the tutor has ticked or unticked takes part. */
  const ticks = useSignal<Partial<Record<Key, boolean>>>({});
  const away = pupils.filter(({ key, is_away }) => !(ticks.value[key] ?? !is_away)).map(({ key }) => key);
  const seat = (): unknown =>
    saving.save({ kind: "seat", class: name, away, shuffles: shuffles.value }, (id) =>
      go("circle", { class: name, sheets: id }),
    );
  return (
    <Panel title={say("page-new-circle")}>
      <p class="quiet">{say(is_roll_in ? "page-untick-away" : "page-untick-no-roll")}</p>
      <ul class="children">
        {pupils.map(({ key, name }) => (
          <li key={key} data-name={name}>
            <Tick checked={!away.includes(key)} change={(isOn) => (ticks.value = { ...ticks.value, [key]: isOn })}>
              {name}
            </Tick>
          </li>
        ))}
      </ul>
      <Problems of={saving} retries={false} />
      <div class="actions">
        <Button class="primary" name="seat" press={seat}>
          {say("page-print-circle", { count: pupils.length - away.length })}
        </Button>
        <Tick name="shuffle" checked={shuffles.value} change={(isOn) => (shuffles.value = isOn)}>
          {say("page-field-shuffle")}
        </Tick>
        <Progress of={[saving]} />
      </div>
    </Panel>
  );
}

function CircleList({ id, name, circles }: { id: string; name: string; circles: ListedCircle[] }): JSX.Element {
  const saving = useSave();
  const button = (action: string, label: string, where: Record<string, string>): JSX.Element => (
    <Button name={action} press={() => go("circle", { class: name, ...where })}>
      {say(label)}
    </Button>
  );
  const row = ({ id: circle, file, day, is_marked }: ListedCircle): JSX.Element => (
    <li key={circle}>
      <b>{day ? mediumDay(day) : file}</b>
      <span class="actions end">
        {is_marked && button("follow-up", "page-see-report", { circle, report: "yes" })}
        {button("mark", is_marked ? "page-change" : "page-mark-circle", { circle })}
        {!is_marked && button("sheets", "page-sheet-sheets", { sheets: circle })}
        {!file && (
          <Button
            name="forget"
            press={() =>
              confirm(say("page-forget-circle")) && saving.save({ kind: "undo", entry: circle, pupil: null })
            }
          >
            {say("page-remove")}
          </Button>
        )}
      </span>
    </li>
  );
  return (
    <Panel title={say(id)}>
      <Progress of={[saving]} />
      <Problems of={saving} />
      {circles.length ? <ul class="circles">{circles.map(row)}</ul> : <p class="quiet">{say("page-no-entries")}</p>}
    </Panel>
  );
}

function Overview({ name }: { name: string }): JSX.Element {
  const { classes } = useSchool().summary.value;
  const query = useRead({ kind: "circles", class: name }, true);
  const found = query.answer?.value;
  return (
    <>
      <Title text={say("page-routine-circle")} work={[query]} />
      {classes.length > 1 && (
        <div class="choices">
          <Field id="column-class">
            <Menu
              name="class"
              options={plainOptions(classes)}
              value={name}
              choose={(it) => turnTo("circle", { class: it })}
            />
          </Field>
        </div>
      )}
      <Messages of={query} />
      {found && (
        <div class="columns">
          {found.pupils.length > 0 && <Seating key={`${name} ${found.day}`} name={name} circles={found} />}
          <div>
            <CircleList id="page-circles-waiting" name={name} circles={found.circles.filter((it) => !it.is_marked)} />
            <CircleList id="page-circles-marked" name={name} circles={found.circles.filter((it) => it.is_marked)} />
          </div>
        </div>
      )}
    </>
  );
}

function Sheets({ circle }: { circle: WhichCircle }): JSX.Element {
  const query = useRead({ kind: "sheets", ...circle });
  return (
    <>
      <Title text={say("page-routine-circle")} work={[query]}>
        <a class="button" href={addressOf("circle", { class: circle.class })}>
          {say("page-back-to-circles")}
        </a>
      </Title>
      <Problems of={query} />
      {query.answer && <Printout pages={query.answer.value} />}
    </>
  );
}

export function CircleScreen(given: {
  class?: string;
  sheets?: string;
  circle?: string;
  report?: string;
}): JSX.Element {
  const name = useSchool().classFor(given.class);
  if (given.sheets) return <Sheets circle={{ class: name, id: given.sheets }} />;
  if (given.circle)
    return (
      <Marking key={given.circle} circle={{ class: name, id: given.circle }} showsReport={Boolean(given.report)} />
    );
  return <Overview name={name} />;
}
