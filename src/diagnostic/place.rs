//! Where in the input something is.

use std::fmt;
use std::sync::Arc;

use crate::phrase::{Arg, ToArg};

/// A file, a line, or a worksheet's cell: `marks.csv:7`, `term.xlsx:7A!C7`.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub(crate) file: Arc<str>,
    pub(crate) sheet: Option<Arc<str>>,
    /// From 1; 0 stands for the whole file or worksheet.
    pub(crate) line: u64,
    column: usize,
}

impl Place {
    pub(crate) fn file(name: &str) -> Self {
        Self { file: name.into(), sheet: None, line: 0, column: 0 }
    }

    pub(crate) fn path(path: &std::path::Path) -> Self {
        Self::file(&path.display().to_string())
    }

    pub(crate) fn sheet(&self, name: &str) -> Self {
        Self { sheet: Some(name.into()), ..self.clone() }
    }

    pub(crate) fn line(&self, line: u64) -> Self {
        self.cell(line, 0)
    }

    /// Whether this is in a whole file, or in a worksheet.
    pub(crate) fn is_within(&self, whole: &Self) -> bool {
        self.file == whole.file && (whole.sheet.is_none() || whole.sheet == self.sheet)
    }

    /// `column` counts from 0.
    pub(crate) fn cell(&self, line: u64, column: usize) -> Self {
        Self { line, column, ..self.clone() }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { file, sheet, line, column } = self;
        match (sheet, line) {
            (None, 0) => write!(f, "{file}"),
            (None, _) => write!(f, "{file}:{line}"),
            (Some(sheet), 0) => write!(f, "{file}:{sheet}"),
            (Some(sheet), _) => write!(f, "{file}:{sheet}!{}{line}", column_letters(*column)),
        }
    }
}

impl ToArg for Place {
    fn to_arg(&self) -> Arg {
        Arg::Text(self.to_string())
    }
}

/// A spreadsheet's name for a column: 0 is A, 26 is AA.
pub(crate) fn column_letters(column: usize) -> String {
    let lead = if column < 26 { String::new() } else { column_letters(column / 26 - 1) };
    format!("{lead}{}", char::from(b'A' + (column % 26) as u8))
}
