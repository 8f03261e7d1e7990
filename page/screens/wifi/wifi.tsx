// Wi-Fi, for whoever sets the router: the password, its next change, and any puzzle to print.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

import type { Password } from "../../api/types";
import { Button, Field, Menu, type Options } from "../../ui/controls";
import { Messages } from "../../ui/faults";
import { Progress, Title } from "../../ui/layout";
import { Printout } from "../../ui/printout";
import { longDay, say } from "../../ui/words";
import { useRead } from "../../ui/work";
import { PlanDialog } from "../questions/plan-dialog";
import { PlanList } from "../questions/plan-list";

const ALL = "all";

function Sheets({ from, until }: { from: string; until: string }): JSX.Element {
  const query = useRead({ kind: "puzzles", from, until });
  return (
    <>
      <Progress of={[query]} />
      <Messages of={query} />
      {query.answer && <Printout pages={query.answer.value} />}
    </>
  );
}

export function WifiScreen(): JSX.Element {
  const query = useRead({ kind: "passwords" }, true);
  const [chosen, isPlanning] = [useSignal(""), useSignal(false)];
  const { now, next, to_print: all = [] } = query.answer?.value ?? {};
  const shown = chosen.value === ALL ? all : [all.find(({ from }) => from === chosen.value) ?? all[0]];
  const [first, last] = [shown[0], shown.at(-1)];
  const card = (id: string, { password, due }: Password, about: string): JSX.Element => (
    <div class="panel">
      <dt>{say(id)}</dt>
      <dd>
        <b class="password">{password}</b>
        {say(about, { date: longDay(due) })}
      </dd>
    </div>
  );
  const options: Options = [
    ...all.map(({ from }): Options[number] => [from, longDay(from)]),
    [ALL, say("page-all-puzzles")],
  ];
  return (
    <>
      <Title text={say("page-section-wifi")} work={[query]}>
        <Button name="choose" class={next ? "" : "primary"} press={() => (isPlanning.value = true)}>
          {say("page-choose-puzzles")}…
        </Button>
      </Title>
      <Messages of={query} />
      {query.answer && !first && <p class="notice">{say("page-explain-wifi")}</p>}
      {now && !next && <p class="warnings">{say("page-last-puzzle")}</p>}
      {first && last && (
        <>
          <div class="stack">
            <dl class="figures">
              {now && card("page-password-now", now, "page-since")}
              {next && card("page-password-next", next, "page-change-on")}
            </dl>
            <PlanList routine="puzzles" />
            <div class="choices">
              <Field id="page-puzzle-from">
                <Menu
                  name="puzzle"
                  options={options}
                  value={chosen.value === ALL ? ALL : first.from}
                  choose={(it) => (chosen.value = it)}
                />
              </Field>
            </div>
          </div>
          <Sheets key={first.password} from={first.from} until={last.from} />
        </>
      )}
      {isPlanning.value && <PlanDialog routine="puzzles" close={() => (isPlanning.value = false)} />}
    </>
  );
}
