//! One row of a table, whatever kind of file it came from.

use std::ops::Range;

use crate::diagnostic::{Diagnostic, Place};
use crate::input::memo::Key;
use crate::input::window::{WIDTH, Window};
use crate::typed::{is_blank, trim};

/// Follows a line that is split in place, so that a window or a key can be loaded anywhere in it.
const PADDING: &str = match str::from_utf8(&[b' '; WIDTH]) {
    Ok(spaces) => spaces,
    Err(_) => "",
};

/// Cells as text, joined by a one-byte separator. Readers refill the same row.
#[derive(Clone, Default)]
pub(crate) struct Row {
    text: String,
    /// Where each cell is in `text`, once trimmed.
    cells: Vec<Range<usize>>,
    /// No cell holds the separator, so the text of a run of cells says what each is.
    unquoted: bool,
    pub(crate) line: u64,
}

impl Row {
    /// The trimmed cell in this column; empty past the row's end.
    #[inline(always)]
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |span| &self.text[span.clone()])
    }

    /// The cell in a column that the table may lack.
    #[inline(always)]
    pub(crate) fn get(&self, column: Option<usize>) -> &str {
        column.map_or("", |column| self.cell(column))
    }

    /// The cells that are not empty, with their columns.
    #[inline]
    pub(crate) fn filled(&self) -> impl DoubleEndedIterator<Item = (usize, &str)> {
        self.filled_from(0)
    }

    #[inline]
    pub(super) fn filled_from(&self, column: usize) -> impl DoubleEndedIterator<Item = (usize, &str)> {
        (column..self.len()).map(|column| (column, self.cell(column))).filter(|(_, cell)| !cell.is_empty())
    }

    /// Bytes that are equal in two rows only if all these cells are, where the row has such.
    #[inline(always)]
    pub(crate) fn run(&self, first: usize, last: usize) -> Option<&[u8]> {
        self.text.as_bytes().get(self.cells.get(first)?.start..self.cells.get(last)?.end).filter(|_| self.unquoted)
    }

    /// A short [`Self::run`], as a memo's key.
    #[inline(always)]
    pub(crate) fn key(&self, first: usize, last: usize) -> Option<Key> {
        let length = self.run(first, last)?.len();
        Key::new(&self.text.as_bytes()[self.cells[first].start..], length)
    }

    /// A fault in one cell. A workbook's cell has an address; a text file's is shown in its line.
    pub(super) fn locate(&self, table: &Place, column: usize, fault: Diagnostic) -> Diagnostic {
        let (fault, end) = (fault.at(table.cell(self.line, column)), self.cells.last().map_or(0, |last| last.end));
        let span = self.cells.get(column).cloned().unwrap_or(end..end);
        if table.sheet.is_some() { fault } else { fault.showing(&self.text[..end], span) }
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn bytes(&self) -> usize {
        self.text.len()
    }

    #[inline]
    pub(super) fn restart(&mut self, line: u64) {
        self.text.clear();
        self.cells.clear();
        (self.line, self.unquoted) = (line, false);
    }

    pub(super) fn push(&mut self, cell: &str, separator: u8) {
        if !self.cells.is_empty() {
            self.text.push(separator.into());
        }
        let start = self.text.len();
        self.text.push_str(trim(cell));
        self.cells.push(start..self.text.len());
    }

    /// The fast path: takes a line that has no quote, and returns whether this was one.
    #[inline]
    pub(super) fn split(&mut self, number: u64, line: &str, separator: u8) -> bool {
        self.restart(number);
        self.text.push_str(line);
        self.text.push(separator.into());
        self.text.push_str(PADDING);
        let (mut start, mut loose) = (0, 0);
        for base in (0..line.len() / WIDTH + 1).map(|window| window * WIDTH) {
            let window = Window::new(&self.text.as_bytes()[base..]).filter(|window| window.equal(b'"') == 0);
            let Some(window) = window else { return false };
            let mut ends = window.equal(separator);
            let in_line = if line.len() - base < WIDTH { (1 << (line.len() - base)) - 1 } else { u64::MAX };
            // What might be blank, beside a separator or at either edge of the window.
            loose |= window.not_plain() & !ends & in_line & ((ends << 1) | (ends >> 1) | 1 | (1 << (WIDTH - 1)));
            while ends != 0 {
                let end = base + ends.trailing_zeros() as usize;
                self.cells.push(start..end);
                (start, ends) = (end + 1, ends & (ends - 1));
            }
        }
        if loose != 0 {
            self.trim_cells();
        }
        self.unquoted = true;
        true
    }

    fn trim_cells(&mut self) {
        for span in &mut self.cells {
            span.end = span.start + self.text[span.clone()].trim_end_matches(is_blank).len();
            span.start = span.end - trim(&self.text[span.clone()]).len();
        }
    }
}
