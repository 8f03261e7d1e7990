//! The roll-call and term reports, a file for each format.

mod csv;
mod html;
mod json;
mod morning;
pub(crate) mod term;
mod text;
mod xlsx;

use std::fmt;

use jiff::civil::Date;

use super::roll::RollCall;
use crate::diagnostic::{Batch, Diagnostic, Notes, Result, plural};
use crate::output::Format;
use crate::people::person::by_class;
use morning::Mornings;

/// Which roll-call.
#[derive(Clone, Copy, serde::Serialize)]
pub(crate) struct Heading<'a> {
    pub(crate) class: &'a str,
    pub(crate) date: Option<Date>,
}

impl fmt::Display for Heading<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.class)?;
        self.date.map_or(Ok(()), |date| write!(f, " ({date})"))
    }
}

/// Takes roll-calls one at a time, and gives up its bytes only if nothing has gone wrong.
pub(crate) trait Report {
    fn add(&mut self, heading: Heading, roll: &RollCall);
    fn finish(self: Box<Self>, not_taken: &[Heading], warnings: &Batch) -> Result<Vec<u8>>;
}

pub(crate) fn new(format: Format, names: bool, several_dates: bool) -> Box<dyn Report> {
    match format {
        Format::Text => Box::new(text::Text { bytes: Vec::new(), names, several_dates }),
        Format::Json => Box::new(json::Json::new()),
        Format::Csv => Box::new(csv::Rows::new()),
        Format::Xlsx => Box::new(Mornings::new(xlsx::render)),
        Format::Html => Box::new(Mornings::new(html::render)),
    }
}

/// Warns of what a report cannot show: that it is empty, or in text and CSV, who sent nothing.
pub(crate) fn warn_of_gaps(format: Format, any_taken: bool, not_taken: &[Heading], notes: &mut Notes) -> Result<()> {
    if !any_taken && not_taken.is_empty() {
        let remedy = "check the dates; a roll-call is taken once a pupil has answered or is marked a for absent";
        notes.warn(Diagnostic::new("no roll-call was taken, so the report is empty", remedy));
    }
    if matches!(format, Format::Text | Format::Csv) {
        for (class, missed) in by_class(not_taken, |heading| heading.class) {
            let dates: Vec<String> = missed.iter().filter_map(|heading| Some(heading.date?.to_string())).collect();
            let when = match dates.as_slice() {
                [] => String::new(),
                [first, .., last] if dates.len() > 10 => {
                    format!(" on {} from {first} to {last}", plural(dates.len(), "day"))
                }
                _ => format!(" on {}", dates.join(", ")),
            };
            notes.list(Diagnostic::new(
                format!("the roll-call of {class} was not taken{when}"),
                "ask for the class's marks",
            ));
        }
    }
    notes.check()
}

/// `Ada Alder`, or `Ada Alder [101]` beside a namesake.
fn told_apart(name: &str, detail: &str) -> String {
    if detail.is_empty() { name.to_owned() } else { format!("{name} [{detail}]") }
}
