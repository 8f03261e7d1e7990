//! Marks that may mean something else in their table: a cross or a no that means away, or an A that means present.

use super::vocabulary::without_points;
use crate::diagnostic::{Diagnostic, Notes};
use crate::language::words;
use crate::roll_call::ledger::{Entry, Mark};
use crate::roll_call::rule::Outcome;
use crate::typed::quoted;

/// So many pupils who give up after one attempt are unlikely, in a table where nobody makes a second.
const UNLIKELY_LONE_WRONGS: usize = 3;

#[derive(Default)]
pub(super) struct HereOrAway {
    /// The note for the first lone wrong mark whose meaning the school has not given.
    first_wrong: Option<Diagnostic>,
    has_cross: bool,
    /// Some mark is neither the word yes nor the word no.
    has_other_marks: bool,
    /// The error for the first A whose meaning the school has not given.
    first_a: Option<Diagnostic>,
    has_f: bool,
}

fn is_lone_wrong(mark: Mark) -> bool {
    matches!(mark, Mark::Day(day) if day.attempts.count() == 1 && day.outcome() == Outcome::Remedial)
}

impl HereOrAway {
    /// For every cell, whatever it turns out to mean.
    pub(super) fn see_cell(&mut self, cell: &str) {
        self.has_f |= without_points(cell).eq_ignore_ascii_case("f");
    }

    /// For a mark that has its usual meaning. `locate` puts a fault at its cell.
    pub(super) fn see_usual_mark(&mut self, mark: Mark, cell: &str, locate: impl Fn(Diagnostic) -> Diagnostic) {
        let doubt = |message: &'static str| {
            locate(fault!(message, cell = quoted(cell)).option("--mark WORD=MEANING").about([cell]))
        };
        self.has_other_marks |= mark.is_filled_in() && !words::is("yes-or-no", cell);
        if is_lone_wrong(mark) {
            self.has_cross |= words::is("cross", cell);
            self.first_wrong.get_or_insert_with(|| doubt("mark-here-or-away"));
        }
        if without_points(cell).eq_ignore_ascii_case("a") {
            self.first_a.get_or_insert_with(|| doubt("mark-a-beside-f"));
        }
    }

    /// Raises the doubts that the whole table bears out.
    pub(super) fn finish(self, entries: &[Entry], is_grid: bool, notes: &mut Notes) {
        if let (Some(fault), true) = (self.first_a, self.has_f) {
            notes.error(fault);
        }
        let Some(doubt) = self.first_wrong else { return };
        let has_second_attempt =
            entries.iter().any(|entry| matches!(entry.mark, Mark::Day(day) if day.attempts.count() > 1));
        let lone_wrongs = entries.iter().filter(|entry| is_lone_wrong(entry.mark)).count();
        let is_yes_or_no_grid = is_grid && !self.has_other_marks;
        if !has_second_attempt && (self.has_cross || is_yes_or_no_grid || lone_wrongs >= UNLIKELY_LONE_WRONGS) {
            notes.note(doubt);
        }
    }
}
