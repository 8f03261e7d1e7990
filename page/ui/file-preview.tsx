// What a file was taken for, with a menu to change each column.

import type { JSX } from "preact";

import type { Client } from "../api/client";
import type { Answer, Column, Preview, Upload } from "../api/types";
import { Menu, type Options } from "./controls";
import { Problems, ToCheck } from "./faults";
import { Progress } from "./layout";
import { list, say } from "./words";
import { type Query, useQuery } from "./work";

export function usePreview(client: Client, file: Upload | null): Query<Preview | null> {
  const nothing = { value: null, faults: [], more: 0 };
  return useQuery<Preview | null>(JSON.stringify(file), 0, async () =>
    file ? client.general({ kind: "preview", file }) : nothing,
  );
}

interface Props {
  file: Upload;
  preview: Query<Preview | null>;
  change: (file: Upload) => unknown;
}

export function FilePreview({ file, preview, change }: Props): JSX.Element {
  const found = preview.answer?.value;
  const answer = (said: Answer): unknown => change({ ...file, answers: [...file.answers, said] });
  function row({ header, sample, role }: Column, at: number): JSX.Element {
    const asRead: Options = role ? [] : [["", say("page-column-read")]];
    const options: Options = [...asRead, ...(found?.roles ?? []), ["none", say("page-column-left-out")]];
    const choose = (value: string): unknown => value && answer({ about: "column", subject: header, value });
    return (
      <tr key={at} class={role === "none" ? "quiet" : undefined}>
        <th scope="row">{header}</th>
        <td>{sample}</td>
        <td>
          <Menu
            name={`column-${header}`}
            label={say("page-ask-column", { subject: header })}
            {...{ options, choose }}
            value={role}
          />
        </td>
      </tr>
    );
  }
  return (
    <div class="stack">
      <Progress of={[preview]} />
      <Problems of={preview} />
      {preview.answer && (
        <ToCheck faults={preview.answer.faults} more={preview.answer.more} settle={(_, said) => answer(said)} />
      )}
      {found && found.columns.length > 0 && (
        <table class="read">
          <caption>{say("page-columns-taken")}</caption>
          <tbody>{found.columns.map(row)}</tbody>
        </table>
      )}
      {found?.found && <p class="notice found">{[found.found, list(found.classes)].filter(Boolean).join(" · ")}</p>}
      {found?.answer && (
        <pre class="answered" tabIndex={0}>
          {found.answer}
        </pre>
      )}
    </div>
  );
}
