//! A pupil's day, gathered from one cell or from a row's numbered cells.

use super::vocabulary::{Meaning, Vocabulary, Word};
use crate::diagnostic::Diagnostic;
use crate::input::row::broken;
use crate::roll_call::day::{Day, Presence};
use crate::roll_call::ledger::Mark;
use crate::roll_call::rule::Attempts;
use crate::typed::quoted;

pub(super) enum Misread {
    UnknownWord(String),
    Fault(Diagnostic),
}

impl From<Diagnostic> for Misread {
    fn from(fault: Diagnostic) -> Self {
        Self::Fault(fault)
    }
}

/// What a layout's cells hold.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum CellKind {
    Marks,
    /// One attempt each, so 1 and 0 are right and wrong.
    Numbered,
    /// Whether the pupil was in, so `No` is no wrong answer.
    Attendance,
}

#[derive(Default)]
pub(super) struct DaySoFar {
    attempts: Attempts,
    presence: Option<Presence>,
    is_not_expected: bool,
    /// A cell has passed that held no attempt.
    has_gap: bool,
    /// Some attempt came after the right one, or after the fifth.
    pub(super) has_surplus: bool,
    /// The school gave the meaning of some mark.
    pub(super) has_schools_own_word: bool,
}

impl DaySoFar {
    pub(super) fn mark(&self) -> Mark {
        match self.presence {
            _ if self.is_not_expected => Mark::NotExpected,
            Some(Presence::Late) => Mark::Day(Day { attempts: self.attempts, presence: Presence::Late }),
            _ if self.has_attempts() => Mark::Day(self.attempts.into()),
            presence => Mark::Day(presence.unwrap_or(Presence::Unmarked).into()),
        }
    }

    pub(super) fn add_cell(&mut self, cell: &str, kind: CellKind, vocabulary: &Vocabulary) -> Result<(), Misread> {
        let words = vocabulary.read(cell, kind == CellKind::Numbered);
        let words = words.map_err(|word| broken(cell).map_or(Misread::UnknownWord(word), Misread::Fault))?;
        self.has_schools_own_word |= words.iter().any(|word| word.is_schools_own);
        // In a column of its own after some attempts, `a` only says that there was no further answer.
        let ends_attempts =
            self.has_attempts() && matches!(words[..], [Word { meaning: Meaning::Presence(Presence::Absent), .. }]);
        if words.is_empty() || ends_attempts {
            self.has_gap = true;
        } else {
            words.into_iter().try_for_each(|word| self.add_word(word, cell, kind))?;
        }
        Ok(self.check(cell)?)
    }

    fn add_word(&mut self, word: Word, cell: &str, kind: CellKind) -> Result<(), Diagnostic> {
        match word.meaning {
            Meaning::Attempt(_) if kind == CellKind::Attendance && !word.is_schools_own => {
                let fault = fault!("mark-not-attendance", cell = quoted(cell));
                return Err(fault.option("--mark WORD=MEANING").about([cell]));
            }
            Meaning::Attempt(_) if self.has_gap => return Err(fault!("mark-gap", cell = quoted(cell))),
            Meaning::Attempt(attempt) => self.has_surplus |= !self.attempts.push(attempt),
            Meaning::NotExpected => self.is_not_expected = true,
            Meaning::Presence(presence) => {
                let both = Day::from(presence).merged(self.presence.unwrap_or(presence).into());
                self.presence = Some(both.ok_or_else(|| fault!("mark-mixed", cell = quoted(cell)))?.presence);
            }
        }
        Ok(())
    }

    fn check(&self, cell: &str) -> Result<(), Diagnostic> {
        if self.is_not_expected && (self.has_attempts() || self.presence.is_some()) {
            return Err(fault!("mark-not-expected", cell = quoted(cell)));
        }
        let is_away = self.presence.is_some_and(|presence| !Day::from(presence).is_in_school());
        if is_away && self.has_attempts() {
            return Err(fault!("mark-mixed", cell = quoted(cell)));
        }
        Ok(())
    }

    fn has_attempts(&self) -> bool {
        self.attempts.count() > 0
    }
}
