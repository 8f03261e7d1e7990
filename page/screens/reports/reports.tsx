// Reports: a term or a day, for the school, a class or a pupil.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

import { download } from "../../api/bytes";
import type { Doc, Format, Period, ReportKind, WantedReport } from "../../api/types";
import { useSchool, useSession } from "../../app/context";
import { turnTo } from "../../app/route";
import { Button, DayField, Field, Menu, type Options, plainOptions } from "../../ui/controls";
import { Messages, Problems } from "../../ui/faults";
import { Progress, Title } from "../../ui/layout";
import { Printout } from "../../ui/printout";
import { dayAfter, say } from "../../ui/words";
import { type Query, useAction, useRead } from "../../ui/work";

interface Offered {
  label: string;
  days: "period" | "day" | "ahead";
  formats: Format[];
}

const REPORTS: Partial<Record<ReportKind, Offered>> = {
  term: { label: "page-term", days: "period", formats: ["xlsx", "csv"] },
  "first-page": { label: "page-no-names", days: "period", formats: [] },
  letters: { label: "page-field-letters", days: "period", formats: [] },
  morning: { label: "page-roll-call", days: "day", formats: ["xlsx", "csv"] },
  actions: { label: "page-actions", days: "day", formats: [] },
  registers: { label: "page-register", days: "ahead", formats: ["xlsx"] },
};
const PERIODS = ["year", "four-weeks", "dates"];
const FOUR_WEEKS = 27;

/** Once a report has been asked for again, its last pages can be laid out. If nothing has changed, they are ready. */
function usePages({ answer, isBusy }: Query<Doc[]>, key: string): Doc[] | null {
  const [school, asked] = [useSchool(), useSignal("")];
  useEffect(() => {
    asked.value = key;
    if (answer) school.lastReport = { key, pages: answer.value };
  }, [key, answer]);
  const last = school.lastReport;
  return answer?.value ?? (isBusy && asked.value === key && last?.key === key ? last.pages : null);
}

function Made({ wanted, offered, page }: { wanted: WantedReport; offered: Offered; page?: string }): JSX.Element {
  const [school, fetching] = [useSchool(), useAction()];
  const query = useRead({ kind: "report", ...wanted });
  const pages = usePages(query, JSON.stringify(wanted));
  const fetch = (other: Partial<WantedReport>) => () =>
    fetching.run(async () =>
      (await school.client.read({ kind: "report", ...wanted, ...other })).value.forEach(download),
    );
  return (
    <>
      <Progress of={[query, fetching]} />
      <Messages of={query} />
      <Problems of={fetching} />
      {pages && (
        <Printout pages={pages} first={page} isUnseen={!query.answer}>
          {offered.formats.map((format) => (
            <Button key={format} value={format} press={fetch({ format })}>
              {say("page-download", { what: say(`page-format-${format}`) })}
            </Button>
          ))}
          {wanted.report === "term" && !wanted.pupil && (
            <Button value="export" press={fetch({ report: "export", format: "csv" })}>
              {say("page-export-marks")}
            </Button>
          )}
        </Printout>
      )}
    </>
  );
}

export function ReportsScreen(given: {
  report?: string;
  class?: string;
  pupil?: string;
  day?: string;
  page?: string;
}): JSX.Element {
  const [school, session] = [useSchool(), useSession()];
  const { today, classes } = school.summary.value;
  const report = (given.report && given.report in REPORTS ? given.report : "term") as ReportKind;
  const offered = REPORTS[report] as Offered;
  const [period, day] = [useSignal("year"), useSignal(given.day ?? today)];
  const [past, ahead] = [
    useSignal({ from: dayAfter(today, -FOUR_WEEKS), until: today }),
    useSignal({ from: today, until: dayAfter(today, FOUR_WEEKS) }),
  ];
  const dates = offered.days === "ahead" ? ahead : past;
  const choose = (change: typeof given): void =>
    turnTo("reports", { ...session.route.value.given, page: null, ...change });
  const asksDates = offered.days === "ahead" || (offered.days === "period" && period.value === "dates");
  const chosen = offered.days === "day" ? { from: day.value, until: day.value } : asksDates ? dates.value : null;
  const days = chosen ? { dates: chosen } : (period.value as Period);
  const everyClass = useRead({ kind: "class-names" }).answer?.value ?? classes;
  const periods: Options = PERIODS.map((it) => [it, say(`page-period-${it}`)]);
  const pupil = (offered.days === "period" && report !== "first-page" && given.pupil) || null;
  return (
    <>
      <Title text={say("page-reports")}>
        {Object.entries(REPORTS).map(([kind, { label }]) => (
          <Button key={kind} name={kind} aria-pressed={kind === report} press={() => choose({ report: kind })}>
            {say(label)}
          </Button>
        ))}
      </Title>
      <div class="choices" key={offered.days}>
        <Field id="column-class">
          <Menu
            name="class"
            options={[["", say("page-whole-school")], ...plainOptions(everyClass)]}
            value={given.class ?? ""}
            choose={(name) => choose({ class: name, pupil: "" })}
          />
        </Field>
        {pupil && (
          <Button name="everyone" press={() => choose({ pupil: "" })}>
            {say("page-one-pupil")} ✕
          </Button>
        )}
        {offered.days === "day" && (
          <DayField id="page-field-on" name="on" value={day.value} choose={(it) => (day.value = it)} />
        )}
        {offered.days === "period" && (
          <Field id="page-period">
            <Menu name="period" options={periods} value={period.value} choose={(it) => (period.value = it)} />
          </Field>
        )}
        {asksDates &&
          (["from", "until"] as const).map((end) => (
            <DayField
              key={end}
              id={`page-field-${end}`}
              name={end}
              value={dates.value[end]}
              choose={(it) => (dates.value = { ...dates.value, [end]: it })}
            />
          ))}
      </div>
      {chosen && (!chosen.from || !chosen.until) ? (
        <p class="problems last" role="alert">
          {say("page-bad-date")}
        </p>
      ) : (
        <Made
          wanted={{ report, period: days, class: given.class ?? null, pupil, format: "html" }}
          offered={offered}
          page={given.page}
        />
      )}
    </>
  );
}
