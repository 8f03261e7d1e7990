//! The term as rows: CSV, and a workbook that adds the flags' figures and the totals.

use crate::diagnostic::{Batch, Result};
use crate::output::Cell::{self, Date, Number, Text};
use crate::output::csv::Csv;
use crate::output::xlsx::{Book, Frame};
use crate::roll_call::report::Heading;
use crate::roll_call::report::xlsx::{counts, not_taken, with_counts};
use crate::roll_call::rule::Outcome;
use crate::roll_call::term::{Record, Term};

const COLUMNS: [&str; 9] = ["class", "id", "name", "days", "present", "study_at_home", "remedial", "absent", "flags"];

fn flag_codes(record: &Record) -> String {
    record.flags.iter().map(|flag| flag.code).collect::<Vec<_>>().join(" ")
}

fn row<'a>(record: &'a Record, flags: &'a str) -> impl Iterator<Item = Cell<'a>> {
    let lead = [Text(&record.class), Text(&record.id), Text(&record.name), Number(record.counts.total())];
    lead.into_iter().chain(Outcome::ALL.map(|outcome| Number(record.counts.of(outcome)))).chain([Text(flags)])
}

pub(super) fn csv(term: &Term) -> Result<Vec<u8>> {
    let mut csv = Csv::new(COLUMNS.map(Text));
    term.records.iter().for_each(|record| csv.row(row(record, &flag_codes(record))));
    csv.finish()
}

pub(super) fn xlsx(term: &Term, missed: &[Heading], warnings: &Batch) -> Result<Vec<u8>> {
    let mut book = Book::new(warnings)?;
    let flagged = term.flagged().flat_map(|record| {
        let id = if record.id.is_empty() { &record.detail } else { &record.id };
        record.flags.iter().map(move |flag| [&record.class, id, &record.name, flag.label, &flag.figures].map(Text))
    });
    book.sheet(Frame::new("Flagged", &["Class", "ID", "Name", "Flag", "Figures"]), flagged)?;
    let classes = term
        .classes()
        .map(|class| counts(&[Text(class.name), Number(class.records.len()), Number(class.days)], class.counts));
    book.sheet(Frame::new("Classes", &with_counts(&["Class", "Pupils", "Days"])), classes)?;
    let flags: Vec<String> = term.records.iter().map(flag_codes).collect();
    book.sheet(
        Frame::new("Pupils", &COLUMNS),
        term.records.iter().zip(&flags).map(|(record, flags)| row(record, flags)),
    )?;
    let days = term.dates.iter().zip(&term.daily).map(|(date, daily)| counts(&[Date(Some(*date))], *daily));
    book.sheet(Frame::new("Days", &with_counts(&["Date"])), days)?;
    not_taken(&mut book, missed.iter().copied())?;
    book.finish()
}
