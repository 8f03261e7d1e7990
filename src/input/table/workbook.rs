//! The visible worksheets of an XLSX, XLS or ODS file, with every cell as text.

use std::io::{self, Cursor, Read};

use calamine::{Data, DataRef, Dimensions, Reader, SheetType, SheetVisible, Xls, Xlsx};
use zip::ZipArchive;

use super::cells::{Address, Budget, Cells};
use super::ods;
use crate::diagnostic::{Diagnostic, Place, Result};

pub(crate) const UNPACKED_LIMIT: u64 = 512 << 20;
const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";

/// A worksheet's name, its cells, and the corners of its merged ranges.
pub(super) type Worksheet = (String, Cells, Vec<(Address, Address)>);

pub(crate) fn has_signature(head: &[u8]) -> bool {
    head.starts_with(ZIP) || head.starts_with(COMPOUND_FILE)
}

pub(super) fn too_large() -> Diagnostic {
    Diagnostic::new("the workbook unpacks to more than the limit of 512 MiB", "split it, or save it as CSV")
}

pub(super) fn damaged(error: impl std::fmt::Display) -> Diagnostic {
    let remedy = "open it in a spreadsheet program and save it again, with no password";
    Diagnostic::new(format!("this cannot be read as a workbook: {error}"), remedy)
}

/// The worksheets that are visible and not empty.
pub(super) fn read(bytes: &[u8], file: &Place) -> Result<Vec<(Place, Cells)>> {
    let read = || {
        let budget = &mut Budget(UNPACKED_LIMIT);
        let mut filled = Vec::new();
        for (name, mut cells, merged) in worksheets(bytes, budget)? {
            cells.merge(&merged, budget)?;
            filled.extend((!cells.is_empty()).then(|| (file.sheet(&name), cells)));
        }
        Ok(filled)
    };
    // calamine indexes by what a damaged file says.
    let read = std::panic::catch_unwind(read).unwrap_or_else(|_| Err(damaged("it is damaged")));
    read.map_err(|fault| fault.at(file.clone()).into())
}

fn worksheets(bytes: &[u8], budget: &mut Budget) -> Result<Vec<Worksheet>, Diagnostic> {
    if bytes.len() as u64 > UNPACKED_LIMIT {
        return Err(too_large());
    }
    if !bytes.starts_with(ZIP) {
        return xls(bytes, budget);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    // The sizes that an archive declares may be false, so its parts are unpacked and measured.
    let mut left = UNPACKED_LIMIT;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(damaged)?;
        left = left.checked_sub(size).ok_or_else(too_large)?;
    }
    match archive.by_name("content.xml") {
        Ok(content) => ods::read(io::BufReader::new(content), budget),
        Err(_) => xlsx(bytes, budget),
    }
}

fn xlsx(bytes: &[u8], budget: &mut Budget) -> Result<Vec<Worksheet>, Diagnostic> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let names = visible(book.sheets_metadata());
    let read = |name: String| {
        let merged = corners(book.merge_cells_by_sheet_name(&name).map_err(damaged)?);
        let (mut reader, mut cells) = (book.worksheet_cells_reader(&name).map_err(damaged)?, Cells::default());
        while let Some(cell) = reader.next_cell_with_formula().map_err(damaged)? {
            let text = match (cell.value, cell.formula) {
                // A formula that was never worked out is not an empty cell, which would mean absent.
                (DataRef::Empty, Some(formula)) => format!("={formula}"),
                (value, _) => text(&value.into()),
            };
            cells.fill(cell.pos, (1, 1), &text, budget)?;
        }
        Ok((name, cells, merged))
    };
    names.into_iter().map(read).collect()
}

fn xls(bytes: &[u8], budget: &mut Budget) -> Result<Vec<Worksheet>, Diagnostic> {
    let mut book = Xls::new(Cursor::new(bytes)).map_err(damaged)?;
    let names = visible(book.sheets_metadata());
    let read = |name: String| {
        let merged = corners(book.merge_cells_by_sheet_name(&name).map_err(damaged)?);
        let (range, mut cells) = (book.worksheet_range(&name).map_err(damaged)?, Cells::default());
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            cells.fill((top + row as u32, left + column as u32), (1, 1), &text(value), budget)?;
        }
        Ok((name, cells, merged))
    };
    names.into_iter().map(read).collect()
}

fn visible(sheets: &[calamine::Sheet]) -> Vec<String> {
    let shown =
        sheets.iter().filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    shown.map(|sheet| sheet.name.clone()).collect()
}

fn corners(merged: Vec<Dimensions>) -> Vec<(Address, Address)> {
    merged.into_iter().map(|range| (range.start, range.end)).collect()
}

fn text(value: &Data) -> String {
    let Data::DateTime(stamp) = value else { return value.to_string() };
    match stamp.to_ymd_hms_milli() {
        (.., hour, minute, second, _) if stamp.as_f64() < 1.0 => format!("{hour:02}:{minute:02}:{second:02}"),
        (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
        (year, month, day, hour, minute, second, _) => {
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
    }
}
