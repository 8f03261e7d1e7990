//! A school that is held in memory: the example, a backup, or some files that were opened.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use jiff::civil::{Date, date};

use super::folder::{Folder, Kept, Stamp};
use crate::diagnostic::Result;
use crate::input::source::Source;
use crate::school::change::{Change, How};
use crate::school::host::Host;
use crate::school::memory;

pub(crate) type Files = BTreeMap<PathBuf, Arc<[u8]>>;

const EXAMPLE: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/school.rs"));
/// In the example, it is always this day.
const EXAMPLE_DAY: Date = date(2026, 11, 10);

pub(crate) struct Tab {
    files: Mutex<Files>,
    kind: Kept,
}

/// A thread that panicked has left nothing half done in what these locks guard.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Tab {
    pub(super) fn new(files: Files) -> Self {
        Self { files: files.into(), kind: Kept::InTab }
    }

    pub(super) fn into_files(self) -> Files {
        self.files.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn example() -> Self {
        let files = EXAMPLE.iter().map(|(path, text)| (path.into(), text.as_bytes().into()));
        Self { files: files.collect::<Files>().into(), kind: Kept::Example }
    }
}

pub(crate) struct InTab<'a> {
    pub(crate) tab: &'a Tab,
    /// It tells the time, and gives chance.
    pub(crate) world: &'a dyn Host,
}

impl Host for InTab<'_> {
    fn now(&self) -> jiff::ZonedDateTime {
        let now = self.world.now();
        if self.tab.kind == Kept::Example { now.with().date(EXAMPLE_DAY).build().unwrap_or(now) } else { now }
    }

    fn random(&self) -> Option<[u8; 20]> {
        self.world.random()
    }

    fn source(&self, path: &Path) -> Source {
        memory::source(path, locked(&self.tab.files).get(&memory::plain(path)).cloned())
    }

    fn list(&self, path: &Path) -> Option<io::Result<Vec<PathBuf>>> {
        memory::within(&locked(&self.tab.files), path).map(Ok)
    }
}

impl Folder for InTab<'_> {
    fn stamp(&self, _: &Path) -> Option<Stamp> {
        None
    }

    fn store(&self, change: &mut Change) -> Result<()> {
        let mut files = locked(&self.tab.files);
        for write in change.keying.iter().chain(&change.writes) {
            let file = files.entry(write.path.clone().into()).or_default();
            *file = match write.how {
                How::Add => [&file[..], &write.bytes].concat().into(),
                How::Create | How::Replace { .. } => write.bytes[..].into(),
            };
        }
        Ok(())
    }

    fn kind(&self) -> Kept {
        self.tab.kind
    }
}
