//! Which days are school days, and which school year each is in.

use std::fmt;
use std::ops::RangeInclusive;

use jiff::ToSpan;
use jiff::civil::{Date, Weekday};

use crate::date::parse_iso;

/// Days on which the school is closed. Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Closed {
    first: Date,
    last: Date,
}

impl Closed {
    pub(crate) fn days(self) -> impl Iterator<Item = Date> {
        self.first.series(jiff::Span::new().days(1)).take_while(move |day| *day <= self.last)
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let first = parse_iso(first.trim())?;
        let last = parse_iso(last.trim())?;
        (first <= last).then_some(Self { first, last })
    }
}

impl serde::Serialize for Closed {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for Closed {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::parse(&text).ok_or_else(|| serde::de::Error::custom(text))
    }
}

impl fmt::Display for Closed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.first == self.last { self.first.fmt(f) } else { write!(f, "{}..{}", self.first, self.last) }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Calendar {
    /// Saturdays and Sundays are no school days.
    pub(crate) weekdays: bool,
    /// In order, and apart.
    closed: Vec<Closed>,
}

pub(crate) fn is_weekend(day: Date) -> bool {
    matches!(day.weekday(), Weekday::Saturday | Weekday::Sunday)
}

impl Calendar {
    pub(crate) fn new(weekdays: bool, mut closed: Vec<Closed>) -> Self {
        closed.sort_unstable();
        let mut apart = Vec::<Closed>::new();
        for days in closed {
            match apart.last_mut() {
                Some(before) if days.first <= before.last => before.last = before.last.max(days.last),
                _ => apart.push(days),
            }
        }
        Self { weekdays, closed: apart }
    }

    /// With one day closed, or opened again.
    pub(crate) fn with_day(&self, day: Date, is_closed: bool) -> Self {
        let (before, after) = (day.yesterday().unwrap_or(day), day.tomorrow().unwrap_or(day));
        let around =
            |it: &Closed| [Closed { last: it.last.min(before), ..*it }, Closed { first: it.first.max(after), ..*it }];
        let mut closed: Vec<Closed> = self.closed.iter().flat_map(around).filter(|it| it.first <= it.last).collect();
        if is_closed {
            let first = closed.iter().find(|it| it.last == before).map_or(day, |it| it.first);
            let last = closed.iter().find(|it| it.first == after).map_or(day, |it| it.last);
            closed.push(Closed { first, last });
        }
        Self::new(self.weekdays, closed)
    }

    pub(crate) fn closed(&self) -> &[Closed] {
        &self.closed
    }

    pub(crate) fn is_open(&self, day: Date) -> bool {
        let next_closed = self.closed.get(self.closed.partition_point(|days| days.last < day));
        let is_closed = next_closed.is_some_and(|days| days.first <= day);
        !(is_closed || (self.weekdays && is_weekend(day)))
    }

    /// The school days, from `first` on.
    pub(crate) fn days(&self, first: Date) -> impl Iterator<Item = Date> {
        first.series(1.day()).filter(|day| self.is_open(*day))
    }
}

/// The first days of the school's years, in order. With none, all time is one year.
#[derive(Clone, Default)]
pub(crate) struct Years(Vec<Date>);

impl Years {
    /// Nothing before the first that is known.
    pub(crate) fn start_of(&self, day: Date) -> Option<Date> {
        Some(*self.around(day).start()).filter(|start| *start != Date::MIN)
    }

    pub(crate) fn new(mut starts: Vec<Date>) -> Self {
        starts.sort_unstable();
        Self(starts)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The first and last days of the year that holds a day.
    pub(crate) fn around(&self, day: Date) -> RangeInclusive<Date> {
        let (begun, later) = self.0.split_at(self.0.partition_point(|start| *start <= day));
        let last = later.first().and_then(|next| next.yesterday().ok());
        begun.last().copied().unwrap_or(Date::MIN)..=last.unwrap_or(Date::MAX)
    }
}
