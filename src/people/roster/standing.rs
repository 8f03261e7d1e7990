//! The columns in which a school's system says whether a pupil is still on its roll.

use foldhash::HashSet;

use crate::diagnostic::Notes;
use crate::input::row::Row;
use crate::input::table::body::Table;
use crate::input::table::header::Header;
use crate::language::words::{self, key};
use crate::typed::{quoted, whole_number};

#[derive(PartialEq)]
enum Standing {
    OnRoll,
    Gone,
    Unknown,
}

pub(super) struct StandingColumns {
    columns: Vec<usize>,
    /// The statuses that have had their note.
    named: HashSet<String>,
}

fn standing(header: &str, cell: &str) -> Standing {
    let is_switch = words::is("enrolled-header", header);
    match whole_number(cell) {
        "" | "-" => Standing::OnRoll,
        // PowerSchool's codes: pre-registered and active; then inactive, transferred, graduated and historical.
        "-1" | "0" if key(header) == "enrollstatus" => Standing::OnRoll,
        "1" | "2" | "3" | "4" if key(header) == "enrollstatus" => Standing::Gone,
        "1" if is_switch => Standing::OnRoll,
        "0" if is_switch => Standing::Gone,
        word if words::is("on-roll", word) || (is_switch && words::is("true", word)) => Standing::OnRoll,
        word if words::is("gone", word) || (is_switch && words::is("false", word)) => Standing::Gone,
        _ => Standing::Unknown,
    }
}

impl StandingColumns {
    pub(super) fn find(header: &Header) -> Self {
        let mut columns: Vec<usize> = header.columns("enrolment").collect();
        if columns.is_empty() {
            columns.extend(header.headed("status-header").chain(header.headed("enrolled-header")));
        }
        Self { columns, named: HashSet::default() }
    }

    /// The columns which say that the row's pupil has gone.
    pub(super) fn gone_in(&mut self, table: &Table, row: &Row, name: &str, notes: &mut Notes) -> Vec<usize> {
        let mut gone = Vec::new();
        for &column in &self.columns {
            let (header, cell) = (table.header.row().cell(column), row.cell(column));
            match standing(header, cell) {
                Standing::Gone => gone.push(column),
                Standing::Unknown if self.named.insert(key(cell)) => {
                    let fault = fault!("roster-status-unknown", status = quoted(cell), header = quoted(header));
                    notes.note(table.fault(row, column, fault));
                }
                Standing::Unknown | Standing::OnRoll => {}
            }
        }
        // In OneRoster that may only mean that the pupil cannot log in.
        if let [only] = gone[..]
            && key(table.header.row().cell(only)) == "enableduser"
        {
            notes.note(table.fault(row, only, fault!("roster-user-disabled", name = quoted(name))));
        }
        gone
    }
}
