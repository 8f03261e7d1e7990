//! Rows of comma-, semicolon- or tab-separated text.
//!
//! The `csv` crate lets a stray quote swallow the rows after it, and reads `a, "b, c"` as three
//! cells. Either would lose or shift a pupil's marks in silence, so quotes are handled here.

use super::row::{LongQuote, Row};
use crate::diagnostic::Result;
use crate::input::lines::{LINE_LIMIT, Lines};
use crate::typed::{is_blank, trim};

pub(super) const SEPARATORS: [u8; 3] = *b",;\t";

/// Passes over a first line like `sep=;`, which speaks to Excel and is no part of the table.
pub(super) fn skip_directive(lines: &mut Lines) -> Result<()> {
    let is_directive = |text: &str| text.to_lowercase().trim_end_matches([',', ';', '\t', ' ']) == "sep=";
    if lines.look_ahead(|lines| matches!(lines.advance_filled(), Ok(true)) && is_directive(lines.text())) {
        lines.advance_filled()?;
    }
    Ok(())
}

/// Fills `row` from the next line that is not blank, and any lines that its quotes run over.
#[inline]
pub(super) fn read(lines: &mut Lines, separator: u8, row: &mut Row) -> Result<bool> {
    if !lines.advance_filled()? {
        return Ok(false);
    }
    if !row.split(lines, separator) {
        row.restart(lines.number());
        tokenize(lines, separator, row)?;
    }
    Ok(true)
}

fn tokenize(lines: &mut Lines, separator: u8, row: &mut Row) -> Result<()> {
    let divider = char::from(separator);
    let mut at = 0;
    let mut cell = String::new();
    loop {
        cell.clear();
        let opened_on = lines.number();
        let unclosed = |lines: &Lines| fault!("quote-unclosed").at(lines.file.line(opened_on));
        if let Some(inside) = lines.text()[at..].trim_start_matches(|c| c != divider && is_blank(c)).strip_prefix('"') {
            at = lines.text().len() - inside.len();
            loop {
                let rest = &lines.text()[at..];
                let quote = rest.find('"');
                cell.push_str(&rest[..quote.unwrap_or(rest.len())]);
                if row.bytes() + cell.len() > LINE_LIMIT {
                    return Err(unclosed(lines).into());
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
                    None => return Err(unclosed(lines).into()),
                }
            }
        }
        let rest = &lines.text()[at..];
        let end = rest.find(divider).unwrap_or(rest.len());
        if lines.number() != opened_on {
            if !trim(&rest[..end]).is_empty() {
                return Err(fault!("quote-runs-on", line = lines.number()).at(lines.file.line(opened_on)).into());
            }
            // A lone quote, as a ditto mark, pairs with the one in the row below.
            let is_ditto = cell.starts_with(['\n', divider]) && cell.ends_with(['\n', divider]);
            let own = LongQuote { last_line: lines.number(), separators: cell.matches(divider).count(), is_ditto };
            let widest = &mut row.oddities().long_quote;
            *widest = widest.filter(|earlier| earlier.separators > own.separators).or(Some(own));
        }
        cell.push_str(&rest[..end]);
        row.push(&cell, separator);
        if end == rest.len() {
            return Ok(());
        }
        at += end + 1;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn rows(text: &str, general: bool) -> Vec<Vec<String>> {
        let mut lines = Lines::unnamed(text.as_bytes());
        let mut row = Row::default();
        let mut rows = Vec::new();
        while if general { lines.advance_filled().unwrap() } else { read(&mut lines, b',', &mut row).unwrap() } {
            if general {
                row.restart(0);
                tokenize(&mut lines, b',', &mut row).unwrap();
            }
            rows.push((0..row.len()).map(|column| row.cell(column).to_owned()).collect());
        }
        rows
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn splitting_agrees_with_the_tokenizer(text in "([a-c,,, \t\u{A0}é]{0,150}\n){1,4}") {
            prop_assert_eq!(rows(&text, false), rows(&text, true));
        }

        #[test]
        fn whatever_the_csv_crate_writes_is_read_back(
            table in prop::collection::vec(["([a,\" é][a,\"\n é]{0,9})?"; 3], 1..12),
        ) {
            let mut writer = csv::Writer::from_writer(Vec::new());
            for row in &table {
                writer.write_record(row).unwrap();
            }
            let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
            let trimmed: Vec<Vec<&str>> =
                table.iter().map(|row| row.iter().map(|cell| cell.trim()).collect()).collect();
            prop_assert_eq!(rows(&text, false), trimmed);
        }
    }
}
