// A task's inputs: its files, its fields, and the button that runs it.

import { button, h } from "./dom.js";
import { field, inForce, pairMenu } from "./fields.js";
import { call } from "./jobs.js";
import { errors } from "./problems.js";
import { say } from "./words.js";

/** @import {Doc} from "./jobs.js" */
/** @import {Task} from "./task.js" */

/** @param {string} [value] */
const lines = (value = "") =>
  value
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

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
function drop(task, place) {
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

/** @param {Task} task */
const progress = (task) =>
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
  return h("div", { class: "pair" }, drop(task), hasRoster && drop(task, "roster"), field(task, "text"));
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
  const hasOwn = task.files.length > 0 || isSet("text");
  const said = unseen.filter((key) => key !== "secret").map((key) => inForce(key, lines(task.values[key])));
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    task.run();
  };
  const encodings = [...task.pairs("encoding").keys()].map((file) => pairMenu(task, "encoding", file));
  return h(
    "form",
    { class: "panel", onsubmit, novalidate: true },
    inputs(task),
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
      example && !hasOwn && button(say("page-example"), () => tryExample(task)),
      progress(task),
    ),
  );
}
