//! Reports to bytes. Nothing here knows a routine.

pub(crate) mod csv;
pub(crate) mod file;
pub(crate) mod json;
pub(crate) mod page;
pub(crate) mod qr;
pub(crate) mod xlsx;

use jiff::civil::Date;

use crate::diagnostic::Error;

#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Format {
    Text,
    Json,
    Csv,
    Xlsx,
    Html,
}

impl Format {
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Json => "json",
            Self::Csv => "csv",
            Self::Xlsx => "xlsx",
            Self::Html => "html",
        }
    }

    /// What a saved file starts with. Excel takes CSV for UTF-8 only after a byte-order mark.
    pub(crate) fn file_prefix(self) -> &'static [u8] {
        if self == Self::Csv { "\u{FEFF}".as_bytes() } else { b"" }
    }
}

/// One typed cell, for CSV and XLSX alike.
#[derive(Clone, Copy)]
pub(crate) enum Cell<'a> {
    /// Never read as a formula, a number or a date. An empty one keeps what is typed into it as text.
    Text(&'a str),
    Number(usize),
    Date(Option<Date>),
}

pub(crate) fn unwritable(error: impl std::fmt::Display) -> Error {
    fault!("report-unwritable", reason = error.to_string()).into()
}

/// The text with a replacement character for each that a terminal would act on, if it has any.
fn without_controls(text: &str) -> Option<String> {
    let acts = |c: char| c.is_control() && !matches!(c, '\n' | '\r' | '\t');
    // Bytes are tested far faster than characters. The controls outside ASCII all start with the same one.
    let has_any = text.as_bytes().chunks(1 << 12).any(has_ascii_control)
        || memchr::memchr_iter(0xC2, text.as_bytes()).any(|at| text[at..].starts_with(acts));
    has_any.then(|| text.replace(acts, "\u{FFFD}"))
}

/// A browser optimises a function between calls, and never during one long loop.
#[inline(never)]
fn has_ascii_control(bytes: &[u8]) -> bool {
    bytes.iter().fold(false, |any, byte| any | (byte.is_ascii_control() & !matches!(byte, b'\n' | b'\r' | b'\t')))
}
