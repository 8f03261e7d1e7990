//! A row per pupil and day.

use jiff::civil::Date;

use super::marks::Cells;
use super::scan::Scan;
use crate::diagnostic::Result;
use crate::input::row::Row;
use crate::input::table::header::Role;
use crate::input::table::partly_filled::PartlyFilled;
use crate::people::columns::without_guard;
use crate::people::name::tidy;

/// The marks are under `role`. `assumed` is the date of a list that gives none.
pub(super) fn read(mut scan: Scan, role: Role, assumed: Option<Date>) -> Result<()> {
    let header = &scan.table.header;
    let marks = header.series(role)?;
    let date = header.one("date")?;
    let note = header.first("note");
    let kind = match role {
        "status" => Cells::Attendance,
        _ if marks.numbered => Cells::Numbered,
        _ => Cells::Marks,
    };
    let first_mark = marks.columns.first().copied().unwrap_or_default();
    scan.watch_unused(|column| marks.columns.contains(&column) || [date, note].contains(&Some(column)));
    scan.table.guard(date.into_iter().chain(note));
    let mut row = Row::default();
    let mut dates = PartlyFilled::new(date);
    let mut undated = None;
    while scan.next(&mut row)? {
        let Some(who) = scan.pupil(&row, &marks.columns)? else { continue };
        let when = match date.filter(|_| !dates.cell(&row).is_empty()) {
            Some(column) => scan.date(&row, column, first_mark),
            None => Some(*undated.get_or_insert_with(|| scan.assumed(assumed, first_mark))),
        };
        let Some(when) = when else { continue };
        let mark = scan.mark(&row, &marks.columns, kind);
        scan.enter(&row, who, when, mark);
        if !row.get(note).is_empty() {
            scan.ledger.remarks.insert((when, row.line as u32), tidy(&without_guard(row.get(note))));
        }
    }
    dates.finish(&scan.table, scan.notes);
    scan.finish();
    Ok(())
}
