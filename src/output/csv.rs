//! Rows as CSV.

use std::borrow::Cow;

use super::{Cell, unwritable, without_controls};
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
    pub(crate) fn of<'h, 'a, R>(
        header: impl IntoIterator<Item = Cell<'h>>,
        rows: impl Iterator<Item = R>,
    ) -> Result<Vec<u8>>
    where
        R: IntoIterator<Item = Cell<'a>>,
    {
        let mut csv = Self::new(header);
        for row in rows {
            csv.row(row);
        }
        csv.finish()
    }

    pub(crate) fn row<'a>(&mut self, cells: impl IntoIterator<Item = Cell<'a>>) {
        let fields = cells.into_iter().map(|cell| match cell {
            Cell::Text(text) => guarded(text),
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

/// Puts `'` before whatever a spreadsheet would run as a formula, even if it parts cells at semicolons or tabs.
fn guarded(text: &str) -> Cow<'_, [u8]> {
    let is_formula = |text: &str| text.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
    if !is_formula(text) && !text.bytes().any(|byte| byte < b' ' || matches!(byte, b';' | 0x7F | 0xC2)) {
        return text.as_bytes().into();
    }
    let text = without_controls(text).unwrap_or_else(|| text.to_owned());
    let parts =
        text.split_inclusive([';', '\t', '\r', '\n']).flat_map(|part| [if is_formula(part) { "'" } else { "" }, part]);
    parts.collect::<String>().into_bytes().into()
}
