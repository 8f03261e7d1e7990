//! A term's roll-calls, pupil by pupil, and the patterns that a principal should hear about.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::report::Heading;
use super::roll::{Counts, RollCall};
use super::rule::Outcome;
use crate::diagnostic::plural;
use crate::people::name::key;
use crate::people::person::natural_order;

/// Where each flag begins.
#[derive(Clone, Copy)]
pub(crate) struct Thresholds {
    pub(crate) persistent_percent: f64,
    pub(crate) severe_percent: f64,
    /// Neither percentage is judged on fewer days.
    pub(crate) least_days: usize,
    pub(crate) run: usize,
    pub(crate) remedial: usize,
    pub(crate) remedial_window: usize,
}

pub(crate) struct Flag {
    pub(crate) code: &'static str,
    pub(crate) label: &'static str,
    /// The figures behind it, in words.
    pub(crate) figures: String,
}

/// One pupil's term in one class.
pub(crate) struct Record {
    pub(crate) class: String,
    pub(crate) name: String,
    pub(crate) id: String,
    pub(crate) detail: String,
    pub(crate) counts: Counts,
    /// For each of the term's dates, unless the pupil had no roll-call then.
    pub(crate) outcomes: Vec<Option<Outcome>>,
    pub(crate) flags: Vec<Flag>,
}

impl Record {
    fn flags(&self, at: Thresholds) -> Vec<Flag> {
        let (days, absent) = (self.counts.total(), self.counts.of(Outcome::Absent));
        let reaches = |percent: f64| days >= at.least_days && absent as f64 * 100.0 / days as f64 >= percent;
        let share = || format!("absent on {absent} of {} ({})", plural(days, "day"), percent(absent, days));
        let latest = || self.outcomes.iter().rev().flatten();
        let run = latest().take_while(|outcome| **outcome == Outcome::Absent).count();
        let remedial = latest().take(at.remedial_window).filter(|outcome| **outcome == Outcome::Remedial).count();

        let mut flags = Vec::new();
        let mut flag = |code, label, figures| flags.push(Flag { code, label, figures });
        if reaches(at.persistent_percent) || reaches(at.severe_percent) {
            flag("persistent_absence", "Persistent absence", share());
        }
        if reaches(at.severe_percent) {
            flag("severe_absence", "Severe absence", share());
        }
        if run >= at.run {
            flag("absence_run", "Absence run", format!("absent at the last {}", plural(run, "roll-call")));
        }
        if remedial >= at.remedial {
            let window = plural(at.remedial_window.min(days), "roll-call");
            flag("repeated_remedial", "Repeated remedial", format!("remedial at {remedial} of the last {window}"));
        }
        flags
    }
}

/// To one decimal place, rounded down, so that it never claims a threshold that was not reached.
pub(crate) fn percent(part: usize, whole: usize) -> String {
    format!("{}%", (part * 1000 / whole.max(1)) as f64 / 10.0)
}

pub(crate) struct Term {
    pub(crate) dates: Vec<Date>,
    /// The whole school's counts on each date.
    pub(crate) daily: Vec<Counts>,
    /// By class, then name.
    pub(crate) records: Vec<Record>,
    pub(crate) thresholds: Thresholds,
}

/// Gathers a [`Term`] from roll-calls whose pupils carry the ledger's numbers.
pub(crate) struct Tally {
    dates: Vec<Date>,
    daily: Vec<Counts>,
    records: Vec<Option<Record>>,
}

impl Tally {
    pub(crate) fn new(dates: BTreeSet<Date>) -> Self {
        Self { daily: vec![Counts::default(); dates.len()], dates: dates.into_iter().collect(), records: Vec::new() }
    }

    pub(crate) fn add(&mut self, heading: Heading, roll: &RollCall) {
        let Some(day) = heading.date.and_then(|date| self.dates.binary_search(&date).ok()) else { return };
        self.daily[day] = [self.daily[day], roll.counts].into_iter().sum();
        for pupil in roll.pupils() {
            let number = pupil.number as usize;
            if self.records.len() <= number {
                self.records.resize_with(number + 1, || None);
            }
            let record = self.records[number].get_or_insert_with(|| Record {
                class: heading.class.into(),
                name: pupil.name.into(),
                id: pupil.id.into(),
                detail: pupil.detail.into(),
                counts: Counts::default(),
                outcomes: vec![None; self.dates.len()],
                flags: Vec::new(),
            });
            record.counts.add(pupil.attempts.outcome());
            record.outcomes[day] = Some(pupil.attempts.outcome());
        }
    }

    pub(crate) fn finish(self, thresholds: Thresholds) -> Term {
        // The ledger's numbers already run in order of class.
        let mut records: Vec<Record> = self.records.into_iter().flatten().collect();
        for class in records.chunk_by_mut(|one, other| one.class == other.class) {
            class.sort_by(|one, other| natural_order(&one.detail, &other.detail));
            class.sort_by_cached_key(|record| key(&record.name));
        }
        records.iter_mut().for_each(|record| record.flags = record.flags(thresholds));
        Term { dates: self.dates, daily: self.daily, records, thresholds }
    }
}

/// One class's part of a [`Term`].
pub(crate) struct Class<'a> {
    pub(crate) name: &'a str,
    pub(crate) records: &'a [Record],
    pub(crate) counts: Counts,
    /// How many roll-calls it took.
    pub(crate) days: usize,
}

impl Term {
    pub(crate) fn classes(&self) -> impl Iterator<Item = Class<'_>> {
        self.records.chunk_by(|one, other| one.class == other.class).map(|records| Class {
            name: &records[0].class,
            records,
            counts: records.iter().map(|record| record.counts).sum(),
            days: (0..self.dates.len())
                .filter(|day| records.iter().any(|record| record.outcomes[*day].is_some()))
                .count(),
        })
    }

    pub(crate) fn flagged(&self) -> impl Iterator<Item = &Record> {
        self.records.iter().filter(|record| !record.flags.is_empty())
    }
}
