//! The marks that stand in a school's journal, as entries of the ledger beside those from its tables.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use jiff::civil::Date;

use super::{Entry, Ledger, Mark, Sheet, SheetKind, SpellingId, WhenId};
use crate::diagnostic::Place;
use crate::people::child_key::ChildKey;
use crate::people::name::key;
use crate::people::person::Person;
use crate::roll_call::day::Marked;

/// The entry that gave a mark.
#[derive(Clone)]
pub(crate) struct Origin {
    pub(crate) place: Place,
    pub(crate) by: Arc<str>,
}

/// A mark that stands.
pub(crate) struct JournalMark<'a> {
    pub(crate) child: ChildKey,
    /// As the roster has the child.
    pub(crate) person: &'a Person,
    pub(crate) class: &'a str,
    pub(crate) mark: Marked,
    pub(crate) wrong_tries: Option<u8>,
    pub(crate) note: Option<&'a str>,
    pub(crate) origin: OriginId,
}

#[derive(Clone, Copy)]
pub(crate) struct OriginId(u32);

/// The day that marks are being added to.
#[derive(Clone, Copy)]
pub(crate) struct JournalDay(WhenId);

#[derive(Default)]
pub(in crate::roll_call) struct JournalMarks {
    /// An entry's `line` is its place here.
    origins: Vec<Origin>,
    /// Each child's classes.
    spellings: HashMap<ChildKey, Vec<SpellingId>>,
    /// By day and the key of the class, the folder of each roll that an entry has marked whole.
    whole_rolls: HashMap<(Date, String), Place>,
    replaced: HashSet<(ChildKey, Date, String)>,
}

impl JournalMarks {
    pub(in crate::roll_call) fn whole_roll(&self, date: Option<Date>, class: &str) -> Option<&Place> {
        if self.whole_rolls.is_empty() { None } else { self.whole_rolls.get(&(date?, key(class))) }
    }

    /// Whether an entry has replaced this mark in a table.
    pub(in crate::roll_call) fn replace(&self, child: ChildKey, date: Date, mark: Marked) -> bool {
        !self.replaced.is_empty() && self.replaced.contains(&(child, date, mark.written()))
    }
}

impl Ledger {
    pub(crate) fn add_journal_day(&mut self, date: Date, folder: Place) -> JournalDay {
        let kind = SheetKind::Journal;
        let class = String::new();
        self.sheets.push(Sheet {
            place: folder,
            class,
            class_is_file_name: false,
            kind,
            is_roll: false,
            is_set_aside: false,
        });
        JournalDay(self.add_when(Some(date), 0))
    }

    pub(crate) fn add_origin(&mut self, origin: Origin) -> OriginId {
        self.journal.origins.push(origin);
        OriginId(self.journal.origins.len() as u32 - 1)
    }

    pub(crate) fn add_journal_mark(&mut self, JournalDay(when): JournalDay, given: JournalMark) {
        let who = self.spelling_in_journal(&given);
        let mut line = given.origin.0;
        if given.wrong_tries.is_some() || given.note.is_some() {
            // These are looked up by the line, so it must be this mark's alone.
            line = self.add_origin(self.journal.origins[line as usize].clone()).0;
            self.trying.extend(given.wrong_tries.map(|tries| ((when, line), tries.min(4))));
            self.remarks.extend(given.note.map(|note| ((when, line), note.to_owned())));
        }
        self.entries.push(Entry { who, when, line, mark: given.mark.0.map_or(Mark::NotExpected, Mark::Day) });
    }

    fn spelling_in_journal(&mut self, given: &JournalMark) -> SpellingId {
        let known = self.journal.spellings.get(&given.child).into_iter().flatten();
        if let Some(id) = known.copied().find(|id| self[*id].person.class == given.class) {
            return id;
        }
        let place = self.journal.origins[given.origin.0 as usize].place.clone();
        let id = self.add_spelling(Person { class: given.class.into(), ..given.person.clone() }, place);
        self.spellings[id.0 as usize].key = Some(given.child);
        self.journal.spellings.entry(given.child).or_default().push(id);
        id
    }

    pub(crate) fn add_whole_roll(&mut self, date: Date, class: &str, place: Place) {
        self.journal.whole_rolls.insert((date, key(class)), place);
    }

    pub(crate) fn replace_table_mark(&mut self, child: ChildKey, date: Date, written: String) {
        self.journal.replaced.insert((child, date, written));
    }

    /// The entries that say whether a pupil is still trying, and have the note: the journal's, if it has any.
    pub(in crate::roll_call) fn latest_word<'e, Who>(
        &self,
        entries: &'e [Entry<Who>],
    ) -> impl Iterator<Item = &'e Entry<Who>> {
        let is_in_journal = entries.iter().any(|entry| self.origin(entry).is_some());
        entries.iter().filter(move |entry| self.origin(entry).is_some() == is_in_journal)
    }

    #[inline]
    pub(in crate::roll_call) fn origin<Who>(&self, entry: &Entry<Who>) -> Option<&Origin> {
        if self.journal.origins.is_empty() || self.sheet_of(entry).kind != SheetKind::Journal {
            return None;
        }
        self.journal.origins.get(entry.line as usize)
    }
}
