//! Writing a change into a school's folder. All of it is on disk before any of it is in place, so a full disk or a
//! read-only folder changes nothing, and a kill leaves no file half written.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write as _};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::staged::{Staged, Target, unwritable};
use crate::diagnostic::{Cause, Place, Result};
use crate::school::change::{Change, How, Write};
use crate::school::journal::entry::hash;

/// A server's threads share its files. They wait for the disk together, once they have let this go.
static PLACING: Mutex<()> = Mutex::new(());

/// A write that is ready to be made.
enum Ready<'a> {
    Whole(Staged, &'a How),
    /// For a file that the writer has begun.
    Line(PathBuf, &'a [u8]),
}

pub(crate) fn change(school: &Path, change: &mut Change) -> Result<()> {
    if all(school, &change.keying).is_err_and(|error| !error.has_cause(&Cause::Changed)) {
        change.notes.note(fault!("record-keys-unsaved"));
    }
    all(school, &change.writes)
}

fn all(school: &Path, writes: &[Write]) -> Result<()> {
    let mut made_folders = Vec::new();
    let stored = stage_all(school, writes, &mut made_folders).and_then(place_all);
    if stored.is_err() {
        // Only an empty folder can be removed, so no other writer's file is.
        made_folders.iter().rev().for_each(|folder| _ = fs::remove_dir(folder));
    }
    stored
}

fn stage_all<'a>(school: &Path, writes: &'a [Write], made_folders: &mut Vec<PathBuf>) -> Result<Vec<Ready<'a>>> {
    let mut staged = Vec::new();
    for Write { path, bytes, how } in writes {
        let path = school.join(path);
        if *how == How::Create && fs::metadata(&path).is_ok() {
            continue;
        }
        if *how == How::Add && path.is_file() {
            staged.push(Ready::Line(path, bytes));
            continue;
        }
        let folder = path.parent().unwrap_or(school);
        let missing: Vec<PathBuf> =
            folder.ancestors().take_while(|it| !it.is_dir() && *it != Path::new("")).map(PathBuf::from).collect();
        made_folders.extend(missing.into_iter().rev());
        let target = Target { path: path.clone(), parts: [b"", bytes], is_private: false };
        let file = fs::create_dir_all(folder).and_then(|()| Staged::new(&target));
        staged.push(Ready::Whole(file.map_err(|error| unwritable(&path, &error))?, how));
    }
    Ok(staged)
}

fn place_all(all: Vec<Ready>) -> Result<()> {
    let placing = PLACING.lock().unwrap_or_else(PoisonError::into_inner);
    for ready in &all {
        if let Ready::Whole(file, How::Replace { was }) = ready
            && fs::read(&file.real).ok().map(|bytes| hash(&bytes)) != *was
        {
            return Err(fault!("record-changed-meanwhile").because(Cause::Changed).at(Place::path(&file.path)).into());
        }
    }
    let mut added = Vec::new();
    for ready in all {
        let (path, placed) = match ready {
            Ready::Whole(file, how) => (file.path.clone(), place(file, how)),
            Ready::Line(path, line) => (path.clone(), append(&path, line).map(Some)),
        };
        added.extend(placed.map_err(|error| unwritable(&path, &error))?.map(|file| (path, file)));
    }
    drop(placing);
    added.iter().try_for_each(|(path, file)| file.sync_data().map_err(|error| unwritable(path, &error)))
}

/// Returns the file if it was added to, because another thread has made it meanwhile.
fn place(Staged { file, real, .. }: Staged, how: &How) -> io::Result<Option<File>> {
    let placed = if matches!(how, How::Replace { .. }) { file.persist(&real) } else { file.persist_noclobber(&real) };
    match placed {
        Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => match how {
            How::Add => append(&real, &fs::read(&failure.path)?).map(Some),
            How::Create | How::Replace { .. } => Ok(None),
        },
        Err(failure) => Err(failure.error),
        Ok(()) => {
            // So that its name outlasts a power cut too. Not every system lets a folder be opened.
            let _ = real.parent().map(|folder| File::open(folder).and_then(|folder| folder.sync_all()));
            Ok(None)
        }
    }
}

/// No line is joined to half of one, which a failed write may have left.
fn append(path: &Path, line: &[u8]) -> io::Result<File> {
    let mut file = File::options().read(true).append(true).open(path)?;
    let mut last = [0];
    file.seek(SeekFrom::End(-1)).and_then(|_| file.read_exact(&mut last))?;
    if last != *b"\n" {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    file.write_all(line).map(|()| file)
}
