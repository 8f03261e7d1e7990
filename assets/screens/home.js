// The first page: what homeroom is for, and the ways in.

import { boards } from "../board.js";
import { button, h } from "../dom.js";
import { example, readOnly, writable } from "../folder.js";
import { progress } from "../form.js";
import { Refusal } from "../jobs.js";
import { forgetSchool, mayLeaveSchool } from "../leave.js";
import { lasting } from "../memory.js";
import { errors } from "../problems.js";
import { ROUTINES, go, link } from "../route.js";
import { SETTINGS, openSchool, readSchool, school } from "../school.js";
import { Task, tasks } from "../task.js";
import { say, speak, today } from "../words.js";

const task = new Task({ job: "roll-call", input: "registers", fields: [] });

/**
 * @param {import("../folder.js").Folder} [folder]
 * @param {FileSystemDirectoryHandle} [handle]
 */
function open(folder, handle) {
  if (!mayLeaveSchool()) return;
  forgetSchool();
  tasks.forEach((other) => other.changed());
  boards.filter((board) => !board.isUnsaved).forEach((board) => board.start(null));
  return task.attempt(async () => {
    await openSchool(folder, handle);
    await readSchool({ until: today(), count: 1 });
    const language = school.settings.find(({ key }) => key === "language")?.values[0];
    if (language && !lasting.get("language")) await speak(language);
    if (folder) go(school.listing.has(SETTINGS) ? "today" : "settings");
  });
}

/** @param {string} id */
const refuse = (id) => task.attempt(() => Promise.reject(new Refusal([{ what: say(id) }])));

/**
 * @param {string} id Its label.
 * @param {string} name
 */
function opener(id, name) {
  const label = say(id);
  const props = { class: "button" };
  const picker = Reflect.get(window, "showDirectoryPicker");
  if (picker) {
    const opened = (/** @type {FileSystemDirectoryHandle} */ handle) => open(writable(handle), handle);
    const failed = (/** @type {Error} */ error) => error.name !== "AbortError" && refuse("page-picker-refused");
    return button(label, () => picker({ id: "school", mode: "readwrite" }).then(opened, failed), { ...props, name });
  }
  if (name !== "open") return null;
  const onchange = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (input.files?.length) open(readOnly([...input.files]));
    else refuse("page-folder-empty");
    input.value = "";
  };
  return h(
    "label",
    {},
    h("input", { type: "file", class: "unseen", name: "folder", webkitdirectory: true, onchange }),
    h("span", props, label),
  );
}

const PICTURES = { roll: "7 × 8 = ?   ✗ ✗ ✓", wifi: "C A D B → 3 1 4 2", circle: "● → ♥ → ●" };

/** @param {[string, string]} routine */
const card = ([name, picture]) =>
  h(
    "section",
    { class: "panel" },
    h("div", { class: "picture", "aria-hidden": "true" }, picture),
    h("h2", {}, say(`page-routine-${name}`)),
    h("p", { class: "quiet" }, say(`page-explain-${name}`)),
  );

/** @param {import("../folder.js").Folder} folder */
function whatIsOpen({ isExample, write, name }) {
  if (isExample) return say("page-is-example");
  return say(write ? "page-is-open" : "page-is-read-only", { name });
}

export const homeScreen = {
  view() {
    const { folder } = school;
    const tryExample = () => task.attempt(async () => void open(await example()));
    return [
      folder && h("p", { class: "notice" }, whatIsOpen(folder)),
      h(
        "div",
        { class: "actions ways-in" },
        folder
          ? link("today", { class: "button primary" }, say("page-today"))
          : button(say("page-open-example"), tryExample, { name: "example", class: "primary" }),
        !folder && opener("page-set-up", "set-up"),
        opener(folder ? "page-open-other" : "page-open", "open"),
        folder && button(say("page-close"), () => open(), { name: "close" }),
        progress(task),
        !folder && link("files", { class: "end" }, say("page-files")),
      ),
      errors(task),
      h("div", { class: "routines" }, Object.entries(PICTURES).map(card)),
    ];
  },
};

export const filesScreen = {
  view() {
    const item = (/** @type {string} */ screen) => h("li", {}, link(screen, {}, say(`page-${screen}`)));
    const routine = (/** @type {[string, string[]]} */ [title, screens]) =>
      h("section", { class: "panel" }, h("h2", {}, say(title)), h("ul", {}, screens.map(item)));
    return [h("div", { class: "routines" }, Object.entries(ROUTINES).map(routine))];
  },
};
