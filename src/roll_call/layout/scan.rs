//! What the three layouts share as they go down a table: its pupils, dates, marks and spare columns.

use super::interner::Interner;
use super::marks::Marks;
use super::spare::{Spare, is_digit_mark};
use crate::date::{Evidence, Stamp};
use crate::diagnostic::{Diagnostic, Notes, Result, column_letters, quoted};
use crate::input::memo::{Key, Memo};
use crate::input::table::Table;
use crate::input::table::row::Row;
use crate::people::columns::Columns;
use crate::roll_call::ledger::{Entry, Ledger, Mark, Spelling, When};
use crate::roll_call::rule::SURPLUS;

/// A file's dates, which wait for its end because a later one may settle their order.
#[derive(Default)]
pub(super) struct Dates {
    pub(super) evidence: Evidence,
    pub(super) stamps: Vec<(u32, Stamp)>,
}

pub(super) struct Scan<'a> {
    pub(super) table: Table,
    pub(super) people: Columns,
    pub(super) ledger: &'a mut Ledger,
    pub(super) notes: &'a mut Notes,
    dates: &'a mut Dates,
    /// The first and last of the pupil's columns, if no other comes between them.
    together: Option<(usize, usize)>,
    spellings: Interner,
    spelling: Vec<u8>,
    whens: Interner,
    spare: Vec<Spare>,
    marked_in_digits: bool,
    memo: Memo<Mark>,
}

impl<'a> Scan<'a> {
    /// The table is the ledger's latest sheet.
    pub(super) fn new(
        table: Table,
        people: Columns,
        ledger: &'a mut Ledger,
        dates: &'a mut Dates,
        notes: &'a mut Notes,
    ) -> Self {
        let (spellings, whens) = Default::default();
        let together =
            people.all().min().zip(people.all().max()).filter(|(first, last)| last - first < people.all().count());
        Self {
            table,
            people,
            ledger,
            notes,
            dates,
            spellings,
            spelling: Vec::new(),
            whens,
            spare: Vec::new(),
            marked_in_digits: false,
            together,
            memo: Memo::new(),
        }
    }

    /// Watches the columns that are neither the pupil's nor `used`, in case they hold marks.
    pub(super) fn watch_unused(&mut self, used: impl Fn(usize) -> bool) {
        let unused =
            (0..self.table.width).filter(|&column| !used(column) && self.people.all().all(|own| own != column));
        self.spare = unused.map(Spare::new).collect();
    }

    #[inline]
    pub(super) fn next(&mut self, row: &mut Row) -> Result<bool> {
        if !self.table.next(row, self.notes)? {
            return Ok(false);
        }
        self.spare.iter_mut().for_each(|spare| spare.note(row));
        Ok(true)
    }

    /// The row's pupil, unless it is about nobody.
    #[inline]
    pub(super) fn pupil(&mut self, row: &Row, marks: &[usize]) -> Result<Option<u32>> {
        // A spelling is admitted the first time that it is seen.
        if let Some(run) = self.together.and_then(|(first, last)| row.run(first, last))
            && let Some(known) = self.spellings.get(run, 1)
        {
            self.people.note_class(row);
            return Ok(Some(known));
        }
        let marked = || marks.iter().any(|column| !row.cell(*column).is_empty());
        Ok(self.people.admit(&mut self.table, row, marked, self.notes)?.then(|| self.spelling(row)))
    }

    #[inline]
    pub(super) fn spelling(&mut self, row: &Row) -> u32 {
        self.spelling.clear();
        match self.together.and_then(|(first, last)| row.run(first, last)) {
            Some(run) => self.spelling.extend(run),
            None => self.people.all().for_each(|column| {
                self.spelling.extend(row.cell(column).as_bytes());
                self.spelling.push(0xFF);
            }),
        }
        if let Some(known) = self.spellings.get(&self.spelling, 1) {
            return known;
        }
        let (who, sheet) = (self.ledger.spellings.len() as u32, self.ledger.sheets.len() - 1);
        let place = self.table.place.cell(row.line, self.people.lead());
        self.ledger.spellings.push(Spelling { person: self.people.person(row), sheet, place });
        self.spellings.insert(&self.spelling, who);
        who
    }

    /// The date in `column` of `row`, for the marks in column `marks`.
    #[inline]
    pub(super) fn date(&mut self, row: &Row, column: usize, marks: usize) -> Option<u32> {
        let text = row.cell(column);
        if let Some(known) = self.whens.get(text.as_bytes(), 0) {
            return Some(known);
        }
        let stamp = self.dates.evidence.read(text, || self.table.place.cell(row.line, column));
        let stamp = self.notes.keep(stamp.map_err(|fault| self.table.fault(row, column, fault)))?;
        let when = self.when(Some(stamp), marks);
        self.whens.insert(text.as_bytes(), when);
        Some(when)
    }

    pub(super) fn when(&mut self, stamp: Option<Stamp>, column: usize) -> u32 {
        let when = self.ledger.whens.len() as u32;
        self.ledger.whens.push(When { time: None, sheet: self.ledger.sheets.len() - 1, column });
        self.dates.stamps.extend(stamp.map(|stamp| (when, stamp)));
        when
    }

    /// The day's mark in these cells, unless one is bad.
    #[inline]
    pub(super) fn mark(&mut self, row: &Row, columns: &[usize], numbered: bool) -> Option<Mark> {
        let (first, last) = columns.iter().fold((usize::MAX, 0), |(first, last), &at| (first.min(at), last.max(at)));
        let key = row.key(first, last);
        key.and_then(|key| self.memo.get(key)).or_else(|| self.tokenize(row, columns, numbered, key))
    }

    fn tokenize(&mut self, row: &Row, columns: &[usize], numbered: bool, key: Option<Key>) -> Option<Mark> {
        let (mut marks, mut surplus, mut sound) = (Marks::default(), None, true);
        for &column in columns {
            if let Err(fault) = marks.add(row.cell(column), numbered) {
                self.error(row, column, fault);
                sound = false;
            }
            self.marked_in_digits |= is_digit_mark(row.cell(column));
            surplus = surplus.or(marks.surplus.then_some(column));
        }
        if let Some(column) = surplus.filter(|_| sound) {
            self.notes.warn(self.table.fault(row, column, Diagnostic::new(SURPLUS[0], SURPLUS[1])));
        }
        if let Some(key) = key.filter(|_| sound && surplus.is_none()) {
            self.memo.put(key, marks.mark());
        }
        sound.then(|| marks.mark())
    }

    #[inline]
    pub(super) fn enter(&mut self, row: &Row, who: u32, when: u32, mark: Mark) {
        self.ledger.entries.push(Entry { who, when, line: row.line as u32, mark });
    }

    pub(super) fn error(&mut self, row: &Row, column: usize, fault: Diagnostic) {
        self.notes.error(self.table.fault(row, column, fault));
    }

    pub(super) fn finish(self) {
        for spare in self.spare.iter().filter(|spare| spare.looks_like_marks(self.marked_in_digits)) {
            let column = match self.table.header.row.cell(spare.column) {
                "" => column_letters(spare.column),
                header => quoted(header),
            };
            let what = format!("column {column} looks like marks, but is ignored");
            let remedy = "if it should count, head it with a date like 2026-09-14, or like Attempt 2";
            self.notes.warn(self.table.header.fault(spare.column, Diagnostic::new(what, remedy)));
        }
        self.people.finish(&self.table, self.notes);
    }
}
