//! The patterns in a child's days that a principal should hear about.

use crate::diagnostic::Result;
use crate::phrase::Phrase;
use crate::roll_call::day::{Day, Presence};
use crate::roll_call::rule::Outcome;

/// Where each flag begins.
#[derive(Clone, Copy)]
pub(crate) struct Thresholds {
    pub(crate) persistent_percent: f64,
    pub(crate) severe_percent: f64,
    /// Neither percentage is judged on fewer days.
    pub(crate) least_days: usize,
    pub(crate) run: usize,
    pub(crate) remedial: usize,
    pub(crate) remedial_window: usize,
}

impl Thresholds {
    pub(crate) const USUAL: Self = Self {
        persistent_percent: 10.0,
        severe_percent: 50.0,
        least_days: 10,
        run: 3,
        remedial: 3,
        remedial_window: 10,
    };

    pub(crate) fn checked(self) -> Result<Self> {
        let (remedial, window) = (self.remedial, self.remedial_window);
        if remedial > window {
            return Err(fault!("term-window", remedial, window).option("--remedial-window COUNT").usage());
        }
        Ok(self)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Concern {
    Absence,
    Lateness,
    Learning,
}

pub(crate) struct Flag {
    pub(crate) concern: Concern,
    /// The name in JSON and CSV.
    pub(crate) code: &'static str,
    /// The figures behind it.
    pub(crate) figures: Phrase,
}

impl Flag {
    pub(crate) fn label(&self) -> Phrase {
        msg!(format!("flag-{}", self.code.replace('_', "-")))
    }
}

/// Greater for a worse case. The fields are compared in this order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Severity {
    is_severe: bool,
    /// For a child who is flagged for absence: its share in hundredths of a percent, and then its run.
    absence: Option<(usize, usize)>,
    remedial: usize,
}

/// To one decimal place, rounded down, so that it never claims a threshold that was not reached.
pub(crate) fn percent(part: usize, whole: usize) -> String {
    format!("{}%", (part * 1000 / whole.max(1)) as f64 / 10.0)
}

/// Adds how many of `days` were excused or unmarked, if any were.
fn explained(figures: Phrase, days: &[Day]) -> Phrase {
    let count = |presence| days.iter().filter(|day| day.presence == presence).count();
    let kinds = [("flag-excused", count(Presence::Excused)), ("flag-unmarked", count(Presence::Unmarked))];
    let kinds: Vec<Phrase> =
        kinds.into_iter().filter(|(_, count)| *count > 0).map(|(id, count)| msg!(id, count)).collect();
    if kinds.is_empty() { figures } else { msg!("flag-of-which", figures, kinds) }
}

/// `days` are all of a child's, in order, and `this_year` the last of them. No run or window reaches back past those.
pub(super) fn raise(days: &[Day], this_year: &[Day], at: Thresholds) -> (Vec<Flag>, Severity) {
    let all = days.len();
    let absent = days.iter().filter(|day| !day.is_in_school()).count();
    let reaches = |percent: f64| all >= at.least_days && absent as f64 * 100.0 / all as f64 >= percent;
    let share = || explained(msg!("flag-share", absent, days = all, percent = percent(absent, all)), days);
    let run = this_year.iter().rev().take_while(|day| !day.is_in_school()).count();
    let remedial =
        this_year.iter().rev().take(at.remedial_window).filter(|day| day.outcome() == Outcome::Remedial).count();

    let mut flags = Vec::new();
    let mut flag = |concern, code, figures| flags.push(Flag { concern, code, figures });
    let is_severe = reaches(at.severe_percent);
    let is_persistent = reaches(at.persistent_percent.min(at.severe_percent));
    if is_persistent {
        flag(Concern::Absence, "persistent_absence", share());
    }
    if is_severe {
        flag(Concern::Absence, "severe_absence", share());
    }
    if run >= at.run {
        flag(Concern::Absence, "absence_run", explained(msg!("flag-run", count = run), &days[all - run..]));
    }
    if remedial >= at.remedial {
        flag(
            Concern::Learning,
            "repeated_remedial",
            msg!("flag-remedial", count = remedial, window = at.remedial_window.min(this_year.len())),
        );
    }
    let absence = (is_persistent || run >= at.run).then(|| (absent * 10_000 / all.max(1), run));
    (flags, Severity { is_severe, absence, remedial })
}
