//! Replies that still hold. A screen asks again every few seconds, and if nothing is new no file's content is read.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use jiff::civil::Date;

use super::folder::{Folder, Kept, Stamp};
use super::tab::locked;
use crate::diagnostic::Result;
use crate::input::source::Source;
use crate::school::change::Change;
use crate::school::host::Host;

/// In bytes. The oldest replies are forgotten first.
const SIZE_LIMIT: usize = 32 << 20;
/// About what it takes to remember one path.
const PATH_SIZE: usize = 128;

/// All that a request saw of the folder.
#[derive(Default)]
pub(super) struct Seen {
    folders: BTreeMap<PathBuf, Option<u64>>,
    files: BTreeMap<PathBuf, Option<Stamp>>,
    /// A file could not be read, though it may be at the next try.
    has_failed: Arc<std::sync::atomic::AtomicBool>,
}

/// A folder that notes what is asked of it.
pub(super) struct Watched<'a> {
    pub(super) folder: &'a dyn Folder,
    pub(super) seen: RefCell<Seen>,
}

/// The same for the same names, in any order.
fn digest(listed: Option<&io::Result<Vec<PathBuf>>>) -> Option<u64> {
    use std::hash::BuildHasher;
    let hash = |path: &PathBuf| foldhash::quality::FixedState::default().hash_one(path.as_os_str());
    Some(listed?.as_ref().ok()?.iter().map(hash).fold(0, u64::wrapping_add))
}

impl Host for Watched<'_> {
    fn now(&self) -> jiff::ZonedDateTime {
        self.folder.now()
    }

    fn random(&self) -> Option<[u8; 20]> {
        self.folder.random()
    }

    fn source(&self, path: &Path) -> Source {
        let mut seen = self.seen.borrow_mut();
        seen.files.entry(path.into()).or_insert_with(|| self.folder.stamp(path));
        let (source, has_failed) = (self.folder.source(path), seen.has_failed.clone());
        let note = move |error: &io::Error| {
            has_failed.fetch_or(error.kind() != io::ErrorKind::NotFound, std::sync::atomic::Ordering::Relaxed);
        };
        Source { open: Box::new(|| (source.open)().inspect_err(note)), ..source }
    }

    fn list(&self, path: &Path) -> Option<io::Result<Vec<PathBuf>>> {
        let listed = self.folder.list(path);
        self.seen.borrow_mut().folders.entry(path.into()).or_insert_with(|| digest(listed.as_ref()));
        listed
    }
}

impl Folder for Watched<'_> {
    fn stamp(&self, path: &Path) -> Option<Stamp> {
        self.folder.stamp(path)
    }

    fn store(&self, change: &mut Change) -> Result<()> {
        self.folder.store(change)
    }

    fn kind(&self) -> Kept {
        self.folder.kind()
    }
}

struct Remembered {
    key: String,
    day: Date,
    seen: Seen,
    reply: String,
}

impl Remembered {
    /// Everything is looked at, so that a host which has to fetch it can do so all at once.
    fn still_holds(&self, folder: &dyn Folder) -> bool {
        let Seen { folders, files, .. } = &self.seen;
        let folders = folders.iter().filter(|(path, was)| digest(folder.list(path).as_ref()) != **was).count();
        let files = files.iter().filter(|(path, was)| folder.stamp(path) != **was).count();
        folders + files == 0 && folder.now().date() == self.day
    }

    fn size(&self) -> usize {
        self.key.len() + self.reply.len() + PATH_SIZE * (self.seen.folders.len() + self.seen.files.len())
    }
}

#[derive(Default)]
pub(super) struct Memo(Mutex<Vec<Arc<Remembered>>>);

impl Memo {
    /// The reply that `answer` gave before, if all that it saw is unchanged.
    pub(super) fn answer(
        &self,
        key: String,
        folder: &dyn Folder,
        answer: impl FnOnce(&dyn Folder) -> String,
    ) -> String {
        let known = locked(&self.0).iter().find(|known| known.key == key).cloned();
        match known {
            Some(known) if known.still_holds(folder) && !folder.is_behind() => return known.reply.clone(),
            // It will be asked again, once the host has looked.
            Some(_) if folder.is_behind() => return String::new(),
            _ => {}
        }
        let (day, watched) = (folder.now().date(), Watched { folder, seen: RefCell::default() });
        let reply = answer(&watched);
        let seen = watched.seen.into_inner();
        if !folder.is_behind() && !seen.has_failed.load(std::sync::atomic::Ordering::Relaxed) {
            let mut all = locked(&self.0);
            all.retain(|known| known.key != key);
            all.push(Arc::new(Remembered { key, day, seen, reply: reply.clone() }));
            while all.iter().map(|known| known.size()).sum::<usize>() > SIZE_LIMIT {
                all.remove(0);
            }
        }
        reply
    }
}
