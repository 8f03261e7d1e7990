//! A named supply of bytes, and which kind of file it turns out to be.

use std::io::{self, Cursor, Read};

use encoding_rs::Encoding;

use super::lines::{Lines, XML_LINE_LIMIT, empty, unreadable};
use super::row::Row;
use super::table::header::Rename;
use super::workbook::cells::{BYTE_LIMIT, Cells};
use super::workbook::{self};
use crate::date::stamp::DateOrder;
use crate::diagnostic::{Diagnostic, Place, Result};

const WORKBOOK_EXTENSIONS: [&str; 4] = ["xlsx", "xlsm", "xls", "ods"];

/// The most bytes in a file that is read whole.
const FILE_LIMIT: u64 = 256 << 20;

pub(crate) struct Source {
    /// As diagnostics cite it.
    pub(crate) name: String,
    /// Without its folders. Empty for standard input and pasted text.
    pub(crate) file_name: String,
    /// It was found in a folder, rather than named.
    pub(crate) is_listed: bool,
    /// Called when the source's turn comes, since a term's folder may hold thousands of files.
    pub(crate) open: Box<dyn FnOnce() -> io::Result<Box<dyn Read>>>,
}

pub(crate) enum Content {
    Text(Box<Lines<'static>>),
    /// The worksheets that are visible and not empty.
    Workbook(Vec<(Place, Cells)>),
}

/// A source that has been opened and is not empty.
pub(crate) struct Input {
    pub(crate) file: Place,
    pub(crate) file_name: String,
    pub(crate) content: Content,
    /// The user has chosen only some of the workbook's worksheets.
    pub(crate) has_unchosen_sheets: bool,
    pub(crate) said: Said,
}

/// What the user has said of one file alone.
#[derive(Default)]
pub(crate) struct Said {
    /// With whether the file is still as it was then.
    pub(crate) month: Option<(jiff::civil::Date, bool)>,
    pub(crate) date_order: Option<DateOrder>,
    pub(crate) renames: Vec<Rename>,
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

/// Whatever the case, and after any byte-order mark or spaces.
fn starts_with(head: &[u8], signs: &[&str]) -> bool {
    let start = head.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(head).trim_ascii_start().to_ascii_lowercase();
    signs.iter().any(|sign| start.starts_with(sign.as_bytes()))
}

/// Says what a file is, if it is of a kind that people give by mistake.
fn mistaken(head: &[u8], extension: &str) -> Option<Diagnostic> {
    let starts = |signs: &[&str]| starts_with(head, signs);
    match extension {
        _ if starts(&["%pdf-"]) => Some(fault!("file-pdf")),
        _ if starts(&["{\\rtf"]) => Some(fault!("file-word")),
        _ if WORKBOOK_EXTENSIONS.contains(&extension) => Some(fault!("workbook-misnamed")),
        _ if starts(&["<!doctype html", "<html"]) => Some(fault!("file-page")),
        "json" if starts(&["{", "["]) => Some(fault!("file-json")),
        _ if starts(&["{\"", "[{", "{\n", "{\r", "[\n", "[\r"]) && extension != "gift" => Some(fault!("file-json")),
        _ => None,
    }
}

impl Source {
    pub(crate) fn from_bytes(name: &str, file_name: &str, bytes: impl AsRef<[u8]> + 'static) -> Self {
        let open = Box::new(|| -> io::Result<Box<dyn Read>> { Ok(Box::new(Cursor::new(bytes))) });
        Self { name: name.into(), file_name: file_name.into(), is_listed: false, open }
    }

    pub(crate) fn bytes(self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(1 << 12);
        (self.open)()?.take(FILE_LIMIT + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > FILE_LIMIT { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
    }

    /// Whether its path ends so.
    pub(crate) fn is_at(&self, path: &str) -> bool {
        std::path::Path::new(&self.name).ends_with(path)
    }

    /// With `looks`, a workbook's cells also say how they are shown.
    pub(crate) fn open(self, encoding: &'static Encoding, looks: bool) -> Result<Input> {
        let file = Place::file(&self.name);
        let failed = |error| unreadable(&file, &error);
        let mut bytes = (self.open)().map_err(failed)?;
        let mut head = Vec::new();
        bytes.by_ref().take(24).read_to_end(&mut head).map_err(failed)?;
        let content = if head.is_empty() {
            return Err(empty().at(file).into());
        } else if workbook::has_signature(&head) {
            bytes.take(BYTE_LIMIT).read_to_end(&mut head).map_err(failed)?;
            let sheets = workbook::read(&head, looks).map_err(|fault| fault.at(file.clone()))?;
            if sheets.is_empty() {
                return Err(empty().at(file).into());
            }
            Content::Workbook(sheets.into_iter().map(|(name, cells)| (file.sheet(&name), cells)).collect())
        } else if let Some(fault) = mistaken(&head, &split_name(&self.file_name).1) {
            return Err(fault.at(file).into());
        } else {
            let is_xml = starts_with(&head, &["<?xml", "<quiz"]);
            let mut lines = Lines::new(Cursor::new(head).chain(bytes), &self.name, encoding);
            if is_xml {
                lines.limit = XML_LINE_LIMIT;
            }
            lines.peek_first()?;
            Content::Text(Box::new(lines))
        };
        Ok(Input { file, file_name: self.file_name, content, has_unchosen_sheets: false, said: Said::default() })
    }
}

/// How a file begins, which shows whether it is a report.
pub(crate) enum Opening {
    /// A text's first two lines that are not blank.
    Lines([String; 2]),
    /// The filled cells in the first row of each worksheet.
    FirstRows(Vec<Vec<String>>),
}

fn first_row(cells: &Cells) -> Vec<String> {
    let mut row = Row::default();
    cells.read(&mut 0, &mut row);
    row.filled().map(|(_, cell)| cell.to_owned()).collect()
}

impl Input {
    pub(crate) fn extension(&self) -> String {
        split_name(&self.file_name).1
    }

    /// Keeps the worksheets whose names pass the test. Returns whether anything is left to read.
    pub(crate) fn choose_sheets(&mut self, mut is_chosen: impl FnMut(&str) -> bool) -> bool {
        let Content::Workbook(sheets) = &mut self.content else { return true };
        let all = sheets.len();
        sheets.retain(|(place, _)| place.sheet.as_deref().is_some_and(&mut is_chosen));
        self.has_unchosen_sheets = sheets.len() < all;
        !sheets.is_empty()
    }

    pub(crate) fn opening(&mut self) -> Opening {
        match &mut self.content {
            Content::Text(lines) => lines.look_ahead(|lines| {
                let mut next =
                    || if matches!(lines.advance_filled(), Ok(true)) { lines.text().to_owned() } else { String::new() };
                Opening::Lines([next(), next()])
            }),
            Content::Workbook(sheets) => Opening::FirstRows(sheets.iter().map(|(_, cells)| first_row(cells)).collect()),
        }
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
        if self.extension() == "gift" {
            return None;
        }
        let lines = self.free_text()?;
        lines.peek_first().ok().and_then(count).map(|_| lines)
    }
}

/// Of settings that each name the end of a path, the one that names most of this path. An empty name fits any.
pub(crate) fn setting_for<T: Copy>(path: &str, settings: &[(String, T)]) -> Option<T> {
    let path = std::path::Path::new(path);
    let fitting = settings.iter().filter(|(file, _)| path.ends_with(file.trim_start_matches("./")));
    fitting.max_by_key(|(file, _)| file.len()).map(|(_, value)| *value)
}
