//! Which days the ledger has marks on, and leaving out those on which the school was closed.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::{Entry, Ledger};
use crate::calendar::Calendar;
use crate::diagnostic::Notes;

/// Today if it is among the dates, else the latest before it, else the latest of all.
pub(crate) fn latest(dates: impl Iterator<Item = Date>, today: Date) -> Option<Date> {
    dates.max_by_key(|date| (*date <= today, *date))
}

impl Ledger {
    /// The days on which some mark has a pupil in school.
    pub(crate) fn marked_days(&self) -> BTreeSet<Date> {
        let mut is_marked = vec![false; self.whens.len()];
        for entry in &self.entries {
            is_marked[entry.when.0 as usize] |= entry.mark.is_filled_in() && !entry.mark.is_away();
        }
        self.whens
            .iter()
            .zip(is_marked)
            .filter(|(_, is_marked)| *is_marked)
            .filter_map(|(when, _)| when.date())
            .collect()
    }

    /// The date of each mark that somebody filled in.
    pub(crate) fn marked_dates(&self) -> impl Iterator<Item = Date> {
        let marked = self.entries.iter().filter(|entry| entry.mark.is_filled_in());
        marked.filter_map(|entry| self[entry.when].date())
    }

    /// Leaves out the days that are no school days, with a note for each that had marks and is `wanted` for their class.
    pub(crate) fn keep_school_days(
        &mut self,
        calendar: &Calendar,
        wanted: impl Fn(Date, &str) -> bool,
        notes: &mut Notes,
    ) {
        let closed_dates: Vec<Option<Date>> =
            self.whens.iter().map(|when| when.date().filter(|day| !calendar.is_open(*day))).collect();
        if closed_dates.iter().all(Option::is_none) {
            return;
        }
        let closed_date = |entry: &Entry| closed_dates[entry.when.0 as usize];
        let mut first_marks = BTreeMap::new();
        for entry in self.entries.iter().filter(|entry| entry.mark.is_filled_in()) {
            if let Some(date) = closed_date(entry)
                && wanted(date, &self[entry.who].person.class)
            {
                first_marks.entry(date).or_insert_with(|| self.place(entry));
            }
        }
        for (date, place) in first_marks {
            notes.note(fault!("day-closed", date).at(place));
        }
        self.entries.retain(|entry| closed_date(entry).is_none());
    }
}
