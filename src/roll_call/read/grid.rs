//! A row per pupil and a column per day.

use super::cells::CellKind;
use super::dates::PendingDay;
use super::day_columns::Written;
use super::day_columns::{DayColumn, DayColumns, has_no_name};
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

    let whens = days.columns.iter().map(|day| add_day(&mut scan, days, day)).collect::<Result<Vec<WhenId>>>()?;
    let columns: Vec<usize> = days.columns.iter().flat_map(|day| day.column..=day.last_column).collect();
    scan.watch_unread(|column| columns.contains(&column));
    let mut row = Row::default();
    while scan.next_row(&mut row)? {
        let Some(who) = scan.pupil(&row, &columns)? else { continue };
        for (day, &when) in days.columns.iter().zip(&whens) {
            let column = if day.last_column == day.column { day.column } else { filled_column(&mut scan, &row, day) };
            let mark = scan.mark(&row, &[column], CellKind::Marks);
            scan.enter(&row, who, when, mark);
        }
    }
    scan.finish();
    Ok(())
}

/// The one column under a merged date that has the row's mark. Two different marks are two sessions.
fn filled_column(scan: &mut Scan, row: &Row, day: &DayColumn) -> usize {
    let mut filled = row.filled_from(day.column).take_while(|(column, _)| *column <= day.last_column);
    let Some((first, one)) = filled.next() else { return day.column };
    if let Some((column, other)) = filled.find(|(_, cell)| *cell != one) {
        scan.error(row, column, fault!("day-two-sessions", one = quoted(one), other = quoted(other)));
    }
    first
}

/// A row of AM and PM under the dates gives each day two roll-calls.
fn refuse_sessions(scan: &Scan, days: &DayColumns) -> Result<()> {
    let Some(row) = scan.table.header.below().get(usize::from(days.has_second_row)) else { return Ok(()) };
    let sessions = row.filled().filter(|(_, cell)| words::is("session", cell)).count();
    if sessions < 2 || !has_no_name(row, &scan.table.header) {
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
    let weekday = day.weekday.as_deref().and_then(|word| Some((Weekdays::read(word)?, word.into())));
    let when = scan.ledger.add_when(None, day.column);
    scan.days.pending.push(PendingDay { when, written, text: quoted(days.dates.cell(day.column)), place, weekday });
    Ok(when)
}
