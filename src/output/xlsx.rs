//! Rows as a workbook: typed cells under frozen, filterable headers.

use jiff::civil::Date;
use rust_xlsxwriter::{
    Color, DocProperties, ExcelDateTime, Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError,
};
use unicode_width::UnicodeWidthStr;

use super::{Cell, unwritable};
use crate::diagnostic::{Batch, Result};

/// What stands round a worksheet's rows.
#[derive(Default)]
pub(crate) struct Frame<'a> {
    pub(crate) title: &'a str,
    /// A line above the header.
    pub(crate) lead: Option<&'a str>,
    pub(crate) header: Vec<Cell<'a>>,
    /// How many columns stay in view.
    pub(crate) frozen: u16,
}

impl<'a> Frame<'a> {
    pub(crate) fn new(title: &'a str, header: &[&'a str]) -> Self {
        Self { title, header: header.iter().copied().map(Cell::Text).collect(), ..Self::default() }
    }
}

pub(crate) struct Book(Workbook);

impl Book {
    /// Any warnings are the first worksheet, so that the workbook opens on them.
    pub(crate) fn new(warnings: &Batch) -> Result<Self> {
        let mut book = Self(Workbook::new());
        // A fixed creation time, for the same bytes from the same input.
        let created = ExcelDateTime::from_ymd(2000, 1, 1).map_err(unwritable)?;
        book.0.set_properties(&DocProperties::new().set_creation_datetime(&created));
        let lines = warnings.lines();
        if !lines.is_empty() {
            book.sheet(Frame::new("Warnings", &["Warnings"]), lines.iter().map(|line| [Cell::Text(line)]))?;
        }
        Ok(book)
    }

    pub(crate) fn sheet<'a, R>(&mut self, frame: Frame, rows: impl Iterator<Item = R>) -> Result<()>
    where
        R: IntoIterator<Item = Cell<'a>>,
    {
        fill(self.0.add_worksheet(), frame, rows).map_err(|error| match error {
            XlsxError::RowColumnLimitError => unwritable("a worksheet holds at most 1,048,576 rows"),
            error => unwritable(error),
        })
    }

    pub(crate) fn finish(mut self) -> Result<Vec<u8>> {
        self.0.save_to_buffer().map_err(unwritable)
    }
}

fn fill<'a, R>(sheet: &mut Worksheet, frame: Frame, rows: impl Iterator<Item = R>) -> Result<(), XlsxError>
where
    R: IntoIterator<Item = Cell<'a>>,
{
    let left = Format::new().set_align(FormatAlign::Left);
    let heading =
        left.clone().set_bold().set_background_color(Color::RGB(0xE8_EEF0)).set_border_bottom(FormatBorder::Thin);
    let head = [heading.clone(), heading.clone(), heading.set_num_format("ddd d mmm yyyy")];
    let body = [Format::new().set_num_format("@").set_text_wrap(), left.clone(), left.set_num_format("yyyy-mm-dd")];
    let top = u32::from(frame.lead.is_some());
    let mut widths = Vec::new();
    for (column, cell) in (0..).zip(&frame.header) {
        // The filter's button takes some of the room.
        widths.push(write(sheet, (top, column), *cell, &head)? + if matches!(cell, Cell::Date(_)) { 7 } else { 3 });
    }
    let mut last = top;
    for row in rows {
        last += 1;
        for ((column, cell), width) in (0..).zip(row).zip(&mut widths) {
            *width = write(sheet, (last, column), cell, &body)?.max(*width);
        }
    }
    for (column, width) in (0..).zip(&widths) {
        sheet.set_column_width(column, (width + 2).min(100) as f64)?;
    }
    if let Some(lead) = frame.lead {
        sheet.write_string(0, frame.frozen, lead)?;
    }
    sheet.set_name(frame.title)?.set_freeze_panes(top + 1, frame.frozen)?.set_repeat_rows(top, top)?;
    sheet.autofilter(top, 0, last, widths.len().saturating_sub(1) as u16)?;
    Ok(())
}

/// Writes a cell in the format for its type, and returns its width in characters.
fn write(
    sheet: &mut Worksheet,
    (row, column): (u32, u16),
    cell: Cell,
    [text, number, date]: &[Format; 3],
) -> Result<usize, XlsxError> {
    let serial = |day: Date| ExcelDateTime::from_ymd(day.year() as u16, day.month() as u8, day.day() as u8);
    match cell {
        Cell::Text(value) => sheet.write_string_with_format(row, column, value, text).map(|_| value.width()),
        Cell::Number(value) => sheet.write_number_with_format(row, column, value as f64, number).map(|_| 6),
        Cell::Date(Some(day)) => sheet.write_datetime_with_format(row, column, serial(day)?, date).map(|_| 10),
        Cell::Date(None) => Ok(0),
    }
}
