//! The class of a table that has no Class column, by the classes that the roster gives to its rows.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::identity::Spelled;
use super::school::{ClassId, School};
use crate::roll_call::ledger::{Ledger, SpellingId};

pub(super) struct TableClasses<'a> {
    school: &'a School,
    spelled: &'a Spelled,
    /// For each sheet that has been asked about, how many of its pupils are in each class.
    counts: HashMap<usize, BTreeMap<ClassId, usize>>,
}

impl<'a> TableClasses<'a> {
    pub(super) fn new(school: &'a School, spelled: &'a Spelled) -> Self {
        Self { school, spelled, counts: HashMap::default() }
    }

    /// For a row that gives no class, the one class of all the other rows in its table.
    pub(super) fn beside(&mut self, row: SpellingId, ledger: &Ledger) -> Option<ClassId> {
        if !ledger[row].person.class.is_empty() {
            return None;
        }
        // A pupil who moved shows neither class.
        let class_of = |row: SpellingId| {
            if let [only] = self.spelled.enrolments(row) { Some(self.school[*only].class) } else { None }
        };
        let sheet = ledger[row].sheet;
        let counts = self.counts.entry(sheet).or_insert_with(|| {
            let mut counts = BTreeMap::new();
            for class in ledger.spelling_ids_in(sheet).filter_map(class_of) {
                *counts.entry(class).or_default() += 1;
            }
            counts
        });
        let own = class_of(row);
        let mut others = counts.iter().filter(|(class, count)| **count > usize::from(Some(**class) == own));
        match (others.next(), others.next()) {
            (Some((class, _)), None) => Some(*class),
            _ => None,
        }
    }
}
