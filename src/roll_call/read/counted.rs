//! Counted text into the ledger, for a report that follows each pupil over many days.

use jiff::civil::Date;

use crate::diagnostic::{Notes, Result};
use crate::input::lines::Lines;
use crate::people::person::Person;
use crate::roll_call::counted;
use crate::roll_call::ledger::{Entry, Ledger, Mark, Sheet, SheetKind};

pub(super) fn read(lines: &mut Lines, date: Option<Date>, ledger: &mut Ledger, notes: &mut Notes) -> Result<()> {
    let file = lines.file.clone();
    ledger.sheets.push(Sheet {
        place: file.clone(),
        class: String::new(),
        class_is_file_name: false,
        kind: SheetKind::Counted,
        is_roll: false,
        is_set_aside: false,
    });
    let when = ledger.add_when(date, 0);
    counted::read(lines, true, notes, &mut |roll| {
        let class = ledger.numbering.next(date).to_string();
        for pupil in roll.pupils() {
            let person = Person { class: class.clone(), name: pupil.name.into(), ..Person::default() };
            let who = ledger.add_spelling(person, file.line(pupil.line.into()));
            ledger.entries.push(Entry { who, when, line: pupil.line, mark: Mark::Day(pupil.day) });
        }
    })
}
