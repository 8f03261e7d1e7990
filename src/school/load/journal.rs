//! The journal's part of a school's days: the marks and the office's entries that stand, and whatever is not whole.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use foldhash::HashMap;
use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;

use crate::diagnostic::{Diagnostic, Notes, Place, Result};
use crate::people::child_key::ChildKey;
use crate::people::person::Person;
use crate::people::roster::Listed;
use crate::roll_call::day::Clock;
use crate::roll_call::ledger::Ledger;
use crate::roll_call::ledger::journal::{JournalMark, Origin};
use crate::roll_call::office::{EnteredDay, EnteredStatus};
use crate::school::journal::Journal;
use crate::school::journal::entry::{Act, Body, Sort};
use crate::school::journal::flaw::Flaw;
use crate::school::journal::opened::Opened;
use crate::school::journal::shelf::Shelf;
use crate::school::journal::standing::{Said, Threads, Undos, standing};
use crate::school::plans::questions::Recorded;
use crate::typed::quoted;

pub(super) struct JournalReader<'a> {
    pub(super) journal: Journal<'a>,
    /// As the roster has each child.
    people: HashMap<ChildKey, Person>,
    roster_has_keys: bool,
    /// The Keys that the roster lacks, each with the first entry that has it.
    unknown: BTreeMap<ChildKey, Place>,
    /// All that has been opened, but the rolls.
    pub(super) rest: Opened,
    pub(super) recorded: Recorded,
}

impl<'a> JournalReader<'a> {
    pub(super) fn new(journal: Journal<'a>, roster: Option<&Listed>) -> Self {
        let members = roster.iter().filter(|_| journal.shelves().next().is_some()).flat_map(|roster| &roster.members);
        Self {
            people: members.map(|member| (member.key, member.person.clone())).collect(),
            roster_has_keys: roster.is_some_and(|roster| roster.has_keys),
            journal,
            unknown: BTreeMap::new(),
            rest: Opened::default(),
            recorded: Recorded::default(),
        }
    }

    pub(super) fn lacks_a_child(&self) -> bool {
        !self.unknown.is_empty()
    }

    /// Adds the marks that stand for a day.
    pub(super) fn read_day(&mut self, date: Date, ledger: &mut Ledger) {
        let opened = self.journal.open([Shelf::Day(date)]);
        let rolls = || opened.entries.iter().filter(|entered| matches!(entered.entry.body, Body::Roll(_)));
        if let Some(first) = rolls().next() {
            let folder = std::path::Path::new(&*first.place.file).parent().map_or(first.place.clone(), Place::path);
            let day = ledger.add_journal_day(date, folder);
            let undos = Undos::among(&opened.entries);
            let mut origins = HashMap::default();
            for thread in Threads::new(rolls(), &(date..=date)).each() {
                let standing = standing(thread, &undos);
                for Said { child, entered, .. } in standing.entries {
                    let Body::Roll(roll) = &entered.entry.body else { continue };
                    let Some(person) = self.people.get(&child) else {
                        self.unknown.entry(child).or_insert_with(|| entered.place.clone());
                        continue;
                    };
                    let origin = *origins.entry(std::ptr::from_ref(entered)).or_insert_with(|| {
                        ledger.add_origin(Origin { place: entered.place.clone(), by: entered.entry.by.as_str().into() })
                    });
                    let (wrong_tries, note) =
                        (roll.trying.get(&child).copied(), roll.notes.get(&child).map(String::as_str));
                    let mark = roll.marks[&child];
                    ledger.add_journal_mark(
                        day,
                        JournalMark { child, person, class: &roll.class, mark, wrong_tries, note, origin },
                    );
                }
                for written in standing.replaced_in_tables {
                    ledger.replace_table_mark(thread[0].child, date, written);
                }
            }
            for entered in rolls().filter(|entered| !undos.cancel(&entered.entry.id, None)) {
                if let Body::Roll(roll) = &entered.entry.body
                    && roll.everyone
                {
                    ledger.add_whole_roll(date, &roll.class, entered.place.clone());
                }
            }
        }
        self.recorded.add(&opened);
        self.rest.absorb(opened.without_rolls());
    }

    /// What the office's entries come to on these days, whose own shelves have been read.
    pub(super) fn read_office(
        &mut self,
        days: &RangeInclusive<Date>,
        zone: &TimeZone,
        notes: &mut Notes,
    ) -> BTreeMap<(ChildKey, Date), EnteredDay> {
        let listed = self.journal.shelves_for(days).filter(|shelf| matches!(shelf, Shelf::Month(_)));
        // A month's folder that has not arrived must be missed too.
        let of_days =
            self.journal.days().filter(|day| days.contains(day)).map(|day| Shelf::Month(day.first_of_month()));
        let months: std::collections::BTreeSet<Shelf> = listed.chain(of_days).collect();
        self.rest.absorb(self.journal.open(months.into_iter().chain([Shelf::School])));
        let undos = Undos::among(&self.rest.entries);
        let mut all = BTreeMap::<(ChildKey, Date), EnteredDay>::new();
        for thread in Threads::new(&self.rest.entries, days).each() {
            let Said { child, day: date, sort, .. } = thread[0];
            let standing = standing(thread, &undos);
            let Some(last) = standing.entries.last() else { continue };
            let Some(person) = self.people.get(&child) else {
                self.unknown.entry(child).or_insert_with(|| last.entered.place.clone());
                continue;
            };
            let day = all.entry((child, date)).or_default();
            add_notes(day, thread, &undos);
            day.replaces.extend(standing.replaced_in_tables.iter().cloned());
            for said in &standing.entries {
                apply(day, said, zone);
            }
            let act = |said: &Said| said.entered.entry.body.office().map(|office| office.status);
            if let Some(other) = standing.entries.iter().find(|other| sort != Sort::Remarks && act(other) != act(last))
            {
                let fault = fault!("office-unseen", name = quoted(&person.name), date, place = other.entered.place);
                notes.note(fault.at(last.entered.place.clone()));
            }
        }
        all
    }

    /// Names what is not whole on the shelves for these days, and returns the faults among that.
    pub(super) fn finish(&self, days: &RangeInclusive<Date>, notes: &mut Notes) -> Result<Vec<Flaw>> {
        let unknown = |(child, place): (&ChildKey, &Place), message: &'static str| -> Diagnostic {
            fault!(message, key = child.as_str()).at(place.clone())
        };
        if let Some(first) = self.unknown.iter().next().filter(|_| !self.roster_has_keys) {
            return Err(unknown(first, "journal-no-keys").into());
        }
        for lacking in &self.unknown {
            notes.warn(unknown(lacking, "journal-key-unknown"));
        }
        let mut flaws = self.rest.flaws();
        flaws.retain(|flaw| flaw.shelf.days().is_none_or(|own| own.start() <= days.end() && days.start() <= own.end()));
        for flaw in flaws.extract_if(.., |flaw| !flaw.is_fault) {
            notes.warn(flaw.fault());
        }
        Ok(flaws)
    }
}

/// Every note is kept, even if its status has been replaced.
fn add_notes(day: &mut EnteredDay, thread: &[Said], undos: &Undos) {
    let mut counting: Vec<&Said> =
        thread.iter().filter(|said| !undos.cancel(&said.entered.entry.id, Some(said.child))).collect();
    counting.sort_unstable_by_key(|said| said.entered.by_clock());
    for note in counting.into_iter().filter_map(|said| said.entered.entry.body.office()).map(|office| &office.note) {
        if !note.is_empty() && !day.notes.contains(note) {
            day.notes.push(note.clone());
        }
    }
}

fn apply(day: &mut EnteredDay, said: &Said, zone: &TimeZone) {
    let Some(office) = said.entered.entry.body.office() else { return };
    let time = office.time.map(|time: Time| Clock { hour: time.hour(), minute: time.minute() });
    if let Some(status) = office.status.status() {
        day.status = Some(EnteredStatus {
            status,
            is_for_class: !office.pupils.contains(&said.child),
            arrived: time,
            entered: zone.to_datetime(said.entered.entry.at),
            place: said.entered.place.clone(),
        });
    }
    match office.status {
        Act::Out => day.out = time,
        Act::Back => day.out = None,
        Act::Came | Act::Missed => day.came = Some(office.status == Act::Came),
        Act::Contacted => day.is_family_contacted = true,
        Act::Excused | Act::Late | Act::Here | Act::NotExpected | Act::OffSite | Act::Note => {}
    }
}
