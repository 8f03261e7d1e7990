//! The columns of any table of children: which rows are pupils', and who each is about.

use foldhash::HashMap;

use super::name::{key, tidy};
use super::non_pupils::{begins_key, is_heading, is_other_role, is_total, without_bullet};
use super::person::Person;
use crate::diagnostic::{Diagnostic, KEPT, Notes, Result};
use crate::input::row::Row;
use crate::input::table::body::Table;
use crate::input::table::header::{Header, Role};
use crate::input::table::partly_filled::PartlyFilled;
use crate::language::words;
use crate::typed::{quoted, whole_number};

pub(crate) const NAMES: [Role; 3] = ["name", "first", "last"];
/// `year` has no header of its own: the user names it. `grade` is a column that might be one.
pub(crate) const ROLES: &[Role] =
    &["name", "first", "last", "second-last", "id", "email", "class", "year", "grade", "role"];

/// The most characters in a name, a class, an ID or an address. A report repeats them on every day.
pub(crate) const TEXT_LIMIT: usize = 250;

pub(crate) fn has_name(header: &Header) -> bool {
    NAMES.into_iter().any(|role| header.has(role))
}

/// A row of totals is an error among the pupils, and is only skipped below them.
struct TotalRow {
    line: u64,
    among_pupils: Diagnostic,
    below_pupils: Diagnostic,
}

pub(crate) struct Columns {
    /// The whole, first and last name.
    names: [Option<usize>; 3],
    second_last_name: Option<usize>,
    /// For a row whose preferred first or last name is empty.
    legal_names: [Option<usize>; 2],
    pub(super) id: Option<usize>,
    has_loose_id: bool,
    /// The ID's header says that it is a roll number.
    pub(super) has_roll_numbers: bool,
    pub(crate) email: Option<usize>,
    /// A row with no name is known by its e-mail address.
    pub(crate) by_email: bool,
    class: Option<usize>,
    year: Option<usize>,
    grade: Option<usize>,
    role: Option<usize>,
    /// The table is a plain list of names, in which a comma parts no cells.
    is_list: bool,
    classes: PartlyFilled,
    /// For each class with a short name, the first grade that it came under, until a second has been noted.
    grades: HashMap<String, Option<String>>,
    totals: Vec<TotalRow>,
    last_pupil: u64,
}

impl Columns {
    pub(crate) fn find(table: &mut Table, notes: &mut Notes) -> Result<Self> {
        Self::with_id(table, table.header.one("id")?, notes)
    }

    pub(crate) fn with_id(table: &mut Table, id: Option<usize>, notes: &mut Notes) -> Result<Self> {
        let header = &table.header;
        let names = [header.one("name")?, header.one("first")?, header.one("last")?];
        let grade = header.first("grade");
        let grade_as_class = grade.filter(|column| words::is("class-or-grade", header.row().cell(*column)));
        let class = header.one("class")?.or(grade_as_class);
        let year = header.one("year")?;
        let email = header.one("email")?;
        if let ([None, Some(column), None] | [None, None, Some(column)], None, None) = (names, id, email) {
            let fault = fault!("pupil-half-name", header = header.cite(column)).option("--column ROLE=HEADER");
            notes.note(header.fault(column, fault));
        }
        let is_list = header.row().filled().nth(1).is_none();
        for row in header.above().iter().filter(|row| is_list && row.filled().nth(1).is_none()) {
            notes.note(table.skipped(row));
        }
        let columns = Self {
            names,
            second_last_name: header.one("second-last")?,
            id,
            legal_names: [("legal-first", names[1]), ("legal-last", names[2])].map(|(list, preferred)| {
                header.headed(list).find(|column| preferred.is_some_and(|preferred| preferred != *column))
            }),
            has_loose_id: !header.in_release_1_form().has("id"),
            has_roll_numbers: words::is("roll-number", header.row().get(id)),
            email,
            by_email: false,
            class,
            year,
            grade: grade.filter(|_| class.is_some() && class != grade && year.is_none()),
            role: header.first("role"),
            is_list,
            classes: PartlyFilled::new(class),
            grades: HashMap::default(),
            totals: Vec::new(),
            last_pupil: 0,
        };
        table.guard(names.into_iter().chain([id, email, class, year]).flatten());
        Ok(columns)
    }

    /// Every column that bears on who a row is about.
    pub(crate) fn all(&self) -> impl Iterator<Item = usize> + use<> {
        self.of_person().chain([self.grade, self.role].into_iter().flatten())
    }

    /// Those that a [`Person`] is made of.
    pub(crate) fn of_person(&self) -> impl Iterator<Item = usize> + use<> {
        let others = [self.second_last_name, self.id, self.email, self.class, self.year];
        self.names.into_iter().chain(self.legal_names).chain(others).flatten()
    }

    /// The column at which to report a fault in who the row is about.
    pub(crate) fn lead(&self) -> usize {
        self.all().next().unwrap_or_default()
    }

    pub(crate) fn names<'a>(&self, row: &'a Row) -> impl Iterator<Item = &'a str> + use<'a> {
        self.names.into_iter().map(|column| row.get(column)).filter(|name| !name.is_empty())
    }

    /// The child that the row is about. A row that is about none gets a diagnostic.
    pub(crate) fn admit(
        &mut self,
        table: &mut Table,
        row: &Row,
        data: &[usize],
        notes: &mut Notes,
    ) -> Result<Option<Person>> {
        if let Some(column) = self.all().find(|column| row.cell(*column).chars().nth(TEXT_LIMIT).is_some()) {
            return Err(table.fault(row, column, fault!("pupil-too-long", most = TEXT_LIMIT)).into());
        }
        let person = self.person(row);
        let first = row.filled().next().unwrap_or_default().1;
        let is_marked = || data.iter().any(|column| !row.cell(*column).is_empty());
        let is_named = !person.name.is_empty() || (self.by_email && !person.email.is_empty());
        let label = if person.name.is_empty() { first } else { &person.name };
        let name = quoted(label);
        let lead = self.lead();
        if begins_key(row) {
            let line = table.skip_rest()?.unwrap_or(row.line);
            notes.note(table.fault(row, lead, fault!("pupil-legend", line)));
        } else if self.is_list && (is_total(label) || is_heading(label)) || words::is("no-pupil", label) {
            notes.note(table.fault(row, lead, fault!("pupil-not-one", name)));
        } else if (is_total(first) || is_total(row.cell(lead))) && (is_named || is_marked()) && self.totals.len() < KEPT
        {
            let among_pupils = table.fault(row, lead, fault!("pupil-total", name));
            self.totals.push(TotalRow { line: row.line, among_pupils, below_pupils: table.skipped(row) });
        } else if is_other_role(row.get(self.role), is_marked) {
            notes.note(table.fault(row, lead, fault!("pupil-role", name, role = quoted(row.get(self.role)))));
        } else if is_total(label) && is_named {
            notes.error(table.fault(row, lead, fault!("pupil-total", name)));
        } else if is_total(label) {
            notes.note(table.skipped(row));
        } else if !is_named && (is_marked() || !person.detail().is_empty()) {
            notes.error(table.fault(row, lead, fault!("pupil-no-name")));
        } else if is_named {
            if let Some(column) = self.id
                && is_scientific(&person.id)
            {
                notes.error(table.fault(row, column, fault!("pupil-id-rounded", cell = quoted(&person.id))));
            }
            self.check_grade(table, row, &person, notes);
            self.count(row);
            return Ok(Some(person));
        } else if table.is_last()? {
            notes.warn(table.skipped(row));
        } else {
            notes.note(table.skipped(row));
        }
        Ok(None)
    }

    /// Counts a child's row towards the checks that [`Self::finish`] makes.
    #[inline]
    pub(crate) fn count(&mut self, row: &Row) {
        self.classes.cell(row);
        self.last_pupil = row.line;
    }

    fn check_grade(&mut self, table: &Table, row: &Row, person: &Person, notes: &mut Notes) {
        let is_short = person.class.chars().count() == 1 || person.class.parse::<u8>().is_ok();
        let Some(column) = self.grade.filter(|column| is_short && !row.cell(*column).is_empty()) else { return };
        let grade = quoted(whole_number(row.cell(column)));
        let first = self.grades.entry(key(&person.class)).or_insert_with(|| Some(grade.clone()));
        if let Some(one) = first.take_if(|first| *first != grade) {
            let fault = fault!(
                "class-years",
                class = quoted(&person.class),
                one,
                other = grade,
                header = table.header.cite(column)
            );
            notes.note(table.fault(
                row,
                column,
                fault.option("--column year=HEADER").about([table.header.row().cell(column)]),
            ));
        }
    }

    fn person(&self, row: &Row) -> Person {
        let text = |column| tidy(&without_guard(row.get(column)));
        let [class, year, mut id] =
            [self.class, self.year, self.id].map(|column| whole_number(&text(column)).to_owned());
        if id == "-" {
            id.clear();
        }
        let class = if class.is_empty() || year.is_empty() { class + &year } else { format!("{year}-{class}") };
        let [name, first, last] = self.names.map(text);
        let or_legal = |preferred: String, legal| if preferred.is_empty() { text(legal) } else { preferred };
        let (first, last) = (or_legal(first, self.legal_names[0]), or_legal(last, self.legal_names[1]));
        let last = tidy(&format!("{last} {}", text(self.second_last_name)));
        let name = if self.is_list { without_bullet(&name).to_owned() } else { name };
        Person {
            class,
            has_loose_id: self.has_loose_id && !id.is_empty(),
            has_roll_number: self.has_roll_numbers,
            id,
            email: text(self.email),
            ..Person::named(name, &first, &last)
        }
    }

    /// Reports rows of totals, and a class column that was filled in only some rows.
    pub(crate) fn finish(self, table: &Table, notes: &mut Notes) {
        for total in self.totals {
            if total.line < self.last_pupil { notes.error(total.among_pupils) } else { notes.warn(total.below_pupils) }
        }
        self.classes.finish(table, notes);
    }
}

/// `1.23457E+16`, as a spreadsheet saves a long number.
pub(super) fn is_scientific(id: &str) -> bool {
    let Some((figures, power)) = id.split_once("E+").or(id.split_once("e+")) else { return false };
    figures.replace(',', ".").parse::<f64>().is_ok() && power.parse::<u16>().is_ok()
}

/// Undoes the `'` that CSV output puts before text that a spreadsheet would take for a formula.
pub(crate) fn without_guard(cell: &str) -> String {
    let is_formula = |text: &&str| text.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
    cell.split_inclusive(';').map(|part| part.strip_prefix('\'').filter(is_formula).unwrap_or(part)).collect()
}
