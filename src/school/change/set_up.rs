//! Making a school of an empty folder and a list of pupils.

use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::roster::USUAL_NAME;
use super::{Change, Replacement, check_year, repeat, settings};
use crate::calendar::Calendar;
use crate::diagnostic::{Notes, Place, Result};
use crate::language::Language;
use crate::output::Format;
use crate::people::changes;
use crate::people::roster::Listed;
use crate::roll_call::read::assumptions::FileName;
use crate::school::copies::without_brackets;
use crate::school::host::Host;
use crate::school::journal::Journal;
use crate::school::journal::entry::Body;
use crate::school::journal::opened::Opened;
use crate::school::journal::shelf::Shelf;
use crate::school::journal::writer::Writer;
use crate::school::settings::SCHOOL_FILE;
use crate::school::settings::edit::{Edit, Value};

/// Any of these shows that a folder is a school's, even if its settings are empty or have not arrived.
const RECORDS: [&str; 6] = [SCHOOL_FILE, "journal", "rolls", "office", "registers", "tallies"];

pub(crate) struct NewSchool {
    pub(crate) name: String,
    pub(crate) first_day: Date,
    pub(crate) calendar: Calendar,
}

/// What shows that a folder already holds a school's records.
pub(crate) fn records_in(folder: &Path, host: &dyn Host) -> impl Iterator<Item = PathBuf> {
    let is_record =
        |path: &PathBuf| RECORDS.contains(&without_brackets(&path.file_name().unwrap_or_default().to_string_lossy()));
    host.list(folder).and_then(std::io::Result::ok).into_iter().flatten().filter(is_record)
}

/// Only the list's columns that homeroom uses are taken. A list with no classes is one class, named after its file.
pub(crate) fn record(
    folder: &Path,
    (new, language): (NewSchool, Language),
    mut list: Listed,
    writer: &Writer,
    host: &dyn Host,
) -> Result<Change> {
    check_year(new.first_day)?;
    if let Some(record) = records_in(folder, host).next() {
        let rest = half_made(folder, writer, host).ok_or_else(|| fault!("record-set-up").at(Place::path(&record)))?;
        if rest.id.is_some() {
            return Ok(rest);
        }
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
        Edit::at_top("weekdays", Value::Switch(new.calendar.weekdays)),
        Edit::at_top("closed", Value::Several(new.calendar.closed().iter().map(ToString::to_string).collect())),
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

/// What is left to write, if this same press has been sent before. It has no ID if only versions were kept then.
fn half_made(folder: &Path, writer: &Writer, host: &dyn Host) -> Option<Change> {
    let journal = Journal::list(folder, host, &mut Notes::default()).ok()?;
    let is_bare = records_in(folder, host).all(|path| path.ends_with("journal"))
        && journal.shelves().all(|shelf| shelf == Shelf::School)
        && journal.open([Shelf::School]).entries.is_empty();
    repeat::rest(&journal, folder, Shelf::School, writer, host).ok()?.or(is_bare.then(Change::default))
}
