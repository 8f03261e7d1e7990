//! A table of the school's that the page changes. Every row, column and cell that it is not told to change stays.

use crate::diagnostic::{Cause, Notes, Place, Result};
use crate::input::row::Row;
use crate::input::source::Source;
use crate::input::table::header::Role;
use crate::input::table::wanted::Wanted;
use crate::language::Language;
use crate::output::Cell;
use crate::output::csv::Csv;

pub(super) struct Sheet {
    language: Language,
    above: Vec<Vec<String>>,
    header: Vec<String>,
    columns: Vec<(Role, usize)>,
    /// Each with the line on which it was read, or 0 if it is new.
    rows: Vec<(u64, Vec<String>)>,
    pub(super) place: Place,
}

fn cells(row: &Row) -> Vec<String> {
    (0..row.width()).map(|column| row.cell(column).to_owned()).collect()
}

impl Sheet {
    /// A file that cannot be read whole is refused, since saving it would lose the rest.
    pub(super) fn open(source: Option<Source>, wanted: Wanted, roles: &[Role], language: Language) -> Result<Self> {
        let place = Place::file(source.as_ref().map_or("", |source| &source.name));
        let mut sheet =
            Self { language, above: Vec::new(), header: Vec::new(), columns: Vec::new(), rows: Vec::new(), place };
        let Some(source) = source else { return Ok(sheet) };
        let mut notes = Notes { strict: true, ..Notes::default() };
        let tables = match wanted.tables(source.open(encoding_rs::UTF_8, false)?, &[], &mut notes) {
            Err(error) if error.has_cause(&Cause::NoRows) => return Ok(sheet),
            tables => tables?,
        };
        for mut table in tables.into_iter().take(1) {
            sheet.above = table.header.above().iter().map(cells).collect();
            sheet.header = cells(table.header.row());
            sheet.header.resize(table.width.max(sheet.header.len()), String::new());
            sheet.columns = roles.iter().filter_map(|role| Some((*role, table.header.first(role)?))).collect();
            let mut row = Row::default();
            while table.next(&mut row, &mut notes)? {
                sheet.rows.push((row.line, cells(&row)));
            }
        }
        notes.check()?;
        Ok(sheet)
    }

    pub(super) fn is_new(&self) -> bool {
        self.header.is_empty()
    }

    pub(super) fn has(&self, role: Role) -> bool {
        self.columns.iter().any(|(own, _)| *own == role)
    }

    /// The column that has this role, which is added if there is none.
    pub(super) fn column(&mut self, role: Role) -> usize {
        if let Some((_, column)) = self.columns.iter().find(|(own, _)| *own == role) {
            return *column;
        }
        self.header.push(self.language.say(&msg!(format!("column-{role}"))));
        self.columns.push((role, self.header.len() - 1));
        self.header.len() - 1
    }

    pub(super) fn row_on(&self, line: u64) -> Option<usize> {
        self.rows.iter().position(|(own, _)| *own == line)
    }

    pub(super) fn add_row(&mut self) -> usize {
        self.rows.push((0, Vec::new()));
        self.rows.len() - 1
    }

    /// An empty cell adds no column.
    pub(super) fn set(&mut self, row: usize, role: Role, text: &str) {
        if text.is_empty() && !self.has(role) {
            return;
        }
        let column = self.column(role);
        let cells = &mut self.rows[row].1;
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text.into();
    }

    pub(super) fn csv(&self) -> Result<Vec<u8>> {
        let all = || self.above.iter().chain([&self.header]).chain(self.rows.iter().map(|(_, cells)| cells));
        let width = all().map(Vec::len).max().unwrap_or_default();
        let mut rows = all().map(|row| (0..width).map(|column| Cell::Text(row.get(column).map_or("", String::as_str))));
        Csv::of(rows.next().into_iter().flatten(), rows)
    }
}
