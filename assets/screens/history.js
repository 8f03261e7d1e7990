// History, for the office: the latest entries with Undo, and backups.

import { button, h, redraw } from "../dom.js";
import { read } from "../files.js";
import { Work, fileInput, once, thingsToCheck, tick, title } from "../parts.js";
import { proposeAdding, saveBackup } from "../records/backups.js";
import { commit, undo } from "../records/journal.js";
import { readHistory } from "../records/office.js";
import { schoolToday } from "../records/school.js";
import { toldRow } from "../told.js";
import { dayAfter, say } from "../words.js";

/** @import {Doc, Fault} from "../jobs.js" */
/** @import {Told} from "../records/office.js" */

const DAYS_BACK = 14;
const AT_A_TIME = 50;

const blank = () => ({
  entries: /** @type {Told[]} */ ([]),
  faults: /** @type {Fault[]} */ ([]),
  shown: AT_A_TIME,
  /** A backup that has been read, with what it would add. */
  adding: /** @type {{doc: Doc, entries: number, other_files: string[], ticked: Set<string>} | null} */ (null),
  added: "",
});

const work = new Work();
let state = blank();

async function readAll() {
  Object.assign(state, await readHistory({ from: dayAfter(schoolToday(), -DAYS_BACK), withBackups: true }, null));
}

/** @param {() => Promise<unknown>} act */
const changing = (act) => once(() => work.waiting || work.run(() => act().then(readAll)));

async function backUp() {
  const faults = await saveBackup();
  await readAll();
  state.faults.push(...faults);
}

/** @param {File} file */
const choose = (file) =>
  work.run(async () => {
    [state.adding, state.added] = [null, ""];
    const doc = await read(file);
    state.adding = { doc, ticked: new Set(), ...(await proposeAdding(doc, [])).value };
  });

function adding() {
  if (!state.adding) return state.added && h("p", { class: "notice", role: "status" }, state.added);
  const { doc, entries, other_files, ticked } = state.adding;
  const add = async () => {
    const proposal = await proposeAdding(doc, [...ticked]);
    await commit(proposal);
    [state.adding, state.added] = [null, say("page-backup-added", { count: proposal.value.entries })];
  };
  const box = (/** @type {string} */ path) =>
    tick(path, ticked.has(path), (isOn) => (isOn ? ticked.add(path) : ticked.delete(path)));
  return h(
    "div",
    { class: "stack" },
    h("p", {}, say("page-backup-has", { count: entries })),
    other_files.length > 0 && h("p", {}, say("page-backup-files")),
    other_files.map(box),
    h("div", { class: "actions" }, button(say("page-backup-add"), changing(add), { class: "primary", name: "add" })),
  );
}

function entries() {
  const showMore = () => {
    state.shown += AT_A_TIME;
    redraw();
  };
  const rows = state.entries.slice(0, state.shown).map((told) =>
    toldRow(
      told,
      true,
      changing(() => undo(told.id)),
    ),
  );
  const more = state.entries.length - state.shown;
  return h(
    "section",
    { class: "panel" },
    h("h2", {}, say("page-history-latest")),
    rows.length ? h("ul", { class: "entries" }, rows) : h("p", { class: "quiet" }, say("page-no-entries")),
    more > 0 && button(say("page-more", { count: more }), showMore, { class: "link" }),
  );
}

export const historyScreen = {
  enter() {
    state = blank();
    return work.run(readAll);
  },
  clear: () => (state = blank()),
  view() {
    const save = button(
      say("page-backup-save"),
      once(() => work.waiting || work.run(backUp)),
      { class: "primary", name: "backup" },
    );
    const backups = h(
      "section",
      { class: "panel" },
      h("h2", {}, say("page-backups")),
      h("p", { class: "quiet" }, say("page-about-backups")),
      h(
        "div",
        { class: "stack" },
        h("div", { class: "actions" }, save),
        fileInput("page-backup-add", "zip", state.adding?.doc.name ?? "", choose),
        adding(),
      ),
    );
    return [
      title("page-history", work.progress()),
      work.problems(),
      thingsToCheck(state.faults),
      h("div", { class: "columns" }, entries(), h("div", {}, backups)),
    ];
  },
};
