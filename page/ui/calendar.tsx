// Some months, on which days are pressed.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

import { Button } from "./controls";
import { dateIn, dayAfter, say, weekdayOf } from "./words";

const A_MONDAY = "2024-01-01";

function monthAfter(day: string, months: number): string {
  const first = new Date(`${day.slice(0, 7)}-01`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return first.toISOString().slice(0, 10);
}

interface Props {
  start: string;
  months: number;
  pressed: string[];
  hasWeekends: boolean;
  press: (day: string) => unknown;
  hint?: string;
}

export function Calendar({ start, months, pressed, hasWeekends, press, hint }: Props): JSX.Element {
  const turned = useSignal(0);
  const square = (day: string): JSX.Element => (
    <Button
      key={day}
      class={`weekday-${weekdayOf(day)}`}
      value={day}
      disabled={!hasWeekends && weekdayOf(day) > 4}
      aria-label={dateIn(day, { dateStyle: "full" })}
      aria-pressed={pressed.includes(day)}
      press={() => press(day)}
    >
      {Number(day.slice(8))}
    </Button>
  );
  const heads = Array.from({ length: 7 }, (_, at) => (
    <small key={at} aria-hidden="true">
      {dateIn(dayAfter(A_MONDAY, at), { weekday: "narrow" })}
    </small>
  ));
  function month(_: unknown, at: number): JSX.Element {
    const first = monthAfter(start, turned.value + at);
    const days = Array.from({ length: 31 }, (_, count) => dayAfter(first, count));
    return (
      <div key={first}>
        <h3>{dateIn(first, { month: "long", year: "numeric" })}</h3>
        <div class="month week">
          {heads}
          {days.filter((day) => day.slice(0, 7) === first.slice(0, 7)).map(square)}
        </div>
      </div>
    );
  }
  return (
    <div class="stack">
      <div class="actions">
        <span class="quiet">{hint}</span>
        <span class="end">
          <Button name="earlier" press={() => (turned.value -= months)}>
            ‹ {say("page-earlier")}
          </Button>
          <Button name="later" press={() => (turned.value += months)}>
            {say("page-later")} ›
          </Button>
        </span>
      </div>
      <div class="months calendar">{Array.from({ length: months }, month)}</div>
    </div>
  );
}
