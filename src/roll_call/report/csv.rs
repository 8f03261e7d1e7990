//! A row for each pupil and day.

use super::{Heading, Report};
use crate::diagnostic::{Batch, Result};
use crate::output::Cell;
use crate::output::csv::Csv;
use crate::roll_call::roll::{Pupil, RollCall};

pub(super) const COLUMNS: [&str; 6] = ["date", "class", "id", "name", "outcome", "attempts"];

pub(super) fn row<'a>(heading: Heading<'a>, pupil: Pupil<'a>) -> [Cell<'a>; 6] {
    [
        Cell::Date(heading.date),
        Cell::Text(heading.class),
        Cell::Text(pupil.id),
        Cell::Text(pupil.name),
        Cell::Text(pupil.attempts.outcome().code()),
        Cell::Number(pupil.attempts.count()),
    ]
}

pub(super) struct Rows(Csv);

impl Rows {
    pub(super) fn new() -> Self {
        Self(Csv::new(COLUMNS.map(Cell::Text)))
    }
}

impl Report for Rows {
    fn add(&mut self, heading: Heading, roll: &RollCall) {
        roll.pupils().for_each(|pupil| self.0.row(row(heading, pupil)));
    }

    fn finish(self: Box<Self>, _: &[Heading], _: &Batch) -> Result<Vec<u8>> {
        self.0.finish()
    }
}
