//! Inputs into the ledger: which layout a table has, and what its file's name adds.

mod grid;
mod interner;
mod list;
mod log;
mod marks;
mod scan;
mod spare;

use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;

use super::counted;
use super::ledger::{Entry, Ledger, Mark, Sheet, Spelling, When};
use crate::date::{DateOrder, split_dated_name};
use crate::diagnostic::{Diagnostic, Notes, Place, Result};
use crate::input::count;
use crate::input::lines::Lines;
use crate::input::source::{Input, split_name};
use crate::input::table::Wanted;
use crate::input::table::header::{Rename, Role};
use crate::people::columns::{self, Columns, MARKS};
use crate::people::name::tidy;
use crate::people::person::Person;
use scan::{Dates, Scan};

const DATE: Role = Role::new("date", &["date", "day", "timestamp", "submitted", "completed", "completiontime"]);
const SCORE: Role = Role::new("score", &["score", "totalscore", "totalpoints", "grade/"]);

pub(crate) const MARK_SHEET: Wanted = Wanted {
    roles: &[columns::ROLES, &[DATE, SCORE, MARKS]],
    fits: |header| log::fits(header) || (columns::has_name(header) && (header.has(MARKS) || grid::fits(header))),
    needs: "a Name and either Marks, a column for each date, or Date and Score",
    may_have_totals: true,
};

/// What the user has said about the inputs.
pub(crate) struct Given<'a> {
    pub(crate) date_order: Option<DateOrder>,
    pub(crate) zone: &'a TimeZone,
    pub(crate) full_marks: f64,
    pub(crate) class: Option<&'a str>,
    pub(crate) date: Option<Date>,
    pub(crate) has_roster: bool,
}

/// The class and the date in a file's name.
pub(crate) fn class_and_date(file_name: &str) -> (String, Option<Date>) {
    let (class, date) = split_dated_name(split_name(file_name).0);
    (tidy(&class), date)
}

pub(crate) fn needs_date(place: Place, why: &str) -> Diagnostic {
    let remedy = "add a Date column, put a date like 2026-09-14 in the file's name, or say which day it is for";
    Diagnostic::new(format!("this roll-call has no date, {why}"), remedy).option("--assume-date DATE").at(place)
}

pub(crate) fn read(
    mut input: Input,
    renames: &[Rename],
    given: &Given,
    ledger: &mut Ledger,
    notes: &mut Notes,
) -> Result<()> {
    let (file_class, file_date) = class_and_date(&input.file_name);
    if let Some(lines) = input.counted(count::parse) {
        return read_counted(lines, file_date.or(given.date), ledger, notes);
    }
    let mut dates = Dates::default();
    for table in MARK_SHEET.tables(input, renames, notes)? {
        let tab = table.place.sheet.as_deref().filter(|_| table.one_of_several).unwrap_or_default();
        let (tab_class, tab_date) = split_dated_name(tab);
        let classes = [tidy(given.class.unwrap_or_default()), tidy(&tab_class), file_class.clone()];
        let chosen = classes.into_iter().enumerate().find(|(_, class)| !class.is_empty());
        let (class_is_file_name, class) = chosen.map_or((false, "1".into()), |(choice, class)| (choice == 2, class));
        let is_log = log::fits(&table.header);
        ledger.sheets.push(Sheet { place: table.place.clone(), class, class_is_file_name, is_log });
        let people = if is_log { log::people(&table.header) } else { Columns::find(&table.header) }?;
        let scan = Scan::new(table, people, ledger, &mut dates, notes);
        if is_log {
            log::read(scan, given)?;
        } else if scan.table.header.has(MARKS) {
            list::read(scan, tab_date.or(file_date).or(given.date))?;
        } else {
            grid::read(scan)?;
        }
    }
    let order = dates.evidence.settle(given.date_order)?;
    for (when, stamp) in dates.stamps {
        ledger.whens[when as usize].time = Some(stamp.resolve(order, given.zone));
    }
    Ok(())
}

/// Counted text is always a roll-call that was taken, of classes numbered from 1.
fn read_counted(lines: &mut Lines, date: Option<Date>, ledger: &mut Ledger, notes: &mut Notes) -> Result<()> {
    let (place, sheet, when) = (lines.file.clone(), ledger.sheets.len(), ledger.whens.len() as u32);
    ledger.sheets.push(Sheet { place: place.clone(), class: String::new(), class_is_file_name: false, is_log: false });
    ledger.whens.push(When { time: date.map(|date| date.to_datetime(Time::midnight())), sheet, column: 0 });
    let mut class = 0_u64;
    counted::read(lines, true, notes, &mut |roll| {
        class += 1;
        for pupil in roll.pupils() {
            let mark = if pupil.attempts.count() == 0 { Mark::Absent } else { Mark::Answered(pupil.attempts) };
            ledger.entries.push(Entry { who: ledger.spellings.len() as u32, when, line: pupil.number as u32, mark });
            let person = Person { class: class.to_string(), name: pupil.name.into(), ..Person::default() };
            ledger.spellings.push(Spelling { person, sheet, place: place.line(pupil.number) });
        }
    })
}
