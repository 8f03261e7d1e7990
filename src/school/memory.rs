//! A folder that exists only in memory, as a backup's does.

use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::host::Host;
use crate::input::source::Source;

pub(crate) struct InMemory<'a> {
    pub(crate) files: BTreeMap<PathBuf, Arc<[u8]>>,
    /// It tells the time, and gives chance.
    pub(crate) world: &'a dyn Host,
}

impl Host for InMemory<'_> {
    fn now(&self) -> jiff::ZonedDateTime {
        self.world.now()
    }

    fn random(&self) -> Option<[u8; 20]> {
        self.world.random()
    }

    fn source(&self, path: &Path) -> Source {
        source(path, self.files.get(&plain(path)).cloned())
    }

    fn list(&self, path: &Path) -> Option<io::Result<Vec<PathBuf>>> {
        within(&self.files, path).map(Ok)
    }
}

/// Without any `.` among its parts.
pub(crate) fn plain(path: &Path) -> PathBuf {
    path.components().filter(|part| *part != Component::CurDir).collect()
}

/// With no `bytes`, there is no such file.
pub(crate) fn source(path: &Path, bytes: Option<Arc<[u8]>>) -> Source {
    let (name, file_name) = (path.display().to_string(), path.file_name().unwrap_or_default().to_string_lossy());
    match bytes {
        Some(bytes) => Source::from_bytes(&name, &file_name, bytes),
        None => Source {
            open: Box::new(|| Err(io::ErrorKind::NotFound.into())),
            ..Source::from_bytes(&name, &file_name, "")
        },
    }
}

/// What lies directly in a folder, among files that are known by their whole paths.
pub(crate) fn within<T>(files: &BTreeMap<PathBuf, T>, folder: &Path) -> Option<Vec<PathBuf>> {
    let below = files.range(folder.to_owned()..).map_while(|(file, _)| file.strip_prefix(folder).ok());
    let mut entries: Vec<PathBuf> = below.filter_map(|rest| Some(folder.join(rest.iter().next()?))).collect();
    entries.dedup();
    (!entries.is_empty()).then_some(entries)
}
