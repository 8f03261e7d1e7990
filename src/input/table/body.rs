//! The rows under a header, with the checks that every kind of table shares.

use std::ops::Range;

use super::header::Header;
use super::rows::Rows;
use crate::diagnostic::{Diagnostic, Notes, Place, Result, column_letters};
use crate::input::row::{COLUMN_LIMIT, Oddities, Row, broken};
use crate::typed::quoted;

/// A text file or a worksheet, read as far as its header.
pub(crate) struct Table {
    pub(crate) place: Place,
    pub(crate) header: Header,
    /// Whether its workbook has other worksheets with such a header.
    one_of_several: bool,
    /// Up to the header's last filled cell.
    pub(crate) width: usize,
    /// The columns in which a spreadsheet's error is a fault of the file.
    guarded: Vec<usize>,
    rows: Rows,
    any_short: bool,
    /// It is one of the school's records, so seeming cut short is a fault.
    pub(crate) must_be_whole: bool,
    /// The columns past the last header  that most rows fill.
    unheaded: Range<usize>,
}

#[inline]
fn is_fence(row: &Row) -> bool {
    row.filled().next().is_some_and(|(_, cell)| cell == "```")
}

impl Table {
    /// `rows` has been read past the header.
    pub(super) fn new(header: Header, rows: Rows, one_of_several: bool) -> Self {
        let width = header.recognised().map(|column| column + 1).fold(header.row().width(), usize::max);
        // Under an empty header a column is the table's own if most rows fill it. In a few rows, its cells are strays.
        let is_own = |column: &usize| {
            let filled = header.below().iter().filter(|row| !row.cell(*column).is_empty()).count();
            filled > 1 && filled * 2 > header.below().len()
        };
        let unheaded = width..width + (width..header.row().len()).take_while(is_own).count();
        Self {
            place: header.place.clone(),
            header,
            one_of_several,
            width: unheaded.end,
            guarded: Vec::new(),
            rows,
            any_short: false,
            must_be_whole: false,
            unheaded,
        }
    }

    /// The worksheet's name, if that is what tells it from the other tables in its workbook.
    pub(crate) fn telling_tab(&self) -> Option<&str> {
        if self.one_of_several { self.place.sheet.as_deref() } else { None }
    }

    /// Whether this is one of several worksheets, and has nothing in these columns.
    pub(crate) fn is_spare_without(&self, columns: &[usize]) -> bool {
        self.one_of_several && self.rows.is_worksheet_without(columns)
    }

    /// Makes a spreadsheet's error in any of these columns a fault of the file.
    pub(crate) fn guard(&mut self, columns: impl IntoIterator<Item = usize>) {
        self.guarded.extend(columns);
    }

    pub(super) fn note_unheaded(&self, notes: &mut Notes) {
        for column in self.unheaded.clone() {
            notes.note(fault!("table-unheaded", column = column_letters(column)).at(self.place.clone()));
        }
    }

    /// Takes the next row as the rest of the header.
    pub(crate) fn extend_header(&mut self) -> Result<()> {
        let mut row = Row::default();
        self.rows.next(&mut row)?;
        self.width = self.width.max(row.width());
        Ok(())
    }

    /// Fills `row` with the next row of data, if there is one. Any other filled row gets a diagnostic.
    #[inline(always)]
    pub(crate) fn next(&mut self, row: &mut Row, notes: &mut Notes) -> Result<bool> {
        while self.rows.next(row)? {
            let is_usual = row.len() == self.width && row.odd.is_none() && !is_fence(row);
            if is_usual || self.check(row, notes)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether an unusual row is data.
    fn check(&mut self, row: &Row, notes: &mut Notes) -> Result<bool> {
        let stray = row.filled_from(self.width).next();
        if stray.is_some() && row.filled().nth(COLUMN_LIMIT).is_some() {
            return Err(fault!("table-wide").at(self.place.line(row.line)).into());
        }
        if is_fence(row) || (stray.is_some() && stray == row.filled().next() && self.is_last()?) {
            notes.warn(self.skipped(row));
            return Ok(false);
        }
        if let Some((column, cell)) = stray {
            notes.error(self.fault(row, column, fault!("table-stray", cell = quoted(cell))));
            return Ok(false);
        }
        if row.len() < self.width && !std::mem::replace(&mut self.any_short, true) && self.rows.ends_abruptly(row) {
            let fault = fault!("table-cut-short").at(self.place.line(row.line));
            if self.must_be_whole { notes.error(fault) } else { notes.note(fault) }
        }
        Ok(row.odd.as_ref().is_none_or(|odd| self.check_oddities(row, odd, notes)))
    }

    fn check_oddities(&self, row: &Row, odd: &Oddities, notes: &mut Notes) -> bool {
        let place = self.place.line(row.line);
        if odd.hidden {
            notes.note(fault!("table-row-hidden").at(place.clone()));
        }
        if let Some(quote) = odd.long_quote.filter(|quote| quote.separators + 1 >= self.width) {
            if quote.is_ditto {
                notes.error(fault!("quote-runs-on", line = quote.last_line).at(place));
            } else {
                notes.note(fault!("quote-swallows", line = quote.last_line).at(place));
            }
        }
        let mut is_sound = true;
        for &column in odd.broken.iter().filter(|column| self.guarded.contains(column)) {
            if let Some(fault) = broken(row.cell(column)) {
                notes.error(self.fault(row, column, fault));
                is_sound = false;
            }
        }
        is_sound
    }

    /// Whether no row of data is left.
    pub(crate) fn is_last(&mut self) -> Result<bool> {
        Ok(self.rows.peek()?.is_none_or(is_fence))
    }

    /// Passes over every row that is left, and returns the last one's number.
    pub(crate) fn skip_rest(&mut self) -> Result<Option<u64>> {
        let mut row = Row::default();
        let mut last = None;
        while self.rows.next(&mut row)? {
            last = Some(row.line);
        }
        Ok(last)
    }

    pub(crate) fn fault(&self, row: &Row, column: usize, fault: Diagnostic) -> Diagnostic {
        row.locate(&self.place, column, fault)
    }

    /// The diagnostic for a row that is no part of the table.
    pub(crate) fn skipped(&self, row: &Row) -> Diagnostic {
        let (column, text) = row.filled().next().unwrap_or_default();
        self.fault(row, column, fault!("table-row-skipped", cell = quoted(text)))
    }
}
