//! The changes to a school that only the page makes. The reply's files are to be written in order, under their paths.

use std::path::Path;

use jiff::civil::Date;
use serde::Deserialize;

use super::form::{Form, World};
use crate::diagnostic::{Notes, Result};
use crate::job::shared::output::Output;
use crate::language::Language;
use crate::output::file::File;
use crate::output::{Format, json};
use crate::people::child_key::ChildKey;
use crate::people::roster;
use crate::school::School;
use crate::school::backup::restore::{self, Restored};
use crate::school::change::roster::PupilDetails;
use crate::school::change::set_up::NewSchool;
use crate::school::change::{self, Change};
use crate::school::context::Context;
use crate::school::host::Host;
use crate::school::journal::writer::Writer;
use crate::school::settings::Settings;
use crate::school::settings::edit::Edit;

/// Each path is that of one of the form's files.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Request {
    SetUp { school: NewSchool, list: String },
    Pupil { key: Option<ChildKey>, details: Option<PupilDetails>, day: Date },
    Settings { edits: Vec<Edit> },
    AddFromBackup { backup: String, ticked: Vec<String> },
}

pub(super) fn answer(form: Form, world: World, language: Language) -> Result<Output> {
    let request = serde_json::from_str(form.field("change").unwrap_or_default()).map_err(|_| fault!("form-broken"))?;
    let [folder, by] = ["folder", "by"].map(|name| form.field(name).unwrap_or_default().to_owned());
    let (folder, host) = (Path::new(&folder), form.into_host(world, language));
    let writer = &mut Writer::new(&by, &host)?;
    let in_school = |change: &mut dyn FnMut(&School) -> Result<Output>| {
        change(&School::new(folder, language, &Context::new(&host, Settings::of_school(folder, &host)?))?)
    };
    match request {
        Request::SetUp { school, list } => {
            let mut notes = Notes::default();
            let list =
                roster::read(host.source(list.as_ref()).open(encoding_rs::UTF_8, false)?, &[], None, &mut notes)?;
            notes.check()?;
            Ok(change::set_up::record(folder, (school, language), list, writer, &host)?.into())
        }
        Request::Pupil { key, mut details, day } => {
            in_school(&mut |school| Ok(change::roster::change_pupil(school, key, details.take(), day, writer)?.into()))
        }
        Request::Settings { edits } => {
            in_school(&mut |school| Ok(change::settings::record(school, edits.clone(), writer)?.into()))
        }
        Request::AddFromBackup { backup, ticked } => in_school(&mut |school| {
            let zip = host.bytes(backup.as_ref()).map_err(|_| fault!("form-no-input"))?;
            let Restored { change, entries, other_files } = restore::add_from(school, &zip, &ticked, writer)?;
            let summary = json::document(&serde_json::json!({ "entries": entries, "other_files": other_files }))?;
            let mut output = Output::from(change);
            output.files.push(File::new("added", Format::Json, summary));
            Ok(output)
        }),
    }
}

impl From<Change> for Output {
    fn from(change: Change) -> Self {
        let files =
            change.writes.into_iter().map(|write| File { name: write.path, bytes: write.bytes, is_private: false });
        Self { files: files.collect(), warnings: change.notes.warnings, ..Self::default() }
    }
}
