//! A row per pupil and a column per day, under a header of one row or two.

use super::dates::{Pending, Written};
use super::marks::Cells;
use super::scan::Scan;
use crate::date::names::weekdays;
use crate::date::stamp::Stamp;
use crate::diagnostic::Result;
use crate::input::row::Row;
use crate::input::table::header::Header;
use crate::language::words;
use crate::people::columns::ROLES;
use crate::typed::{narrow, quoted, whole_number};

/// The columns that are days, and the rows that say so.
pub(super) struct Days {
    /// Each column, its day, and the part of its cell that gives the day.
    columns: Vec<(usize, Written, String)>,
    dates: Row,
    weekdays: Option<Row>,
    /// The row below the header is part of it.
    has_second_row: bool,
}

fn day_number(cell: &str) -> Option<i8> {
    let cell = narrow(cell);
    let cell = words::list("day-unit").find_map(|unit| cell.strip_suffix(unit)).unwrap_or(&cell);
    whole_number(cell).parse().ok().filter(|day| (1..=31).contains(day))
}

/// The row's days. Plain numbers are days if they pass 10, or stand beside `weekdays`.
fn days_in(row: &Row, header: &Header, weekdays: Option<&Row>) -> Vec<(usize, Written, String)> {
    let taken: Vec<usize> = ROLES.iter().flat_map(|role| header.columns(role)).collect();
    let mut dates = Vec::new();
    let mut numbers = Vec::new();
    for (column, cell) in row.filled().filter(|(column, _)| !taken.contains(column)) {
        match (day_number(cell), Stamp::parse_start(cell)) {
            (Some(day), _) => numbers.push((column, Written::Number(day), cell.to_owned())),
            (_, Some((stamp, text))) => dates.push((column, stamp, text, text == cell && stamp.has_year)),
            _ => {}
        }
    }
    // Beside a column headed just `2026-09-14`, one headed `2026-09-14 notes` is no second session.
    let plain: Vec<Stamp> = dates.iter().filter(|date| date.3).map(|date| date.1).collect();
    dates.retain(|(_, stamp, _, is_plain)| *is_plain || !(header.is_release_1_form || plain.contains(stamp)));
    let passes_ten = numbers.len() > 1 && numbers.iter().any(|(_, day, _)| matches!(day, Written::Number(11..)));
    let are_days =
        passes_ten || weekdays.is_some_and(|row| numbers.iter().any(|(column, ..)| !row.cell(*column).is_empty()));
    numbers.retain(|_| are_days && !header.is_release_1_form);
    numbers.extend(dates.into_iter().map(|(column, stamp, text, _)| (column, Written::Stamp(stamp), text.to_owned())));
    numbers.sort_by_key(|(column, ..)| *column);
    numbers
}

/// Whether most of the row's cells that stand by a day in `dates` are weekdays.
fn is_weekdays(row: &Row, dates: &Row) -> bool {
    let beside = dates.filled().filter(|(_, cell)| day_number(cell).is_some() || Stamp::parse_start(cell).is_some());
    let cells: Vec<&str> =
        beside.take(40).map(|(column, _)| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
    cells.iter().filter(|cell| weekdays(cell) != 0).count() * 3 > cells.len() * 2
}

impl Days {
    pub(super) fn find(header: &Header) -> Option<Self> {
        let own = header.row();
        let names: Vec<usize> = ["name", "first", "last"].into_iter().flat_map(|role| header.columns(role)).collect();
        let is_nameless =
            |row: &&Row| names.iter().all(|at| row.cell(*at).is_empty() || row.cell(*at) == own.cell(*at));
        let below = header.below().first().filter(is_nameless);
        let above = header.above().last();
        let arrangements = [(Some(own), below), (Some(own), above), (below, Some(own)), (above, Some(own))];
        let paired = arrangements
            .into_iter()
            .filter(|_| !header.is_release_1_form)
            .filter_map(|(dates, weekdays)| dates.zip(weekdays));
        let paired = paired
            .filter(|(dates, weekdays)| is_weekdays(weekdays, dates))
            .map(|(dates, weekdays)| (dates, Some(weekdays)));
        let alone = [Some(own), below.filter(|_| !header.is_release_1_form && !header.has("marks"))]
            .into_iter()
            .flatten()
            .map(|dates| (dates, None));
        paired.chain(alone).find_map(|(dates, weekdays)| {
            let columns = Some(days_in(dates, header, weekdays)).filter(|columns| !columns.is_empty())?;
            let has_second_row =
                below.is_some_and(|below| [Some(dates), weekdays].iter().flatten().any(|row| row.line == below.line));
            Some(Self { columns, dates: dates.clone(), weekdays: weekdays.cloned(), has_second_row })
        })
    }

    pub(super) fn are_numbers(&self) -> bool {
        self.columns.iter().any(|(_, day, _)| matches!(day, Written::Number(_)))
    }

    /// Whether a title or a name must give some day its month or year.
    pub(super) fn need_month(&self) -> bool {
        !self.columns.iter().any(|(_, day, _)| matches!(day, Written::Stamp(stamp) if stamp.has_year))
    }
}

pub(super) fn read(mut scan: Scan, days: &Days) -> Result<()> {
    let columns: Vec<usize> = days.columns.iter().map(|(column, ..)| *column).collect();
    if let Some(row) = scan.table.header.below().get(usize::from(days.has_second_row)).filter(|row| {
        let sessions = row.filled().filter(|(_, cell)| words::is("session", cell));
        sessions.count() > 1
    }) {
        let [one, other] = [0, 1].map(|after| quoted(row.cell(columns[0] + after)));
        return Err(scan.table.fault(row, columns[0], fault!("day-two-sessions", one, other)).into());
    }
    if days.has_second_row {
        scan.table.extend_header()?;
    }
    scan.table.width = scan.table.width.max(days.dates.width());
    scan.dated.is_grid = true;
    let mut whens = Vec::new();
    for (column, written, text) in &days.columns {
        let place = scan.table.place.cell(days.dates.line, *column);
        let written = match written {
            Written::Stamp(_) => Written::Stamp(scan.evidence.read(text, || place.clone())?),
            number => *number,
        };
        let word = days.weekdays.as_ref().map(|row| row.cell(*column)).filter(|word| weekdays(word) != 0);
        let when = scan.when(*column);
        let cell = Some((quoted(days.dates.cell(*column)), place).into());
        scan.dated.days.push(Pending {
            when,
            written,
            cell,
            weekday: (word.map_or(0, weekdays), word.map(Into::into)),
        });
        whens.push(when);
    }
    scan.watch_unused(|column| columns.contains(&column));
    let mut row = Row::default();
    while scan.next(&mut row)? {
        let Some(who) = scan.pupil(&row, &columns)? else { continue };
        for (&column, &when) in columns.iter().zip(&whens) {
            let mark = scan.mark(&row, &[column], Cells::Marks);
            scan.enter(&row, who, when, mark);
        }
    }
    scan.finish();
    Ok(())
}
