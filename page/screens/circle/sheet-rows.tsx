// A row for each sheet of one circle, on which the hurtful messages are pressed or typed.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

import type { Group, GroupMarks, SheetMarks } from "../../api/types";
import { Button, Menu, toggled } from "../../ui/controls";
import { list, say } from "../../ui/words";

const CLEAN: SheetMarks = { hurtful: [], has_left: false };
/** In a larger circle the numbers are typed in a box. */
const MOST_BUTTONS = 40;

/** A sheet with nothing found on it is unread again, until it is said to be clean. */
const orUnread = (sheet: SheetMarks): SheetMarks | null => (sheet.hurtful.length || sheet.has_left ? sheet : null);

const withNumber = (sheet: SheetMarks | null, number: number): SheetMarks | null =>
  orUnread({ ...CLEAN, ...sheet, hurtful: toggled(sheet?.hurtful ?? [], number).sort((one, other) => one - other) });

const withLeft = (sheet: SheetMarks | null): SheetMarks | null =>
  orUnread({ ...CLEAN, ...sheet, has_left: !sheet?.has_left });

function inWords(sheet: SheetMarks | null): string {
  if (!sheet) return say("page-unread");
  return list([...(sheet.has_left ? [say("page-left")] : []), ...sheet.hurtful.map(String)]) || say("page-none");
}

interface Props {
  group: Group;
  marks: GroupMarks;
  isFirst: boolean;
  change: (now: GroupMarks) => void;
}

export function SheetRows({ group: { name, code, children }, marks, isFirst, change }: Props): JSX.Element {
  const cursor = useSignal(Math.max(0, marks.sheets.indexOf(null)));
  const rows = useRef<HTMLOListElement>(null);
  const focus = (seat: number): void => (rows.current?.children[seat] as HTMLElement | undefined)?.focus();
  useEffect(() => void (isFirst && focus(cursor.value)), []);
  const set = (seat: number, sheet: SheetMarks | null): void =>
    change({ ...marks, sheets: marks.sheets.with(seat, sheet) });
  // One slip may not wipe what has been found on a sheet.
  const isCleanable = (seat: number): boolean => !orUnread(marks.sheets[seat] ?? CLEAN);
  const numbers = children.slice(1).map((_, at) => at + 1);

  /** Each digit is one message. With Shift it is ten more. */
  function typed(event: KeyboardEvent, seat: number): void {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLInputElement) return;
    const sheet = marks.sheets[seat] ?? null;
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
    const number = digit ? (Number(digit) || 10) + (event.shiftKey && event.key !== digit ? 10 : 0) : 0;
    const key = event.code.replace(/^Key/, "");
    if (key === "ArrowDown" || key === "ArrowUp") focus(seat + (key === "ArrowUp" ? -1 : 1));
    else if (event.repeat) return;
    else if (numbers.includes(number)) set(seat, withNumber(sheet, number));
    else if (key === "L") set(seat, withLeft(sheet));
    else if (key === "Delete" || key === "Backspace") set(seat, null);
    else if (key === "N" && isCleanable(seat)) {
      set(seat, CLEAN);
      focus(seat + 1);
    } else return;
    event.preventDefault();
  }

  function row(child: string, seat: number): JSX.Element {
    const sheet = marks.sheets[seat] ?? null;
    const choice = (
      value: string,
      label: string,
      isOn: boolean,
      now: SheetMarks | null,
      disabled = false,
    ): JSX.Element => (
      <Button
        key={value}
        value={value}
        tabIndex={-1}
        aria-pressed={isOn}
        disabled={disabled}
        press={() => set(seat, now)}
      >
        {label}
      </Button>
    );
    const listed = (text: string): void =>
      set(seat, orUnread({ ...CLEAN, ...sheet, hurtful: numbers.filter((it) => text.split(/\D+/).includes(`${it}`)) }));
    return (
      <li
        key={seat}
        class={sheet ? undefined : "unread"}
        tabIndex={seat === cursor.value ? 0 : -1}
        onFocusIn={() => (cursor.value = seat)}
        onKeyDown={(event) => typed(event, seat)}
      >
        <span class="name">{`${seat + 1}. ${child}`}</span>
        <span class="state" aria-live={seat === cursor.value ? "polite" : undefined}>
          {inWords(sheet)}
        </span>
        <span class="marks">
          {choice("none", say("page-none"), Boolean(sheet) && isCleanable(seat), CLEAN, !isCleanable(seat))}
          {numbers.length < MOST_BUTTONS ? (
            numbers.map((it) => choice(`${it}`, `${it}`, Boolean(sheet?.hurtful.includes(it)), withNumber(sheet, it)))
          ) : (
            <input
              aria-label={say("column-hurtful")}
              value={sheet?.hurtful.join(" ") ?? ""}
              onChange={(it) => listed(it.currentTarget.value)}
            />
          )}
          {choice("left", say("page-left"), Boolean(sheet?.has_left), withLeft(sheet))}
          {choice("", say("page-undo"), false, null)}
        </span>
      </li>
    );
  }
  return (
    <section>
      <h2>{say("page-circle-head", { group: name, count: children.length, code })}</h2>
      <label class="inline">
        {say("page-field-written")}
        <Menu
          name="written"
          options={[
            ["", say("page-bottom-up")],
            ["top-down", say("page-top-down")],
          ]}
          value={marks.is_top_down ? "top-down" : ""}
          choose={(order) => change({ ...marks, is_top_down: Boolean(order) })}
        />
      </label>
      <ol class="sheets" ref={rows}>
        {children.map(row)}
      </ol>
    </section>
  );
}
