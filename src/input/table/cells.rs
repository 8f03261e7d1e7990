//! A worksheet's filled cells. Only those are held, so a stray cell far away costs nothing.

use std::ops::Range;

use super::row::Row;
use super::workbook::too_large;
use crate::diagnostic::Diagnostic;
use crate::input::lines::{LINE_LIMIT, too_long};
use crate::typed::trim;

/// No spreadsheet program has more columns.
const LAST_COLUMN: u32 = 16_383;

/// A row and a column, from 0.
pub(super) type Address = (u32, u32);

#[derive(Default)]
pub(super) struct Cells {
    text: String,
    filled: Vec<(Address, Range<u32>)>,
    next: usize,
}

/// What a workbook may still unpack to. A few bytes can repeat or merge a cell a million times.
pub(super) struct Budget(pub(super) u64);

impl Budget {
    fn spend(&mut self, cells: usize, length: usize) -> Result<(), Diagnostic> {
        // No cell is written out in fewer bytes than this.
        const CELL: usize = 32;
        self.0 = self.0.checked_sub(cells.saturating_mul(length + CELL) as u64).ok_or_else(too_large)?;
        Ok(())
    }
}

impl Cells {
    /// Puts `text` in a block of `size` rows and columns.
    pub(super) fn fill(
        &mut self,
        at: Address,
        size: Address,
        text: &str,
        budget: &mut Budget,
    ) -> Result<(), Diagnostic> {
        if text.len() > LINE_LIMIT {
            return Err(too_long("cell"));
        }
        if trim(text).is_empty() || size.0 == 0 || size.1 == 0 {
            return Ok(());
        }
        if at.1.saturating_add(size.1 - 1) > LAST_COLUMN {
            return Err(Diagnostic::new("a cell lies past the last column, XFD", "save the workbook again"));
        }
        budget.spend((size.0 as usize).saturating_mul(size.1 as usize), text.len())?;
        let start = self.text.len() as u32;
        self.text.push_str(text);
        for row in at.0..at.0.saturating_add(size.0) {
            self.filled.extend((at.1..at.1 + size.1).map(|column| ((row, column), start..self.text.len() as u32)));
        }
        Ok(())
    }

    /// Spreads each merged range's top-left value over it, in the rows that have something in them.
    pub(super) fn merge(&mut self, ranges: &[(Address, Address)], budget: &mut Budget) -> Result<(), Diagnostic> {
        self.filled.sort_by_key(|(at, _)| *at);
        let mut rows: Vec<u32> = self.filled.iter().map(|(at, _)| at.0).collect();
        rows.dedup();
        let mut spread = Vec::new();
        for &(first, last) in ranges {
            let Ok(found) = self.filled.binary_search_by_key(&first, |(at, _)| *at) else { continue };
            let text = &self.filled[found].1;
            let columns = first.1..=last.1.min(LAST_COLUMN);
            for &row in rows[rows.partition_point(|row| *row < first.0)..].iter().take_while(|row| **row <= last.0) {
                budget.spend(columns.clone().count(), text.len())?;
                spread.extend(columns.clone().map(|column| ((row, column), text.clone())));
            }
        }
        // The merged value comes first, so it wins over anything hidden beneath it.
        self.filled.splice(..0, spread);
        self.filled.sort_by_key(|(at, _)| *at);
        self.filled.dedup_by_key(|(at, _)| *at);
        Ok(())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.filled.is_empty()
    }

    /// Fills `row` from the next row that has any cell.
    pub(super) fn read(&mut self, row: &mut Row) -> bool {
        let Some(&((line, _), _)) = self.filled.get(self.next) else { return false };
        row.restart(u64::from(line) + 1);
        while let Some(((_, column), text)) = self.filled.get(self.next).filter(|(at, _)| at.0 == line) {
            while row.len() < *column as usize {
                row.push("", b'\t');
            }
            row.push(&self.text[text.start as usize..text.end as usize], b'\t');
            self.next += 1;
        }
        true
    }
}
