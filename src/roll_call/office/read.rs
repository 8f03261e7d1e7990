//! A table of the office's entries.

use std::ops::RangeInclusive;

use jiff::civil::{Date, DateTime};

use super::rule::Status;
use super::{Office, OfficeEntry};
use crate::date::order::Evidence;
use crate::date::parse_iso;
use crate::date::stamp::{DateOrder, Stamp};
use crate::diagnostic::{Cause, Diagnostic, Failed, Notes, Place, Result};
use crate::input::row::Row;
use crate::input::source::Input;
use crate::input::table::body::Table;
use crate::input::table::header::Rename;
use crate::input::table::wanted::Wanted;
use crate::language::words;
use crate::people::columns::{Columns, ROLES, has_name, without_guard};
use crate::people::name::tidy;
use crate::people::person::Person;
use crate::roll_call::day::Presence;
use crate::roll_call::read::assumptions::Assumptions;
use crate::roll_call::read::vocabulary::Meaning;
use crate::typed::quoted;

pub(crate) const ENTRIES: Wanted = Wanted {
    roles: &[ROLES, &["from", "until", "status", "note", "entered"]],
    lacks: |header| (!(has_name(header) && header.has("from"))).then_some("needs-from-and-name"),
    needs: "needs-from-and-name",
    lone: None,
    empty_corner: None,
    mistaken: |_| None,
};

/// An entry whose dates wait until their order is known.
struct Written {
    from: Stamp,
    until: Option<Stamp>,
    entered: Option<Stamp>,
    person: Person,
    status: Option<Status>,
    note: String,
    place: Place,
}

struct Reader<'a> {
    assumptions: &'a Assumptions,
    wanted_days: &'a RangeInclusive<Date>,
    dates: Evidence,
    written: Vec<Written>,
    failed: &'a mut Vec<Failed>,
}

/// Adds a file's entries for any of the `wanted_days`. A faulty entry spoils no other.
pub(crate) fn read(
    input: Input,
    renames: &[Rename],
    assumptions: &Assumptions,
    wanted_days: &RangeInclusive<Date>,
    office: &mut Office,
    notes: &mut Notes,
) -> Result<()> {
    let dates = Evidence::new(input.said.date_order.or(assumptions.date_order));
    let tables = match ENTRIES.tables(input, renames, notes) {
        Err(error) if error.has_cause(&Cause::NoRows) => return Ok(()),
        tables => tables?,
    };
    let mut reader = Reader { assumptions, wanted_days, dates, written: Vec::new(), failed: &mut office.failed };
    for table in tables {
        reader.read_table(table, notes)?;
    }
    let order = reader.dates.settle();
    let mut entered_above = None;
    for written in reader.written {
        if let Err(fault) = &order
            && written.needs_order()
        {
            // An unclear date stops only the days that it could be.
            if overlap(&written.widest_days(assumptions), wanted_days) {
                return Err(fault.clone().into());
            }
            continue;
        }
        let entry = written.resolve(*order.as_ref().unwrap_or(&DateOrder::Dmy), assumptions, &mut entered_above);
        if entry.days.is_empty() {
            let fault = fault!("date-span", from = entry.days.start(), until = entry.days.end());
            office.failed.push(Failed { error: fault.at(entry.place.clone()).into(), place: entry.place });
        } else if overlap(&entry.days, wanted_days) {
            office.entries.push(entry);
        }
    }
    Ok(())
}

fn overlap(one: &RangeInclusive<Date>, other: &RangeInclusive<Date>) -> bool {
    one.start() <= other.end() && other.start() <= one.end()
}

impl Written {
    fn needs_order(&self) -> bool {
        [Some(self.from), self.until, self.entered].into_iter().flatten().any(|stamp| !stamp.needs_no_order())
    }

    /// Every day that it covers in some order of dates.
    fn widest_days(&self, assumptions: &Assumptions) -> RangeInclusive<Date> {
        let readings =
            |stamp: Stamp| [DateOrder::Dmy, DateOrder::Mdy].map(|order| stamp.resolve(order, &assumptions.zone).date());
        let ([one, other], [third, fourth]) = (readings(self.from), readings(self.until.unwrap_or(self.from)));
        one.min(other)..=third.max(fourth)
    }

    fn resolve(self, order: DateOrder, assumptions: &Assumptions, entered_above: &mut Option<DateTime>) -> OfficeEntry {
        let time = |stamp: Stamp| stamp.resolve(order, &assumptions.zone);
        *entered_above = self.entered.map(time).or(*entered_above);
        let days = time(self.from).date()..=time(self.until.unwrap_or(self.from)).date();
        OfficeEntry {
            days,
            person: self.person,
            status: self.status,
            note: self.note,
            entered: *entered_above,
            place: self.place,
        }
    }
}

struct EntryColumns {
    people: Columns,
    from: Option<usize>,
    until: Option<usize>,
    status: Option<usize>,
    note: Option<usize>,
    entered: Option<usize>,
}

impl Reader<'_> {
    fn read_table(&mut self, mut table: Table, notes: &mut Notes) -> Result<()> {
        table.must_be_whole = true;
        let mut columns = EntryColumns {
            people: Columns::find(&mut table, notes)?,
            from: table.header.one("from")?,
            until: table.header.one("until")?,
            status: table.header.one("status")?,
            note: table.header.first("note"),
            entered: table.header.one("entered")?,
        };
        let mut row = Row::default();
        loop {
            let mut own = Notes { strict: notes.strict, ..Notes::default() };
            let has_row = table.next(&mut row, &mut own)?;
            self.keep_faults(&mut own, &table.place);
            if has_row && !self.is_plainly_unwanted(&row, &columns) {
                let read = self.read_row(&mut table, &row, &mut columns, &mut own);
                let written = own.keep(read).flatten();
                if own.errors.kept.is_empty() {
                    self.written.extend(written);
                }
                self.keep_faults(&mut own, &table.place);
            }
            notes.warnings.absorb(own.warnings, None);
            if !has_row {
                return Ok(());
            }
        }
    }

    /// Each of a row's errors sets aside only that row.
    fn keep_faults(&mut self, notes: &mut Notes, table: &Place) {
        for fault in std::mem::take(&mut notes.errors).kept {
            self.failed
                .push(Failed { place: fault.place.clone().unwrap_or_else(|| table.clone()), error: fault.into() });
        }
    }

    /// Most of a year's entries are for other days, and need no more reading than this.
    fn is_plainly_unwanted(&self, row: &Row, columns: &EntryColumns) -> bool {
        let from = parse_iso(row.get(columns.from));
        let until = if row.get(columns.until).is_empty() { from } else { parse_iso(row.get(columns.until)) };
        match (from, until) {
            (Some(from), Some(until)) => from <= until && !overlap(&(from..=until), self.wanted_days),
            (None, Some(until)) => until < *self.wanted_days.start(),
            _ => false,
        }
    }

    fn read_row(
        &mut self,
        table: &mut Table,
        row: &Row,
        columns: &mut EntryColumns,
        notes: &mut Notes,
    ) -> Result<Option<Written>> {
        let from_column = columns.from.unwrap_or_default();
        let Some(person) = columns.people.admit(table, row, &[from_column], notes)? else { return Ok(None) };
        let mut date = |column: Option<usize>| -> Result<Option<Stamp>, Diagnostic> {
            let Some(column) = column.filter(|column| !row.cell(*column).is_empty()) else { return Ok(None) };
            let stamp = self.dates.read_with_year(row.cell(column), || table.place.cell(row.line, column));
            stamp.map(Some).map_err(|fault| table.fault(row, column, fault))
        };
        let no_from = || table.fault(row, from_column, fault!("office-no-from", name = quoted(&person.name)));
        let from = date(columns.from)?.ok_or_else(no_from)?;
        let until = date(columns.until)?;
        let entered = date(columns.entered)?;
        let status = self
            .status(row.get(columns.status))
            .map_err(|fault| table.fault(row, columns.status.unwrap_or_default(), fault))?;
        let note = tidy(&without_guard(row.get(columns.note)));
        let place = table.place.cell(row.line, columns.people.lead());
        Ok(Some(Written { from, until, entered, person, status, note, place }))
    }

    fn status(&self, cell: &str) -> Result<Option<Status>, Diagnostic> {
        Ok(Some(match self.assumptions.vocabulary.meaning(cell) {
            _ if cell.is_empty() => return Ok(None),
            Some(Meaning::Presence(Presence::Excused)) => Status::Excused,
            Some(Meaning::Presence(Presence::Late)) => Status::Late,
            Some(Meaning::Presence(Presence::Here)) => Status::Here,
            Some(Meaning::NotExpected) => Status::NotExpected,
            _ if words::is("withdrawn", cell) => Status::Withdrawn,
            _ => return Err(fault!("office-status", cell = quoted(cell))),
        }))
    }
}
