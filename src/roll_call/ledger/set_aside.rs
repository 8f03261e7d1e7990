//! Leaving out a file or a worksheet that is at fault, so that a run can go on without it.

use std::collections::BTreeSet;

use foldhash::HashMap;
use jiff::civil::Date;

use super::Ledger;
use crate::diagnostic::{Diagnostic, Error, Level, Place};

/// A file or a worksheet that is left out, and the roll-calls that it may hold.
pub(crate) struct SetAside {
    pub(crate) place: Place,
    /// `None` if it may hold any.
    pub(crate) classes: Option<BTreeSet<String>>,
    /// `None` if it may hold any.
    pub(crate) dates: Option<BTreeSet<Date>>,
}

impl SetAside {
    /// One that could not be read to its end may hold anything, whatever its name.
    pub(crate) fn unread(place: Place) -> Self {
        Self { place, classes: None, dates: None }
    }
}

impl Ledger {
    pub(crate) fn set_aside(&mut self, all: Vec<SetAside>) {
        self.leave_out(all.iter().map(|aside| &aside.place));
        self.set_aside.extend(all);
    }

    /// Leaves out everything that these files and worksheets said.
    pub(crate) fn leave_out<'p>(&mut self, places: impl Iterator<Item = &'p Place>) {
        let mut by_file = HashMap::<&str, Vec<&Place>>::default();
        for place in places {
            by_file.entry(&place.file).or_default().push(place);
        }
        if by_file.is_empty() {
            return;
        }
        for sheet in &mut self.sheets {
            let wholes = by_file.get(&*sheet.place.file).map_or(&[][..], Vec::as_slice);
            sheet.is_set_aside |= wholes.iter().any(|whole| sheet.place.is_within(whole));
        }
        self.entries.retain(|entry| !self.sheets[self.whens[entry.when.0 as usize].sheet].is_set_aside);
        self.unscored.retain(|who| !self.sheets[self.spellings[who.0 as usize].sheet].is_set_aside);
    }

    /// Adds that worksheets can be chosen, if all the faults lie in one of a workbook's several.
    pub(crate) fn with_sheet_advice(&self, mut error: Error) -> Error {
        let places = || error.faults.kept.iter().filter_map(|fault| fault.place.as_ref());
        let Some(sheet) = places().next().filter(|first| first.sheet.is_some()).map(|first| first.line(0)) else {
            return error;
        };
        let has_others =
            self.sheets.iter().any(|other| other.place.file == sheet.file && other.place.sheet != sheet.sheet);
        if has_others && places().all(|place| place.is_within(&sheet)) {
            let advice = fault!("table-sheet-at-fault").option("--sheet NAME").at(sheet);
            error.faults.kept.push(Diagnostic { level: Level::Note, ..advice });
        }
        error
    }

    /// A sheet's dates, unless some of its marks have none.
    pub(in crate::roll_call) fn dates_in(&self, sheet: usize) -> Option<BTreeSet<Date>> {
        let first = self.whens.partition_point(|when| when.sheet < sheet);
        let own = self.whens[first..].iter().take_while(|when| when.sheet == sheet);
        own.filter(|when| !when.is_no_day).map(|when| when.date()).collect()
    }
}
