//! Attendance week by week, and the geometry of its chart.

use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::Date;

use crate::roll_call::model::flags::percent;
use crate::roll_call::model::term::Term;
use crate::roll_call::roll::Counts;

/// A school year has no more, and no more fit the page.
const MOST_WEEKS: usize = 53;
/// The plotting area, in the units of the drawing.
pub(crate) const WIDTH: f64 = 380.0;
pub(crate) const HEIGHT: f64 = 110.0;
/// In percentage points. The scale has the smallest of these that covers the weeks in four steps.
const STEPS: [usize; 6] = [1, 2, 5, 10, 20, 25];

/// By its Monday.
pub(crate) type Weeks = BTreeMap<Date, Counts>;

pub(crate) fn weeks(term: &Term) -> Weeks {
    let mut weeks = Weeks::new();
    for (at, totals) in &term.daily {
        let day = term.dates[*at];
        let counts = weeks.entry(day.saturating_sub(day.weekday().to_monday_zero_offset().days())).or_default();
        *counts = [*counts, totals.counts].into_iter().sum();
    }
    weeks
}

/// The same weekday, a year before.
pub(crate) fn year_before(day: Date) -> Date {
    day.saturating_sub(364.days())
}

fn share(counts: &Counts) -> f64 {
    counts.in_school() as f64 * 100.0 / counts.total().max(1) as f64
}

pub(crate) struct Chart {
    /// Each week, and the same week a year before.
    pub(crate) weeks: Vec<(Date, Counts, Option<Counts>)>,
    /// The percentage at the foot of the scale, and the points in each of its four steps.
    lowest: usize,
    step: usize,
}

impl Chart {
    pub(crate) fn new(own: &Weeks, before: &Weeks) -> Self {
        let latest = own.iter().skip(own.len().saturating_sub(MOST_WEEKS));
        let weeks: Vec<_> =
            latest.map(|(monday, counts)| (*monday, *counts, before.get(&year_before(*monday)).copied())).collect();
        let shares = || weeks.iter().flat_map(|(_, own, before)| before.iter().chain([own])).map(share);
        let (least, most) = (shares().fold(100.0, f64::min) as usize, shares().fold(0.0, f64::max).ceil() as usize);
        let scale = |step: usize| ((least / step * step).min(100 - 4 * step), step);
        let fitting = STEPS.map(scale).into_iter().find(|(lowest, step)| lowest + 4 * step >= most);
        let (lowest, step) = fitting.unwrap_or((0, 25));
        Self { weeks, lowest, step }
    }

    pub(crate) fn has_year_before(&self) -> bool {
        self.weeks.iter().any(|(.., before)| before.is_some())
    }

    /// Each line across, with its height and its percentage.
    pub(crate) fn scale(&self) -> impl Iterator<Item = (f64, usize)> {
        (0..=4).map(|steps| self.lowest + steps * self.step).map(|percent| (self.y(percent as f64), percent))
    }

    /// The weeks whose dates label it.
    pub(crate) fn ticks(&self) -> impl Iterator<Item = (f64, Date)> {
        let all = self.weeks.iter().enumerate().step_by(self.weeks.len().div_ceil(7).max(1));
        all.map(|(at, (monday, ..))| (self.x(at), *monday))
    }

    /// This year's points, and last year's.
    pub(crate) fn lines(&self) -> [Vec<(f64, f64)>; 2] {
        let point = |at, counts: &Counts| (self.x(at), self.y(share(counts)));
        let weeks = || self.weeks.iter().enumerate();
        [
            weeks().map(|(at, (_, own, _))| point(at, own)).collect(),
            weeks().filter_map(|(at, (.., before))| Some(point(at, before.as_ref()?))).collect(),
        ]
    }

    fn x(&self, week: usize) -> f64 {
        (WIDTH * (week as f64 + 0.5) / self.weeks.len() as f64).round()
    }

    fn y(&self, percent: f64) -> f64 {
        (HEIGHT * (1.0 - (percent - self.lowest as f64) / (4 * self.step) as f64) * 10.0).round() / 10.0
    }
}

pub(crate) fn in_school(counts: &Counts) -> String {
    percent(counts.in_school(), counts.total())
}
