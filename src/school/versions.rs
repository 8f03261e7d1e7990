//! The versions of the roster and the settings, which are the only files that are ever replaced.
//!
//! Each change is entered first, with the change that it follows. So two that were made unseen by each other, or one
//! that never reached its file, can be named.

use std::collections::BTreeSet;
use std::path::Path;

use foldhash::HashSet;

use super::host::Host;
use super::journal::entry::{FileChange, hash};
use super::journal::opened::{Entered, Opened};
use crate::diagnostic::{Notes, Place};
use crate::typed::quoted;

/// The changes and undos of a file that no other follows, in order of the clock.
pub(super) fn latest<'a>(opened: &'a Opened, file: &str) -> Vec<(&'a Entered, &'a FileChange)> {
    let of_file = |entered: &'a Entered| Some((entered, entered.entry.body.files().iter().find(|it| it.file == file)?));
    let mut changes: Vec<(&Entered, &FileChange)> = opened.entries.iter().filter_map(of_file).collect();
    let followed: HashSet<&String> = changes.iter().flat_map(|(_, change)| &change.follows).collect();
    changes.retain(|(entered, _)| !followed.contains(&entered.entry.id));
    changes.sort_unstable_by_key(|(entered, _)| entered.by_clock());
    changes
}

pub(super) fn check(school: &Path, opened: &Opened, host: &dyn Host, notes: &mut Notes) {
    let changes = opened.entries.iter().flat_map(|entered| entered.entry.body.files());
    for file in changes.map(|change| change.file.as_str()).collect::<BTreeSet<&str>>() {
        let path = school.join(file);
        let latest = latest(opened, file);
        let Some(&(last, change)) = latest.last() else { continue };
        let (id, by) = (&last.entry.id, quoted(&last.entry.by));
        if let Some((rival, _)) = latest.iter().find(|(_, other)| other.after != change.after) {
            let (other, author) = (&rival.entry.id, quoted(&rival.entry.by));
            notes.warn(fault!("version-fork", id, by, other, author).at(Place::path(&path)));
        } else if change.before.as_ref().is_some_and(|before| {
            *before != change.after && host.bytes(&path).is_ok_and(|bytes| hash(&bytes) == *before)
        }) {
            notes.warn(fault!("version-half-made", id, by).at(Place::path(&path)));
        }
    }
}
