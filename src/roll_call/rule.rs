//! The roll-call rule: up to five attempts at the day's question decide a pupil's outcome.

/// One answer to the day's question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Attempt {
    /// The answer was wrong.
    Wrong,
    /// The answer was right.
    Right,
}

/// What the principal learns about a pupil.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Right at the first attempt.
    Present,
    /// Right at the second to fifth attempt.
    StudyAtHome,
    /// Some attempts, and none right.
    Remedial,
    /// No attempt.
    Absent,
}

/// A pupil's attempts on one day. The default is none.
///
/// ```
/// use homeroom::{Attempt, Attempts, Outcome};
///
/// let mut attempts = Attempts::default();
/// attempts.push(Attempt::Wrong);
/// attempts.push(Attempt::Right);
/// assert_eq!(attempts.outcome(), Outcome::StudyAtHome);
/// assert!(!attempts.push(Attempt::Wrong), "the pupil had finished");
/// assert_eq!(attempts.count(), 2);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Attempts {
    wrong: u8,
    right: bool,
}

impl Attempts {
    /// What these attempts mean for the pupil.
    #[inline]
    pub fn outcome(self) -> Outcome {
        const BY_ANY_RIGHT_AND_WRONG: [[Outcome; 2]; 2] =
            [[Outcome::Absent, Outcome::Remedial], [Outcome::Present, Outcome::StudyAtHome]];
        BY_ANY_RIGHT_AND_WRONG[usize::from(self.right)][usize::from(self.wrong > 0)]
    }

    /// Adds an attempt and returns whether it counts. None does after a right one or the fifth.
    pub fn push(&mut self, attempt: Attempt) -> bool {
        let counts = !self.right && self.wrong < 5;
        match attempt {
            Attempt::Wrong if counts => self.wrong += 1,
            Attempt::Right if counts => self.right = true,
            _ => {}
        }
        counts
    }

    /// How many attempts counted: 0 to 5.
    pub fn count(self) -> usize {
        usize::from(self.wrong) + usize::from(self.right)
    }

    /// As a table's cell has them: `nny`.
    pub(crate) fn letters(self) -> String {
        "n".repeat(self.wrong.into()) + if self.right { "y" } else { "" }
    }
}

impl Outcome {
    /// In the order of the reports.
    pub(crate) const ALL: [Self; 4] = [Self::Present, Self::StudyAtHome, Self::Remedial, Self::Absent];

    /// The ID of its name in the catalogues.
    pub(crate) fn label(self) -> &'static str {
        ["outcome-present", "outcome-study", "outcome-remedial", "outcome-absent"][self as usize]
    }

    /// Likewise on a screen or a printout, where being present after a question is being right first time.
    pub(crate) fn printed(self, was_asked: bool) -> &'static str {
        if was_asked && self == Self::Present { "term-right-first" } else { self.label() }
    }

    /// Likewise, for a column.
    pub(crate) fn printed_heading(self, was_asked: bool) -> &'static str {
        if self == Self::Present { self.printed(was_asked) } else { self.heading() }
    }

    /// The ID of a shorter name, for a column.
    pub(crate) fn heading(self) -> &'static str {
        ["outcome-present", "column-study", "column-remedial", "outcome-absent"][self as usize]
    }

    /// The name in JSON and CSV.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::Present => "present",
            Self::StudyAtHome => "study_at_home",
            Self::Remedial => "remedial",
            Self::Absent => "absent",
        }
    }
}
