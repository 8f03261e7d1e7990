//! Sorts the roll-calls that cannot be reported: not taken, not expected, or set aside.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::calls::{Call, Calls};
use super::filter::Filter;
use super::gaps::{Gaps, Heading, Unread};
use super::school::ClassId;
use super::set_aside::Holdings;
use super::settle::Settled;
use crate::diagnostic::Place;

pub(super) struct GapFinder<'a> {
    calls: &'a Calls,
    filter: &'a Filter,
    due: &'a BTreeSet<Date>,
    set_aside: Holdings<'a>,
    /// Those on which some class took its roll-call.
    days_taken: BTreeSet<Option<Date>>,
    unheard: BTreeSet<ClassId>,
    gaps: Gaps<'a>,
}

impl<'a> GapFinder<'a> {
    pub(super) fn new(calls: &'a Calls, filter: &'a Filter, due: &'a BTreeSet<Date>) -> Self {
        let days_taken: BTreeSet<_> = calls.all.iter().filter(|call| call.is_taken).map(|call| call.date).collect();
        let is_empty = !days_taken.iter().any(|date| filter.has_date(*date));
        let gaps = Gaps { is_empty, due: filter.due, ..Gaps::default() };
        Self { calls, filter, due, set_aside: Holdings::new(calls), days_taken, unheard: BTreeSet::new(), gaps }
    }

    /// A roll-call that is set aside for the mark at `place`.
    pub(super) fn add_unsettled(&mut self, heading: Heading, place: &Place) {
        self.gaps.unread.push(Unread {
            file: place.file.to_string(),
            class: Some(heading.class.to_owned()),
            date: heading.date,
            place: place.clone(),
        });
    }

    /// The office may have `is_excused` the whole class as not expected.
    pub(super) fn add_untaken(&mut self, call: &Call, heading: Heading<'a>, settled: &Settled, is_excused: bool) {
        let is_due = call.date.is_some_and(|date| self.due.contains(&date));
        if !is_due && !self.days_taken.contains(&call.date) {
            return;
        }
        let has_entries = !self.calls.entries(call).is_empty();
        if is_excused || (settled.pupils.is_empty() && !settled.not_expected.is_empty()) {
            self.gaps.not_expected.push(heading);
            return;
        }
        let has_nobody_enrolled =
            settled.pupils.is_empty() && (has_entries || self.calls.school.is_on_roster(call.class));
        // A file that is known to hold the roll-call is listed in its place.
        if has_nobody_enrolled || self.set_aside.names_class(heading) {
            return;
        }
        if self.set_aside.may_hold_any_class_on(call.date) {
            self.unheard.insert(call.class);
        } else {
            self.gaps.not_taken.push(heading);
            let is_only_due = !self.days_taken.contains(&call.date) && call.date != self.filter.due;
            self.gaps.days_without_roll.extend(call.date.filter(|_| is_only_due));
        }
    }

    pub(super) fn finish(mut self) -> Gaps<'a> {
        let school = &self.calls.school;
        self.gaps.unheard = self.unheard.iter().map(|class| school[*class].name.as_str()).collect();
        self.gaps.unread.splice(..0, self.set_aside.unread(self.filter));
        self.gaps
    }
}
