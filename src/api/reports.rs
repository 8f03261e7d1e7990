//! The office's printouts and downloads, which are the commands' own.

use std::ops::RangeInclusive;

use jiff::ToSpan;
use jiff::civil::Date;
use serde::Deserialize;

use super::Asked;
use super::documents::{self, Document};
use crate::calendar::Calendar;
use crate::diagnostic::{OnFault, Result};
use crate::output::Format;
use crate::output::file::File;
use crate::people::child_key::ChildKey;
use crate::roll_call::register;
use crate::roll_call::report::Style;
use crate::school::School;
use crate::school::change::{check_year, pupils};
use crate::school::load::{Purpose, Query};
use crate::school::print::term::{self, Part};
use crate::school::print::{Printed, actions, morning};
use crate::school::values::check_span;

/// A blank register has no more days.
const MOST_REGISTER_DAYS: usize = 260;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "WantedReport"))]
pub(crate) struct Wanted {
    report: ReportKind,
    period: Period,
    class: Option<String>,
    pupil: Option<ChildKey>,
    format: Format,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum ReportKind {
    Term,
    FirstPage,
    Letters,
    /// It is for the period's last day, as the next is.
    Morning,
    Actions,
    Export,
    Registers,
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Period {
    Year,
    FourWeeks,
    Dates {
        #[cfg_attr(test, ts(type = "string"))]
        from: Date,
        #[cfg_attr(test, ts(type = "string"))]
        until: Date,
    },
}

/// In a school that has set no years, it goes back to the first day with marks.
pub(super) fn year_up_to(school: &School, day: Date) -> RangeInclusive<Date> {
    *school.years().around(day).start()..=day
}

impl Period {
    fn days(self, school: &School) -> Result<RangeInclusive<Date>> {
        let today = school.context.today;
        match self {
            Self::Year => Ok(year_up_to(school, today)),
            Self::FourWeeks => Ok(today.saturating_sub(27.days())..=today),
            Self::Dates { from, until } => {
                [from, until].into_iter().try_for_each(check_year)?;
                check_span(from, until).map(|()| from..=until)
            }
        }
    }
}

fn one_file(stem: &str, format: Format, Printed { made, is_partial, reading }: Printed) -> Printed<Vec<File>> {
    Printed { made: vec![File::new(stem, format, made)], is_partial, reading }
}

pub(super) fn make(wanted: &Wanted, asked: &mut Asked) -> Result<Vec<Document>> {
    let &Wanted { report, format, .. } = wanted;
    let is_for_families = matches!(report, ReportKind::Letters | ReportKind::Actions);
    let (context, own_language) = (asked.school.context, asked.school.own_language());
    let language = if is_for_families { own_language } else { asked.school.language() };
    let school = &School::new(asked.school.folder(), language, context)?;
    let (days, classes) = (wanted.period.days(school)?, Vec::from_iter(wanted.class.clone()));
    let style = Style::new(school.name(), format, language);
    let over_days = |purpose| {
        let mut query = school.days(purpose, days.clone());
        query.choice.classes.clone_from(&classes);
        query
    };
    let on_last_day = |purpose| Query { purpose, ..school.day(*days.end(), &classes, OnFault::KeepGoing) };
    let term = |part| {
        let pupil = wanted.pupil.as_ref().map(ChildKey::as_str);
        let wanted = term::Wanted { part, thresholds: school.thresholds()?, pupil };
        term::report(&over_days(Purpose::Term), &wanted, style, context)
    };
    let printed = match report {
        ReportKind::Term => one_file("term", format, term(Part::Report)?),
        ReportKind::FirstPage => one_file("overview", Format::Html, term(Part::FirstPage)?),
        ReportKind::Letters => one_file("letters", Format::Html, term(Part::Letters)?),
        ReportKind::Morning => {
            one_file("roll-call", format, morning::report(&on_last_day(morning::purpose(style)), style, context)?)
        }
        ReportKind::Actions => {
            actions::files(&on_last_day(Purpose::Days), *days.end(), (school.name(), language), context)?
        }
        ReportKind::Export => {
            let style = Style { format: Format::Csv, is_export: true, ..style };
            one_file("marks", Format::Csv, morning::report(&over_days(Purpose::Days), style, context)?)
        }
        ReportKind::Registers => return blank_registers(school, &days, &classes, format).map(documents::all),
    };
    asked.notes = printed.reading.notes;
    Ok(documents::all(printed.made))
}

/// All classes as one page, or as one zip of workbooks.
fn blank_registers(
    school: &School,
    span: &RangeInclusive<Date>,
    classes: &[String],
    format: Format,
) -> Result<Vec<File>> {
    let weekdays = Calendar::new(true, school.calendar.closed().into());
    let days: Vec<Date> =
        weekdays.days(*span.start()).take_while(|day| day <= span.end()).take(MOST_REGISTER_DAYS + 1).collect();
    if !(1..=MOST_REGISTER_DAYS).contains(&days.len()) {
        return Err(fault!("register-days", most = MOST_REGISTER_DAYS).into());
    }
    let mut rows = crate::people::roster::distinct(school.members()?, &mut Default::default());
    rows.retain(|row| classes.iter().all(|class| pupils::is_in(row, class)));
    let plan = register::Plan { days: &days, own_marks: school.own_marks(), language: school.language() };
    let mut files = plan.files(rows, format)?;
    match files.len() {
        0 => Err(fault!("roster-nobody", from = span.start(), until = span.end()).into()),
        1 => Ok(files),
        _ if format == Format::Html => Ok(files.pop().into_iter().collect()),
        _ => Ok(vec![crate::output::file::archive("registers", &files)?]),
    }
}
