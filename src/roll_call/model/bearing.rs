//! Which messages about the files bear on the chosen days and classes.

use foldhash::{HashMap, HashSet};

use super::calls::Calls;
use super::filter::Filter;
use crate::diagnostic::{Batch, Notes, Place};

/// The chosen classes' sheets. A sheet of one day must be of a chosen day.
///
/// One of several days counts whichever they are, since a message about it may be why a chosen day is missing.
fn bearing_sheets(calls: &Calls, filter: &Filter) -> HashSet<usize> {
    let mut sheets = HashSet::default();
    let chosen: Vec<bool> = calls.school.classes.iter().map(|class| filter.has_class(&class.name)).collect();
    for call in calls.all.iter().filter(|call| chosen[call.class.0 as usize]) {
        sheets.extend(calls.entries(call).iter().map(|entry| calls.ledger[entry.when].sheet));
    }
    sheets.retain(|sheet| {
        calls.ledger.dates_in(*sheet).is_none_or(|dates| dates.len() != 1 || filter.has_date(dates.first().copied()))
    });
    sheets
}

/// Passes on what reading the files drew, but for what is about a sheet that has marks and none that bear.
pub(super) fn pass_on(held: Vec<Batch>, calls: &Calls, filter: &Filter, notes: &mut Notes) {
    if held.is_empty() {
        return;
    }
    let bearing = bearing_sheets(calls, filter);
    let with_marks: HashSet<usize> =
        calls.all.iter().flat_map(|call| calls.entries(call)).map(|entry| calls.ledger[entry.when].sheet).collect();
    let sheets = calls.ledger.sheets.iter().enumerate();
    let by_place: HashMap<_, usize> =
        sheets.map(|(number, sheet)| ((&*sheet.place.file, sheet.place.sheet.as_deref()), number)).collect();
    let bears = |place: &Place| {
        let sheet = by_place.get(&(&*place.file, place.sheet.as_deref()));
        sheet.is_none_or(|sheet| bearing.contains(sheet) || !with_marks.contains(sheet))
    };
    for mut batch in held {
        batch.kept.retain(|message| message.place.as_ref().is_none_or(&bears));
        if !batch.kept.is_empty() {
            notes.warnings.absorb(batch, None);
        }
    }
}
