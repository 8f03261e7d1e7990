// What the page holds about children: whether any is unsaved, and forgetting it.

import { boards } from "./board.js";
import { forgetEntry } from "./entry.js";
import { unsaved } from "./memory.js";
import { keptFiles } from "./records/access.js";
import { school } from "./records/school.js";
import { forgetChange } from "./roster.js";
import { forgetSchedule } from "./schedule.js";
import { SCHOOL_SCREENS } from "./screens/school.js";
import { rollScreen } from "./screens/roll.js";
import { say } from "./words.js";

const circleBoards = () => boards.filter(({ name }) => name === "circle");

const isSchoolUnsaved = () => rollScreen.isUnsaved() || Boolean(school.folder?.isUnsaved);

export const isUnsaved = () => isSchoolUnsaved() || boards.some((board) => board.isUnsaved);

export function forgetSchool() {
  for (const screen of Object.values(SCHOOL_SCREENS)) screen.clear();
  // Marks that a reload has left unsaved wait for their folder to be opened again.
  for (const board of circleBoards()) if (!board.isUnsaved) board.start(null);
  forgetEntry();
  forgetChange();
  forgetSchedule();
  keptFiles.clear();
  // A school that lives in the tab is opened afresh each time, without its steps.
  unsaved.forget("roll in the tab");
}

export const mayLeaveSchool = () => !isSchoolUnsaved() || confirm(say("page-discard"));
