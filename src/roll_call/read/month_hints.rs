//! What a table's titles and names say of the month and year of its days.

use super::assumptions::Assumptions;
use super::day_columns::DayColumns;
use crate::date::month::{Around, Hint};
use crate::input::source::{setting_for, split_name};
use crate::input::table::body::Table;
use crate::typed::quoted;

pub(super) struct CitedHint {
    pub(super) hint: Hint,
    /// The text that gave it, as a message cites it.
    pub(super) text: String,
}

pub(super) struct MonthHints {
    /// From the cells above the header, surest first, and then from the worksheet's name.
    of_table: Vec<CitedHint>,
    /// From the file's name, and then from `--month`.
    of_file: Vec<CitedHint>,
}

/// A name is too short to hold a month by chance.
fn from_name(name: &str) -> CitedHint {
    CitedHint { hint: Hint { is_doubtful: false, ..Hint::read(name) }, text: quoted(name) }
}

fn from_titles(table: &Table, days: Option<&DayColumns>) -> Vec<CitedHint> {
    let mut titles = Vec::new();
    for row in table.header.above() {
        let is_title = |(column, _): &(usize, &str)| !days.is_some_and(|days| days.has_weekday_at(row, *column));
        let mut cells: Vec<&str> = row.filled().filter(is_title).map(|(_, cell)| cell).collect();
        cells.dedup();
        titles.extend(cells.into_iter().take(40).map(|cell| CitedHint { hint: Hint::read(cell), text: quoted(cell) }));
    }
    titles.sort_by_key(|title| (title.hint.is_doubtful, title.hint.year.is_none()));
    // Where cells name different months, none is sure: one may be a teacher called May.
    let sure_months: Vec<i8> =
        titles.iter().filter(|title| !title.hint.is_doubtful).filter_map(|title| title.hint.month).collect();
    if sure_months.iter().any(|month| *month != sure_months[0]) {
        for title in &mut titles {
            title.hint.is_doubtful |= title.hint.month.is_some();
        }
    }
    titles
}

impl MonthHints {
    pub(super) fn new(table: &Table, days: Option<&DayColumns>, file_name: &str, assumptions: &Assumptions) -> Self {
        let mut of_table = from_titles(table, days);
        of_table.extend(table.place.sheet.as_deref().map(from_name));
        let mut of_file = vec![from_name(split_name(file_name).0)];
        let given = setting_for(&table.place.file, &assumptions.months);
        let is_sure = |cited: &CitedHint| cited.hint.month.is_some() && !cited.hint.is_doubtful;
        // A year alone, as in a title, does not outweigh a month that was given with its own.
        if given.is_some() && !of_table.iter().chain(&of_file).any(is_sure) {
            of_table.retain(|cited| cited.hint.month.is_some());
            of_file.retain(|cited| cited.hint.month.is_some());
        }
        of_file.extend(given.map(|month| CitedHint { hint: month.into(), text: String::new() }));
        Self { of_table, of_file }
    }

    fn all(&self) -> impl Iterator<Item = &CitedHint> {
        self.of_table.iter().chain(&self.of_file)
    }

    /// The first hint that is sure of a month, or else the first that has one.
    pub(super) fn month(&self) -> Option<&CitedHint> {
        self.all().filter(|cited| cited.hint.month.is_some()).min_by_key(|cited| cited.hint.is_doubtful)
    }

    /// The table's own year; else that which `runs_on` from the worksheet before; else the file's.
    pub(super) fn year(&self, runs_on: Option<Around>) -> Option<Around> {
        // A doubtful hint, like a date of printing, must not lend its year to a month that is sure of its own.
        let any_doubtful = self.all().any(|cited| cited.hint.is_doubtful);
        let with_month = if any_doubtful { self.month().and_then(|cited| cited.hint.year) } else { None };
        let first_in = |hints: &[CitedHint]| hints.iter().find_map(|cited| cited.hint.year);
        with_month.or(first_in(&self.of_table)).or(runs_on).or(first_in(&self.of_file))
    }
}
