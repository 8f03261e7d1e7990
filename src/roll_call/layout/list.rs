//! A row per pupil and day.

use jiff::civil::Date;

use super::DATE;
use super::scan::Scan;
use crate::diagnostic::Result;
use crate::input::table::partly_filled::PartlyFilled;
use crate::input::table::row::Row;
use crate::people::columns::MARKS;

/// `assumed` is the date of a list that gives none.
pub(super) fn read(mut scan: Scan, assumed: Option<Date>) -> Result<()> {
    let (marks, date) = (scan.table.header.series(MARKS)?, scan.table.header.one(DATE)?);
    let first_mark = marks.columns.first().copied().unwrap_or_default();
    scan.watch_unused(|column| marks.columns.contains(&column) || date == Some(column));
    let (mut row, mut dates, mut undated) = (Row::default(), PartlyFilled::new(date), None);
    while scan.next(&mut row)? {
        let Some(who) = scan.pupil(&row, &marks.columns)? else { continue };
        let when = match date.filter(|_| !dates.cell(&row).is_empty()) {
            Some(column) => scan.date(&row, column, first_mark),
            None => Some(*undated.get_or_insert_with(|| scan.when(assumed.map(Into::into), first_mark))),
        };
        if let (Some(when), Some(mark)) = (when, scan.mark(&row, &marks.columns, marks.numbered)) {
            scan.enter(&row, who, when, mark);
        }
    }
    dates.finish(&scan.table, scan.notes);
    scan.finish();
    Ok(())
}
