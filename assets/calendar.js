// A calendar on which the days with no school are picked.

import { button, h, redraw } from "./dom.js";
import { dateIn, day, dayAfter, say } from "./words.js";

/** @typedef {[first: string, last: string]} Span */

const MONTHS_SHOWN = 4;
const A_MONDAY = "2024-01-01";

/** @type {(line: string) => Span} */
const spanOf = (line) => [line.trim().slice(0, 10), line.trim().slice(-10)];

/** @type {(span: Span) => string} */
const lineOf = ([first, last]) => (first === last ? first : `${first}..${last}`);

/** @type {(closed: string[], date: string) => boolean} */
const isClosed = (closed, date) => closed.map(spanOf).some(([first, last]) => first <= date && date <= last);

/**
 * @param {string[]} closed As the settings have them.
 * @param {string} date
 * @param {boolean} closes
 */
export function withDay(closed, date, closes) {
  const [before, after] = [dayAfter(date, -1), dayAfter(date, 1)];
  /** @type {(span: Span) => Span[]} */
  const withoutDate = ([first, last]) => [
    [first, last < before ? last : before],
    [first > after ? first : after, last],
  ];
  const spans = closed
    .map(spanOf)
    .flatMap(withoutDate)
    .filter(([first, last]) => first <= last);
  if (!closes) return spans.map(lineOf);
  const earlier = spans.find(([, last]) => last === before);
  const later = spans.find(([first]) => first === after);
  const others = spans.filter((span) => span !== earlier && span !== later);
  return [...others.map(lineOf), lineOf([earlier?.[0] ?? date, later?.[1] ?? date])].sort();
}

/**
 * @param {string} date
 * @param {number} months
 */
function monthAfter(date, months) {
  const first = new Date(`${date.slice(0, 7)}-01`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return first.toISOString().slice(0, 10);
}

export class Calendar {
  monthsOn = 0;

  /**
   * @param {string} start
   * @param {{closed: string[], weekdays: boolean}} days
   * @param {(date: string, closes: boolean) => unknown} pick
   */
  view(start, { closed, weekdays }, pick) {
    const square = (/** @type {string} */ date) => {
      const weekday = (new Date(date).getUTCDay() + 6) % 7;
      const isOff = isClosed(closed, date);
      return button(`${Number(date.slice(8))}`, () => pick(date, !isOff), {
        class: `weekday-${weekday}`,
        value: date,
        disabled: weekdays && weekday > 4,
        "aria-label": day(date),
        "aria-pressed": String(isOff),
      });
    };
    const heads = Array.from({ length: 7 }, (_, at) =>
      h(
        "small",
        { class: `weekday-${at}`, "aria-hidden": "true" },
        dateIn(dayAfter(A_MONDAY, at), { weekday: "narrow" }),
      ),
    );
    const month = (/** @type {unknown} */ _, /** @type {number} */ at) => {
      const first = monthAfter(start, this.monthsOn + at);
      const dates = Array.from({ length: 31 }, (_, days) => dayAfter(first, days));
      const own = dates.filter((date) => date.slice(0, 7) === first.slice(0, 7));
      const name = h("h3", {}, dateIn(first, { month: "long", year: "numeric" }));
      return h("div", { key: first }, name, h("div", { class: "month" }, heads, own.map(square)));
    };
    const turn = (/** @type {number} */ way) => () => {
      this.monthsOn += way * MONTHS_SHOWN;
      redraw();
    };
    return h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "actions" },
        h("span", { class: "quiet" }, say("page-tap-closed")),
        h(
          "span",
          { class: "end" },
          button(`‹ ${say("page-earlier")}`, turn(-1), { name: "earlier" }),
          button(`${say("page-later")} ›`, turn(1), { name: "later" }),
        ),
      ),
      h("div", { class: "months calendar" }, Array.from({ length: MONTHS_SHOWN }, month)),
    );
  }
}
