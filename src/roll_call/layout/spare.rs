//! A column that is not read, and how much it looks as if it should be.

use super::marks::Marks;
use crate::input::table::row::Row;
use crate::roll_call::ledger::Mark;

/// This many filled cells show what a column is; a year's notes need not all be tried as marks.
const SAMPLE: usize = 1000;

#[derive(Default)]
pub(super) struct Spare {
    pub(super) column: usize,
    filled: usize,
    marks: usize,
    digits: usize,
    /// Some mark was more than `A` or `n/a`, which a column of grades or houses would also have.
    any_telling: bool,
}

pub(super) fn is_digit_mark(cell: &str) -> bool {
    matches!(cell, "0" | "1")
}

impl Spare {
    pub(super) fn new(column: usize) -> Self {
        Self { column, ..Self::default() }
    }

    pub(super) fn note(&mut self, row: &Row) {
        let (cell, mut marks) = (row.cell(self.column), Marks::default());
        if cell.is_empty() || self.filled == SAMPLE {
            return;
        }
        match marks.add(cell, false).map(|()| marks.mark()) {
            Ok(Mark::Blank) => return,
            Ok(mark) => {
                self.marks += 1;
                self.any_telling |= mark != Mark::NotExpected && cell != "A";
            }
            Err(_) => self.digits += usize::from(is_digit_mark(cell)),
        }
        self.filled += 1;
    }

    /// Ones and zeros count only in a table whose own marks are written so.
    pub(super) fn looks_like_marks(&self, marked_in_digits: bool) -> bool {
        let digits = if marked_in_digits { self.digits } else { 0 };
        (self.any_telling || digits > 0) && (self.marks + digits) * 2 > self.filled
    }
}
