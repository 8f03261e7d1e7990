//! Which puzzle is in force on which days.

use jiff::civil::Date;

use crate::calendar::Calendar;

/// The most puzzles in a schedule.
pub(crate) const SCHEDULE_LIMIT: usize = 10_000;

pub(crate) struct Schedule {
    /// The first puzzle's first day.
    pub(crate) start: Date,
    pub(crate) every: usize,
    pub(crate) calendar: Calendar,
}

impl Schedule {
    /// Only school days are counted, and a start on another day waits for the next.
    pub(crate) fn new(from: Date, every: usize, calendar: Calendar) -> Self {
        let start = calendar.days(from).next().unwrap_or(from);
        Self { start, every: every.max(1), calendar }
    }

    /// The number, from 0, of the puzzle in force on a day. A puzzle holds over the days that are not counted.
    pub(crate) fn puzzle_on(&self, day: Date) -> Option<usize> {
        Some(self.calendar.days(self.start).take_while(|counted| *counted <= day).count().checked_sub(1)? / self.every)
    }

    /// Each puzzle's first and last counted days.
    pub(crate) fn spans(&self) -> impl Iterator<Item = (Date, Date)> {
        let mut days = self.calendar.days(self.start);
        std::iter::from_fn(move || {
            days.next().map(|first| (first, days.by_ref().take(self.every - 1).last().unwrap_or(first)))
        })
    }
}
