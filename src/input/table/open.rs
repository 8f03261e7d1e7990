//! The tables of a wanted kind in a file.

use std::cmp::Reverse;

use super::body::Table;
use super::header::{Header, Rename};
use super::rows::{self, Origin, Rows};
use super::search::{Found, HEADER_ROWS};
use super::wanted::Wanted;
use crate::diagnostic::{Cause, Diagnostic, Notes, Place, Result};
use crate::input::delimited;
use crate::input::lines::Lines;
use crate::input::row::Row;
use crate::input::source::{Content, Input, is_table_extension};
use crate::typed::quoted;

/// A text or a worksheet whose first rows have been searched.
struct Searched {
    place: Place,
    found: Found,
    origin: Origin,
}

impl Wanted {
    /// Whether this text has the header, leaving it unread.
    pub(crate) fn is_in(&self, lines: &mut Lines, renames: &[Rename]) -> bool {
        matches!(self.search_text(lines, true, renames), Ok((Found::Header(_), _)))
    }

    /// The input's tables that have the header and at least one row. Having none is an error.
    pub(crate) fn tables(&self, mut input: Input, renames: &[Rename], notes: &mut Notes) -> Result<Vec<Table>> {
        let mut own = std::mem::take(&mut input.said.renames);
        if !own.is_empty() {
            let others: Vec<Rename> =
                renames.iter().filter(|it| own.iter().all(|own| own.role != it.role)).cloned().collect();
            own.extend(others);
        }
        let renames = if own.is_empty() { renames } else { &own };
        let file = input.file.clone();
        let is_one_of_chosen = input.has_unchosen_sheets;
        let searched = self.search_each(input, renames)?;
        // Beside a worksheet that has the header, one without is notes rather than names.
        let any_header = searched.iter().any(|sheet| matches!(sheet.found, Found::Header(_)));
        let mut headed = Vec::new();
        let mut headless = Vec::new();
        for Searched { place, found, origin } in searched {
            match found {
                Found::Header(header) => headed.push((header.index + 1, header, origin)),
                Found::Lone(header) if !any_header => headed.push((0, header, origin)),
                Found::Lone(_) => headless.push((place, None)),
                Found::Nothing(nearest) => headless.push((place, nearest)),
            }
        }
        if headed.is_empty() {
            let near_misses = headless.into_iter().filter_map(|(_, nearest)| nearest);
            let nearest = near_misses.min_by_key(|header| Reverse(header.known_words().count()));
            return Err(self.no_header(nearest, &file).because(Cause::NoHeader).into());
        }
        for (place, _) in headless {
            notes.warn(fault!("table-sheet-skipped", needs = msg!(self.needs)).at(place));
        }
        let one_of_several = headed.len() > 1 || is_one_of_chosen;
        let mut tables = Vec::new();
        for (rows_to_pass, header, origin) in headed {
            let mut rows = Rows::new(origin);
            (0..rows_to_pass).try_for_each(|_| rows.next(&mut Row::default()).map(drop))?;
            let mut table = Table::new(header, rows, one_of_several);
            table.note_unheaded(notes);
            if !table.is_last()? {
                tables.push(table);
            } else if one_of_several {
                notes.warn(fault!("table-empty").at(table.place));
            }
        }
        if tables.is_empty() { Err(fault!("table-empty").at(file).because(Cause::NoRows).into()) } else { Ok(tables) }
    }

    fn search_each(&self, input: Input, renames: &[Rename]) -> Result<Vec<Searched>> {
        let named_as_table = is_table_extension(&input.extension());
        match input.content {
            Content::Text(mut lines) => {
                delimited::skip_directive(&mut lines)?;
                let (found, separator) = self.search_text(&mut lines, named_as_table, renames)?;
                Ok(vec![Searched { place: input.file, found, origin: Origin::Delimited(lines, separator) }])
            }
            Content::Workbook(sheets) => {
                let searched = sheets.into_iter().map(|(place, cells)| {
                    let mut next = 0;
                    let head = rows::first(HEADER_ROWS + 1, |row| Ok(cells.read(&mut next, row)));
                    let found = self.search(head, &place, renames)?;
                    Ok(Searched { place, found, origin: Origin::Worksheet(cells, 0) })
                });
                searched.collect()
            }
        }
    }

    fn no_header(&self, nearest: Option<Header>, file: &Place) -> Diagnostic {
        let Some(header) = nearest else {
            return fault!("table-no-header", needs = msg!(self.needs)).option("--column ROLE=HEADER").at(file.clone());
        };
        if let Some(fault) = (self.mistaken)(&header) {
            return header.fault(0, fault);
        }
        let cells: Vec<&str> = header.row().filled().map(|(_, cell)| cell).take(60).collect();
        let found: Vec<String> = header.known_words().take(8).map(|column| header.cite(column)).collect();
        let lacks = msg!((self.lacks)(&header).unwrap_or(self.needs));
        let fault = if found.is_empty() {
            fault!("table-no-header", needs = lacks)
        } else {
            fault!("table-near-header", row = quoted(&cells.join(", ")), found, lacks)
        };
        header.fault(0, fault.option("--column ROLE=HEADER").about(cells))
    }
}
