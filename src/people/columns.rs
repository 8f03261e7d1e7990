//! The columns of any table of children: who a row is about, and where its marks are.

use super::name::{key, tidy};
use super::person::Person;
use crate::diagnostic::{Diagnostic, Notes, Result, quoted};
use crate::input::table::header::{Header, Role};
use crate::input::table::partly_filled::PartlyFilled;
use crate::input::table::row::Row;
use crate::input::table::{Table, is_total};

const NAME: Role =
    Role::new("name", &["name", "fullname", "pupil", "student", "child", "pupilname", "studentname", "childname"]);
const FIRST: Role = Role::new("first", &["firstname", "givenname", "forename"]);
const LAST: Role = Role::new("last", &["lastname", "surname", "familyname"]);
pub(crate) const ID: Role = Role::new("id", &["id", "idnumber", "pupilid", "studentid", "rollnumber"]);
pub(crate) const EMAIL: Role = Role::new("email", &["email", "emailaddress", "username"]);
const CLASS: Role = Role::new("class", &["class", "group", "groups", "section", "form", "homeroom"]);
pub(crate) const ROLES: &[Role] = &[NAME, FIRST, LAST, ID, EMAIL, CLASS];

/// The column or columns that hold marks, for roll-calls and tallies alike.
pub(crate) const MARKS: Role = Role {
    name: "marks",
    headers: &["marks", "attempts", "answers", "messages"],
    numbered: &["attempt", "try", "message", ""],
};

pub(crate) fn has_name(header: &Header) -> bool {
    [NAME, FIRST, LAST].into_iter().any(|role| header.has(role))
}

pub(crate) struct Columns {
    /// The whole, first and last name.
    names: [Option<usize>; 3],
    id: Option<usize>,
    pub(crate) email: Option<usize>,
    class: Option<usize>,
    classes: PartlyFilled,
}

impl Columns {
    pub(crate) fn find(header: &Header) -> Result<Self> {
        Self::with_id(header, header.one(ID)?)
    }

    pub(crate) fn with_id(header: &Header, id: Option<usize>) -> Result<Self> {
        let (names, class) = ([header.one(NAME)?, header.one(FIRST)?, header.one(LAST)?], header.one(CLASS)?);
        Ok(Self { names, id, email: header.one(EMAIL)?, class, classes: PartlyFilled::new(class) })
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = usize> + use<> {
        self.names.into_iter().chain([self.id, self.email, self.class]).flatten()
    }

    /// The column at which to report a fault in who the row is about.
    pub(crate) fn lead(&self) -> usize {
        self.all().next().unwrap_or_default()
    }

    #[inline]
    pub(crate) fn is_named(&self, row: &Row) -> bool {
        self.names(row).any(|name| !name.is_empty())
    }

    #[inline]
    pub(crate) fn names<'a>(&self, row: &'a Row) -> impl Iterator<Item = &'a str> + use<'a> {
        self.names.into_iter().map(|column| row.get(column))
    }

    /// Whether the row is about a child. One with no name is an error if it has `data` or an ID.
    #[inline]
    pub(crate) fn admit(
        &mut self,
        table: &mut Table,
        row: &Row,
        data: impl FnOnce() -> bool,
        notes: &mut Notes,
    ) -> Result<bool> {
        if !self.is_named(row) {
            if data() || [self.id, self.email].iter().any(|column| !row.get(*column).is_empty()) {
                let fault = Diagnostic::new("this row has no name", "write the name, or delete the row");
                notes.error(table.fault(row, self.lead(), fault));
            } else if table.is_last(notes)? {
                notes.warn(table.skipped(row));
            }
            return Ok(false);
        }
        let name = row.cell(self.lead());
        if is_total(name) {
            if table.is_last(notes)? {
                notes.warn(table.skipped(row));
            } else {
                let fault =
                    Diagnostic::new(format!("{} is not a pupil", quoted(name)), "delete the row, or put it last");
                notes.error(table.fault(row, self.lead(), fault));
            }
            return Ok(false);
        }
        self.note_class(row);
        Ok(true)
    }

    /// Counts a child's row towards the check that [`Self::finish`] makes.
    #[inline]
    pub(crate) fn note_class(&mut self, row: &Row) {
        self.classes.cell(row);
    }

    pub(crate) fn person(&self, row: &Row) -> Person {
        let text = |column| tidy(without_guard(row.get(column)));
        let [class, mut id] = [self.class, self.id].map(|column| whole_number(&text(column)).to_owned());
        if id == "-" {
            id.clear();
        }
        Person { class, id, email: text(self.email), name: full_name(self.names.map(text)) }
    }

    /// Reports a class column that was filled in only some rows.
    pub(crate) fn finish(self, table: &Table, notes: &mut Notes) {
        self.classes.finish(table, notes);
    }
}

/// Undoes the `'` that CSV output puts before text that a spreadsheet would take for a formula.
fn without_guard(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| text.starts_with(['=', '+', '-', '@'])).unwrap_or(cell)
}

/// `101.0` is `101`.
pub(crate) fn whole_number(text: &str) -> &str {
    let digits = |part: &str, allowed: fn(&u8) -> bool| !part.is_empty() && part.as_bytes().iter().all(allowed);
    match text.split_once('.') {
        Some((whole, zeros)) if digits(whole, u8::is_ascii_digit) && digits(zeros, |byte| *byte == b'0') => whole,
        _ => text,
    }
}

/// Beside a lone Surname column, Name may be the first name or the whole one.
fn full_name([name, first, last]: [String; 3]) -> String {
    let lacks = |part: &str| !format!(" {} ", key(&name)).contains(&format!(" {} ", key(part)));
    match (name.as_str(), first.as_str(), last.as_str()) {
        ("", ..) => tidy(&format!("{first} {last}")),
        (_, "", part) if !part.is_empty() && lacks(part) => format!("{name} {part}"),
        (_, part, "") if !part.is_empty() && lacks(part) => format!("{part} {name}"),
        _ => name,
    }
}
