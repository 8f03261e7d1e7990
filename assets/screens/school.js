// The screens that need a school's folder.

import { circleScreen } from "./circle.js";
import { historyScreen } from "./history.js";
import { pupilsScreen } from "./pupils.js";
import { questionsScreen } from "./questions.js";
import { reportsScreen } from "./reports.js";
import { rollScreen } from "./roll.js";
import { settingsScreen } from "./settings.js";
import { setupScreen } from "./setup.js";
import { todayScreen } from "./today.js";
import { whoScreen } from "./who.js";
import { wifiScreen } from "./wifi.js";

/** @typedef {{view: () => import("../dom.js").Child[], enter?: () => unknown, leave?: () => unknown}} Screen */

/** @type {Record<string, Screen & {clear: () => unknown}>} */
export const SCHOOL_SCREENS = {
  who: whoScreen,
  "set-up": setupScreen,
  today: todayScreen,
  roll: rollScreen,
  pupils: pupilsScreen,
  reports: reportsScreen,
  "school-questions": questionsScreen,
  "school-wifi": wifiScreen,
  "school-circle": circleScreen,
  history: historyScreen,
  settings: settingsScreen,
};
