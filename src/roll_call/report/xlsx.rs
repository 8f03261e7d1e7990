//! The morning report as a workbook: totals, the action lists, then every class and pupil.

use super::morning::{ACTIONS, Morning};
use super::{Heading, csv};
use crate::diagnostic::{Batch, Result};
use crate::output::Cell::{self, Date, Number, Text};
use crate::output::xlsx::{Book, Frame};
use crate::roll_call::roll::Counts;
use crate::roll_call::rule::Outcome;

/// `lead`, and then a header for each of [`counts`].
pub(super) fn with_counts<'a>(lead: &[&'a str]) -> Vec<&'a str> {
    [lead, &["Expected", "In school", "Present", "Study at home", "Remedial", "Absent"]].concat()
}

pub(super) fn counts<'a>(lead: &[Cell<'a>], counts: Counts) -> Vec<Cell<'a>> {
    let numbers =
        [counts.total(), counts.in_school()].into_iter().chain(Outcome::ALL.map(|outcome| counts.of(outcome)));
    lead.iter().copied().chain(numbers.map(Number)).collect()
}

pub(super) fn not_taken<'a>(book: &mut Book, classes: impl Iterator<Item = Heading<'a>>) -> Result<()> {
    book.sheet(Frame::new("Not taken", &["Date", "Class"]), classes.map(|at| [Date(at.date), Text(at.class)]))
}

pub(super) fn render(mornings: &[Morning], warnings: &Batch) -> Result<Vec<u8>> {
    let rolls = || {
        mornings
            .iter()
            .flat_map(|day| day.classes.iter().map(|(class, roll)| (Heading { class, date: day.date }, roll)))
    };
    let mut book = Book::new(warnings)?;
    let totals = mornings
        .iter()
        .map(|day| counts(&[Date(day.date), Number(day.classes.len()), Number(day.classes_expected())], day.counts()));
    book.sheet(Frame::new("Totals", &with_counts(&["Date", "Classes received", "Classes expected"])), totals)?;
    for (outcome, title) in ACTIONS {
        let pupils = rolls().flat_map(|(at, roll)| {
            roll.with(outcome).map(move |pupil| {
                let id = if pupil.id.is_empty() { pupil.detail } else { pupil.id };
                [Date(at.date), Text(at.class), Text(id), Text(pupil.name), Number(pupil.attempts.count())]
            })
        });
        book.sheet(Frame::new(title, &["Date", "Class", "ID", "Name", "Attempts"]), pupils)?;
    }
    not_taken(
        &mut book,
        mornings.iter().flat_map(|day| day.not_taken.iter().map(|class| Heading { class, date: day.date })),
    )?;
    let classes = rolls().map(|(at, roll)| counts(&[Date(at.date), Text(at.class)], roll.counts));
    book.sheet(Frame::new("Classes", &with_counts(&["Date", "Class"])), classes)?;
    let pupils = rolls().flat_map(|(at, roll)| roll.pupils().map(move |pupil| csv::row(at, pupil)));
    book.sheet(Frame::new("Pupils", &csv::COLUMNS), pupils)?;
    book.finish()
}
