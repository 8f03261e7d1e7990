//! A school's folder as one zip, and adding to a school what such a zip has.

pub(crate) mod restore;

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::School;
use super::change::Change;
use super::folder::is_hidden;
use super::host::Host;
use super::journal::entry::Body;
use super::journal::shelf::Shelf;
use super::journal::writer::Writer;
use super::load::{self, Loaded, Purpose};
use crate::diagnostic::{Notes, Place, Result};
use crate::input::lines::unreadable;
use crate::output::{Format, unwritable};
use crate::roll_call::report::marks::{self, Marks, WithNotes};
use crate::roll_call::report::{self, Extras, Report};

/// A flat table of every day, for whoever has no homeroom.
const MARKS_FILE: &str = "marks.csv";
/// Ten years of 600 pupils are about a tenth of these.
const BYTE_LIMIT: u64 = 1 << 30;
const FILE_LIMIT: usize = 500_000;
const DEPTH_LIMIT: usize = 12;

/// The entry that says a backup was made, which is to be saved only once the zip has been.
pub(crate) fn record(school: &School, writer: &Writer) -> Result<Change> {
    Change::entering(Body::Backup {}, writer, school.context.host)
}

/// That of the latest.
pub(crate) fn last_day(school: &School) -> Result<Option<Date>> {
    let opened = school.journal()?.with_backups().open([Shelf::School]);
    let backups = opened.entries.iter().filter(|entered| matches!(entered.entry.body, Body::Backup {}));
    let zone = school.context.host.now().time_zone().clone();
    Ok(backups.map(|entered| zone.to_datetime(entered.entry.at).date()).max())
}

pub(crate) fn make(school: &School, notes: &mut Notes) -> Result<Vec<u8>> {
    let host = school.context.host;
    let mut paths = Vec::new();
    gather(school.folder(), DEPTH_LIMIT, host, &mut paths, notes)?;
    if let Some(outside) =
        school.roster.as_ref().filter(|roster| !paths.iter().any(|path| host.is_same_file(path, roster)))
    {
        notes.warn(fault!("backup-outside").at(Place::path(outside)));
    }
    let mut zip = Packer { zip: ZipWriter::new(Cursor::new(Vec::new())), bytes: 0, files: 0 };
    for path in &paths {
        let bytes = host.bytes(path).map_err(|error| unreadable(&Place::path(path), &error))?;
        let parts = path.strip_prefix(school.folder()).unwrap_or(path).iter().map(|part| part.to_string_lossy());
        match parts.collect::<Vec<_>>().join("/") {
            // The folder may be an earlier backup, unpacked.
            name if name.eq_ignore_ascii_case(MARKS_FILE) && is_table_of_marks(&bytes) => {}
            name if name.eq_ignore_ascii_case(MARKS_FILE) => zip.add(&format!("own {name}"), &bytes)?,
            name => zip.add(&name, &bytes)?,
        }
    }
    // A fault in the records is all the more reason to back them up.
    match table_of_marks(school, Date::MIN..=Date::MAX, WithNotes::Yes) {
        Ok(table) => zip.add(MARKS_FILE, &[Format::Csv.file_prefix(), &table].concat())?,
        Err(error) => notes.tolerate(error),
    }
    Ok(zip.zip.finish().map_err(unwritable)?.into_inner())
}

/// Every file, but for hidden ones and other zips, which would double each backup.
fn gather(folder: &Path, depth: usize, host: &dyn Host, all: &mut Vec<PathBuf>, notes: &mut Notes) -> Result<()> {
    let listed = host.list(folder).unwrap_or(Ok(Vec::new()));
    let mut paths = listed.map_err(|error| unreadable(&Place::path(folder), &error))?;
    paths.sort();
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_folder = host.list(&path).is_some();
        if is_hidden(&name) || name.ends_with(".crswap") {
            continue;
        } else if name.to_ascii_lowercase().ends_with(".zip") || (is_folder && depth == 0) {
            notes.note(fault!("backup-left-out").at(Place::path(&path)));
        } else if is_folder {
            gather(&path, depth - 1, host, all, notes)?;
        } else {
            all.push(path);
        }
    }
    Ok(())
}

struct Packer {
    zip: ZipWriter<Cursor<Vec<u8>>>,
    bytes: u64,
    files: usize,
}

impl Packer {
    /// Nothing is written that cannot be read back.
    fn add(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        self.bytes += bytes.len() as u64;
        self.files += 1;
        check_size(self.bytes, self.files)?;
        self.zip.start_file(name, SimpleFileOptions::default()).map_err(unwritable)?;
        self.zip.write_all(bytes).map_err(unwritable)
    }
}

fn check_size(bytes: u64, files: usize) -> Result<()> {
    if bytes > BYTE_LIMIT || files > FILE_LIMIT {
        return Err(fault!("backup-large", size = BYTE_LIMIT >> 30, files = FILE_LIMIT).into());
    }
    Ok(())
}

fn is_table_of_marks(bytes: &[u8]) -> bool {
    let first_line = bytes.split(|byte| *byte == b'\n').next().unwrap_or_default();
    marks::is_header(crate::typed::trim(&String::from_utf8_lossy(first_line)))
}

fn table_of_marks(school: &School, days: std::ops::RangeInclusive<Date>, with_notes: WithNotes) -> Result<Vec<u8>> {
    let Loaded { days, mut reading, .. } = load::load(&school.days(Purpose::Days, days), school.context)?;
    let mut table = Box::new(Marks::new(with_notes));
    let gaps = report::add_days(&mut *table, &days, &mut reading.notes)?;
    table.finish(&Extras { gaps: &gaps, warnings: &reading.notes.warnings, questions: &Default::default() })
}
