//! The one table reader: finds the header in delimited text or a workbook, and streams the rows.

mod cells;
mod delimited;
pub(crate) mod header;
mod ods;
pub(crate) mod partly_filled;
pub(crate) mod row;
pub(crate) mod workbook;

use header::{Header, Rename, Role};
use row::Row;

use super::lines::{Lines, empty};
use super::source::{Content, Input};
use crate::diagnostic::{Diagnostic, Notes, Place, Result, quoted};

/// The header must be among this many rows, not counting empty ones.
const HEADER_ROWS: usize = 20;
pub(crate) const COLUMN_LIMIT: usize = 1024;

/// The kind of table that a routine is looking for.
pub(crate) struct Wanted {
    pub(crate) roles: &'static [&'static [Role]],
    /// Whether a row names the columns that are needed.
    pub(crate) fits: fn(&Header) -> bool,
    /// Those columns, in words.
    pub(crate) needs: &'static str,
    /// Whether a last row that begins with `Total` is a sum, rather than one more of its kind.
    pub(crate) may_have_totals: bool,
}

enum Rows {
    Delimited(Box<Lines<'static>>, u8),
    Worksheet(cells::Cells),
}

/// A text file or a worksheet, read as far as its header.
pub(crate) struct Table {
    pub(crate) place: Place,
    pub(crate) header: Header,
    /// Whether its workbook has other worksheets with such a header.
    pub(crate) one_of_several: bool,
    rows: Rows,
    may_have_totals: bool,
    /// Up to the header's last filled cell.
    pub(crate) width: usize,
    /// The row after the one last handed out, where that has been read.
    ahead: Option<Row>,
}

impl Wanted {
    /// Whether this text has the header, leaving it unread.
    pub(crate) fn is_in(&self, lines: &mut Lines, renames: &[Rename]) -> bool {
        self.separator(lines, renames).is_ok_and(|found| found.is_some())
    }

    /// The input's tables that have the header and at least one row. Having none is an error.
    pub(crate) fn tables(&self, input: Input, renames: &[Rename], notes: &mut Notes) -> Result<Vec<Table>> {
        let mut candidates = Vec::new();
        match input.content {
            Content::Text(mut lines) => {
                let separator = self.separator(&mut lines, renames)?;
                candidates.extend(separator.map(|separator| (input.file.clone(), Rows::Delimited(lines, separator))));
            }
            Content::Workbook(bytes) => {
                for (place, cells) in workbook::read(&bytes, &input.file)? {
                    candidates.push((place, Rows::Worksheet(cells)));
                }
                if candidates.is_empty() {
                    return Err(empty("the workbook").at(input.file).into());
                }
            }
        }
        let (mut tables, mut headless) = (Vec::new(), Vec::new());
        for (place, mut rows) in candidates {
            let Some(header) = self.find(&place, renames, |row| rows.read(row))? else {
                headless.push(place);
                continue;
            };
            let width = header.row.filled().next_back().map_or(0, |(column, _)| column + 1);
            tables.push(Table {
                place,
                header,
                one_of_several: false,
                rows,
                may_have_totals: self.may_have_totals,
                width,
                ahead: None,
            });
        }
        let lacking = format!("none of the first {HEADER_ROWS} rows is a header with {}", self.needs);
        if tables.is_empty() {
            let remedy = "add that header, or say what the columns are called";
            return Err(Diagnostic::new(lacking, remedy).option("--column ROLE=HEADER").at(input.file).into());
        }
        for place in headless {
            let what = format!("this worksheet is skipped: {lacking}");
            notes.warn(Diagnostic::new(what, "add the header if it should be read, or hide it if not").at(place));
        }
        let (one_of_several, mut filled) = (tables.len() > 1, Vec::new());
        for mut table in tables {
            let mut first = Row::default();
            if table.next(&mut first, notes)? {
                filled.push(Table { one_of_several, ahead: Some(first), ..table });
            } else if one_of_several {
                notes.warn(empty("this worksheet, below its header,").at(table.place));
            }
        }
        if filled.is_empty() {
            return Err(empty("the table, below its header,").at(input.file).into());
        }
        Ok(filled)
    }

    fn find(
        &self,
        place: &Place,
        renames: &[Rename],
        mut read: impl FnMut(&mut Row) -> Result<bool>,
    ) -> Result<Option<Header>> {
        let (mut row, mut seen) = (Row::default(), 0);
        while seen < HEADER_ROWS && read(&mut row)? {
            let filled = row.filled().count();
            if filled > COLUMN_LIMIT {
                let what = "this row has more filled columns than the limit of 1,024";
                return Err(Diagnostic::new(what, "split the table").at(place.line(row.line)).into());
            }
            seen += usize::from(filled > 0);
            let header = Header::new(std::mem::take(&mut row), place, self.roles, renames);
            if (self.fits)(&header) {
                return Ok(Some(header));
            }
        }
        Ok(None)
    }

    /// The separator that shows the header soonest, and then the most of it.
    fn separator(&self, lines: &mut Lines, renames: &[Rename]) -> Result<Option<u8>> {
        let place = lines.file.clone();
        let trials = delimited::SEPARATORS.map(|separator| {
            let found =
                lines.look_ahead(|lines| self.find(&place, renames, |row| delimited::read(lines, separator, row)));
            found.map(|found| found.map(|header| (header.row.line, std::cmp::Reverse(header.recognised()), separator)))
        });
        match trials.iter().flatten().flatten().min_by_key(|(line, recognised, _)| (line, recognised)) {
            Some(&(_, _, separator)) => Ok(Some(separator)),
            None => trials.into_iter().find_map(Result::err).map_or(Ok(None), Err),
        }
    }
}

impl Rows {
    #[inline]
    fn read(&mut self, row: &mut Row) -> Result<bool> {
        match self {
            Self::Delimited(lines, separator) => delimited::read(lines, *separator, row),
            Self::Worksheet(cells) => Ok(cells.read(row)),
        }
    }
}

impl Table {
    /// Fills `row` with the next row of data, if there is one.
    #[inline]
    pub(crate) fn next(&mut self, row: &mut Row, notes: &mut Notes) -> Result<bool> {
        while self.next_filled(row, notes)? {
            let (start, first) = row.filled().next().unwrap_or_default();
            if (start >= self.width || (self.may_have_totals && is_total(first))) && self.is_last(notes)? {
                notes.warn(self.skipped(row));
                return Ok(false);
            }
            let Some((column, stray)) = row.filled_from(self.width).next() else { return Ok(true) };
            let what = format!("{} is past the header's last column", quoted(stray));
            let remedy = "move it, give its column a header, or put quotes round a cell that holds the separator";
            notes.error(self.fault(row, column, Diagnostic::new(what, remedy)));
        }
        Ok(false)
    }

    /// Whether the row just read has none after it.
    pub(crate) fn is_last(&mut self, notes: &mut Notes) -> Result<bool> {
        let mut row = Row::default();
        self.ahead = self.next_filled(&mut row, notes)?.then_some(row);
        Ok(self.ahead.is_none())
    }

    pub(crate) fn fault(&self, row: &Row, column: usize, fault: Diagnostic) -> Diagnostic {
        row.locate(&self.place, column, fault)
    }

    /// The warning for a row that is no part of the table.
    pub(crate) fn skipped(&self, row: &Row) -> Diagnostic {
        let (column, text) = row.filled().next().unwrap_or_default();
        let what = format!("the row with {} is not part of the table, and is skipped", quoted(text));
        self.fault(row, column, Diagnostic::new(what, "delete it"))
    }

    #[inline]
    fn next_filled(&mut self, row: &mut Row, notes: &mut Notes) -> Result<bool> {
        if let Some(ahead) = self.ahead.take() {
            *row = ahead;
            return Ok(true);
        }
        while self.rows.read(row)? {
            match row.filled().next() {
                None => {}
                Some((_, "```")) => notes.warn(self.skipped(row)),
                Some(_) => return Ok(true),
            }
        }
        Ok(false)
    }
}

/// Whether a cell labels a row of totals: `Total`, `TOTALS:`, `Total present`.
#[inline]
pub(crate) fn is_total(cell: &str) -> bool {
    let leads = |word: &&str| {
        let parts = cell.split_at_checked(word.len());
        parts.is_some_and(|(start, rest)| start.eq_ignore_ascii_case(word) && !rest.starts_with(char::is_alphanumeric))
    };
    matches!(cell.as_bytes().first(), Some(b't' | b'T' | b'g' | b'G' | b's' | b'S'))
        && ["total", "totals", "grand total", "subtotal"].iter().any(leads)
}
