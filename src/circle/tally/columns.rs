//! The columns of a tally that homeroom writes, on the command line or the page.

use crate::circle::seating::Seating;
use crate::diagnostic::Result;
use crate::language::Language;
use crate::output::csv::{self, Csv};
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

fn rows<'a>(seating: &'a Seating, code: &'a str) -> impl Iterator<Item = [Cell<'a>; 8]> + Clone {
    use Cell::{Date, Number, Text};
    let Seating { group, date, children } = seating;
    (1..).zip(children).map(move |(seat, name)| {
        [Text(group), Number(seat), Text(name), Text(""), Number(children.len()), Text(code), Date(*date), Text("")]
    })
}

pub(crate) fn header(language: Language) -> Result<String> {
    csv::piece(COLUMNS.map(|id| language.word(id)).iter().map(|title| Cell::Text(title)))
}

/// Each child's line of CSV: what comes before Hurtful, and what comes between it and Written.
pub(crate) fn lines(seating: &Seating) -> Result<Vec<[String; 2]>> {
    let code = seating.code();
    rows(seating, &code)
        .map(|row| Ok([csv::piece(row[..HURTFUL].to_vec())?, csv::piece(row[HURTFUL + 1..7].to_vec())?]))
        .collect()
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
