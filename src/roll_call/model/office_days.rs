//! The office's entries, by the child whom each is about.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;
use jiff::civil::Date;

use super::filter::Filter;
use super::identity::Finder;
use super::school::{ChildId, School};
use crate::diagnostic::{Failed, Notes, Place};
use crate::people::child_key::ChildKey;
use crate::roll_call::office::rule::{Status, Word};
use crate::roll_call::office::{EnteredDay, Office, OfficeEntry};
use crate::typed::quoted;

#[derive(Default)]
pub(super) struct OfficeDays {
    /// In the order in which they were entered. Empty if there are none at all.
    by_child: Vec<Vec<OfficeEntry>>,
    /// Likewise, what the journal has.
    journal: Vec<BTreeMap<Date, EnteredDay>>,
}

impl OfficeDays {
    /// An entry that fits no child gets a warning. One that fits two is returned among the faulty.
    pub(super) fn new(mut office: Office, school: &School, filter: &Filter, notes: &mut Notes) -> (Self, Vec<Failed>) {
        let journal = by_child_and_day(std::mem::take(&mut office.journal), school);
        if office.entries.is_empty() {
            return (Self { journal, ..Self::default() }, office.failed);
        }
        office.put_in_order();
        let members = school.as_members();
        let finder = Finder::new(school, &members);
        let mut by_child: Vec<Vec<OfficeEntry>> = school.children.iter().map(|_| Vec::new()).collect();
        for entry in office.entries {
            let class = &entry.person.class;
            let is_chosen = filter.has_any_of(&entry.days) && (!school.has_class(class) || filter.has_class(class));
            match finder.child(&entry.person, &entry.days) {
                Ok(Some(child)) => by_child[child.0 as usize].push(entry),
                Ok(None) if is_chosen => {
                    notes.warn(fault!("office-nobody", name = quoted(&entry.person.name)).at(entry.place))
                }
                Err(fault) if is_chosen => {
                    office.failed.push(Failed { error: fault.at(entry.place.clone()).into(), place: entry.place })
                }
                Ok(None) | Err(_) => {}
            }
        }
        (Self { by_child, journal }, office.failed)
    }

    #[inline]
    pub(super) fn entries(&self, child: ChildId) -> &[OfficeEntry] {
        self.by_child.get(child.0 as usize).map_or(&[], Vec::as_slice)
    }

    pub(super) fn entered_days(&self, child: ChildId) -> impl Iterator<Item = (Date, &EnteredDay)> {
        self.journal.get(child.0 as usize).into_iter().flatten().map(|(date, day)| (*date, day))
    }

    /// The days on which anyone is off site.
    pub(super) fn trip_days(&self) -> BTreeSet<Date> {
        let is_trip = |day: &EnteredDay| day.status.as_ref().is_some_and(|it| it.status == Status::OffSite);
        self.journal.iter().flatten().filter(|(_, day)| is_trip(day)).map(|(date, _)| *date).collect()
    }

    /// What the office says of a child's day, if anything.
    #[inline(always)]
    pub(super) fn word(&self, child: ChildId, date: Date) -> Option<Heard<'_>> {
        let entered = self.journal.get(child.0 as usize).and_then(|days| days.get(&date));
        if entered.is_none() && self.entries(child).is_empty() {
            return None;
        }
        self.gather(child, date, entered)
    }

    fn gather<'a>(&'a self, child: ChildId, date: Date, entered: Option<&'a EnteredDay>) -> Option<Heard<'a>> {
        let mut word = Word::default();
        let mut last_row = None;
        let is_replaced =
            |status: &Status| entered.is_some_and(|day| day.replaces.iter().any(|it| it == status.written()));
        for row in self.entries(child).iter().filter(|row| row.days.contains(&date)) {
            let status = row.status.filter(|status| !is_replaced(status));
            word.add(status, &row.note);
            last_row = if status.is_some() { Some(row) } else { last_row.or(Some(row)) };
        }
        let mut heard = Heard { word, place: last_row.map(|row| &row.place), overruled: None };
        let Some(entered) = entered else { return last_row.map(|_| heard) };
        heard.word.notes.extend(entered.notes.iter().map(String::as_str));
        heard.word.times.out = entered.out;
        let Some(own) = &entered.status else { return Some(heard) };
        // A row and an entry that did not see each other: the later by the clock stands.
        let rival = last_row.filter(|_| heard.word.status.is_some_and(|status| status != own.status));
        if rival.is_some_and(|row| row.entered > Some(own.entered)) {
            heard.overruled = Some(&own.place);
        } else {
            heard.word = Word { status: Some(own.status), is_for_class: own.is_for_class, ..heard.word };
            heard.word.times.arrived = own.arrived;
            (heard.place, heard.overruled) = (Some(&own.place), rival.map(|row| &row.place));
        }
        Some(heard)
    }
}

/// The office's word on a day, and where it comes from.
pub(super) struct Heard<'a> {
    pub(super) word: Word<'a>,
    /// That of its status.
    pub(super) place: Option<&'a Place>,
    /// That of another status, which was entered earlier and unseen.
    pub(super) overruled: Option<&'a Place>,
}

fn by_child_and_day(all: BTreeMap<(ChildKey, Date), EnteredDay>, school: &School) -> Vec<BTreeMap<Date, EnteredDay>> {
    if all.is_empty() {
        return Vec::new();
    }
    let children: HashMap<ChildKey, ChildId> =
        school.enrolments.iter().filter_map(|enrolment| Some((enrolment.key?, enrolment.child))).collect();
    let mut by_child: Vec<BTreeMap<Date, EnteredDay>> = school.children.iter().map(|_| BTreeMap::new()).collect();
    for ((key, date), day) in all {
        if let Some(child) = children.get(&key) {
            by_child[child.0 as usize].entry(date).or_insert(day);
        }
    }
    by_child
}
