// The page's words, which the program gives, and dates in their language.

import { signal } from "@preact/signals";

import type { Words } from "../api/types";

export const words = signal<Words>({
  language: "en",
  languages: [],
  messages: {},
  singulars: {},
  upload_limit: 0,
  question_style: "",
});

export function say(id: string, values: Record<string, string | number> = {}): string {
  const { singulars, messages } = words.value;
  const text = (values.count === 1 ? singulars[id] : undefined) ?? messages[id] ?? id;
  return text.replace(/\{\$(\w+)\}/g, (_, name: string) => String(values[name]));
}

export const list = (items: string[]): string => items.join(say("list-separator"));

const locale = (): string => (words.value.language === "en" ? "en-GB" : words.value.language);

export const dateIn = (day: string, parts: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString(locale(), { ...parts, timeZone: "UTC" });

export const longDay = (day: string): string => dateIn(day, { weekday: "long", day: "numeric", month: "long" });

export const mediumDay = (day: string): string => dateIn(day, { dateStyle: "medium" });

export const moment = (at: string): string =>
  new Date(at).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });

/** As HH:MM. */
export const timeNow = (): string => new Date().toTimeString().slice(0, 5);

export const dayAfter = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);

/** Monday is 0. */
export const weekdayOf = (day: string): number => (new Date(day).getUTCDay() + 6) % 7;

/** A box for a date gives nothing for 31 November, and any number of figures for a year. */
export const isDate = (typed: string): boolean => /^[12]\d{3}-\d\d-\d\d$/.test(typed);
