// The page's frame, round whichever screen is shown.

import { boards } from "./board.js";
import { button, focus, h, mount, redraw, select } from "./dom.js";
import { useHost } from "./jobs.js";
import { lasting } from "./memory.js";
import { ROUTINES, current, go, link } from "./route.js";
import { recallSchool, school } from "./school.js";
import { homeScreen } from "./screens/home.js";
import { jobScreens } from "./screens/jobs.js";
import { rollScreen } from "./screens/roll.js";
import { setupScreen } from "./screens/setup.js";
import { tallyScreen } from "./screens/tally.js";
import { tasks } from "./task.js";
import { say, speak, words } from "./words.js";

/** @type {Record<string, {view: () => import("./dom.js").Child[], enter?: () => unknown}>} */
const SCREENS = {
  ...jobScreens,
  home: homeScreen,
  "take-roll": rollScreen,
  "mark-circle": tallyScreen,
  settings: setupScreen,
};

/** Leaves nothing about a child on any screen, or in the browser. */
function clearAll() {
  if (boards.some((board) => board.isUnsaved) && !confirm(say("page-discard"))) return;
  boards.forEach((board) => board.start(null));
  tasks.forEach((task) => task.clear());
  school.listing = new Map();
  go("home");
}

/** @param {string} language */
async function choose(language) {
  lasting.set("language", language);
  await speak(language).catch(redraw);
  tasks.forEach((task) => {
    task.refusal = undefined;
    task.changed();
  });
}

function view() {
  const name = current();
  const siblings = Object.values(ROUTINES).find((screens) => screens.includes(name));
  const routine = (/** @type {[string, string[]]} */ [routine, screens]) =>
    link(screens[0], { "aria-current": screens === siblings && "true" }, say(`page-routine-${routine}`));
  document.title = name === "home" ? "homeroom" : `${say(`page-${name}`)} · homeroom`;
  return h(
    "div",
    {},
    h(
      "header",
      {},
      link("home", { class: "brand" }, "homeroom"),
      h("nav", { "aria-label": say("page-routines") }, Object.entries(ROUTINES).map(routine)),
      h(
        "div",
        { class: "actions" },
        select(words.languages, words.language, choose, { "aria-label": say("page-field-language"), id: "language" }),
        button(say("page-clear"), clearAll, { name: "clear" }),
      ),
    ),
    h(
      "main",
      { key: name },
      siblings &&
        h(
          "nav",
          { class: "steps", "aria-label": say("page-screens") },
          siblings.map((it) => link(it, {}, say(`page-${it}`))),
        ),
      h("h1", { tabindex: -1 }, say(`page-${name}`)),
      h("p", { class: "lead" }, say(`page-lead-${name}`)),
      SCREENS[name].view(),
    ),
    h("footer", {}, say("page-private")),
  );
}

function enter() {
  focus("h1");
  scrollTo(0, 0);
  SCREENS[current()].enter?.();
}

/** @param {import("./jobs.js").Host} host */
export async function start(host) {
  useHost(host);
  await Promise.all([speak(lasting.get("language") ?? navigator.language), recallSchool()]);
  mount(view);
  enter();
  addEventListener("popstate", enter);
  // A tab that is woken in the morning must notice that the day has changed.
  addEventListener("focus", redraw);
  // A file that is dropped beside its box would otherwise replace the page.
  for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());
  addEventListener("beforeunload", (event) => boards.some((board) => board.isUnsaved) && event.preventDefault());
}
