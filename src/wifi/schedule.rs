//! Which puzzle is in force on which days.

use jiff::Span;
use jiff::civil::Date;

#[derive(Clone, Copy)]
pub(crate) struct Schedule {
    /// The first puzzle's first day.
    pub(crate) start: Date,
    every: i64,
    weekdays: bool,
}

impl Schedule {
    /// With `weekdays` only Monday to Friday are counted, and a start at the weekend waits for Monday.
    pub(crate) fn new(from: Date, every: u16, weekdays: bool) -> Self {
        let start = from.series(Span::new().days(1)).find(|day| !weekdays || crate::date::is_weekday(*day));
        Self { start: start.unwrap_or(from), every: every.max(1).into(), weekdays }
    }

    /// The number, from 0, of the puzzle in force on a day. Friday's holds over a weekend that is not counted.
    pub(crate) fn puzzle_on(self, day: Date) -> Option<usize> {
        let days = Some(day.duration_since(self.start).as_hours() / 24).filter(|days| *days >= 0)?;
        let from_monday = days + self.weekday();
        let counted =
            if self.weekdays { from_monday / 7 * 5 + (from_monday % 7).min(4) - self.weekday() } else { days };
        usize::try_from(counted / self.every).ok()
    }

    /// A puzzle's first and last counted days.
    pub(crate) fn days_of(self, puzzle: usize) -> (Date, Date) {
        let first = puzzle as i64 * self.every;
        (self.counted_day(first), self.counted_day(first + self.every - 1))
    }

    fn counted_day(self, counted: i64) -> Date {
        let from_monday = counted + self.weekday();
        let days = if self.weekdays { from_monday / 5 * 7 + from_monday % 5 - self.weekday() } else { counted };
        Span::new().try_days(days).map_or(Date::MAX, |days| self.start.saturating_add(days))
    }

    fn weekday(self) -> i64 {
        self.start.weekday().to_monday_zero_offset().into()
    }
}
