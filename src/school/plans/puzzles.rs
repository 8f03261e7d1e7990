//! The puzzles that the plans in force deal.

use std::ops::RangeInclusive;

use jiff::civil::Date;

use super::{Plans, Routine, Stretch, first};
use crate::diagnostic::Result;
use crate::questions::sift::Bank;
use crate::school::context::Context;
use crate::school::journal::Journal;
use crate::school::journal::plan::{Dealing, PuzzleShape};
use crate::wifi::puzzle::{Dealer, Puzzle};
use crate::wifi::schedule::{SCHEDULE_LIMIT, Schedule};

/// A plan, on some of the days on which it is in force.
pub(crate) struct PuzzleDeck<'a> {
    pub(crate) bank: Bank,
    pub(crate) dealing: &'a Dealing,
    pub(crate) shape: PuzzleShape,
    schedule: Schedule,
    pub(crate) in_force: RangeInclusive<Date>,
}

impl Plans {
    /// Those in force on any of these days, in order.
    pub(crate) fn puzzle_decks(
        &self,
        days: &RangeInclusive<Date>,
        journal: &Journal,
        context: &Context,
    ) -> Result<Vec<PuzzleDeck<'_>>> {
        let mut decks = Vec::new();
        for Stretch { days: in_force, planned } in self.stretches(None) {
            let is_wanted = in_force.start() <= days.end() && days.start() <= in_force.end();
            let Some(dealing) = planned.plan.dealing.as_ref().filter(|_| is_wanted) else { continue };
            let bank =
                Bank::of_choices(self.questions_of(planned, dealing, journal, context)?).on_topics(&dealing.topics)?;
            let shape = dealing.puzzles.clone().unwrap_or_default();
            if bank.usable.len() < shape.questions {
                return Err(fault!("bank-too-small", needed = shape.questions, count = bank.usable.len()).into());
            }
            let schedule = Schedule::new(planned.plan.from, shape.every, dealing.calendar());
            let deck = PuzzleDeck { bank, dealing, shape, schedule, in_force };
            if planned.id.is_none() {
                self.check_first(&deck.dealer().code(), context)?;
            }
            decks.push(deck);
        }
        Ok(decks)
    }

    /// That of the last plan made, which a new one keeps unless it is told otherwise.
    pub(crate) fn usual_shape(&self, context: &Context) -> Result<PuzzleShape> {
        let last = self.all.iter().rev().find_map(|planned| planned.plan.dealing.as_ref()?.puzzles.clone());
        last.map_or_else(|| first::shape(&context.settings.table(Routine::Puzzles.name())), Ok)
    }
}

impl PuzzleDeck<'_> {
    pub(crate) fn dealer(&self) -> Dealer<'_> {
        let Dealing { secret, keep_order, .. } = self.dealing;
        Dealer {
            bank: &self.bank.usable,
            secret,
            schedule: &self.schedule,
            size: self.shape.questions,
            keep_order: *keep_order,
        }
    }

    /// Those for any of these days, each with only the days on which its plan is in force.
    pub(crate) fn puzzles(&self, days: &RangeInclusive<Date>) -> Result<Vec<Puzzle<'_>>> {
        let (start, end) = (*self.in_force.start(), *self.in_force.end());
        let Some(last) = self.schedule.puzzle_on(end.min(*days.end())) else { return Ok(Vec::new()) };
        if last >= SCHEDULE_LIMIT {
            return Err(fault!("puzzle-too-late").option("--on DATE").usage());
        }
        let first = self.schedule.puzzle_on(start.max(*days.start())).unwrap_or(0);
        let mut puzzles: Vec<Puzzle> = self.dealer().puzzles().take(last + 1).skip(first).collect();
        for puzzle in &mut puzzles {
            puzzle.from = puzzle.from.max(start);
            puzzle.until = puzzle.until.min(end).max(puzzle.from);
        }
        Ok(puzzles)
    }
}
