// Pupils, for the office: finding one, and changing the roster.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

import type { ListedPupil } from "../../api/types";
import { useSchool } from "../../app/context";
import { addressOf } from "../../app/route";
import { Button } from "../../ui/controls";
import { Messages } from "../../ui/faults";
import { Panel, Title } from "../../ui/layout";
import { say } from "../../ui/words";
import { useRead } from "../../ui/work";
import { ListDialog, PupilDialog } from "./roster-dialogs";

const MOST_FOUND = 60;

const plain = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

function matches(pupil: ListedPupil, search: string): boolean {
  const text = plain([pupil.name, pupil.id, pupil.class, ...pupil.former_names].join(" "));
  return plain(search)
    .split(/\s+/)
    .every((part) => text.includes(part));
}

export function PupilsScreen(): JSX.Element {
  const [school, query] = [useSchool(), useRead({ kind: "pupils" })];
  const open = useSignal<"join" | "list" | null>(null);
  const search = school.search.value.trim();
  const found = (query.answer?.value ?? []).filter((pupil) => (search ? matches(pupil, search) : !pupil.off_roll));
  const close = (): null => (open.value = null);
  const row = ({ key, name, class: ownClass, phone, off_roll }: ListedPupil): JSX.Element => (
    <li key={key} data-name={name}>
      <a class="name" href={addressOf("pupil", { pupil: key })} onClick={() => (school.search.value = "")}>
        {name}
      </a>
      <span class="quiet">{ownClass}</span>
      <bdi class="quiet">{off_roll ?? phone}</bdi>
    </li>
  );
  return (
    <>
      <Title text={say("page-pupils")} work={[query]}>
        <Button name="new-join" press={() => (open.value = "join")}>
          {say("page-roster-join")}…
        </Button>
        <Button name="new-list" press={() => (open.value = "list")}>
          {say("page-roster-list")}…
        </Button>
      </Title>
      <Messages of={query} />
      {query.answer && (
        <Panel>
          <p role="status">{say("page-pupils-found", { count: found.length })}</p>
          <ul class="people">{found.slice(0, MOST_FOUND).map(row)}</ul>
          {found.length > MOST_FOUND && <p class="quiet">{say("page-more", { count: found.length - MOST_FOUND })}</p>}
        </Panel>
      )}
      {open.value === "join" && <PupilDialog close={close} />}
      {open.value === "list" && <ListDialog close={close} />}
    </>
  );
}
