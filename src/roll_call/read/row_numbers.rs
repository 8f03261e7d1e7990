//! An ID column that numbers a table's rows, as a database's export has, and not its pupils.

use foldhash::{HashMap, HashSet};

use crate::diagnostic::Notes;
use crate::people::name::key;
use crate::roll_call::ledger::Ledger;

/// Forgets a sheet's IDs if they differ on every row, while some name comes again on another day.
pub(super) fn forget_ids_of_rows(ledger: &mut Ledger, sheet: usize, notes: &mut Notes) {
    let first_entry = ledger.entries.partition_point(|entry| ledger[entry.when].sheet < sheet);
    let entries = ledger.entries[first_entry..].iter().take_while(|entry| ledger[entry.when].sheet == sheet);
    let mut entries = entries.map(|entry| (&ledger[entry.who].person, ledger[entry.when].date()));
    // Most sheets are one day's, or have their first pupil's ID again soon.
    let first_date = entries.clone().next().map(|(_, date)| date);
    let mut ids = HashSet::default();
    if entries.clone().all(|(_, date)| Some(date) == first_date)
        || !entries.clone().all(|(person, _)| !person.id.is_empty() && ids.insert(&person.id))
    {
        return;
    }
    let mut first_dates = HashMap::default();
    if !entries
        .any(|(person, date)| *first_dates.entry((key(&person.class), key(&person.name))).or_insert(date) != date)
    {
        return;
    }
    notes.note(fault!("pupil-ids-number-rows").at(ledger.sheets[sheet].place.clone()));
    for id in ledger.spelling_ids_in(sheet) {
        let person = &mut ledger.spellings[id.0 as usize].person;
        person.id.clear();
        person.has_loose_id = false;
    }
}
