// Open files: whatever a teacher has, as a school that lives in the tab.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

import { uploadsOf } from "../../api/bytes";
import type { FileKind, Upload } from "../../api/types";
import { useSession } from "../../app/context";
import { Button, Drop, Field, Menu, type Options } from "../../ui/controls";
import { Problems } from "../../ui/faults";
import { FilePreview, usePreview } from "../../ui/file-preview";
import { Panel, Title } from "../../ui/layout";
import { say } from "../../ui/words";
import { useAction } from "../../ui/work";

const KINDS: FileKind[] = ["list", "register", "tally", "quiz", "counted", "backup"];

interface Chosen {
  id: number;
  file: Upload;
  /** Null until it has been read. A quiz or counted text has its answer, and needs no school. */
  state: "part" | "answered" | "faulty" | null;
}

function Card({ chosen, change }: { chosen: Chosen; change: (now: Partial<Chosen> | null) => void }): JSX.Element {
  const { file } = chosen;
  const preview = usePreview(useSession().client, file);
  const found = preview.answer?.value;
  const stateOf = (kind: FileKind): Chosen["state"] => (kind === "quiz" || kind === "counted" ? "answered" : "part");
  const state = found ? (found.is_usable ? stateOf(found.kind) : "faulty") : null;
  useEffect(() => change({ state }), [state]);
  const kinds: Options = KINDS.map((kind) => [kind, say(`page-kind-${kind}`)]);
  const choose = (kind: string): void => change({ file: { ...file, kind: kind as FileKind } });
  return (
    <Panel>
      <div class="actions">
        <h2>{file.name}</h2>
        {found && <Menu name="kind" label={say("page-kind")} options={kinds} value={found.kind} choose={choose} />}
        <Button class="link end" name="remove" press={() => change(null)}>
          {say("page-remove")}
        </Button>
      </div>
      <FilePreview file={file} preview={preview} change={(now) => change({ file: now })} />
    </Panel>
  );
}

export function FilesScreen(): JSX.Element {
  const [session, work] = [useSession(), useAction()];
  const [all, text] = [useSignal<Chosen[]>([]), useSignal("")];
  const add = (files: File[]): Promise<boolean> =>
    work.run(async () => {
      const uploads = await uploadsOf(files);
      const next = Math.max(0, ...all.value.map(({ id }) => id + 1));
      all.value = [...all.value, ...uploads.map((file, at) => ({ id: next + at, file, state: null }))];
    });
  async function addPasted(): Promise<void> {
    if (await add([new File([text.value], `${say("page-pasted")}.txt`)])) text.value = "";
  }
  const change = (id: number) => (now: Partial<Chosen> | null) =>
    (all.value = all.value.flatMap((own) => (own.id !== id ? own : now ? { ...own, ...now } : [])));
  const parts = all.value.filter(({ state }) => state !== "answered");
  return (
    <>
      <Title text={say("page-files")} work={[work]} />
      <p class="lead">{say("page-lead-files")}</p>
      <Panel>
        <div class="pair">
          <Drop id="page-input-files" name="files" multiple take={add} />
          <div class="stack">
            <Field id="page-field-text">
              <textarea
                name="text"
                rows={3}
                spellcheck={false}
                value={text.value}
                onInput={(it) => (text.value = it.currentTarget.value)}
              />
            </Field>
            <div>
              <Button name="paste" disabled={!text.value.trim()} press={addPasted}>
                {say("page-read-pasted")}
              </Button>
            </div>
          </div>
        </div>
      </Panel>
      {all.value.map((chosen) => (
        <Card key={chosen.id} chosen={chosen} change={change(chosen.id)} />
      ))}
      <div class="stack last">
        <Problems of={work} retries={false} />
        {parts.length > 0 && (
          <div>
            <Button
              class="primary"
              name="open-files"
              disabled={parts.some(({ state }) => state !== "part")}
              press={() => work.run(() => session.openFiles(parts.map(({ file }) => file)))}
            >
              {say("page-open-these")}
            </Button>
          </div>
        )}
      </div>
    </>
  );
}
