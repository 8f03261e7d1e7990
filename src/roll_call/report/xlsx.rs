//! The morning report as a workbook: totals, the lists of names, then every class and pupil.

use super::morning::{ACTIONS, List, Morning};
use super::{Extras, Style, csv};
use crate::diagnostic::{Batch, Result};
use crate::language::Language;
use crate::output::Cell::{self, Date, Number, Text};
use crate::output::xlsx::Book;
use crate::roll_call::day::{Day, Presence};
use crate::roll_call::model::gaps::{Gaps, Heading};
use crate::roll_call::roll::Counts;
use crate::roll_call::rule::Outcome;

pub(super) const TOTALS: [&str; 3] = ["column-date", "total-received", "total-expected"];
pub(super) const PUPILS: [&str; 8] = [
    "column-date",
    "column-class",
    "column-id",
    "column-name",
    "column-outcome",
    "column-attempts",
    "column-status",
    "column-note",
];

/// `lead`, and then a header for each of [`counts`].
pub(super) fn with_counts(lead: &[&'static str]) -> Vec<&'static str> {
    [lead, &["column-expected", "column-in-school"], &Outcome::ALL.map(Outcome::heading)].concat()
}

pub(super) fn counts<'a>(lead: &[Cell<'a>], counts: Counts) -> Vec<Cell<'a>> {
    let numbers =
        [counts.total(), counts.in_school()].into_iter().chain(Outcome::ALL.map(|outcome| counts.of(outcome)));
    lead.iter().copied().chain(numbers.map(Number)).collect()
}

/// Outcomes and statuses in words, looked up once.
pub(super) struct Labels([String; 4], [String; 3]);

impl Labels {
    pub(super) fn new(language: Language) -> Self {
        Self(
            Outcome::ALL.map(|outcome| language.word(outcome.heading())),
            ["status-late", "status-excused", "status-unmarked"].map(|id| language.word(id)),
        )
    }

    fn status(&self, day: Day) -> Cell<'_> {
        Text(Presence::STATUSES.iter().position(|status| *status == day.presence).map_or("", |at| &self.1[at]))
    }

    /// A row of CSV, with words for its codes.
    pub(super) fn worded<'a>(&'a self, mut row: [Cell<'a>; 8], day: Day) -> [Cell<'a>; 8] {
        row[4] = Text(&self.0[day.outcome() as usize]);
        row[6] = self.status(day);
        row
    }
}

/// A workbook that opens on what was set aside, or else on any warnings.
pub(super) fn open(rows: usize, gaps: &Gaps, warnings: &Batch, language: Language) -> Result<Book> {
    let mut book = Book::new(rows, language)?;
    book.lines("sheet-aside", &gaps.unread.iter().map(|unread| language.say(&unread.phrase())).collect::<Vec<_>>())?;
    book.warnings(warnings)?;
    Ok(book)
}

pub(super) fn missing_classes(book: &mut Book, gaps: &Gaps) -> Result<()> {
    let sheets = [("list-not-taken", &gaps.not_taken)]
        .into_iter()
        .chain(Some(("list-not-expected", &gaps.not_expected)).filter(|it| !it.1.is_empty()));
    for (title, classes) in sheets {
        book.sheet(title, &["column-date", "column-class"], classes.iter().map(|at| [Date(at.date), Text(at.class)]))?;
    }
    Ok(())
}

pub(super) fn render(mornings: Vec<Morning>, style: Style, extras: &Extras) -> Result<Vec<u8>> {
    let rolls = || {
        mornings
            .iter()
            .flat_map(|day| day.classes.iter().map(|(class, roll)| (Heading { class, date: day.date }, roll)))
    };
    let pupils = || rolls().flat_map(|(at, roll)| roll.pupils().map(move |pupil| (csv::row(at, pupil, true), pupil)));
    let rows = rolls().map(|(_, roll)| roll.counts.total()).sum();
    let labels = Labels::new(style.language);
    let mut book = open(rows, extras.gaps, extras.warnings, style.language)?;
    let totals = mornings
        .iter()
        .map(|day| counts(&[Date(day.date), Number(day.classes.len()), Number(day.classes_expected())], day.counts()));
    book.sheet("sheet-totals", &with_counts(&TOTALS), totals)?;
    for (title, has) in ACTIONS {
        let listed = pupils().filter(|(_, pupil)| has(pupil)).map(|(row, _)| [row[0], row[1], row[2], row[3], row[5]]);
        book.sheet(title, &[&PUPILS[..4], &[PUPILS[5]]].concat(), listed)?;
    }
    let missing: [List; 2] = [
        ("outcome-absent", |pupil| !pupil.day.is_in_school()),
        ("list-late", |pupil| pupil.day.presence == Presence::Late),
    ];
    for (title, has) in
        missing.into_iter().filter(|(title, has)| *title != "list-late" || pupils().any(|(_, pupil)| has(&pupil)))
    {
        let listed = pupils().filter(|(_, pupil)| has(pupil));
        let listed = listed.map(|(row, pupil)| {
            [row[0], row[1], row[2], row[3], labels.status(pupil.day), Number(pupil.running as usize), row[7]]
        });
        book.sheet(title, &[&PUPILS[..4], &[PUPILS[6], "column-running", PUPILS[7]]].concat(), listed)?;
    }
    missing_classes(&mut book, extras.gaps)?;
    let classes = rolls().map(|(at, roll)| counts(&[Date(at.date), Text(at.class)], roll.counts));
    book.sheet("sheet-classes", &with_counts(&["column-date", "column-class"]), classes)?;
    // An empty cell costs as much as a full one, and most notes and statuses are empty.
    let all = pupils().map(|(row, pupil)| {
        labels.worded(row, pupil.day).map(|cell| if matches!(cell, Text("")) { Date(None) } else { cell })
    });
    book.sheet("sheet-pupils", &PUPILS, all)?;
    book.finish()
}
