//! The files in a folder that is given as an input.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::copies;
use super::reading::Reading;
use crate::diagnostic::{Place, Result};
use crate::input::lines::unreadable;
use crate::input::source::{Source, is_table_extension, split_name};
use crate::school::context::Context;
use crate::{circle, roll_call};

/// Deep enough for any school, and an end to a link that loops.
const DEPTH_LIMIT: usize = 8;
const UNREAD_WORKBOOKS: [&str; 8] = ["xlsb", "xltx", "fods", "ots", "numbers", "gsheet", "et", "cell"];

/// Replaces each folder by its tables and `.txt` files, in name order, without `roster`.
/// A school's folder stands for all that is in its `part`, at any depth.
pub(crate) fn sources(
    paths: &[PathBuf],
    part: &str,
    roster: Option<&Path>,
    context: &Context,
    reading: &mut Reading,
) -> Result<Vec<Source>> {
    let mut walk = Walk { context, reading, roster, sources: Vec::new() };
    for path in paths {
        let before = walk.sources.len();
        if context.host.list(path).is_some() {
            walk.reading.folders.push(path.clone());
        }
        if context.settings.is_school(path) {
            for folder in copies::folders_named(path, part, context.host, &mut walk.reading.notes) {
                walk.folder(&folder, DEPTH_LIMIT)?;
            }
        } else if !walk.folder(path, 0)? {
            walk.sources.push(context.host.source(path));
        }
        // A school may keep its marks in another subfolder, or have none yet.
        if walk.sources.len() == before && !context.settings.is_school(path) {
            return Err(fault!("folder-empty").at(Place::path(path)).into());
        }
    }
    Ok(walk.sources)
}

/// Refuses a school's folder whose `part` gave no sources.
pub(crate) fn check_any(sources: &[Source], paths: &[PathBuf], part: &str, context: &Context) -> Result<()> {
    match paths.iter().find(|path| context.settings.is_school(path)) {
        Some(school) if sources.is_empty() => Err(fault!("folder-empty").at(Place::path(&school.join(part))).into()),
        _ => Ok(()),
    }
}

/// The tables that lie directly in a folder, if there is one.
pub(crate) fn files_in(folder: &Path, context: &Context, reading: &mut Reading) -> Result<Vec<Source>> {
    let mut walk = Walk { context, reading, roster: None, sources: Vec::new() };
    walk.folder(folder, 0)?;
    Ok(walk.sources)
}

/// The same, at any depth.
pub(crate) fn files_under(folder: &Path, context: &Context, reading: &mut Reading) -> Result<Vec<Source>> {
    let mut walk = Walk { context, reading, roster: None, sources: Vec::new() };
    walk.folder(folder, DEPTH_LIMIT)?;
    Ok(walk.sources)
}

struct Walk<'a> {
    context: &'a Context<'a>,
    reading: &'a mut Reading,
    roster: Option<&'a Path>,
    sources: Vec<Source>,
}

impl Walk<'_> {
    /// Adds a folder's files, and those of its subfolders down to `depth`. Returns whether the path is a folder.
    fn folder(&mut self, path: &Path, depth: usize) -> Result<bool> {
        let host = self.context.host;
        let Some(entries) = host.list(path) else { return Ok(false) };
        let mut entries = entries.map_err(|error| unreadable(&Place::path(path), &error))?;
        entries.sort();
        for entry in entries {
            let name = entry.file_name().unwrap_or_default().to_string_lossy();
            if is_hidden(&name) || self.roster.is_some_and(|roster| host.is_same_file(roster, &entry)) {
                continue;
            }
            if host.list(&entry).is_none() {
                self.file(&entry, &split_name(&name).1);
            } else if depth > 0 {
                self.folder(&entry, depth - 1)?;
            } else {
                self.reading.notes.note(fault!("folder-within").at(Place::path(&entry)));
            }
        }
        Ok(true)
    }

    fn file(&mut self, path: &Path, extension: &str) {
        let host = self.context.host;
        if is_table_extension(extension) || extension == "txt" {
            self.sources.push(Source { is_listed: true, ..host.source(path) });
        } else if UNREAD_WORKBOOKS.contains(&extension) {
            self.reading.notes.note(fault!("folder-workbook").at(Place::path(path)));
        } else if matches!(extension, "html" | "json") && is_own_page(host.source(path)) {
            self.reading.pass_over(Place::path(path));
        }
    }
}

/// A hidden file, or the lock that a spreadsheet program puts beside an open one.
pub(crate) fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name.starts_with("~$")
}

/// Every release's HTML begins with a policy that ends so, and its JSON with one of these fields.
fn is_own_page(source: Source) -> bool {
    let mut start = Vec::new();
    let _ = (source.open)().and_then(|bytes| bytes.take(300).read_to_end(&mut start));
    let start = String::from_utf8_lossy(&start);
    let is_html = start.contains("default-src 'none'; style-src 'unsafe-inline'\"");
    let first_fields = ["roll_calls", "pupils", "groups", "unread", "hurt_again"];
    is_html || first_fields.iter().any(|field| start.starts_with(&format!("{{\"{field}\":[")))
}

/// Whether homeroom wrote this file as a report, in any format.
pub(crate) fn is_own_report(source: impl Fn() -> Source) -> bool {
    let opening = source().open(encoding_rs::UTF_8, false).map(|mut input| input.opening());
    is_own_page(source())
        || opening.is_ok_and(|opening| roll_call::report::is_report(&opening) || circle::report::is_report(&opening))
}
