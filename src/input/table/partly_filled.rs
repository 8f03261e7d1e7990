//! A column that must be filled in every row or in none.

use super::body::Table;
use crate::diagnostic::{KEPT, Notes};
use crate::input::row::Row;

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
        let (Some(column), true) = (self.column, self.any_filled) else { return };
        for line in self.empty_lines {
            notes.error(
                fault!("table-partly-filled", header = table.header.cite(column)).at(table.place.cell(line, column)),
            );
        }
        notes.errors.more += self.more;
    }
}
