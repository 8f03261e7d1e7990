//! A pupil's day: attempts at the question, and whether the pupil was in school.

use super::rule::{Attempt, Attempts, Outcome};

/// What a register says of a pupil, besides the attempts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Presence {
    Here,
    Late,
    /// With the school, on a trip.
    OffSite,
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
            Self::OffSite => Some("off_site"),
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
        matches!(self.presence, Presence::Here | Presence::Late | Presence::OffSite)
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
            Presence::Late | Presence::Excused | Presence::OffSite => 2,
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
            Presence::OffSite => "off-site",
            Presence::Absent => "a",
            Presence::Excused => "excused",
            Presence::Unmarked => "",
        };
        format!("{word} {}", self.attempts.letters()).trim().to_owned()
    }
}

/// A mark that somebody gave. It has no day if the pupil was not expected.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Marked(pub(crate) Option<Day>);

impl Marked {
    pub(crate) fn written(self) -> String {
        self.0.map_or("n/a".into(), Day::written)
    }

    /// Just what [`Self::written`] gives for a mark in a roll. No language or setting changes it.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (presence, letters) = match text {
            "" => return None,
            "n/a" => return Some(Self(None)),
            "p" => (Presence::Here, ""),
            "a" => (Presence::Absent, ""),
            "excused" => (Presence::Excused, ""),
            "late" => (Presence::Late, ""),
            _ => text.strip_prefix("late ").map_or((Presence::Here, text), |letters| (Presence::Late, letters)),
        };
        let mut attempts = Attempts::default();
        let counts = |letter| match letter {
            b'y' => attempts.push(Attempt::Right),
            b'n' => attempts.push(Attempt::Wrong),
            _ => false,
        };
        letters.bytes().all(counts).then_some(Self(Some(Day { attempts, presence })))
    }
}

#[cfg(feature = "jobs")]
impl serde::Serialize for Marked {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.written())
    }
}

#[cfg(feature = "jobs")]
impl<'de> serde::Deserialize<'de> for Marked {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::input::json::parsed(deserializer, Self::parse)
    }
}

/// A time of day, to the minute.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Clock {
    pub(crate) hour: i8,
    pub(crate) minute: i8,
}

impl std::fmt::Display for Clock {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:02}:{:02}", self.hour, self.minute)
    }
}

#[cfg(feature = "jobs")]
impl serde::Serialize for Clock {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// When the office saw a pupil come and go.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "jobs", derive(serde::Serialize))]
pub(crate) struct Times {
    pub(crate) arrived: Option<Clock>,
    /// Until the pupil is back.
    pub(crate) out: Option<Clock>,
}
