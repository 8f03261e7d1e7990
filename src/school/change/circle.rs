//! Keeping a circle's seats, or its marks, and noting that a class has its answer cards.

use jiff::civil::Date;

use super::{Change, check_year, keep};
use crate::diagnostic::Result;
use crate::people::name::key;
use crate::school::School;
use crate::school::journal::entry::{Body, Circle, hash};
use crate::school::journal::shelf::Shelf;
use crate::school::journal::standing::Undos;
use crate::school::journal::writer::Writer;

pub(crate) struct Keeping<'a> {
    pub(crate) class: String,
    pub(crate) day: Date,
    /// As CSV.
    pub(crate) tally: Vec<u8>,
    pub(crate) is_marked: bool,
    /// The IDs of those whose place it takes: entries, or one file.
    pub(crate) replaces: Vec<&'a str>,
}

pub(crate) fn record(school: &School, keeping: Keeping, writer: &Writer) -> Result<Change> {
    let Keeping { class, day, tally, is_marked, replaces } = keeping;
    check_year(day)?;
    let (entries, files): (Vec<&str>, Vec<&str>) =
        replaces.into_iter().partition(|id| Shelf::of_id(id) == Some(Shelf::Circles));
    let circle = Circle {
        class,
        day,
        kept: hash(&tally),
        is_marked,
        replaces: entries.into_iter().map(String::from).collect(),
        file: files.first().map(|path| (*path).into()),
    };
    let mut change = Change::entering(Body::Circle(circle), writer, school.context.host)?;
    change.writes.insert(0, keep(&tally));
    Ok(change)
}

/// Release 3 did not note it, so in a school that has its rolls every class may have them.
pub(crate) fn has_cards(school: &School, class: &str) -> Result<bool> {
    let opened = school.journal()?.open([Shelf::School]);
    let undos = Undos::among(&opened.entries);
    let is_printed = opened.entries.iter().map(|entered| &entered.entry).any(|entry| {
        matches!(&entry.body, Body::Cards { class: own } if key(own) == key(class)) && !undos.cancel(&entry.id, None)
    });
    Ok(is_printed || school.has_folder(&["rolls"]))
}

pub(crate) fn record_cards(school: &School, class: String, writer: &Writer) -> Result<Change> {
    if has_cards(school, &class)? {
        return Ok(Change::default());
    }
    Change::entering(Body::Cards { class }, writer, school.context.host)
}
