// Reports, for the principal: a term or a day, for the school or a class.

import { options } from "../choices.js";
import { button, h, redraw, select } from "../dom.js";
import { download } from "../files.js";
import { report } from "../jobs.js";
import { dateInput, labelled, title } from "../parts.js";
import { Printout } from "../printout.js";
import { makeReport } from "../records/reports.js";
import { readEnrolled } from "../records/roster.js";
import { schoolToday, yearStart } from "../records/school.js";
import { readSettings } from "../records/settings.js";
import { go } from "../route.js";
import { dayAfter, say } from "../words.js";

/**
 * @typedef {object} Choice
 * @property {keyof typeof KINDS} kind
 * @property {"year" | "weeks" | "dates"} period
 * @property {string} from
 * @property {string} until
 * @property {string} on
 * @property {string} class Empty for the whole school.
 * @property {{name: string, key: string}} [pupil]
 */

const KINDS = /** @type {const} */ ({
  term: { job: "term", label: "page-term", formats: ["xlsx", "csv"] },
  letters: { job: "term", label: "page-field-letters", formats: [] },
  morning: { job: "roll-call", label: "page-roll-call", formats: ["xlsx", "csv"] },
  actions: { job: "actions", label: "page-actions", formats: [] },
});
const FOUR_WEEKS = 28;

/** @returns {Choice} */
function usual() {
  const today = schoolToday();
  return { kind: "term", period: "year", from: dayAfter(today, 1 - FOUR_WEEKS), until: today, on: today, class: "" };
}

const printout = new Printout();
let choice = usual();
/** @type {{choice: Partial<Choice>, page?: string} | null} What another screen has asked for. */
let wanted = null;
/** @type {string[]} */
let classes = [];

/**
 * @param {Choice} choice
 * @returns {Record<string, string>}
 */
function flagsOf({ kind, period, from, until, on, class: name, pupil }) {
  if (KINDS[kind].job !== "term") return { on, class: name };
  const days = { year: { from: yearStart(), until: schoolToday() }, weeks: usual(), dates: { from, until } }[period];
  const letters = kind === "letters" ? "true" : "";
  return { from: days.from, until: days.until, class: name, pupil: pupil?.key ?? "", letters };
}

/**
 * @param {Partial<Choice>} change
 * @param {string} [page]
 */
function choose(change, page) {
  const chosen = (choice = { ...choice, ...change });
  return printout.show(async (format, signal) => {
    await readSettings();
    return makeReport(KINDS[chosen.kind].job, { ...flagsOf(chosen), ...format }, signal);
  }, page);
}

/**
 * @param {Partial<Choice>} choice
 * @param {string} [page] The one to show first.
 */
export function openReport(choice, page) {
  wanted = { choice, page };
  go("reports");
}

function days() {
  if (KINDS[choice.kind].job !== "term")
    return [
      labelled(
        "page-field-on",
        dateInput("on", choice.on, (on) => choose({ on })),
      ),
    ];
  const periods = options(["year", "weeks", "dates"], (period) => say(`page-period-${period}`));
  const choosePeriod = (/** @type {string} */ period) => choose({ period: /** @type {Choice["period"]} */ (period) });
  const date = (/** @type {"from" | "until"} */ name) =>
    choice.period === "dates" &&
    labelled(
      `page-field-${name}`,
      dateInput(name, choice[name], (date) => choose({ [name]: date })),
    );
  return [
    labelled("page-period", select(periods, choice.period, choosePeriod, { name: "period" })),
    date("from"),
    date("until"),
  ];
}

export const reportsScreen = {
  async enter() {
    const asked = wanted;
    wanted = null;
    choice = usual();
    const listed = readEnrolled(schoolToday()).catch(() => null);
    choose(asked?.choice ?? {}, asked?.page);
    classes = (await listed)?.classes.map(({ name }) => name).filter(Boolean) ?? [];
    redraw();
  },
  clear() {
    printout.clear();
    [choice, classes] = [usual(), []];
  },
  view() {
    const kind = (/** @type {string} */ name) => {
      const kind = /** @type {Choice["kind"]} */ (name);
      return button(say(KINDS[kind].label), () => choose({ kind }), {
        name,
        "aria-pressed": String(kind === choice.kind),
      });
    };
    const names = options([...new Set([...classes, choice.class])].filter(Boolean));
    const whose = select(
      [["", say("page-whole-school")], ...names],
      choice.class,
      (name) => choose({ class: name, pupil: undefined }),
      {
        name: "class",
      },
    );
    const { pupil } = choice;
    const exportMarks = () =>
      printout.work.read(async (signal) => {
        const { from, until } = flagsOf(choice);
        download(
          report(
            await makeReport("roll-call", { from, until, class: choice.class, export: "true", format: "csv" }, signal),
          ),
        );
      });
    const everyone = () => choose({ pupil: undefined });
    return [
      title("page-reports", h("span", { class: "actions end" }, Object.keys(KINDS).map(kind))),
      h(
        "div",
        { class: "choices" },
        labelled("column-class", whose),
        pupil && KINDS[choice.kind].job === "term" && button(`${pupil.name} ✕`, everyone, { name: "everyone" }),
        days(),
        choice.kind === "term" && button(say("page-export-marks"), exportMarks, { name: "export", class: "end" }),
      ),
      printout.view([...KINDS[choice.kind].formats]),
    ];
  },
};
