// What each plan is dealt from, for whom and for which days.

import type { JSX } from "preact";

import type { Planned, Routine } from "../../api/types";
import { Progress } from "../../ui/layout";
import { list, mediumDay, say } from "../../ui/words";
import { useRead } from "../../ui/work";

export function PlanList({ routine }: { routine: Routine }): JSX.Element {
  const query = useRead({ kind: "plans" });
  const row = ({ class: name, from, until, level, files, topics }: Planned): JSX.Element => (
    <li key={`${name} ${from}`}>
      <span class="quiet">{`${mediumDay(from)} – ${until ? mediumDay(until) : ""}`}</span>
      <bdi>{[level ? say(`level-${level}`) : list(files), list(topics)].filter(Boolean).join(" · ")}</bdi>
      <bdi>{name ?? say("page-whole-school")}</bdi>
    </li>
  );
  return query.answer ? (
    <ul class="entries plans">{query.answer.value[routine].map(row)}</ul>
  ) : (
    <Progress of={[query]} />
  );
}
