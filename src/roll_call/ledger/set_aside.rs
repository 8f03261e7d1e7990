//! Leaving out a file that is at fault, so that a run can go on without it.

use jiff::civil::Date;

use super::Ledger;
use crate::diagnostic::Place;

/// A file that could not be read, and the class and date in its name.
pub(crate) struct SetAsideFile {
    pub(crate) file: Place,
    pub(crate) class: String,
    pub(crate) date: Option<Date>,
}

impl Ledger {
    /// Leaves out everything that a file said.
    pub(crate) fn set_aside(&mut self, file: SetAsideFile) {
        for sheet in &mut self.sheets {
            sheet.is_set_aside |= sheet.place.file == file.file.file;
        }
        self.entries.retain(|entry| !self.sheets[self.whens[entry.when.0 as usize].sheet].is_set_aside);
        self.unscored.retain(|who| !self.sheets[self.spellings[who.0 as usize].sheet].is_set_aside);
        self.set_aside.push(file);
    }
}
