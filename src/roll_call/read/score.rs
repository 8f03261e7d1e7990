//! A log's score, and whether it is full marks.

use crate::diagnostic::Diagnostic;
use crate::input::row::broken;
use crate::language::words;
use crate::people::columns::without_guard;
use crate::roll_call::rule::Attempt;
use crate::typed::{narrow, quoted, trim};

#[derive(Clone, Copy)]
pub(super) struct Score {
    pub(super) points: f64,
    full_marks: f64,
}

/// How exports write a cell that has no value.
pub(super) fn is_nothing(cell: &str) -> bool {
    matches!(cell, "" | "-" | "--" | "'-")
        || (!cell.starts_with(|c: char| c.is_ascii_digit()) && words::is("no-score", cell))
}

pub(super) fn number(text: &str) -> Option<f64> {
    narrow(&without_guard(trim(text))).replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

impl Score {
    /// Full marks are the cell's own, as in `1 / 2`; else what the table says it is `out_of`; else `assumed`.
    pub(super) fn read(cell: &str, out_of: Option<f64>, assumed: f64) -> Result<Option<Self>, Diagnostic> {
        let (points, own_out_of) = cell.split_once('/').map_or((cell, None), |(points, out_of)| (points, Some(out_of)));
        if is_nothing(trim(points)) {
            return Ok(None);
        }
        let unreadable = || broken(cell).unwrap_or_else(|| fault!("log-not-score", cell = quoted(cell)));
        let points = number(points).ok_or_else(unreadable)?;
        let stated = own_out_of.map(|text| number(text).ok_or_else(unreadable)).transpose()?.or(out_of);
        let full_marks = stated.unwrap_or(assumed);
        if full_marks <= 0.0 {
            return Err(fault!("log-no-points"));
        }
        if points > full_marks {
            let fault = fault!("log-over-full", cell = quoted(cell), full = full_marks);
            return Err(if stated.is_some() { fault } else { fault.option("--full-marks POINTS") });
        }
        Ok(Some(Self { points, full_marks }))
    }

    pub(super) fn attempt(self) -> Attempt {
        if self.points < self.full_marks { Attempt::Wrong } else { Attempt::Right }
    }

    pub(super) fn is_part_marks(self) -> bool {
        0.0 < self.points && self.points < self.full_marks
    }
}
