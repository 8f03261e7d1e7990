//! The roll-call and term reports, a file for each format. A report raises no diagnostic.

pub(crate) mod actions;
mod csv;
mod json;
mod lists;
pub(crate) mod marks;
mod morning;
pub(crate) mod term;
mod text;
mod xlsx;

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::model::days::Days;
use super::model::gaps::{Gaps, Heading};
use super::roll::{Pupil, RollCall};
use crate::diagnostic::{Batch, Notes, Result};
use crate::input::source::Opening;
use crate::language::Language;
use crate::output::Format;
use crate::roll_call::handout::DaysQuestions;
use morning::Mornings;

/// How a report was asked for.
#[derive(Clone, Copy)]
pub(crate) struct Style<'a> {
    /// The school's name, or nothing.
    pub(crate) school: &'a str,
    pub(crate) format: Format,
    pub(crate) language: Language,
    pub(crate) names: bool,
    pub(crate) details: bool,
    pub(crate) by_class: bool,
    /// It is the flat table of marks, for another system.
    pub(crate) is_export: bool,
}

impl<'a> Style<'a> {
    pub(crate) fn new(school: &'a str, format: Format, language: Language) -> Self {
        Self { school, format, language, names: false, details: false, by_class: false, is_export: false }
    }

    /// Whether the report says for how long each pupil has been absent.
    pub(crate) fn shows_runs(self) -> bool {
        matches!(self.format, Format::Html | Format::Xlsx)
    }
    /// Whether the report lists the classes that sent nothing.
    pub(crate) fn lists_gaps(self) -> bool {
        !matches!(self.format, Format::Text | Format::Csv)
    }
}

/// What a report has besides its roll-calls.
pub(crate) struct Extras<'a> {
    pub(crate) gaps: &'a Gaps<'a>,
    pub(crate) warnings: &'a Batch,
    pub(crate) questions: &'a BTreeMap<Date, DaysQuestions>,
}

/// Takes roll-calls one at a time, and gives up its bytes only if nothing has gone wrong.
pub(crate) trait Report {
    fn add(&mut self, heading: Heading, roll: &RollCall);
    fn finish(self: Box<Self>, extras: &Extras) -> Result<Vec<u8>>;
}

pub(crate) fn new(style: Style<'_>, several_dates: bool) -> Box<dyn Report + '_> {
    match style.format {
        _ if style.is_export => Box::new(marks::Marks::new(marks::WithNotes::No)),
        Format::Text => Box::new(text::Text::new(style, several_dates)),
        Format::Json => Box::new(json::Json::new()),
        Format::Csv => Box::new(csv::Rows::new(style.details)),
        Format::Xlsx => Box::new(Mornings::new(style, xlsx::render)),
        Format::Html => Box::new(Mornings::new(style, morning::render)),
    }
}

/// Adds each chosen roll-call to a report, and returns those that are lacking.
pub(crate) fn add_days<'a>(report: &mut dyn Report, days: &'a Days, notes: &mut Notes) -> Result<Gaps<'a>> {
    let mut roll = RollCall::default();
    days.lend(notes, |taken| {
        if !taken.is_chosen {
            return;
        }
        roll.clear();
        for pupil in taken.pupils {
            let enrolment = &days.school()[pupil.who];
            roll.push(Pupil {
                name: &enrolment.person.name,
                id: &enrolment.person.id,
                detail: enrolment.detail(),
                note: &pupil.note,
                phone: if pupil.day.is_in_school() { "" } else { enrolment.phone() },
                day: pupil.day,
                running: pupil.running,
                times: pupil.times,
                line: 0,
            });
        }
        report.add(taken.heading, &roll);
    })
}

/// Whether a file is one of these reports. A register's title may be like a report's first line, but never its first two.
pub(crate) fn is_report(opening: &Opening) -> bool {
    match opening {
        Opening::Lines([first, second]) => is_csv_header(first) || marks::is_header(first) || is_text(first, second),
        Opening::FirstRows(rows) => rows.iter().any(|row| is_worksheet_header(row)),
    }
}

fn is_csv_header(line: &str) -> bool {
    let headers = [&csv::COLUMNS[..6], &csv::COLUMNS, &term::table::COLUMNS[..9], &term::table::COLUMNS];
    headers.iter().any(|columns| line.split(',').eq(columns.iter().copied()))
}

fn is_text(first: &str, second: &str) -> bool {
    // Each such line has a colon, and the catalogues need not be loaded for any other.
    first.contains([':', '：'])
        && Language::all().any(|language| {
            let opens_with = |one, other| language.could_say(one, first) && language.could_say(other, second);
            opens_with("text-roll-call", "text-present")
                || opens_with("text-term", "text-flagged")
                || language.word("aside-title") == first
        })
}

fn is_worksheet_header(row: &[String]) -> bool {
    let headers = [xlsx::with_counts(&xlsx::TOTALS), term::table::FLAGGED.to_vec()];
    let mut as_long = headers.iter().filter(|columns| columns.len() == row.len());
    as_long.any(|columns| {
        Language::all().any(|language| columns.iter().zip(row).all(|(id, cell)| language.word(id) == *cell))
    })
}

/// The lines that text leads with if something was set aside.
fn aside_text(gaps: &Gaps, language: Language) -> String {
    let lines =
        gaps.unread.iter().map(|unread| format!("  {}\n", crate::typed::printable(&language.say(&unread.phrase()))));
    if gaps.unread.is_empty() {
        String::new()
    } else {
        let title = language.word("aside-title");
        format!("{title}\n{}{}\n\n", lines.collect::<String>(), language.word("aside-incomplete"))
    }
}
