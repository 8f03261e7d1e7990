// The first page: what homeroom is for, and the ways in.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

import { uploadsOf } from "../../api/bytes";
import { useSession } from "../../app/context";
import { addressOf, go } from "../../app/route";
import { Button } from "../../ui/controls";
import { Problems } from "../../ui/faults";
import { Progress } from "../../ui/layout";
import { say } from "../../ui/words";
import { type Action, refuse, useAction } from "../../ui/work";

/** Only some browsers have it. */
declare function showDirectoryPicker(options: { id: string; mode: "readwrite" }): Promise<FileSystemDirectoryHandle>;

const ROUTINES = { roll: "7 × 8 = ?   ✗ ✗ ✓", wifi: "C A D B → 3 1 4 2", circle: "● → ♥ → ●" };

/** For a browser that cannot write to a folder, or may not. */
function ReadFolder({ opening }: { opening: Action }): JSX.Element {
  const session = useSession();
  function chosen(input: HTMLInputElement): void {
    const files = [...(input.files ?? [])].filter(({ name }) => !/^(\.|~\$)|\.zip$/i.test(name));
    input.value = "";
    void opening.run(async () => {
      if (!files.some(({ name }) => name === "homeroom.toml")) throw refuse("page-folder-empty");
      await session.openFiles(await uploadsOf(files));
    });
  }
  const asFolder = (input: HTMLInputElement | null): void => input?.setAttribute("webkitdirectory", "");
  return (
    <label>
      <input type="file" class="unseen" name="folder" ref={asFolder} onChange={(it) => chosen(it.currentTarget)} />
      <span class="button">{say("page-read-folder")}</span>
    </label>
  );
}

function Folders({ opening }: { opening: Action }): JSX.Element {
  const session = useSession();
  const isRefused = useSignal(false);
  if (!("showDirectoryPicker" in window) || isRefused.value) return <ReadFolder opening={opening} />;
  const pick = (): Promise<boolean> =>
    opening.run(async () => {
      const folder = await showDirectoryPicker({ id: "school", mode: "readwrite" }).catch((error: unknown) => {
        isRefused.value = !(error instanceof DOMException && error.name === "AbortError");
        if (isRefused.value) throw refuse("page-picker-refused");
      });
      if (!folder) return;
      await session.openFolder(folder);
      // After a reload, the address still has the screen that was open.
      if (["", "home"].includes(session.route.value.screen)) go("today");
    });
  return (
    <>
      {!session.school.value && (
        <Button name="set-up" press={pick}>
          {say("page-set-up")}
        </Button>
      )}
      <Button name="open" press={pick}>
        {say(session.school.value ? "page-open-other" : "page-open")}
      </Button>
    </>
  );
}

export function HomeScreen(): JSX.Element {
  const [session, opening] = [useSession(), useAction()];
  const { isServed } = session.host;
  const [school, failure] = [session.school.value, session.failure.value];
  const mayOpenFiles = !isServed || (failure?.why !== "stranger" && school?.isOffice !== false);
  const openExample = (screen?: string) => () => opening.run(() => session.openFiles([], screen));
  const openServed = (): unknown =>
    session.mayLeave() && opening.run(() => session.openServed().then(() => go("today")));
  const card = ([name, picture]: [string, string]): JSX.Element => (
    <section key={name} class="panel">
      <div class="picture" aria-hidden="true">
        {picture}
      </div>
      <h2>{say(`page-routine-${name}`)}</h2>
      <p class="quiet">{say(`page-explain-${name}`)}</p>
      {mayOpenFiles && (
        <Button class="link covering" name={`try-${name}`} press={openExample(name)}>
          {say("page-try-routine")}
        </Button>
      )}
    </section>
  );
  return (
    <>
      <h1 tabIndex={-1}>{say("page-home")}</h1>
      <p class="lead">{say("page-lead-home")}</p>
      <div class="actions ways-in">
        {school && (
          <a class="button primary" href={addressOf("today")}>
            {say(school.isOffice ? "page-today" : "page-roll")}
          </a>
        )}
        {isServed && (!school || school.isOpenedInTab) && (
          <Button name="open" class={school ? "" : "primary"} press={openServed}>
            {say("page-open")}
          </Button>
        )}
        {mayOpenFiles && (
          <Button name="example" class={school || isServed ? "" : "primary"} press={openExample()}>
            {say("page-open-example")}
          </Button>
        )}
        {!isServed && <Folders opening={opening} />}
        <Progress of={[opening]} />
        {mayOpenFiles && (
          <a class="end" href={addressOf("files")}>
            {say("page-files")}
          </a>
        )}
      </div>
      <Problems of={{ ...opening, refusal: opening.refusal ?? failure }} retries={false} />
      <div class="routines">{Object.entries(ROUTINES).map(card)}</div>
    </>
  );
}
