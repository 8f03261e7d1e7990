//! Every mark from every table, as small entries that point at who and when.
//!
//! A school's year repeats a few hundred names and dates in hundreds of thousands of rows. Each
//! spelling is stored once, and is tidied, folded and matched once.

pub(super) mod bad_marks;
pub(crate) mod journal;
pub(crate) mod school_days;
pub(crate) mod set_aside;

use std::ops::Index;

use foldhash::HashMap;
use jiff::civil::{Date, DateTime, Time};

use super::counted::Numbering;
use super::day::{Day, Presence};
use super::rule::Attempt;
use crate::diagnostic::{Diagnostic, Place};
use crate::people::child_key::ChildKey;
use crate::people::person::Person;
use bad_marks::{BadMarkId, BadMarks};
use set_aside::SetAside;

/// What a cell or a row says about a pupil's day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mark {
    Day(Day),
    NotExpected,
    /// One row of a log.
    Logged(Attempt),
    /// A log's attempt that was begun and not finished.
    Started,
    Bad(BadMarkId),
}

impl Mark {
    pub(super) fn blank() -> Self {
        Self::Day(Presence::Unmarked.into())
    }

    /// Whether somebody wrote it on the day. A new register has only blanks and `n/a`.
    pub(super) fn is_filled_in(self) -> bool {
        self != Self::blank() && self != Self::NotExpected
    }

    pub(super) fn is_away(self) -> bool {
        matches!(self, Self::Day(day) if matches!(day.presence, Presence::Absent | Presence::Excused))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct SpellingId(pub(super) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct WhenId(pub(super) u32);

/// One mark. The ledger knows its pupil only by a spelling; the model, once it knows who is who, by an enrolment.
#[derive(Clone, Copy)]
pub(super) struct Entry<Who = SpellingId> {
    pub(super) who: Who,
    pub(super) when: WhenId,
    pub(super) line: u32,
    pub(super) mark: Mark,
}

const _: () = assert!(size_of::<Entry>() == 16);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum SheetKind {
    /// A list or a grid.
    Register,
    /// A row for each attempt, with its time.
    TimedLog {
        late_after: Option<Time>,
    },
    /// A row for each attempt, in the order in which they were made.
    UntimedLog,
    Counted,
    /// A day's folder in the journal. Each of its marks has an origin of its own.
    Journal,
}

impl SheetKind {
    pub(super) fn is_log(self) -> bool {
        matches!(self, Self::TimedLog { .. } | Self::UntimedLog)
    }
}

/// A text file or a worksheet.
pub(super) struct Sheet {
    pub(super) place: Place,
    /// The class of a row that neither gives one nor has one in the roster.
    pub(super) class: String,
    pub(super) class_is_file_name: bool,
    pub(super) kind: SheetKind,
    /// It lies in `rolls/`.
    pub(super) is_roll: bool,
    pub(super) is_set_aside: bool,
}

/// A pupil as one sheet writes them, and where it first does.
pub(super) struct Spelling {
    pub(super) person: Person,
    /// The journal names a child by this alone.
    pub(super) key: Option<ChildKey>,
    pub(super) sheet: usize,
    pub(super) place: Place,
}

/// A date as one sheet writes it, or the sheet's lack of one.
pub(super) struct When {
    pub(super) time: Option<DateTime>,
    pub(super) sheet: usize,
    /// Where in a row the marks for it are.
    pub(super) column: usize,
    /// It heads a day that its month does not have, like a template's 31 September.
    pub(super) is_no_day: bool,
}

impl When {
    pub(super) fn date(&self) -> Option<Date> {
        self.time.map(|time| time.date())
    }
}

#[derive(Default)]
pub(crate) struct Ledger {
    pub(super) sheets: Vec<Sheet>,
    pub(super) spellings: Vec<Spelling>,
    pub(super) whens: Vec<When>,
    pub(super) entries: Vec<Entry>,
    /// Those whom a log lists with no score.
    pub(super) unscored: Vec<SpellingId>,
    /// What a list's Note column says, by an entry's `when` and `line`.
    pub(super) remarks: HashMap<(WhenId, u32), String>,
    /// The entries, likewise, that have something under Trying.
    pub(super) trying: HashMap<(WhenId, u32), u8>,
    pub(super) journal: journal::JournalMarks,
    pub(super) bad_marks: BadMarks,
    pub(super) set_aside: Vec<SetAside>,
    pub(super) numbering: Numbering<Date>,
}

pub(crate) fn needs_date(fault: Diagnostic, place: Place) -> Diagnostic {
    fault.option("--assume-date DATE").at(place)
}

impl Index<WhenId> for Ledger {
    type Output = When;

    #[inline]
    fn index(&self, id: WhenId) -> &When {
        &self.whens[id.0 as usize]
    }
}

impl Index<SpellingId> for Ledger {
    type Output = Spelling;

    fn index(&self, id: SpellingId) -> &Spelling {
        &self.spellings[id.0 as usize]
    }
}

impl Ledger {
    /// Adds a pupil to the latest sheet.
    pub(super) fn add_spelling(&mut self, person: Person, place: Place) -> SpellingId {
        self.spellings.push(Spelling { person, key: None, sheet: self.sheets.len() - 1, place });
        SpellingId(self.spellings.len() as u32 - 1)
    }

    /// Adds a day to the latest sheet. Its marks are in `column`.
    pub(super) fn add_when(&mut self, date: Option<Date>, column: usize) -> WhenId {
        let time = date.map(|date| date.to_datetime(Time::midnight()));
        self.whens.push(When { time, sheet: self.sheets.len() - 1, column, is_no_day: false });
        WhenId(self.whens.len() as u32 - 1)
    }

    pub(super) fn when_mut(&mut self, id: WhenId) -> &mut When {
        &mut self.whens[id.0 as usize]
    }

    pub(super) fn sheet_of<Who>(&self, entry: &Entry<Who>) -> &Sheet {
        &self.sheets[self[entry.when].sheet]
    }

    pub(super) fn place<Who>(&self, entry: &Entry<Who>) -> Place {
        match self.origin(entry) {
            Some(origin) => origin.place.clone(),
            None => self.sheet_of(entry).place.cell(entry.line.into(), self[entry.when].column),
        }
    }

    /// The class that a row or its file gives, before the roster has been asked.
    pub(super) fn written_class<'a>(&'a self, spelling: &'a Spelling) -> &'a str {
        if spelling.person.class.is_empty() { &self.sheets[spelling.sheet].class } else { &spelling.person.class }
    }

    /// The sheets that have marks with no date.
    pub(super) fn undated(&self) -> impl Iterator<Item = usize> {
        let undated = self.whens.iter().filter(|when| when.time.is_none() && !when.is_no_day);
        undated.map(|when| when.sheet).filter(|sheet| !self.sheets[*sheet].is_set_aside)
    }

    pub(super) fn spelling_ids_in(&self, sheet: usize) -> impl Iterator<Item = SpellingId> + use<> {
        let first_of = |sheet: usize| self.spellings.partition_point(|spelling| spelling.sheet < sheet) as u32;
        (first_of(sheet)..first_of(sheet + 1)).map(SpellingId)
    }
}
