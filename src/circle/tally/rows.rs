//! A tally's rows, each read by itself.

use super::Assumptions;
use crate::circle::rule::{Message, Written, hurtful_positions};
use crate::code::is_code;
use crate::date::order::Evidence;
use crate::date::stamp::Stamp;
use crate::diagnostic::{Diagnostic, Notes, Place, Result};
use crate::input::row::{Row, broken};
use crate::input::table::body::Table;
use crate::input::table::header::Header;
use crate::language::words;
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

struct TallyColumns {
    seat: Option<usize>,
    hurtful: Option<usize>,
    marks: Vec<usize>,
    of: Option<usize>,
    code: Option<usize>,
    date: Option<usize>,
    written: Option<usize>,
}

pub(super) fn read(
    table: &mut Table,
    assumptions: Assumptions,
    dates: &mut Evidence,
    notes: &mut Notes,
) -> Result<(Layout, Vec<Sheet>)> {
    let mut people = Columns::find(table, notes)?;
    let columns = TallyColumns::find(&table.header)?;
    columns.note_missing(&table.header, assumptions, notes);
    let data: Vec<usize> = columns.of_marks().chain(columns.seat).collect();
    let mut sheets = Vec::new();
    let mut row = Row::default();
    while table.next(&mut row, notes)? {
        let Some(person) = people.admit(table, &row, &data, notes)? else { continue };
        let mut reader = RowReader {
            sheet: columns.blank_sheet(person, table, &row, people.lead()),
            table,
            row: &row,
            columns: &columns,
        };
        reader.read_seat();
        reader.read_written(notes);
        reader.read_date(dates);
        if !(reader.sheet.is_unread && assumptions.is_draft) {
            reader.read_messages();
        }
        sheets.push(reader.sheet);
    }
    people.finish(table, notes);
    let any_written = sheets.iter().any(|sheet| sheet.written.is_some());
    Ok((Layout { has_seats: columns.seat.is_some(), is_checked: columns.is_checked(), any_written }, sheets))
}

impl TallyColumns {
    fn find(header: &Header) -> Result<Self> {
        let seat = header.one("seat")?;
        let hurtful = header.one("hurtful")?;
        let marks = header.series("marks")?.columns;
        if let (Some(hurtful), Some(&marks)) = (hurtful, marks.first()) {
            return Err(header.fault(hurtful.max(marks), fault!("tally-both")).into());
        }
        let of = header.first("of");
        let holds_codes = |column: &usize| of.is_some() || header.below().iter().any(|row| is_code(row.cell(*column)));
        let code = header.first("code").filter(holds_codes);
        Ok(Self { seat, hurtful, marks, of, code, date: header.first("date"), written: header.first("written") })
    }

    fn note_missing(&self, header: &Header, assumptions: Assumptions, notes: &mut Notes) {
        if let (Some(column), None) = (self.hurtful, self.seat) {
            notes.note(header.fault(column, fault!("tally-no-seats")));
        }
        if let (Some(column), None, None) = (self.code, self.written, assumptions.written) {
            notes.note(header.fault(column, fault!("tally-no-written").option("--written ORDER")));
        }
    }

    fn is_checked(&self) -> bool {
        self.of.or(self.code).is_some()
    }

    /// Hurtful, or the columns of marks.
    fn of_marks(&self) -> impl Iterator<Item = usize> {
        self.marks.iter().copied().chain(self.hurtful)
    }

    fn blank_sheet(&self, person: Person, table: &Table, row: &Row, name_column: usize) -> Sheet {
        Sheet {
            circle: format!("{} {}", person.class, if self.is_checked() { row.get(self.date) } else { "" }),
            person,
            date: None,
            place: table.place.cell(row.line, self.seat.unwrap_or(name_column)),
            seat: None,
            of: None,
            code: narrow(row.get(self.code)).to_uppercase(),
            written: None,
            marks_place: table.place.cell(row.line, self.of_marks().chain(self.seat).next().unwrap_or_default()),
            marks: None,
            hurtful: Vec::new(),
            has_left: false,
            is_unread: self.of_marks().all(|column| row.cell(column).is_empty()),
            faults: Vec::new(),
        }
    }
}

/// Fills in a sheet from its row.
struct RowReader<'a> {
    table: &'a Table,
    row: &'a Row,
    columns: &'a TallyColumns,
    sheet: Sheet,
}

impl RowReader<'_> {
    fn filled(&self, column: Option<usize>) -> Option<usize> {
        column.filter(|column| !self.row.cell(*column).is_empty())
    }

    fn fault(&self, column: usize, message: &'static str) -> Diagnostic {
        let cell = self.row.cell(column);
        let name = quoted(&self.sheet.person.name);
        let group = super::label(&self.sheet.person.class, None);
        self.table.fault(
            self.row,
            column,
            broken(cell).unwrap_or_else(|| fault!(message, name, group, cell = quoted(cell))),
        )
    }

    fn refuse(&mut self, column: usize, message: &'static str) {
        self.sheet.faults.push(self.fault(column, message));
    }

    /// A whole number from 1, or else the cell is refused with this message.
    fn number(&mut self, column: usize, message: &'static str) -> Option<usize> {
        let number = whole_number(&narrow(self.row.cell(column))).parse().ok().filter(|number| *number > 0);
        if number.is_none() {
            self.refuse(column, message);
        }
        number
    }

    fn read_seat(&mut self) {
        self.sheet.seat = self.columns.seat.and_then(|column| self.number(column, "tally-seat"));
        self.sheet.of = self.filled(self.columns.of).and_then(|column| self.number(column, "tally-of"));
    }

    fn read_written(&mut self, notes: &mut Notes) {
        let Some(column) = self.filled(self.columns.written) else { return };
        let cell = self.row.cell(column);
        if words::is("bottom-up", cell) {
            self.sheet.written = Some(Written::BottomUp);
        } else if words::is("top-down", cell) {
            self.sheet.written = Some(Written::TopDown);
        } else if self.columns.is_checked() {
            self.refuse(column, "tally-written");
        } else {
            notes.note(self.fault(column, "tally-written"));
        }
    }

    fn read_date(&mut self, dates: &mut Evidence) {
        let Some(column) = self.filled(self.columns.date) else { return };
        let stamp = dates.read(self.row.cell(column), || self.table.place.cell(self.row.line, column));
        self.sheet.date = stamp.ok().filter(|stamp| stamp.has_year);
    }

    fn read_messages(&mut self) {
        if let Some(column) = self.columns.hurtful {
            match read_hurtful(self.row.cell(column)) {
                Ok(read) => (self.sheet.hurtful, self.sheet.has_left) = read,
                Err(message) => self.refuse(column, message),
            }
            return;
        }
        match read_marks(self.row, &self.columns.marks) {
            Ok(messages) => {
                self.sheet.marks = Some(messages.len());
                self.sheet.hurtful = hurtful_positions(&messages).collect();
            }
            Err((column, message)) => self.refuse(column, message),
        }
    }
}

/// The messages' numbers and whether the child left, or the ID of what is wrong.
fn read_hurtful(cell: &str) -> Result<(Vec<usize>, bool), &'static str> {
    let cell = narrow(cell);
    let mut numbers = Vec::new();
    let mut others = Vec::new();
    for word in cell.split(|c| is_blank(c) || ",;、()".contains(c)).filter(|word| !word.is_empty()) {
        match whole_number(word).parse() {
            Ok(number) => numbers.push(number),
            Err(_) => others.push(word),
        }
    }
    // In some languages it takes several words to say that a child left.
    let (nones, others): (Vec<&str>, Vec<&str>) = others.into_iter().partition(|word| words::is("none", word));
    let (has_none, has_left) = (!nones.is_empty(), !others.is_empty());
    if has_left && !words::is("left", &others.join(" ")) {
        return Err("tally-hurtful");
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
