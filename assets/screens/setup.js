// The school's settings. In an empty folder, saving them sets it up.

import { h } from "../dom.js";
import { field } from "../fields.js";
import { asChange, drop, progress } from "../form.js";
import { Refusal, call } from "../jobs.js";
import { errors } from "../problems.js";
import { SETTINGS, readSchool, saveInSchool, saveSettings, school } from "../school.js";
import { Task } from "../task.js";
import { say, words } from "../words.js";

const FIELDS = [
  "school",
  "weekdays",
  "closed",
  "language",
  "date-order",
  "late-after",
  "persistent-absence",
  "severe-absence",
  "mark",
];

const task = new Task({ job: "classes", command: "term", input: "roster", fields: FIELDS });
/** @type {Record<string, string>} What the file held, so that only changes are written. */
let before = {};

async function load() {
  await readSchool();
  const own = school.settings.filter(
    ({ table, key, values }) => !table && FIELDS.includes(key) && values[0] !== "false",
  );
  before = Object.fromEntries(own.map(({ key, values }) => [key, values.join("\n")]));
  task.values = school.listing.has(SETTINGS) ? { ...before } : { weekdays: "true" };
}

async function save() {
  const changes = FIELDS.filter((key) => task.values[key] !== before[key]).map((key) =>
    asChange(key, task.values[key]),
  );
  const [roster] = task.files;
  if (roster) {
    // Reading it first keeps a wrong file from becoming the school's roster.
    const encoding = task.values.encoding ?? "";
    await call("classes", [
      ["language", words.language],
      ["encoding", encoding],
      ["column", task.values.column ?? ""],
      ["files", roster],
    ]);
    const there = school.listing.get(roster.name);
    if (there && (await there.text()) !== (await roster.blob.text()))
      throw new Refusal([{ place: roster.name, what: say("page-exists") }]);
    if (!there) await saveInSchool(roster, "");
    const named = ["encoding", "column"]
      .filter((key) => task.values[key])
      .map((key) => asChange(key, task.values[key]));
    changes.push(["", "roster", roster.name], ...named);
  } else if (!school.listing.has(SETTINGS)) {
    throw new Refusal([{ what: say("page-needs-roster") }]);
  }
  const status = await saveSettings(changes);
  Object.assign(task, { status, files: [] });
  before = { ...task.values };
}

task.run = () => task.attempt(save);

export const setupScreen = {
  enter: () => school.folder && task.attempt(load),
  view() {
    if (!school.folder) return [h("p", { class: "notice" }, say("page-no-folder"))];
    const roster = school.settings.find(({ key }) => key === "roster")?.values[0];
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      task.run();
    };
    return [
      h(
        "form",
        { class: "panel", onsubmit, novalidate: true },
        h(
          "p",
          { class: "notice" },
          roster ? say("page-pair", { label: say("page-field-roster"), value: roster }) : say("page-needs-roster"),
        ),
        drop(task),
        h(
          "div",
          { class: "fields" },
          FIELDS.map((name) => field(task, name)),
        ),
        errors(task),
        h("div", { class: "actions" }, h("button", { class: "primary" }, say("page-save")), progress(task)),
      ),
    ];
  },
};
