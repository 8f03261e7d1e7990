//! What the office's entries make of a pupil's day. The office never edits a roll, and cannot take one.

use crate::roll_call::day::{Day, Presence, Times};

/// It is serialized as a table has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Status {
    Excused,
    Late,
    Here,
    #[serde(rename = "n/a")]
    NotExpected,
    #[serde(rename = "off-site")]
    OffSite,
    /// Cancels the earlier entries for its days.
    Withdrawn,
}

impl Status {
    pub(crate) fn written(self) -> &'static str {
        match self {
            Self::Excused => "excused",
            Self::Late => "late",
            Self::Here => "here",
            Self::NotExpected => "n/a",
            Self::OffSite => "off-site",
            Self::Withdrawn => "withdrawn",
        }
    }

    pub(crate) fn is_away(self) -> bool {
        matches!(self, Self::Excused | Self::NotExpected)
    }
}

/// What several entries for one pupil's day come to.
#[derive(Default)]
pub(crate) struct Word<'a> {
    pub(crate) status: Option<Status>,
    /// That status was given to a whole class.
    pub(crate) is_for_class: bool,
    pub(crate) times: Times,
    pub(crate) notes: Vec<&'a str>,
}

impl<'a> Word<'a> {
    /// Entries must come in the order in which they were entered.
    pub(crate) fn add(&mut self, status: Option<Status>, note: &'a str) {
        if status == Some(Status::Withdrawn) {
            *self = Self::default();
            return;
        }
        self.status = status.or(self.status);
        if !note.is_empty() {
            self.notes.push(note);
        }
    }
}

/// The pupil's day, from the roll's and the office's. It is `None` for a pupil who is not expected.
pub(crate) fn amended(roll: Option<Day>, office: Status) -> Option<Day> {
    match (roll, office) {
        (Some(day), Status::Late) if day.is_in_school() => Some(Day { presence: Presence::Late, ..day }),
        (Some(day), Status::OffSite) if day.presence == Presence::Here => {
            Some(Day { presence: Presence::OffSite, ..day })
        }
        (Some(day), _) if day.is_in_school() => Some(day),
        (_, Status::OffSite) => Some(Presence::OffSite.into()),
        (_, Status::Late) => Some(Presence::Late.into()),
        (_, Status::Here) => Some(Presence::Here.into()),
        (Some(_), Status::Excused) => Some(Presence::Excused.into()),
        (_, Status::NotExpected) | (None, Status::Excused) => None,
        (_, Status::Withdrawn) => roll,
    }
}

/// Whether one of the two must be mistaken.
pub(crate) fn contradicts(roll: Option<Day>, office: Status) -> bool {
    roll.is_some_and(Day::is_in_school) && office.is_away()
}

/// An entry for a class says nothing of one pupil whom the tutor saw to be away.
pub(crate) fn outweighs_class_entry(roll: Option<Day>, office: Status) -> bool {
    !office.is_away() && roll.is_none_or(|day| matches!(day.presence, Presence::Absent | Presence::Excused))
}
