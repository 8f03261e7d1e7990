//! Roll-calls gathered by day, for the formats that lead with totals.

use jiff::civil::Date;

use super::{Heading, Report};
use crate::diagnostic::{Batch, Result};
use crate::roll_call::roll::{Counts, RollCall};
use crate::roll_call::rule::Outcome;

/// What the principal acts on, most pressing first.
pub(super) const ACTIONS: [(Outcome, &str); 3] =
    [(Outcome::Remedial, "Stay after school"), (Outcome::StudyAtHome, "Study at home"), (Outcome::Absent, "Absent")];

pub(super) struct Morning {
    pub(super) date: Option<Date>,
    pub(super) classes: Vec<(String, RollCall)>,
    pub(super) not_taken: Vec<String>,
}

impl Morning {
    pub(super) fn counts(&self) -> Counts {
        self.classes.iter().map(|(_, roll)| roll.counts).sum()
    }

    pub(super) fn classes_expected(&self) -> usize {
        self.classes.len() + self.not_taken.len()
    }
}

type Render = fn(&[Morning], &Batch) -> Result<Vec<u8>>;

pub(super) struct Mornings {
    days: Vec<Morning>,
    render: Render,
}

impl Mornings {
    pub(super) fn new(render: Render) -> Self {
        Self { days: Vec::new(), render }
    }

    fn on(&mut self, date: Option<Date>) -> &mut Morning {
        let order = |date: Option<Date>| (date.is_none(), date);
        let day = self.days.binary_search_by_key(&order(date), |day| order(day.date)).unwrap_or_else(|day| {
            self.days.insert(day, Morning { date, classes: Vec::new(), not_taken: Vec::new() });
            day
        });
        &mut self.days[day]
    }
}

impl Report for Mornings {
    fn add(&mut self, heading: Heading, roll: &RollCall) {
        self.on(heading.date).classes.push((heading.class.to_owned(), roll.clone()));
    }

    fn finish(mut self: Box<Self>, not_taken: &[Heading], warnings: &Batch) -> Result<Vec<u8>> {
        not_taken.iter().for_each(|heading| self.on(heading.date).not_taken.push(heading.class.to_owned()));
        (self.render)(&self.days, warnings)
    }
}
