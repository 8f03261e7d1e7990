//! The roll-call and term reports, a file for each format. A report raises no diagnostic.

mod csv;
mod json;
mod lists;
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
use crate::language::Language;
use crate::output::Format;
use morning::Mornings;

/// How a report was asked for.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub(crate) format: Format,
    pub(crate) language: Language,
    pub(crate) names: bool,
    pub(crate) details: bool,
    pub(crate) by_class: bool,
}

impl Style {
    /// Whether the report lists the classes that sent nothing.
    pub(crate) fn lists_gaps(self) -> bool {
        !matches!(self.format, Format::Text | Format::Csv)
    }
}

/// What a report has besides its roll-calls.
pub(crate) struct Extras<'a> {
    pub(crate) gaps: &'a Gaps<'a>,
    pub(crate) warnings: &'a Batch,
    /// Each day's question and answer as HTML, or `None` where they should be known and are not.
    pub(crate) questions: &'a BTreeMap<Date, Option<[String; 2]>>,
}

/// Takes roll-calls one at a time, and gives up its bytes only if nothing has gone wrong.
pub(crate) trait Report {
    fn add(&mut self, heading: Heading, roll: &RollCall);
    fn finish(self: Box<Self>, extras: &Extras) -> Result<Vec<u8>>;
}

pub(crate) fn new(style: Style, several_dates: bool) -> Box<dyn Report> {
    match style.format {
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
                note: pupil.note,
                day: pupil.day,
                running: pupil.running,
                line: 0,
            });
        }
        report.add(taken.heading, &roll);
    })
}

/// Whether a file that opens with this line, or worksheet row, is one of these reports.
pub(crate) fn is_report(opening: &str) -> bool {
    let own = Language::all().flat_map(|language| {
        let row = |ids: &[&'static str]| ids.iter().map(|id| language.word(id)).collect::<Vec<_>>().join(",");
        let lines = ["text-roll-call", "text-term", "aside-title"]
            .map(|id| language.word(id).split('{').next().unwrap_or_default().to_owned());
        lines.into_iter().chain([row(&xlsx::TOTALS), row(&term::table::FLAGGED)])
    });
    // Counted text starts with its count, and the catalogues need not be loaded for that or for a usual header.
    let could_be = opening.contains([':', '：']) || opening.matches(',').count() < 13 && opening.contains(',');
    [csv::COLUMNS[..6].join(","), term::table::COLUMNS[..9].join(",")]
        .into_iter()
        .chain(own.take_while(|_| could_be))
        .any(|start| !start.is_empty() && opening.starts_with(&start))
}

/// The lines that text leads with if something was set aside.
fn aside_text(gaps: &Gaps, language: Language) -> String {
    let lines =
        gaps.unread.iter().map(|unread| format!("  {}\n", crate::typed::printable(&language.say(&unread.phrase()))));
    if gaps.unread.is_empty() {
        String::new()
    } else {
        format!("{}\n{}\n", language.word("aside-title"), lines.collect::<String>())
    }
}
