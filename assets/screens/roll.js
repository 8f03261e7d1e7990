// The roll, for a tutor: the whole class answers at once, and only the exceptions are tapped.

import { CardReader } from "../cards.js";
import { disagreements } from "../disagreements.js";
import { button, focus, h, redraw } from "../dom.js";
import { lasting } from "../memory.js";
import { Work, closeDialog, dialog, markup, once, thingsToCheck } from "../parts.js";
import { closeProjector, openProjector, project } from "../projector.js";
import { Watch } from "../records/fresh.js";
import { readRoll } from "../records/rolls.js";
import { schoolToday, user } from "../records/school.js";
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
/** Whether the roll is that of whichever day is today, and moves on at midnight. */
let followsToday = true;
let isHeld = false;

/** A second press within this many milliseconds is a bounce. */
const BOUNCE = 500;

const watch = new Watch(
  () => ({ from: day?.date, until: day?.date ?? "" }),
  async () => {
    if (inFront || work.waiting || roll?.isUnsaved) return false;
    if (followsToday && day?.date !== schoolToday()) return open(schoolToday(), roll?.class.name ?? "");
    if (!roll && day) day = await readRoll(day.date, day.classes.length === 1 ? day.classes[0].name : "");
    const isFresh = !roll || (await roll.refresh());
    redraw();
    return isFresh;
  },
);

function close() {
  reader?.release();
  roll = reader = day = inFront = null;
}

/**
 * @param {string} date
 * @param {string} name With none, the classes are offered.
 */
async function open(date, name) {
  if (roll?.isUnsaved) await roll.save();
  if (roll?.isUnsaved && !confirm(say("page-discard"))) return false;
  close();
  followsToday = date === schoolToday();
  return work.run(async () => {
    // A class that is remembered from last year may be gone.
    day = await readRoll(date, name).catch(() => readRoll(date));
    const [found] = day.classes;
    if (day.classes.length !== 1 || !day.is_school_day || found.state === "unread") return;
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

/**
 * The main button would otherwise mark a whole class right with a bounce or a held key.
 * @param {import("../dom.js").View} main
 */
function steadied(main) {
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (isHeld) return;
    isHeld = true;
    setTimeout(() => {
      isHeld = false;
      redraw();
    }, BOUNCE);
    main.props.onclick(event);
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => event.repeat && event.preventDefault();
  return { ...main, props: { ...main.props, onclick, onkeydown, "aria-disabled": isHeld && "true" } };
}

/**
 * A try that has any tap or reading counts.
 * @param {Roll} roll
 */
function finishNow(roll) {
  if (reader?.answers && reader.results.size) roll.endTry(reader.results);
  else if (roll.step === "try" && (roll.tapped.size || roll.unseen.size)) roll.next();
  bringUp(roll.trying.length ? "finish" : null);
}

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
  const next = pressed(() => roll.next());
  const tapButton =
    some && button(`${say(count ? some : none, { count })} →`, next, { class: "primary", name: "next" });
  const main = reader?.answers ? reader.nextButton(reader.answers) : tapButton;
  return h(
    "div",
    { class: "roll-bar" },
    h("div", { class: "stack messages" }, reader?.messages() ?? []),
    roll.work.problems(() => roll.save()),
    disagreements(roll),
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
          once(() => finishNow(roll)),
          { name: "finish", class: !some && "primary" },
        ),
      main && steadied(main),
    ),
  );
}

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
  const one = (/** @type {Day["classes"][0]} */ { name, state }) => {
    const label = {
      "not-taken": "list-not-taken",
      unread: "page-unsettled",
      "in-dispute": "page-class-in-dispute",
      asking: "page-still-asking",
      taken: "page-taken",
    };
    const props = { type: "button", class: `class ${state}`, value: name, onclick: () => open(date, name) };
    return h("li", {}, h("button", props, h("b", {}, name), " ", h("span", {}, say(label[state]))));
  };
  return h("ul", { class: "class-tiles wide" }, classes.map(one));
}

export const rollScreen = {
  async enter() {
    const { name, date } = wanted ?? { name: user()?.class || (lasting.get("class") ?? ""), date: schoolToday() };
    const goesOn = !wanted && roll?.isUnsaved;
    wanted = null;
    watch.start();
    await (goesOn ? roll?.save() : open(date, name));
    focus("h1");
  },
  leave() {
    watch.stop();
    closeProjector();
    reader?.stop();
  },
  clear() {
    watch.stop();
    close();
  },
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
        day && hasOneClass && day.classes[0].state !== "in-dispute" && thingsToCheck(day.faults),
        roll && question(roll),
        reader ? tiles(reader) : day && choice(day),
        roll && bar(roll),
        roll && front(roll),
      ),
    ];
  },
};
