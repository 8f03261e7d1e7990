//! Rows of comma-, semicolon- or tab-separated text.
//!
//! The `csv` crate lets a stray quote swallow the rows after it, and reads `a, "b, c"` as three
//! cells. Either would lose or shift a pupil's marks in silence, so quotes are handled here.

use super::row::Row;
use crate::diagnostic::{Diagnostic, Result};
use crate::input::lines::{LINE_LIMIT, Lines};
use crate::input::words::{is_blank, trim};

pub(super) const SEPARATORS: [u8; 3] = *b",;\t";

/// Fills `row` from the next line that is not blank, and any lines that its quotes run over.
#[inline]
pub(super) fn read(lines: &mut Lines, separator: u8, row: &mut Row) -> Result<bool> {
    if !lines.advance_filled()? {
        return Ok(false);
    }
    row.restart(lines.number());
    let line = lines.text();
    for at in memchr::memchr2_iter(separator, b'"', line.as_bytes()) {
        if line.as_bytes()[at] == b'"' {
            row.restart(lines.number());
            return read_quoted(lines, separator, row).map(|()| true);
        }
        row.ends.push(at);
    }
    row.ends.push(line.len());
    row.text.push_str(line);
    Ok(true)
}

fn read_quoted(lines: &mut Lines, separator: u8, row: &mut Row) -> Result<()> {
    let divider = char::from(separator);
    let (mut at, mut cell) = (0, String::new());
    loop {
        cell.clear();
        let opened_on = lines.number();
        let unclosed = |lines: &Lines, why: &str| {
            Diagnostic::new(format!("a quote opened on this line {why}"), "close the quote, or remove it")
                .at(lines.file.line(opened_on))
        };
        if let Some(inside) = lines.text()[at..].trim_start_matches(|c| c != divider && is_blank(c)).strip_prefix('"') {
            at = lines.text().len() - inside.len();
            loop {
                let rest = &lines.text()[at..];
                let quote = rest.find('"');
                cell.push_str(&rest[..quote.unwrap_or(rest.len())]);
                if row.text.len() + cell.len() > LINE_LIMIT {
                    return Err(unclosed(lines, "is not closed within the limit of 1 MiB").into());
                }
                match quote {
                    Some(quote) if rest[quote + 1..].starts_with('"') => {
                        cell.push('"');
                        at += quote + 2;
                    }
                    Some(quote) => {
                        at += quote + 1;
                        break;
                    }
                    None if lines.advance()? => {
                        cell.push('\n');
                        at = 0;
                    }
                    None => return Err(unclosed(lines, "is never closed").into()),
                }
            }
        }
        let rest = &lines.text()[at..];
        let end = rest.find(divider).unwrap_or(rest.len());
        if lines.number() != opened_on && !trim(&rest[..end]).is_empty() {
            return Err(unclosed(lines, &format!("runs on into line {}", lines.number())).into());
        }
        cell.push_str(&rest[..end]);
        row.push(&cell, separator);
        if end == rest.len() {
            return Ok(());
        }
        at += end + 1;
    }
}
