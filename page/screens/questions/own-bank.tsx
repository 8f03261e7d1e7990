// A teacher's own questions, shown as they were read before anything is dealt from them.

import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";

import { uploadsOf } from "../../api/bytes";
import type { Answer, Routine, Upload } from "../../api/types";
import { Button, Drop } from "../../ui/controls";
import { Problems, ToCheck } from "../../ui/faults";
import { Markup, Progress } from "../../ui/layout";
import { say } from "../../ui/words";
import { useAction, useRead } from "../../ui/work";

const AT_A_TIME = 50;

function Questions({
  routine,
  file,
  change,
}: {
  routine: Routine;
  file: Upload;
  change: (now: Upload) => unknown;
}): JSX.Element {
  const [query, shown] = [useRead({ kind: "bank-preview", bank: file, routine }), useSignal(AT_A_TIME)];
  const settle = (_: string, answer: Answer): unknown => change({ ...file, answers: [...file.answers, answer] });
  const all = query.answer?.value;
  return (
    <>
      <Progress of={[query]} />
      <Problems of={query} retries={false} settle={settle} />
      {query.answer && <ToCheck faults={query.answer.faults} more={query.answer.more} settle={settle} />}
      {all && (
        <div class="previewed" tabIndex={0} role="group" aria-label={say("page-input-bank")}>
          <b>{say("page-questions-read", { count: all.length })}</b>
          <ol>
            {all.slice(0, shown.value).map(({ question, answer }, at) => (
              <li key={at}>
                <Markup html={question} />
                <div class="answer">
                  {say("column-answer")}: <Markup html={answer} />
                </div>
              </li>
            ))}
          </ol>
          {all.length > shown.value && (
            <Button class="link" press={() => (shown.value += AT_A_TIME)}>
              {say("page-more", { count: all.length - shown.value })}
            </Button>
          )}
        </div>
      )}
    </>
  );
}

export function OwnBank({ routine, bank }: { routine: Routine; bank: Signal<Upload | null> }): JSX.Element {
  const reading = useAction();
  const choose = (files: File[]): unknown =>
    reading.run(async () => (bank.value = (await uploadsOf(files, "quiz"))[0] ?? null));
  return (
    <div class="stack">
      <Drop id="page-input-bank" name="bank" chosen={bank.value?.name} take={choose} />
      <small>{say("page-about-own-bank")}</small>
      <Problems of={reading} retries={false} />
      {bank.value && <Questions routine={routine} file={bank.value} change={(now) => (bank.value = now)} />}
    </div>
  );
}
