//! A tally's rows, each read by itself.

use super::Assumptions;
use crate::code::is_code;
use crate::date::order::Evidence;
use crate::date::stamp::Stamp;
use crate::diagnostic::{Diagnostic, Notes, Place, Result};
use crate::input::row::{Row, broken};
use crate::input::table::body::Table;
use crate::language::words;
use crate::messages::rule::{Message, Written, hurtful_positions};
use crate::people::columns::Columns;
use crate::people::person::Person;
use crate::typed::{is_blank, narrow, quoted, whole_number};

/// Which of the columns that check a circle the table has.
pub(super) struct Layout {
    pub(super) has_seats: bool,
    /// It has Of or Code. Without either, a column headed Code, Date or Written may be the teacher's own.
    pub(super) is_checked: bool,
    /// Some row says how the children wrote.
    pub(super) any_written: bool,
}

/// One row. A cell that could not be read is among its faults, and is `None` or empty here.
pub(super) struct Sheet {
    pub(super) person: Person,
    /// Equal in the rows of one circle.
    pub(super) circle: String,
    pub(super) date: Option<Stamp>,
    /// The Seat cell, else the name's.
    pub(super) place: Place,
    pub(super) seat: Option<usize>,
    pub(super) of: Option<usize>,
    pub(super) code: String,
    pub(super) written: Option<Written>,
    /// The first cell of marks, or the Hurtful cell.
    pub(super) marks_place: Place,
    pub(super) marks: Option<usize>,
    pub(super) hurtful: Vec<usize>,
    pub(super) has_left: bool,
    pub(super) is_unread: bool,
    pub(super) faults: Vec<Diagnostic>,
}

pub(super) fn read(
    table: &mut Table,
    assumptions: Assumptions,
    dates: &mut Evidence,
    notes: &mut Notes,
) -> Result<(Layout, Vec<Sheet>)> {
    let mut people = Columns::find(table, notes)?;
    let header = table.header.clone();
    let seat = header.one("seat")?;
    let hurtful = header.one("hurtful")?;
    let marks = header.series("marks")?.columns;
    let [of, code, date, written] = ["of", "code", "date", "written"].map(|role| header.first(role));
    let code = code.filter(|column| of.is_some() || header.below().iter().any(|row| is_code(row.cell(*column))));
    if let (Some(hurtful), Some(&marks)) = (hurtful, marks.first()) {
        return Err(header.fault(hurtful.max(marks), fault!("tally-both")).into());
    }
    if let Some(column) = hurtful.filter(|_| seat.is_none()) {
        notes.note(header.fault(column, fault!("tally-no-seats")));
    }
    if let Some(column) = code.filter(|_| written.is_none() && assumptions.written.is_none()) {
        notes.note(header.fault(column, fault!("tally-no-written").option("--written ORDER")));
    }
    let data: Vec<usize> = marks.iter().copied().chain(hurtful).chain(seat).collect();
    let is_checked = of.or(code).is_some();
    let mut sheets = Vec::new();
    let mut row = Row::default();
    while table.next(&mut row, notes)? {
        let Some(person) = people.admit(table, &row, &data, notes)? else { continue };
        let name = quoted(&person.name);
        let group = super::label(&person.class, None);
        let mut faults = Vec::new();
        let mut refuse = |column: usize, id: &'static str| {
            let fault =
                broken(row.cell(column)).unwrap_or_else(|| fault!(id, name, group, cell = quoted(row.cell(column))));
            faults.push(table.fault(&row, column, fault));
        };
        let filled = |column: Option<usize>| column.filter(|column| !row.cell(*column).is_empty());
        let number = |column| whole_number(&narrow(row.cell(column))).parse().ok().filter(|number| *number > 0);
        let [seat_number, size] = [(seat, "tally-seat"), (filled(of), "tally-of")]
            .map(|(column, id)| column.and_then(|column| number(column).ok_or_else(|| refuse(column, id)).ok()));
        let order = [("bottom-up", Written::BottomUp), ("top-down", Written::TopDown)]
            .into_iter()
            .find(|it| words::is(it.0, row.get(written)));
        match filled(written).filter(|_| order.is_none()) {
            Some(column) if is_checked => refuse(column, "tally-written"),
            Some(column) => notes.note(table.fault(
                &row,
                column,
                fault!("tally-written", name, group, cell = quoted(row.cell(column))),
            )),
            None => {}
        }
        let stamp = filled(date).and_then(|column| {
            dates.read(row.cell(column), || table.place.cell(row.line, column)).ok().filter(|it| it.has_year)
        });
        let mut count = None;
        let mut positions = Vec::new();
        let mut has_left = false;
        let is_unread = marks.iter().copied().chain(hurtful).all(|column| row.cell(column).is_empty());
        match hurtful {
            _ if is_unread && assumptions.is_draft => {}
            Some(column) => {
                read_hurtful(row.cell(column)).map_or_else(|id| refuse(column, id), |read| (positions, has_left) = read)
            }
            None => match read_marks(&row, &marks) {
                Ok(messages) => (count, positions) = (Some(messages.len()), hurtful_positions(&messages).collect()),
                Err((column, id)) => refuse(column, id),
            },
        }
        sheets.push(Sheet {
            circle: format!("{} {}", person.class, if is_checked { row.get(date) } else { "" }),
            person,
            date: stamp,
            place: table.place.cell(row.line, seat.unwrap_or(people.lead())),
            seat: seat_number,
            of: size,
            code: narrow(row.get(code)).to_uppercase(),
            written: order.map(|(_, written)| written),
            marks_place: table.place.cell(row.line, data.first().copied().unwrap_or_default()),
            marks: count,
            hurtful: positions,
            has_left,
            is_unread,
            faults,
        });
    }
    people.finish(table, notes);
    Ok((
        Layout {
            has_seats: seat.is_some(),
            is_checked,
            any_written: sheets.iter().any(|sheet| sheet.written.is_some()),
        },
        sheets,
    ))
}

/// The messages' numbers and whether the child left, or the ID of what is wrong.
fn read_hurtful(cell: &str) -> Result<(Vec<usize>, bool), &'static str> {
    let cell = narrow(cell);
    let mut numbers = Vec::new();
    let mut has_left = false;
    let mut has_none = false;
    for word in cell.split(|c| is_blank(c) || ",;、()".contains(c)).filter(|word| !word.is_empty()) {
        match whole_number(word).parse() {
            Ok(number) => numbers.push(number),
            _ if words::is("left", word) => has_left = true,
            _ if words::is("none", word) => has_none = true,
            _ => return Err("tally-hurtful"),
        }
    }
    numbers.sort_unstable();
    match numbers[..] {
        [] if !has_left && !has_none => Err("tally-unread"),
        [_, ..] if has_none => Err("tally-hurtful"),
        _ if numbers.windows(2).any(|pair| pair[0] == pair[1]) => Err("tally-listed-twice"),
        _ => Ok((numbers, has_left)),
    }
}

fn read_marks(row: &Row, columns: &[usize]) -> Result<Vec<Message>, (usize, &'static str)> {
    let mut messages = Vec::new();
    let mut hole = None;
    for &column in columns {
        match hole {
            _ if row.cell(column).is_empty() => hole = hole.or(Some(column)),
            Some(hole) => return Err((hole, "tally-mark-gap")),
            None => {
                for mark in narrow(row.cell(column)).chars().filter(|c| !is_blank(*c) && !matches!(c, ',' | ';' | '\''))
                {
                    messages.push(Message::from_mark(mark).ok_or((column, "tally-mark"))?);
                }
            }
        }
    }
    Ok(messages)
}
