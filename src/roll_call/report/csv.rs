//! A row for each pupil and day.

use super::{Extras, Report};
use crate::diagnostic::Result;
use crate::output::Cell::{self, Date, Number, Text};
use crate::output::csv::Csv;
use crate::roll_call::model::gaps::{Heading, Unread};
use crate::roll_call::roll::{Pupil, RollCall};

/// The last two come with `--details`.
pub(super) const COLUMNS: [&str; 8] = ["date", "class", "id", "name", "outcome", "attempts", "status", "note"];

/// With `details`, an e-mail address stands in for the ID of a namesake who has none.
pub(super) fn row<'a>(heading: Heading<'a>, pupil: Pupil<'a>, details: bool) -> [Cell<'a>; 8] {
    let id = if details && pupil.id.is_empty() { pupil.detail } else { pupil.id };
    let status = pupil.day.presence.status();
    let outcome = pupil.day.outcome().code();
    let attempts = pupil.day.attempts.count();
    [
        Date(heading.date),
        Text(heading.class),
        Text(id),
        Text(pupil.name),
        Text(outcome),
        Number(attempts),
        Text(status.unwrap_or("")),
        Text(pupil.note),
    ]
}

pub(super) fn unread_row(unread: &Unread) -> [Cell<'_>; 8] {
    let class = unread.class.as_deref().unwrap_or("");
    [Date(unread.date), Text(class), Text(""), Text(&unread.file), Text("unread"), Text(""), Text(""), Text("")]
}

pub(super) struct Rows {
    csv: Csv,
    width: usize,
}

impl Rows {
    pub(super) fn new(details: bool) -> Self {
        let width = if details { 8 } else { 6 };
        Self { csv: Csv::new(COLUMNS.map(Text).into_iter().take(width)), width }
    }
}

impl Report for Rows {
    fn add(&mut self, heading: Heading, roll: &RollCall) {
        for pupil in roll.pupils() {
            self.csv.row(row(heading, pupil, self.width == 8).into_iter().take(self.width));
        }
    }

    fn finish(self: Box<Self>, extras: &Extras) -> Result<Vec<u8>> {
        let mut top = Self::new(self.width == 8).csv;
        let mut bytes = self.csv.finish()?;
        for unread in &extras.gaps.unread {
            top.row(unread_row(unread).into_iter().take(self.width));
        }
        bytes.splice(..=COLUMNS[..self.width].join(",").len(), top.finish()?);
        Ok(bytes)
    }
}
