//! The versions of the roster and the settings, which are the only files that are ever replaced.
//!
//! Each change is entered first, with the change that it follows. So two that were made unseen by each other, or one
//! that never reached its file, can be named.

use std::collections::BTreeSet;
use std::path::Path;

use foldhash::HashSet;

use super::host::Host;
use super::journal::entry::{FileChange, hash, is_inside};
use super::journal::opened::{Entered, Opened};
use super::journal::shelf::Shelf;
use super::settings::SCHOOL_FILE;
use super::{School, copies};
use crate::diagnostic::{Notes, Place, Result};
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

/// A file that has several versions, of which the office must choose one.
pub(crate) struct Rivals {
    /// Within the school's folder.
    pub(crate) file: String,
    /// The one that is in place comes first.
    pub(crate) versions: Vec<Version>,
}

pub(crate) struct Version {
    pub(crate) bytes: Vec<u8>,
    /// The author of its change, or the name of the copy that it lies in. Empty if neither is known.
    pub(crate) from: String,
}

/// Changes that were made unseen by each other, one that never reached its file, and differing copies beside it.
pub(crate) fn rivals(school: &School) -> Result<Vec<Rivals>> {
    let (host, journal) = (school.context.host, school.journal()?);
    let opened = journal.open([Shelf::School]);
    let roster = school.roster.as_deref().and_then(|path| path.strip_prefix(school.folder()).ok()?.to_str());
    let mut all = Vec::new();
    for file in roster.filter(|name| name.ends_with(".csv") && is_inside(name)).into_iter().chain([SCHOOL_FILE]) {
        let path = school.folder().join(file);
        let Ok(bytes) = host.bytes(&path) else { continue };
        let (latest, now) = (latest(&opened, file), hash(&bytes));
        let is_fork = latest.iter().any(|(_, change)| change.after != latest[0].1.after);
        let author = latest.iter().find(|(_, change)| change.after == now).map(|(entered, _)| entered.entry.by.clone());
        let mut others = Vec::new();
        for (entered, change) in latest.iter().filter(|(_, it)| is_fork || it.before.as_ref() == Some(&now)) {
            others.extend(journal.kept(&change.after).map(|bytes| Version { bytes, from: entered.entry.by.clone() }));
        }
        for copy in copies::differing(&path, host) {
            let from = copy.file_name().unwrap_or_default().to_string_lossy().into_owned();
            others.extend(host.bytes(&copy).ok().map(|bytes| Version { bytes, from }));
        }
        let mut versions = vec![Version { bytes, from: author.unwrap_or_default() }];
        for other in others {
            if versions.iter().all(|known| known.bytes != other.bytes) {
                versions.push(other);
            }
        }
        all.extend((versions.len() > 1).then(|| Rivals { file: file.into(), versions }));
    }
    Ok(all)
}
