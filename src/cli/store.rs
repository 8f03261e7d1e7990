//! Writing a change into a school's folder. All of it is on disk before any of it is in place, so a full disk or a
//! read-only folder changes nothing, and a kill leaves no file half written.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::save::{self, Staged, Target, unwritable};
use super::signals::HeldSignals;
use crate::diagnostic::{Cause, Place, Result};
use crate::school::change::{How, Write};
use crate::school::journal::entry::hash;

/// A command is a new writer, so each file that it adds to is new.
pub(super) fn all(school: &Path, writes: &[Write]) -> Result<()> {
    let _signals = HeldSignals::new();
    let mut made_folders = Vec::new();
    let stored = stage_all(school, writes, &mut made_folders).and_then(place_all);
    if stored.is_err() {
        // Only an empty folder can be removed, so no other writer's file is.
        made_folders.iter().rev().for_each(|folder| _ = fs::remove_dir(folder));
    }
    stored
}

fn stage_all<'a>(
    school: &Path,
    writes: &'a [Write],
    made_folders: &mut Vec<PathBuf>,
) -> Result<Vec<(Staged, &'a How)>> {
    let mut staged = Vec::new();
    for Write { path, bytes, how } in writes {
        let path = school.join(path);
        if *how == How::Create && fs::metadata(&path).is_ok() {
            continue;
        }
        let folder = path.parent().unwrap_or(school);
        let missing: Vec<PathBuf> =
            folder.ancestors().take_while(|it| !it.is_dir() && *it != Path::new("")).map(PathBuf::from).collect();
        made_folders.extend(missing.into_iter().rev());
        let target = Target { path: path.clone(), parts: [b"", bytes], is_private: false };
        let file = fs::create_dir_all(folder).and_then(|()| save::stage(&target));
        staged.push((file.map_err(|error| unwritable(&path, &error))?, how));
    }
    Ok(staged)
}

fn place_all(staged: Vec<(Staged, &How)>) -> Result<()> {
    for (file, how) in &staged {
        if let How::Replace { was } = how
            && fs::read(&file.real).ok().map(|bytes| hash(&bytes)) != *was
        {
            return Err(fault!("record-changed-meanwhile").because(Cause::Changed).at(Place::path(&file.path)).into());
        }
    }
    for (Staged { file, path, real }, how) in staged {
        let placed =
            if matches!(how, How::Replace { .. }) { file.persist(&real) } else { file.persist_noclobber(&real) };
        match placed.map_err(|failure| failure.error) {
            Err(error) if *how == How::Create && error.kind() == io::ErrorKind::AlreadyExists => {}
            placed => placed.map_err(|error| unwritable(&path, &error))?,
        }
        // So that its name outlasts a power cut too. Not every system lets a folder be opened.
        let _ = real.parent().map(|folder| fs::File::open(folder).and_then(|folder| folder.sync_all()));
    }
    Ok(())
}
