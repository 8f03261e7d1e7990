//! What the layouts share as they go down a table: its pupils, dates, marks and unread columns.

use super::assumptions::Assumptions;
use super::cells::{CellKind, DaySoFar, Misread};
use super::dates::{PendingDay, TableDays};
use super::day_columns::Written;
use super::here_or_away::HereOrAway;
use super::interner::Interner;
use super::unread_column::{UnreadColumn, is_digit_mark};
use crate::date::order::Evidence;
use crate::diagnostic::{Diagnostic, Level, Notes, Result, column_letters};
use crate::input::memo::{Key, Memo};
use crate::input::row::{COLUMN_LIMIT, Row};
use crate::input::table::body::Table;
use crate::people::classes::choose_groups;
use crate::people::columns::Columns;
use crate::people::roster::ends::EndColumns;
use crate::roll_call::ledger::{Entry, Ledger, Mark, SpellingId, WhenId};
use crate::typed::quoted;

/// Parts the cells of a spelling. No text has this byte.
const CELL_END: u8 = 0xFF;

/// Where one table's findings go.
pub(super) struct Findings<'a> {
    pub(super) ledger: &'a mut Ledger,
    pub(super) notes: &'a mut Notes,
    pub(super) evidence: &'a mut Evidence,
    pub(super) days: &'a mut TableDays,
}

pub(super) struct Scan<'a> {
    pub(super) table: Table,
    pub(super) people: Columns,
    /// A register's Joined and Left.
    ends: Option<EndColumns>,
    pub(super) assumptions: &'a Assumptions,
    pub(super) ledger: &'a mut Ledger,
    pub(super) notes: &'a mut Notes,
    pub(super) evidence: &'a mut Evidence,
    pub(super) days: &'a mut TableDays,
    /// The first and last of the pupil's columns, if no other comes between them.
    adjacent_columns: Option<(usize, usize)>,
    /// Otherwise the current row's cells in those columns are copied here.
    joined_cells: Vec<u8>,
    spellings: Interner<SpellingId>,
    whens: Interner<WhenId>,
    marks: Memo<Mark>,
    unread_columns: Vec<UnreadColumn>,
    first_spelling: usize,
    first_entry: usize,
    is_marked_in_digits: bool,
    here_or_away: HereOrAway,
}

impl<'a> Scan<'a> {
    /// The table is the ledger's latest sheet.
    pub(super) fn new(
        table: Table,
        people: Columns,
        ends: Option<EndColumns>,
        assumptions: &'a Assumptions,
        findings: Findings<'a>,
    ) -> Self {
        let Findings { ledger, notes, evidence, days } = findings;
        let outermost = people.all().min().zip(people.all().max());
        Self {
            adjacent_columns: outermost.filter(|(first, last)| last - first < people.all().count()),
            joined_cells: Vec::new(),
            spellings: Interner::in_turn(),
            whens: Interner::repeating(),
            marks: Memo::new(),
            unread_columns: Vec::new(),
            first_spelling: ledger.spellings.len(),
            first_entry: ledger.entries.len(),
            is_marked_in_digits: false,
            here_or_away: HereOrAway::default(),
            table,
            people,
            ends,
            assumptions,
            ledger,
            notes,
            evidence,
            days,
        }
    }

    /// Watches the columns that are neither the pupil's nor read, in case they hold marks.
    pub(super) fn watch_unread(&mut self, is_read: impl Fn(usize) -> bool) {
        let is_pupils = |column: usize| {
            self.people.all().chain(self.ends.into_iter().flat_map(EndColumns::all)).any(|own| own == column)
        };
        let unread = (0..self.table.width).filter(|&column| !is_read(column) && !is_pupils(column));
        self.unread_columns = unread.take(COLUMN_LIMIT).map(UnreadColumn::new).collect();
    }

    #[inline(always)]
    pub(super) fn next_row(&mut self, row: &mut Row) -> Result<bool> {
        if !self.table.next(row, self.notes)? {
            return Ok(false);
        }
        for column in &mut self.unread_columns {
            column.sample(row, &self.assumptions.vocabulary);
        }
        Ok(true)
    }

    /// The row's pupil, if an earlier row spelt them just so.
    #[inline(always)]
    pub(super) fn known_pupil(&mut self, row: &Row) -> Option<SpellingId> {
        let run = self.adjacent_columns.and_then(|(first, last)| row.run(first, last));
        if run.is_none() {
            self.joined_cells.clear();
            for column in self.people.all() {
                self.joined_cells.extend(row.cell(column).as_bytes());
                self.joined_cells.push(CELL_END);
            }
        }
        let known = self.spellings.get(run.unwrap_or(&self.joined_cells))?;
        self.people.count(row);
        Some(known)
    }

    /// The row's pupil, unless it is about nobody.
    #[inline(always)]
    pub(super) fn pupil(&mut self, row: &Row, mark_columns: &[usize]) -> Result<Option<SpellingId>> {
        match self.known_pupil(row) {
            Some(known) => Ok(Some(known)),
            None => self.new_pupil(row, mark_columns),
        }
    }

    #[cold]
    fn new_pupil(&mut self, row: &Row, mark_columns: &[usize]) -> Result<Option<SpellingId>> {
        if let Some((column, cell)) = self.row_in_one_cell(row) {
            self.error(row, column, fault!("table-other-separator", cell = quoted(cell)));
            return Ok(None);
        }
        let Some(person) = self.people.admit(&mut self.table, row, mark_columns, self.notes)? else { return Ok(None) };
        let who = self.ledger.add_spelling(person, self.table.place.cell(row.line, self.people.lead()));
        let run = self.adjacent_columns.and_then(|(first, last)| row.run(first, last));
        self.spellings.insert(run.unwrap_or(&self.joined_cells), who);
        match self.ends.map(|columns| columns.read(&self.table, row, self.evidence)) {
            Some(Ok(ends)) if ends.are_given() => self.days.stays.push((who, ends)),
            // A list may use Left for the time at which a pupil went home.
            Some(Err(fault)) => self.notes.note(fault),
            _ => {}
        }
        Ok(Some(who))
    }

    /// A row's only cell, if it holds marks behind a separator. `Alder, A` is a name.
    fn row_in_one_cell<'r>(&self, row: &'r Row) -> Option<(usize, &'r str)> {
        let mut filled = row.filled();
        let (Some((column, cell)), None) = (filled.next(), filled.next()) else { return None };
        let pieces: Vec<&str> = cell.split([',', ';', '\t']).collect();
        let is_name = pieces.len() == 2 && cell.contains(", ");
        let is_mark = |piece: &&str| self.assumptions.vocabulary.read(piece, true).is_ok_and(|words| !words.is_empty());
        (!is_name && pieces[1..].iter().any(is_mark)).then_some((column, cell))
    }

    /// The date in a row's `column`, for the marks in `mark_column`.
    #[inline(always)]
    pub(super) fn date(&mut self, row: &Row, column: usize, mark_column: usize) -> Option<WhenId> {
        self.whens.get(row.cell(column).as_bytes()).or_else(|| self.new_date(row, column, mark_column))
    }

    #[cold]
    fn new_date(&mut self, row: &Row, column: usize, mark_column: usize) -> Option<WhenId> {
        let text = row.cell(column);
        let place = self.table.place.cell(row.line, column);
        let stamp = self.evidence.read(text, || place.clone());
        let stamp = self.notes.keep(stamp.map_err(|fault| self.table.fault(row, column, fault)))?;
        let when = self.ledger.add_when(None, mark_column);
        self.days.pending.push(PendingDay {
            when,
            written: Written::Stamp(stamp),
            text: quoted(text),
            place,
            weekday: None,
        });
        self.whens.insert(text.as_bytes(), when);
        Some(when)
    }

    /// The day's mark in these cells.
    #[inline(always)]
    pub(super) fn mark(&mut self, row: &Row, columns: &[usize], kind: CellKind) -> Mark {
        let (first, last) = columns.iter().fold((usize::MAX, 0), |(first, last), &at| (first.min(at), last.max(at)));
        let key = row.key(first, last);
        key.and_then(|key| self.marks.get(key)).unwrap_or_else(|| self.new_mark(row, columns, kind, key))
    }

    #[cold]
    fn new_mark(&mut self, row: &Row, columns: &[usize], kind: CellKind, key: Option<Key>) -> Mark {
        let mut day = DaySoFar::default();
        let mut surplus_column = None;
        for &column in columns {
            self.here_or_away.see_cell(row.cell(column));
            if let Err(misread) = day.add_cell(row.cell(column), kind, &self.assumptions.vocabulary) {
                return self.bad_mark(row, column, misread);
            }
            self.is_marked_in_digits |= is_digit_mark(row.cell(column));
            if day.has_surplus {
                surplus_column.get_or_insert(column);
            }
        }
        let mark = day.mark();
        if !day.has_schools_own_word {
            self.here_or_away
                .see_usual_mark(mark, row.cell(columns[0]), |fault| self.table.fault(row, columns[0], fault));
        }
        // A mark that draws a warning is not remembered, so that each cell that has it is named.
        if let Some(column) = surplus_column {
            self.notes.warn(self.table.fault(row, column, fault!("mark-surplus")));
        } else if let Some(key) = key {
            self.marks.put(key, mark);
        }
        mark
    }

    pub(super) fn bad_mark(&mut self, row: &Row, column: usize, misread: Misread) -> Mark {
        let locate = |fault| self.table.fault(row, column, fault);
        match misread {
            Misread::Fault(fault) => self.ledger.bad_marks.add(|| locate(fault), None),
            Misread::UnknownWord(word) => {
                let fault = || locate(fault!("mark-unknown", count = 1_usize, words = quoted(&word)));
                self.ledger.bad_marks.add(fault, Some(&word))
            }
        }
    }

    #[inline]
    pub(super) fn enter(&mut self, row: &Row, who: SpellingId, when: WhenId, mark: Mark) {
        self.ledger.entries.push(Entry { who, when, line: row.line as u32, mark });
    }

    pub(super) fn error(&mut self, row: &Row, column: usize, fault: Diagnostic) {
        self.notes.error(self.table.fault(row, column, fault));
    }

    pub(super) fn note(&mut self, row: &Row, column: usize, fault: Diagnostic) {
        self.notes.note(self.table.fault(row, column, fault));
    }

    /// Makes the checks that need the whole table.
    pub(super) fn finish(mut self) {
        self.check_unread_columns();
        self.here_or_away.finish(&self.ledger.entries[self.first_entry..], self.days.is_grid, self.notes);
        let spellings = self.ledger.spellings[self.first_spelling..].iter_mut();
        choose_groups(spellings.map(|spelling| (&mut spelling.person, &spelling.place)), self.notes);
        self.people.finish(&self.table, self.notes);
    }

    fn check_unread_columns(&mut self) {
        for unread in &self.unread_columns {
            let Some(level) = unread.concern(self.is_marked_in_digits) else { continue };
            let column = match self.table.header.row().cell(unread.column) {
                "" => column_letters(unread.column),
                header => quoted(header),
            };
            let fault = self.table.header.fault(unread.column, fault!("mark-column-ignored", column));
            if level == Level::Warning { self.notes.warn(fault) } else { self.notes.note(fault) }
        }
    }
}
