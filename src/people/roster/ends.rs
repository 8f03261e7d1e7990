//! The Joined and Left columns, of a roster or a register.

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::Stay;
use crate::date::order::Evidence;
use crate::date::parse_iso;
use crate::date::stamp::{DateOrder, Stamp};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::row::Row;
use crate::input::table::body::Table;
use crate::input::table::header::Header;

#[derive(Clone, Copy)]
pub(crate) struct EndColumns {
    joined: Option<usize>,
    left: Option<usize>,
    /// Left is the first day off the roll, as PowerSchool's ExitDate is.
    is_left_excluded: bool,
}

/// A row's two dates, which wait until the order of its file's dates is known.
#[derive(Clone, Copy)]
pub(crate) struct Ends {
    joined: Option<Stamp>,
    left: Option<Stamp>,
    is_left_excluded: bool,
}

impl EndColumns {
    pub(crate) fn find(header: &Header) -> Result<Self> {
        let left = header.one("left")?;
        let is_left_excluded = header.row().get(left).eq_ignore_ascii_case("ExitDate");
        Ok(Self { joined: header.one("joined")?, left, is_left_excluded })
    }

    pub(crate) fn all(self) -> impl Iterator<Item = usize> {
        self.joined.into_iter().chain(self.left)
    }

    /// Only dates that need no order will do, so that the row is no evidence about any other.
    pub(super) fn are_plainly_before(self, first: Date, row: &Row) -> bool {
        let joined = row.get(self.joined);
        parse_iso(row.get(self.left)).is_some_and(|left| left < first)
            && (joined.is_empty() || parse_iso(joined).is_some())
    }

    pub(crate) fn read(self, table: &Table, row: &Row, dates: &mut Evidence) -> Result<Ends, Diagnostic> {
        let mut date = |column: Option<usize>| {
            let Some(column) = column.filter(|column| !matches!(row.cell(*column), "" | "-" | "0/0/0")) else {
                return Ok(None);
            };
            let stamp = dates.read_with_year(row.cell(column), || table.place.cell(row.line, column));
            stamp.map(Some).map_err(|fault| table.fault(row, column, fault))
        };
        Ok(Ends { joined: date(self.joined)?, left: date(self.left)?, is_left_excluded: self.is_left_excluded })
    }
}

impl Ends {
    pub(crate) fn are_given(self) -> bool {
        self.joined.or(self.left).is_some()
    }

    pub(crate) fn need_order(self) -> bool {
        self.joined.into_iter().chain(self.left).any(|stamp| !stamp.needs_no_order())
    }

    /// Nothing if the child left before joining. One who was taken off on the first day has a stay of no days.
    pub(crate) fn stay(self, order: DateOrder) -> Option<Stay> {
        let date = |stamp: Stamp| stamp.resolve(order, &TimeZone::UTC).date();
        let (joined, left) = (self.joined.map_or(Date::MIN, date), self.left.map_or(Date::MAX, date));
        let last = if self.is_left_excluded && self.left.is_some() { left.yesterday().ok()? } else { left };
        (joined <= left).then_some(Stay { joined, left: last })
    }
}
