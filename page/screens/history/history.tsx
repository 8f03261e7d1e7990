// History, for the office: the latest entries with Undo, and backups.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

import { Button } from "../../ui/controls";
import { Entries } from "../../ui/entries";
import { Messages } from "../../ui/faults";
import { Panel, Title } from "../../ui/layout";
import { say } from "../../ui/words";
import { useRead } from "../../ui/work";
import { Backups } from "./backups";

const DAYS_AT_A_TIME = 14;
const ENTRIES_AT_A_TIME = 50;

export function HistoryScreen(): JSX.Element {
  const [days, shown] = [useSignal(DAYS_AT_A_TIME), useSignal(ENTRIES_AT_A_TIME)];
  const query = useRead({ kind: "history", days: days.value });
  const entries = query.answer?.value ?? [];
  const more = entries.length - shown.value;
  return (
    <>
      <Title text={say("page-history")} work={[query]} />
      <Messages of={query} />
      <div class="columns">
        <Panel title={say("page-history-latest", { count: days.value })}>
          {query.answer && <Entries entries={entries.slice(0, shown.value)} />}
          <Button
            class="link"
            name="more"
            press={() => (more > 0 ? (shown.value += ENTRIES_AT_A_TIME) : (days.value += DAYS_AT_A_TIME))}
          >
            {more > 0 ? say("page-more", { count: more }) : say("page-earlier")}
          </Button>
        </Panel>
        <div>
          <Backups />
        </div>
      </div>
    </>
  );
}
