//! A pupil's day: attempts at the question, and whether the pupil was in school.

use super::rule::{Attempts, Outcome};

/// What a register says of a pupil, besides the attempts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Presence {
    Here,
    Late,
    Absent,
    Excused,
    /// Absent only for want of a mark.
    Unmarked,
}

impl Presence {
    /// Those that reports give as a status, in the order of their columns.
    pub(crate) const STATUSES: [Self; 3] = [Self::Late, Self::Excused, Self::Unmarked];

    /// The name in JSON and CSV.
    pub(crate) fn status(self) -> Option<&'static str> {
        match self {
            Self::Here | Self::Absent => None,
            Self::Late => Some("late"),
            Self::Excused => Some("excused"),
            Self::Unmarked => Some("unmarked"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Day {
    pub(crate) attempts: Attempts,
    pub(crate) presence: Presence,
}

impl From<Attempts> for Day {
    #[inline]
    fn from(attempts: Attempts) -> Self {
        Self { attempts, presence: if attempts.count() > 0 { Presence::Here } else { Presence::Absent } }
    }
}

impl From<Presence> for Day {
    fn from(presence: Presence) -> Self {
        Self { attempts: Attempts::default(), presence }
    }
}

impl Day {
    #[inline]
    pub(crate) fn is_in_school(self) -> bool {
        matches!(self.presence, Presence::Here | Presence::Late)
    }

    /// A pupil who was in school and was not asked is present.
    #[inline]
    pub(crate) fn outcome(self) -> Outcome {
        let is_unasked = self.is_in_school() & (self.attempts.count() == 0);
        std::hint::select_unpredictable(is_unasked, Outcome::Present, self.attempts.outcome())
    }

    /// The day that two copies make, if they agree. A status beats none, and attempts beat being here with none.
    pub(crate) fn merged(self, other: Self) -> Option<Self> {
        let weight = |presence: &Presence| match presence {
            Presence::Unmarked => 0,
            Presence::Here | Presence::Absent => 1,
            Presence::Late | Presence::Excused => 2,
        };
        let attempts = match (self.attempts.count(), other.attempts.count()) {
            _ if self.is_in_school() != other.is_in_school() => return None,
            (0, _) => other.attempts,
            (_, 0) => self.attempts,
            _ if self.attempts == other.attempts => self.attempts,
            _ => return None,
        };
        Some(Self { attempts, presence: std::cmp::max_by_key(self.presence, other.presence, weight) })
    }

    /// As a register's cell has it: `late ny`.
    pub(crate) fn written(self) -> String {
        let word = match self.presence {
            Presence::Here if self.attempts.count() > 0 => "",
            Presence::Here => "p",
            Presence::Late => "late",
            Presence::Absent => "a",
            Presence::Excused => "excused",
            Presence::Unmarked => "",
        };
        format!("{word} {}", self.attempts.letters()).trim().to_owned()
    }
}
