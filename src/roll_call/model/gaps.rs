//! The roll-calls that a report lacks, and why.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::Serialize;

use crate::diagnostic::{Notes, Place, Result};
use crate::people::classes::by_class;
use crate::phrase::Phrase;

/// Which roll-call.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Heading<'a> {
    pub(crate) class: &'a str,
    pub(crate) date: Option<Date>,
}

impl std::fmt::Display for Heading<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.class)?;
        self.date.map_or(Ok(()), |date| write!(f, " ({date})"))
    }
}

/// A file or a roll-call that was set aside.
#[derive(Serialize)]
pub(crate) struct Unread {
    pub(crate) file: String,
    pub(crate) class: Option<String>,
    pub(crate) date: Option<Date>,
    /// The whole file or worksheet, or if just one roll-call was set aside, the cell at fault.
    #[serde(skip)]
    pub(crate) place: Place,
}

impl Unread {
    pub(crate) fn whole(place: &Place, class: Option<String>, date: Option<Date>) -> Self {
        Self { file: place.file.to_string(), class, date, place: place.clone() }
    }

    pub(crate) fn phrase(&self) -> Phrase {
        match &self.class {
            Some(class) if self.place.line > 0 => {
                msg!("aside-roll-call", class = Heading { class, date: self.date }.to_string(), place = self.place)
            }
            Some(class) => msg!("aside-class-file", file = self.place, class),
            None if self.place.line > 0 => msg!("aside-entry", place = self.place),
            None => msg!("aside-file", file = self.place),
        }
    }
}

#[derive(Default)]
pub(crate) struct Gaps<'a> {
    pub(crate) not_taken: Vec<Heading<'a>>,
    /// Everybody in the class was `n/a`.
    pub(crate) not_expected: Vec<Heading<'a>>,
    pub(crate) unread: Vec<Unread>,
    /// Classes with no marks, whose marks may be in a file that was set aside.
    pub(crate) unheard: Vec<&'a str>,
    /// The school day that was asked for by itself.
    pub(crate) due: Option<Date>,
    /// The other school days on which no class took its roll-call.
    pub(crate) days_without_roll: BTreeSet<Date>,
    /// Nothing was taken on any chosen day.
    pub(crate) is_empty: bool,
}

impl Gaps<'_> {
    /// Says what a report cannot show: that it is empty, or unless it `lists` them, which classes it lacks.
    pub(crate) fn explain(&self, lists: bool, notes: &mut Notes) -> Result<()> {
        if self.is_empty && self.unread.is_empty() {
            notes.warn(fault!("none-taken"));
        }
        if !self.unread.is_empty() {
            notes.note_aside(fault!("report-incomplete"));
        }
        if !self.unheard.is_empty() {
            notes.list(fault!("not-heard", classes = self.unheard));
        }
        if lists && !self.days_without_roll.is_empty() {
            notes.note_aside(fault!(
                "day-no-roll",
                dates = listed(&self.days_without_roll.iter().copied().collect::<Vec<Date>>())
            ));
        }
        if !lists {
            list_by_class(&self.not_taken, "not-taken-on", notes);
            list_by_class(&self.not_expected, "not-expected-on", notes);
        }
        notes.check()
    }
}

/// More dates than this are given by their count, the first and the last.
const MOST_DATES_LISTED: usize = 10;

/// For each class, the `message` with its dates.
fn list_by_class(headings: &[Heading], message: &'static str, notes: &mut Notes) {
    for (class, missed) in by_class(headings, |heading| heading.class) {
        let dates: Vec<Date> = missed.iter().filter_map(|heading| heading.date).collect();
        notes.list(if dates.is_empty() {
            fault!("not-taken", class)
        } else {
            fault!(message, class, dates = listed(&dates))
        });
    }
}

fn listed(dates: &[Date]) -> Vec<Phrase> {
    match dates {
        [first, .., last] if dates.len() > MOST_DATES_LISTED => {
            vec![msg!("many-days", count = dates.len(), first, last)]
        }
        _ => dates.iter().map(|date| msg!("text-bare", name = date)).collect(),
    }
}
