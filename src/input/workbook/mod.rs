//! The visible worksheets of an XLSX, XLS or ODS file, with every cell as text.
//!
//! These readers are the project's own, since calamine 0.40 gives no hidden rows or superscripts, and no number formats
//! for XLS and ODS. A test checks that their values agree with calamine's.

pub(crate) mod cells;
mod format;
mod ods;
mod package;
mod shown;
mod xls;
mod xlsx;

use std::io::Cursor;

use crate::diagnostic::Diagnostic;
use cells::{Budget, Cells, damaged};
use package::Package;

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";

pub(crate) fn has_signature(head: &[u8]) -> bool {
    head.starts_with(ZIP) || head.starts_with(COMPOUND_FILE)
}

/// The worksheets that are visible and not empty, with their names.
pub(crate) fn read(bytes: &[u8], looks: bool) -> Result<Vec<(String, Cells)>, Diagnostic> {
    let budget = &mut Budget::default();
    let mut sheets =
        if bytes.starts_with(ZIP) { zipped(bytes, looks, budget) } else { compound(bytes, looks, budget) }?;
    sheets.retain(|(_, cells)| !cells.is_empty());
    sheets.iter_mut().try_for_each(|(_, cells)| cells.finish(budget))?;
    Ok(sheets)
}

fn zipped(bytes: &[u8], looks: bool, budget: &mut Budget) -> Result<Vec<(String, Cells)>, Diagnostic> {
    let mut package = Package::open(bytes)?;
    if package.has("content.xml") {
        ods::read(&mut package, looks, budget)
    } else if package.has("word/document.xml") {
        Err(fault!("file-word"))
    } else if package.has("xl/workbook.bin") || package.has("index/document.iwa") {
        Err(fault!("workbook-kind"))
    } else {
        xlsx::read(&mut package, looks, budget)
    }
}

fn compound(bytes: &[u8], looks: bool, budget: &mut Budget) -> Result<Vec<(String, Cells)>, Diagnostic> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    let Some(name) = ["Workbook", "Book"].into_iter().find(|name| file.is_stream(name)) else {
        if file.is_stream("EncryptedPackage") {
            return Err(fault!("workbook-password"));
        }
        return Err(if file.is_stream("WordDocument") { fault!("file-word") } else { damaged(()) });
    };
    let mut records = Vec::new();
    let mut stream = std::io::Read::take(file.open_stream(name).map_err(damaged)?, bytes.len() as u64);
    std::io::copy(&mut stream, &mut records).map_err(damaged)?;
    xls::read(&records, looks, budget)
}

#[cfg(test)]
mod tests {
    use calamine::{Data, Reader};

    use super::*;
    use crate::input::row::Row;

    fn agrees(ours: &str, theirs: &Data) -> bool {
        match theirs {
            Data::DateTime(moment) => {
                let (year, month, day, ..) = moment.to_ymd_hms_milli();
                ours.starts_with(&format!("{year}-{month:02}-{day:02}"))
            }
            _ => ours == theirs.to_string().trim(),
        }
    }

    #[test]
    fn every_value_agrees_with_calamines() {
        let mut compared = 0;
        for stem in ["grid", "list", "log", "untidy"] {
            for extension in ["xlsx", "xls", "ods"] {
                let path = format!("{}/tests/workbooks/{stem}.{extension}", env!("CARGO_MANIFEST_DIR"));
                let mut book = calamine::open_workbook_auto(&path).unwrap();
                for (name, cells) in read(&std::fs::read(&path).unwrap(), false).unwrap() {
                    let mut rows = foldhash::HashMap::default();
                    let mut row = Row::default();
                    let mut next = 0;
                    while cells.read(&mut next, &mut row) {
                        rows.insert(row.line as usize - 1, row.clone());
                    }
                    let range = book.worksheet_range(&name).unwrap();
                    let (top, left) = range.start().unwrap();
                    for (line, column, theirs) in range.used_cells() {
                        let ours = rows[&(top as usize + line)].cell(left as usize + column);
                        assert!(agrees(ours, theirs), "{path} {name}: {ours:?} against {theirs:?}");
                        compared += 1;
                    }
                }
            }
        }
        assert!(compared > 400, "{compared}");
    }
}
