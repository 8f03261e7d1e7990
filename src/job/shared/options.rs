//! The options and kinds of value that several commands share.

use std::path::PathBuf;

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use jiff::civil::Date;

use super::settings::table::Table;
use crate::calendar::{Calendar, Closed};
use crate::date::parse_iso;
use crate::diagnostic::Result;
use crate::language::Language;
use crate::output::Format;
use crate::phrase::Phrase;
use crate::roll_call::read::vocabulary::Meaning;

/// Why a value cannot be used. The command line says it in English, and the page in its own language.
#[derive(Debug)]
pub(crate) struct BadValue(pub(crate) Phrase);

impl std::fmt::Display for BadValue {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&Language::default().say(&self.0))
    }
}

impl std::error::Error for BadValue {}

pub(crate) fn or_bad<T>(value: Option<T>, id: &'static str) -> Result<T, BadValue> {
    value.ok_or_else(|| BadValue(msg!(id)))
}

/// Parses a whole number from `least` to `most`.
pub(crate) fn count(least: usize, most: usize) -> impl Fn(&str) -> Result<usize, BadValue> + Clone {
    let bad = move || {
        BadValue(if most == usize::MAX { msg!("value-count-from", least) } else { msg!("value-count", least, most) })
    };
    move |text| text.trim().parse().ok().filter(|count| (least..=most).contains(count)).ok_or_else(bad)
}

/// Parses `--format` for a command that offers these.
pub(crate) fn one_of(formats: &'static [Format]) -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(formats.iter().filter_map(ValueEnum::to_possible_value))
        .try_map(|name| Format::from_str(&name, true))
}

pub(crate) fn mark(text: &str) -> Result<(String, Meaning), BadValue> {
    let parts = text.rsplit_once('=').filter(|(word, _)| !word.trim().is_empty());
    or_bad(
        parts.and_then(|(word, meaning)| Some((word.trim().to_owned(), Meaning::named(meaning.trim())?))),
        "value-mark",
    )
}

/// A date as an option gives it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Day {
    Today,
    On(Date),
}

impl std::str::FromStr for Day {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        if text.eq_ignore_ascii_case("today") {
            Ok(Self::Today)
        } else {
            or_bad(parse_iso(text).map(Self::On), "value-date")
        }
    }
}

impl Day {
    pub(crate) fn date(self, today: Date) -> Date {
        if let Self::On(date) = self { date } else { today }
    }
}

pub(crate) fn check_span(from: Date, until: Date) -> Result<()> {
    if from <= until { Ok(()) } else { Err(fault!("date-span", from, until).option("--until DATE").usage()) }
}

#[derive(clap::Args)]
pub(crate) struct SchoolDays {
    /// Only Monday to Friday are school days
    #[arg(long)]
    pub(crate) weekdays: bool,

    /// A day or days with no school, like 2026-10-26..2026-10-30; may be repeated
    #[arg(long, value_name = "DATE[..DATE]", value_parser = closed)]
    closed: Vec<Closed>,
}

fn closed(text: &str) -> Result<Closed, BadValue> {
    or_bad(Closed::parse(text), "value-closed")
}

impl SchoolDays {
    /// Those that a table of the settings gives.
    pub(crate) fn kept(table: &Table) -> Result<Self> {
        Ok(Self { weekdays: table.is_on("weekdays"), closed: table.list("closed", closed)? })
    }
    pub(crate) fn calendar(&self) -> Calendar {
        Calendar::new(self.weekdays, self.closed.clone())
    }
}

#[derive(clap::Args, Clone, Default)]
pub(crate) struct Destination {
    /// Write the report to this file
    #[arg(short, long, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,

    /// The report's format [default: the output file's extension, else text]
    #[arg(long, ignore_case = true)]
    pub(crate) format: Option<Format>,
}

#[derive(clap::Args, Clone, Default)]
pub(crate) struct Folder {
    /// Write the files into this folder [default: the current one]
    #[arg(long, value_name = "DIR")]
    pub(crate) out_dir: Option<PathBuf>,

    /// Replace files that are already there; one that has been filled in is kept as a .bak
    #[arg(long)]
    pub(crate) force: bool,
}
