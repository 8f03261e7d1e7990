//! A worksheet's filled cells. Only those are held, so a stray cell far away costs little.

use std::ops::Range;

use crate::diagnostic::Diagnostic;
use crate::input::lines::{LINE_LIMIT, too_long};
use crate::input::row::{COLUMN_LIMIT, Look, Row};
use crate::typed::trim;

pub(crate) const BYTE_LIMIT: u64 = 256 << 20;
const CELL_LIMIT: u64 = 3_000_000;

/// A row and a column, from 0.
pub(super) type Address = (u32, u32);

pub(super) fn damaged<T>(_: T) -> Diagnostic {
    fault!("workbook-damaged")
}

/// What a workbook has cost so far. A few bytes can repeat, merge or refer to a cell a million times.
#[derive(Default)]
pub(super) struct Budget {
    unpacked: u64,
    text: u64,
    cells: u64,
    steps: u64,
}

fn spend(spent: &mut u64, cost: u64, limit: u64) -> Result<(), Diagnostic> {
    *spent = spent.saturating_add(cost);
    if *spent <= limit { Ok(()) } else { Err(fault!("workbook-large")) }
}

impl Budget {
    pub(super) fn unpack(&mut self, bytes: u64) -> Result<(), Diagnostic> {
        spend(&mut self.unpacked, bytes, BYTE_LIMIT)
    }

    /// A tag, a text or a record, of which a cell takes up to ten: one with a formula and text of its own.
    #[inline]
    pub(super) fn step(&mut self) -> Result<(), Diagnostic> {
        spend(&mut self.steps, 1, 10 * CELL_LIMIT)
    }

    /// Cells, or other things that are held, each with text of this length.
    #[inline]
    pub(super) fn hold(&mut self, cells: u64, length: usize) -> Result<(), Diagnostic> {
        spend(&mut self.cells, cells, CELL_LIMIT)?;
        spend(&mut self.text, cells.saturating_mul(length as u64), BYTE_LIMIT / 4)
    }
}

#[derive(Clone)]
struct Cell {
    at: Address,
    text: Range<u32>,
    /// From 1; 0 if the cell is shown as its text.
    look: u32,
    /// It is the cell to its left, merged across.
    continues: bool,
}

#[derive(Default)]
pub(crate) struct Cells {
    text: String,
    filled: Vec<Cell>,
    looks: Vec<Look>,
    /// The first and last corners of each merged range.
    pub(super) merged: Vec<(Address, Address)>,
    pub(super) hidden: Vec<Range<u32>>,
}

impl Cells {
    /// Puts `text` in a block of `size` rows and columns.
    pub(super) fn fill(
        &mut self,
        at: Address,
        size: Address,
        (text, look): (&str, Option<Look>),
        budget: &mut Budget,
    ) -> Result<(), Diagnostic> {
        if text.len() > LINE_LIMIT {
            return Err(too_long());
        }
        // Charged before it is trimmed, which is what takes the time.
        budget.hold(u64::from(!text.is_empty()), text.len())?;
        let text = trim(text);
        if text.is_empty() || size.0 == 0 || size.1 == 0 {
            return Ok(());
        }
        budget.hold(u64::from(size.0) * u64::from(size.1) - 1, text.len())?;
        let start = self.text.len() as u32;
        self.text.push_str(text);
        let text = start..self.text.len() as u32;
        let mut number = 0;
        if let Some(look) = look {
            budget.hold(2, look.bytes())?;
            self.looks.push(look);
            number = self.looks.len() as u32;
        }
        for row in at.0..at.0.saturating_add(size.0) {
            let columns = at.1..at.1.saturating_add(size.1);
            self.filled.extend(columns.map(|column| Cell {
                at: (row, column),
                text: text.clone(),
                look: number,
                continues: false,
            }));
        }
        Ok(())
    }

    /// Puts the cells in order, and spreads each merged range's value over it.
    pub(super) fn finish(&mut self, budget: &mut Budget) -> Result<(), Diagnostic> {
        self.sort();
        let rows: Vec<u32> = self.filled.chunk_by(|one, other| one.at.0 == other.at.0).map(|row| row[0].at.0).collect();
        // A range is cut down to the rows and columns that have something in them.
        let widest = self.filled.iter().map(|cell| cell.at.1).max().unwrap_or(0);
        let mut spread = Vec::new();
        for &(first, last) in &self.merged {
            let Ok(found) = self.filled.binary_search_by_key(&first, |cell| cell.at) else { continue };
            let cell = &self.filled[found];
            let columns = first.1..=last.1.min(widest);
            for &row in rows[rows.partition_point(|row| *row < first.0)..].iter().take_while(|row| **row <= last.0) {
                let columns = columns.clone().take(COLUMN_LIMIT / 2);
                budget.hold(columns.clone().count().max(1) as u64, cell.text.len())?;
                spread.extend(columns.map(|column| Cell {
                    at: (row, column),
                    continues: column > first.1,
                    ..cell.clone()
                }));
            }
        }
        // The merged value comes first, so it wins over anything hidden beneath it.
        self.filled.splice(..0, spread);
        self.sort();
        self.hidden.sort_unstable_by_key(|rows| rows.start);
        // A row is read from its first column, so the empty cells in it cost something too.
        let rows = self.filled.chunk_by(|one, other| one.at.0 == other.at.0);
        let empty: u64 = rows.map(|row| u64::from(row[row.len() - 1].at.1) + 1 - row.len() as u64).sum();
        budget.hold(empty / 4, 0)
    }

    fn sort(&mut self) {
        if !self.filled.is_sorted_by_key(|cell| cell.at) {
            self.filled.sort_by_key(|cell| cell.at);
        }
        self.filled.dedup_by_key(|cell| cell.at);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.filled.is_empty()
    }

    /// Whether any cell from the `next` on is in one of these columns.
    pub(crate) fn has_any(&self, next: usize, columns: &[usize]) -> bool {
        self.filled[next..].iter().any(|cell| columns.contains(&(cell.at.1 as usize)))
    }

    /// Fills `row` from the next row that has any cell, counting cells in `next`.
    pub(crate) fn read(&self, next: &mut usize, row: &mut Row) -> bool {
        let Some(&Cell { at: (line, _), .. }) = self.filled.get(*next) else { return false };
        row.restart(u64::from(line) + 1);
        let hidden = self.hidden[..self.hidden.partition_point(|rows| rows.start <= line)].last();
        if hidden.is_some_and(|rows| rows.contains(&line)) {
            row.oddities().hidden = true;
        }
        while let Some(Cell { at: (_, column), text, look, continues }) =
            self.filled.get(*next).filter(|cell| cell.at.0 == line)
        {
            while row.len() < *column as usize {
                row.push("", b'\t');
            }
            if let Some(look) = (*look as usize).checked_sub(1) {
                row.oddities().looks.push((*column as usize, self.looks[look].clone()));
            }
            if *continues {
                row.oddities().merged.push(*column as usize);
            }
            row.push(&self.text[text.start as usize..text.end as usize], b'\t');
            *next += 1;
        }
        true
    }
}
