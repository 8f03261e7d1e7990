//! Saving the whole folder as one zip, and adding from such a zip.

use serde::Serialize;

use super::Asked;
use super::documents::{Bytes, Document};
use crate::diagnostic::Result;
use crate::output::file::File;
use crate::school::backup::restore::{self, Restored};
use crate::school::change::Change;
use crate::school::journal::writer::Writer;
use crate::school::{School, backup};

/// What the school lacks of a backup.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BackupPreview {
    entries: usize,
    other_files: Vec<String>,
}

pub(super) fn make(asked: &mut Asked) -> Result<Document> {
    let bytes = backup::make(asked.school, &mut asked.notes)?;
    Ok(File { name: format!("homeroom-{}.zip", asked.school.context.today), bytes, is_private: true }.into())
}

pub(super) fn preview(zip: &Bytes, asked: &mut Asked) -> Result<BackupPreview> {
    let writer = Writer::new("homeroom", asked.school.context.host)?;
    let Restored { change, entries, other_files } = restore::add_from(asked.school, &zip.0, &[], &writer)?;
    asked.notes = change.notes;
    Ok(BackupPreview { entries, other_files })
}

pub(super) fn add(zip: &Bytes, ticked: &[String], school: &School, writer: &Writer) -> Result<Change> {
    Ok(restore::add_from(school, &zip.0, ticked, writer)?.change)
}
