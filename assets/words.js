// The page's words, and the facts that only the program defines.

import { call, json } from "./jobs.js";

export const words = {
  language: "en",
  /** @type {[code: string, name: string][]} */
  languages: [],
  /** @type {Record<string, string>} */
  messages: {},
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
export const say = (id, values = {}) =>
  (words.messages[id] ?? id).replace(/\{\$(\w+)\}/g, (_, name) => String(values[name]));

/** @param {string[]} items */
export const list = (items) => items.join(say("list-separator"));

/** As YYYY-MM-DD, by this computer's clock at this moment. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * @param {string} date As YYYY-MM-DD.
 * @param {"full" | "medium"} [dateStyle]
 */
export const day = (date, dateStyle = "full") =>
  new Date(date).toLocaleDateString(words.language === "en" ? "en-GB" : words.language, { dateStyle, timeZone: "UTC" });
