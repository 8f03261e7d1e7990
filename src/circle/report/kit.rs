//! The paper for a circle: seating plans, a sheet for each child, and the blank tally.

use askama::Template;

use super::ring::Ring;
use crate::circle::seating::Seating;
use crate::circle::tally::columns;
use crate::diagnostic::{Batch, Result};
use crate::language::Language;
use crate::output::Format;
use crate::output::file::File;
use crate::output::page::{self, filters};

#[derive(Template)]
#[template(path = "circle/sheets.html")]
struct Sheets<'a> {
    seatings: &'a [Seating],
    warnings: &'a Batch,
}

impl Sheets<'_> {
    fn ring(seating: &Seating) -> Option<Ring> {
        Ring::new(seating.children.iter().map(String::as_str), std::iter::empty())
    }
}

/// `sheets.html`, and the tally in `format`.
pub(crate) fn files(seatings: &[Seating], format: Format, warnings: &Batch, language: Language) -> Result<Vec<File>> {
    let sheets = page::render(&Sheets { seatings, warnings }, language)?;
    Ok(vec![
        File::new("sheets", Format::Html, sheets),
        File::new("tally", format, columns::blank(seatings, format, language)?),
    ])
}
