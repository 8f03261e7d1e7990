//! Changing the roster: by a new list, for one pupil, or only by giving its rows their Keys.

use jiff::civil::Date;
use serde::Deserialize;

use super::{Change, Replacement, Write, check_year, settings};
use crate::diagnostic::{Notes, Result};
use crate::output::Format;
use crate::people::changes::{self, Roster};
use crate::people::child_key::ChildKey;
use crate::people::name::{key, tidy};
use crate::people::person::Person;
use crate::people::roster::{Details, Listed, Member, Stay};
use crate::school::School;
use crate::school::journal::entry::{Body, is_inside};
use crate::school::journal::shelf::Shelf;
use crate::school::journal::writer::Writer;
use crate::school::open::RosterFile;
use crate::school::settings::edit::{Edit, Value};
use crate::typed::quoted;

/// What a roster becomes if it cannot be replaced as it is, as a workbook cannot.
pub(super) const USUAL_NAME: &str = "roster.csv";

/// `list` has everyone who is on the roll from `day`. With none, the roster only gains its cards and Keys.
pub(crate) fn record(
    school: &School,
    list: Option<Listed>,
    day: Date,
    begins_year: bool,
    mut notes: Notes,
    writer: &Writer,
) -> Result<Change> {
    check_year(day)?;
    let old = school.read_roster()?;
    list.iter().for_each(|list| list.note_unread_dates(day, &mut notes));
    let new = changes::apply(old.listed.clone(), list, day, &mut notes)?;
    let mut edits = Vec::new();
    let mut starts = school.context.settings.table("").list("year-start", |start| Ok(start.to_owned()))?;
    if begins_year && !starts.contains(&day.to_string()) {
        starts.push(day.to_string());
        edits.push(Edit::at_top("year-start", Value::Several(starts)));
    }
    let replacements = replacements(school, &old, &new, edits)?;
    let earlier = school.journal()?.open([Shelf::School]);
    let body = |files| Body::Roster { day, files };
    Ok(Change {
        notes,
        roster: Some(new.changes),
        ..Change::replacing(replacements, &earlier, body, writer, school.context.host)?
    })
}

/// The roster's own file, and the settings if they change too.
fn replacements(school: &School, old: &RosterFile, new: &Roster, mut edits: Vec<Edit>) -> Result<Vec<Replacement>> {
    let after = [Format::Csv.file_prefix(), &new.csv(school.own_language())?].concat();
    let written = school.roster.as_deref().and_then(|path| path.strip_prefix(school.folder()).ok()?.to_str());
    let own_name = written.map(|name| name.replace(std::path::MAIN_SEPARATOR, "/")).filter(|name| is_inside(name));
    let (file, before) = match own_name.filter(|name| name.to_ascii_lowercase().ends_with(".csv")) {
        Some(name) => (name, Some(old.bytes.clone())),
        None => {
            edits.push(Edit::at_top("roster", Value::One(USUAL_NAME.into())));
            (USUAL_NAME.into(), school.context.host.bytes(&school.folder().join(USUAL_NAME)).ok())
        }
    };
    // Nothing is written that cannot be read back.
    school.roster_in(after.clone(), &school.folder().join(&file))?;
    let mut replacements = vec![Replacement { file, before, after }];
    if !edits.is_empty() {
        replacements.push(settings::edited(school, edits)?);
    }
    Ok(replacements)
}

/// The roster with each child's Key written in it, and no other change.
pub(super) fn with_keys(school: &School, roster: &RosterFile) -> Result<Vec<Replacement>> {
    replacements(school, roster, &changes::with_keys(roster.listed.clone()), Vec::new())
}

/// What puts the Keys into the roster, if it lacks one of these. They are worked out alike everywhere, so this may fail.
pub(super) fn keying<'a>(
    school: &School,
    roster: &RosterFile,
    children: impl Iterator<Item = &'a ChildKey>,
) -> Vec<Write> {
    let children: Vec<&ChildKey> = children.collect();
    let lacks_key = |row: &Member| row.details.written_key.is_none() && children.contains(&&row.key);
    if !roster.listed.members.iter().any(lacks_key) {
        return Vec::new();
    }
    let replacements = with_keys(school, roster).unwrap_or_default();
    // Some other file may have the name that a workbook would take.
    if replacements.len() > 1 && replacements[0].before.as_ref().is_some_and(|other| *other != replacements[0].after) {
        return Vec::new();
    }
    let kept = replacements.iter().filter_map(|it| it.before.as_deref()).map(super::keep).collect::<Vec<Write>>();
    kept.into_iter().chain(replacements.into_iter().map(Replacement::into_write)).collect()
}

/// The office's word on who a row of a new list is.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Correction {
    name: String,
    class: String,
    /// With none, it is a child whom the roster does not have.
    same_as: Option<ChildKey>,
}

pub(crate) fn correct(list: &mut Listed, corrections: &[Correction], roster: &[Member]) {
    for Correction { name, class, same_as } in corrections {
        let is_meant = |row: &&mut Member| key(&row.person.name) == key(name) && super::pupils::is_in(row, class);
        for row in list.members.iter_mut().filter(is_meant) {
            row.details.written_key = *same_as;
            row.details.is_newcomer = same_as.is_none();
            let known =
                roster.iter().filter(|known| Some(known.key) == *same_as && key(&known.person.name) != key(name));
            row.details.former_names.extend(known.map(|known| known.person.name.clone()));
        }
    }
}

/// A pupil as they are to be.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PupilDetails {
    class: String,
    id: String,
    name: String,
    phone: String,
}

/// From `day`, one pupil joins (with no `child`), leaves (with no `details`), or has other details.
pub(crate) fn change_pupil(
    school: &School,
    child: Option<ChildKey>,
    details: Option<PupilDetails>,
    day: Date,
    writer: &Writer,
) -> Result<Change> {
    let mut list = school.read_roster()?.listed;
    let mut rows = changes::rows_from(std::mem::take(&mut list.members), day);
    rows.iter_mut().for_each(|row| row.details.written_key = Some(row.key));
    let place = rows.first().map(|row| row.place.line(0));
    let known = match child {
        Some(child) => {
            let at = rows.iter().position(|row| row.key == child);
            Some(rows.remove(at.ok_or_else(|| fault!("record-pupil-unknown", name = child.as_str()))?))
        }
        None => None,
    };
    let mut notes = Notes::default();
    if let Some(details) = details {
        let place = place.unwrap_or_else(|| crate::diagnostic::Place::file(USUAL_NAME));
        let joiner = || Member {
            key: ChildKey::default(),
            person: Person::default(),
            stays: vec![Stay::ALWAYS],
            details: Details::default(),
            place,
        };
        let row = details.applied_to(known.unwrap_or_else(joiner));
        check_beside(&row, &rows, &mut notes)?;
        list.has_phone |= !row.details.phone.is_empty();
        rows.push(row);
    }
    list.members = rows;
    record(school, Some(list), day, false, notes, writer)
}

impl PupilDetails {
    fn applied_to(self, mut row: Member) -> Member {
        let old_name = std::mem::replace(&mut row.person.name, tidy(&self.name));
        row.details.former_names.extend((!old_name.is_empty()).then_some(old_name));
        if key(&row.person.class) != key(&self.class) {
            row.details.card.clear();
        }
        (row.person.class, row.person.id, row.details.phone) = (tidy(&self.class), tidy(&self.id), tidy(&self.phone));
        row
    }
}

/// Refuses another pupil's ID, and names a namesake or a class that is new.
fn check_beside(row: &Member, others: &[Member], notes: &mut Notes) -> Result<()> {
    let Person { class, id, name, .. } = &row.person;
    if name.is_empty() {
        return Err(fault!("pupil-no-name").into());
    }
    let is_classmate = |other: &Member| key(&other.person.class) == key(class);
    let has_id = |other: &&Member| {
        !id.is_empty()
            && other.person.keys()[0] == row.person.keys()[0]
            && (is_classmate(other) || !other.person.has_roll_number)
    };
    if let Some(holder) = others.iter().find(has_id) {
        return Err(fault!("record-id-taken", id = quoted(id), name = quoted(&holder.person.name)).into());
    }
    if let Some(namesake) = others.iter().find(|other| key(&other.person.name) == key(name)) {
        notes.warn(fault!("record-namesake", name = quoted(name), class = quoted(&namesake.person.class)));
    }
    if !others.iter().any(is_classmate) {
        notes.warn(fault!("record-class-new", class = quoted(class)));
    }
    Ok(())
}
