//! A roll, or a file of the office's, with the page's changes in it. Each form has the file so far, if there is one.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::form::Form;
use super::sheet::Sheet;
use crate::diagnostic::Result;
use crate::language::Language;
use crate::output::Format;
use crate::output::file::File;
use crate::roll_call::mark::Mark;
use crate::roll_call::office::read::ENTRIES;
use crate::roll_call::read::MARK_SHEET;

const WHO: [&str; 4] = ["class", "id", "email", "name"];

#[derive(Deserialize)]
struct Who {
    class: String,
    id: String,
    email: String,
    name: String,
}

impl Who {
    fn write(&self, sheet: &mut Sheet, row: usize) {
        // An address is written only where it is all that tells a pupil from a namesake.
        let email = if self.id.is_empty() { self.email.as_str() } else { "" };
        for (role, text) in WHO.into_iter().zip([&self.class, &self.id, email, &self.name]) {
            sheet.set(row, role, text);
        }
    }
}

#[derive(Deserialize)]
struct Marked {
    #[serde(flatten)]
    who: Who,
    line: Option<u64>,
    mark: Mark,
}

#[derive(Deserialize)]
struct Entry {
    #[serde(flatten)]
    who: Who,
    from: String,
    until: String,
    status: Option<String>,
    note: String,
    entered: String,
}

fn changes<T: DeserializeOwned>(form: &Form) -> Result<Vec<T>> {
    Ok(serde_json::from_str(form.field("changes").unwrap_or_default()).map_err(|_| fault!("form-broken"))?)
}

pub(super) fn roll(form: &mut Form, language: Language) -> Result<File> {
    let roles = [&WHO[..], &["date", "marks", "note", "trying"]].concat();
    let mut sheet = Sheet::open(form.take_file(), MARK_SHEET, &roles, language)?;
    if sheet.is_new() {
        for role in ["class", "id", "name", "marks", "note"] {
            sheet.column(role);
        }
    }
    let not_a_roll = fault!("roll-not-the-pages").at(sheet.place.clone());
    if !sheet.has("marks") || !sheet.has("name") {
        return Err(not_a_roll.into());
    }
    for Marked { who, line, mark } in changes(form)? {
        let row = match line.map(|line| sheet.row_on(line)) {
            Some(Some(row)) => row,
            Some(None) => return Err(not_a_roll.into()),
            None => add_pupil(&mut sheet, &who, form.field("on").unwrap_or_default()),
        };
        let [marks, trying] = mark.cells();
        sheet.set(row, "marks", &marks);
        sheet.set(row, "trying", &trying);
        sheet.set(row, "note", mark.note.trim());
    }
    Ok(File::new("roll", Format::Csv, sheet.csv()?))
}

/// It adds no Class or Date to a table whose other rows have none.
fn add_pupil(sheet: &mut Sheet, who: &Who, date: &str) -> usize {
    let row = sheet.add_row();
    let class = if sheet.has("class") { who.class.clone() } else { String::new() };
    Who { class, id: who.id.clone(), email: who.email.clone(), name: who.name.clone() }.write(sheet, row);
    if sheet.has("date") {
        sheet.set(row, "date", date);
    }
    row
}

/// Rows are only ever added.
pub(super) fn entries(form: &mut Form, language: Language) -> Result<File> {
    let roles = ["from", "until", "class", "id", "name", "status", "note", "entered"];
    let mut sheet = Sheet::open(form.take_file(), ENTRIES, &[&roles[..], &["email"]].concat(), language)?;
    for role in roles {
        sheet.column(role);
    }
    for entry in changes::<Entry>(form)? {
        let row = sheet.add_row();
        entry.who.write(&mut sheet, row);
        sheet.set(row, "from", &entry.from);
        sheet.set(row, "until", if entry.until == entry.from { "" } else { &entry.until });
        sheet.set(row, "status", &entry.status.unwrap_or_default());
        sheet.set(row, "note", entry.note.trim());
        sheet.set(row, "entered", &entry.entered);
    }
    Ok(File::new("entries", Format::Csv, sheet.csv()?))
}
