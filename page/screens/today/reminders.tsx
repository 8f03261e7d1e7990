// What Today says besides the pupils.

import type { JSX } from "preact";

import type { FileVersion, Reminders as Due, RivalFile } from "../../api/types";
import { useSchool } from "../../app/context";
import { addressOf } from "../../app/route";
import { Button } from "../../ui/controls";
import { Problems } from "../../ui/faults";
import { Panel, Progress } from "../../ui/layout";
import { say } from "../../ui/words";
import { useAction, useSave } from "../../ui/work";

export function Reminders({ reminders: { is_password_due, backup } }: { reminders: Due }): JSX.Element {
  const [school, saving] = [useSchool(), useAction()];
  return (
    <>
      {is_password_due !== null && (
        <Panel title={say("page-section-wifi")}>
          <p class="actions">
            {say(is_password_due ? "page-new-puzzle" : "page-same-puzzle")}
            <a class="button" href={addressOf("wifi")}>
              {say("page-see-puzzle")}
            </a>
          </p>
        </Panel>
      )}
      {backup && school.summary.value.kept === "in-folder" && (
        <Panel>
          <p class="actions">
            {backup}
            <Button name="backup" press={() => saving.run(() => school.saveBackup())}>
              {say("page-backup-save")}
            </Button>
            <Progress of={[saving]} />
          </p>
          <Problems of={saving} />
        </Panel>
      )}
    </>
  );
}

/** The roster or the settings, of which there are two versions. */
export function Rivals({ files }: { files: RivalFile[] }): JSX.Element | null {
  const saving = useSave();
  const version = (file: string, { hash, from, lines }: FileVersion, at: number): JSX.Element => (
    <div key={hash} class="stack">
      <b>{[at === 0 && say("page-version-in-place"), from].filter(Boolean).join(" · ")}</b>
      <pre>{lines.join("\n")}</pre>
      <div>
        <Button name="version" press={() => saving.save({ kind: "version", file, hash })}>
          {say("page-use-version")}
        </Button>
      </div>
    </div>
  );
  if (!files.length) return null;
  return (
    <div class="warnings rivals">
      {files.map(({ file, versions }) => (
        <div key={file} class="stack">
          <p>{say("page-versions-differ", { file })}</p>
          <div class="pair">{versions.map((own, at) => version(file, own, at))}</div>
        </div>
      ))}
      <Progress of={[saving]} />
      <Problems of={saving} />
    </div>
  );
}
