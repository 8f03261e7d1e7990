//! Every mark from every table, as small entries that point at who and when.
//!
//! A school's year repeats a few hundred names and dates in hundreds of thousands of rows. Each
//! spelling is stored once, and is tidied, folded and matched once.

use foldhash::HashMap;
use jiff::civil::{Date, DateTime, Time};

use super::counted::Numbering;
use super::day::{Day, Presence};
use super::rule::Attempt;
use crate::calendar::Calendar;
use crate::diagnostic::{Diagnostic, KEPT, Notes, Place};
use crate::people::person::Person;
use crate::typed::quoted;

/// What a cell or a row says about a pupil's day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mark {
    Day(Day),
    NotExpected,
    /// One row of a log.
    Logged(Attempt),
    /// A log's attempt that was begun and not finished.
    Started,
    /// Could not be read, for the reason at this place in the ledger's slips.
    Bad(u16),
}

impl Mark {
    pub(super) fn blank() -> Self {
        Self::Day(Presence::Unmarked.into())
    }
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// One of the ledger's spellings, until the model makes it one of the school's enrolments.
    pub(super) who: u32,
    pub(super) when: u32,
    pub(super) line: u32,
    pub(super) mark: Mark,
}

const _: () = assert!(size_of::<Entry>() == 16);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum SheetKind {
    /// A list or a grid.
    Register,
    /// Attempts in order of time, and the time after which a first one is late.
    Log(Option<Time>),
    /// Attempts in order of row.
    Scores,
    Counted,
}

/// A text file or a worksheet.
pub(super) struct Sheet {
    pub(super) place: Place,
    /// The class of a row that neither gives one nor has one in the roster.
    pub(super) class: String,
    pub(super) class_is_file_name: bool,
    pub(super) kind: SheetKind,
    /// Its file has been set aside.
    pub(super) is_aside: bool,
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

impl When {
    pub(super) fn date(&self) -> Option<Date> {
        self.time.map(|time| time.date())
    }
}

/// Why a mark is bad.
pub(super) struct BadMark {
    pub(super) fault: Diagnostic,
    /// The word that is no mark, if that is why.
    pub(super) word: Option<String>,
}

/// A file that could not be read, and the class and date in its name.
pub(crate) struct SetAsideFile {
    pub(crate) file: Place,
    pub(crate) class: String,
    pub(crate) date: Option<Date>,
}

/// What the page shows of a file that it read.
#[derive(serde::Serialize)]
pub(crate) struct Contents {
    file: String,
    pupils: usize,
    classes: Vec<String>,
    days: usize,
    first: Option<Date>,
    last: Option<Date>,
}

#[derive(Default)]
pub(crate) struct Ledger {
    pub(super) sheets: Vec<Sheet>,
    pub(super) spellings: Vec<Spelling>,
    pub(super) whens: Vec<When>,
    pub(super) entries: Vec<Entry>,
    /// The spellings that a log lists with no score.
    pub(super) unscored: Vec<u32>,
    /// What a list's Note column says, by an entry's `when` and `line`.
    pub(super) remarks: HashMap<(u32, u32), String>,
    pub(super) bad_marks: Vec<BadMark>,
    pub(super) asides: Vec<SetAsideFile>,
    pub(super) numbering: Numbering<Date>,
}

pub(crate) fn needs_date(fault: Diagnostic, place: Place) -> Diagnostic {
    fault.option("--assume-date DATE").at(place)
}

impl Ledger {
    pub(super) fn when(&self, entry: &Entry) -> &When {
        &self.whens[entry.when as usize]
    }

    pub(super) fn place(&self, entry: &Entry) -> Place {
        let when = self.when(entry);
        self.sheets[when.sheet].place.cell(entry.line.into(), when.column)
    }

    /// The mark for a cell that cannot be read. Past a thousand reasons, the rest share the last.
    pub(super) fn bad(&mut self, slip: impl FnOnce() -> BadMark, word: Option<&str>) -> Mark {
        let known = word.and_then(|word| self.bad_marks.iter().position(|slip| slip.word.as_deref() == Some(word)));
        if known.is_none() && self.bad_marks.len() < 1000 {
            self.bad_marks.push(slip());
        }
        Mark::Bad(known.unwrap_or(self.bad_marks.len() - 1) as u16)
    }

    /// Leaves out everything that a file said.
    pub(crate) fn set_aside(&mut self, aside: SetAsideFile) {
        for sheet in &mut self.sheets {
            sheet.is_aside |= sheet.place.file == aside.file.file;
        }
        self.entries.retain(|entry| !self.sheets[self.whens[entry.when as usize].sheet].is_aside);
        self.unscored.retain(|who| !self.sheets[self.spellings[*who as usize].sheet].is_aside);
        self.asides.push(aside);
    }

    /// Today if anybody is marked on it, else the latest day before it, else the latest of all.
    pub(crate) fn latest(&self, today: Date) -> Option<Date> {
        let marked = self.entries.iter().filter(|entry| ![Mark::blank(), Mark::NotExpected].contains(&entry.mark));
        marked.filter_map(|entry| self.when(entry).date()).max_by_key(|date| (*date <= today, *date))
    }

    /// What was read from each file.
    pub(crate) fn contents(&self) -> Vec<Contents> {
        let mut files = std::collections::BTreeMap::<&str, (foldhash::HashSet<_>, Vec<_>, Vec<_>)>::new();
        for Spelling { person, sheet, place } in self.spellings.iter().filter(|it| !self.sheets[it.sheet].is_aside) {
            let (pupils, classes, _) = files.entry(&place.file).or_default();
            let class = if person.class.is_empty() { &self.sheets[*sheet].class } else { &person.class };
            pupils.insert((class, person.key()));
            classes.extend((!classes.contains(class)).then(|| class.clone()));
        }
        for when in &self.whens {
            files
                .entry(&self.sheets[when.sheet].place.file)
                .and_modify(|(.., days)| days.extend(when.date().filter(|day| *day < Date::MAX)));
        }
        let contents = files.into_iter().map(|(file, (pupils, classes, mut days))| {
            days.sort_unstable();
            days.dedup();
            Contents {
                file: file.into(),
                pupils: pupils.len(),
                classes,
                days: days.len(),
                first: days.first().copied(),
                last: days.last().copied(),
            }
        });
        contents.collect()
    }

    pub(super) fn undated(&self) -> impl Iterator<Item = &Place> {
        let sheets = self.whens.iter().filter(|when| when.time.is_none()).map(|when| &self.sheets[when.sheet]);
        sheets.filter(|sheet| !sheet.is_aside).map(|sheet| &sheet.place)
    }

    /// Leaves out the days that are no school days, with a note for each that had marks and is `wanted`.
    pub(crate) fn keep_school_days(&mut self, calendar: &Calendar, wanted: impl Fn(Date) -> bool, notes: &mut Notes) {
        let closed: Vec<Option<Date>> =
            self.whens.iter().map(|when| when.date().filter(|day| !calendar.is_open(*day))).collect();
        if closed.iter().all(Option::is_none) {
            return;
        }
        let mut marked = std::collections::BTreeMap::new();
        for entry in self.entries.iter().filter(|entry| ![Mark::blank(), Mark::NotExpected].contains(&entry.mark)) {
            if let Some(date) = closed[entry.when as usize].filter(|date| wanted(*date)) {
                marked.entry(date).or_insert_with(|| self.place(entry));
            }
        }
        for (date, place) in marked {
            notes.note(fault!("day-closed", date).at(place));
        }
        self.entries.retain(|entry| closed[entry.when as usize].is_none());
    }

    /// The bad marks. One message lists each unknown word once, with its count and its first place.
    pub(crate) fn bad_marks(&self) -> Vec<Diagnostic> {
        let mut uses = vec![(0_usize, None); self.bad_marks.len()];
        for entry in self.entries.iter().take_while(|_| !self.bad_marks.is_empty()) {
            if let Mark::Bad(slip) = entry.mark {
                let (count, first) = &mut uses[usize::from(slip)];
                *count += 1;
                *first = first.or(Some(entry));
            }
        }
        let mut faults = Vec::new();
        let mut unknown = Vec::new();
        for (BadMark { fault, word }, (count, first)) in self.bad_marks.iter().zip(uses) {
            let Some(first) = first else { continue };
            // Where the word was first seen may have been left out since.
            let is_first = fault
                .place
                .as_ref()
                .is_some_and(|place| place.line == u64::from(first.line) && place.file == self.place(first).file);
            let fault = if is_first {
                fault.clone()
            } else {
                Diagnostic { excerpt: None, ..fault.clone() }.at(self.place(first))
            };
            match word {
                Some(word) => unknown.push((word, count, fault)),
                None => faults.push(fault),
            }
        }
        let listed = unknown.iter().take(KEPT).filter_map(|(word, count, fault)| {
            Some(msg!("mark-unknown-word", word = quoted(word), count, place = fault.place.as_ref()?))
        });
        let words: Vec<_> =
            listed.chain((unknown.len() > KEPT).then(|| msg!("fault-more", count = unknown.len() - KEPT))).collect();
        let all = unknown.first().map(|(.., first)| {
            let fault = first.clone().translated(msg!("mark-unknown", count = unknown.len(), words));
            fault.option("--mark WORD=MEANING").about(unknown.iter().take(KEPT).map(|(word, ..)| *word))
        });
        all.into_iter().chain(faults).collect()
    }
}
