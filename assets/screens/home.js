// The first page: what homeroom is for, and the ways in.

import { button, h } from "../dom.js";
import { Refusal } from "../jobs.js";
import { forgetSchool, mayLeaveSchool } from "../leave.js";
import { lasting } from "../memory.js";
import { Work } from "../parts.js";
import { example, readOnly, writable } from "../records/folder.js";
import { openSchool, school, setting } from "../records/school.js";
import { readSettings } from "../records/settings.js";
import { ROUTINES, go, link } from "../route.js";
import { say, speak } from "../words.js";

const work = new Work();

/**
 * @param {import("../records/folder.js").Folder} [folder]
 * @param {FileSystemDirectoryHandle} [handle]
 */
function open(folder, handle) {
  if (!mayLeaveSchool()) return;
  forgetSchool();
  return work.run(async () => {
    await openSchool(folder, handle);
    if (!folder) return;
    await readSettings();
    const language = setting("language");
    if (language && !lasting.get("language")) await speak(language);
    go("today");
  });
}

/** @param {string} id */
const refuse = (id) => work.run(() => Promise.reject(new Refusal([{ what: say(id) }])));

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
    h("input", {
      type: "file",
      class: "unseen",
      name: "folder",
      webkitdirectory: true,
      onchange,
      oncancel: () => refuse("page-folder-empty"),
    }),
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

/** @param {import("../records/folder.js").Folder} folder */
function whatIsOpen({ isExample, isReadOnly, name }) {
  if (isExample) return say("page-is-example");
  return say(isReadOnly ? "page-is-read-only" : "page-is-open", { name });
}

export const homeScreen = {
  view() {
    const { folder } = school;
    const tryExample = () => work.run(async () => void open(await example()));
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
        work.progress(),
        link("files", { class: "end" }, say("page-files")),
      ),
      work.problems(),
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
