//! Inputs into the ledger: which layout a table has, and what its file's name adds.

pub(crate) mod assumptions;
mod cells;
mod counted;
mod dates;
mod day_columns;
mod grid;
mod here_or_away;
mod interner;
mod list;
mod log;
mod month_hints;
mod roll;
mod row_numbers;
mod scan;
mod score;
mod unread_column;
pub(crate) mod vocabulary;

use super::day::Marked;
use super::ledger::{Ledger, Mark, Sheet, SheetKind};
use crate::date::month::Hint;
use crate::date::order::Evidence;
use crate::date::split_dated_name;
use crate::date::stamp::{DateOrder, Stamp};
use crate::diagnostic::{Failed, Notes, Result};
use crate::input::count;
use crate::input::row::Row;
use crate::input::source::Input;
use crate::input::table::body::Table;
use crate::input::table::header::{Header, Rename, Role};
use crate::input::table::wanted::{EmptyCorner, Wanted};
use crate::people::classes::UNNAMED_CLASS;
use crate::people::columns::{self, Columns, NAMES, TEXT_LIMIT, has_name};
use crate::people::name::tidy;
use crate::people::roster::ends::EndColumns;
use crate::typed::{clip, quoted};
use assumptions::{Assumptions, FileName};
use cells::{CellKind, DaySoFar, Misread};
use dates::{DateReader, TableDays};
use day_columns::DayColumns;
use month_hints::MonthHints;
use scan::{Findings, Scan};
use vocabulary::Vocabulary;

pub(crate) const MARK_SHEET: Wanted = Wanted {
    roles: &[
        columns::ROLES,
        &["date", "score", "marks", "status", "note", "trying", "started", "out-of", "joined", "left"],
    ],
    lacks: |header| match Layout::of(header) {
        Some(_) => None,
        None if has_name(header) => Some("needs-marks"),
        None => Some("needs-name"),
    },
    needs: "needs-name-and-marks",
    lone: None,
    empty_corner: Some(EmptyCorner {
        role: "name",
        fits: |header| matches!(Layout::of(header), Some(Layout::Grid(_))),
    }),
    mistaken: |header| has_dates_down(header).then(|| fault!("table-dates-down")),
};

/// Whether each row is a day, and each column a pupil.
fn has_dates_down(header: &Header) -> bool {
    let vocabulary = Vocabulary::default();
    let is_a_day = |row: &Row| {
        let marks = row.filled_from(1).filter(|(_, cell)| vocabulary.read(cell, false).is_ok());
        Stamp::parse(row.cell(0)).is_some() && marks.count() * 2 > row.filled_from(1).count()
    };
    !has_name(header) && header.below().iter().filter(|row| is_a_day(row)).count() * 2 > header.below().len()
}

enum Layout {
    Log,
    /// With its marks under this role.
    List(Role),
    Grid(Box<DayColumns>),
}

impl Layout {
    /// Each newer layout is tried after those that stored tables may have.
    fn of(header: &Header) -> Option<Self> {
        let release_1 = header.in_release_1_form();
        if release_1.has("date") && release_1.has("score") && log::fits(header) {
            return Some(Self::Log);
        }
        let is_named = has_name(header);
        let days = if is_named { DayColumns::find(header) } else { None };
        match days {
            Some(days) if days.are_numbers() && !header.has("date") => Some(Self::Grid(days.into())),
            _ if is_named && release_1.has("marks") => Some(Self::List("marks")),
            Some(days) => Some(Self::Grid(days.into())),
            None if header.is_release_1_form => None,
            None if is_named && header.has("marks") => Some(Self::List("marks")),
            None if log::fits(header) => Some(Self::Log),
            None if is_named && header.has("status") => Some(Self::List("status")),
            None => None,
        }
    }

    /// Numbered columns of here and away are days of a month, in a table that is not known to be for one day.
    fn or_attendance(self, header: &Header, has_date: bool, vocabulary: &Vocabulary) -> Self {
        if !matches!(self, Self::List(_)) || has_date || header.has("date") {
            return self;
        }
        DayColumns::of_attendance(header, vocabulary).map_or(self, |days| Self::Grid(days.into()))
    }

    /// The month that a name gives to a grid's days is no part of its class.
    fn class_in(&self, name: &str) -> String {
        let Self::Grid(days) = self else { return tidy(name) };
        let hint = Hint::read(name);
        let is_only_a_month = hint.month.is_some() && hint.rest.is_empty();
        tidy(if days.need_month() || is_only_a_month { &hint.rest } else { name })
    }
}

/// Adds one file's marks to the ledger. A fault in one of its tables spoils no other, and is returned.
pub(crate) fn file(
    mut input: Input,
    file_name: &FileName,
    renames: &[Rename],
    assumptions: &Assumptions,
    ledger: &mut Ledger,
    notes: &mut Notes,
) -> Result<Vec<Failed>> {
    if !file_name.is_roll
        && let Some(lines) = input.counted(count::parse)
    {
        counted::read(lines, file_name.date.or(assumptions.date), ledger, notes)?;
        return Ok(Vec::new());
    }
    let assumptions = &*assumptions.with(&input.said);
    let mut evidence = Evidence::new(assumptions.date_order);
    let mut failed = Vec::new();
    let mut all_days = Vec::new();
    for table in MARK_SHEET.tables(input, renames, notes)? {
        let place = table.place.clone();
        match notes.apart(|notes| read_table(table, file_name, assumptions, ledger, &mut evidence, notes)) {
            Ok(Some(days)) => all_days.push((ledger.sheets.len() - 1, days)),
            Ok(None) => {}
            Err(error) => failed.push(Failed { place, error }),
        }
    }
    let order = evidence.settle();
    let mut dates = DateReader::new(*order.as_ref().unwrap_or(&DateOrder::Dmy), &assumptions.zone);
    for (sheet, days) in all_days {
        let settled = notes.apart(|notes| match &order {
            Err(fault) if days.need_order() => Err(fault.clone().into()),
            _ => dates.settle(&days, ledger, notes),
        });
        let settled = match file_name.date {
            Some(date) if file_name.is_roll => settled.and_then(|()| roll::settle(ledger, sheet, date)),
            _ => settled,
        };
        match settled {
            Ok(()) => row_numbers::forget_ids_of_rows(ledger, sheet, notes),
            Err(error) => failed.push(Failed { place: ledger.sheets[sheet].place.clone(), error }),
        }
    }
    Ok(failed)
}

/// Returns the table's days, whose dates are still to be settled, unless it is passed over.
fn read_table(
    mut table: Table,
    file_name: &FileName,
    assumptions: &Assumptions,
    ledger: &mut Ledger,
    evidence: &mut Evidence,
    notes: &mut Notes,
) -> Result<Option<TableDays>> {
    let Some(layout) = Layout::of(&table.header) else { return Ok(None) };
    let names: Vec<usize> = NAMES.into_iter().chain(["email"]).flat_map(|role| table.header.columns(role)).collect();
    if table.is_spare_without(&names) {
        notes.note(fault!("table-sheet-nameless").at(table.place));
        return Ok(None);
    }
    let (tab_class, tab_date) = split_dated_name(&clip(table.telling_tab().unwrap_or_default(), TEXT_LIMIT));
    let assumed_date = tab_date.or(file_name.date).or(assumptions.date);
    let layout = layout.or_attendance(&table.header, assumed_date.is_some(), &assumptions.vocabulary);
    let people = match layout {
        Layout::Log => log::people(&mut table, notes)?,
        _ => Columns::find(&mut table, notes)?,
    };
    let kind = match layout {
        Layout::Log if table.header.has("date") => SheetKind::TimedLog { late_after: assumptions.late_after },
        Layout::Log => SheetKind::UntimedLog,
        _ => SheetKind::Register,
    };
    let assumed_class = if file_name.is_roll { "" } else { &assumptions.class };
    let given_class = [tidy(assumed_class), layout.class_in(&tab_class)].into_iter().find(|name| !name.is_empty());
    let file_class = Some(layout.class_in(&file_name.class)).filter(|name| !name.is_empty());
    ledger.sheets.push(Sheet {
        place: table.place.clone(),
        class_is_file_name: given_class.is_none() && file_class.is_some(),
        class: given_class.or(file_class).unwrap_or_else(|| UNNAMED_CLASS.into()),
        kind,
        is_roll: file_name.is_roll,
        is_set_aside: false,
    });
    let day_columns = if let Layout::Grid(columns) = &layout { Some(&**columns) } else { None };
    let hints = MonthHints::new(&table, day_columns, &file_name.whole, assumptions);
    let mut days = TableDays { pending: Vec::new(), stays: Vec::new(), hints, is_grid: day_columns.is_some() };
    let ends = if kind.is_log() { None } else { Some(EndColumns::find(&table.header)?) };
    table.must_be_whole = file_name.is_roll;
    let scan = Scan::new(table, people, ends, assumptions, Findings { ledger, notes, evidence, days: &mut days });
    match layout {
        Layout::Log => log::read(scan, assumed_date),
        Layout::List(role) => list::read(scan, role, assumed_date),
        Layout::Grid(columns) => grid::read(scan, &columns),
    }?;
    Ok(Some(days))
}

/// One pupil's mark, typed as in a register's cell.
pub(crate) fn typed_mark(cell: &str, vocabulary: &Vocabulary) -> Result<Marked> {
    let mut day = DaySoFar::default();
    let unknown = |word: &str| fault!("mark-unknown", count = 1_usize, words = quoted(word));
    match day.add_cell(cell, CellKind::Marks, vocabulary).map(|()| day.mark()) {
        Err(Misread::Fault(fault)) => Err(fault.into()),
        Err(Misread::UnknownWord(word)) => Err(unknown(&word).into()),
        Ok(_) if day.has_surplus => Err(fault!("record-surplus", cell = quoted(cell)).into()),
        Ok(Mark::NotExpected) => Ok(Marked(None)),
        Ok(mark @ Mark::Day(day)) if mark != Mark::blank() => Ok(Marked(Some(day))),
        Ok(_) => Err(unknown(cell).into()),
    }
}

/// Whether anybody has written a mark in a register. One that cannot be read may have some.
pub(crate) fn holds_marks(input: Input) -> bool {
    let mut ledger = Ledger::default();
    let mut notes = Notes::default();
    let file_name = FileName::read(&input.file_name);
    let is_read = file(input, &file_name, &[], &Assumptions::default(), &mut ledger, &mut notes)
        .is_ok_and(|failed| failed.is_empty())
        && notes.check().is_ok()
        && notes.warnings.kept.is_empty();
    !is_read || ledger.entries.iter().any(|entry| entry.mark.is_filled_in())
}
