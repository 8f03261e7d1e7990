// Setting a school up. Nothing is written until all of it has been checked.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";

import { uploadsOf } from "../../api/bytes";
import { newPress } from "../../api/client";
import type { Level, Upload } from "../../api/types";
import { useSchool } from "../../app/context";
import { Calendar } from "../../ui/calendar";
import { Drop, Field, Form, Menu, TextField, Tick, toggled } from "../../ui/controls";
import { Problems } from "../../ui/faults";
import { FilePreview, usePreview } from "../../ui/file-preview";
import { Panel, Progress, Title } from "../../ui/layout";
import { isDate, say } from "../../ui/words";
import { refuse, useAction } from "../../ui/work";
import { NO_PLAN, levelOptions } from "../questions/plan-dialog";

export function SetUpScreen(): JSX.Element {
  const [school, reading, saving] = [useSchool(), useAction(), useAction()];
  const { today } = school.summary.value;
  const [name, firstDay, weekdays] = [useSignal(""), useSignal(today), useSignal(true)];
  const [list, closed] = [useSignal<Upload | null>(null), useSignal<string[]>([])];
  /** By class. The school's own has no name. */
  const levels = useSignal<Record<string, string>>({ "": "middle" });
  const preview = usePreview(school.client, list.value);
  const classes = preview.answer?.value?.classes ?? [];
  const presses = useRef<Record<string, string>>({});
  const pressFor = (step: string): string => (presses.current[step] ??= newPress());

  async function save(): Promise<void> {
    if (!name.value.trim() || !list.value || !preview.answer?.value?.is_usable) throw refuse("page-needs-roster");
    if (!isDate(firstDay.value)) throw refuse("page-bad-date");
    const own = { name: name.value.trim(), list: list.value, weekdays: weekdays.value, closed: closed.value };
    await school.client.general({
      kind: "set-up",
      press: pressFor("school"),
      school: { ...own, first_day: firstDay.value },
    });
    for (const own of ["", ...(levels.value[""] ? classes : [])].filter((it) => levels.value[it])) {
      const plan = { from: firstDay.value, classes: own ? [own] : [], level: levels.value[own] as Level };
      await school.client.change(pressFor(`plan ${own}`), { kind: "plan", routine: "questions", ...NO_PLAN, ...plan });
    }
    await school.refresh();
  }
  const levelMenu = (own: string, none: string): JSX.Element => (
    <Menu
      name={own ? `level-${own}` : "level"}
      options={[...levelOptions(), ["", say(none)]]}
      value={levels.value[own] ?? ""}
      choose={(level) => (levels.value = { ...levels.value, [own]: level })}
    />
  );
  const choose = (files: File[]): unknown =>
    reading.run(async () => (list.value = (await uploadsOf(files, "list"))[0] ?? null));
  return (
    <Form submit={() => saving.run(save)}>
      <Title text={say("page-set-up")} work={[reading]} />
      <Panel>
        <div class="pair">
          <TextField id="page-field-school" name="school" value={name} />
        </div>
      </Panel>
      <Panel title={say("page-pupils")}>
        <p class="quiet">{say("page-about-set-up-roster")}</p>
        <Drop id="page-input-roster" name="roster" chosen={list.value?.name} take={choose} />
        <Problems of={reading} retries={false} />
        {list.value && <FilePreview file={list.value} preview={preview} change={(now) => (list.value = now)} />}
      </Panel>
      <Panel title={say("page-field-closed")}>
        <div class="fields">
          <TextField id="page-year-began" name="first-day" type="date" value={firstDay} />
          <Tick name="weekdays" checked={weekdays.value} change={(isOn) => (weekdays.value = isOn)}>
            {say("page-field-weekdays")}
          </Tick>
        </div>
        <Calendar
          start={isDate(firstDay.value) ? firstDay.value : today}
          months={4}
          hint={say("page-tap-closed")}
          pressed={closed.value}
          hasWeekends={!weekdays.value}
          press={(day) => (closed.value = toggled(closed.value, day))}
        />
      </Panel>
      <Panel title={say("page-questions")}>
        <p class="quiet">{say("page-about-levels")}</p>
        <div class="fields">
          <Field id="page-school-level">{levelMenu("", "page-no-question")}</Field>
          {levels.value[""] &&
            classes.map((own) => (
              <label key={own} class="field">
                {own}
                {levelMenu(own, "page-as-school")}
              </label>
            ))}
        </div>
      </Panel>
      <div class="stack last">
        <Problems of={saving} retries={false} />
        <div class="actions">
          <button class="primary" name="save">
            {say("page-set-up")}
          </button>
          <Progress of={[saving]} />
        </div>
      </div>
    </Form>
  );
}
