//! What each entry changed, worked out by taking the entries in turn.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use foldhash::HashMap;
use jiff::civil::Date;

use crate::people::child_key::ChildKey;
use crate::people::roster::Member;
use crate::school::School;
use crate::school::journal::Journal;
use crate::school::journal::entry::{Body, FileChange, Sort};
use crate::school::journal::opened::{Entered, Opened};
use crate::school::journal::standing::{Said, Undos, said_by, standing};
use crate::school::settings::SCHOOL_FILE;

/// A mark, a status, a class or a name that one child had on one day, and has after an entry.
pub(super) struct Changed {
    pub(super) child: ChildKey,
    pub(super) date: Date,
    /// That of a roll.
    pub(super) class: Option<String>,
    pub(super) was: Option<String>,
    pub(super) now: Option<String>,
}

pub(super) struct Replay<'a> {
    school: &'a School<'a>,
    journal: &'a Journal<'a>,
    opened: &'a Opened,
    days: RangeInclusive<Date>,
    /// Those so far.
    threads: HashMap<(Date, ChildKey, Sort), Vec<Said<'a>>>,
    undos: Undos<'a>,
}

/// As a register or the office's table would have it.
fn written(said: &Said) -> String {
    match &said.entered.entry.body {
        Body::Roll(roll) => roll.marks.get(&said.child).map(|mark| mark.written()).unwrap_or_default(),
        Body::Office(office) => office.status.name().to_owned(),
        _ => String::new(),
    }
}

/// Several are a disagreement.
fn joined(mut all: Vec<String>) -> Option<String> {
    all.dedup();
    (!all.is_empty()).then(|| all.join(" / "))
}

impl<'a> Replay<'a> {
    pub(super) fn new(
        school: &'a School<'a>,
        journal: &'a Journal<'a>,
        opened: &'a Opened,
        days: RangeInclusive<Date>,
    ) -> Self {
        Self { school, journal, opened, days, threads: HashMap::default(), undos: Undos::default() }
    }

    /// Entries must come after those that they name.
    pub(super) fn take(&mut self, entered: &'a Entered) -> Vec<Changed> {
        let Some(root) = self.opened.root_of(entered) else { return Vec::new() };
        if let Body::Roster { day, .. } = root.entry.body {
            let files = entered
                .entry
                .body
                .files()
                .iter()
                .filter(|change| change.file != SCHOOL_FILE && self.days.contains(&day));
            return files.flat_map(|change| self.in_roster(change, day)).collect();
        }
        let mut all = Vec::new();
        said_by(root, &self.days, &mut all);
        all.retain(|said| said.sort == Sort::Marks || self.school.calendar.is_open(said.day) || all_one_day(root));
        if std::ptr::eq(root, entered) {
            all.into_iter().map(|said| self.add(said)).collect()
        } else {
            self.undo(entered, &all)
        }
    }

    fn add(&mut self, said: Said<'a>) -> Changed {
        let thread = self.threads.entry((said.day, said.child, said.sort)).or_default();
        let replaced = thread.iter().filter(|earlier| said.replaces(earlier)).map(written);
        let was = joined(replaced.chain(said.replaced_in_tables().map(String::from)).collect());
        thread.push(said);
        changed(&said, was, Some(written(&said)))
    }

    fn undo(&mut self, undo: &'a Entered, all: &[Said<'a>]) -> Vec<Changed> {
        let before: Vec<Option<String>> = all.iter().map(|said| self.standing_beside(said)).collect();
        self.undos.add(undo);
        let changes = all.iter().zip(before).map(|(said, was)| changed(said, was, self.standing_beside(said)));
        changes.filter(|change| change.was != change.now).collect()
    }

    /// What stands now in an entry's thread. A table's mark is known only from the entries that replaced it.
    fn standing_beside(&self, said: &Said<'a>) -> Option<String> {
        let own = std::slice::from_ref(said);
        let thread = self.threads.get(&(said.day, said.child, said.sort)).filter(|_| said.sort != Sort::Remarks);
        let thread = thread.map_or(own, Vec::as_slice);
        let standing = standing(thread, &self.undos);
        let in_tables = thread.iter().flat_map(Said::replaced_in_tables).map(String::from);
        let left = in_tables.filter(|written| !standing.replaced_in_tables.contains(written));
        joined(standing.entries.iter().map(written).chain(left).collect())
    }

    /// Each child's class on that day, and each name, that differs between the versions.
    fn in_roster(&self, change: &FileChange, date: Date) -> Vec<Changed> {
        let rows = |hash: &String| -> Option<Vec<Member>> {
            Some(self.school.roster_in(self.journal.kept(hash)?, change.file.as_ref()).ok()?.listed.members)
        };
        // A version that has not arrived says nothing.
        let before = change.before.as_ref().map_or(Some(Vec::new()), rows);
        let Some(versions) = before.zip(rows(&change.after)).map(<[Vec<Member>; 2]>::from) else { return Vec::new() };
        let mut children = BTreeMap::<ChildKey, [[Option<&String>; 2]; 2]>::new();
        for (version, row) in
            versions.iter().enumerate().flat_map(|(version, rows)| rows.iter().map(move |row| (version, row)))
        {
            let [classes, names] = children.entry(row.key).or_default();
            classes[version] = classes[version].or(row.is_enrolled(date).then_some(&row.person.class));
            names[version] = Some(&row.person.name);
        }
        let mut changes = Vec::new();
        for (child, [classes, names]) in children {
            let is_renamed = names.iter().all(Option::is_some);
            for [was, now] in [classes].into_iter().chain(is_renamed.then_some(names)).filter(|[was, now]| was != now) {
                let class = classes[1].or(classes[0]).cloned();
                changes.push(Changed { child, date, class, was: was.cloned(), now: now.cloned() });
            }
        }
        changes
    }
}

/// A span's weekends and holidays change nothing, but a note may be for just such a day.
fn all_one_day(entered: &Entered) -> bool {
    entered.entry.body.office().is_some_and(|office| office.from == office.until)
}

fn changed(said: &Said, was: Option<String>, now: Option<String>) -> Changed {
    let class = if let Body::Roll(roll) = &said.entered.entry.body { Some(roll.class.clone()) } else { None };
    Changed { child: said.child, date: said.day, class, was, now }
}
