//! The visible worksheets of an XLSX, XLS or ODS file, with every cell as text.
//!
//! These readers are the project's own. A general one builds each worksheet as a full grid, which one far
//! cell blows up, and drops what is needed here: hidden rows, number formats and superscripts.

pub(crate) mod cells;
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
    match ["content.xml", "word/document.xml", "xl/workbook.bin", "index/document.iwa"].map(|part| package.has(part)) {
        [true, ..] => ods::read(&mut package, looks, budget),
        [_, true, ..] => Err(fault!("file-word")),
        [.., true, _] | [.., true] => Err(fault!("workbook-kind")),
        _ => xlsx::read(&mut package, looks, budget),
    }
}

fn compound(bytes: &[u8], looks: bool, budget: &mut Budget) -> Result<Vec<(String, Cells)>, Diagnostic> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    let Some(name) = ["Workbook", "Book"].into_iter().find(|name| file.is_stream(name)) else {
        return Err(match ["EncryptedPackage", "WordDocument"].map(|name| file.is_stream(name)) {
            [true, _] => fault!("workbook-password"),
            [_, true] => fault!("file-word"),
            _ => damaged(()),
        });
    };
    let mut records = Vec::new();
    let mut stream = std::io::Read::take(file.open_stream(name).map_err(damaged)?, bytes.len() as u64);
    std::io::copy(&mut stream, &mut records).map_err(damaged)?;
    xls::read(&records, looks, budget)
}
