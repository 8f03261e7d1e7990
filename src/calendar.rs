//! Which days are school days.

use std::fmt;

use jiff::ToSpan;
use jiff::civil::{Date, Weekday};

use crate::date::parse_iso;

/// Days on which the school is closed. Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Closed(Date, Date);

impl Closed {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        Some(Self(parse_iso(first.trim())?, parse_iso(last.trim())?)).filter(|days| days.0 <= days.1)
    }
}

impl fmt::Display for Closed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 == self.1 { self.0.fmt(f) } else { write!(f, "{}..{}", self.0, self.1) }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Calendar {
    /// Saturdays and Sundays are no school days.
    pub(crate) weekdays: bool,
    /// In order, and apart.
    closed: Vec<Closed>,
}

impl Calendar {
    pub(crate) fn new(weekdays: bool, mut closed: Vec<Closed>) -> Self {
        closed.sort_unstable();
        closed.dedup_by(|next, kept| (next.0 <= kept.1).then(|| kept.1 = kept.1.max(next.1)).is_some());
        Self { weekdays, closed }
    }

    pub(crate) fn closed(&self) -> &[Closed] {
        &self.closed
    }

    pub(crate) fn is_open(&self, day: Date) -> bool {
        let is_closed =
            self.closed.get(self.closed.partition_point(|days| days.1 < day)).is_some_and(|days| days.0 <= day);
        !(is_closed || (self.weekdays && matches!(day.weekday(), Weekday::Saturday | Weekday::Sunday)))
    }

    /// The school days, from `first` on.
    pub(crate) fn days(&self, first: Date) -> impl Iterator<Item = Date> {
        first.series(1.day()).filter(|day| self.is_open(*day))
    }
}
