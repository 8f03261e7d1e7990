//! A tally: a row for each sheet, with its marks or the numbers of its hurtful messages.

use super::namesakes;
use super::rule::{Circle, Message, check_marks, check_size, hurtful_positions};
use super::seating::{Seating, shown_names};
use crate::diagnostic::{Diagnostic, Notes, Place, Result, quoted};
use crate::input::source::Input;
use crate::input::table::header::{Rename, Role};
use crate::input::table::row::Row;
use crate::input::table::{Table, Wanted};
use crate::people::columns::{self, Columns, MARKS, has_name, whole_number};
use crate::people::person::{Person, by_class};
use crate::typed::{is_blank, narrow};

const SEAT: Role = Role::new("seat", &["seat", "seatnumber"]);
const HURTFUL: Role = Role::new("hurtful", &["hurtful"]);

pub(crate) const TALLY: Wanted = Wanted {
    roles: &[columns::ROLES, &[SEAT, HURTFUL, MARKS]],
    fits: |header| has_name(header) && (header.has(HURTFUL) || header.has(MARKS)),
    needs: "a Name and either Hurtful or Marks",
    may_have_totals: true,
};

/// A tally that is read only for who sat where.
const SEATED: Wanted =
    Wanted { fits: |header| has_name(header) && header.has(SEAT), needs: "a Name and a Seat", ..TALLY };

/// One row. A cell that could not be read has been reported, and is `None` or empty here.
struct Sheet {
    person: Person,
    /// The Seat cell, else the name's.
    place: Place,
    seat: Option<usize>,
    /// The first cell of marks, or the Hurtful cell.
    marks_place: Place,
    marks: Option<usize>,
    hurtful: Vec<usize>,
}

/// Lends each circle with its group, which is empty if the table names none.
pub(crate) fn read(
    input: Input,
    renames: &[Rename],
    notes: &mut Notes,
    each: &mut dyn FnMut(&str, &Circle),
) -> Result<()> {
    for mut table in TALLY.tables(input, renames, notes)? {
        for (group, sheets) in circles(&mut table, true, notes)? {
            let mut circle = Circle::empty();
            for (sheet, name) in sheets.iter().zip(names(&sheets)) {
                let possible = |position: &usize| (1..sheets.len()).contains(position);
                if let Some(Err(fault)) = sheet.marks.map(|marks| check_marks(marks, sheets.len())) {
                    notes.error(fault.at(sheet.marks_place.clone()));
                } else if let Some(position) = sheet.hurtful.iter().find(|position| !possible(position)) {
                    let what = format!(
                        "there is no message {position}: in a circle of {} they are 1 to {}",
                        sheets.len(),
                        sheets.len() - 1
                    );
                    let remedy = "check the number on the sheet, and that every child in the circle has a row";
                    notes.error(Diagnostic::new(what, remedy).at(sheet.marks_place.clone()));
                }
                circle.seat(&name, sheet.hurtful.iter().copied().filter(possible));
            }
            namesakes::warn(&circle, |seat| sheets[seat].place.clone(), notes);
            each(&group, &circle);
        }
    }
    Ok(())
}

/// The seating in a tally, filled in or not.
pub(crate) fn seatings(input: Input, renames: &[Rename], notes: &mut Notes) -> Result<Vec<Seating>> {
    let mut seatings = Vec::new();
    for mut table in SEATED.tables(input, renames, notes)? {
        for (group, sheets) in circles(&mut table, false, notes)? {
            let group = if group.is_empty() { (seatings.len() + 1).to_string() } else { group };
            seatings.push(Seating { group, children: names(&sheets) });
        }
    }
    Ok(seatings)
}

fn names(sheets: &[Sheet]) -> Vec<String> {
    shown_names(&sheets.iter().map(|sheet| &sheet.person).collect::<Vec<_>>())
}

/// The table's circles, each in seat order, leaving out any whose size or seats are at fault.
fn circles(table: &mut Table, marked: bool, notes: &mut Notes) -> Result<Vec<(String, Vec<Sheet>)>> {
    let mut people = Columns::find(&table.header)?;
    let (seat, hurtful, marks) =
        (table.header.one(SEAT)?, table.header.one(HURTFUL)?, table.header.series(MARKS)?.columns);
    if let (Some(hurtful), Some(&marks)) = (hurtful, marks.first()) {
        let what = "this tally has both marks and a Hurtful column, which could disagree";
        return Err(table.header.fault(hurtful.max(marks), Diagnostic::new(what, "keep one of them")).into());
    }
    let data: Vec<usize> = marks.iter().copied().chain(hurtful).chain(seat).collect();
    let (mut sheets, mut row) = (Vec::new(), Row::default());
    while table.next(&mut row, notes)? {
        if !people.admit(table, &row, || data.iter().any(|column| !row.cell(*column).is_empty()), notes)? {
            continue;
        }
        let at = |column, fault| table.fault(&row, column, fault);
        let mut sheet = Sheet {
            person: people.person(&row),
            place: table.place.cell(row.line, seat.unwrap_or(people.lead())),
            seat: seat.and_then(|column| {
                notes.keep(seat_number(&narrow(row.cell(column))).map_err(|fault| at(column, fault)))
            }),
            marks_place: table.place.cell(row.line, data.first().copied().unwrap_or_default()),
            marks: None,
            hurtful: Vec::new(),
        };
        if marked && let Some(column) = hurtful {
            sheet.hurtful =
                notes.keep(positions(&narrow(row.cell(column))).map_err(|fault| at(column, fault))).unwrap_or_default();
        } else if marked
            && let Some(messages) = notes.keep(messages(&row, &marks).map_err(|(column, fault)| at(column, fault)))
        {
            (sheet.marks, sheet.hurtful) = (Some(messages.len()), hurtful_positions(&messages).collect());
        }
        sheets.push(sheet);
    }
    people.finish(table, notes);
    let mut circles = by_class(sheets, |sheet| &sheet.person.class);
    circles.retain_mut(|(_, sheets)| {
        let size = check_size(sheets.len()).map_err(|fault| fault.at(sheets[0].place.clone()));
        notes.keep(size).is_some() && (seat.is_none() || sort_by_seat(sheets, notes))
    });
    Ok(circles)
}

/// Whether the seats run from 1 with no gap.
fn sort_by_seat(sheets: &mut [Sheet], notes: &mut Notes) -> bool {
    sheets.sort_by_key(|sheet| sheet.seat);
    let Some((due, sheet)) = (1..).zip(&*sheets).find(|(due, sheet)| sheet.seat != Some(*due)) else { return true };
    let what = match sheet.seat {
        None => return false,
        Some(seat) if seat < due => format!("seat {seat} is given twice; the first is at {}", sheets[due - 2].place),
        Some(seat) => format!("this is seat {seat}, but its circle has no seat {due}"),
    };
    notes.error(
        Diagnostic::new(what, "give every child on the seating plan one row, with the plan's seat")
            .at(sheet.place.clone()),
    );
    false
}

fn seat_number(cell: &str) -> Result<usize, Diagnostic> {
    let what =
        || if cell.is_empty() { "the seat is missing".into() } else { format!("{} is not a seat", quoted(cell)) };
    whole_number(cell)
        .parse()
        .ok()
        .filter(|seat| *seat > 0)
        .ok_or_else(|| Diagnostic::new(what(), "copy its number from the seating plan"))
}

fn positions(cell: &str) -> Result<Vec<usize>, Diagnostic> {
    let fault = |what: String| Diagnostic::new(what, "write the numbers of its hurtful messages, like 3 7, or none");
    if cell.eq_ignore_ascii_case("none") {
        return Ok(Vec::new());
    }
    let numbers = cell.split(|c| is_blank(c) || c == ',' || c == ';').filter(|word| !word.is_empty());
    let numbers = numbers.map(|word| {
        whole_number(word).parse().map_err(|_| fault(format!("{} is not a message's number", quoted(word))))
    });
    let mut numbers = numbers.collect::<Result<Vec<usize>, _>>()?;
    numbers.sort_unstable();
    match numbers.windows(2).find(|pair| pair[0] == pair[1]) {
        _ if numbers.is_empty() => Err(fault("Hurtful is empty, so this sheet has not been read".into())),
        Some(pair) => Err(fault(format!("message {} is listed twice", pair[0]))),
        None => Ok(numbers),
    }
}

fn messages(row: &Row, columns: &[usize]) -> Result<Vec<Message>, (usize, Diagnostic)> {
    let (mut messages, mut hole) = (Vec::new(), None);
    for &column in columns {
        let (cell, remedy) = (row.cell(column), "write P (kind), N (hurtful) or - (skipped)");
        match hole {
            _ if cell.is_empty() => hole = hole.or(Some(column)),
            Some(hole) => return Err((hole, Diagnostic::new("this mark is empty, but a later one is filled", remedy))),
            None => {
                for mark in narrow(cell).chars().filter(|c| !is_blank(*c) && !matches!(c, ',' | ';' | '\'')) {
                    let unknown = || (column, Diagnostic::new(format!("{} is not a mark", quoted(cell)), remedy));
                    messages.push(Message::from_mark(mark).ok_or_else(unknown)?);
                }
            }
        }
    }
    Ok(messages)
}
