//! Making a school of an empty folder and a list of pupils.

use std::path::Path;

use jiff::civil::Date;
use serde::Deserialize;

use super::roster::USUAL_NAME;
use super::{Change, Replacement, check_year, settings};
use crate::diagnostic::{Notes, Place, Result};
use crate::language::Language;
use crate::output::Format;
use crate::people::changes;
use crate::people::roster::Listed;
use crate::roll_call::read::assumptions::FileName;
use crate::school::copies::without_brackets;
use crate::school::host::Host;
use crate::school::journal::entry::Body;
use crate::school::journal::opened::Opened;
use crate::school::journal::writer::Writer;
use crate::school::settings::SCHOOL_FILE;
use crate::school::settings::edit::{Edit, Value};

/// Any of these shows that a folder is a school's, even if its settings are empty or have not arrived.
const RECORDS: [&str; 6] = [SCHOOL_FILE, "journal", "rolls", "office", "registers", "tallies"];

#[derive(Deserialize)]
pub(crate) struct NewSchool {
    name: String,
    first_day: Date,
    weekdays: bool,
    closed: Vec<String>,
}

/// Only the list's columns that homeroom uses are taken. A list with no classes is one class, named after its file.
pub(crate) fn record(
    folder: &Path,
    (new, language): (NewSchool, Language),
    mut list: Listed,
    writer: &mut Writer,
    host: &dyn Host,
) -> Result<Change> {
    check_year(new.first_day)?;
    let is_record = |path: &&std::path::PathBuf| {
        RECORDS.contains(&without_brackets(&path.file_name().unwrap_or_default().to_string_lossy()))
    };
    if let Some(record) = host.list(folder).and_then(std::io::Result::ok).unwrap_or_default().iter().find(is_record) {
        return Err(fault!("record-set-up").at(Place::path(record)).into());
    }
    for member in list.members.iter_mut().filter(|member| member.person.class.is_empty()) {
        let file_name = Path::new(&*member.place.file).file_name().unwrap_or_default().to_string_lossy();
        member.person.class = FileName::read(&file_name).class_of_list("");
    }
    let mut notes = Notes::default();
    let day = new.first_day.max(host.now().date());
    let roster = [Format::Csv.file_prefix(), &changes::first(list, day, &mut notes)?.csv(language)?].concat();
    let edits = vec![
        Edit::at_top("school", Value::One(new.name)),
        Edit::at_top("roster", Value::One(USUAL_NAME.into())),
        Edit::at_top("language", Value::One(language.code().into())),
        Edit::at_top("year-start", Value::Several(vec![new.first_day.to_string()])),
        Edit::at_top("weekdays", Value::Switch(new.weekdays)),
        Edit::at_top("closed", Value::Several(new.closed)),
    ];
    // The settings come last, so that they never name a file that is not there.
    let replacements = vec![
        Replacement { file: USUAL_NAME.into(), before: host.bytes(&folder.join(USUAL_NAME)).ok(), after: roster },
        Replacement {
            file: SCHOOL_FILE.into(),
            before: None,
            after: settings::applied(Default::default(), edits, host)?,
        },
    ];
    let body = |files| Body::Roster { day: new.first_day, files };
    Ok(Change { notes, ..Change::replacing(replacements, &Opened::default(), body, writer, host)? })
}
