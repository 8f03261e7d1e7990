//! Which columns of a grid are days, by a header of one row or two.

use super::dates::Written;
use crate::date::names::Weekdays;
use crate::date::stamp::Stamp;
use crate::input::row::Row;
use crate::input::table::header::Header;
use crate::language::words;
use crate::people::columns::{NAMES, ROLES};
use crate::typed::{narrow, whole_number};

/// A header may number a pupil's attempts up to here. Numbers that go higher are days of a month.
const MOST_ATTEMPT_COLUMNS: i8 = 10;

pub(super) struct DayColumn {
    pub(super) column: usize,
    pub(super) written: Written,
    /// The part of its cell that gives the day.
    pub(super) text: String,
}

pub(super) struct DayColumns {
    pub(super) columns: Vec<DayColumn>,
    pub(super) dates: Row,
    pub(super) weekdays: Option<Row>,
    /// The row below the header is part of it.
    pub(super) has_second_row: bool,
}

impl DayColumns {
    pub(super) fn find(header: &Header) -> Option<Self> {
        let below = header.below().first().filter(|row| has_no_name(row, header));
        arrangements(header, below).into_iter().find_map(|(dates, weekdays)| {
            let mut columns = dated_columns(dates, header);
            columns.extend(numbered_days(dates, header, weekdays));
            columns.sort_by_key(|day| day.column);
            if columns.is_empty() {
                return None;
            }
            let is_below = |row: &Row| below.is_some_and(|below| below.line == row.line);
            let has_second_row = is_below(dates) || weekdays.is_some_and(is_below);
            Some(Self { columns, dates: dates.clone(), weekdays: weekdays.cloned(), has_second_row })
        })
    }

    pub(super) fn are_numbers(&self) -> bool {
        self.columns.iter().any(|day| matches!(day.written, Written::DayOfMonth(_)))
    }

    /// Whether a title or a name must give some day its month or year.
    pub(super) fn need_month(&self) -> bool {
        !self.columns.iter().any(|day| matches!(day.written, Written::Stamp(stamp) if stamp.has_year))
    }
}

/// A row is no pupil's if its name is empty, or is the header's own cell merged downward.
fn has_no_name(row: &Row, header: &Header) -> bool {
    let mut names = NAMES.into_iter().flat_map(|role| header.columns(role));
    names.all(|column| row.cell(column).is_empty() || row.cell(column) == header.row().cell(column))
}

/// The rows that may hold the dates, likeliest first, each with the row of weekdays beside it.
fn arrangements<'a>(header: &'a Header, below: Option<&'a Row>) -> Vec<(&'a Row, Option<&'a Row>)> {
    let own = header.row();
    if header.is_release_1_form {
        return vec![(own, None)];
    }
    let neighbours = || below.into_iter().chain(header.above().last());
    let pairs = neighbours().map(|other| (own, other)).chain(neighbours().map(|other| (other, own)));
    let pairs = pairs.filter(|(dates, weekdays)| is_weekdays(weekdays, dates));
    let mut arrangements: Vec<_> = pairs.map(|(dates, weekdays)| (dates, Some(weekdays))).collect();
    arrangements.push((own, None));
    if !header.has("marks") {
        arrangements.extend(below.map(|dates| (dates, None)));
    }
    arrangements
}

/// Whether most of the row's cells that stand by a day in `dates` are weekdays.
fn is_weekdays(row: &Row, dates: &Row) -> bool {
    let days = dates.filled().filter(|(_, cell)| day_number(cell).is_some() || Stamp::parse_start(cell).is_some());
    let beside: Vec<&str> = days.take(40).map(|(column, _)| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
    let weekdays = beside.iter().filter(|cell| Weekdays::read(cell).is_some()).count();
    weekdays * 3 > beside.len() * 2
}

fn day_number(cell: &str) -> Option<i8> {
    let cell = narrow(cell);
    let cell = words::list("day-unit").find_map(|unit| cell.strip_suffix(unit)).unwrap_or(&cell);
    whole_number(cell).parse().ok().filter(|day| (1..=31).contains(day))
}

/// The row's cells outside the columns that say who the pupil is.
fn free_cells<'a>(row: &'a Row, header: &Header) -> impl Iterator<Item = (usize, &'a str)> {
    let taken: Vec<usize> = ROLES.iter().flat_map(|role| header.columns(role)).collect();
    row.filled().filter(move |(column, _)| !taken.contains(column))
}

/// The cells that begin with a date.
fn dated_columns(row: &Row, header: &Header) -> Vec<DayColumn> {
    let cells = free_cells(row, header).filter(|(_, cell)| day_number(cell).is_none());
    let dates = cells.filter_map(|(column, cell)| {
        let (stamp, text) = Stamp::parse_start(cell)?;
        Some(DayColumn { column, written: Written::Stamp(stamp), text: text.to_owned() })
    });
    let mut dates: Vec<DayColumn> = dates.collect();
    let is_whole_date = |day: &DayColumn| {
        day.text == row.cell(day.column) && matches!(day.written, Written::Stamp(stamp) if stamp.has_year)
    };
    let whole_dates: Vec<Written> = dates.iter().filter(|day| is_whole_date(day)).map(|day| day.written).collect();
    // Beside a column headed just `2026-09-14`, one headed `2026-09-14 notes` is no second session.
    dates.retain(|day| is_whole_date(day) || !(header.is_release_1_form || whole_dates.contains(&day.written)));
    dates
}

/// The cells that are plain numbers, if those are days of a month.
fn numbered_days(row: &Row, header: &Header, weekdays: Option<&Row>) -> Vec<DayColumn> {
    let numbers = free_cells(row, header).filter_map(|(column, cell)| {
        Some(DayColumn { column, written: Written::DayOfMonth(day_number(cell)?), text: cell.to_owned() })
    });
    let numbers: Vec<DayColumn> = numbers.collect();
    let is_high = |day: &DayColumn| matches!(day.written, Written::DayOfMonth(number) if number > MOST_ATTEMPT_COLUMNS);
    let has_weekday = |day: &DayColumn| weekdays.is_some_and(|weekdays| !weekdays.cell(day.column).is_empty());
    let are_days = (numbers.len() > 1 && numbers.iter().any(is_high)) || numbers.iter().any(has_weekday);
    if are_days && !header.is_release_1_form { numbers } else { Vec::new() }
}
