//! The journal: everything that is entered about a school, in files that only grow.
//!
//! Every file has one writer, so nothing is locked, merged or overwritten. What stands is worked out from what each
//! entry says that it replaces, and never from the order in which files arrive. `docs/journal.md` has the format.

pub(crate) mod entry;
pub(crate) mod flaw;
mod lines;
pub(crate) mod opened;
pub(crate) mod plan;
pub(crate) mod shelf;
pub(crate) mod standing;
pub(crate) mod writer;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use jiff::civil::Date;

use super::copies::{folders_named, without_brackets};
use super::folder::is_hidden;
use super::host::Host;
use crate::diagnostic::{Notes, Place, Result};
use crate::input::lines::unreadable;
use opened::Opened;
use shelf::Shelf;

pub(crate) const FOLDER: &str = "journal";
/// The folder within it that has each version of the roster and the settings, and each plan's questions.
pub(crate) const KEPT: &str = "kept";

/// In the name of a file that has only backups' entries. A year has forty, and no report needs them.
const OF_BACKUPS: &str = ".backup";

/// The folders of a journal.
#[derive(Default)]
pub(crate) struct Listing {
    /// A sync client may have made several for one shelf.
    folders: BTreeMap<Shelf, Vec<PathBuf>>,
    kept: Vec<PathBuf>,
}

impl Listing {
    pub(crate) fn of(school: &Path, host: &dyn Host, notes: &mut Notes) -> Result<Self> {
        let mut listing = Self::default();
        for top in folders_named(school, FOLDER, host, notes) {
            let listed = host.list(&top).unwrap_or(Ok(Vec::new()));
            let mut paths = listed.map_err(|error| unreadable(&Place::path(&top), &error))?;
            paths.sort_unstable_by(|one, other| one.as_os_str().cmp(other.as_os_str()));
            for path in paths {
                listing.add(path, host, notes);
            }
        }
        Ok(listing)
    }

    fn add(&mut self, path: PathBuf, host: &dyn Host, notes: &mut Notes) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        match Shelf::parse(without_brackets(&name)) {
            Some(shelf) => self.folders.entry(shelf).or_default().push(path),
            None if without_brackets(&name) == KEPT => self.kept.push(path),
            None if is_hidden(&name) => {}
            None if name.contains(".jsonl") || host.list(&path).is_some() => {
                notes.note(fault!("journal-stray").at(Place::path(&path)));
            }
            None => {}
        }
    }
}

/// A school's journal, of which only the folders' names have been read.
#[derive(Clone)]
pub(crate) struct Journal<'a> {
    host: &'a dyn Host,
    listing: Rc<Listing>,
    opens_backups: bool,
}

impl<'a> Journal<'a> {
    pub(crate) fn new(listing: Rc<Listing>, host: &'a dyn Host) -> Self {
        Self { host, listing, opens_backups: false }
    }

    pub(crate) fn list(school: &Path, host: &'a dyn Host, notes: &mut Notes) -> Result<Self> {
        Ok(Self::new(Rc::new(Listing::of(school, host, notes)?), host))
    }

    pub(crate) fn with_backups(self) -> Self {
        Self { opens_backups: true, ..self }
    }

    pub(crate) fn shelves(&self) -> impl Iterator<Item = Shelf> {
        self.listing.folders.keys().copied()
    }

    /// The days that have a folder.
    pub(crate) fn days(&self) -> impl Iterator<Item = Date> {
        self.shelves().filter_map(Shelf::day)
    }

    /// Those that may hold an entry about any of these days.
    pub(crate) fn shelves_for(&self, days: &RangeInclusive<Date>) -> impl Iterator<Item = Shelf> {
        self.shelves()
            .filter(|shelf| shelf.days().is_some_and(|own| own.start() <= days.end() && days.start() <= own.end()))
    }

    pub(crate) fn open(&self, shelves: impl IntoIterator<Item = Shelf>) -> Opened {
        let mut opened = Opened::default();
        for shelf in shelves {
            let folders = self.listing.folders.get(&shelf).map_or(&[][..], Vec::as_slice);
            let mut read = lines::read(shelf, folders, self.opens_backups, self.host);
            for stray in read.entries.extract_if(.., |entered| !entered.entry.shelves().contains(&shelf)) {
                if !self.has_in_own_folder(&stray.entry) {
                    read.flaws.push(flaw::Flaw::misplaced(shelf, &stray));
                }
            }
            opened.add_shelf(shelf, read);
        }
        opened
    }

    fn has_in_own_folder(&self, entry: &entry::Entry) -> bool {
        let Some((shelf, folders)) = Shelf::of_id(&entry.id).and_then(|own| self.listing.folders.get_key_value(&own))
        else {
            return false;
        };
        lines::read(*shelf, folders, true, self.host).entries.iter().any(|entered| entered.entry.id == entry.id)
    }

    /// The bytes that were kept under this hash, if they have arrived whole.
    pub(crate) fn kept(&self, hash: &str) -> Option<Vec<u8>> {
        let mut copies = self.listing.kept.iter().filter_map(|folder| self.host.bytes(&folder.join(hash)).ok());
        copies.find(|bytes| entry::hash(bytes) == hash)
    }
}
