// The screens of a school, by their names in the address.

import type { JSX } from "preact";

import { CircleScreen } from "../screens/circle/circle";
import { DevicesScreen } from "../screens/devices/devices";
import { HistoryScreen } from "../screens/history/history";
import { NeedsScreen } from "../screens/needs/needs";
import { PupilScreen } from "../screens/pupils/pupil";
import { PupilsScreen } from "../screens/pupils/pupils";
import { QuestionsScreen } from "../screens/questions/questions";
import { ReportsScreen } from "../screens/reports/reports";
import { RollScreen } from "../screens/roll/roll";
import { SettingsScreen } from "../screens/settings/settings";
import { AfterSchoolScreen } from "../screens/today/after-school";
import { TodayScreen } from "../screens/today/today";
import { WifiScreen } from "../screens/wifi/wifi";
import type { Route } from "./route";

export interface Screen {
  /** The message that names it. */
  title: string;
  View: (props: Route["given"]) => JSX.Element | null;
  /** Where the header lists it. */
  place?: "bar" | "more";
  isForTutors?: boolean;
  needsServer?: boolean;
}

export const SCREENS: Partial<Record<string, Screen>> = {
  today: { title: "page-today", View: TodayScreen, place: "bar" },
  needs: { title: "page-needs-help", View: NeedsScreen, place: "bar" },
  roll: { title: "page-roll", View: RollScreen, place: "bar", isForTutors: true },
  pupils: { title: "page-pupils", View: PupilsScreen, place: "bar" },
  reports: { title: "page-reports", View: ReportsScreen, place: "bar" },
  questions: { title: "page-section-questions", View: QuestionsScreen, place: "bar", isForTutors: true },
  wifi: { title: "page-section-wifi", View: WifiScreen, place: "bar" },
  circle: { title: "page-section-circle", View: CircleScreen, place: "bar", isForTutors: true },
  history: { title: "page-history", View: HistoryScreen, place: "more" },
  settings: { title: "page-section-settings", View: SettingsScreen, place: "more" },
  devices: { title: "page-devices", View: DevicesScreen, place: "more", needsServer: true },
  pupil: { title: "page-pupils", View: PupilScreen },
  "after-school": { title: "page-stays", View: AfterSchoolScreen },
};
