//! The one source of rows, for every kind of table.

use crate::diagnostic::{Error, Result};
use crate::input::delimited;
use crate::input::lines::Lines;
use crate::input::row::Row;
use crate::input::workbook::cells::Cells;

pub(super) enum Origin {
    Delimited(Box<Lines<'static>>, u8),
    /// The cells, and how many have been read.
    Worksheet(Cells, usize),
}

/// The rows that have something in them. Looking ahead never loses one.
pub(super) struct Rows {
    origin: Origin,
    ahead: Option<Row>,
}

/// Up to `count` filled rows, and the fault that ended them sooner, if one did.
pub(super) fn first(count: usize, mut read: impl FnMut(&mut Row) -> Result<bool>) -> (Vec<Row>, Option<Error>) {
    let mut rows = Vec::new();
    let mut row = Row::default();
    while rows.len() < count {
        match read(&mut row) {
            Ok(true) => rows.extend((row.width() > 0).then(|| row.clone())),
            end => return (rows, end.err()),
        }
    }
    (rows, None)
}

impl Rows {
    pub(super) fn new(origin: Origin) -> Self {
        Self { origin, ahead: None }
    }

    #[inline(always)]
    pub(super) fn next(&mut self, row: &mut Row) -> Result<bool> {
        if let Some(ahead) = self.ahead.take() {
            *row = ahead;
            return Ok(true);
        }
        loop {
            let more = match &mut self.origin {
                Origin::Delimited(lines, separator) => delimited::read(lines, *separator, row)?,
                Origin::Worksheet(cells, next) => cells.read(next, row),
            };
            if !more || !row.is_empty() {
                return Ok(more);
            }
        }
    }

    pub(super) fn peek(&mut self) -> Result<Option<&Row>> {
        let mut row = Row::default();
        self.ahead = self.next(&mut row)?.then_some(row);
        Ok(self.ahead.as_ref())
    }

    /// Whether this is a worksheet in which no row that is left has a cell in these columns.
    pub(super) fn is_worksheet_without(&self, columns: &[usize]) -> bool {
        let Origin::Worksheet(cells, next) = &self.origin else { return false };
        let is_ahead =
            self.ahead.as_ref().is_some_and(|row| columns.iter().any(|column| !row.cell(*column).is_empty()));
        !is_ahead && !cells.has_any(*next, columns)
    }

    /// Whether the text stops at the row just read, with no line end.
    pub(super) fn ends_abruptly(&self, row: &Row) -> bool {
        matches!(&self.origin, Origin::Delimited(lines, _) if lines.is_open() && lines.number() == row.line)
    }
}
