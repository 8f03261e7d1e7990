//! Inputs into the ledger: which layout a table has, and what its file's name adds.

pub(crate) mod assumptions;
mod dates;
mod grid;
mod interner;
mod list;
mod log;
pub(crate) mod marks;
mod scan;
mod unread_column;

use jiff::civil::Date;

use super::counted;
use super::ledger::{Entry, Ledger, Mark, Sheet, SheetKind, Spelling, When};
use crate::date::month::Hint;
use crate::date::order::Evidence;
use crate::date::split_dated_name;
use crate::diagnostic::{Notes, Result};
use crate::input::count;
use crate::input::lines::Lines;
use crate::input::source::Input;
use crate::input::table::header::{Header, Rename, Role};
use crate::input::table::search::Wanted;
use crate::people::classes;
use crate::people::columns::{self, Columns, has_name};
use crate::people::name::tidy;
use crate::people::person::Person;
use assumptions::{Assumptions, class_and_date};
use dates::{Dated, Dates};
use scan::Scan;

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
    List(Role),
    Grid(Box<grid::Days>),
}

impl Layout {
    /// Each newer layout is tried after those that stored tables may have.
    fn of(header: &Header) -> Option<Self> {
        let plain = header.in_release_1_form();
        if plain.has("date") && plain.has("score") && log::fits(header) {
            return Some(Self::Log);
        }
        let days = has_name(header).then(|| grid::Days::find(header)).flatten();
        match days {
            Some(days) if days.are_numbers() && !header.has("date") => Some(Self::Grid(days.into())),
            _ if has_name(header) && plain.has("marks") => Some(Self::List("marks")),
            Some(days) => Some(Self::Grid(days.into())),
            _ if header.is_release_1_form => None,
            _ if has_name(header) && header.has("marks") => Some(Self::List("marks")),
            _ if log::fits(header) => Some(Self::Log),
            _ => (has_name(header) && header.has("status")).then_some(Self::List("status")),
        }
    }
}

pub(crate) fn read(
    mut input: Input,
    renames: &[Rename],
    assumptions: &Assumptions,
    ledger: &mut Ledger,
    notes: &mut Notes,
) -> Result<()> {
    let file_name = input.file_name.clone();
    let (file_class, file_date) = class_and_date(&input.file_name);
    if let Some(lines) = input.counted(count::parse) {
        return read_counted(lines, file_date.or(assumptions.date), ledger, notes);
    }
    let mut dates = Dates { evidence: Evidence::new(assumptions.date_order), tables: Vec::new() };
    for mut table in MARK_SHEET.tables(input, renames, notes)? {
        let Some(layout) = Layout::of(&table.header) else { continue };
        let tab = table.place.sheet.as_deref().filter(|_| table.one_of_several).unwrap_or_default();
        let (tab_class, tab_date) = split_dated_name(tab);
        // The month that a name gives to a grid's days is no part of its class.
        let class_in = |name: &str| match (&layout, Hint::read(name)) {
            (Layout::Grid(days), hint) if days.need_month() || (hint.month.is_some() && hint.rest.is_empty()) => {
                tidy(&hint.rest)
            }
            _ => tidy(name),
        };
        let (choice, class) = classes::assumed([&assumptions.class, &class_in(&tab_class), &class_in(&file_class)]);
        let (kind, people) = match layout {
            Layout::Log if table.header.has("date") => {
                (SheetKind::Log(assumptions.late_after), log::people(&mut table, notes)?)
            }
            Layout::Log => (SheetKind::Scores, log::people(&mut table, notes)?),
            _ => (SheetKind::Register, Columns::find(&mut table, notes)?),
        };
        ledger.sheets.push(Sheet {
            place: table.place.clone(),
            class,
            class_is_file_name: choice == 2,
            kind,
            is_aside: false,
        });
        let mut dated = Dated::new(&table.header, &table.place, &file_name, assumptions);
        let scan = Scan::new(
            table,
            people,
            assumptions,
            scan::Findings { ledger, notes, evidence: &mut dates.evidence, dated: &mut dated },
        );
        let assumed = tab_date.or(file_date).or(assumptions.date);
        match layout {
            Layout::Log => log::read(scan, assumed),
            Layout::List(role) => list::read(scan, role, assumed),
            Layout::Grid(days) => grid::read(scan, &days),
        }?;
        dates.tables.push(dated);
    }
    dates.settle(assumptions, ledger, notes)
}

fn read_counted(lines: &mut Lines, date: Option<Date>, ledger: &mut Ledger, notes: &mut Notes) -> Result<()> {
    let place = lines.file.clone();
    let sheet = ledger.sheets.len();
    let when = ledger.whens.len() as u32;
    ledger.sheets.push(Sheet {
        place: place.clone(),
        class: String::new(),
        class_is_file_name: false,
        kind: SheetKind::Counted,
        is_aside: false,
    });
    ledger.whens.push(When { time: date.map(|date| date.at(0, 0, 0, 0)), sheet, column: 0 });
    counted::read(lines, true, notes, &mut |roll| {
        let class = ledger.numbering.next(date).to_string();
        for pupil in roll.pupils() {
            ledger.entries.push(Entry {
                who: ledger.spellings.len() as u32,
                when,
                line: pupil.line,
                mark: Mark::Day(pupil.day),
            });
            let person = Person { class: class.clone(), name: pupil.name.into(), ..Person::default() };
            ledger.spellings.push(Spelling { person, sheet, place: place.line(pupil.line.into()) });
        }
    })
}

/// Whether anybody has written a mark in a register. One that cannot be read may have some.
pub(crate) fn holds_marks(input: Input) -> bool {
    let (date_order, late_after, class, date, month, has_roster) = Default::default();
    let zone = jiff::tz::TimeZone::UTC;
    let vocabulary = marks::Vocabulary::new(Default::default(), Vec::new());
    let assumptions =
        &Assumptions { date_order, zone, full_marks: 1.0, late_after, class, date, month, vocabulary, has_roster };
    let mut ledger = Ledger::default();
    let mut notes = Notes::default();
    let is_read = read(input, &[], assumptions, &mut ledger, &mut notes).is_ok()
        && notes.check().is_ok()
        && notes.warnings.kept.is_empty();
    !is_read || ledger.entries.iter().any(|entry| ![Mark::blank(), Mark::NotExpected].contains(&entry.mark))
}
