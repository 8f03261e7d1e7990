//! Who is who: turns the ledger's spellings into the school's classes, enrolments and children.

mod builder;
mod children;
mod doubts;
mod finder;
mod matching;
mod names;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::filter::Filter;
use super::school::{EnrolmentId, School};
use crate::diagnostic::{Batch, Error, Notes, Result};
use crate::people::roster::Member;
use crate::roll_call::ledger::set_aside::SetAside;
use crate::roll_call::ledger::{Ledger, SheetKind, Spelling, SpellingId};
use builder::Builder;
pub(super) use finder::Finder;
use matching::RosterIndex;
use names::Names;

/// The enrolment that each spelling is. More than one where the roster moves a child between classes.
pub(super) struct Spelled(Vec<Vec<EnrolmentId>>);

impl Spelled {
    #[inline]
    pub(super) fn enrolments(&self, spelling: SpellingId) -> &[EnrolmentId] {
        &self.0[spelling.0 as usize]
    }
}

/// Faults that each lie in one sheet, by its place in the ledger.
#[derive(Default)]
pub(super) struct SheetFaults(BTreeMap<usize, Batch>);

impl SheetFaults {
    pub(super) fn add(&mut self, sheet: usize, error: impl Into<Error>) {
        self.0.entry(sheet).or_default().absorb(error.into().faults, None);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn into_errors(self) -> impl Iterator<Item = (usize, Error)> {
        self.0.into_iter().map(|(sheet, faults)| (sheet, Error { faults, usage: false }))
    }
}

/// Every sheet that is at fault is found in one pass. If `faults` then has any, the result is of no use.
/// Only the rows that bear on the `filter` get warnings.
pub(super) fn identify(
    ledger: &Ledger,
    roster: Option<&[Rc<Member>]>,
    filter: &Filter,
    faults: &mut SheetFaults,
    notes: &mut Notes,
) -> Result<(School, Spelled)> {
    let members = roster.unwrap_or_default();
    let index = RosterIndex::new(members);
    let names = Names::new(ledger, members);
    let mut builder = Builder::new(roster);
    let mut spelled = Vec::new();
    for spellings in ledger.spellings.chunk_by(|one, other| one.sheet == other.sheet) {
        let number = spellings[0].sheet;
        let sheet = &ledger.sheets[number];
        if sheet.is_set_aside {
            spelled.resize(spelled.len() + spellings.len(), Vec::new());
            continue;
        }
        if sheet.kind == SheetKind::Journal {
            let by_key = |spelling: &Spelling| {
                Some(builder.enrol_by_key(spelling.key?, spelling, index.with_key(spelling.key?)))
            };
            spelled.extend(spellings.iter().map(by_key).map(Option::unwrap_or_default));
            continue;
        }
        let ids = index.ids_of(spellings.iter().map(|spelling| &spelling.person));
        let dates = ledger.dates_in(number);
        let only_day = dates.as_ref().filter(|dates| dates.len() == 1).and_then(|dates| dates.first().copied());
        let has_chosen_day = dates.is_none_or(|dates| dates.iter().any(|date| filter.has_date(Some(*date))));
        let mut own = Notes { strict: notes.strict, ..Notes::default() };
        for spelling in spellings {
            let class = ledger.written_class(spelling);
            let person = names.completed(&spelling.person, class);
            let fits =
                own.keep(index.find(&person, class, ids, only_day).map_err(|fault| fault.at(spelling.place.clone())));
            let enrolled =
                fits.map(|fits| builder.enrol_row(&person, spelling, sheet, &fits, &mut own)).unwrap_or_default();
            let warnings = std::mem::take(&mut own.warnings);
            if has_chosen_day
                && !warnings.kept.is_empty()
                && enrolled.iter().any(|id| filter.has_class(builder.class_of(*id)))
            {
                notes.warnings.absorb(warnings, None);
            }
            spelled.push(enrolled);
        }
        if let Err(error) = own.check() {
            faults.add(number, error);
        }
    }
    if faults.is_empty() {
        builder.check_copies(ledger, faults);
    }
    builder.finish(Spelled(spelled), filter, notes)
}

/// What these sheets hold. They were read to their ends, so only the class of a row that gives none is in doubt.
pub(super) fn holdings(ledger: &Ledger, roster: Option<&[Rc<Member>]>, sheets: &[usize]) -> Vec<SetAside> {
    let index = RosterIndex::new(roster.unwrap_or_default());
    let holding = |&sheet: &usize| {
        let mut classes = BTreeSet::new();
        for spelling in ledger.spelling_ids_in(sheet).map(|id| &ledger[id]) {
            let on_roster =
                if spelling.person.class.is_empty() { index.classes_of(&spelling.person) } else { Vec::new() };
            if on_roster.is_empty() {
                classes.insert(ledger.written_class(spelling));
            }
            classes.extend(on_roster);
        }
        let classes = classes.into_iter().map(String::from).collect();
        SetAside { place: ledger.sheets[sheet].place.clone(), classes: Some(classes), dates: ledger.dates_in(sheet) }
    };
    sheets.iter().map(holding).collect()
}
