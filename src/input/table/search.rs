//! Finding a table's header, and with it the separator.

use std::cmp::Reverse;
use std::rc::Rc;

use super::body::Table;
use super::header::{Header, Rename, Role};
use super::rows::{self, Origin, Rows};
use crate::diagnostic::{Cause, Diagnostic, Error, Notes, Place, Result};
use crate::input::delimited::{self, SEPARATORS};
use crate::input::lines::Lines;
use crate::input::row::{COLUMN_LIMIT, Row};
use crate::input::source::{Content, Input, is_table_extension};
use crate::phrase::Phrase;
use crate::typed::quoted;

/// The header must be among this many rows, not counting empty ones.
const HEADER_ROWS: usize = 20;

/// The kind of table that a routine is looking for.
#[derive(Clone, Copy)]
pub(crate) struct Wanted {
    pub(crate) roles: &'static [&'static [Role]],
    /// The ID of a message that says which needed columns a row lacks, if it lacks any.
    pub(crate) lacks: fn(&Header) -> Option<&'static str>,
    /// The ID of a message that names all the needed columns.
    pub(crate) needs: &'static str,
    /// The role of a lone column that has no header, where that will do.
    pub(crate) lone: Option<Role>,
}

/// What the first rows show.
enum Found {
    Header(Header),
    /// A list with no header.
    Lone(Header),
    /// The row that comes nearest to a header, if any has a known word.
    Nothing(Option<Header>),
}

impl Wanted {
    /// Whether this text has the header, leaving it unread.
    pub(crate) fn is_in(&self, lines: &mut Lines, renames: &[Rename]) -> bool {
        matches!(self.search_text(lines, true, renames), Ok((Found::Header(_), _)))
    }

    /// The input's tables that have the header and at least one row. Having none is an error.
    pub(crate) fn tables(&self, input: Input, renames: &[Rename], notes: &mut Notes) -> Result<Vec<Table>> {
        let named_as_table = is_table_extension(&input.extension());
        let candidates: Vec<(Place, Found, Origin)> = match input.content {
            Content::Text(mut lines) => {
                delimited::skip_directive(&mut lines)?;
                let (found, separator) = self.search_text(&mut lines, named_as_table, renames)?;
                vec![(input.file.clone(), found, Origin::Delimited(lines, separator))]
            }
            Content::Workbook(sheets) => {
                let search = sheets.into_iter().map(|(place, cells)| {
                    let mut next = 0;
                    let found = self.search(
                        rows::first(HEADER_ROWS + 1, |row| Ok(cells.read(&mut next, row))),
                        &place,
                        renames,
                    )?;
                    Ok((place, found, Origin::Worksheet(cells, 0)))
                });
                search.collect::<Result<_>>()?
            }
        };
        // Beside a worksheet that has the header, one without is notes rather than names.
        let any_header = candidates.iter().any(|(_, found, _)| matches!(found, Found::Header(_)));
        let mut headed = Vec::new();
        let mut headless = Vec::new();
        for (place, found, origin) in candidates {
            match found {
                Found::Header(header) => headed.push((header.index + 1, header, origin)),
                Found::Lone(header) if !any_header => headed.push((0, header, origin)),
                Found::Lone(_) => headless.push((place, None)),
                Found::Nothing(nearest) => headless.push((place, nearest)),
            }
        }
        if headed.is_empty() {
            let nearest = headless
                .into_iter()
                .filter_map(|(_, nearest)| nearest)
                .min_by_key(|it| Reverse(it.recognised().count()));
            return Err(self.no_header(nearest, &input.file).because(Cause::NoHeader).into());
        }
        for (place, _) in headless {
            notes.warn(fault!("table-sheet-skipped", needs = msg!(self.needs)).at(place));
        }
        let one_of_several = headed.len() > 1;
        let mut tables = Vec::new();
        for (rows_above, header, origin) in headed {
            let mut rows = Rows::new(origin);
            (0..rows_above).try_for_each(|_| rows.next(&mut Row::default()).map(drop))?;
            let mut table = Table::new(header, rows, one_of_several);
            if !table.is_last()? {
                tables.push(table);
            } else if one_of_several {
                notes.warn(fault!("table-empty").at(table.place));
            }
        }
        if tables.is_empty() { Err(fault!("table-empty").at(input.file).into()) } else { Ok(tables) }
    }

    fn no_header(&self, nearest: Option<Header>, file: &Place) -> Diagnostic {
        let Some(header) = nearest else {
            return fault!("table-no-header", needs = msg!(self.needs)).option("--column ROLE=HEADER").at(file.clone());
        };
        let cells: Vec<&str> = header.row().filled().map(|(_, cell)| cell).take(60).collect();
        let found: Vec<String> = header.recognised().take(8).map(|column| header.cite(column)).collect();
        let lacks: Phrase = msg!((self.lacks)(&header).unwrap_or(self.needs));
        let row = quoted(&cells.join(", "));
        let fault = if found.is_empty() {
            fault!("table-no-header", needs = lacks)
        } else {
            fault!("table-near-header", row, found, lacks)
        };
        header.fault(0, fault.option("--column ROLE=HEADER").about(cells))
    }

    /// The first row that fits, unless it needs a newer form and a later one, no less known, does not.
    fn search(&self, (head, fault): (Vec<Row>, Option<Error>), place: &Place, renames: &[Rename]) -> Result<Found> {
        let head: Rc<[Row]> = head.into();
        let roles = self.roles.concat();
        let known = |header: &Header| header.recognised().count();
        let mut newer = None::<Header>;
        let mut nearest = None::<Header>;
        for (index, row) in head.iter().enumerate().take(HEADER_ROWS) {
            if row.filled().nth(COLUMN_LIMIT).is_some() {
                return newer.map(Found::Header).ok_or_else(|| fault!("table-wide").at(place.line(row.line)).into());
            }
            let header = Header::new(&head, index, place, &roles, renames);
            let promise = |header: &Header| (known(header), header.row().filled().count().min(3));
            if (self.lacks)(&header).is_some() || is_data(&header) {
                nearest = nearest.filter(|nearest| promise(nearest) >= promise(&header)).or(Some(header));
            } else if (self.lacks)(&header.in_release_1_form()).is_none() {
                return Ok(Found::Header(newer.filter(|newer| known(newer) > known(&header)).unwrap_or(header)));
            } else {
                newer.get_or_insert(header);
            }
        }
        let column = head.first().map_or(0, |row| row.width() - 1);
        let is_lone = head.iter().all(|row| row.filled().map(|(column, _)| column).eq([column]));
        match (newer, fault, self.lone) {
            (Some(header), ..) => Ok(Found::Header(header)),
            (_, Some(fault), _) => Err(fault),
            (.., Some(role)) if is_lone => Ok(Found::Lone(Header::assumed(role, column, place))),
            _ => Ok(Found::Nothing(nearest)),
        }
    }

    /// Tries each separator, and takes the one that shows the header soonest, and then the most of it.
    fn search_text(&self, lines: &mut Lines, named_as_table: bool, renames: &[Rename]) -> Result<(Found, u8)> {
        let place = lines.file.clone();
        let mut widest = [0; SEPARATORS.len()];
        let mut trials = Vec::new();
        for (separator, widest) in SEPARATORS.into_iter().zip(&mut widest) {
            let head =
                lines.look_ahead(|lines| rows::first(HEADER_ROWS + 1, |row| delimited::read(lines, separator, row)));
            *widest = head.0.iter().map(Row::width).max().unwrap_or(0);
            trials.push(self.search(head, &place, renames).map(|found| (found, separator)));
        }
        // Typed names may have the comma of `Alder, Ada`. Anything more is a table with an unknown header.
        let [commas, others @ ..] = widest;
        let is_list = commas <= 1 + usize::from(!named_as_table) && others.iter().all(|width| *width <= 1);
        let merit = |trial: &Result<(Found, u8)>| match trial {
            Ok((Found::Header(it), _)) => (0, it.row().line, Reverse((it.recognised().count(), 0))),
            // With a tab as the separator, a typed line is one cell.
            Ok((Found::Lone(_), separator)) if is_list => {
                (1, u64::from(commas > 1 && *separator == b','), Reverse((0, 0)))
            }
            Err(_) => (2, 0, Reverse((0, 0))),
            Ok((Found::Nothing(Some(it)), _)) => (3, 0, Reverse((it.recognised().count(), it.row().width()))),
            Ok(_) => (4, 0, Reverse((0, 0))),
        };
        match trials.into_iter().min_by_key(merit).unwrap_or(Ok((Found::Nothing(None), b','))) {
            Ok((Found::Lone(_), separator)) if !is_list => Ok((Found::Nothing(None), separator)),
            best => best,
        }
    }
}

/// A row with one known word, among rows just like it, is one of them: `Child, Emma` under `Birch, Bo`.
fn is_data(header: &Header) -> bool {
    let alike = |row: &Row| row.filled().map(|(column, _)| column).eq(header.row().filled().map(|(column, _)| column));
    let is_pair = header.row().filled().count() == 2 && header.recognised().count() == 1;
    let worded = header.row().filled().all(|(_, cell)| !cell.contains(|c: char| c.is_ascii_digit()));
    is_pair
        && worded
        && !header.above().is_empty()
        && header.above().iter().all(|row| alike(row) && !row.cell(0).ends_with(':'))
}
