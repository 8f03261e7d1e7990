//! Cancelling an entry by another, or dismissing something in the journal that is not whole.

use super::{Change, Replacement, pupils, roster};
use crate::diagnostic::{Place, Result};
use crate::people::child_key::ChildKey;
use crate::people::roster::Member;
use crate::school::School;
use crate::school::journal::Journal;
use crate::school::journal::entry::{Body, FileChange, Undo, hash};
use crate::school::journal::opened::{Entered, Opened};
use crate::school::journal::shelf::Shelf;
use crate::school::journal::standing::Undos;
use crate::school::journal::writer::Writer;
use crate::school::settings::SCHOOL_FILE;
use crate::school::versions;
use crate::typed::quoted;

/// With a `pupil`, it cancels the entry for that one alone.
pub(crate) fn record(school: &School, id: &str, pupil: Option<&str>, writer: &Writer) -> Result<Change> {
    let (id, host) = (id.trim(), school.context.host);
    let unknown = || fault!("record-entry-unknown", id = quoted(id));
    let shelf = Shelf::of_id(id).ok_or_else(unknown)?;
    let journal = school.journal()?.with_backups();
    let mut opened = journal.open([shelf]);
    let Some(target) = opened.get(id) else {
        // Some flaws show only beside the other shelves of their days.
        opened = journal.open(shelf.days().map_or(vec![shelf], |days| around(&journal, &days)));
        let flaw = opened.flaws().into_iter().find(|flaw| flaw.id == id).ok_or_else(unknown)?;
        let undo = Undo { entry: flaw.id, folders: vec![shelf], pupil: None, files: Vec::new() };
        return Change::entering(Body::Undo(undo), writer, host);
    };
    if matches!(target.entry.body, Body::Backup {}) {
        return Err(fault!("record-undo-backup").into());
    }
    let child = pupil.map(|typed| child_in(school, &opened, target, typed)).transpose()?;
    if Undos::among(&opened.entries).cancel(id, child) {
        return Err(fault!("record-undone", id).into());
    }
    let undo = |files| Body::Undo(Undo { entry: id.into(), folders: target.entry.shelves(), pupil: child, files });
    let changes = target.entry.body.files();
    if changes.is_empty() {
        return Change::entering(undo(Vec::new()), writer, host);
    }
    let reverser = Reverser { school, journal: &journal, opened: &opened, target };
    // The settings go back first, so that they never name a roster that has gone.
    let replacements = changes.iter().rev().map(|change| reverser.reverse(change)).collect::<Result<_>>()?;
    Change::replacing(replacements, &opened, undo, writer, host)
}

/// The shelves of these days, and those of every month.
fn around(journal: &Journal, days: &std::ops::RangeInclusive<jiff::civil::Date>) -> Vec<Shelf> {
    let months = journal.shelves().filter(|shelf| matches!(shelf, Shelf::Month(_)));
    let own_month = Shelf::Month(days.start().first_of_month());
    let shelves: std::collections::BTreeSet<Shelf> =
        journal.shelves_for(days).chain(months).chain([own_month]).collect();
    shelves.into_iter().collect()
}

fn child_in(school: &School, opened: &Opened, target: &Entered, typed: &str) -> Result<ChildKey> {
    let roster = school.read_roster()?.listed.members;
    let about = opened.root_of(target).map(|root| &root.entry.body);
    let is_in_entry = |row: &&Member| about.is_some_and(|body| body.is_about(row.key));
    let rows: Vec<&Member> = roster.iter().filter(is_in_entry).collect();
    if !rows.iter().any(|row| pupils::find(&[row], typed).is_ok()) {
        return Err(fault!("record-not-in-entry", name = quoted(typed), id = target.entry.id)
            .option("--pupil PUPIL")
            .into());
    }
    Ok(pupils::find(&rows, typed)?.key)
}

struct Reverser<'a> {
    school: &'a School<'a>,
    journal: &'a Journal<'a>,
    opened: &'a Opened,
    target: &'a Entered,
}

impl Reverser<'_> {
    /// A file that never had the change, or lost it to one that was made unseen, stays as it is.
    fn reverse(&self, change: &FileChange) -> Result<Replacement> {
        let path = self.school.folder().join(&change.file);
        let changed = || fault!("record-file-changed", id = self.target.entry.id).at(Place::path(&path));
        let now = self.school.context.host.bytes(&path).map_err(|_| changed())?;
        let stays = || Replacement { file: change.file.clone(), before: Some(now.clone()), after: now.clone() };
        if !self.is_version(&now, &change.after, change) {
            let latest = versions::latest(self.opened, &change.file);
            let is_latest = latest.iter().any(|(entered, _)| std::ptr::eq(*entered, self.target));
            let is_unmade = latest.len() > 1 || change.before.as_ref() == Some(&hash(&now));
            return if is_latest && is_unmade { Ok(stays()) } else { Err(changed().into()) };
        }
        let Some(before) = &change.before else {
            return if change.file == SCHOOL_FILE {
                Err(fault!("record-undo-set-up").into())
            } else {
                self.check_workbook(change, &now).map(|()| stays())
            };
        };
        let earlier = self.journal.kept(before).ok_or_else(|| fault!("record-version-lacking", hash = before))?;
        if self.school.roster.as_ref() == Some(&path) {
            self.check_nobody_is_dropped(&now, &earlier, &path)?;
        }
        Ok(Replacement { file: change.file.clone(), before: Some(now), after: earlier })
    }

    /// Putting Keys into the roster is no change to it.
    fn is_version(&self, bytes: &[u8], version: &str, change: &FileChange) -> bool {
        let with_keys = || {
            let roster =
                self.school.roster_in(self.journal.kept(version)?, &self.school.folder().join(&change.file)).ok()?;
            Some(roster::with_keys(self.school, &roster).ok()?.into_iter().next()?.after)
        };
        hash(bytes) == version || (change.file != SCHOOL_FILE && with_keys().is_some_and(|keyed| keyed == bytes))
    }

    /// The roster was a workbook before, which the settings will name again.
    fn check_workbook(&self, change: &FileChange, now: &[u8]) -> Result<()> {
        let settings = self.target.entry.body.files().iter().find(|other| other.file == SCHOOL_FILE);
        let earlier = settings.and_then(|settings| self.journal.kept(settings.before.as_ref()?));
        let named = earlier.and_then(|bytes| toml::from_slice::<toml::Table>(&bytes).ok()?.remove("roster"));
        let Some(path) = named.as_ref().and_then(toml::Value::as_str).map(|name| self.school.folder().join(name))
        else {
            return Ok(());
        };
        let workbook =
            self.school.context.host.bytes(&path).map_err(|_| fault!("record-version-lacking", hash = change.file))?;
        self.check_nobody_is_dropped(now, &workbook, &path)
    }

    fn check_nobody_is_dropped(&self, now: &[u8], earlier: &[u8], path: &std::path::Path) -> Result<()> {
        let earlier = self.school.roster_in(earlier.into(), path)?.listed.members;
        let mut dropped = self.school.roster_in(now.into(), &path.with_extension("csv"))?.listed.members;
        dropped.retain(|row| earlier.iter().all(|other| other.key != row.key));
        for shelf in self.journal.shelves().filter(|shelf| shelf.days().is_some() && !dropped.is_empty()) {
            let opened = self.journal.open([shelf]);
            let undos = Undos::among(&opened.entries);
            for entered in &opened.entries {
                let has_entry = |row: &&Member| {
                    entered.entry.body.is_about(row.key) && !undos.cancel(&entered.entry.id, Some(row.key))
                };
                if let Some(row) = dropped.iter().find(has_entry) {
                    return Err(
                        fault!("record-would-drop", name = quoted(&row.person.name), id = entered.entry.id).into()
                    );
                }
            }
        }
        Ok(())
    }
}
