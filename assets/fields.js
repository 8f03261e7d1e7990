// The control for each of the commands' flags.

import { CHOICES } from "./choices.js";
import { button, h, select, typed } from "./dom.js";
import { list, say, words } from "./words.js";

/** @import {Task} from "./task.js" */

const SWITCHES = [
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
const LISTS = ["closed", "class", "absent", "mark", "column", "encoding"];

/** @type {Record<string, string>} */
const TYPES = {
  on: "date",
  week: "date",
  from: "date",
  until: "date",
  "assume-date": "date",
  month: "month",
  "late-after": "time",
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
    const box = h("input", {
      type: "checkbox",
      name,
      checked: value !== "",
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
