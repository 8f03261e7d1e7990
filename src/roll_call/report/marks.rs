//! Every pupil's days as one flat table, for another system or for whoever has no homeroom.

use super::{Extras, Report, csv};
use crate::diagnostic::Result;
use crate::output::Cell::Text;
use crate::output::csv::Csv;
use crate::roll_call::day::Clock;
use crate::roll_call::model::gaps::Heading;
use crate::roll_call::roll::RollCall;

const COLUMNS: [&str; 10] = ["date", "class", "id", "name", "outcome", "attempts", "status", "arrived", "out", "note"];

/// The office's notes are private, so a table that leaves the school has none.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum WithNotes {
    Yes,
    No,
}

pub(crate) struct Marks {
    csv: Csv,
    width: usize,
}

pub(crate) fn is_header(line: &str) -> bool {
    [&COLUMNS[..], &COLUMNS[..COLUMNS.len() - 1]].iter().any(|columns| line.split(',').eq(columns.iter().copied()))
}

impl Marks {
    pub(crate) fn new(notes: WithNotes) -> Self {
        let width = COLUMNS.len() - usize::from(notes == WithNotes::No);
        Self { csv: Csv::new(COLUMNS.map(Text).into_iter().take(width)), width }
    }
}

impl Report for Marks {
    fn add(&mut self, heading: Heading, roll: &RollCall) {
        for pupil in roll.pupils() {
            let text = |time: Option<Clock>| time.map(|time| time.to_string()).unwrap_or_default();
            let (arrived, out) = (text(pupil.times.arrived), text(pupil.times.out));
            let [lead @ .., note] = csv::row(heading, pupil, true);
            self.csv.row(lead.into_iter().chain([Text(&arrived), Text(&out), note]).take(self.width));
        }
    }

    /// What was set aside has a row of its own, as in any CSV report.
    fn finish(mut self: Box<Self>, extras: &Extras) -> Result<Vec<u8>> {
        for unread in &extras.gaps.unread {
            self.csv.row(csv::unread_row(unread).into_iter().chain([Text(""); 2]).take(self.width));
        }
        self.csv.finish()
    }
}
