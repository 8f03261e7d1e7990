//! A file for each command: options and sources in, rendered bytes out.
//!
//! The command line and the page both parse their options with the definitions here, so defaults
//! and checks exist once. A job touches no path, clock or stream.

pub(crate) mod circle;
pub(crate) mod marking;
mod marks;
pub(crate) mod messages;
pub(crate) mod puzzles;
mod reading;
pub(crate) mod register;
pub(crate) mod roll_call;
pub(crate) mod term;
pub(crate) mod wifi;

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::diagnostic::{Batch, Diagnostic, Result};
use crate::output::Format;
use crate::output::file::File;

/// What the caller knows of the world.
pub(crate) struct Context {
    pub(crate) today: Date,
    pub(crate) zone: TimeZone,
}

impl From<jiff::ZonedDateTime> for Context {
    fn from(now: jiff::ZonedDateTime) -> Self {
        Self { today: now.date(), zone: now.time_zone().clone() }
    }
}

#[derive(Default)]
pub(crate) struct Output {
    pub(crate) report: Vec<u8>,
    /// What a `make` command prepared.
    pub(crate) files: Vec<File>,
    pub(crate) warnings: Batch,
    /// A secret that was made for this run, which the user must be shown.
    pub(crate) new_secret: Option<String>,
}

/// A date as an option gives it.
#[derive(Clone, Copy, Debug)]
enum Day {
    Today,
    On(Date),
}

impl std::str::FromStr for Day {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("today") {
            return Ok(Self::Today);
        }
        crate::date::parse_iso(text).map(Self::On).ok_or("write a date as YYYY-MM-DD, or today")
    }
}

impl Day {
    fn date(self, context: &Context) -> Date {
        match self {
            Self::Today => context.today,
            Self::On(date) => date,
        }
    }
}

fn check_span(from: Date, until: Date) -> Result<()> {
    if from <= until {
        return Ok(());
    }
    let what = format!("the last day, {until}, is before the first, {from}");
    Err(Diagnostic::new(what, "correct one of them").option("--until DATE").usage())
}

/// Parses `--format` for a command that offers these.
pub(crate) fn one_of(formats: &'static [Format]) -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(formats.iter().filter_map(ValueEnum::to_possible_value))
        .try_map(|name| Format::from_str(&name, true))
}
