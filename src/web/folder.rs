//! The folder that the server holds. Requests name its files from within it, so no reply has this computer's paths.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::api::folder::{Folder, Kept, Stamp};
use crate::api::tab::{InTab, Tab};
use crate::diagnostic::Result;
use crate::disk::staged::unwritable;
use crate::disk::{self, store};
use crate::input::source::Source;
use crate::school::change::Change;
use crate::school::host::Host;

pub(super) enum Held {
    OnDisk(OnDisk),
    Example(Tab),
}

pub(super) struct OnDisk(PathBuf);

impl Held {
    /// A folder that is not there is made.
    pub(super) fn new(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path else { return Ok(Self::Example(Tab::example())) };
        let real = fs::create_dir_all(path).and_then(|()| fs::canonicalize(path));
        Ok(Self::OnDisk(OnDisk(real.map_err(|error| unwritable(path, &error))?)))
    }

    pub(super) fn path(&self) -> Option<&Path> {
        if let Self::OnDisk(OnDisk(path)) = self { Some(path) } else { None }
    }

    pub(super) fn with<T>(&self, work: impl FnOnce(&dyn Folder) -> T) -> T {
        match self {
            Self::OnDisk(folder) => work(folder),
            Self::Example(tab) => work(&InTab { tab, world: &OnDisk(PathBuf::new()) }),
        }
    }
}

impl Host for OnDisk {
    fn now(&self) -> jiff::ZonedDateTime {
        jiff::ZonedDateTime::now()
    }

    fn random(&self) -> Option<[u8; 20]> {
        disk::random()
    }

    fn source(&self, path: &Path) -> Source {
        Source { name: path.display().to_string(), ..disk::source(&self.0.join(path)) }
    }

    fn list(&self, path: &Path) -> Option<io::Result<Vec<PathBuf>>> {
        let whole = self.0.join(path);
        whole.is_dir().then(|| fs::read_dir(whole)?.map(|entry| Ok(path.join(entry?.file_name()))).collect())
    }
}

impl Folder for OnDisk {
    fn stamp(&self, path: &Path) -> Option<Stamp> {
        let file = fs::metadata(self.0.join(path)).ok()?;
        Some(format!("{} {:?}", file.len(), file.modified().ok()))
    }

    fn store(&self, change: &mut Change) -> Result<()> {
        store::change(&self.0, change)
    }

    fn kind(&self) -> Kept {
        Kept::InFolder
    }
}
