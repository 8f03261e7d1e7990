// What the page holds about children: whether any is unsaved, and forgetting it.

import { boards } from "./board.js";
import { forgetEntry } from "./entry.js";
import { undelivered } from "./records.js";
import { forgetChange } from "./roster.js";
import { pupilsScreen } from "./screens/pupils.js";
import { rollScreen } from "./screens/roll.js";
import { todayScreen } from "./screens/today.js";
import { say } from "./words.js";

const isSchoolUnsaved = () => rollScreen.isUnsaved() || undelivered.size > 0;

export const isUnsaved = () => isSchoolUnsaved() || boards.some((board) => board.isUnsaved);

export function forgetSchool() {
  for (const screen of [todayScreen, rollScreen, pupilsScreen]) screen.clear();
  forgetEntry();
  forgetChange();
  undelivered.clear();
}

export const mayLeaveSchool = () => !isSchoolUnsaved() || confirm(say("page-discard"));
