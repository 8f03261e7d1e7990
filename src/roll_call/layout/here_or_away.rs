//! A table whose "wrong" marks may mean that the pupil was away, as on a sheet of ticks and crosses.

use crate::diagnostic::Diagnostic;
use crate::language::words;
use crate::roll_call::ledger::{Entry, Mark};
use crate::roll_call::rule::Outcome;
use crate::typed::quoted;

/// So many pupils who give up after one attempt are unlikely, in a table where nobody makes a second.
const UNLIKELY_LONE_WRONGS: usize = 3;

#[derive(Default)]
pub(super) struct HereOrAway {
    /// The note for the first lone wrong mark whose meaning the school has not given.
    doubt: Option<Diagnostic>,
    has_cross: bool,
}

fn is_lone_wrong(mark: Mark) -> bool {
    matches!(mark, Mark::Day(day) if day.attempts.count() == 1 && day.outcome() == Outcome::Remedial)
}

impl HereOrAway {
    /// `locate` puts a fault at the cell.
    pub(super) fn see(&mut self, mark: Mark, cell: &str, locate: impl FnOnce(Diagnostic) -> Diagnostic) {
        if is_lone_wrong(mark) {
            self.has_cross |= words::is("cross", cell);
            self.doubt.get_or_insert_with(|| {
                locate(fault!("mark-here-or-away", cell = quoted(cell)).option("--mark WORD=MEANING").about([cell]))
            });
        }
    }

    /// The note, if the table's entries bear the doubt out.
    pub(super) fn note(self, entries: &[Entry]) -> Option<Diagnostic> {
        let doubt = self.doubt?;
        let has_second_attempt =
            entries.iter().any(|entry| matches!(entry.mark, Mark::Day(day) if day.attempts.count() > 1));
        let lone_wrongs = entries.iter().filter(|entry| is_lone_wrong(entry.mark)).count();
        (!has_second_attempt && (self.has_cross || lone_wrongs >= UNLIKELY_LONE_WRONGS)).then_some(doubt)
    }
}
