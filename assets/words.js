// The page's words, and the facts that only the program defines.

import { call, json } from "./jobs.js";

export const words = {
  language: "en",
  /** @type {[code: string, name: string][]} */
  languages: [],
  /** @type {Record<string, string>} */
  messages: {},
  /** @type {Record<string, string>} Those that have a count, as they are when it is one. */
  singulars: {},
  /** @type {Record<string, Record<string, string>>} Each command's flags, and their defaults. */
  flags: {},
  /** @type {Record<string, string[]>} */
  formats: {},
  /** @type {string[]} */
  meanings: [],
  /** @type {Record<string, string>} Every mark that a pupil can have, and the message that names its outcome. */
  outcomes: {},
  upload_limit: 0,
  question_style: "",
};

/** @param {string} language A language with no catalogue gives English. */
export async function speak(language) {
  Object.assign(words, await json(await call("words", [["language", language]])));
  document.documentElement.lang = words.language;
}

/**
 * @param {string} id
 * @param {Record<string, string | number>} [values]
 */
export function say(id, values = {}) {
  const text = (values.count === 1 && words.singulars[id]) || (words.messages[id] ?? id);
  return text.replace(/\{\$(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string[]} items */
export const list = (items) => items.join(say("list-separator"));

/** As YYYY-MM-DD HH:MM:SS, by this computer's clock. */
export function now() {
  const moment = new Date();
  const local = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 19).replace("T", " ");
}

export const today = () => now().slice(0, 10);

export const timeNow = () => now().slice(11, 16);

/**
 * @param {string} date
 * @param {number} days
 */
export const dayAfter = (date, days) => new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);

/**
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} parts
 */
export const dateIn = (date, parts) =>
  new Date(date).toLocaleDateString(words.language === "en" ? "en-GB" : words.language, { ...parts, timeZone: "UTC" });

/**
 * @param {string} date As YYYY-MM-DD.
 * @param {"full" | "medium"} [dateStyle]
 */
export const day = (date, dateStyle = "full") => dateIn(date, { dateStyle });
