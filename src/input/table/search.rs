//! Finding a table's header among its first rows, and with it the separator.

use std::cmp::Reverse;
use std::rc::Rc;

use super::header::{Header, Rename};
use super::rows;
use super::wanted::Wanted;
use crate::diagnostic::{Error, Place, Result};
use crate::input::delimited::{self, SEPARATORS};
use crate::input::lines::Lines;
use crate::input::row::{COLUMN_LIMIT, Row};

/// The header must be among this many rows, not counting empty ones.
pub(super) const HEADER_ROWS: usize = 20;

/// What the first rows show.
pub(super) enum Found {
    Header(Header),
    /// A list with no header.
    Lone(Header),
    /// The row that comes nearest to a header.
    Nothing(Option<Header>),
}

/// How well a separator shows a table. The least is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    Header {
        line: u64,
        known: Reverse<usize>,
    },
    /// With a tab as the separator, a typed line like `Alder, Ada` is one cell.
    List {
        splits_names: bool,
    },
    Fault,
    Near {
        known: Reverse<usize>,
        width: Reverse<usize>,
    },
    Nothing,
}

impl Wanted {
    /// The first row that fits, unless it needs a newer form and a later one, no less known, does not.
    pub(super) fn search(
        &self,
        (head, fault): (Vec<Row>, Option<Error>),
        place: &Place,
        renames: &[Rename],
    ) -> Result<Found> {
        let head: Rc<[Row]> = head.into();
        let roles = self.roles.concat();
        let known = |header: &Header| header.recognised().count();
        let mut newer = None::<Header>;
        let mut misfits = Vec::new();
        for (index, row) in head.iter().enumerate().take(HEADER_ROWS) {
            if row.filled().nth(COLUMN_LIMIT).is_some() {
                return newer.map(Found::Header).ok_or_else(|| fault!("table-wide").at(place.line(row.line)).into());
            }
            let header = Header::new(&head, index, place, &roles, renames);
            if (self.lacks)(&header).is_some() || is_data(&header) {
                misfits.push(header);
            } else if (self.lacks)(&header.in_release_1_form()).is_none() {
                return Ok(Found::Header(newer.filter(|newer| known(newer) > known(&header)).unwrap_or(header)));
            } else {
                newer.get_or_insert(header);
            }
        }
        if let Some(header) = newer.or_else(|| misfits.iter().find_map(|misfit| self.with_empty_corner(misfit))) {
            return Ok(Found::Header(header));
        }
        if let Some(fault) = fault {
            return Err(fault);
        }
        let column = head.first().map_or(0, |row| row.width() - 1);
        let is_lone = head.iter().all(|row| row.filled().map(|(column, _)| column).eq([column]));
        match self.lone {
            Some(role) if is_lone => Ok(Found::Lone(Header::assumed(role, column, place))),
            _ => Ok(Found::Nothing(nearest(misfits))),
        }
    }

    fn with_empty_corner(&self, header: &Header) -> Option<Header> {
        let corner = self.empty_corner?;
        header.with_empty_cell_as(corner.role).filter(corner.fits)
    }

    /// Tries each separator, and takes the one that shows the header soonest, and then the most of it.
    pub(super) fn search_text(
        &self,
        lines: &mut Lines,
        named_as_table: bool,
        renames: &[Rename],
    ) -> Result<(Found, u8)> {
        let place = lines.file.clone();
        let mut widths = [0; SEPARATORS.len()];
        let mut trials = Vec::new();
        for (separator, width) in SEPARATORS.into_iter().zip(&mut widths) {
            let head =
                lines.look_ahead(|lines| rows::first(HEADER_ROWS + 1, |row| delimited::read(lines, separator, row)));
            *width = head.0.iter().map(Row::width).max().unwrap_or(0);
            match self.search(head, &place, renames) {
                Ok(Found::Header(header)) if cannot_be_bettered(&header) => {
                    return Ok((Found::Header(header), separator));
                }
                found => trials.push((found, separator)),
            }
        }
        // Typed names may have the comma of `Alder, Ada`. Anything more is a table with an unknown header.
        let [by_commas, by_others @ ..] = widths;
        let is_list = by_commas <= 1 + usize::from(!named_as_table) && by_others.iter().all(|width| *width <= 1);
        let merit = |(found, separator): &(Result<Found>, u8)| match found {
            Ok(Found::Header(header)) => {
                Merit::Header { line: header.row().line, known: Reverse(header.recognised().count()) }
            }
            Ok(Found::Lone(_)) if is_list => Merit::List { splits_names: by_commas > 1 && *separator == b',' },
            Err(_) => Merit::Fault,
            Ok(Found::Nothing(Some(near))) => {
                Merit::Near { known: Reverse(near.known_words().count()), width: Reverse(near.row().width()) }
            }
            Ok(_) => Merit::Nothing,
        };
        match trials.into_iter().min_by_key(merit) {
            Some((Ok(Found::Lone(_)), separator)) if !is_list => Ok((Found::Nothing(None), separator)),
            Some((found, separator)) => Ok((found?, separator)),
            None => Ok((Found::Nothing(None), b',')),
        }
    }
}

/// A header in the first row has no better if no other separator could divide that row. Most files end the search here.
fn cannot_be_bettered(header: &Header) -> bool {
    let has_separator = |cell: &str| cell.bytes().any(|byte| SEPARATORS.contains(&byte));
    header.index == 0 && !header.row().filled().any(|(_, cell)| has_separator(cell))
}

/// The row with the most known words. One that lies under a row as wide is a pupil's, unless it has several.
fn nearest(misfits: Vec<Header>) -> Option<Header> {
    let width = |row: &Row| row.filled().count();
    let could_be_header = |header: &Header| {
        header.known_words().count() > 1
            || header.above().iter().all(|row| width(row) < 2 || width(row) + 1 < width(header.row()))
    };
    let candidates = misfits.into_iter().filter(could_be_header);
    candidates.min_by_key(|header| Reverse((header.known_words().count(), width(header.row()).min(3))))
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
