//! The entries on the shelves that a job has opened, each once, and what is not whole among them.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use foldhash::{HashMap, HashSet};

use super::entry::{Body, Entry};
use super::flaw::{Flaw, is_flaws_id};
use super::lines::Read;
use super::shelf::Shelf;
use super::standing::Undos;
use crate::diagnostic::Place;

/// An entry, and where it was first found.
pub(crate) struct Entered {
    pub(crate) entry: Entry,
    pub(crate) place: Place,
    /// Tells a copy of its line from another line with its ID.
    digest: u64,
    /// The shelves on which it was found.
    found_on: Vec<Shelf>,
}

#[derive(Default)]
pub(crate) struct Opened {
    pub(crate) entries: Vec<Entered>,
    places: HashMap<String, usize>,
    flaws: Vec<Flaw>,
    shelves: BTreeSet<Shelf>,
}

impl Entered {
    pub(super) fn new(entry: Entry, place: Place, line: &[u8]) -> Self {
        Self { entry, place, digest: FixedState::default().hash_one(line), found_on: Vec::new() }
    }

    /// Clocks order only what no person saw in order. The ID makes that the same on every computer.
    pub(crate) fn by_clock(&self) -> (jiff::Timestamp, &str) {
        (self.entry.at, &self.entry.id)
    }
}

impl Opened {
    pub(super) fn add_shelf(&mut self, shelf: Shelf, read: Read) {
        self.shelves.insert(shelf);
        self.flaws.extend(read.flaws);
        for entered in read.entries {
            self.add(Entered { found_on: vec![shelf], ..entered });
        }
    }

    /// Of two different lines with one ID, one is damaged. Which is kept must not depend on which came first.
    fn add(&mut self, mut entered: Entered) {
        let Some(&at) = self.places.get(&entered.entry.id) else {
            self.places.insert(entered.entry.id.clone(), self.entries.len());
            return self.entries.push(entered);
        };
        let known = &mut self.entries[at];
        known.found_on.extend(&entered.found_on);
        if known.digest == entered.digest {
            return;
        }
        let [own, other] = [&known.entry, &entered.entry].map(|entry| serde_json::to_vec(entry).unwrap_or_default());
        if other < own {
            std::mem::swap(known, &mut entered);
            known.found_on.clone_from(&entered.found_on);
        }
        if own != other {
            self.flaws.push(Flaw::damaged(entered.found_on[0], entered.place, &own.max(other)));
        }
    }

    pub(crate) fn absorb(&mut self, other: Self) {
        self.shelves.extend(other.shelves);
        self.flaws.extend(other.flaws);
        for entered in other.entries {
            self.add(entered);
        }
    }

    pub(crate) fn get(&self, id: &str) -> Option<&Entered> {
        self.places.get(id).map(|at| &self.entries[*at])
    }

    /// The entry that an undo cancels, or brings back by undoing undos. Any other entry is its own.
    pub(crate) fn root_of<'a>(&'a self, entered: &'a Entered) -> Option<&'a Entered> {
        let mut chain = std::iter::successors(Some(entered), |own| match &own.entry.body {
            Body::Undo(undo) => self.get(&undo.entry),
            _ => None,
        });
        chain.by_ref().take(self.entries.len()).find(|own| !matches!(own.entry.body, Body::Undo(_)))
    }

    /// Oldest first by the clock, but never before an entry that it names, since clocks may be wrong.
    pub(crate) fn in_order(&self) -> Vec<&Entered> {
        let mut waits_for = vec![0; self.entries.len()];
        let mut followers = vec![Vec::new(); self.entries.len()];
        for (at, entered) in self.entries.iter().enumerate() {
            for named in entered.entry.body.names().filter_map(|id| self.places.get(id)) {
                waits_for[at] += 1;
                followers[*named].push(at);
            }
        }
        let turn = |at: usize| Reverse((self.entries[at].by_clock(), at));
        let mut ready: BinaryHeap<_> = (0..waits_for.len()).filter(|at| waits_for[*at] == 0).map(turn).collect();
        let mut ordered = Vec::new();
        while let Some(Reverse((_, at))) = ready.pop() {
            ordered.push(&self.entries[at]);
            for &follower in &followers[at] {
                waits_for[follower] -= 1;
                ready.extend((waits_for[follower] == 0).then(|| turn(follower)));
            }
        }
        // Only damage makes entries name each other in a ring.
        ordered.extend(self.entries.iter().zip(waits_for).filter(|(_, waits)| *waits > 0).map(|(entered, _)| entered));
        ordered
    }

    /// Drops the rolls and their undos, which are most of a year's entries, once they have been read.
    pub(crate) fn without_rolls(mut self) -> Self {
        self.flaws = self.all_flaws();
        let is_of_roll = |entered| self.root_of(entered).is_some_and(|root| matches!(root.entry.body, Body::Roll(_)));
        let are_of_rolls: Vec<bool> = self.entries.iter().map(is_of_roll).collect();
        let mut rest = Self { flaws: self.flaws, shelves: self.shelves, ..Self::default() };
        for (entered, _) in self.entries.into_iter().zip(are_of_rolls).filter(|(_, is_of_roll)| !is_of_roll) {
            rest.add(entered);
        }
        rest
    }

    /// Those that have not been dismissed, each once.
    pub(crate) fn flaws(&self) -> Vec<Flaw> {
        let undos = Undos::among(&self.entries);
        let mut seen = HashSet::default();
        let mut flaws = self.all_flaws();
        flaws.retain(|flaw| !undos.cancel(&flaw.id, None) && seen.insert(flaw.id.clone()));
        flaws
    }

    fn all_flaws(&self) -> Vec<Flaw> {
        let mut flaws = self.flaws.clone();
        for entered in &self.entries {
            let own_shelf = entered.found_on[0];
            // What an undo cancels lies beside it. What any other entry names may lie on a shelf that is not open.
            let is_undo = matches!(entered.entry.body, Body::Undo(_));
            let should_be_here = |id: &str| {
                let is_in_own_month = |shelf| matches!(shelf, Shelf::Month(_)) && self.has_month_of(own_shelf);
                is_undo || Shelf::of_id(id).is_some_and(|shelf| self.shelves.contains(&shelf) || is_in_own_month(shelf))
            };
            let missing = entered.entry.body.names().filter(|id| !self.places.contains_key(*id) && !is_flaws_id(id));
            flaws.extend(
                missing.filter(|id| should_be_here(id)).map(|id| Flaw::waiting(own_shelf, entered.place.clone(), id)),
            );
            if matches!(own_shelf, Shelf::Month(_)) {
                let lacking = entered.entry.shelves().into_iter().filter(|shelf| !entered.found_on.contains(shelf));
                flaws.extend(
                    lacking.filter(|shelf| self.shelves.contains(shelf)).map(|shelf| Flaw::lacks_copy(shelf, entered)),
                );
            }
        }
        flaws
    }

    fn has_month_of(&self, shelf: Shelf) -> bool {
        shelf.day().is_some_and(|day| self.shelves.contains(&Shelf::Month(day.first_of_month())))
    }
}
