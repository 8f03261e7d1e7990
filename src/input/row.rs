//! One row of a table, whatever kind of file it came from.

use std::ops::Range;

use crate::diagnostic::{Diagnostic, Place};
use crate::input::lines::Lines;
use crate::input::memo::Key;
use crate::input::window::{WIDTH, Window};
use crate::typed::{is_blank, quoted, trim};

pub(crate) const COLUMN_LIMIT: usize = 1024;

/// Stands in a cell whose formula was never worked out. An empty cell would mean absent.
pub(crate) const NO_VALUE: &str = "#NO VALUE!";

/// How a workbook's cell is shown, where its text does not say.
#[derive(Clone, Debug)]
pub(crate) enum Look {
    Html(String),
    /// A date, as plain text.
    Date(String),
    Error,
}

impl Look {
    pub(crate) fn bytes(&self) -> usize {
        if let Self::Html(text) | Self::Date(text) = self { text.len() } else { 0 }
    }
}

/// What few rows have.
#[derive(Clone, Default)]
pub(crate) struct Oddities {
    pub(crate) hidden: bool,
    pub(crate) looks: Vec<(usize, Look)>,
    /// The columns whose cell is the one to its left, merged across.
    pub(crate) merged: Vec<usize>,
    /// The columns that hold a spreadsheet's error.
    pub(crate) broken: Vec<usize>,
    /// Of its quoted cells that run over lines, the one with the most separators.
    pub(crate) long_quote: Option<LongQuote>,
}

#[derive(Clone, Copy)]
pub(crate) struct LongQuote {
    pub(crate) last_line: u64,
    pub(crate) separators: usize,
    /// Its quotes could be two ditto marks, one under the other.
    pub(crate) is_ditto: bool,
}

/// The fault in a cell that holds a spreadsheet's error, like `#REF!`, which saving as CSV keeps as text.
pub(crate) fn broken(cell: &str) -> Option<Diagnostic> {
    let is_error = cell.strip_prefix('#').is_some_and(|name| {
        let is_shouted = name.len() < 16 && !name.contains(char::is_lowercase) && name.contains(char::is_alphabetic);
        is_shouted && (name.ends_with(['!', '?']) || matches!(name, "N/A" | "N/D" | "NV"))
    });
    is_error.then(|| if cell == NO_VALUE { fault!("cell-no-value") } else { fault!("cell-error", cell = quoted(cell)) })
}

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
    pub(crate) odd: Option<Box<Oddities>>,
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

    pub(crate) fn look(&self, column: usize) -> Option<&Look> {
        self.odd.as_ref()?.looks.iter().find(|(at, _)| *at == column).map(|(_, look)| look)
    }

    pub(crate) fn is_merged_with_left(&self, column: usize) -> bool {
        self.odd.as_ref().is_some_and(|odd| odd.merged.binary_search(&column).is_ok())
    }

    pub(crate) fn oddities(&mut self) -> &mut Oddities {
        self.odd.get_or_insert_default()
    }

    /// Up to the last filled cell.
    pub(crate) fn width(&self) -> usize {
        self.filled().next_back().map_or(0, |(column, _)| column + 1)
    }

    /// The cells that are not empty, with their columns.
    #[inline]
    pub(crate) fn filled(&self) -> impl DoubleEndedIterator<Item = (usize, &str)> {
        self.filled_from(0)
    }

    #[inline]
    pub(crate) fn filled_from(&self, column: usize) -> impl DoubleEndedIterator<Item = (usize, &str)> {
        (column..self.len()).map(|column| (column, self.cell(column))).filter(|(_, cell)| !cell.is_empty())
    }

    /// Bytes that are equal in two rows only if all these cells are, where the row has such.
    #[inline(always)]
    pub(crate) fn run(&self, first: usize, last: usize) -> Option<&[u8]> {
        if !self.unquoted {
            return None;
        }
        self.text.as_bytes().get(self.cells.get(first)?.start..self.cells.get(last)?.end)
    }

    /// A short [`Self::run`], as a memo's key.
    #[inline(always)]
    pub(crate) fn key(&self, first: usize, last: usize) -> Option<Key> {
        let length = self.run(first, last)?.len();
        Key::new(&self.text.as_bytes()[self.cells[first].start..], length)
    }

    /// A fault in one cell. A workbook's cell has an address; a text file's is shown in its line.
    pub(crate) fn locate(&self, table: &Place, column: usize, fault: Diagnostic) -> Diagnostic {
        let fault = fault.at(table.cell(self.line, column));
        let end = self.cells.last().map_or(0, |last| last.end);
        let span = self.cells.get(column).cloned().unwrap_or(end..end);
        if table.sheet.is_some() { fault } else { fault.showing(&self.text[..end], span) }
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.cells.len()
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.cells.iter().all(Range::is_empty)
    }

    pub(crate) fn bytes(&self) -> usize {
        self.text.len()
    }

    #[inline]
    pub(crate) fn restart(&mut self, line: u64) {
        self.text.clear();
        self.cells.clear();
        self.line = line;
        self.unquoted = false;
        self.odd = None;
    }

    pub(crate) fn push(&mut self, cell: &str, separator: u8) {
        if !self.cells.is_empty() {
            self.text.push(separator.into());
        }
        let start = self.text.len();
        let column = self.cells.len();
        if broken(trim(cell)).is_some() {
            self.oddities().broken.push(column);
        }
        self.text.push_str(trim(cell));
        self.cells.push(start..self.text.len());
    }

    /// The fast path: takes the current line if it has no quote or `#`, and returns whether it did.
    #[inline]
    pub(crate) fn split(&mut self, lines: &Lines, separator: u8) -> bool {
        let length = lines.length();
        self.restart(lines.number());
        self.text.push_str(lines.text());
        self.text.push_str(PADDING);
        let mut start = 0;
        let mut loose = 0;
        for base in (0..length / WIDTH + 1).map(|window| window * WIDTH) {
            // The copy is the second choice, since loading bytes that have just been stored stalls the processor.
            let window = Window::new(&lines.onward()[base..]).or_else(|| Window::new(&self.text.as_bytes()[base..]));
            let Some(window) = window else { return false };
            let line_end: u64 = if length - base < WIDTH { 1 << (length - base) } else { 0 };
            let in_line = line_end.wrapping_sub(1);
            if window.either(b'"', b'#') & in_line != 0 {
                return false;
            }
            let mut ends = (window.equal(separator) & in_line) | line_end;
            // What might be blank, beside a separator or at either edge of the window.
            loose |= window.not_plain() & !ends & in_line & ((ends << 1) | (ends >> 1) | 1 | (1 << (WIDTH - 1)));
            self.cells.extend((0..ends.count_ones()).map(|_| {
                let cell = start..base + ends.trailing_zeros() as usize;
                start = cell.end + 1;
                ends = ends & (ends - 1);
                cell
            }));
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
