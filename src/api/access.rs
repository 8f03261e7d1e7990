//! Who may ask what. A tutor has her own classes' rolls, questions, cards and circles, and nothing else.

use serde::{Deserialize, Serialize};

use super::request::{Changing, General, Reading, Request};
use crate::diagnostic::{Batch, Diagnostic, Result};
use crate::people::name::key;
use crate::phrase::{Arg, Phrase};
use crate::school::School;
use crate::school::journal::entry::Body;
use crate::school::journal::shelf::Shelf;

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct User {
    /// It goes with each entry.
    pub(crate) name: String,
    pub(crate) role: Role,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Role {
    Office,
    /// With her classes.
    Tutor(Vec<String>),
}

/// Who may send a request besides the office, which may send them all.
pub(super) enum Rule<'a> {
    Nobody,
    /// Its reply has nothing of any class but her own.
    AnyTutor,
    TutorOf(&'a str),
    /// A tutor who could have made this entry.
    MakerOf(&'a str),
}

impl Request {
    pub(super) fn rule(&self) -> Rule<'_> {
        use {Changing as C, General as G, Reading as R};
        match self {
            Self::General(G::Words | G::School | G::Frame { .. }) | Self::Read(R::Classes { .. }) => Rule::AnyTutor,

            Self::Read(
                R::Roll { class, .. } | R::Week { class, .. } | R::Cards { class, .. } | R::Circles { class },
            )
            | Self::Change { change: C::CardsPrinted { class }, .. } => Rule::TutorOf(class),
            Self::Read(R::Sheets(circle) | R::Tally(circle))
            | Self::Change { change: C::KeepCircle { circle, .. }, .. } => Rule::TutorOf(&circle.class),
            Self::Read(R::FollowUp(wanted)) => Rule::TutorOf(&wanted.circle.class),
            Self::Change { change: C::Step(step), .. } => Rule::TutorOf(&step.class),
            Self::Change { change: C::Seat(seats), .. } => Rule::TutorOf(&seats.class),

            Self::Change { change: C::Undo { entry, pupil: None }, .. } => Rule::MakerOf(entry),

            Self::General(
                G::Preview { .. }
                | G::Open { .. }
                | G::Close
                | G::SetUp { .. }
                | G::Devices
                | G::AddDevice { .. }
                | G::RemoveDevice { .. },
            )
            | Self::Read(
                R::Today { .. }
                | R::Reminders { .. }
                | R::ClassNames
                | R::Pupils
                | R::Pupil { .. }
                | R::PupilDay { .. }
                | R::History { .. }
                | R::Needs { .. }
                | R::Report(_)
                | R::Plans
                | R::Passwords
                | R::Puzzles { .. }
                | R::Settings
                | R::RosterPreview(_)
                | R::BankPreview { .. }
                | R::Backup
                | R::BackupPreview { .. },
            )
            | Self::Change {
                change:
                    C::Undo { pupil: Some(_), .. }
                    | C::Office(_)
                    | C::Roster { .. }
                    | C::GiveCards { .. }
                    | C::Setting(_)
                    | C::Version { .. }
                    | C::Plan(_)
                    | C::BackedUp
                    | C::AddFromBackup { .. },
                ..
            } => Rule::Nobody,
        }
    }
}

impl User {
    pub(crate) fn is_office(&self) -> bool {
        matches!(self.role, Role::Office)
    }

    pub(super) fn has_class(&self, class: &str) -> bool {
        match &self.role {
            Role::Office => true,
            Role::Tutor(classes) => classes.iter().any(|own| key(own) == key(class)),
        }
    }

    /// `class_of` gives the class of an entry that a tutor could have made.
    pub(super) fn check(&self, rule: Rule, class_of: impl FnOnce(&str) -> Option<String>) -> Result<()> {
        let is_allowed = self.is_office()
            || match rule {
                Rule::Nobody => false,
                Rule::AnyTutor => true,
                Rule::TutorOf(class) => self.has_class(class),
                Rule::MakerOf(entry) => class_of(entry).is_some_and(|class| self.has_class(&class)),
            };
        if is_allowed { Ok(()) } else { Err(fault!("request-not-yours").into()) }
    }

    /// A message may quote any row of any file, so a tutor gets only those that quote nothing, and not their places.
    pub(super) fn may_read(&self, faults: Batch) -> Batch {
        if self.is_office() {
            return faults;
        }
        let own = faults.kept.into_iter().filter_map(|fault| fault.wording.phrase.filter(quotes_nothing));
        Batch { kept: own.map(Diagnostic::from).collect(), more: 0 }
    }
}

fn quotes_nothing(phrase: &Phrase) -> bool {
    phrase.args.iter().all(|(_, arg)| match arg {
        Arg::Number(_) => true,
        Arg::Phrase(inner) => quotes_nothing(inner),
        Arg::Text(text) => crate::date::parse_iso(text).is_some(),
        Arg::List(_) => false,
    })
}

/// That of a roll or a circle, or of the undoing of one.
pub(super) fn class_of_entry(school: &School, id: &str) -> Option<String> {
    let opened = school.journal().ok()?.open([Shelf::of_id(id)?]);
    match &opened.root_of(opened.get(id)?)?.entry.body {
        Body::Roll(roll) => Some(roll.class.clone()),
        Body::Circle(circle) => Some(circle.class.clone()),
        _ => None,
    }
}
