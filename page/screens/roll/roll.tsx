// The roll, for a tutor: the whole class answers at once, and only the exceptions are tapped.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

import type { Answered } from "../../api/client";
import type { Roll } from "../../api/types";
import { useSchool } from "../../app/context";
import type { School } from "../../app/school";
import { addressOf } from "../../app/route";
import { Messages, Problems } from "../../ui/faults";
import { Title } from "../../ui/layout";
import { lasting } from "../../ui/storage";
import { longDay, say } from "../../ui/words";
import { type Query, useQuery, useRead } from "../../ui/work";
import { Bar } from "./bar";
import { useCards } from "./cards";
import { ClassTiles } from "./class-tiles";
import { FinishDialog, MarkDialog } from "./dialogs";
import { rollOf } from "./outbox";
import { useProjector } from "./projector";
import { Question, Stages } from "./question";
import { type Keyed, Taking } from "./taking";
import { Tiles } from "./tiles";

function Choice({ day }: { day?: string }): JSX.Element {
  const query = useRead({ kind: "classes", day: day ?? null }, true);
  return (
    <>
      <Title text={say("page-which-class")} work={[query]} />
      <Problems of={query} />
      {query.answer && <ClassTiles classes={query.answer.value} isWide />}
    </>
  );
}

interface TakerProps {
  roll: Roll;
  has: string[];
  query: Query<unknown>;
  /** A pupil whose mark is to be corrected. */
  pupil?: string;
}

function Taker({ roll, has, query, pupil }: TakerProps): JSX.Element {
  const school = useSchool();
  const taking = new Taking(roll, has, school.outbox);
  const cards = useCards(taking);
  const correcting = useSignal(
    roll.tiles.find((tile): tile is Keyed => tile.key !== null && tile.key === pupil) ?? null,
  );
  const isFinishing = useSignal(false);
  const { stage } = taking;
  const question = (cards.isInUse && stage.card_question) || stage.question;
  const heading = stage.round ? say("page-try", { count: stage.round }) : "";
  const openWindow = useProjector(heading, question?.question ?? "");
  function finish(): void {
    if (stage.kind === "try" && taking.isBegun) taking.endStage();
    isFinishing.value = true;
  }
  const hasOthers = school.summary.value.classes.length > 1;
  return (
    <div class="roll">
      <Title
        text={roll.class}
        work={[query]}
        beside={
          <>
            <span class={roll.is_today ? "quiet" : "running"}>{longDay(roll.day)}</span>
            {hasOthers && (
              <a href={addressOf("roll", { class: "*", day: roll.is_today ? null : roll.day })}>
                {say("page-other-class")}
              </a>
            )}
            {!roll.is_today && <a href={addressOf("roll", { class: roll.class })}>{say("page-take-today")}</a>}
          </>
        }
      >
        <Stages taking={taking} />
      </Title>
      {!school.outbox.isUnsaved && roll.state !== "in-dispute" && <Messages of={query} />}
      {question && <Question key={stage.round} {...{ question, heading, cards, openWindow }} />}
      <Tiles taking={taking} correct={(tile) => (correcting.value = tile)} />
      <Bar taking={taking} cards={cards} finish={finish} />
      {correcting.value && (
        <MarkDialog taking={taking} tile={correcting.value} close={() => (correcting.value = null)} />
      )}
      {isFinishing.value && <FinishDialog taking={taking} close={() => (isFinishing.value = false)} />}
    </div>
  );
}

/** Steps that were saved before it began are in what it gives. */
async function readRoll(
  school: School,
  name: string,
  day: string | null,
): Promise<Answered<{ roll: Roll; has: string[] }>> {
  const has = school.outbox.savedPresses;
  const answer = await school.client.read({ kind: "roll", class: name, day });
  return { ...answer, value: { roll: answer.value, has } };
}

function OneClass({ name, day, pupil }: { name: string; day?: string; pupil?: string }): JSX.Element {
  const school = useSchool();
  const query = useQuery(`${name} ${day}`, school.saves.value, () => readRoll(school, name, day ?? null), true);
  useEffect(() => lasting.set("class", name), [name]);
  const read = query.answer?.value;
  if (read?.roll.is_school_day && read.roll.state !== "unread") {
    return <Taker key={rollOf(read.roll)} roll={read.roll} has={read.has} query={query} pupil={pupil} />;
  }
  const why = school.isOffice ? "page-unsettled" : "page-unsettled-ask";
  return (
    <>
      <Title
        text={name}
        work={[query]}
        beside={<a href={addressOf("roll", { class: "*", day })}>{say("page-other-class")}</a>}
      />
      {read && <p class="notice">{say(read.roll.is_school_day ? why : "page-closed")}</p>}
      <Messages of={query} />
    </>
  );
}

export function RollScreen({
  class: wanted,
  day,
  pupil,
}: {
  class?: string;
  day?: string;
  pupil?: string;
}): JSX.Element {
  const { classes } = useSchool().summary.value;
  const usual = classes.length === 1 ? classes[0] : classes.find((name) => name === lasting.get("class"));
  const name = wanted ?? usual ?? "*";
  return name === "*" ? <Choice day={day} /> : <OneClass {...{ name, day, pupil }} />;
}
