//! This computer's files, for the command line and the server.

pub(crate) mod staged;
pub(crate) mod store;

use std::fs::File;
use std::path::Path;

use crate::input::source::Source;

pub(crate) fn source(path: &Path) -> Source {
    let name = path.display().to_string();
    let file_name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let path = path.to_owned();
    Source { name, file_name, is_listed: false, open: Box::new(|| Ok(Box::new(File::open(path)?))) }
}

pub(crate) fn random() -> Option<[u8; 20]> {
    let mut bytes = [0; 20];
    getrandom::fill(&mut bytes).ok().map(|()| bytes)
}
