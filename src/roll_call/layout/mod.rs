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
mod scan;
mod score;
mod unread_column;
pub(crate) mod vocabulary;

use super::ledger::{Ledger, Sheet, SheetKind};
use crate::date::month::Hint;
use crate::date::order::Evidence;
use crate::date::split_dated_name;
use crate::diagnostic::{Notes, Result};
use crate::input::count;
use crate::input::source::Input;
use crate::input::table::body::Table;
use crate::input::table::header::{Header, Rename, Role};
use crate::input::table::search::Wanted;
use crate::people::classes::UNNAMED_CLASS;
use crate::people::columns::{self, Columns, has_name};
use crate::people::name::tidy;
use assumptions::{Assumptions, FileName};
use dates::{DateReader, TableDays};
use day_columns::DayColumns;
use month_hints::MonthHints;
use scan::{Findings, Scan};

pub(crate) const MARK_SHEET: Wanted = Wanted {
    roles: &[columns::ROLES, &["date", "score", "marks", "status", "note", "started", "out-of"]],
    lacks: |header| match Layout::of(header) {
        Some(_) => None,
        None if has_name(header) => Some("needs-marks"),
        None => Some("needs-name"),
    },
    needs: "needs-name-and-marks",
    lone: None,
};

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

    /// The month that a name gives to a grid's days is no part of its class.
    fn class_in(&self, name: &str) -> String {
        let Self::Grid(days) = self else { return tidy(name) };
        let hint = Hint::read(name);
        let is_only_a_month = hint.month.is_some() && hint.rest.is_empty();
        tidy(if days.need_month() || is_only_a_month { &hint.rest } else { name })
    }
}

/// Adds one file's marks to the ledger.
pub(crate) fn read(
    mut input: Input,
    renames: &[Rename],
    assumptions: &Assumptions,
    ledger: &mut Ledger,
    notes: &mut Notes,
) -> Result<()> {
    let file_name = FileName::read(&input.file_name);
    if let Some(lines) = input.counted(count::parse) {
        return counted::read(lines, file_name.date.or(assumptions.date), ledger, notes);
    }
    let mut evidence = Evidence::new(assumptions.date_order);
    let mut all_days = Vec::new();
    for table in MARK_SHEET.tables(input, renames, notes)? {
        let hints = MonthHints::new(&table, &file_name.whole, assumptions);
        let mut days = TableDays { pending: Vec::new(), hints, is_grid: false };
        read_table(
            table,
            &file_name,
            assumptions,
            Findings { ledger, notes, evidence: &mut evidence, days: &mut days },
        )?;
        all_days.push(days);
    }
    let mut dates = DateReader::new(evidence.settle()?, &assumptions.zone);
    all_days.iter().try_for_each(|days| dates.settle(days, ledger, notes))
}

fn read_table(mut table: Table, file_name: &FileName, assumptions: &Assumptions, findings: Findings) -> Result<()> {
    let Some(layout) = Layout::of(&table.header) else { return Ok(()) };
    let (tab_class, tab_date) = split_dated_name(table.telling_tab().unwrap_or_default());
    let people = match layout {
        Layout::Log => log::people(&mut table, findings.notes)?,
        _ => Columns::find(&mut table, findings.notes)?,
    };
    let kind = match layout {
        Layout::Log if table.header.has("date") => SheetKind::TimedLog { late_after: assumptions.late_after },
        Layout::Log => SheetKind::UntimedLog,
        _ => SheetKind::Register,
    };
    let given_class = [tidy(&assumptions.class), layout.class_in(&tab_class)].into_iter().find(|name| !name.is_empty());
    let file_class = Some(layout.class_in(&file_name.class)).filter(|name| !name.is_empty());
    findings.ledger.sheets.push(Sheet {
        place: table.place.clone(),
        class_is_file_name: given_class.is_none() && file_class.is_some(),
        class: given_class.or(file_class).unwrap_or_else(|| UNNAMED_CLASS.into()),
        kind,
        is_set_aside: false,
    });
    let scan = Scan::new(table, people, assumptions, findings);
    let assumed_date = tab_date.or(file_name.date).or(assumptions.date);
    match layout {
        Layout::Log => log::read(scan, assumed_date),
        Layout::List(role) => list::read(scan, role, assumed_date),
        Layout::Grid(days) => grid::read(scan, &days),
    }
}

/// Whether anybody has written a mark in a register. One that cannot be read may have some.
pub(crate) fn holds_marks(input: Input) -> bool {
    let mut ledger = Ledger::default();
    let mut notes = Notes::default();
    let is_read = read(input, &[], &Assumptions::default(), &mut ledger, &mut notes).is_ok()
        && notes.check().is_ok()
        && notes.warnings.kept.is_empty();
    !is_read || ledger.entries.iter().any(|entry| entry.mark.is_filled_in())
}
