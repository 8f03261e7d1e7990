//! The term on paper, and the geometry of its trend and its grids.

use std::ops::Range;

use askama::Template;

use crate::diagnostic::{Batch, Result};
use crate::output::page;
use crate::people::person::by_class;
use crate::roll_call::report::Heading;
use crate::roll_call::roll::Counts;
use crate::roll_call::rule::Outcome;
use crate::roll_call::term::{Record, Term, percent};

/// The most days that stay legible across a portrait page. A longer term is cut into bands.
const BAND: usize = 65;
/// The trend's plotting area, in the units of its drawing.
const TREND_WIDTH: f64 = 560.0;
const TREND_HEIGHT: f64 = 150.0;

#[derive(Template)]
#[template(path = "roll_call/term.html")]
struct Page<'a> {
    term: &'a Term,
    totals: Counts,
    not_taken: Vec<(String, Vec<&'a Heading<'a>>)>,
    warnings: &'a Batch,
}

pub(super) fn render(term: &Term, not_taken: &[Heading], warnings: &Batch) -> Result<Vec<u8>> {
    let not_taken = by_class(not_taken, |heading| heading.class);
    page::render(&Page { term, totals: term.daily.iter().copied().sum(), not_taken, warnings })
}

impl Page<'_> {
    /// A day's place along the trend.
    fn x(&self, day: &usize) -> f64 {
        (TREND_WIDTH * (*day as f64 + 0.5) / self.term.dates.len() as f64).round()
    }

    /// Each day's point on the two lines: in school, and right at the first attempt.
    fn trend(&self) -> [Vec<(f64, f64)>; 2] {
        [Counts::in_school, |counts: &Counts| counts.of(Outcome::Present)].map(|part: fn(&Counts) -> usize| {
            let y = |counts: &Counts| TREND_HEIGHT * (1.0 - part(counts) as f64 / counts.total().max(1) as f64);
            self.term
                .daily
                .iter()
                .enumerate()
                .map(|(day, counts)| (self.x(&day), (y(counts) * 10.0).round() / 10.0))
                .collect()
        })
    }

    /// The days whose dates label the trend.
    fn ticks(&self) -> impl Iterator<Item = usize> {
        (0..self.term.dates.len()).step_by(self.term.dates.len().div_ceil(8).max(1))
    }

    /// How many days wide every band is drawn: a short term is not stretched to fill the page.
    fn band_width(&self) -> usize {
        self.band_days().max(40)
    }

    fn band_days(&self) -> usize {
        let days = self.term.dates.len().max(1);
        days.div_ceil(days.div_ceil(BAND))
    }

    fn bands(&self) -> impl Iterator<Item = Range<usize>> {
        let (days, step) = (self.term.dates.len(), self.band_days());
        (0..days).step_by(step).map(move |start| start..days.min(start + step))
    }

    /// The columns of a band that begin a week, and whether each has room for its date.
    fn weeks(&self, band: &Range<usize>) -> Vec<(usize, bool)> {
        let dates = &self.term.dates[band.clone()];
        let week = |column: usize| dates[column].iso_week_date().first_of_week().ok();
        let starts: Vec<usize> =
            (0..dates.len()).filter(|&column| column == 0 || week(column) != week(column - 1)).collect();
        let ends = starts.iter().skip(1).copied().chain([self.band_width()]);
        starts.iter().zip(ends).map(|(&start, end)| (start, end - start >= 4)).collect()
    }

    /// The columns of a band in which a pupil had this outcome.
    fn columns(record: &Record, band: &Range<usize>, outcome: &Outcome) -> Vec<usize> {
        (0..band.len()).filter(|column| record.outcomes[band.start + column] == Some(*outcome)).collect()
    }
}
