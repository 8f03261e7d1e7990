//! What the page asks of a school. Each request is answered by a function of `school/`, as each command is.

mod files;
mod plans;

use std::path::Path;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::diagnostic::{Notes, Result};
use crate::language::Language;
use crate::output::file::File;
use crate::output::unwritable;
use crate::people::child_key::ChildKey;
use crate::school::backup::restore::{self, Restored};
use crate::school::change::office::Entering;
use crate::school::change::roll::Step;
use crate::school::change::roster::PupilDetails;
use crate::school::change::set_up::NewSchool;
use crate::school::change::{self, Change};
use crate::school::context::Context;
use crate::school::host::Host;
use crate::school::journal::writer::Writer;
use crate::school::settings::Settings;
use crate::school::settings::edit::Edit;
use crate::school::{School, backup, history};
use files::Upload;

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Request {
    SetUp {
        school: NewSchool,
        list: Upload,
    },
    #[serde(untagged)]
    InSchool(InSchool),
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum InSchool {
    Roll(Step),
    Office(Entering),
    Undo {
        entry: String,
        pupil: Option<String>,
    },
    /// With no list, those who have no answer card are given one.
    Roster {
        list: Option<Upload>,
        day: Date,
        begins_year: bool,
    },
    Pupil {
        key: Option<ChildKey>,
        details: Option<PupilDetails>,
        day: Date,
    },
    Settings {
        edits: Vec<Edit>,
    },
    Plan(plans::NewPlan),
    Backup,
    AddFromBackup {
        backup: String,
        ticked: Vec<String>,
    },
    History {
        pupil: Option<String>,
    },
    Plans {
        day: Date,
    },
    Puzzles {
        from: Date,
        until: Date,
    },
}

#[derive(Default)]
pub(crate) struct Response {
    pub(crate) value: Value,
    /// Nothing is saved until the page has written this.
    pub(crate) change: Change,
    pub(crate) download: Option<File>,
}

impl From<Change> for Response {
    fn from(change: Change) -> Self {
        Self { value: json!({ "roster": change.roster }), change, download: None }
    }
}

impl Response {
    fn telling(value: impl Serialize, notes: Notes) -> Result<Self> {
        let value = serde_json::to_value(value).map_err(unwritable)?;
        Ok(Self { value, change: Change { notes, ..Change::default() }, download: None })
    }
}

pub(crate) fn answer(
    request: Request,
    folder: &Path,
    language: Language,
    writer: &mut Writer,
    host: &dyn Host,
) -> Result<Response> {
    match request {
        Request::SetUp { school, list } => {
            let (list, _) = list.pupils(&Settings::default(), host)?;
            Ok(change::set_up::record(folder, (school, language), list, writer, host)?.into())
        }
        Request::InSchool(request) => {
            let context = Context::new(host, Settings::of_school(folder, host)?);
            request.answer(&School::new(folder, language, &context)?, writer)
        }
    }
}

impl InSchool {
    fn answer(self, school: &School, writer: &mut Writer) -> Result<Response> {
        let host = school.context.host;
        Ok(match self {
            Self::Roll(step) => change::roll::record_step(school, step, writer)?.into(),
            Self::Office(entering) => change::office::record(school, &entering, writer)?.into(),
            Self::Undo { entry, pupil } => change::undo::record(school, &entry, pupil.as_deref(), writer)?.into(),
            Self::Roster { list, day, begins_year } => {
                let (list, notes) = list.map(|list| list.pupils(&school.context.settings, host)).transpose()?.unzip();
                change::roster::record(school, list, day, begins_year, notes.unwrap_or_default(), writer)?.into()
            }
            Self::Pupil { key, details, day } => {
                change::roster::change_pupil(school, key, details, day, writer)?.into()
            }
            Self::Settings { edits } => change::settings::record(school, edits, writer)?.into(),
            Self::Plan(plan) => plan.record(school, writer)?.into(),
            Self::Backup => {
                let (bytes, change) = backup::make(school, writer)?;
                let name = format!("homeroom-{}.zip", school.context.today);
                Response { download: Some(File { name, bytes, is_private: true }), ..change.into() }
            }
            Self::AddFromBackup { backup, ticked } => {
                let zip = host.bytes(backup.as_ref()).map_err(|_| fault!("form-no-input"))?;
                let Restored { change, entries, other_files } = restore::add_from(school, &zip, &ticked, writer)?;
                Response { value: json!({ "entries": entries, "other_files": other_files }), change, download: None }
            }
            Self::History { pupil } => {
                let mut notes = Notes::default();
                let wanted = history::Wanted { pupil: pupil.as_deref(), class: None, day: None };
                Response::telling(history::of(school, &wanted, &mut notes)?, notes)?
            }
            Self::Plans { day } => plans::in_force(school, day)?,
            Self::Puzzles { from, until } => plans::puzzles(school, &(from..=until))?,
        })
    }
}
