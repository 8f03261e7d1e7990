// Choosing what the daily questions or the Wi-Fi puzzles are dealt from.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

import type { Advice, InForce, Level, Routine, Upload } from "../../api/types";
import { useSchool } from "../../app/context";
import { Field, Form, Menu, type Options, TextField, Tick, plainOptions } from "../../ui/controls";
import { Dialog, SaveOrCancel } from "../../ui/dialog";
import { Problems } from "../../ui/faults";
import { Progress } from "../../ui/layout";
import { dayAfter, isDate, list, say } from "../../ui/words";
import { refuse, useRead, useSave } from "../../ui/work";
import { OwnBank } from "./own-bank";

export const NO_PLAN = { until: null, bank: null, topics: [], hide_options: false, ssid: null, every: null };

const LEVELS: Level[] = ["primary", "middle", "upper"];
const [OWN, NONE] = ["own", "none"];

export const levelOptions = (): Options => LEVELS.map((level) => [level, say(`level-${level}`)]);

interface Props {
  routine: Routine;
  /** What Needs help has suggested. */
  advice?: Advice;
  close: () => unknown;
}

function PlanForm({ routine, advice, close, plans }: Props & { plans: InForce }): JSX.Element {
  const [school, saving] = [useSchool(), useSave()];
  const { today, classes } = school.summary.value;
  const now = plans[routine].find((plan) => plan.class === advice?.class) ?? plans[routine][0];
  const usual: string = now ? (now.level ?? OWN) : routine === "puzzles" ? "primary" : "middle";
  const [source, bank] = [useSignal(usual), useSignal<Upload | null>(null)];
  const [ownClass, topic] = [useSignal(advice?.class ?? ""), useSignal(advice?.topic ?? "")];
  const from = useSignal(advice ? dayAfter(today, 1) : today);
  const until = useSignal(advice?.topic ? dayAfter(today, 7) : "");
  const [ssid, every] = [useSignal(now?.ssid ?? ""), useSignal(`${now?.every ?? 2}`)];
  const hidesOptions = useSignal(now?.hide_options ?? false);

  const level = LEVELS.find((it) => it === source.value) ?? null;
  const topics: Options =
    plans.levels.find(([own]) => own === level)?.[1] ??
    (topic.value && source.value === OWN ? [[topic.value, topic.value]] : []);
  function save(): unknown {
    const fault =
      !isDate(from.value) || (until.value && !isDate(until.value))
        ? "page-bad-date"
        : source.value === OWN && !bank.value && "page-needs-bank";
    if (fault) return saving.run(() => Promise.reject(refuse(fault)));
    const own =
      routine === "puzzles"
        ? { classes: [], ssid: ssid.value.trim() || null, every: Number(every.value) }
        : {
            classes: ownClass.value ? [ownClass.value] : [],
            topics: topics.some(([it]) => it === topic.value) ? [topic.value] : [],
            hide_options: hidesOptions.value,
          };
    const days = { from: from.value, until: until.value || null };
    return saving.save(
      { kind: "plan", routine, ...NO_PLAN, ...days, level, bank: source.value === OWN ? bank.value : null, ...own },
      close,
    );
  }
  const withOwnPlans = [...new Set(plans.questions.flatMap((plan) => plan.class ?? []))];
  const sources: Options = [...levelOptions(), [OWN, say("page-own-bank")], [NONE, say("page-no-plan")]];
  const forNetwork = (
    <>
      <TextField id="page-field-ssid" name="ssid" value={ssid} />
      <Field id="page-field-every">
        <Menu
          name="every"
          options={plainOptions([...new Set(["1", "2", "3", "5", "10", every.value])])}
          value={every.value}
          choose={(it) => (every.value = it)}
        />
      </Field>
    </>
  );
  const forWhom = (
    <>
      <Field id="column-class">
        <Menu
          name="for"
          options={[["", say("page-whole-school")], ...plainOptions(classes)]}
          value={ownClass.value}
          choose={(it) => (ownClass.value = it)}
        />
      </Field>
      {!ownClass.value && withOwnPlans.length > 0 && (
        <p class="warnings">{say("page-ends-own", { names: list(withOwnPlans) })}</p>
      )}
      {topics.length > 0 && (
        <Field id="page-topic">
          <Menu
            name="topic"
            options={[["", say("page-all-topics")], ...topics]}
            value={topics.some(([it]) => it === topic.value) ? topic.value : ""}
            choose={(it) => (topic.value = it)}
          />
        </Field>
      )}
      <Tick name="hide-options" checked={hidesOptions.value} change={(isOn) => (hidesOptions.value = isOn)}>
        {say("page-field-hide-options")}
      </Tick>
    </>
  );
  return (
    <Form submit={save}>
      <Field id="page-dealt-from">
        <Menu name="level" options={sources} value={source.value} choose={(it) => (source.value = it)} />
      </Field>
      {source.value === OWN && <OwnBank routine={routine} bank={bank} />}
      {routine === "puzzles" ? forNetwork : forWhom}
      <div class="dates">
        <TextField id="page-takes-effect" name="from" type="date" value={from} />
        <TextField id="page-last-day" name="until" type="date" value={until} />
      </div>
      {now && <small>{say(`page-replaces-${routine}`)}</small>}
      <Problems of={saving} retries={false} />
      <SaveOrCancel id="page-use-these" close={close} work={[saving]} />
    </Form>
  );
}

export function PlanDialog(props: Props): JSX.Element {
  const query = useRead({ kind: "plans" });
  return (
    <Dialog title={say(`page-choose-${props.routine}`)} close={props.close}>
      <Problems of={query} />
      {query.answer ? <PlanForm {...props} plans={query.answer.value} /> : <Progress of={[query]} />}
    </Dialog>
  );
}
