//! An entry: one line of JSON, and one press or command.
//!
//! Schools keep these for good. A change to what they may hold needs a new [`VERSION`], and the old ones must still read.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::path::{Component, Path};

use jiff::civil::{Date, Time};
use jiff::{Timestamp, ToSpan};
use serde::{Deserialize, Serialize};

use super::plan::{Asked, Plan};
use super::shelf::Shelf;
use crate::people::child_key::ChildKey;
use crate::roll_call::day::Marked;
use crate::roll_call::office::rule::Status;

pub(crate) const VERSION: u32 = 4;
pub(crate) const LINE_LIMIT: usize = 1 << 20;
/// In characters.
pub(crate) const NOTE_LIMIT: usize = 2000;
/// In days.
pub(crate) const SPAN_LIMIT: i32 = 400;
/// A year outside these is a slip.
pub(crate) const YEARS: RangeInclusive<i16> = 1990..=2199;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub(crate) id: String,
    pub(crate) version: u32,
    pub(crate) at: Timestamp,
    pub(crate) by: String,
    #[serde(flatten)]
    pub(crate) body: Body,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Body {
    Roll(Roll),
    Office(Office),
    Roster {
        day: Date,
        files: Vec<FileChange>,
    },
    Settings {
        files: Vec<FileChange>,
    },
    Questions(Plan),
    Puzzles(Plan),
    Undo(Undo),
    Backup {},
    Circle(Circle),
    /// A class's answer cards have been printed.
    Cards {
        class: String,
    },
}

/// A class's circles on one day: their seats, and their marks if the teacher has chosen to keep those.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Circle {
    pub(crate) class: String,
    pub(crate) day: Date,
    /// The hash under which its tally is kept.
    pub(crate) kept: String,
    pub(crate) is_marked: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) replaces: Vec<String>,
    /// A tally's file that it takes the place of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) file: Option<String>,
}

/// Some or all of a class's marks for a day.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Roll {
    pub(crate) day: Date,
    pub(crate) class: String,
    /// It marks all who were expected, so the roll is taken while it stands.
    pub(crate) everyone: bool,
    pub(crate) marks: BTreeMap<ChildKey, Marked>,
    /// The wrong tries so far of those who are still being asked.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) trying: BTreeMap<ChildKey, u8>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) notes: BTreeMap<ChildKey, String>,
    /// The class's try that it ends, from 1. A latecomer has had fewer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) round: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) asked: Option<Asked>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) replaces: Vec<String>,
}

/// What the office says of some children on some days.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Office {
    pub(crate) status: Act,
    pub(crate) from: Date,
    pub(crate) until: Date,
    /// Those who were named.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) pupils: BTreeSet<ChildKey>,
    /// Those who are in it only as part of a class.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) classmates: BTreeSet<ChildKey>,
    /// The days on which it leaves one of those out.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) except: BTreeMap<ChildKey, BTreeSet<Date>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) time: Option<Time>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) note: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) replaces: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Act {
    Excused,
    Late,
    Here,
    #[serde(rename = "n/a")]
    NotExpected,
    OffSite,
    Out,
    Back,
    Note,
    Contacted,
    Came,
    Missed,
}

/// An entry replaces only those of its own sort.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Sort {
    Marks,
    Statuses,
    /// Out and back.
    Whereabouts,
    /// Came and missed.
    Help,
    /// Notes and contacts, which replace nothing.
    Remarks,
}

/// The roster or the settings, replaced.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FileChange {
    /// Within the school's folder.
    pub(crate) file: String,
    /// The hashes under which the versions are kept. There is none before a file's first.
    pub(crate) before: Option<String>,
    pub(crate) after: String,
    /// The latest changes and undos of that file that its author had seen.
    pub(crate) follows: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Undo {
    /// The ID of what it cancels, or of the flaw that it dismisses.
    pub(crate) entry: String,
    /// Those of that entry.
    pub(crate) folders: Vec<Shelf>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) pupil: Option<ChildKey>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) files: Vec<FileChange>,
}

/// The name under which some bytes are kept.
pub(crate) fn hash(bytes: &[u8]) -> String {
    blake3::hash(bytes).to_hex()[..32].to_owned()
}

pub(super) fn is_hash(text: &str) -> bool {
    text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// Whether a path, on any system, stays within the folder that it is relative to.
pub(crate) fn is_inside(path: &str) -> bool {
    let is_plain = |part: Component| matches!(part, Component::Normal(_) | Component::CurDir);
    !path.is_empty() && !path.contains(['\\', ':', '\0']) && Path::new(path).components().all(is_plain)
}

/// What an entry lists, to replace a table's mark or status for a child's day.
pub(crate) fn table_code(child: ChildKey, day: Date, written: &str) -> String {
    format!("table/{child}/{day}/{written}")
}

/// The child, the day and what was written, if this is a [`table_code`].
pub(crate) fn in_table_code(code: &str) -> Option<(ChildKey, Date, &str)> {
    let (child, rest) = code.strip_prefix("table/")?.split_once('/')?;
    let (day, written) = rest.split_once('/')?;
    Some((ChildKey::parse(child)?, day.parse().ok()?, written))
}

impl Act {
    pub(crate) const ALL: [(&str, Self); 11] = [
        ("excused", Self::Excused),
        ("late", Self::Late),
        ("here", Self::Here),
        ("n/a", Self::NotExpected),
        ("off-site", Self::OffSite),
        ("out", Self::Out),
        ("back", Self::Back),
        ("note", Self::Note),
        ("contacted", Self::Contacted),
        ("came", Self::Came),
        ("missed", Self::Missed),
    ];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, act)| act)
    }

    pub(crate) fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }

    pub(crate) fn status(self) -> Option<Status> {
        match self {
            Self::Excused => Some(Status::Excused),
            Self::Late => Some(Status::Late),
            Self::Here => Some(Status::Here),
            Self::NotExpected => Some(Status::NotExpected),
            Self::OffSite => Some(Status::OffSite),
            Self::Out | Self::Back | Self::Note | Self::Contacted | Self::Came | Self::Missed => None,
        }
    }

    pub(crate) fn sort(self) -> Sort {
        match self {
            Self::Excused | Self::Late | Self::Here | Self::NotExpected | Self::OffSite => Sort::Statuses,
            Self::Out | Self::Back => Sort::Whereabouts,
            Self::Came | Self::Missed => Sort::Help,
            Self::Note | Self::Contacted => Sort::Remarks,
        }
    }
}

impl Office {
    /// Each child's days that lie `within` these.
    pub(crate) fn days(&self, within: &RangeInclusive<Date>) -> impl Iterator<Item = (Date, ChildKey)> {
        let (first, last) = (self.from.max(*within.start()), self.until.min(*within.end()));
        let days = first.series(1.day()).take_while(move |day| *day <= last);
        let all = days.flat_map(|day| self.pupils.union(&self.classmates).map(move |child| (day, *child)));
        all.filter(|(day, child)| self.except.get(child).is_none_or(|days| !days.contains(day)))
    }
}

impl Body {
    /// The word after `record`.
    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Self::Roll(_) => "roll",
            Self::Office(_) => "office",
            Self::Roster { .. } => "roster",
            Self::Settings { .. } => "settings",
            Self::Questions(_) => "questions",
            Self::Puzzles(_) => "puzzles",
            Self::Undo(_) => "undo",
            Self::Backup {} => "backup",
            Self::Circle(_) => "circle",
            Self::Cards { .. } => "cards",
        }
    }

    pub(crate) fn shelves(&self) -> Vec<Shelf> {
        match self {
            Self::Roll(roll) => vec![Shelf::Day(roll.day)],
            Self::Office(office) => Shelf::all_for(office.from, office.until),
            Self::Undo(undo) => undo.folders.clone(),
            Self::Circle(_) => vec![Shelf::Circles],
            Self::Roster { .. }
            | Self::Settings { .. }
            | Self::Questions(_)
            | Self::Puzzles(_)
            | Self::Backup {}
            | Self::Cards { .. } => {
                vec![Shelf::School]
            }
        }
    }

    pub(crate) fn roll(&self) -> Option<&Roll> {
        if let Self::Roll(roll) = self { Some(roll) } else { None }
    }

    pub(crate) fn office(&self) -> Option<&Office> {
        if let Self::Office(office) = self { Some(office) } else { None }
    }

    pub(crate) fn circle(&self) -> Option<&Circle> {
        if let Self::Circle(circle) = self { Some(circle) } else { None }
    }

    pub(crate) fn plan(&self) -> Option<&Plan> {
        if let Self::Questions(plan) | Self::Puzzles(plan) = self { Some(plan) } else { None }
    }

    pub(crate) fn replaces(&self) -> &[String] {
        match self {
            Self::Roll(Roll { replaces, .. })
            | Self::Office(Office { replaces, .. })
            | Self::Circle(Circle { replaces, .. }) => replaces,
            _ => &[],
        }
    }

    pub(crate) fn files(&self) -> &[FileChange] {
        match self {
            Self::Roster { files, .. } | Self::Settings { files } | Self::Undo(Undo { files, .. }) => files,
            _ => &[],
        }
    }

    pub(crate) fn undoes(&self) -> Option<&str> {
        if let Self::Undo(undo) = self { Some(&undo.entry) } else { None }
    }

    /// The IDs of the entries that it needs.
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        let followed =
            self.files().iter().map(|change| &change.follows).chain(self.plan().map(|plan| &plan.follows)).flatten();
        self.replaces()
            .iter()
            .filter(|id| !id.starts_with("table/"))
            .chain(followed)
            .map(String::as_str)
            .chain(self.undoes())
    }

    pub(crate) fn is_about(&self, child: ChildKey) -> bool {
        match self {
            Self::Roll(roll) => roll.marks.contains_key(&child),
            Self::Office(office) => office.pupils.contains(&child) || office.classmates.contains(&child),
            _ => false,
        }
    }

    fn is_sound(&self) -> bool {
        let is_sound_change = |change: &FileChange| {
            is_inside(&change.file) && is_hash(&change.after) && change.before.as_deref().is_none_or(is_hash)
        };
        let has_sound_days = match self {
            Self::Roll(roll) => {
                YEARS.contains(&roll.day.year())
                    && !roll.class.is_empty()
                    && roll.asked.as_ref().is_none_or(|asked| is_hash(&asked.kept))
            }
            Self::Questions(plan) | Self::Puzzles(plan) => plan.is_sound(),
            Self::Circle(circle) => is_hash(&circle.kept),
            Self::Office(Office { from, until, .. }) => {
                [from, until].iter().all(|day| YEARS.contains(&day.year()))
                    && (0..SPAN_LIMIT).contains(&(*until - *from).get_days())
            }
            _ => true,
        };
        has_sound_days && self.files().iter().all(is_sound_change)
    }
}

impl Entry {
    pub(crate) fn shelves(&self) -> Vec<Shelf> {
        self.body.shelves()
    }

    /// Whether it keeps the rules that its types cannot state.
    pub(crate) fn is_sound(&self) -> bool {
        self.version == VERSION
            && self.body.is_sound()
            && Shelf::of_id(&self.id).is_some_and(|shelf| self.shelves().first() == Some(&shelf))
    }
}
