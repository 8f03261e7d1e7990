//! The term as rows: CSV, and a workbook that adds the flags' figures and the totals.

use crate::diagnostic::{Batch, Result};
use crate::language::Language;
use crate::output::Cell::{self, Date, Number, Text};
use crate::output::csv::Csv;
use crate::output::xlsx::Book;
use crate::roll_call::model::{record::Record, term::Term};
use crate::roll_call::report::xlsx::{self, counts, with_counts};
use crate::roll_call::rule::Outcome;

/// The last three come with `--details`.
pub(crate) const COLUMNS: [&str; 12] = [
    "class",
    "id",
    "name",
    "days",
    "present",
    "study_at_home",
    "remedial",
    "absent",
    "flags",
    "late",
    "excused",
    "unmarked",
];
pub(crate) const FLAGGED: [&str; 5] = ["column-class", "column-id", "column-name", "column-flag", "column-figures"];

/// With `details`, an e-mail address stands in for the ID of a namesake who has none.
fn row<'a>(record: &'a Record, flags: &'a str, details: bool) -> impl Iterator<Item = Cell<'a>> {
    let person = &record.enrolment.person;
    let id = if details && person.id.is_empty() { record.enrolment.detail() } else { &person.id };
    let lead = [Text(record.class), Text(id), Text(&person.name), Number(record.counts.total())];
    let statuses = details.then(|| record.statuses().map(Number)).into_iter().flatten();
    lead.into_iter()
        .chain(Outcome::ALL.map(|outcome| Number(record.counts.of(outcome))))
        .chain([Text(flags)])
        .chain(statuses)
}

pub(super) fn csv(term: &Term, details: bool) -> Result<Vec<u8>> {
    let columns = &COLUMNS[..if details { 12 } else { 9 }];
    let mut csv = Csv::new(columns.iter().map(|column| Text(column)));
    for unread in &term.gaps.unread {
        let flag = unread.date.map_or("unread".into(), |date| format!("unread {date}"));
        let mut cells = [""; 12];
        cells[0] = unread.class.as_deref().unwrap_or("");
        cells[2] = &unread.file;
        cells[8] = &flag;
        csv.row(cells.map(Text).into_iter().take(columns.len()));
    }
    for record in &term.records {
        csv.row(row(record, &record.flags.iter().map(|flag| flag.code).collect::<Vec<_>>().join(" "), details));
    }
    csv.finish()
}

pub(super) fn flagged(book: &mut Book, term: &Term, language: Language) -> Result<()> {
    let flags = term.needing_help().into_iter().flat_map(|record| record.reasons().map(move |flag| (record, flag)));
    let flags: Vec<_> =
        flags.map(|(record, flag)| (record, language.say(&flag.label()), language.say(&flag.figures))).collect();
    let rows =
        flags.iter().map(|(record, label, figures)| row(record, "", true).take(3).chain([Text(label), Text(figures)]));
    book.sheet("sheet-flagged", &FLAGGED, rows).map(drop)
}

pub(super) fn xlsx(term: &Term, warnings: &Batch, language: Language) -> Result<Vec<u8>> {
    let mut book = xlsx::open(term.records.len().max(term.gaps.not_taken.len()), &term.gaps, warnings, language)?;
    flagged(&mut book, term, language)?;
    let classes = term
        .classes()
        .map(|class| counts(&[Text(class.name), Number(class.records.len()), Number(class.days.len())], class.counts));
    book.sheet("sheet-classes", &with_counts(&["column-class", "column-pupils", "column-days"]), classes)?;
    let labels = |record: &Record| {
        record
            .flags
            .iter()
            .map(|flag| language.say(&flag.label()))
            .collect::<Vec<_>>()
            .join(&language.word("list-separator"))
    };
    let flags: Vec<String> = term.records.iter().map(labels).collect();
    let columns = [
        &FLAGGED[..3],
        &["column-days"],
        &Outcome::ALL.map(Outcome::heading),
        &["column-flag", "list-late", "list-excused", "list-unmarked"],
    ];
    book.sheet(
        "sheet-pupils",
        &columns.concat(),
        term.records.iter().zip(&flags).map(|(record, flags)| row(record, flags, true)),
    )?;
    let days = term.daily.iter().map(|(at, daily)| counts(&[Date(Some(term.dates[*at]))], daily.counts));
    book.sheet("sheet-days", &with_counts(&["column-date"]), days)?;
    xlsx::missing_classes(&mut book, &term.gaps)?;
    book.finish()
}
