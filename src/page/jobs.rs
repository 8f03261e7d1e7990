//! The jobs that the page can ask for, by the names in their routes.

use crate::output::Format;

#[derive(Clone, Copy)]
pub(super) enum PageJob {
    Command(CommandJob),
    /// The page's words, and the commands' defaults.
    Words,
    Examples,
    /// Reads and changes a school's settings.
    Settings,
    /// A change that goes into the journal.
    Change,
    /// Rows as a CSV file.
    Table,
    /// A roll with some marks changed.
    SaveRoll,
    /// A file of the office's with some entries added.
    SaveEntries,
    /// The answer cards in a frame from the camera.
    Frame,
}

/// A job whose form is a command's options.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum CommandJob {
    RollCall,
    Term,
    Wifi,
    Messages,
    Puzzles,
    Questions,
    Register,
    Circle,
    Bank,
    /// Each class on a day, to be marked.
    Classes,
    /// Each circle in a tally, to be marked.
    Seatings,
    Actions,
    Cards,
    Roster,
    /// A new school's roster.
    FirstRoster,
    /// A school's day.
    Day,
    /// One pupil's year.
    Pupil,
    /// A roster's classes and pupils.
    Enrolled,
    /// A bank's questions, as they were read.
    Preview,
    /// A schedule's puzzles, with no pages to print.
    Passwords,
}

impl PageJob {
    pub(super) fn named(name: &str) -> Option<Self> {
        Some(match name {
            "words" => Self::Words,
            "examples" => Self::Examples,
            "settings" => Self::Settings,
            "change" => Self::Change,
            "table" => Self::Table,
            "frame" => Self::Frame,
            "save-roll" => Self::SaveRoll,
            "save-entries" => Self::SaveEntries,
            _ => Self::Command(CommandJob::named(name)?),
        })
    }
}

impl CommandJob {
    fn named(name: &str) -> Option<Self> {
        Some(match name {
            "roll-call" => Self::RollCall,
            "term" => Self::Term,
            "wifi" => Self::Wifi,
            "messages" => Self::Messages,
            "puzzles" => Self::Puzzles,
            "questions" => Self::Questions,
            "register" => Self::Register,
            "circle" => Self::Circle,
            "bank" => Self::Bank,
            "classes" => Self::Classes,
            "seatings" => Self::Seatings,
            "actions" => Self::Actions,
            "cards" => Self::Cards,
            "roster" => Self::Roster,
            "first-roster" => Self::FirstRoster,
            "day" => Self::Day,
            "pupil" => Self::Pupil,
            "enrolled" => Self::Enrolled,
            "preview" => Self::Preview,
            "passwords" => Self::Passwords,
            _ => return None,
        })
    }

    /// The command whose options the form gives.
    pub(super) fn command(self) -> &'static [&'static str] {
        match self {
            Self::RollCall | Self::Classes | Self::Day => &["roll-call"],
            Self::Term | Self::Pupil => &["term"],
            Self::Roster | Self::FirstRoster => &["make", "roster"],
            Self::Actions => &["make", "actions"],
            Self::Cards => &["make", "cards"],
            Self::Wifi => &["wifi"],
            Self::Messages | Self::Seatings => &["messages"],
            Self::Puzzles | Self::Passwords | Self::Preview => &["make", "puzzles"],
            Self::Questions => &["make", "questions"],
            Self::Register => &["make", "register"],
            Self::Circle | Self::Enrolled => &["make", "circle"],
            Self::Bank => &["make", "bank"],
        }
    }

    /// For a job that has a report: the stem of its file's name, and its usual format.
    pub(super) fn report(self) -> Option<(&'static str, Format)> {
        match self {
            Self::RollCall => Some(("roll-call", Format::Html)),
            Self::Term => Some(("term", Format::Html)),
            Self::Wifi => Some(("password", Format::Html)),
            Self::Messages => Some(("follow-up", Format::Html)),
            Self::Puzzles | Self::Passwords => Some(("passwords", Format::Json)),
            Self::Preview => Some(("preview", Format::Json)),
            Self::Enrolled => Some(("enrolled", Format::Json)),
            Self::Questions => Some(("questions", Format::Json)),
            Self::Classes => Some(("classes", Format::Json)),
            Self::Seatings => Some(("seatings", Format::Json)),
            Self::Roster | Self::FirstRoster => Some(("roster", Format::Csv)),
            Self::Day => Some(("day", Format::Json)),
            Self::Pupil => Some(("pupil", Format::Json)),
            Self::Register | Self::Circle | Self::Bank | Self::Actions | Self::Cards => None,
        }
    }
}
