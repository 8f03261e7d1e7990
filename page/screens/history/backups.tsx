// Saving a backup, and adding from one.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

import { uploadsOf } from "../../api/bytes";
import type { BackupPreview, Fault } from "../../api/types";
import { useSchool } from "../../app/context";
import { Button, Drop, Tick, toggled } from "../../ui/controls";
import { Problems, ToCheck } from "../../ui/faults";
import { Panel, Progress } from "../../ui/layout";
import { say } from "../../ui/words";
import { useSave } from "../../ui/work";

export function Backups(): JSX.Element {
  const [school, saving] = [useSchool(), useSave()];
  const [faults, ticked, added] = [useSignal<Fault[]>([]), useSignal<string[]>([]), useSignal("")];
  const chosen = useSignal<{ name: string; zip: string; lacking: BackupPreview } | null>(null);
  const choose = (files: File[]): unknown =>
    saving.run(async () => {
      [chosen.value, ticked.value, added.value] = [null, [], ""];
      for (const { name, bytes: zip } of await uploadsOf(files)) {
        const preview = await school.client.read({ kind: "backup-preview", zip });
        [chosen.value, faults.value] = [{ name, zip, lacking: preview.value }, preview.faults];
      }
    });
  const own = chosen.value;
  const add = (zip: string, count: number): unknown =>
    saving.save({ kind: "add-from-backup", zip, ticked: ticked.value }, () => {
      [chosen.value, added.value] = [null, say("page-backup-added", { count })];
    });
  return (
    <Panel title={say("page-backups")}>
      <p class="quiet">{say("page-about-backups")}</p>
      <div class="actions">
        <Button
          class="primary"
          name="backup"
          press={() => saving.run(async () => (faults.value = await school.saveBackup()))}
        >
          {say("page-backup-save")}
        </Button>
        <Progress of={[saving]} />
      </div>
      <Drop id="page-backup-add" name="zip" chosen={own?.name} take={choose} />
      <Problems of={saving} retries={false} />
      <ToCheck faults={faults.value} />
      {added.value && (
        <p class="notice" role="status">
          {added.value}
        </p>
      )}
      {own && (
        <>
          <p>{say("page-backup-has", { count: own.lacking.entries })}</p>
          {own.lacking.other_files.length > 0 && <p>{say("page-backup-files")}</p>}
          {own.lacking.other_files.map((path) => (
            <Tick
              key={path}
              checked={ticked.value.includes(path)}
              change={() => (ticked.value = toggled(ticked.value, path))}
            >
              {path}
            </Tick>
          ))}
          <div>
            <Button class="primary" name="add" press={() => add(own.zip, own.lacking.entries)}>
              {say("page-backup-add")}
            </Button>
          </div>
        </>
      )}
    </Panel>
  );
}
