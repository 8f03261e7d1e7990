//! A named supply of bytes, and which kind of file it turns out to be.

use std::io::{self, Cursor, Read};

use encoding_rs::Encoding;

use super::lines::{Lines, empty, unreadable};
use super::table::workbook::{self, UNPACKED_LIMIT};
use crate::diagnostic::{Diagnostic, Place, Result};

const WORKBOOK_EXTENSIONS: [&str; 3] = ["xlsx", "xls", "ods"];

pub(crate) struct Source {
    /// As diagnostics cite it.
    pub(crate) name: String,
    /// Without its folders. Empty for standard input and pasted text.
    pub(crate) file_name: String,
    /// Called when the source's turn comes, since a term's folder may hold thousands of files.
    pub(crate) open: Box<dyn FnOnce() -> io::Result<Box<dyn Read>> + Send>,
}

pub(crate) enum Content {
    Text(Box<Lines<'static>>),
    Workbook(Vec<u8>),
}

/// A source that has been opened and is not empty.
pub(crate) struct Input {
    pub(crate) file: Place,
    pub(crate) file_name: String,
    pub(crate) content: Content,
}

/// A file name's stem, and its extension in lower case.
pub(crate) fn split_name(file_name: &str) -> (&str, String) {
    match file_name.rsplit_once('.') {
        // The end of `7.1` or `Year 7.B class` is part of the name.
        Some((stem, end)) if end.len() > 1 && end.bytes().all(|byte| byte.is_ascii_alphabetic()) => {
            (stem, end.to_ascii_lowercase())
        }
        _ => (file_name, String::new()),
    }
}

pub(crate) fn is_table_extension(extension: &str) -> bool {
    matches!(extension, "csv" | "tsv") || WORKBOOK_EXTENSIONS.contains(&extension)
}

impl Source {
    pub(crate) fn from_bytes(name: &str, file_name: &str, bytes: impl AsRef<[u8]> + Send + 'static) -> Self {
        Self { name: name.into(), file_name: file_name.into(), open: Box::new(|| Ok(Box::new(Cursor::new(bytes)))) }
    }

    pub(crate) fn open(self, encoding: &'static Encoding) -> Result<Input> {
        let file = Place::file(&self.name);
        let failed = |error| unreadable(&file, &error);
        let mut bytes = (self.open)().map_err(failed)?;
        let mut head = Vec::new();
        bytes.by_ref().take(8).read_to_end(&mut head).map_err(failed)?;
        let content = if head.is_empty() {
            return Err(empty("the input").at(file).into());
        } else if workbook::has_signature(&head) {
            bytes.take(UNPACKED_LIMIT).read_to_end(&mut head).map_err(failed)?;
            Content::Workbook(head)
        } else if WORKBOOK_EXTENSIONS.contains(&split_name(&self.file_name).1.as_str()) {
            let remedy = "save it again from a spreadsheet program, or rename it .csv if it is text";
            return Err(Diagnostic::new("this is named as a workbook, but is not one", remedy).at(file).into());
        } else {
            let mut lines = Lines::new(Cursor::new(head).chain(bytes), &self.name, encoding);
            lines.peek_first()?;
            Content::Text(Box::new(lines))
        };
        Ok(Input { file, file_name: self.file_name, content })
    }
}

impl Input {
    pub(crate) fn extension(&self) -> String {
        split_name(&self.file_name).1
    }

    /// The lines of a text whose name does not say that it is a table.
    pub(crate) fn free_text(&mut self) -> Option<&mut Lines<'static>> {
        let is_table = is_table_extension(&self.extension());
        match &mut self.content {
            Content::Text(lines) if !is_table => Some(lines),
            _ => None,
        }
    }

    /// The lines of counted text, which is known by the count on its first line.
    pub(crate) fn counted(&mut self, count: fn(&str) -> Option<u64>) -> Option<&mut Lines<'static>> {
        let is_bank = self.extension() == "gift";
        let lines = self.free_text().filter(|_| !is_bank)?;
        lines.peek_first().ok().and_then(count).map(|_| lines)
    }
}
