// The first page: the school's folder, the two daily visits, and everything else.

import { boards } from "../board.js";
import { button, h, redraw } from "../dom.js";
import { example, readOnly, writable } from "../folder.js";
import { progress } from "../form.js";
import { lasting } from "../memory.js";
import { errors } from "../problems.js";
import { ROUTINES, go, link } from "../route.js";
import { SETTINGS, openSchool, readSchool, school } from "../school.js";
import { Task, tasks } from "../task.js";
import { say, speak } from "../words.js";

const task = new Task({ job: "roll-call", input: "registers", fields: [] });

/**
 * @param {import("../folder.js").Folder} [folder]
 * @param {FileSystemDirectoryHandle} [handle]
 */
function open(folder, handle) {
  tasks.forEach((other) => other.changed());
  boards.filter((board) => !board.isUnsaved).forEach((board) => board.start(null));
  return task.attempt(async () => {
    await openSchool(folder, handle);
    await readSchool();
    const language = school.settings.find(({ key }) => key === "language")?.values[0];
    if (language && !lasting.get("language")) await speak(language);
    if (folder && !school.listing.has(SETTINGS)) go("settings");
  });
}

function opener() {
  const [label, props] = [
    say(school.folder ? "page-open-other" : "page-open"),
    { class: school.folder ? "button" : "button primary" },
  ];
  const picker = Reflect.get(window, "showDirectoryPicker");
  if (picker) {
    const opened = (/** @type {FileSystemDirectoryHandle} */ handle) => open(writable(handle), handle);
    return button(label, () => picker({ id: "school", mode: "readwrite" }).then(opened, redraw), {
      ...props,
      name: "open",
    });
  }
  const onchange = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (input.files?.length) open(readOnly([...input.files]));
    input.value = "";
  };
  return h(
    "label",
    {},
    h("input", { type: "file", class: "unseen", name: "folder", webkitdirectory: true, onchange }),
    h("span", props, label),
  );
}

/** @param {string} screen */
const visit = (screen) =>
  link(screen, { class: "visit" }, h("b", {}, say(`page-${screen}`)), h("span", {}, say(`page-lead-${screen}`)));

export const homeScreen = {
  view() {
    const { folder } = school;
    const about = !folder
      ? "page-no-folder"
      : folder.isExample
        ? "page-is-example"
        : folder.write
          ? "page-is-open"
          : "page-is-read-only";
    const routine = (/** @type {[string, string[]]} */ [name, screens]) =>
      h(
        "section",
        { class: "panel" },
        h("h2", {}, say(`page-routine-${name}`)),
        h(
          "ul",
          {},
          screens.map((screen) => h("li", {}, link(screen, {}, say(`page-${screen}`)))),
        ),
      );
    return [
      h(
        "section",
        { class: "panel" },
        h("p", {}, say(about, { name: folder?.name ?? "" })),
        errors(task),
        h(
          "div",
          { class: "actions" },
          opener(),
          !folder && button(say("page-open-example"), async () => open(await example()), { name: "example" }),
          folder && link("settings", { class: "button" }, say("page-settings")),
          folder && button(say("page-close"), () => open(), { name: "close" }),
          progress(task),
        ),
      ),
      h("div", { class: "pair" }, visit("take-roll"), visit("roll-call")),
      h("div", { class: "routines" }, Object.entries(ROUTINES).map(routine)),
    ];
  },
};
