//! The jobs that the page can ask for, by the names in their routes.

use crate::output::Format;

#[derive(Clone, Copy)]
pub(super) enum PageJob {
    Command(CommandJob),
    /// The page's words, and the commands' defaults.
    Words,
    Examples,
    /// Reads a school's settings.
    Settings,
    /// One of `api`'s.
    Request,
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
    /// A school's day.
    Day,
    /// One pupil's year.
    Pupil,
    /// A roster's classes and pupils.
    Enrolled,
    /// A bank's questions, as they were read.
    Preview,
}

impl PageJob {
    pub(super) fn named(name: &str) -> Option<Self> {
        Some(match name {
            "words" => Self::Words,
            "examples" => Self::Examples,
            "settings" => Self::Settings,
            "request" => Self::Request,
            "frame" => Self::Frame,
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
            "day" => Self::Day,
            "pupil" => Self::Pupil,
            "enrolled" => Self::Enrolled,
            "preview" => Self::Preview,
            _ => return None,
        })
    }

    /// The command whose options the form gives.
    pub(super) fn command(self) -> &'static [&'static str] {
        match self {
            Self::RollCall | Self::Classes | Self::Day => &["roll-call"],
            Self::Term | Self::Pupil => &["term"],
            Self::Actions => &["make", "actions"],
            Self::Cards => &["make", "cards"],
            Self::Wifi => &["wifi"],
            Self::Messages | Self::Seatings => &["messages"],
            Self::Puzzles | Self::Preview => &["make", "puzzles"],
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
            Self::Puzzles => Some(("passwords", Format::Json)),
            Self::Preview => Some(("preview", Format::Json)),
            Self::Enrolled => Some(("enrolled", Format::Json)),
            Self::Questions => Some(("questions", Format::Json)),
            Self::Classes => Some(("classes", Format::Json)),
            Self::Seatings => Some(("seatings", Format::Json)),
            Self::Day => Some(("day", Format::Json)),
            Self::Pupil => Some(("pupil", Format::Json)),
            Self::Register | Self::Circle | Self::Bank | Self::Actions | Self::Cards => None,
        }
    }
}
