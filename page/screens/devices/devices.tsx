// Devices, for the office: letting one in by a link, and removing one.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

import type { Device, Link, Role } from "../../api/types";
import { useSchool } from "../../app/context";
import { Button, Field, Form, Menu, TextField, Tick, toggled } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { Problems } from "../../ui/faults";
import { Panel, Title } from "../../ui/layout";
import { list, mediumDay, say } from "../../ui/words";
import { useAction, useQuery } from "../../ui/work";

/** A QR code needs this many empty squares round it. */
const MARGIN = 4;

const inWords = (role: Role): string =>
  role === "office" ? say("page-who-office") : say("page-who-tutor", { name: list(role.tutor) });

function LinkDialog({
  link: { address, code, fingerprint },
  close,
}: {
  link: Link;
  close: () => unknown;
}): JSX.Element {
  const [width, runs] = code;
  const side = width + 2 * MARGIN;
  return (
    <Dialog title={say("page-device-link")} close={close}>
      <div class="stack last">
        <p>{say(fingerprint ? "page-about-link" : "page-link-is-local")}</p>
        <svg
          class="code"
          viewBox={`${-MARGIN} ${-MARGIN} ${side} ${side}`}
          role="img"
          aria-label={say("page-device-link")}
        >
          <path d={runs.map(([x, y, length]) => `M${x} ${y}h${length}v1h${-length}z`).join("")} />
        </svg>
        <code class="address">{address}</code>
        {fingerprint && <small>{say("page-fingerprint", { fingerprint })}</small>}
        <div>
          <Button name="cancel" press={close}>
            {say("page-close-dialog")}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

export function DevicesScreen(): JSX.Element {
  const [school, work] = [useSchool(), useAction()];
  const query = useQuery("devices", 0, () => school.client.general({ kind: "devices" }), true);
  const [name, isOffice, classes, link] = [
    useSignal(""),
    useSignal(false),
    useSignal<string[]>([]),
    useSignal<Link | null>(null),
  ];
  const add = (): unknown =>
    work.run(async () => {
      const role = isOffice.value ? "office" : { tutor: classes.value };
      link.value = (await school.client.general({ kind: "add-device", user: { name: name.value, role } })).value;
      [name.value, isOffice.value, classes.value] = ["", false, []];
    });
  const remove = ({ id, user }: Device): unknown =>
    confirm(say("page-remove-device", { name: user.name })) &&
    work.run(() => school.client.general({ kind: "remove-device", id }).then(query.again));
  const row = (device: Device): JSX.Element => (
    <li key={device.id} data-name={device.user.name}>
      <span class="quiet">{mediumDay(device.added)}</span>
      <span>
        <bdi>{device.user.name}</bdi>
        <small>
          {[inWords(device.user.role), device.is_own && say("page-this-device")].filter(Boolean).join(" · ")}
        </small>
      </span>
      <Button name="remove" press={() => remove(device)}>
        {say("page-remove")}
      </Button>
    </li>
  );
  function closeLink(): void {
    link.value = null;
    query.again();
  }
  return (
    <>
      <Title text={say("page-devices")} work={[query, work]} />
      <Problems of={query} />
      <Problems of={work} retries={false} />
      <div class="columns even">
        <Panel>
          <ul class="entries">{query.answer?.value.map(row)}</ul>
        </Panel>
        <Form submit={add}>
          <Panel title={say("page-add-device")}>
            <TextField id="page-device-name" name="name" value={name} />
            <Field id="page-device-role">
              <Menu
                name="role"
                options={[
                  ["", say("page-a-tutor")],
                  ["office", say("page-who-office")],
                ]}
                value={isOffice.value ? "office" : ""}
                choose={(role) => (isOffice.value = Boolean(role))}
              />
            </Field>
            {!isOffice.value && (
              <div class="children">
                {school.summary.value.classes.map((own) => (
                  <Tick
                    key={own}
                    name={`class-${own}`}
                    checked={classes.value.includes(own)}
                    change={() => (classes.value = toggled(classes.value, own))}
                  >
                    {own}
                  </Tick>
                ))}
              </div>
            )}
            <div>
              <button class="primary" name="save">
                {say("page-show-link")}
              </button>
            </div>
          </Panel>
        </Form>
      </div>
      {link.value && <LinkDialog link={link.value} close={closeLink} />}
    </>
  );
}
