// What a menu offers for a flag.

import { say, words } from "./words.js";

const ROLES =
  "name first last id email class year date marks score status note joined left group seat hurtful question answer";
const ENCODINGS = "utf-8 windows-1252 gbk big5 euc-kr windows-1250 windows-1251 shift_jis utf-16le";

/**
 * @param {string[]} values
 * @param {(value: string) => string} label
 * @returns {[string, string][]}
 */
export const options = (values, label = (value) => value) => values.map((value) => [value, label(value)]);

/** @type {Record<string, (command?: string) => [string, string][]>} */
export const CHOICES = {
  level: () => options(["primary", "middle", "upper"], (level) => say(`level-${level}`)),
  "date-order": () => options(["dmy", "mdy", "ymd"], (order) => say(`page-order-${order}`)),
  written: () => options(["bottom-up", "top-down"], (order) => say(`page-${order}`)),
  format: (command = "") => options(words.formats[command], (format) => say(`page-format-${format}`)),
  language: () => words.languages,
  mark: () => options(words.meanings, (meaning) => say(`page-means-${meaning.replace("/", "-")}`)),
  column: () => options(ROLES.split(" "), (role) => words.messages[`column-${role}`] ?? say(`page-role-${role}`)),
  encoding: () => options(ENCODINGS.split(" ")),
};
