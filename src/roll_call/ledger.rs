//! Every mark from every table, as small entries that point at who and when.
//!
//! A school's year repeats a few hundred names and dates in hundreds of thousands of rows. Each
//! spelling is stored once, and is tidied, folded and matched once.

use jiff::civil::DateTime;

use super::rule::{Attempt, Attempts};
use crate::diagnostic::Place;
use crate::people::person::Person;

/// What a cell or a row says about a pupil's day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mark {
    /// Nothing: absent if the roll-call was taken.
    Blank,
    /// Said to be absent, which shows that the roll-call was taken.
    Absent,
    NotExpected,
    Answered(Attempts),
    /// One row of a log.
    Logged(Attempt),
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// One of the ledger's spellings, until `identity` makes it one of the school's pupils.
    pub(super) who: u32,
    pub(super) when: u32,
    pub(super) line: u32,
    pub(super) mark: Mark,
}

const _: () = assert!(size_of::<Entry>() == 16);

/// A text file or a worksheet.
pub(super) struct Sheet {
    pub(super) place: Place,
    /// The class of a row that neither gives one nor has one in the roster.
    pub(super) class: String,
    pub(super) class_is_file_name: bool,
    pub(super) is_log: bool,
}

/// A pupil as one sheet writes them, and where it first does.
pub(super) struct Spelling {
    pub(super) person: Person,
    pub(super) sheet: usize,
    pub(super) place: Place,
}

/// A date as one sheet writes it, or the sheet's lack of one.
pub(super) struct When {
    pub(super) time: Option<DateTime>,
    pub(super) sheet: usize,
    /// Where in a row the marks for it are.
    pub(super) column: usize,
}

#[derive(Default)]
pub(crate) struct Ledger {
    pub(super) sheets: Vec<Sheet>,
    pub(super) spellings: Vec<Spelling>,
    pub(super) whens: Vec<When>,
    pub(super) entries: Vec<Entry>,
    /// The spellings that a log lists with no score.
    pub(super) unscored: Vec<u32>,
}

impl Ledger {
    pub(super) fn when(&self, entry: &Entry) -> &When {
        &self.whens[entry.when as usize]
    }

    pub(super) fn place(&self, entry: &Entry) -> Place {
        let when = self.when(entry);
        self.sheets[when.sheet].place.cell(entry.line.into(), when.column)
    }
}
