//! What a host gives the page's requests: a school's folder, whose own path is empty.

use std::path::Path;

use crate::diagnostic::Result;
use crate::school::change::Change;
use crate::school::host::Host;

/// It changes whenever its file does.
pub(crate) type Stamp = String;

pub(crate) trait Folder: Host {
    /// Nothing if there is no such file. Its content is not read.
    fn stamp(&self, path: &Path) -> Option<Stamp>;

    fn store(&self, change: &mut Change) -> Result<()>;

    /// Whether the request has asked for something that the host has yet to fetch, so that its reply is worthless.
    fn is_behind(&self) -> bool {
        false
    }

    fn kind(&self) -> Kept;
}

/// Where a school's records are.
#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kept {
    InFolder,
    InTab,
    Example,
}

pub(crate) fn root() -> &'static Path {
    Path::new("")
}
