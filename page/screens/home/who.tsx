// Who is using this? Each entry has its author's name, and a tutor is shown only a tutor's screens.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

import { useSchool, useSession } from "../../app/context";
import { Field, Form, Menu, type Options, TextField } from "../../ui/controls";
import { Problems } from "../../ui/faults";
import { Panel, Title } from "../../ui/layout";
import { say } from "../../ui/words";
import { refuse, useAction } from "../../ui/work";

export function WhoScreen(): JSX.Element {
  const [session, school, saving] = [useSession(), useSchool(), useAction()];
  const [name, ownClass] = [useSignal(""), useSignal("")];
  const tutors: Options = school.summary.value.classes.map((it) => [it, say("page-who-tutor", { name: it })]);
  const save = (): Promise<boolean> =>
    saving.run(async () => {
      if (!name.value.trim()) throw refuse("page-who-needed");
      await session.introduce({
        name: name.value.trim(),
        role: ownClass.value ? { tutor: [ownClass.value] } : "office",
      });
    });
  return (
    <Form submit={save}>
      <Title text={say("page-who")} work={[saving]} />
      <Panel>
        <p class="quiet">{say("page-about-who")}</p>
        <div class="pair">
          <TextField id="page-who-name" name="user" value={name} />
          <Field id="page-who-role">
            <Menu
              name="role"
              options={[["", say("page-who-office")], ...tutors]}
              value={ownClass.value}
              choose={(it) => (ownClass.value = it)}
            />
          </Field>
        </div>
        <Problems of={saving} retries={false} />
        <div class="actions">
          <button class="primary" name="save">
            {say("page-save")}
          </button>
        </div>
      </Panel>
    </Form>
  );
}
