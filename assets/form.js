// A task's inputs: its files, its fields, and the button that runs it.

import { button, h } from "./dom.js";
import { LISTS, SWITCHES, field, inForce, pairMenu } from "./fields.js";
import { call } from "./jobs.js";
import { errors } from "./problems.js";
import { saveSettings, school, settingsFor } from "./school.js";
import { say } from "./words.js";

/** @import {Doc} from "./jobs.js" */
/** @import {Task} from "./task.js" */
/** @import {Change} from "./school.js" */

/** Settings that hold for a school from day to day. */
const LASTING = [
  "mark",
  "column",
  "encoding",
  "weekdays",
  "closed",
  "date-order",
  "time-zone",
  "full-marks",
  "late-after",
  "persistent-absence",
  "severe-absence",
  "min-days",
  "absence-run",
  "repeated-remedial",
  "remedial-window",
  "ssid",
];

/** @param {string} [value] */
const lines = (value = "") =>
  value
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

/**
 * A field's value as a setting.
 * @param {string} key
 * @param {string} [value]
 * @returns {Change}
 */
export const asChange = (key, value = "") => [
  "",
  key,
  !value.trim() ? null : SWITCHES.includes(key) ? true : LISTS.includes(key) ? lines(value) : value.trim(),
];

/**
 * @param {Task} task
 * @param {Doc} doc
 */
const chosen = (task, doc) =>
  h(
    "li",
    {},
    h("b", {}, doc.name),
    !/\.(xls[xm]?|ods|toml)$/i.test(doc.name) && pairMenu(task, "encoding", doc.name),
    button(say("page-remove"), () => task.remove(doc), { class: "link" }),
  );

/**
 * @param {Task} task
 * @param {"roster"} [place]
 */
export function drop(task, place) {
  const docs = place ? [task.extra.roster] : [...task.files, task.extra.settings];
  const onchange = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    task.add([...(input.files ?? [])], place);
    // Otherwise a file that has been mended could not be chosen again.
    input.value = "";
  };
  const ondrop = (/** @type {DragEvent} */ event) => task.add([...(event.dataTransfer?.files ?? [])], place);
  const input = h("input", {
    type: "file",
    class: "unseen",
    name: place ?? "files",
    multiple: !place && task.takesSeveral,
    onchange,
  });
  return h(
    "div",
    { class: "drop", ondrop },
    h(
      "label",
      {},
      h("b", {}, say(`page-input-${place ?? task.plan.input}`)),
      input,
      h("span", { class: "button" }, say("page-choose")),
    ),
    h("small", {}, say(`page-about-${place ?? task.plan.input}`)),
    h(
      "ul",
      {},
      docs.flatMap((doc) => (doc ? [chosen(task, doc)] : [])),
    ),
  );
}

/** @param {Task} task */
function tryExample(task) {
  return task.attempt(async (signal) => {
    const all = (await call("examples", [], signal)).files;
    const named = (/** @type {string} */ start) =>
      all
        .filter(({ name }) => name.startsWith(start))
        .map(({ name, blob }) => ({ name: name.replace(/.*\//, ""), blob }));
    task.files = named(task.plan.example ?? "");
    if (task.plan.input === "registers") [task.extra.roster] = named("school/roster");
    task.run();
  });
}

/**
 * Moves the lasting settings from the form into the school's file.
 * @param {Task} task
 * @param {string[]} keys
 */
function keep(task, keys) {
  return task.attempt(async () => {
    const before = (/** @type {string} */ key) =>
      school.settings.find((old) => old.key === key && !old.table)?.values ?? [];
    const merged = (/** @type {string} */ key) =>
      [...(LISTS.includes(key) ? before(key) : []), task.values[key]].join("\n");
    task.status = await saveSettings(keys.map((key) => asChange(key, merged(key))));
    if (school.folder?.write) keys.forEach((key) => delete task.values[key]);
  });
}

/** @param {Task} task */
export const progress = (task) =>
  h(
    "span",
    { role: "status" },
    task.work && h("progress", { "aria-label": say("page-working") }),
    task.work ? say("page-working") : task.status,
    task.work && button(say("page-cancel"), () => task.changed(), { class: "link" }),
  );

/** @param {Task} task */
function inputs(task) {
  const hasRoster = ["registers", "bank"].includes(task.plan.input) && task.command !== "puzzles";
  const asksRoster = hasRoster && (!task.usesSchool || task.extra.roster);
  return h("div", { class: "pair" }, drop(task), asksRoster && drop(task, "roster"), field(task, "text"));
}

/**
 * @param {Task} task
 * @param {string} verb The button's label.
 */
export function form(task, verb) {
  const { fields, more = [], example } = task.plan;
  const isSet = (/** @type {string} */ key) => Boolean(task.values[key]?.trim());
  const unseen = Object.keys(task.values).filter((key) => isSet(key) && !fields.includes(key) && key !== "text");
  const rest = [...new Set([...more, ...Object.keys(task.values)])].filter((key) => ![...fields, "text"].includes(key));
  const own = task.usesSchool
    ? settingsFor(task.command).filter(({ values }) => values.length && values[0] !== "false")
    : [];
  const [lasting, hasOwn] = [LASTING.filter(isSet), task.files.length > 0 || isSet("text")];
  const said = [
    ...unseen.map((key) => inForce(key, lines(task.values[key]))),
    ...own.map(({ key, values }) => inForce(key, values)),
  ];
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    task.run();
  };
  const encodings = [...task.pairs("encoding").keys()].map((file) => pairMenu(task, "encoding", file));
  return h(
    "form",
    { class: "panel", onsubmit, novalidate: true },
    school.folder && task.plan.school
      ? h(
          "details",
          { open: hasOwn || ["bank", "tally"].includes(task.plan.input) },
          h("summary", {}, say("page-other-files")),
          inputs(task),
        )
      : inputs(task),
    fields.length > 0 &&
      h(
        "div",
        { class: "fields" },
        fields.map((name) => field(task, name)),
      ),
    h(
      "details",
      {},
      h("summary", {}, say("page-more-settings")),
      h(
        "div",
        { class: "fields" },
        rest.map((name) => (name === "encoding" ? h("div", {}, encodings) : field(task, name))),
      ),
    ),
    said.length > 0 &&
      h(
        "ul",
        { class: "in-force", "aria-label": say("page-in-force") },
        said.map((text) => h("li", {}, text)),
      ),
    errors(task),
    h(
      "div",
      { class: "actions" },
      h("button", { class: "primary" }, verb),
      example && !school.folder && !hasOwn && button(say("page-example"), () => tryExample(task)),
      task.usesSchool && lasting.length > 0 && button(say("page-keep"), () => keep(task, lasting)),
      progress(task),
    ),
  );
}
