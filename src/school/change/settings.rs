//! Changing the settings.

use std::sync::Arc;

use toml_edit::DocumentMut;

use super::{Change, Replacement};
use crate::diagnostic::{Place, Result};
use crate::input::lines::unreadable;
use crate::input::source::Source;
use crate::school::School;
use crate::school::context::Context;
use crate::school::host::Host;
use crate::school::journal::entry::{Body, is_inside};
use crate::school::journal::shelf::Shelf;
use crate::school::journal::writer::Writer;
use crate::school::memory::InMemory;
use crate::school::settings::edit::{self, Edit, Value};
use crate::school::settings::{SCHOOL_FILE, Settings, text};
use crate::typed::quoted;

/// The keys whose values are paths.
const PATHS: [&str; 5] = ["roster", "bank", "output", "out-dir", "settings"];

pub(crate) fn record(school: &School, edits: Vec<Edit>, writer: &Writer) -> Result<Change> {
    let earlier = school.journal()?.open([Shelf::School]);
    Change::replacing(
        vec![edited(school, edits)?],
        &earlier,
        |files| Body::Settings { files },
        writer,
        school.context.host,
    )
}

pub(super) fn edited(school: &School, edits: Vec<Edit>) -> Result<Replacement> {
    let (host, path) = (school.context.host, school.folder().join(SCHOOL_FILE));
    let before = host.bytes(&path).map_err(|error| unreadable(&Place::path(&path), &error))?;
    let old = text(Source::from_bytes(SCHOOL_FILE, SCHOOL_FILE, before.clone()))?;
    let document = old.parse().map_err(|_| fault!("settings-syntax").at(Place::path(&path)))?;
    Ok(Replacement { file: SCHOOL_FILE.into(), before: Some(before), after: applied(document, edits, host)? })
}

/// The new file, if a school could be opened with it.
pub(super) fn applied(mut document: DocumentMut, edits: Vec<Edit>, host: &dyn Host) -> Result<Vec<u8>> {
    for Edit(_, _, value) in edits.iter().filter(|Edit(_, key, _)| PATHS.contains(&key.as_str())) {
        let paths = match value {
            Some(Value::One(path)) => std::slice::from_ref(path),
            Some(Value::Several(paths)) => paths,
            Some(Value::Switch(_)) | None => &[],
        };
        if let Some(outside) = paths.iter().find(|path| !is_inside(path)) {
            return Err(fault!("record-path-outside", path = quoted(outside)).into());
        }
    }
    edit::apply(&mut document, edits);
    let bytes = document.to_string().into_bytes();
    check(&bytes, host)?;
    Ok(bytes)
}

/// Refuses settings with which the school could not be opened, or its reports made.
pub(super) fn check(bytes: &[u8], host: &dyn Host) -> Result<()> {
    let folder = std::path::Path::new("");
    let trial = InMemory { files: [(folder.join(SCHOOL_FILE), Arc::from(bytes))].into(), world: host };
    let context = Context::new(&trial, Settings::of_school(folder, &trial)?);
    School::new(folder, context.settings.language(), &context)?.thresholds().map(drop)
}
