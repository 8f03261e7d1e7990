//! What the layouts share as they go down a table: its pupils, dates, marks and spare columns.

use jiff::civil::Date;

use super::assumptions::Assumptions;
use super::dates::{Dated, Pending, Written};
use super::interner::Interner;
use super::marks::{Cells, Marks, Misread};
use super::unread_column::{UnreadColumn, is_digit_mark};
use crate::date::order::Evidence;
use crate::diagnostic::{Diagnostic, Level, Notes, Result, column_letters};
use crate::input::memo::{Key, Memo};
use crate::input::row::Row;
use crate::input::table::body::Table;
use crate::language::words;
use crate::people::classes::choose_groups;
use crate::people::columns::Columns;
use crate::roll_call::ledger::{BadMark, Entry, Ledger, Mark, Spelling, When};
use crate::roll_call::rule::Outcome;
use crate::typed::quoted;

/// Where one table's findings go.
pub(super) struct Findings<'a> {
    pub(super) ledger: &'a mut Ledger,
    pub(super) notes: &'a mut Notes,
    pub(super) evidence: &'a mut Evidence,
    pub(super) dated: &'a mut Dated,
}

pub(super) struct Scan<'a> {
    pub(super) table: Table,
    pub(super) people: Columns,
    pub(super) assumptions: &'a Assumptions,
    pub(super) ledger: &'a mut Ledger,
    pub(super) notes: &'a mut Notes,
    pub(super) evidence: &'a mut Evidence,
    pub(super) dated: &'a mut Dated,
    /// The first and last of the pupil's columns, if no other comes between them.
    together: Option<(usize, usize)>,
    spellings: Interner,
    spelling: Vec<u8>,
    whens: Interner,
    spare: Vec<UnreadColumn>,
    memo: Memo<Mark>,
    /// How many spellings and entries the ledger had before this table.
    start: (usize, usize),
    marked_in_digits: bool,
    /// The first lone wrong mark whose meaning the school has not given, and whether any such mark is a cross.
    lone_wrong: Option<(Diagnostic, bool)>,
}

impl<'a> Scan<'a> {
    /// The table is the ledger's latest sheet.
    pub(super) fn new(table: Table, people: Columns, assumptions: &'a Assumptions, findings: Findings<'a>) -> Self {
        let Findings { ledger, notes, evidence, dated } = findings;
        let together =
            people.all().min().zip(people.all().max()).filter(|(first, last)| last - first < people.all().count());
        let start = (ledger.spellings.len(), ledger.entries.len());
        let memo = Memo::new();
        let (spellings, spelling, whens, spare, marked_in_digits, lone_wrong) = Default::default();
        Self {
            table,
            people,
            assumptions,
            ledger,
            notes,
            evidence,
            dated,
            together,
            spellings,
            spelling,
            whens,
            spare,
            memo,
            start,
            marked_in_digits,
            lone_wrong,
        }
    }

    /// Watches the columns that are neither the pupil's nor `used`, in case they hold marks.
    pub(super) fn watch_unused(&mut self, used: impl Fn(usize) -> bool) {
        let unused =
            (0..self.table.width).filter(|&column| !used(column) && self.people.all().all(|own| own != column));
        self.spare = unused.take(crate::input::row::COLUMN_LIMIT).map(UnreadColumn::new).collect();
    }

    #[inline(always)]
    pub(super) fn next(&mut self, row: &mut Row) -> Result<bool> {
        if !self.table.next(row, self.notes)? {
            return Ok(false);
        }
        for spare in &mut self.spare {
            spare.note(row, &self.assumptions.vocabulary);
        }
        Ok(true)
    }

    /// The row's pupil, if an earlier row spelt them just so.
    #[inline(always)]
    pub(super) fn known(&mut self, row: &Row) -> Option<u32> {
        let run = self.together.and_then(|(first, last)| row.run(first, last));
        if run.is_none() {
            self.spelling.clear();
            for column in self.people.all() {
                self.spelling.extend(row.cell(column).as_bytes());
                self.spelling.push(0xFF);
            }
        }
        let known = self.spellings.get(run.unwrap_or(&self.spelling), 1)?;
        self.people.count(row);
        Some(known)
    }

    /// The row's pupil, unless it is about nobody.
    #[inline(always)]
    pub(super) fn pupil(&mut self, row: &Row, marks: &[usize]) -> Result<Option<u32>> {
        self.known(row).map_or_else(|| self.admit(row, marks), |known| Ok(Some(known)))
    }

    #[cold]
    fn admit(&mut self, row: &Row, marks: &[usize]) -> Result<Option<u32>> {
        let Some(person) = self.people.admit(&mut self.table, row, marks, self.notes)? else { return Ok(None) };
        let who = self.ledger.spellings.len() as u32;
        let sheet = self.ledger.sheets.len() - 1;
        self.ledger.spellings.push(Spelling {
            person,
            sheet,
            place: self.table.place.cell(row.line, self.people.lead()),
        });
        let run = self.together.and_then(|(first, last)| row.run(first, last));
        self.spellings.insert(run.unwrap_or(&self.spelling), who);
        Ok(Some(who))
    }

    /// The date in `column` of `row`, for the marks in column `marks`.
    #[inline(always)]
    pub(super) fn date(&mut self, row: &Row, column: usize, marks: usize) -> Option<u32> {
        self.whens.get(row.cell(column).as_bytes(), 0).or_else(|| self.new_date(row, column, marks))
    }

    #[cold]
    fn new_date(&mut self, row: &Row, column: usize, marks: usize) -> Option<u32> {
        let text = row.cell(column);
        let place = self.table.place.cell(row.line, column);
        let stamp = self.evidence.read(text, || place.clone());
        let stamp = self.notes.keep(stamp.map_err(|fault| self.table.fault(row, column, fault)))?;
        let when = self.when(marks);
        let cell = (!stamp.has_year).then(|| (quoted(text), place).into());
        self.dated.days.push(Pending { when, written: Written::Stamp(stamp), cell, weekday: (0, None) });
        self.whens.insert(text.as_bytes(), when);
        Some(when)
    }

    /// A day whose marks are in `column`, and whose time is still to be settled.
    pub(super) fn when(&mut self, column: usize) -> u32 {
        self.ledger.whens.push(When { time: None, sheet: self.ledger.sheets.len() - 1, column });
        self.ledger.whens.len() as u32 - 1
    }

    /// The day of rows that give none.
    pub(super) fn assumed(&mut self, date: Option<Date>, column: usize) -> u32 {
        let when = self.when(column);
        self.ledger.whens[when as usize].time = date.map(|date| date.at(0, 0, 0, 0));
        when
    }

    /// The day's mark in these cells.
    #[inline(always)]
    pub(super) fn mark(&mut self, row: &Row, columns: &[usize], kind: Cells) -> Mark {
        let (first, last) = columns.iter().fold((usize::MAX, 0), |(first, last), &at| (first.min(at), last.max(at)));
        let key = row.key(first, last);
        key.and_then(|key| self.memo.get(key)).unwrap_or_else(|| self.tokenize(row, columns, kind, key))
    }

    #[cold]
    fn tokenize(&mut self, row: &Row, columns: &[usize], kind: Cells, key: Option<Key>) -> Mark {
        let mut marks = Marks::default();
        let mut surplus = None;
        for &column in columns {
            let slip = |fault, word| BadMark { fault: self.table.fault(row, column, fault), word };
            match marks.add(row.cell(column), kind, &self.assumptions.vocabulary) {
                Err(Misread::Unknown(word)) => {
                    return self.ledger.bad(|| slip(fault!("level-error"), Some(word.clone())), Some(&word));
                }
                Err(Misread::Fault(fault)) => return self.ledger.bad(|| slip(fault, None), None),
                Ok(()) => self.marked_in_digits |= is_digit_mark(row.cell(column)),
            }
            surplus = surplus.or(marks.surplus.then_some(column));
        }
        let mark = marks.mark();
        let cell = row.cell(columns[0]);
        if is_lone_wrong(mark) && !marks.is_own {
            let doubt = || fault!("mark-here-or-away", cell = quoted(cell)).option("--mark WORD=MEANING").about([cell]);
            self.lone_wrong.get_or_insert_with(|| (self.table.fault(row, columns[0], doubt()), false)).1 |=
                words::is("cross", cell);
        }
        match (surplus, key) {
            (Some(column), _) => self.notes.warn(self.table.fault(row, column, fault!("mark-surplus"))),
            (None, Some(key)) => self.memo.put(key, mark),
            (None, None) => {}
        }
        mark
    }

    #[inline]
    pub(super) fn enter(&mut self, row: &Row, who: u32, when: u32, mark: Mark) {
        self.ledger.entries.push(Entry { who, when, line: row.line as u32, mark });
    }

    pub(super) fn error(&mut self, row: &Row, column: usize, fault: Diagnostic) {
        self.notes.error(self.table.fault(row, column, fault));
    }

    pub(super) fn note(&mut self, row: &Row, column: usize, fault: Diagnostic) {
        self.notes.note(self.table.fault(row, column, fault));
    }

    pub(super) fn finish(self) {
        for spare in &self.spare {
            let Some(level) = spare.concern(self.marked_in_digits) else { continue };
            let column = match self.table.header.row().cell(spare.column) {
                "" => column_letters(spare.column),
                header => quoted(header),
            };
            let fault = self.table.header.fault(spare.column, fault!("mark-column-ignored", column));
            if level == Level::Warning { self.notes.warn(fault) } else { self.notes.note(fault) }
        }
        let marks = || self.ledger.entries[self.start.1..].iter().map(|entry| entry.mark);
        if let Some((doubt, any_cross)) = self.lone_wrong
            && !marks().any(|mark| matches!(mark, Mark::Day(day) if day.attempts.count() > 1))
            && (any_cross || marks().filter(|mark| is_lone_wrong(*mark)).nth(2).is_some())
        {
            self.notes.note(doubt);
        }
        choose_groups(
            self.ledger.spellings[self.start.0..].iter_mut().map(|it| (&mut it.person, &it.place)),
            self.notes,
        );
        self.people.finish(&self.table, self.notes);
    }
}

fn is_lone_wrong(mark: Mark) -> bool {
    matches!(mark, Mark::Day(day) if day.attempts.count() == 1 && day.outcome() == Outcome::Remedial)
}
