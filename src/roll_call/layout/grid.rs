//! A row per pupil and a column per day.

use super::cells::CellKind;
use super::dates::{PendingDay, Written};
use super::day_columns::{DayColumn, DayColumns};
use super::scan::Scan;
use crate::date::names::Weekdays;
use crate::diagnostic::Result;
use crate::input::row::Row;
use crate::language::words;
use crate::roll_call::ledger::WhenId;
use crate::typed::quoted;

pub(super) fn read(mut scan: Scan, days: &DayColumns) -> Result<()> {
    refuse_sessions(&scan, days)?;
    if days.has_second_row {
        scan.table.extend_header()?;
    }
    scan.table.width = scan.table.width.max(days.dates.width());
    scan.days.is_grid = true;
    let whens = days.columns.iter().map(|day| add_day(&mut scan, days, day)).collect::<Result<Vec<WhenId>>>()?;
    let columns: Vec<usize> = days.columns.iter().map(|day| day.column).collect();
    scan.watch_unread(|column| columns.contains(&column));
    let mut row = Row::default();
    while scan.next_row(&mut row)? {
        let Some(who) = scan.pupil(&row, &columns)? else { continue };
        for (&column, &when) in columns.iter().zip(&whens) {
            let mark = scan.mark(&row, &[column], CellKind::Marks);
            scan.enter(&row, who, when, mark);
        }
    }
    scan.finish();
    Ok(())
}

/// A row of AM and PM under the dates gives each day two roll-calls.
fn refuse_sessions(scan: &Scan, days: &DayColumns) -> Result<()> {
    let Some(row) = scan.table.header.below().get(usize::from(days.has_second_row)) else { return Ok(()) };
    if row.filled().filter(|(_, cell)| words::is("session", cell)).count() < 2 {
        return Ok(());
    }
    let first = days.columns[0].column;
    let fault = fault!("day-two-sessions", one = quoted(row.cell(first)), other = quoted(row.cell(first + 1)));
    Err(scan.table.fault(row, first, fault).into())
}

fn add_day(scan: &mut Scan, days: &DayColumns, day: &DayColumn) -> Result<WhenId> {
    let place = scan.table.place.cell(days.dates.line, day.column);
    let written = match day.written {
        Written::Stamp(_) => Written::Stamp(scan.evidence.read(&day.text, || place.clone())?),
        number @ Written::DayOfMonth(_) => number,
    };
    let weekday = days.weekdays.as_ref().map(|row| row.cell(day.column));
    let weekday = weekday.and_then(|word| Some((Weekdays::read(word)?, word.into())));
    let when = scan.ledger.add_when(None, day.column);
    scan.days.pending.push(PendingDay { when, written, text: quoted(days.dates.cell(day.column)), place, weekday });
    Ok(when)
}
