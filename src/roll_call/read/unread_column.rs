//! A column that is not read, and how much it looks as if it should be.

use super::cells::{CellKind, DaySoFar};
use super::vocabulary::Vocabulary;
use crate::diagnostic::Level;
use crate::input::row::Row;
use crate::roll_call::day::{Day, Presence};
use crate::roll_call::ledger::Mark;

/// This many filled cells show what a column is; a year's notes need not all be tried as marks.
const SAMPLE: usize = 1000;

#[derive(Default)]
pub(super) struct UnreadColumn {
    pub(super) column: usize,
    filled: usize,
    /// Attempts, absences and `n/a`.
    marks: usize,
    /// Words like `late`, which a column of remarks would also have.
    remarks: usize,
    digits: usize,
    /// Some mark was more than `A` or `n/a`, which a column of grades or houses would also have.
    has_telling_mark: bool,
}

pub(super) fn is_digit_mark(cell: &str) -> bool {
    matches!(cell, "0" | "1")
}

impl UnreadColumn {
    pub(super) fn new(column: usize) -> Self {
        Self { column, ..Self::default() }
    }

    #[inline]
    pub(super) fn sample(&mut self, row: &Row, vocabulary: &Vocabulary) {
        let cell = row.cell(self.column);
        if cell.is_empty() || self.filled == SAMPLE {
            return;
        }
        let mut day = DaySoFar::default();
        match day.add_cell(cell, CellKind::Marks, vocabulary).map(|()| day.mark()) {
            Ok(Mark::Day(Day { presence: Presence::Unmarked, .. })) => return,
            Ok(Mark::Day(read)) if read != read.attempts.into() || day.has_schools_own_word => self.remarks += 1,
            Ok(mark) => {
                self.marks += 1;
                self.has_telling_mark |= mark != Mark::NotExpected && cell != "A";
            }
            Err(_) => self.digits += usize::from(is_digit_mark(cell)),
        }
        self.filled += 1;
    }

    /// How much it matters that the column is ignored. Ones and zeros count only in a table whose own marks are so.
    pub(super) fn concern(&self, is_marked_in_digits: bool) -> Option<Level> {
        let digits = if is_marked_in_digits { self.digits } else { 0 };
        let is_most = |cells: usize| cells * 2 > self.filled;
        if (self.has_telling_mark || digits > 0) && is_most(self.marks + digits) {
            Some(Level::Warning)
        } else if self.remarks > 0 && is_most(self.marks + self.remarks) {
            Some(Level::Note)
        } else {
            None
        }
    }
}
