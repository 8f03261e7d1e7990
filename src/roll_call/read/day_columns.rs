//! Which columns of a grid are days, by a header of one row or two.

use super::vocabulary::{Meaning, Vocabulary};
use crate::date::names::{self, Weekdays};
use crate::date::stamp::Stamp;
use crate::input::row::Row;
use crate::input::table::header::Header;
use crate::language::words::{self, fold};
use crate::people::columns::{NAMES, ROLES};
use crate::typed::{narrow, whole_number};

/// How a table gives a day.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Written {
    Stamp(Stamp),
    DayOfMonth(i8),
}

/// A header may number a pupil's attempts up to here. Numbers that go higher are days of a month.
const MOST_ATTEMPT_COLUMNS: i8 = 10;

/// A pupil has five attempts, so this many columns of here and away are not attempts.
const LEAST_DAY_COLUMNS: usize = 6;

pub(super) struct DayColumn {
    pub(super) column: usize,
    pub(super) written: Written,
    /// The part of its cell that gives the day.
    pub(super) text: String,
    /// The word that stands with it for its weekday.
    pub(super) weekday: Option<String>,
    /// The last column that its header is merged across.
    pub(super) last_column: usize,
}

impl DayColumn {
    fn new(column: usize, written: Written, text: &str) -> Self {
        Self { column, written, text: text.to_owned(), weekday: None, last_column: column }
    }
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
        let below = header.below().first().filter(|row| has_no_name(row, header) || has_only_weekdays(row, header));
        arrangements(header, below).into_iter().find_map(|(dates, weekdays)| {
            let mut columns = days_with_weekdays(dates, header).unwrap_or_else(|| dated_columns(dates, header));
            columns.extend(numbered_days(dates, header, weekdays));
            if columns.is_empty() {
                return None;
            }
            let is_below = |row: &Row| below.is_some_and(|below| below.line == row.line);
            let has_second_row = is_below(dates) || weekdays.is_some_and(is_below);
            Some(Self { has_second_row, ..Self::new(columns, dates, weekdays) })
        })
    }

    /// Columns that are numbered as attempts are, but hold only whether each pupil was in.
    pub(super) fn of_attendance(header: &Header, vocabulary: &Vocabulary) -> Option<Self> {
        let columns = numbers(header.row(), header);
        let cells = header.below().iter().flat_map(|row| columns.iter().map(|day| row.cell(day.column)));
        let meanings: Vec<Meaning> = cells.clone().filter_map(|cell| vocabulary.meaning(cell)).collect();
        let has_attempts = cells
            .filter_map(|cell| vocabulary.read(cell, true).ok())
            .flatten()
            .any(|word| matches!(word.meaning, Meaning::Attempt(_)));
        let is_attendance = !has_attempts && meanings.iter().any(|meaning| matches!(meaning, Meaning::Presence(_)));
        (columns.len() >= LEAST_DAY_COLUMNS && is_attendance).then(|| Self::new(columns, header.row(), None))
    }

    /// A date that is merged across several columns is one day.
    fn new(mut found: Vec<DayColumn>, dates: &Row, weekdays: Option<&Row>) -> Self {
        found.sort_by_key(|day| day.column);
        let mut columns = Vec::<DayColumn>::new();
        for mut day in found {
            match columns.last_mut() {
                Some(before) if dates.is_merged_with_left(day.column) => before.last_column = day.column,
                _ => {
                    day.weekday = day.weekday.or(weekdays.map(|row| row.cell(day.column).to_owned()));
                    columns.push(day);
                }
            }
        }
        Self { columns, dates: dates.clone(), weekdays: weekdays.cloned(), has_second_row: false }
    }

    /// Whether a cell above the header is a day's weekday, and so no title.
    pub(super) fn has_weekday_at(&self, row: &Row, column: usize) -> bool {
        self.weekdays.as_ref().is_some_and(|weekdays| weekdays.line == row.line)
            && self.columns.iter().any(|day| (day.column..=day.last_column).contains(&column))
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
pub(super) fn has_no_name(row: &Row, header: &Header) -> bool {
    let mut names = NAMES.into_iter().flat_map(|role| header.columns(role));
    names.all(|column| row.cell(column).is_empty() || row.cell(column) == header.row().cell(column))
}

/// A header's second row may have a label where the names are.
fn has_only_weekdays(row: &Row, header: &Header) -> bool {
    let is_weekday = |cell: &str| cell.chars().nth(2).is_some() && Weekdays::read(cell).is_some();
    free_cells(row, header).next().is_some() && free_cells(row, header).all(|(_, cell)| is_weekday(cell))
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

/// Whether most of the row's cells that stand by a day in `dates` are weekdays. A date that is shown as its weekday is
/// read as the date again.
fn is_weekdays(row: &Row, dates: &Row) -> bool {
    let days = dates.filled().filter(|(_, cell)| day_number(cell).is_some() || Stamp::parse_start(cell).is_some());
    let beside = days.take(40).map(|(column, date)| (row.cell(column), date)).filter(|(cell, _)| !cell.is_empty());
    let are_weekdays: Vec<bool> = beside.map(|(cell, date)| Weekdays::read(cell).is_some() || cell == date).collect();
    are_weekdays.iter().filter(|is_weekday| **is_weekday).count() * 3 > are_weekdays.len() * 2
}

/// The cells like `Mon 14`, if there are any. Among those, `mar 15` is a Tuesday and not in March.
fn days_with_weekdays(row: &Row, header: &Header) -> Option<Vec<DayColumn>> {
    let days = free_cells(row, header).filter_map(|(column, cell)| {
        let [one, other] = cell.split_whitespace().collect::<Vec<_>>()[..] else { return None };
        let (number, word) =
            day_number(other).map(|number| (number, one)).or(day_number(one).map(|number| (number, other)))?;
        Weekdays::read(word)?;
        Some(DayColumn { weekday: Some(word.to_owned()), ..DayColumn::new(column, Written::DayOfMonth(number), cell) })
    });
    let days: Vec<DayColumn> = days.collect();
    let is_plainly_weekday =
        |word: &str| word.chars().nth(1).is_some() && names::month(fold(word).trim_end_matches('.')).is_none();
    let plain_weekdays = days.iter().filter_map(|day| day.weekday.as_deref()).filter(|word| is_plainly_weekday(word));
    (plain_weekdays.count() > 0 && !header.is_release_1_form).then_some(days)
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
        Some(DayColumn::new(column, Written::Stamp(stamp), text))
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

fn numbers(row: &Row, header: &Header) -> Vec<DayColumn> {
    let cells = free_cells(row, header);
    cells
        .filter_map(|(column, cell)| Some(DayColumn::new(column, Written::DayOfMonth(day_number(cell)?), cell)))
        .collect()
}

/// The cells that are plain numbers, if those are days of a month.
fn numbered_days(row: &Row, header: &Header, weekdays: Option<&Row>) -> Vec<DayColumn> {
    let numbers = numbers(row, header);
    let is_high = |day: &DayColumn| matches!(day.written, Written::DayOfMonth(number) if number > MOST_ATTEMPT_COLUMNS);
    let has_weekday = |day: &DayColumn| weekdays.is_some_and(|weekdays| !weekdays.cell(day.column).is_empty());
    let are_days = (numbers.len() > 1 && numbers.iter().any(is_high)) || numbers.iter().any(has_weekday);
    if are_days && !header.is_release_1_form { numbers } else { Vec::new() }
}
