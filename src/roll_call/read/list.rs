//! A row per pupil and day.

use jiff::civil::Date;

use super::cells::CellKind;
use super::scan::Scan;
use crate::diagnostic::Result;
use crate::input::row::Row;
use crate::input::table::header::Role;
use crate::input::table::partly_filled::PartlyFilled;
use crate::people::columns::without_guard;
use crate::people::name::tidy;

/// The marks are under `role`. `assumed_date` is that of a list that gives none.
pub(super) fn read(mut scan: Scan, role: Role, assumed_date: Option<Date>) -> Result<()> {
    let header = &scan.table.header;
    let marks = header.series(role)?;
    let date_column = header.one("date")?;
    let note_column = header.first("note");
    let trying_column = header.first("trying");
    let kind = match role {
        "status" => CellKind::Attendance,
        _ if marks.numbered => CellKind::Numbered,
        _ => CellKind::Marks,
    };
    let first_mark = marks.columns.first().copied().unwrap_or_default();
    scan.watch_unread(|column| {
        marks.columns.contains(&column) || [date_column, note_column, trying_column].contains(&Some(column))
    });
    scan.table.guard(date_column.into_iter().chain(note_column));
    let mut row = Row::default();
    let mut dates = PartlyFilled::new(date_column);
    let mut assumed_when = None;
    while scan.next_row(&mut row)? {
        let Some(who) = scan.pupil(&row, &marks.columns)? else { continue };
        let when = match date_column {
            Some(column) if !dates.cell(&row).is_empty() => scan.date(&row, column, first_mark),
            _ => Some(*assumed_when.get_or_insert_with(|| scan.ledger.add_when(assumed_date, first_mark))),
        };
        let Some(when) = when else { continue };
        let mark = scan.mark(&row, &marks.columns, kind);
        scan.enter(&row, who, when, mark);
        let trying = row.get(trying_column);
        if !trying.is_empty() {
            let wrong_tries = trying.parse().unwrap_or_else(|_| trying.matches(['n', 'N']).count());
            scan.ledger.trying.insert((when, row.line as u32), wrong_tries.min(4) as u8);
        }
        let note = row.get(note_column);
        if !note.is_empty() {
            scan.ledger.remarks.insert((when, row.line as u32), tidy(&without_guard(note)));
        }
    }
    dates.finish(&scan.table, scan.notes);
    scan.finish();
    Ok(())
}
