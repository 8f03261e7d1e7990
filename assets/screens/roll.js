// The roll, for a tutor: the whole class answers at once, and only the exceptions are tapped.

import { CardReader } from "../cards.js";
import { clashes, copyDoubts } from "../disagreements.js";
import { button, focus, h, redraw } from "../dom.js";
import { lasting } from "../memory.js";
import { Work, closeDialog, dialog, markup, once, thingsToCheck } from "../parts.js";
import { closeProjector, openProjector, project } from "../projector.js";
import { mergeCopies } from "../records/copies.js";
import { keyOf, readRoll } from "../records/rolls.js";
import { schoolToday } from "../records/school.js";
import { Roll } from "../roll.js";
import { go } from "../route.js";
import { moveAmongTiles } from "../tile-keys.js";
import { menu, tile } from "../tiles.js";
import { dateIn, list, say } from "../words.js";

/** @import {Day, Mark, Pupil} from "../records/rolls.js" */

/** @typedef {{pupil: Pupil, draft: Mark} | "finish" | "question" | null} Front What a dialog is showing. */

const work = new Work();
/** @type {Day | null} */
let day = null;
/** @type {Roll | null} */
let roll = null;
/** @type {CardReader | null} The roll's. */
let reader = null;
/** @type {{name: string, date: string} | null} What another screen has asked for. */
let wanted = null;
/** @type {Front} */
let inFront = null;
/** @type {import("../records/copies.js").Doubt[]} */
let doubts = [];
/** @type {Map<string, Mark>} */
let choices = new Map();

function close() {
  reader?.release();
  roll = reader = day = inFront = null;
  doubts = [];
}

/**
 * @param {string} date
 * @param {string} name With none, the classes are offered.
 * @param {Map<string, Mark>} chosen The marks that stand, where copies of the roll differ.
 */
function open(date, name, chosen = new Map()) {
  if (roll?.isUnsaved && !confirm(say("page-discard"))) return;
  close();
  return work.run(async () => {
    // A class that is remembered from last year may be gone.
    day = await readRoll(date, name).catch(() => readRoll(date));
    if (day.classes.length !== 1 || !day.is_school_day) return;
    const merged = await mergeCopies(day, chosen);
    [doubts, choices] = [merged ?? [], chosen];
    if (doubts.length) return;
    if (merged) day = await readRoll(date, name);
    const [found] = day.classes;
    if (found.state === "unread" || found.other_files.length) return;
    lasting.set("class", found.name);
    roll = new Roll(date, found);
    reader = new CardReader(roll);
  });
}

/**
 * @param {string} name
 * @param {string} date
 */
export function showRoll(name, date) {
  wanted = { name, date };
  go("roll");
}

/** @param {Front} what */
function bringUp(what) {
  inFront = what;
  redraw();
}

/** @param {() => unknown} act */
const pressed = (act) =>
  once(() => {
    act();
    redraw();
  });

/** @param {Roll} roll */
function steps(roll) {
  const now = { away: 0, try: roll.round + 1, finish: roll.allowed + 1, done: roll.allowed + 1 }[roll.step];
  const label = (/** @type {number} */ at) => (at ? say("page-try", { count: at }) : say("page-who-is-away"));
  const count = roll.step === "done" || !roll.class.tries.length ? 0 : roll.allowed + 1;
  const step = (/** @type {unknown} */ _, /** @type {number} */ at) =>
    h("li", { "aria-current": at === now && "step" }, at < now ? `✓ ${label(at)}` : at > now ? `${at}` : label(at));
  return count > 0 && h("ol", { class: "progress end" }, Array.from({ length: count }, step));
}

/** @param {Roll} roll */
const tryOf = ({ class: { tries }, round }) => reader?.answers?.asked ?? tries[Math.min(round, tries.length - 1)];

/** @param {Roll} roll */
const question = (roll) =>
  roll.step === "try" &&
  tryOf(roll) &&
  h(
    "div",
    { class: "asking" },
    markup(tryOf(roll).question, "asked"),
    h("details", { key: roll.round }, h("summary", {}, say("column-answer")), markup(tryOf(roll).answer)),
    h(
      "span",
      { class: "actions end" },
      button(say("page-show-class"), () => bringUp("question"), { name: "show" }),
      reader?.controls() ?? [],
    ),
  );

/** @param {Roll} roll */
function bar(roll) {
  const count = roll.untapped.length;
  const [prompt, some, none] = {
    away: ["page-tap-away", "page-others-here", "page-nobody-else-here"],
    try: ["page-tap-wrong", "page-others-right", "page-nobody-else-right"],
    finish: ["page-finish-needed"],
    done: ["page-roll-done"],
  }[roll.step];
  const saved = roll.isUnsaved ? say("page-unsaved") : roll.savedAt && say("page-saved-at", { time: roll.savedAt });
  const isAsking = roll.step === "try" || roll.step === "finish";
  const cardPrompt = reader?.answers && reader.prompt(reader.answers);
  const cardButton = reader?.answers && reader.nextButton(reader.answers);
  return h(
    "div",
    { class: "roll-bar" },
    h("div", { class: "stack messages" }, reader?.messages() ?? []),
    roll.work.problems(() => roll.save()),
    clashes(roll),
    h(
      "p",
      {},
      h("span", {}, cardPrompt ?? h("b", {}, say(prompt))),
      " ",
      h("span", { role: "status" }, roll.work.progress() || saved),
    ),
    h(
      "div",
      { class: "actions end" },
      button(
        say("page-undo-step"),
        pressed(() => roll.undo()),
        { name: "undo", disabled: !roll.history.length },
      ),
      isAsking &&
        button(
          say("page-finish"),
          once(() => bringUp("finish")),
          { name: "finish", class: !some && "primary" },
        ),
      cardButton ??
        (some &&
          button(
            `${say(count ? some : none, { count })} →`,
            pressed(() => roll.next()),
            { class: "primary", name: "next" },
          )),
    ),
  );
}

/** @param {Day} day */
const askAboutCopies = ({ date, classes: [{ name }] }) =>
  copyDoubts(doubts, (pupil, mark) => open(date, name, choices.set(keyOf(pupil), mark)));

/** @param {Roll} roll */
function front(roll) {
  const dismiss = () => (inFront = null);
  if (inFront === "question") {
    const shown = h("div", { class: "projected" }, markup(tryOf(roll).question));
    const moveOut = () => openProjector() && closeDialog();
    const actions = [
      button(say("page-back"), closeDialog),
      button(say("page-own-window"), moveOut, { name: "window" }),
    ];
    return dialog(say("page-try", { count: roll.round + 1 }), dismiss, shown, h("div", { class: "actions" }, actions));
  }
  if (inFront !== "finish")
    return inFront && menu(roll, inFront.pupil, inFront.draft, { close: dismiss, changed: redraw });
  const finish = (/** @type {boolean} */ stays) => () => {
    roll.finish(stays);
    closeDialog();
  };
  const haveTried = roll.trying.some((pupil) => roll.markOf(pupil).attempts.length > 0);
  return dialog(
    say("page-finish"),
    dismiss,
    h("p", {}, say("page-finish-who", { names: list(roll.trying.map(({ shown }) => shown)) })),
    h(
      "div",
      { class: "actions" },
      button(say("page-finish-unasked"), finish(false), { name: "unasked" }),
      haveTried && button(say("page-finish-stay"), finish(true), { name: "stay" }),
      button(say("page-cancel"), closeDialog),
    ),
  );
}

/** @param {CardReader} reader */
function tiles(reader) {
  const { roll } = reader;
  const one = (/** @type {Pupil} */ pupil) =>
    tile(reader, pupil, {
      tap: () => {
        if (reader.answers) reader.answers.tap(pupil, roll.class.pupils);
        else roll.tap(pupil);
        redraw();
      },
      menu: () => bringUp({ pupil, draft: { ...roll.markOf(pupil) } }),
    });
  return h("ul", { class: "tiles" }, roll.class.pupils.map(one));
}

/** @param {Day} day */
function choice({ date, classes, is_school_day }) {
  if (!is_school_day) return h("p", { class: "notice" }, say("page-closed"));
  if (!classes.length) return h("p", { class: "notice" }, say("page-no-classes"));
  const one = (/** @type {Day["classes"][0]} */ { name, state, other_files }) => {
    const held = other_files.length > 0 && say("page-taken-in", { files: list(other_files) });
    const label = {
      "not-taken": "list-not-taken",
      unread: "page-unsettled",
      asking: "page-still-asking",
      taken: "page-taken",
    };
    const props = { type: "button", class: `class ${state}`, value: name, onclick: () => open(date, name) };
    return h("li", {}, h("button", props, h("b", {}, name), " ", h("span", {}, held || say(label[state]))));
  };
  return h("ul", { class: "class-tiles wide" }, classes.map(one));
}

export const rollScreen = {
  async enter() {
    const { name, date } = wanted ?? { name: lasting.get("class") ?? "", date: schoolToday() };
    const goesOn =
      !wanted && (roll?.isUnsaved || (roll?.date === date && roll.step !== "done" && roll.tapped.size > 0));
    wanted = null;
    if (!goesOn) await open(date, name);
    focus("h1");
  },
  leave() {
    closeProjector();
    reader?.stop();
  },
  clear: close,
  isUnsaved: () => Boolean(roll?.isUnsaved),
  view() {
    const date = day?.date ?? schoolToday();
    const isToday = date === schoolToday();
    const hasOneClass = day?.classes.length === 1;
    reader?.follow();
    if (roll?.step === "try" && tryOf(roll)) project(say("page-try", { count: roll.round + 1 }), tryOf(roll).question);
    else project("", "");
    return [
      h(
        "div",
        { class: "roll", onkeydown: inFront ? undefined : moveAmongTiles },
        h(
          "div",
          { class: "title" },
          h("h1", { tabindex: -1 }, roll ? roll.class.name : say("page-which-class")),
          h(
            "span",
            { class: isToday ? "quiet" : "running" },
            dateIn(date, { weekday: "long", day: "numeric", month: "long" }),
          ),
          hasOneClass && button(say("page-other-class"), () => open(date, ""), { class: "link", name: "classes" }),
          !isToday &&
            button(say("page-take-today"), () => open(schoolToday(), roll?.class.name ?? ""), { name: "today" }),
          work.progress(),
          roll && steps(roll),
        ),
        work.problems(() => open(date, "")),
        day && hasOneClass && !doubts.length && thingsToCheck(day.faults),
        roll && question(roll),
        reader ? tiles(reader) : day && (doubts.length ? askAboutCopies(day) : choice(day)),
        roll && bar(roll),
        roll && front(roll),
      ),
    ];
  },
};
