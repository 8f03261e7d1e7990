//! A roster as CSV.

use jiff::civil::Date;

use super::{Roster, Row};
use crate::diagnostic::Result;
use crate::language::Language;
use crate::output::Cell;
use crate::output::csv::Csv;

const COLUMNS: [&str; 7] =
    ["column-class", "column-id", "column-name", "column-joined", "column-left", "column-formerly", "column-card"];

impl Roster {
    pub(crate) fn csv(&self, language: Language) -> Result<Vec<u8>> {
        let mut header = COLUMNS.map(|id| language.word(id)).to_vec();
        if let Some(own) = &self.id_header {
            header[1].clone_from(own);
        }
        header.extend(self.other_headers.iter().cloned());
        header.extend(self.has_email.then(|| language.word("column-email")));
        header.extend(self.has_phone.then(|| language.word("column-phone")));
        header.push(language.word("column-key"));
        let mut csv = Csv::new(header.iter().map(|title| Cell::Text(title)));
        for row in &self.rows {
            self.write(row, &mut csv);
        }
        csv.finish()
    }

    fn write(&self, row: &Row, csv: &mut Csv) {
        let (person, details) = (&row.member.person, &row.member.details);
        let formerly = details.former_names.join("; ");
        let date = |day: Date| Cell::Date(Some(day).filter(|day| ![Date::MIN, Date::MAX].contains(day)));
        let other = |header: &String| details.others.iter().find(|(own, _)| own == header).map_or("", |(_, cell)| cell);
        let mut cells = vec![Cell::Text(&person.class), Cell::Text(&person.id), Cell::Text(&person.name)];
        cells.extend([date(row.stay.joined), date(row.stay.left), Cell::Text(&formerly), Cell::Text(&details.card)]);
        cells.extend(self.other_headers.iter().map(other).map(Cell::Text));
        cells.extend(self.has_email.then_some(Cell::Text(&person.email)));
        cells.extend(self.has_phone.then_some(Cell::Text(&details.phone)));
        cells.push(Cell::Text(row.member.key.as_str()));
        csv.row(cells);
    }
}
