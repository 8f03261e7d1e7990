// The control for each of the commands' flags.

import { button, h, select, typed } from "./dom.js";
import { settingsFor } from "./school.js";
import { list, say, words } from "./words.js";

/** @import {Task} from "./task.js" */

export const SWITCHES = [
  "weekdays",
  "shuffle",
  "keep-order",
  "hide-options",
  "by-class",
  "letters",
  "details",
  "keep-going",
  "strict",
];
export const LISTS = ["closed", "class", "absent", "mark", "column", "encoding"];
const ROLES = [
  "name",
  "first",
  "last",
  "id",
  "email",
  "class",
  "year",
  "date",
  "marks",
  "score",
  "status",
  "note",
  "joined",
  "left",
  "group",
  "seat",
  "hurtful",
  "question",
  "answer",
];
const ENCODINGS = [
  "utf-8",
  "windows-1252",
  "gbk",
  "big5",
  "euc-kr",
  "windows-1250",
  "windows-1251",
  "shift_jis",
  "utf-16le",
];

/** @type {Record<string, string>} */
const TYPES = { on: "date", from: "date", until: "date", "assume-date": "date", month: "month", "late-after": "time" };

/**
 * @param {string[]} values
 * @param {(value: string) => string} label
 * @returns {[string, string][]}
 */
const options = (values, label) => values.map((value) => [value, label(value)]);

/** @type {Record<string, (command: string) => [string, string][]>} */
const CHOICES = {
  level: () => options(["primary", "middle", "upper"], (level) => say(`level-${level}`)),
  "date-order": () => options(["dmy", "mdy", "ymd"], (order) => say(`page-order-${order}`)),
  written: () => options(["bottom-up", "top-down"], (order) => say(`page-${order}`)),
  format: (command) => options(words.formats[command], (format) => say(`page-format-${format}`)),
  language: () => words.languages,
  mark: () => options(words.meanings, (meaning) => say(`page-means-${meaning.replace("/", "-")}`)),
  column: () => options(ROLES, (role) => words.messages[`column-${role}`] ?? say(`page-role-${role}`)),
  encoding: () => options(ENCODINGS, (label) => label),
};

/** @param {string} field */
export const isField = (field) => `page-field-${field}` in words.messages;

/** @param {string} field */
const labelOf = (field) => (isField(field) ? say(`page-field-${field}`) : field);

/**
 * A setting that is in force, in a few words.
 * @param {string} field
 * @param {string[]} values
 */
export const inForce = (field, values) =>
  SWITCHES.includes(field) ? labelOf(field) : say("page-pair", { label: labelOf(field), value: list(values) });

/**
 * The menu that says what one mark or header means, or which encoding one file has.
 * @param {Task} task
 * @param {string} field
 * @param {string} subject
 * @param {() => unknown} [then]
 */
export function pairMenu(task, field, subject, then) {
  const choose = (/** @type {string} */ meaning) => {
    task.setPair(field, subject, meaning);
    then?.();
  };
  const menu = select(
    [["", say(field === "encoding" ? "page-field-encoding" : "page-unset")], ...CHOICES[field]("")],
    task.pairs(field).get(subject) ?? "",
    choose,
  );
  return h("label", { class: "inline" }, h("span", {}, say(`page-ask-${field}`, { subject })), menu);
}

/**
 * @param {Task} task
 * @param {"mark" | "column"} field
 */
function pairs(task, field) {
  const add = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (
      /** @type {Element} */ (event.target).parentElement?.querySelector("input")
    );
    const [subject, meaning] = [input.value.trim(), input.parentElement?.querySelector("select")?.value];
    if (!subject || !meaning) return;
    input.value = "";
    task.setPair(field, subject, meaning);
  };
  const choices = [["", say("page-unset")], ...CHOICES[field]("")].map(([value, label]) =>
    h("option", { value }, label),
  );
  return h(
    "fieldset",
    { name: field },
    h("legend", {}, labelOf(field)),
    h(
      "div",
      { class: "actions" },
      h("input", { "aria-label": say(`page-new-${field}`), placeholder: say(`page-new-${field}`) }),
      h("select", { "aria-label": say("page-meaning") }, choices),
      button(say("page-add"), add),
    ),
    [...task.pairs(field).keys()].map((subject) => pairMenu(task, field, subject)),
  );
}

/**
 * @param {Task} task
 * @param {string} name
 * @param {() => unknown} [then] With this, the value is taken only once it is complete, and then this is done.
 */
export function field(task, name, then) {
  if (name === "mark" || name === "column") return pairs(task, name);
  const [value, usual] = [task.values[name] ?? "", words.flags[task.command]?.[name] ?? ""];
  const set = (/** @type {string} */ value) => {
    // A date counts as changed with each digit of its year.
    if (then && /^0\d{3}-/.test(value)) return;
    task.set(name, value);
    then?.();
  };
  if (SWITCHES.includes(name)) {
    const isFixed = task.usesSchool && settingsFor(task.command).find(({ key }) => key === name)?.values[0] === "true";
    const box = h("input", {
      type: "checkbox",
      name,
      checked: isFixed || value !== "",
      disabled: isFixed,
      onchange: () => set(value ? "" : "true"),
    });
    return h("label", { class: "check" }, box, labelOf(name));
  }
  const [take, hint] = [(/** @type {Event} */ event) => set(typed(event)), words.messages[`page-hint-${name}`]];
  const props = { name, value, autocomplete: "off", [then ? "onchange" : "oninput"]: take };
  const choices = CHOICES[name]?.(task.command);
  const control = choices
    ? select(usual ? choices : [["", say("page-unset")], ...choices], value || usual, set, { name })
    : LISTS.includes(name) || name === "text"
      ? h("textarea", { ...props, rows: name === "text" ? 4 : 2, spellcheck: "false" })
      : h("input", {
          ...props,
          type: TYPES[name] ?? "text",
          placeholder: /^\d/.test(usual) && usual,
          spellcheck: "false",
        });
  return h("label", { class: "field" }, labelOf(name), control, hint && h("small", {}, hint));
}
