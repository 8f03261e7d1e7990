//! A change to the roster, which is shown before it is saved.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Asked;
use super::upload::Upload;
use crate::diagnostic::Result;
use crate::people::changes::{Changes, Pupil};
use crate::people::child_key::ChildKey;
use crate::school::School;
use crate::school::change::Change;
use crate::school::change::roster::{self, Correction, PupilDetails};
use crate::school::journal::entry::hash;
use crate::school::journal::writer::Writer;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RosterChange {
    #[cfg_attr(test, ts(type = "string"))]
    day: Date,
    of: Subject,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Subject {
    /// With no `key` the pupil joins, and with no `details` leaves.
    Pupil {
        key: Option<ChildKey>,
        details: Option<PupilDetails>,
    },
    List {
        list: Upload,
        begins_year: bool,
        corrections: Vec<Correction>,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RosterPreview {
    /// That of the roster which it was worked out from.
    version: String,
    joined: Vec<Changed>,
    left: Vec<Changed>,
    moved: Vec<Changed>,
    renamed: Vec<Changed>,
}

/// A pupil as they are after the change.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Changed {
    key: ChildKey,
    name: String,
    class: String,
    /// Their name and class before it, if they had any.
    was: Option<(String, String)>,
}

fn version(school: &School) -> String {
    let bytes = school.roster.as_ref().and_then(|path| school.context.host.bytes(path).ok());
    hash(&bytes.unwrap_or_default())
}

fn work_out(RosterChange { day, of }: RosterChange, school: &School, writer: &Writer) -> Result<Change> {
    match of {
        Subject::Pupil { key, details } => roster::change_pupil(school, key, details, day, writer),
        Subject::List { list, begins_year, corrections } => {
            let (mut list, notes) = list.pupils(school.language())?;
            roster::correct(&mut list, &corrections, &school.members()?);
            roster::record(school, Some(list), day, begins_year, notes, writer)
        }
    }
}

pub(super) fn preview(change: RosterChange, asked: &mut Asked) -> Result<RosterPreview> {
    let school = asked.school;
    let (version, before) = (version(school), crate::people::changes::rows_from(school.members()?, change.day));
    let change = work_out(change, school, &Writer::new("homeroom", school.context.host)?)?;
    asked.notes = change.notes;
    let describe = |Pupil { key, name, class, .. }: Pupil| {
        let was =
            before.iter().find(|row| row.key == key).map(|row| (row.person.name.clone(), row.person.class.clone()));
        Changed { key, name, class, was }
    };
    let Changes { joined, left, moved, renamed } = change.roster.unwrap_or_default();
    let [joined, left, moved, renamed] =
        [joined, left, moved, renamed].map(|it| it.into_iter().map(describe).collect());
    Ok(RosterPreview { version, joined, left, moved, renamed })
}

pub(super) fn record(change: RosterChange, previewed: &str, asked: &Asked, writer: &Writer) -> Result<Change> {
    if version(asked.school) != previewed {
        return Err(fault!("record-changed-meanwhile").into());
    }
    work_out(change, asked.school, writer)
}
