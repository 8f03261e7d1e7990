//! What holds for a table in `rolls/DATE/`, beyond what holds for any list.

use jiff::civil::Date;

use crate::diagnostic::Result;
use crate::roll_call::ledger::Ledger;

/// Its rows are all for its folder's day, and those that give no class are in that of its file's name.
pub(super) fn settle(ledger: &mut Ledger, sheet: usize, date: Date) -> Result<()> {
    let entries = ledger.entries.iter().rev().take_while(|entry| ledger[entry.when].sheet >= sheet);
    let for_other_day =
        entries.filter(|entry| ledger[entry.when].sheet == sheet && ledger[entry.when].date() != Some(date));
    if let Some(first) = for_other_day.last() {
        return Err(fault!("roll-other-day", date).at(ledger.place(first)).into());
    }
    for id in ledger.spelling_ids_in(sheet) {
        let class = &mut ledger.spellings[id.0 as usize].person.class;
        if class.is_empty() {
            class.clone_from(&ledger.sheets[sheet].class);
        }
    }
    Ok(())
}
