// Which of a pupil's marks stands, where two were made unseen by each other.

import type { JSX } from "preact";

import type { Dispute, Disputed } from "../../api/types";
import { Button } from "../../ui/controls";
import { Problems } from "../../ui/faults";
import { Progress } from "../../ui/layout";
import { say } from "../../ui/words";
import { useSave } from "../../ui/work";

export function Disputes({ day, disputes }: { day: string; disputes: Dispute[] }): JSX.Element | null {
  const saving = useSave();
  function choose(name: string, chosen: Disputed[], at: number): unknown {
    const pupils = chosen.flatMap(({ key, shown, versions }) => {
      const version = versions[at];
      return version ? [{ key, shown, verdict: { is: version.mark } }] : [];
    });
    return saving.save({ kind: "step", day, class: name, allowed: 0, round: null, pupils });
  }
  const row = (name: string, pupil: Disputed): JSX.Element => (
    <p key={pupil.key} class="actions" data-name={pupil.name}>
      <b>{pupil.name}</b>
      {pupil.versions.map(({ words, mark, from }, at) => (
        <Button key={at} value={mark.status} press={() => choose(name, [pupil], at)}>
          {words} <small>{from}</small>
        </Button>
      ))}
    </p>
  );
  function forAll({ class: name, pupils }: Dispute, from: string): JSX.Element {
    const own = pupils.map((pupil) => ({ ...pupil, versions: pupil.versions.filter((it) => it.from === from) }));
    return (
      <Button key={from} name="all" press={() => choose(name, own, 0)}>
        {say("page-all-from", { from })}
      </Button>
    );
  }
  const sources = ({ pupils }: Dispute): string[] => [
    ...new Set(pupils.flatMap(({ versions }) => versions.map((it) => it.from))),
  ];
  if (!disputes.length) return null;
  return (
    <div class="warnings disputes">
      {disputes.map((dispute) => (
        <div key={dispute.class} class="stack">
          <p>
            <b>{dispute.class}:</b> {say("page-copies-differ")}
          </p>
          {dispute.pupils.map((pupil) => row(dispute.class, pupil))}
          {dispute.pupils.length > 1 && <p class="actions">{sources(dispute).map((from) => forAll(dispute, from))}</p>}
        </div>
      ))}
      <Progress of={[saving]} />
      <Problems of={saving} />
    </div>
  );
}
