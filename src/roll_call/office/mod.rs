//! The office's entries: a parent's call, a late arrival, a week away.

pub(crate) mod read;
pub(crate) mod rule;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use foldhash::HashMap;
use jiff::civil::{Date, DateTime};

use crate::diagnostic::{Failed, Place};
use crate::people::child_key::ChildKey;
use crate::people::name::key;
use crate::people::person::Person;
use crate::roll_call::day::Clock;
use rule::Status;

pub(crate) struct OfficeEntry {
    pub(crate) days: RangeInclusive<Date>,
    pub(crate) person: Person,
    pub(crate) status: Option<Status>,
    pub(crate) note: String,
    /// A row that does not say was entered with the one above it.
    pub(crate) entered: Option<DateTime>,
    pub(crate) place: Place,
}

/// What the journal's entries come to, for one child on one day.
#[derive(Default)]
pub(crate) struct EnteredDay {
    pub(crate) status: Option<EnteredStatus>,
    /// The statuses in the office's tables that it replaces, as they are written.
    pub(crate) replaces: Vec<String>,
    pub(crate) out: Option<Clock>,
    pub(crate) notes: Vec<String>,
    /// Whether the pupil came to the help after school, if that was entered.
    pub(crate) came: Option<bool>,
    pub(crate) is_family_contacted: bool,
}

pub(crate) struct EnteredStatus {
    pub(crate) status: Status,
    pub(crate) is_for_class: bool,
    pub(crate) arrived: Option<Clock>,
    /// By the school's clock.
    pub(crate) entered: DateTime,
    pub(crate) place: Place,
}

/// What the office's files have for the days that a job needs.
#[derive(Default)]
pub(crate) struct Office {
    /// In the order in which they were entered, once [`Self::put_in_order`] has been called.
    pub(crate) entries: Vec<OfficeEntry>,
    pub(crate) journal: BTreeMap<(ChildKey, Date), EnteredDay>,
    /// The entries and files that could not be read.
    pub(crate) failed: Vec<Failed>,
}

impl Office {
    /// Drops the rows that a sync client's copy of a file repeats, and sorts the rest as they were entered.
    pub(crate) fn put_in_order(&mut self) {
        let mut counts_by_file = HashMap::<_, HashMap<_, usize>>::default();
        self.entries.retain(|entry| {
            let row = (
                entry.days.clone(),
                key(&entry.person.class),
                entry.person.keys(),
                entry.status,
                entry.note.clone(),
                entry.entered,
            );
            let counts = counts_by_file.entry(row).or_default();
            let counted = counts.values().copied().max().unwrap_or(0);
            let in_own_file = counts.entry(entry.place.file.clone()).or_default();
            *in_own_file += 1;
            *in_own_file > counted
        });
        self.entries.sort_by_key(|entry| entry.entered);
    }
}

/// An entry, or a part of one, that has not been withdrawn.
#[derive(Clone, Copy)]
pub(crate) struct Standing<'a> {
    pub(crate) from: Date,
    pub(crate) until: Date,
    pub(crate) status: Option<Status>,
    pub(crate) note: &'a str,
}

/// What is left of one child's entries, in the order in which they were entered.
pub(crate) fn standing(entries: &[OfficeEntry]) -> Vec<Standing<'_>> {
    let mut all = Vec::<Standing>::new();
    for entry in entries {
        let (from, until) = entry.days.clone().into_inner();
        if entry.status != Some(Status::Withdrawn) {
            all.push(Standing { from, until, status: entry.status, note: &entry.note });
            continue;
        }
        let parts = all.into_iter().flat_map(|old| {
            let before = from.yesterday().ok().map(|day| Standing { until: old.until.min(day), ..old });
            let after = until.tomorrow().ok().map(|day| Standing { from: old.from.max(day), ..old });
            before.into_iter().chain(after)
        });
        all = parts.filter(|part| part.from <= part.until).collect();
    }
    all
}
