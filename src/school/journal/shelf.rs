//! A folder of the journal. An entry lies on the shelf of the day that it is about, so a job opens only a few.

use std::fmt;
use std::ops::RangeInclusive;

use jiff::ToSpan;
use jiff::civil::Date;

use crate::date::parse_iso;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) enum Shelf {
    Day(Date),
    /// By its first day. It has the entries about a span of days.
    Month(Date),
    School,
    Circles,
}

impl Shelf {
    pub(crate) fn parse(name: &str) -> Option<Self> {
        match name {
            "school" => Some(Self::School),
            "circles" => Some(Self::Circles),
            _ if name.len() == "2026-11".len() => parse_iso(&format!("{name}-01")).map(Self::Month),
            _ => parse_iso(name).map(Self::Day),
        }
    }

    /// An ID begins with the name of its entry's first shelf.
    pub(crate) fn of_id(id: &str) -> Option<Self> {
        Self::parse(id.split_once('.')?.0)
    }

    /// Those of an entry about these days.
    pub(crate) fn all_for(from: Date, until: Date) -> Vec<Self> {
        if from == until {
            return vec![Self::Day(from)];
        }
        from.first_of_month().series(1.month()).take_while(|month| *month <= until).map(Self::Month).collect()
    }

    pub(crate) fn day(self) -> Option<Date> {
        if let Self::Day(day) = self { Some(day) } else { None }
    }

    pub(crate) fn days(self) -> Option<RangeInclusive<Date>> {
        match self {
            Self::Day(day) => Some(day..=day),
            Self::Month(first) => Some(first..=first.last_of_month()),
            Self::School | Self::Circles => None,
        }
    }
}

impl fmt::Display for Shelf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Day(day) => day.fmt(f),
            Self::Month(first) => write!(f, "{:04}-{:02}", first.year(), first.month()),
            Self::School => f.write_str("school"),
            Self::Circles => f.write_str("circles"),
        }
    }
}

impl From<Shelf> for String {
    fn from(shelf: Shelf) -> Self {
        shelf.to_string()
    }
}

impl TryFrom<String> for Shelf {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::parse(&name).ok_or(name)
    }
}
