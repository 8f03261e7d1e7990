//! A file for each kind of change to a school. Each gives the files to write, and a refusal gives none.

pub(crate) mod circle;
pub(crate) mod office;
pub(crate) mod plan;
pub(crate) mod pupils;
pub(crate) mod repeat;
pub(crate) mod roll;
pub(crate) mod roster;
pub(crate) mod set_up;
pub(crate) mod settings;
pub(crate) mod undo;
pub(crate) mod version;

use jiff::civil::Date;

use super::host::Host;
use super::journal::entry::{Body, FileChange, YEARS, hash};
use super::journal::opened::Opened;
use super::journal::writer::{Writer, line_of};
use super::journal::{FOLDER, KEPT};
use super::versions;
use crate::diagnostic::{Notes, Result};
use crate::people::changes::Changes;

/// One file's part in a change.
pub(crate) struct Write {
    /// Within the school's folder, with `/` between its parts.
    pub(crate) path: String,
    pub(crate) bytes: Vec<u8>,
    pub(crate) how: How,
}

#[derive(Clone, PartialEq)]
pub(crate) enum How {
    /// At the end of the writer's own file.
    Add,
    /// Only if there is no such file.
    Create,
    /// Whole or not at all, and only if the file still has the hash that it `was` read with.
    Replace { was: Option<String> },
}

#[derive(Default)]
pub(crate) struct Change {
    /// Its entry's.
    pub(crate) id: Option<String>,
    /// These put Keys into the roster, and come first. If one fails the others are left, and the entry is still saved.
    pub(crate) keying: Vec<Write>,
    /// In order. The change is saved only once they all are.
    pub(crate) writes: Vec<Write>,
    pub(crate) notes: Notes,
    /// Who joins, leaves, moves or is renamed by it.
    pub(crate) roster: Option<Changes>,
}

/// A new version of the roster or the settings.
pub(super) struct Replacement {
    pub(super) file: String,
    pub(super) before: Option<Vec<u8>>,
    pub(super) after: Vec<u8>,
}

impl Replacement {
    fn into_write(self) -> Write {
        Write { path: self.file, how: How::Replace { was: self.before.as_deref().map(hash) }, bytes: self.after }
    }
}

impl Change {
    pub(super) fn entering(body: Body, writer: &Writer, host: &dyn Host) -> Result<Self> {
        let entry = writer.entry(body, host);
        let line = line_of(&entry)?;
        let add = |shelf| Write { path: writer.path_for(&entry.body, shelf), bytes: line.clone(), how: How::Add };
        Ok(Self { writes: entry.shelves().into_iter().map(add).collect(), id: Some(entry.id), ..Self::default() })
    }

    /// Both versions of each file are kept, then the change is entered, and only then are the files replaced.
    pub(super) fn replacing(
        replacements: Vec<Replacement>,
        earlier: &Opened,
        body: impl FnOnce(Vec<FileChange>) -> Body,
        writer: &Writer,
        host: &dyn Host,
    ) -> Result<Self> {
        let file_change = |Replacement { file, before, after }: &Replacement| FileChange {
            file: file.clone(),
            before: before.as_deref().map(hash),
            after: hash(after),
            follows: versions::latest(earlier, file).iter().map(|(entered, _)| entered.entry.id.clone()).collect(),
        };
        let mut change = Self::entering(body(replacements.iter().map(file_change).collect()), writer, host)?;
        let versions = replacements.iter().flat_map(|it| it.before.iter().chain([&it.after]));
        change.writes.splice(..0, versions.map(|bytes| keep(bytes)));
        let differing = replacements.into_iter().filter(|it| it.before.as_ref() != Some(&it.after));
        change.writes.extend(differing.map(Replacement::into_write));
        Ok(change)
    }
}

pub(super) fn keep(bytes: &[u8]) -> Write {
    Write { path: format!("{FOLDER}/{KEPT}/{}", hash(bytes)), bytes: bytes.into(), how: How::Create }
}

/// Refuses a year that was mistyped.
pub(crate) fn check_year(day: Date) -> Result<()> {
    if YEARS.contains(&day.year()) { Ok(()) } else { Err(fault!("record-year", date = day).into()) }
}

#[cfg(test)]
mod tests;
