//! The kinds of value that flags and settings share.

use encoding_rs::Encoding;
use jiff::civil::Date;

use super::settings::table::Table;
use crate::calendar::{Calendar, Closed};
use crate::date::parse_iso;
use crate::date::stamp::DateOrder;
use crate::diagnostic::Result;
use crate::language::Language;
use crate::phrase::Phrase;
use crate::questions::generate::Level;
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

pub(crate) fn mark(text: &str) -> Result<(String, Meaning), BadValue> {
    let parts = text.rsplit_once('=').filter(|(word, _)| !word.trim().is_empty());
    or_bad(
        parts.and_then(|(word, meaning)| Some((word.trim().to_owned(), Meaning::named(meaning.trim())?))),
        "value-mark",
    )
}

pub(crate) fn level(name: &str) -> Result<Level, BadValue> {
    or_bad(Level::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name)), "value-other")
}

pub(crate) fn class_level(text: &str) -> Result<(String, Level), BadValue> {
    let parts = text.rsplit_once('=').filter(|(class, _)| !class.trim().is_empty());
    let pair = parts.and_then(|(class, name)| Some((class.trim().to_owned(), level(name.trim()).ok()?)));
    or_bad(pair, "value-class-level")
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
    pub(crate) fn fixed(self) -> Option<Date> {
        if let Self::On(date) = self { Some(date) } else { None }
    }

    pub(crate) fn date(self, today: Date) -> Date {
        if let Self::On(date) = self { date } else { today }
    }
}

pub(crate) fn check_span(from: Date, until: Date) -> Result<()> {
    if from <= until { Ok(()) } else { Err(fault!("date-span", from, until).option("--until DATE").usage()) }
}

#[cfg_attr(feature = "cli", derive(clap::Args))]
pub(crate) struct SchoolDays {
    /// Only Monday to Friday are school days
    #[cfg_attr(feature = "cli", arg(long))]
    pub(crate) weekdays: bool,

    /// A day or days with no school, like 2026-10-26..2026-10-30; may be repeated
    #[cfg_attr(feature = "cli", arg(long, value_name = "DATE[..DATE]", value_parser = closed))]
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

    /// These, and the school's own.
    pub(crate) fn with(&self, school: &Calendar) -> Calendar {
        Calendar::new(self.weekdays || school.weekdays, [&self.closed, school.closed()].concat())
    }

    pub(crate) fn calendar(&self) -> Calendar {
        Calendar::new(self.weekdays, self.closed.clone())
    }
}

pub(crate) fn ssid(name: &str) -> Result<String, BadValue> {
    or_bad((1..=32).contains(&name.len()).then(|| name.into()), "value-ssid")
}

pub(crate) fn percent(text: &str) -> Result<f64, BadValue> {
    or_bad(
        text.trim_end_matches('%').parse().ok().filter(|percent| *percent > 0.0 && *percent <= 100.0),
        "value-percent",
    )
}

pub(crate) fn month(text: &str) -> Result<(String, Date), BadValue> {
    let (file, month) = text.rsplit_once('=').unwrap_or(("", text));
    Ok((file.into(), or_bad(parse_iso(&format!("{month}-01")), "value-month")?))
}

pub(crate) fn encoding(text: &str) -> Result<(String, &'static Encoding), BadValue> {
    let (file, label) = text.rsplit_once('=').unwrap_or(("", text));
    or_bad(
        Encoding::for_label_no_replacement(label.as_bytes()).map(|encoding| (file.into(), encoding)),
        "value-encoding",
    )
}

pub(crate) fn role_and_header(text: &str) -> Result<(String, String), BadValue> {
    let (role, header) = or_bad(text.split_once('=').filter(|(_, header)| !header.trim().is_empty()), "value-column")?;
    Ok((role.trim().to_lowercase(), header.trim().to_owned()))
}

pub(crate) fn date_order(text: &str) -> Result<DateOrder, BadValue> {
    or_bad(DateOrder::ALL.into_iter().find(|order| order.name().eq_ignore_ascii_case(text)), "value-other")
}
