//! A roster's column of dates that is not read. Recent ones may say when pupils joined or left, and birthdays do not.

use jiff::ToSpan;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::date::stamp::{DateOrder, Stamp};
use crate::diagnostic::{Diagnostic, Place};
use crate::typed::quoted;

/// This many filled cells that are no dates show that a column is about something else.
const ENOUGH_OTHERS: usize = 20;

#[derive(Clone)]
pub(super) struct UnreadDates {
    header: String,
    place: Place,
    dates: usize,
    others: usize,
    latest: Date,
}

impl UnreadDates {
    pub(super) fn new(header: &str, place: Place) -> Self {
        Self { header: header.into(), place, dates: 0, others: 0, latest: Date::MIN }
    }

    pub(super) fn see(&mut self, cell: &str) {
        if cell.is_empty() || self.others > self.dates + ENOUGH_OTHERS {
            return;
        }
        // A plain number is likelier to be a postcode than a spreadsheet's date.
        match Stamp::parse(cell).filter(|stamp| stamp.has_year && cell.parse::<f64>().is_err()) {
            Some(stamp) => {
                self.dates += 1;
                self.latest = self.latest.max(stamp.resolve(DateOrder::Dmy, &TimeZone::UTC).date());
            }
            None => self.others += 1,
        }
    }

    pub(super) fn doubt(&self, first_day: Date) -> Option<Diagnostic> {
        let is_recent = self.latest > first_day.saturating_sub(2.years());
        let fault = fault!("roster-dates-unread", header = quoted(&self.header)).option("--column left=HEADER");
        (self.dates >= self.others && is_recent).then(|| fault.about([&self.header]).at(self.place.clone()))
    }
}
