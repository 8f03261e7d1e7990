// Each class's own level of questions, as the settings have them: lines like `7A=primary`.

import { CHOICES } from "./choices.js";
import { h, select } from "./dom.js";
import { say } from "./words.js";

/** @type {(line: string) => string} */
const classOf = (line) => line.slice(0, line.lastIndexOf("=")).trim();

/**
 * @param {string[]} lines
 * @param {string} name
 * @param {string} level Empty for the school's.
 */
export const withLevel = (lines, name, level) => [
  ...lines.filter((line) => classOf(line) !== name),
  ...(level ? [`${name}=${level}`] : []),
];

/**
 * @param {string[]} classes
 * @param {string[]} lines
 * @param {(name: string, level: string) => unknown} choose
 */
export function levelMenus(classes, lines, choose) {
  const menu = (/** @type {string} */ name) => {
    const level =
      lines
        .findLast((line) => classOf(line) === name)
        ?.split("=")
        .pop()
        ?.trim() ?? "";
    const own = select([["", say("page-as-school")], ...CHOICES.level()], level, (level) => choose(name, level), {
      name: `level-${name}`,
    });
    return h("label", { class: "field", key: name }, name, own);
  };
  return h("div", { class: "fields" }, classes.filter(Boolean).map(menu));
}
