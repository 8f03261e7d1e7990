//! What a job may ask of the world. A host answers from the computer, from a browser's folder, or from memory.

use std::io;
use std::path::{Path, PathBuf};

use crate::input::source::Source;

pub(crate) trait Host {
    fn now(&self) -> jiff::ZonedDateTime;

    /// Nothing if there is no source of chance.
    fn random(&self) -> Option<[u8; 20]>;

    /// A secret that the user keeps outside the command.
    fn secret(&self) -> Option<String> {
        None
    }

    /// `-` is whatever was piped or pasted.
    fn source(&self, path: &Path) -> Source;

    /// The whole of a file that the school keeps.
    fn bytes(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.source(path).bytes()
    }

    /// What is in a folder. Nothing if the path is no folder.
    fn list(&self, path: &Path) -> Option<io::Result<Vec<PathBuf>>>;

    fn is_same_file(&self, one: &Path, other: &Path) -> bool {
        one == other
    }
}
