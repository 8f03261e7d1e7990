// The page's frame, round whichever screen is shown.

import { boards } from "./board.js";
import { button, focus, h, mount, redraw, select } from "./dom.js";

import { useHost } from "./jobs.js";
import { forgetSchool, isUnsaved } from "./leave.js";
import { lasting, unsaved } from "./memory.js";
import { Work } from "./parts.js";
import { saveBackup } from "./records/backups.js";
import { openSchool, recallSchool, school, setUser, setting, user } from "./records/school.js";
import { ROUTINES, SCHOOL, current, go, isOffered, link } from "./route.js";
import { filesScreen, homeScreen } from "./screens/home.js";
import { jobScreens } from "./screens/jobs.js";
import { listRollScreen } from "./screens/list-roll.js";
import { searchBox } from "./screens/pupils.js";
import { SCHOOL_SCREENS } from "./screens/school.js";
import { tallyScreen } from "./screens/tally.js";
import { tasks } from "./task.js";
import { say, speak, words } from "./words.js";

/** @type {Record<string, import("./screens/school.js").Screen>} */
const SCREENS = {
  ...jobScreens,
  ...SCHOOL_SCREENS,
  home: homeScreen,
  files: filesScreen,
  "take-roll": listRollScreen,
  "mark-circle": tallyScreen,
};

const otherTabs = new BroadcastChannel("homeroom");

function clearEveryTab() {
  if (isUnsaved() && !confirm(say("page-discard"))) return;
  otherTabs.postMessage("clear");
  clearAll();
}

/** Leaves nothing about a child on any screen, or in the browser, and closes the folder. */
function clearAll() {
  boards.forEach((board) => board.start(null));
  tasks.forEach((task) => task.clear());
  forgetSchool();
  unsaved.forget("roll ");
  openSchool();
  go("home");
}

const copying = new Work();

/** For a folder that the browser cannot write to. */
function notSaved() {
  const save = button(say("page-save-copy"), () => copying.run(saveBackup), { name: "save-copy" });
  return h(
    "div",
    {},
    h("p", { class: "warnings actions" }, say("page-undelivered"), save, copying.progress()),
    copying.problems(),
  );
}

function whoIsUsing() {
  const name = user()?.name;
  const change = () => {
    setUser(null);
    go("today");
  };
  return (
    name && !school.folder?.isExample && button(name, change, { class: "link", name: "who", title: say("page-who") })
  );
}

/** @param {string} language */
async function choose(language) {
  lasting.set("language", language);
  await speak(language).catch(redraw);
  tasks.forEach((task) => {
    task.refusal = undefined;
    task.changed();
  });
  SCHOOL_SCREENS[current()]?.enter?.();
}

/** @param {string[] | undefined} siblings The screens of the routine that is in view. */
function mainLinks(siblings) {
  if (school.folder)
    return school.isSetUp === false || !user()
      ? []
      : Object.entries(SCHOOL)
          .filter(([name]) => isOffered(name))
          .map(([name, id]) => link(name, {}, say(id)));
  const routine = (/** @type {[string, string[]]} */ [id, screens]) =>
    link(screens[0], { "aria-current": screens === siblings && "true" }, say(id));
  return siblings ? Object.entries(ROUTINES).map(routine) : [];
}

function view() {
  const name = current();
  const siblings = Object.values(ROUTINES).find((screens) => screens.includes(name));
  const hasOwnTitle = name in SCHOOL_SCREENS;
  document.title = name === "home" ? "homeroom" : `${say(SCHOOL[name] ?? `page-${name}`)} · homeroom`;
  return h(
    "div",
    { class: school.folder && "in-school" },
    h(
      "header",
      {},
      link("home", { class: "brand" }, setting("school") ?? "homeroom"),
      h("nav", { "aria-label": say("page-routines") }, mainLinks(siblings)),
      h(
        "div",
        { class: "actions" },
        school.folder && whoIsUsing(),
        school.folder && school.isSetUp !== false && user() && isOffered("pupils") && searchBox(),
      ),
    ),
    h(
      "main",
      { key: name, class: `screen-${name}` },
      h("div", { class: "deliveries" }, school.folder?.isUnsaved && notSaved()),
      siblings &&
        h(
          "nav",
          { class: "steps", "aria-label": say("page-screens") },
          siblings.map((it) => link(it, {}, say(`page-${it}`))),
        ),
      !hasOwnTitle && h("h1", { tabindex: -1 }, say(`page-${name}`)),
      !hasOwnTitle && h("p", { class: "lead" }, say(`page-lead-${name}`)),
      SCREENS[name].view(),
    ),
    name !== "roll" &&
      h(
        "footer",
        { class: "actions" },
        h("span", {}, say(school.folder?.isExample ? "page-is-example" : "page-private")),
        select(words.languages, words.language, choose, {
          "aria-label": say("page-field-language"),
          id: "language",
          class: "end",
        }),
        button(say("page-clear"), clearEveryTab, { name: "clear" }),
      ),
  );
}

let entered = "home";

function enter() {
  if (entered !== current()) SCREENS[entered].leave?.();
  entered = current();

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
  // A tab with unsaved marks keeps them, and shows only the first page.
  otherTabs.onmessage = () => (isUnsaved() ? go("home") : clearAll());
  // A tab that is woken in the morning must notice that the day has changed.
  addEventListener("focus", redraw);
  // A file that is dropped beside its box would otherwise replace the page.
  for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());
  addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());
}
