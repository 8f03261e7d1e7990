// The page's buttons, menus and boxes.

import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";

import { isDate, say } from "./words";

type ButtonProps = JSX.IntrinsicElements["button"] & { press: () => unknown };

/** A double click is one press. */
export function Button({ press, ...rest }: ButtonProps): JSX.Element {
  return <button type="button" onClick={(event) => void (event.detail < 2 && press())} {...rest} />;
}

export type Options = [value: string, label: string][];

export const plainOptions = (values: string[]): Options => values.map((value) => [value, value]);

interface MenuProps {
  name: string;
  options: Options;
  value: string;
  choose: (value: string) => unknown;
  disabled?: boolean;
  label?: string;
}

export function Menu({ options, choose, label, ...rest }: MenuProps): JSX.Element {
  return (
    <select onChange={(event) => void choose(event.currentTarget.value)} aria-label={label} {...rest}>
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function Field({ id, children }: { id: string; children: ComponentChildren }): JSX.Element {
  return (
    <label class="field">
      {say(id)}
      {children}
    </label>
  );
}

interface TextProps {
  /** Its label's message. */
  id: string;
  name: string;
  value: Signal<string>;
  type?: "text" | "date" | "time";
  list?: string;
  autofocus?: boolean;
}

export function TextField({ id, value, type = "text", ...rest }: TextProps): JSX.Element {
  const props = { type, ...rest } as JSX.IntrinsicElements["input"];
  return (
    <Field id={id}>
      <input
        {...props}
        value={value.value}
        autocomplete="off"
        onInput={(it) => (value.value = it.currentTarget.value)}
      />
    </Field>
  );
}

interface DayProps {
  id: string;
  name: string;
  value: string;
  /** With nothing while what is typed is no date. */
  choose: (day: string) => unknown;
}

export function DayField({ id, name, value, choose }: DayProps): JSX.Element {
  const changed = (typed: string): unknown => choose(isDate(typed) ? typed : "");
  return (
    <Field id={id}>
      <input type="date" name={name} defaultValue={value} onInput={(it) => void changed(it.currentTarget.value)} />
    </Field>
  );
}

interface TickProps {
  name?: string;
  checked: boolean;
  change: (isOn: boolean) => unknown;
  children: ComponentChildren;
}

export function Tick({ name, checked, change, children }: TickProps): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" name={name} checked={checked} onChange={() => void change(!checked)} />
      {children}
    </label>
  );
}

export const toggled = <Item,>(items: Item[], item: Item): Item[] =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

interface DropProps {
  id: string;
  name: string;
  chosen?: string;
  multiple?: boolean;
  take: (files: File[]) => unknown;
}

export function Drop({ id, name, chosen, multiple, take }: DropProps): JSX.Element {
  function chosenIn(input: HTMLInputElement): void {
    if (input.files?.length) take([...input.files]);
    // Otherwise a file that has been mended could not be chosen again.
    input.value = "";
  }
  const dropped = (files?: FileList): unknown => files?.length && take([...files].slice(0, multiple ? undefined : 1));
  return (
    <div class="drop" onDrop={(event) => void dropped(event.dataTransfer?.files)}>
      <label>
        <b>{say(id)}</b>
        <input
          type="file"
          class="unseen"
          name={name}
          multiple={multiple}
          onChange={(it) => chosenIn(it.currentTarget)}
        />
        <span class="button">{say("page-choose")}</span>
      </label>
      {chosen && <bdi>{chosen}</bdi>}
    </div>
  );
}

export function Form({ submit, children }: { submit: () => unknown; children: ComponentChildren }): JSX.Element {
  function submitted(event: Event): void {
    event.preventDefault();
    submit();
  }
  return (
    <form noValidate onSubmit={submitted}>
      {children}
    </form>
  );
}
