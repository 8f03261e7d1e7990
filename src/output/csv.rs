//! Rows as CSV.

use std::borrow::Cow;

use super::{Cell, unwritable};
use crate::diagnostic::Result;

pub(crate) struct Csv {
    writer: csv::Writer<Vec<u8>>,
    written: csv::Result<()>,
}

impl Csv {
    pub(crate) fn new<'a>(header: impl IntoIterator<Item = Cell<'a>>) -> Self {
        let mut csv = Self { writer: csv::Writer::from_writer(Vec::new()), written: Ok(()) };
        csv.row(header);
        csv
    }

    /// A whole table at once.
    pub(crate) fn of<'a, R>(
        header: impl IntoIterator<Item = Cell<'a>>,
        rows: impl Iterator<Item = R>,
    ) -> Result<Vec<u8>>
    where
        R: IntoIterator<Item = Cell<'a>>,
    {
        let mut csv = Self::new(header);
        rows.for_each(|row| csv.row(row));
        csv.finish()
    }

    pub(crate) fn row<'a>(&mut self, cells: impl IntoIterator<Item = Cell<'a>>) {
        let fields = cells.into_iter().map(|cell| match cell {
            // A spreadsheet would run such text as a formula.
            Cell::Text(text) if text.starts_with(['=', '+', '-', '@', '\t', '\r']) => {
                format!("'{text}").into_bytes().into()
            }
            Cell::Text(text) => Cow::Borrowed(text.as_bytes()),
            Cell::Number(number) => number.to_string().into_bytes().into(),
            Cell::Date(date) => date.map(|date| date.to_string().into_bytes()).unwrap_or_default().into(),
        });
        if self.written.is_ok() {
            self.written = self.writer.write_record(fields);
        }
    }

    pub(crate) fn finish(self) -> Result<Vec<u8>> {
        self.written.map_err(unwritable)?;
        self.writer.into_inner().map_err(unwritable)
    }
}
