//! What a sync client leaves in a school's folder: a second folder of one name, and a copy beside a file.

use std::path::{Path, PathBuf};

use crate::diagnostic::{Notes, Place};
use crate::input::source::split_name;
use crate::school::host::Host;

/// `office`, from `office (1)`, and from a copy of that, `office (1) (1)`.
pub(crate) fn without_brackets(name: &str) -> &str {
    fn without_last(name: &str) -> Option<&str> {
        let round = name.strip_suffix(')').and_then(|open| open.rsplit_once('('));
        let square = name.strip_suffix(']').and_then(|open| open.rsplit_once('['));
        round.or(square).map(|(start, _)| start.trim_end())
    }
    std::iter::successors(Some(name), |name| without_last(name)).last().unwrap_or(name)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn entries(folder: &Path, host: &dyn Host) -> Vec<PathBuf> {
    let mut entries = host.list(folder).and_then(Result::ok).unwrap_or_default();
    entries.sort();
    entries
}

/// The folders that stand for one of the school's: `office`, and `office (1)`. Any other that begins so is named.
pub(crate) fn folders_named(school: &Path, own: &str, host: &dyn Host, notes: &mut Notes) -> Vec<PathBuf> {
    let mut folders = entries(school, host);
    folders.retain(|folder| name_of(folder).starts_with(own) && host.list(folder).is_some());
    for other in folders.extract_if(.., |folder| without_brackets(&name_of(folder)) != own) {
        notes.note(fault!("folder-alike", own).at(Place::path(&other)));
    }
    folders
}

/// Each file beside this one whose name begins as its does, and which differs from it.
pub(crate) fn differing(file: &Path, host: &dyn Host) -> Vec<PathBuf> {
    let own = name_of(file);
    let (stem, extension) = split_name(&own);
    let bytes = |path: &Path| host.bytes(path).ok();
    let mut others = entries(file.parent().unwrap_or(file), host);
    others.retain(|other| {
        let name = name_of(other);
        let is_apart = name.strip_prefix(stem).is_some_and(|rest| !rest.starts_with(char::is_alphabetic));
        name != own && is_apart && split_name(&name).1 == extension && bytes(other) != bytes(file)
    });
    others
}

pub(crate) fn note_differing(file: &Path, host: &dyn Host, notes: &mut Notes) {
    for other in differing(file, host) {
        notes.note(fault!("file-copy-differs", own = name_of(file)).at(Place::path(&other)));
    }
}

/// A roster that lies in the folder, though the settings do not name it.
pub(crate) fn unnamed_roster(school: &Path, host: &dyn Host) -> Option<PathBuf> {
    entries(school, host).into_iter().find(|path| ["roster.csv", "roster.xlsx"].contains(&name_of(path).as_str()))
}
