//! The paper for a circle: seating plans, a sheet for each child, and the blank tally.

use askama::Template;

use super::ring::Ring;
use crate::diagnostic::{Batch, Result};
use crate::messages::seating::Seating;
use crate::output::csv::Csv;
use crate::output::file::File;
use crate::output::xlsx::{Book, Frame};
use crate::output::{Cell, Format, page};

const COLUMNS: [&str; 4] = ["Group", "Seat", "Name", "Hurtful"];

#[derive(Template)]
#[template(path = "messages/sheets.html")]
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
pub(crate) fn files(seatings: &[Seating], format: Format, warnings: &Batch) -> Result<Vec<File>> {
    let rows = seatings.iter().flat_map(|Seating { group, children }| {
        (1..)
            .zip(children)
            .map(|(seat, name)| [Cell::Text(group), Cell::Number(seat), Cell::Text(name), Cell::Text("")])
    });
    let tally = if format == Format::Csv {
        Csv::of(COLUMNS.map(Cell::Text), rows)?
    } else {
        let mut book = Book::new(&Batch::default())?;
        book.sheet(Frame::new("Tally", &COLUMNS), rows)?;
        book.finish()?
    };
    let sheets = page::render(&Sheets { seatings, warnings })?;
    Ok(vec![File::new("sheets", Format::Html, sheets), File::new("tally", format, tally)])
}
