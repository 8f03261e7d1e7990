// Who joins, leaves, moves or is renamed by a change to the roster.

import type { JSX } from "preact";

import type { Changed, Correction, RosterPreview } from "../../api/types";
import { Button, Menu, type Options } from "../../ui/controls";
import { say } from "../../ui/words";

/** A longer list is folded. */
const MOST_SHOWN = 10;
const KINDS = ["joined", "left", "moved", "renamed"] as const;

const named = (name: string, ownClass: string): string => `${name} (${ownClass})`;

interface Props {
  preview: RosterPreview;
  /** For a list, whose rows may have been taken for the wrong children. */
  correct?: (correction: Correction) => unknown;
}

export function Changes({ preview, correct }: Props): JSX.Element {
  const leavers: Options = preview.left.map((it) => [
    it.key,
    say("page-same-child", { name: named(it.name, it.class) }),
  ]);
  function control(kind: (typeof KINDS)[number], { name, class: ownClass }: Changed): JSX.Element | false {
    if (!correct || kind === "left") return false;
    const sameAs = (key: string | null): unknown => correct({ name, class: ownClass, same_as: key });
    if (kind === "joined") {
      const options: Options = [["", say("page-another-child")], ...leavers];
      return leavers.length > 0 && <Menu name="same" label={name} options={options} value="" choose={sameAs} />;
    }
    return (
      <Button class="link" name="another" press={() => sameAs(null)}>
        {say("page-another-child")}
      </Button>
    );
  }
  const row = (kind: (typeof KINDS)[number], pupil: Changed): JSX.Element => (
    <li key={pupil.key} class="actions" data-name={pupil.name}>
      {kind !== "left" && kind !== "joined" && pupil.was && `${named(...pupil.was)} → `}
      {named(pupil.name, pupil.class)}
      {control(kind, pupil)}
    </li>
  );
  const kinds = KINDS.filter((kind) => preview[kind].length > 0);
  return (
    <div class="stack changes">
      {kinds.map((kind) => (
        <details key={kind} open={preview[kind].length <= MOST_SHOWN}>
          <summary>{`${say(`page-change-${kind}`)} · ${preview[kind].length}`}</summary>
          <ul>{preview[kind].map((pupil) => row(kind, pupil))}</ul>
        </details>
      ))}
      <p class="quiet">{say(kinds.length ? "page-change-cards" : "page-no-change")}</p>
    </div>
  );
}
