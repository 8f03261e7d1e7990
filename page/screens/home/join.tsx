// A link that lets this browser in. Only a press spends it, so a program that merely previews the link does not.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

import { Refused } from "../../api/host";
import type { Reply } from "../../api/types";
import { useSession } from "../../app/context";
import { turnTo } from "../../app/route";
import { Form, TextField } from "../../ui/controls";
import { Problems } from "../../ui/faults";
import { Panel, Title } from "../../ui/layout";
import { say } from "../../ui/words";
import { useAction } from "../../ui/work";

export function JoinScreen(): JSX.Element {
  const [session, joining, name] = [useSession(), useAction(), useSignal("")];
  const [kind, secret] = session.route.value.screen.split("/");
  const join = (): Promise<boolean> =>
    joining.run(async () => {
      const response = await fetch("/join", { method: "POST", body: JSON.stringify({ secret, name: name.value }) });
      if (!response.ok) throw new Refused("input", ((await response.json()) as Reply).faults);
      await session.openServed().finally(() => turnTo("today"));
    });
  const isKnown = session.school.value?.isOffice && kind === "office";
  return (
    <Form submit={join}>
      <Title text={say(kind === "office" ? "page-who" : "page-join")} work={[joining]} />
      <Panel>
        <p class="quiet">{say(kind === "office" ? "page-about-who" : "page-about-join")}</p>
        {kind === "office" && <TextField id="page-who-name" name="user" value={name} />}
        <Problems of={joining} retries={false} />
        <div class="actions">
          <button class="primary" name="join">
            {say("page-join")}
          </button>
          {isKnown && (
            <a href="#/today">{say("page-go-on-as", { name: session.school.value?.summary.value.user.name ?? "" })}</a>
          )}
        </div>
      </Panel>
    </Form>
  );
}
