//! What teachers write in a cell.

use crate::diagnostic::{Diagnostic, quoted};
use crate::people::columns::whole_number;
use crate::roll_call::ledger::Mark;
use crate::roll_call::rule::{Attempt, Attempts};
use crate::typed::{is_blank, narrow};

/// Gathers a pupil's day from one cell, or from a row's numbered cells in order.
#[derive(Default)]
pub(super) struct Marks {
    attempts: Attempts,
    /// A cell has passed that held no attempt.
    paused: bool,
    absent: bool,
    not_expected: bool,
    /// The last cell held an attempt that does not count.
    pub(super) surplus: bool,
}

impl Marks {
    pub(super) fn mark(&self) -> Mark {
        match self {
            _ if self.attempts.count() > 0 => Mark::Answered(self.attempts),
            Self { not_expected: true, .. } => Mark::NotExpected,
            Self { absent: true, .. } => Mark::Absent,
            _ => Mark::Blank,
        }
    }

    fn push(&mut self, attempt: Attempt) {
        self.surplus |= !self.attempts.push(attempt);
    }

    pub(super) fn add(&mut self, cell: &str, numbered: bool) -> Result<(), Diagnostic> {
        let text = narrow(cell).to_ascii_lowercase();
        match text.as_str() {
            "" | "-" | "–" | "—" => {}
            "a" | "absent" => self.absent = true,
            "n/a" => self.not_expected = true,
            _ => return self.attempts(cell, &text, numbered),
        }
        self.paused = true;
        if self.not_expected && (self.absent || self.attempts.count() > 0) {
            let what = "this row has both a mark and n/a, which means that the pupil was not expected";
            return Err(Diagnostic::new(what, "leave an unused attempt empty, or write only n/a"));
        }
        Ok(())
    }

    fn attempts(&mut self, cell: &str, text: &str, numbered: bool) -> Result<(), Diagnostic> {
        let unknown = || {
            let remedy = "write y, yes, right, correct or ✓; n, no, wrong, incorrect or ✗; \
                nothing, -, a or absent for no answer; or n/a if the pupil was not expected";
            Diagnostic::new(format!("{} is not a mark", quoted(cell)), remedy)
        };
        let mut words = text.split(|c| is_blank(c) || c == ',' || c == ';').filter(|word| !word.is_empty()).peekable();
        words.peek().ok_or_else(unknown)?;
        for word in words {
            let letters = match whole_number(word) {
                "yes" | "right" | "correct" => "y",
                "no" | "wrong" | "incorrect" => "n",
                "1" if numbered => "y",
                "0" if numbered => "n",
                letters => letters,
            };
            for letter in letters.chars() {
                match letter {
                    'y' | '✓' | '✔' => self.push(Attempt::Right),
                    'n' | '✗' | '✘' => self.push(Attempt::Wrong),
                    _ => return Err(unknown()),
                }
            }
        }
        if self.paused {
            let what = format!("{} follows an attempt that is empty", quoted(cell));
            return Err(Diagnostic::new(what, "fill in the attempts in order, with no gap"));
        }
        Ok(())
    }
}
