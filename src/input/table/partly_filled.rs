//! A column that must be filled in every row or in none.

use super::Table;
use super::row::Row;
use crate::diagnostic::{Diagnostic, KEPT, Notes, quoted};

/// An empty class or date may mean "as above" or may be a slip, so it is not guessed at.
#[derive(Default)]
pub(crate) struct PartlyFilled {
    column: Option<usize>,
    any_filled: bool,
    empty_lines: Vec<u64>,
    more: usize,
}

impl PartlyFilled {
    pub(crate) fn new(column: Option<usize>) -> Self {
        Self { column, ..Self::default() }
    }

    #[inline]
    pub(crate) fn cell<'a>(&mut self, row: &'a Row) -> &'a str {
        let cell = row.get(self.column);
        if !cell.is_empty() {
            self.any_filled = true;
        } else if self.empty_lines.len() < KEPT {
            self.empty_lines.push(row.line);
        } else {
            self.more += 1;
        }
        cell
    }

    /// Reports the empty cells, if the column had others.
    pub(crate) fn finish(self, table: &Table, notes: &mut Notes) {
        let Some(column) = self.column.filter(|_| self.any_filled) else { return };
        for line in self.empty_lines {
            let what = format!("{} is empty in this row, but filled in others", quoted(table.header.row.cell(column)));
            notes.error(Diagnostic::new(what, "fill it in on every row").at(table.place.cell(line, column)));
        }
        notes.errors.more += self.more;
    }
}
