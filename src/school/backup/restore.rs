//! Adding to a school what a backup has and it lacks. Nothing is replaced.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::HashSet;
use zip::ZipArchive;

use super::{BYTE_LIMIT, MARKS_FILE, check_size};
use crate::diagnostic::{Place, Result};
use crate::school::School;
use crate::school::change::{Change, How, Write};
use crate::school::context::Context;
use crate::school::journal::entry::{hash, is_inside};
use crate::school::journal::writer::{Writer, line_of};
use crate::school::journal::{FOLDER, KEPT};
use crate::school::memory::InMemory;
use crate::school::settings::{SCHOOL_FILE, Settings};

/// What a backup's folder is called in messages.
const ROOT: &str = "backup";

pub(crate) struct Restored {
    pub(crate) change: Change,
    /// How many entries it adds.
    pub(crate) entries: usize,
    /// The files outside the journal that the school lacks. Those that were ticked are among the change's.
    pub(crate) other_files: Vec<String>,
}

pub(crate) fn add_from(school: &School, zip: &[u8], ticked: &[String], writer: &Writer) -> Result<Restored> {
    let host = school.context.host;
    let root = Path::new(ROOT);
    let files = unpacked(zip)?.into_iter().map(|(path, bytes)| (root.join(path), bytes));
    let folder = InMemory { files: files.collect(), world: host };
    let context = Context::new(&folder, Settings::of_school(root, &folder).map_err(|_| fault!("backup-not-one"))?);
    let backup = School::new(root, school.language(), &context)?;
    let own_keys: HashSet<_> = school.read_roster()?.listed.members.iter().map(|row| row.key).collect();
    if !backup.read_roster()?.listed.members.iter().any(|row| own_keys.contains(&row.key)) {
        return Err(fault!("backup-other-school").into());
    }
    let mut restored = Restored { change: Change::default(), entries: 0, other_files: Vec::new() };
    let own = school.journal()?.with_backups();
    for (path, bytes) in &folder.files {
        let parts = path.strip_prefix(root).unwrap_or(path).iter().map(|part| part.to_string_lossy());
        let name = parts.collect::<Vec<_>>().join("/");
        let is_kept = name == format!("{FOLDER}/{KEPT}/{}", hash(bytes));
        let is_other = !name.starts_with(FOLDER) && name != MARKS_FILE;
        if (is_kept || is_other) && (host.source(&school.folder().join(&name)).open)().is_err() {
            restored.other_files.extend(is_other.then(|| name.clone()));
            if is_kept || ticked.contains(&name) {
                restored.change.writes.push(Write { path: name, bytes: bytes.to_vec(), how: How::Create });
            }
        }
    }
    let mut added = HashSet::default();
    let theirs = backup.journal()?.with_backups();
    for shelf in theirs.shelves() {
        let (ours, theirs) = (own.open([shelf]), theirs.open([shelf]));
        let mut lines = Vec::new();
        for entered in theirs.entries.iter().filter(|entered| ours.get(&entered.entry.id).is_none()) {
            lines.extend(line_of(&entered.entry)?);
            added.insert(entered.entry.id.clone());
        }
        if !lines.is_empty() {
            restored.change.writes.push(Write { path: writer.path(shelf), bytes: lines, how: How::Add });
        }
        for flaw in theirs.flaws().into_iter().filter(|flaw| flaw.is_fault) {
            restored.change.notes.note(fault!("backup-line-damaged").at(flaw.place));
        }
    }
    restored.entries = added.len();
    Ok(restored)
}

pub(crate) fn unpacked(zip: &[u8]) -> Result<BTreeMap<PathBuf, Arc<[u8]>>> {
    let damaged = || fault!("backup-not-one");
    let mut archive = ZipArchive::new(Cursor::new(zip)).map_err(|_| damaged())?;
    check_size(archive.decompressed_size().map_or(0, |size| size.try_into().unwrap_or(u64::MAX)), archive.len())?;
    let mut files = Vec::new();
    let mut total = 0;
    for at in 0..archive.len() {
        let file = archive.by_index(at).map_err(|_| damaged())?;
        let name = file.name().map_err(|_| damaged())?.into_owned();
        if !is_inside(&name) {
            return Err(fault!("record-path-outside", path = crate::typed::quoted(&name)).at(Place::file(ROOT)).into());
        }
        if file.is_dir() {
            continue;
        }
        let mut bytes = Vec::new();
        // The sizes that a zip states may be false.
        total += file.take(BYTE_LIMIT - total + 1).read_to_end(&mut bytes).map_err(|_| damaged())? as u64;
        check_size(total, archive.len())?;
        files.push((PathBuf::from(name), Arc::from(bytes)));
    }
    within_school(files)
}

/// Each file, by its path from the settings' folder. Someone may have zipped that again, with its own name around it.
pub(crate) fn within_school(files: Vec<(PathBuf, Arc<[u8]>)>) -> Result<BTreeMap<PathBuf, Arc<[u8]>>> {
    let damaged = || fault!("backup-not-one");
    let settings = files.iter().map(|(path, _)| path).filter(|path| path.ends_with(SCHOOL_FILE));
    let top =
        settings.min_by_key(|path| path.iter().count()).and_then(|path| path.parent()).ok_or_else(damaged)?.to_owned();
    let within = files.into_iter().filter_map(|(path, bytes)| Some((path.strip_prefix(&top).ok()?.to_owned(), bytes)));
    Ok(within.collect())
}
