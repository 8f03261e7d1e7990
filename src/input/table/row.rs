//! One row of a table, whatever kind of file it came from.

use std::ops::Range;

use crate::diagnostic::{Diagnostic, Place};
use crate::input::words::trim;

/// Cells as text, joined by a one-byte separator. Readers refill the same row.
#[derive(Clone, Default)]
pub(crate) struct Row {
    pub(super) text: String,
    /// Where each cell ends in `text`.
    pub(super) ends: Vec<usize>,
    pub(crate) line: u64,
}

impl Row {
    /// The trimmed cell in this column; empty past the row's end.
    #[inline]
    pub(crate) fn cell(&self, column: usize) -> &str {
        let cell = &self.text[self.span(column)];
        match cell.as_bytes() {
            [] | [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~'] => cell,
            _ => trim(cell),
        }
    }

    /// The cell in a column that the table may lack.
    #[inline]
    pub(crate) fn get(&self, column: Option<usize>) -> &str {
        column.map_or("", |column| self.cell(column))
    }

    /// The cells that are not empty, with their columns.
    pub(crate) fn filled(&self) -> impl DoubleEndedIterator<Item = (usize, &str)> {
        self.filled_from(0)
    }

    #[inline]
    pub(super) fn filled_from(&self, column: usize) -> impl DoubleEndedIterator<Item = (usize, &str)> {
        (column..self.ends.len()).map(|column| (column, self.cell(column))).filter(|(_, cell)| !cell.is_empty())
    }

    /// A fault in one cell. A workbook's cell has an address; a text file's is shown in its line.
    pub(super) fn locate(&self, table: &Place, column: usize, fault: Diagnostic) -> Diagnostic {
        let fault = fault.at(table.cell(self.line, column));
        if table.sheet.is_some() { fault } else { fault.showing(&self.text, self.span(column)) }
    }

    #[inline]
    fn span(&self, column: usize) -> Range<usize> {
        match self.ends.get(column) {
            None => self.text.len()..self.text.len(),
            Some(&end) => column.checked_sub(1).map_or(0, |before| self.ends[before] + 1)..end,
        }
    }

    pub(super) fn restart(&mut self, line: u64) {
        self.text.clear();
        self.ends.clear();
        self.line = line;
    }

    pub(super) fn push(&mut self, cell: &str, separator: u8) {
        if !self.ends.is_empty() {
            self.text.push(separator.into());
        }
        self.text.push_str(cell);
        self.ends.push(self.text.len());
    }
}
