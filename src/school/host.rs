//! What a job may ask of the world. The command line answers from the computer, and the page from a form.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::input::source::Source;

/// The most bytes in a file that is read whole.
pub(crate) const FILE_LIMIT: u64 = 256 << 20;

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
        let mut bytes = Vec::with_capacity(1 << 12);
        (self.source(path).open)()?.take(FILE_LIMIT + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > FILE_LIMIT { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
    }

    /// What is in a folder. Nothing if the path is no folder.
    fn list(&self, path: &Path) -> Option<io::Result<Vec<PathBuf>>>;

    fn is_same_file(&self, one: &Path, other: &Path) -> bool {
        one == other
    }

    /// Whether the user is shown what was read from each file.
    fn shows_contents(&self) -> bool {
        false
    }
}
