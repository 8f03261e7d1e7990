//! Which entries stand for a child on a day.
//!
//! An entry replaces those that it lists, for its own children and days, and all that those replaced, even if they are
//! undone later. An undo cancels one entry, so that what only it replaced stands again.

use std::ops::RangeInclusive;

use foldhash::HashMap;
use jiff::civil::Date;

use super::entry::{Body, Sort, in_table_code};
use super::opened::Entered;
use crate::people::child_key::ChildKey;

/// Nobody undoes an undo this many times over, and a damaged journal may have a ring of them.
const DEEPEST_UNDO: usize = 200;

/// For each ID, the undos that name it: their own IDs, and the one pupil whom each is for.
#[derive(Default)]
pub(crate) struct Undos<'a>(HashMap<&'a str, Vec<(&'a str, Option<ChildKey>)>>);

impl<'a> Undos<'a> {
    pub(crate) fn among(entries: impl IntoIterator<Item = &'a Entered>) -> Self {
        let mut undos = Self::default();
        entries.into_iter().for_each(|entered| undos.add(entered));
        undos
    }

    pub(crate) fn add(&mut self, entered: &'a Entered) {
        if let Body::Undo(undo) = &entered.entry.body {
            self.0.entry(&undo.entry).or_default().push((&entered.entry.id, undo.pupil));
        }
    }

    /// Whether the entry is undone for this child, or with none, wholly.
    pub(crate) fn cancel(&self, id: &str, child: Option<ChildKey>) -> bool {
        !self.0.is_empty() && self.cancel_within(id, child, DEEPEST_UNDO)
    }

    fn cancel_within(&self, id: &str, child: Option<ChildKey>, depth: usize) -> bool {
        let mut undos = self.0.get(id).into_iter().flatten().filter(|(_, pupil)| pupil.is_none() || *pupil == child);
        depth > 0 && undos.any(|(undo, _)| !self.cancel_within(undo, child, depth - 1))
    }
}

/// An entry's word on one child's day.
#[derive(Clone, Copy)]
pub(crate) struct Said<'a> {
    pub(crate) day: Date,
    pub(crate) child: ChildKey,
    pub(crate) sort: Sort,
    pub(crate) entered: &'a Entered,
}

/// What one entry says of the children on these days.
pub(crate) fn said_by<'a>(entered: &'a Entered, days: &RangeInclusive<Date>, all: &mut Vec<Said<'a>>) {
    match &entered.entry.body {
        Body::Roll(roll) if days.contains(&roll.day) => {
            all.extend(roll.marks.keys().map(|&child| Said { day: roll.day, child, sort: Sort::Marks, entered }));
        }
        Body::Office(office) => {
            all.extend(office.days(days).map(|(day, child)| Said { day, child, sort: office.status.sort(), entered }));
        }
        _ => {}
    }
}

/// All that some entries say, gathered into a thread for each child, day and sort.
pub(crate) struct Threads<'a>(Vec<Said<'a>>);

impl<'a> Threads<'a> {
    pub(crate) fn new(entries: impl IntoIterator<Item = &'a Entered>, days: &RangeInclusive<Date>) -> Self {
        let mut all = Vec::new();
        entries.into_iter().for_each(|entered| said_by(entered, days, &mut all));
        all.sort_unstable_by_key(Said::thread);
        Self(all)
    }

    pub(crate) fn each(&self) -> impl Iterator<Item = &[Said<'a>]> {
        self.0.chunk_by(|one, other| one.thread() == other.thread())
    }

    pub(crate) fn of(&self, day: Date, child: ChildKey, sort: Sort) -> &[Said<'a>] {
        let from_first = &self.0[self.0.partition_point(|said| said.thread() < (day, child, sort))..];
        &from_first[..from_first.partition_point(|said| said.thread() == (day, child, sort))]
    }
}

impl Said<'_> {
    fn thread(&self) -> (Date, ChildKey, Sort) {
        (self.day, self.child, self.sort)
    }

    /// The marks or statuses in tables that it replaces, as they are written.
    pub(crate) fn replaced_in_tables(&self) -> impl Iterator<Item = &str> {
        let codes = self.entered.entry.body.replaces().iter().filter_map(|code| in_table_code(code));
        codes.filter(|(child, day, _)| (*child, *day) == (self.child, self.day)).map(|(.., written)| written)
    }

    pub(crate) fn replaces(&self, other: &Self) -> bool {
        self.entered.entry.body.replaces().contains(&other.entered.entry.id)
    }
}

/// What a thread comes to.
#[derive(Default)]
pub(crate) struct Standing<'a> {
    /// In order of the clock. There are several only if none saw the others.
    pub(crate) entries: Vec<Said<'a>>,
    /// What is replaced in tables, as it is written there.
    pub(crate) replaced_in_tables: Vec<String>,
}

pub(crate) fn standing<'a>(thread: &[Said<'a>], undos: &Undos) -> Standing<'a> {
    let mut counting: Vec<Said> =
        thread.iter().filter(|said| !undos.cancel(&said.entered.entry.id, Some(said.child))).copied().collect();
    let mut standing = Standing::default();
    let mut is_replaced = vec![false; if thread.len() > 1 { thread.len() } else { 0 }];
    let mut replacing = if is_replaced.is_empty() { Vec::new() } else { counting.clone() };
    standing.replaced_in_tables.extend(counting.iter().flat_map(Said::replaced_in_tables).map(String::from));
    while let Some(later) = replacing.pop() {
        for (earlier, is_replaced) in
            thread.iter().zip(&mut is_replaced).filter(|(it, was)| !**was && later.replaces(it))
        {
            *is_replaced = true;
            counting.retain(|said| !std::ptr::eq(said.entered, earlier.entered));
            standing.replaced_in_tables.extend(earlier.replaced_in_tables().map(String::from));
            replacing.push(*earlier);
        }
    }
    counting.sort_unstable_by_key(|said| said.entered.by_clock());
    standing.entries = counting;
    standing
}
