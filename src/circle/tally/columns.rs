//! The columns of a tally that homeroom writes, on the command line or the page.

use crate::circle::seating::Seating;
use crate::diagnostic::Result;
use crate::language::Language;
use crate::output::csv::Csv;
use crate::output::xlsx::Book;
use crate::output::{Cell, Format, unwritable};

const COLUMNS: [&str; 8] = [
    "column-group",
    "column-seat",
    "column-name",
    "column-hurtful",
    "column-of",
    "column-code",
    "column-date",
    "column-written",
];
const HURTFUL: usize = 3;
const WRITTEN: usize = 7;

fn rows<'a>(seating: &'a Seating, code: &'a str) -> impl Iterator<Item = [Cell<'a>; 8]> + Clone {
    use Cell::{Date, Number, Text};
    let Seating { group, date, children } = seating;
    (1..).zip(children).map(move |(seat, name)| {
        [Text(group), Number(seat), Text(name), Text(""), Number(children.len()), Text(code), Date(*date), Text("")]
    })
}

/// Each circle's seats, with the Hurtful cell of each and the way in which they were written, as CSV.
pub(crate) fn filled(circles: &[(Seating, Vec<String>, &str)], language: Language) -> Result<Vec<u8>> {
    let mut table = Csv::new(COLUMNS.map(|id| language.word(id)).iter().map(|title| Cell::Text(title)));
    for (seating, marks, written) in circles {
        let code = seating.code();
        for (mut row, mark) in rows(seating, &code).zip(marks) {
            (row[HURTFUL], row[WRITTEN]) = (Cell::Text(mark), Cell::Text(written));
            table.row(row);
        }
    }
    table.finish()
}

pub(crate) fn blank(seatings: &[Seating], format: Format, language: Language) -> Result<Vec<u8>> {
    let codes: Vec<String> = seatings.iter().map(Seating::code).collect();
    let all = seatings.iter().zip(&codes).flat_map(|(seating, code)| rows(seating, code));
    if format == Format::Csv {
        return Csv::of(COLUMNS.map(|id| language.word(id)).iter().map(|title| Cell::Text(title)), all);
    }
    let mut book = Book::new(0, language)?;
    let last = all.clone().count() as u32;
    // The one column to type in is tinted.
    let sheet = book.sheet("sheet-tally", &COLUMNS, all)?;
    let tint = rust_xlsxwriter::Format::new().set_num_format("@").set_background_color(0xFF_F0C7);
    sheet
        .set_range_format(1, HURTFUL as u16, last, HURTFUL as u16, &tint)
        .and_then(|sheet| sheet.set_column_width(HURTFUL as u16, 18))
        .map_err(unwritable)?;
    book.finish()
}
