//! Every request, and every response. A request's response has the same `kind`, unless it is a change.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::access::User;
use super::devices::{Device, Link};
use super::documents::{Bytes, Document};
use super::faults::Fault;
use super::upload::Upload;
use super::{backups, cards, circles, day, history, needs, opening, plans, preview, pupils, questions};
use super::{reminders, reports, roll, roster, settings, summary, today, wifi, words};
use crate::people::child_key::ChildKey;
use crate::roll_call::cards::reading::{Seen, Way};
use crate::school::change::office::Entering;
use crate::school::change::roll::{OnScreen, Step};
use crate::school::journal::shelf::Shelf;
use crate::school::plans::Routine;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Call {
    pub(super) language: String,
    /// Who the page says is using it. A server goes by the device instead.
    pub(super) user: Option<User>,
    /// Names a school that lives in a tab. With none, the request is about the host's own folder.
    pub(super) tab: Option<String>,
    pub(super) request: Request,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Request {
    General(General),
    Read(Reading),
    /// However often one `press` is sent, it is entered once.
    Change {
        press: String,
        change: Changing,
    },
}

/// What needs no school that has been set up.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum General {
    Words,
    School,
    /// A frame from a camera, as a JPEG. `way` is that of the last reply.
    Frame {
        photo: Bytes,
        way: Option<Way>,
    },
    Preview {
        file: Upload,
    },
    /// Makes the tab's school of these. With none, it is the example.
    Open {
        files: Vec<Upload>,
    },
    Close,
    SetUp {
        press: String,
        school: opening::NewSchool,
    },
    Devices,
    AddDevice {
        user: User,
    },
    RemoveDevice {
        id: String,
    },
}

/// A `day` that is not given is today.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Reading {
    Today {
        #[cfg_attr(test, ts(type = "string | null"))]
        day: Option<Date>,
    },
    Reminders {
        #[cfg_attr(test, ts(type = "string | null"))]
        day: Option<Date>,
    },
    Classes {
        #[cfg_attr(test, ts(type = "string | null"))]
        day: Option<Date>,
    },
    Roll {
        #[cfg_attr(test, ts(type = "string | null"))]
        day: Option<Date>,
        class: String,
    },
    /// Those that the roster has ever had.
    ClassNames,
    Pupils,
    Pupil {
        key: ChildKey,
    },
    PupilDay {
        key: ChildKey,
        #[cfg_attr(test, ts(type = "string | null"))]
        day: Option<Date>,
    },
    /// The entries about the whole school, and about this many last days.
    History {
        days: u16,
    },
    Needs {
        class: Option<String>,
    },
    Report(reports::Wanted),
    Plans,
    Week {
        class: String,
        #[cfg_attr(test, ts(type = "string"))]
        day: Date,
    },
    Cards {
        class: String,
        #[cfg_attr(test, ts(type = "string"))]
        day: Date,
    },
    Passwords,
    Puzzles {
        #[cfg_attr(test, ts(type = "string"))]
        from: Date,
        #[cfg_attr(test, ts(type = "string"))]
        until: Date,
    },
    Circles {
        class: String,
    },
    Sheets(circles::Which),
    Tally(circles::Which),
    FollowUp(circles::FollowUp),
    Settings,
    RosterPreview(roster::RosterChange),
    BankPreview {
        bank: Upload,
        routine: Routine,
    },
    Backup,
    BackupPreview {
        zip: Bytes,
    },
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Changing {
    Step(Step),
    Office(Entering),
    Undo {
        entry: String,
        pupil: Option<ChildKey>,
    },
    /// `version` is that of the roster which the change was previewed on.
    Roster {
        change: roster::RosterChange,
        version: String,
    },
    GiveCards {
        #[cfg_attr(test, ts(type = "string"))]
        day: Date,
    },
    CardsPrinted {
        class: String,
    },
    Setting(settings::Setting),
    Version {
        file: String,
        hash: String,
    },
    Plan(plans::NewPlan),
    Seat(circles::Seats),
    KeepCircle {
        circle: circles::Which,
        groups: Vec<circles::marks::GroupMarks>,
    },
    BackedUp,
    AddFromBackup {
        zip: Bytes,
        ticked: Vec<String>,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "value", rename_all = "kebab-case")]
pub(crate) enum Response {
    Words(words::Words),
    School(summary::Summary),
    Frame(Seen),
    Preview(preview::Preview),
    Open(opening::Opened),
    Close(()),
    SetUp(()),
    Devices(Vec<Device>),
    AddDevice(Link),
    RemoveDevice(()),
    Today(today::Today),
    Reminders(reminders::Reminders),
    Classes(day::Classes),
    Roll(roll::Roll),
    ClassNames(Vec<String>),
    Pupils(Vec<pupils::Listed>),
    Pupil(pupils::Year),
    PupilDay(pupils::OneDay),
    History(Vec<history::Entry>),
    Needs(needs::Needs),
    Report(Vec<Document>),
    Plans(plans::InForce),
    Week(questions::Week),
    Cards(cards::Cards),
    Passwords(wifi::Passwords),
    Puzzles(Vec<Document>),
    Circles(circles::Circles),
    Sheets(Vec<Document>),
    Tally(Vec<circles::marks::Group>),
    FollowUp(Vec<Document>),
    Settings(settings::Settings),
    RosterPreview(roster::RosterPreview),
    BankPreview(Vec<crate::roll_call::handout::Shown>),
    Backup(Document),
    BackupPreview(backups::BackupPreview),
    Saved(Saved),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Saved {
    /// Its entry's, if it needed one.
    pub(super) id: Option<String>,
    /// Those of a step's pupils.
    pub(super) marks: BTreeMap<String, OnScreen>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Reply {
    pub(super) outcome: Outcome,
    /// Why it was refused, or else the things to check.
    pub(super) faults: Vec<Fault>,
    /// How many more there were.
    pub(super) more: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Outcome {
    Done(Box<Response>),
    Refused(Refusal),
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Refusal {
    /// Sending it again would not help.
    Input,
    /// It could not be stored, and may be later.
    Unsaved,
    /// The tab's school is no longer held, and must be opened again.
    Closed,
    /// The server does not know the device.
    #[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only a server says it"))]
    Stranger,
}

impl Changing {
    /// That on which its entry lies first.
    pub(super) fn shelf(&self) -> Shelf {
        match self {
            Self::Step(step) => Shelf::Day(step.day),
            Self::Office(entering) if entering.from == entering.until => Shelf::Day(entering.from),
            Self::Office(entering) => Shelf::Month(entering.from.first_of_month()),
            Self::Undo { entry, .. } => Shelf::of_id(entry).unwrap_or(Shelf::School),
            Self::Seat(_) | Self::KeepCircle { .. } => Shelf::Circles,
            Self::Roster { .. }
            | Self::GiveCards { .. }
            | Self::CardsPrinted { .. }
            | Self::Setting(_)
            | Self::Version { .. }
            | Self::Plan(_)
            | Self::BackedUp
            | Self::AddFromBackup { .. } => Shelf::School,
        }
    }
}
