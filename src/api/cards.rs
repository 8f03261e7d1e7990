//! A class's answer cards, and those that a camera sees.

use jiff::civil::Date;
use serde::Serialize;

use super::Asked;
use super::documents::{Bytes, Document};
use crate::diagnostic::Result;
use crate::roll_call::cards::printing;
use crate::roll_call::cards::reading::{Seen, Way};
use crate::school::change::pupils;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Cards {
    /// How many pupils have no card's number yet.
    lacking: usize,
    pages: Vec<Document>,
}

/// For the class as it is on `day`, so that a new year's can be printed before it begins.
pub(super) fn print(class: &str, day: Date, asked: &mut Asked) -> Result<Cards> {
    let mut rows = asked.school.members()?;
    rows.retain(|row| row.is_enrolled(day) && pupils::is_in(row, class));
    if rows.is_empty() {
        return Err(fault!("roster-nobody", from = day, until = day).into());
    }
    let lacking = rows.iter().filter(|row| row.details.card_number().is_none()).count();
    if lacking > 0 {
        return Ok(Cards { lacking, pages: Vec::new() });
    }
    let file = printing::file(&rows, asked.school.own_language(), &mut asked.notes)?;
    asked.notes.check()?;
    Ok(Cards { lacking, pages: vec![file.into()] })
}

/// Nothing of the frame is kept.
#[cfg(feature = "cli")]
pub(super) fn in_photo(photo: Bytes, way: Option<Way>) -> Result<Seen> {
    let picture = crate::input::photo::read(crate::input::source::Source::from_bytes("", "", photo.0))?;
    Ok(crate::roll_call::cards::reading::Reader::new().read(&picture, way))
}

/// The single file has no reader of JPEG. Its worker is given the pixels.
#[cfg(not(feature = "cli"))]
pub(super) fn in_photo(_: Bytes, _: Option<Way>) -> Result<Seen> {
    Err(fault!("request-not-served").into())
}
