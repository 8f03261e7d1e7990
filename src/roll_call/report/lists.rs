//! The lists of names in a morning's report.

use crate::roll_call::day::{Clock, Presence};
use crate::roll_call::roll::Pupil;
use crate::roll_call::rule::Outcome;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum List {
    /// Those who are marked so.
    Marked(Presence),
    /// Signed out, and not back.
    Out,
    AfterSchool,
    StudyAtHome,
}

impl List {
    /// Who is missing, most pressing first.
    pub(super) const MISSING: [Self; 6] = [
        Self::Marked(Presence::Absent),
        Self::Marked(Presence::Unmarked),
        Self::Marked(Presence::Excused),
        Self::Marked(Presence::Late),
        Self::Out,
        Self::Marked(Presence::OffSite),
    ];
    pub(super) const ACTIONS: [Self; 2] = [Self::AfterSchool, Self::StudyAtHome];

    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Marked(Presence::Here) => "outcome-present",
            Self::Marked(Presence::Absent) => "list-absent",
            Self::Marked(Presence::Unmarked) => "list-unmarked",
            Self::Marked(Presence::Excused) => "list-excused",
            Self::Marked(Presence::Late) => "list-late",
            Self::Marked(Presence::OffSite) => "list-off-site",
            Self::Out => "list-out",
            Self::AfterSchool => "list-remedial",
            Self::StudyAtHome => "list-study",
        }
    }

    pub(super) fn has(self, pupil: &Pupil) -> bool {
        match self {
            Self::Marked(presence) => pupil.day.presence == presence,
            Self::Out => pupil.times.out.is_some(),
            Self::AfterSchool => pupil.day.outcome() == Outcome::Remedial,
            Self::StudyAtHome => pupil.day.outcome() == Outcome::StudyAtHome,
        }
    }

    /// The time that goes with a pupil's name.
    pub(super) fn time(self, pupil: &Pupil) -> Option<Clock> {
        match self {
            Self::Marked(Presence::Late) => pupil.times.arrived,
            Self::Out => pupil.times.out,
            _ => None,
        }
    }

    pub(super) fn shows_attempts(self) -> bool {
        Self::ACTIONS.contains(&self)
    }

    pub(super) fn is_shown_when_empty(self) -> bool {
        self.shows_attempts() || self == Self::Marked(Presence::Absent)
    }
}
