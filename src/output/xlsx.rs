//! Rows as a workbook: typed cells under frozen, filterable headers.

use jiff::civil::Date;
use rust_xlsxwriter::{
    Color, DocProperties, ExcelDateTime, Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError,
};
use unicode_width::UnicodeWidthStr;

use super::{Cell, unwritable};
use crate::diagnostic::{Batch, Result};
use crate::language::Language;

/// Excel's limit, less a header.
const ROW_LIMIT: usize = 1_048_575;

pub(crate) struct Book {
    book: Workbook,
    language: Language,
}

impl Book {
    /// `rows` is the length of the longest worksheet to come.
    pub(crate) fn new(rows: usize, language: Language) -> Result<Self> {
        if rows > ROW_LIMIT {
            return Err(fault!("report-too-long", rows).option("--format FORMAT").into());
        }
        let mut book = Workbook::new();
        // A fixed creation time, for the same bytes from the same input.
        let created = ExcelDateTime::from_ymd(2000, 1, 1).map_err(unwritable)?;
        book.set_properties(&DocProperties::new().set_creation_datetime(&created));
        Ok(Self { book, language })
    }

    /// A worksheet of lines under the message `title`, unless there are none.
    pub(crate) fn lines(&mut self, title: &'static str, lines: &[String]) -> Result<()> {
        if lines.is_empty() {
            Ok(())
        } else {
            self.sheet(title, &[title], lines.iter().map(|line| [Cell::Text(line)])).map(drop)
        }
    }

    pub(crate) fn warnings(&mut self, warnings: &Batch) -> Result<()> {
        self.lines("sheet-warnings", &self.language.lines(warnings))
    }

    /// The title and the columns are messages' IDs.
    pub(crate) fn sheet<'a, R>(
        &mut self,
        title: &'static str,
        columns: &[&'static str],
        rows: impl Iterator<Item = R>,
    ) -> Result<&mut Worksheet>
    where
        R: IntoIterator<Item = Cell<'a>>,
    {
        let header: Vec<String> = columns.iter().map(|id| self.language.word(id)).collect();
        let sheet = self.blank(title)?;
        let last = fill(sheet, 0, &header, rows).map_err(unwritable)?;
        sheet.autofilter(0, 0, last, header.len().saturating_sub(1) as u16).map_err(unwritable)
    }

    pub(crate) fn blank(&mut self, title: &'static str) -> Result<&mut Worksheet> {
        self.book.add_worksheet().set_name(crate::typed::clip(&self.language.word(title), 30)).map_err(unwritable)
    }

    pub(crate) fn finish(mut self) -> Result<Vec<u8>> {
        self.book.save_to_buffer().map_err(unwritable)
    }
}

pub(crate) fn heading() -> Format {
    let left = Format::new().set_align(FormatAlign::Left);
    left.set_bold().set_background_color(Color::RGB(0xE8_EEF0)).set_border_bottom(FormatBorder::Thin)
}

pub(crate) fn serial(day: Date) -> Result<ExcelDateTime, XlsxError> {
    ExcelDateTime::from_ymd(day.year() as u16, day.month() as u8, day.day() as u8)
}

/// Writes a header in row `top` and the rows under it, and returns the last row's number.
pub(crate) fn fill<'a, R>(
    sheet: &mut Worksheet,
    top: u32,
    header: &[String],
    rows: impl Iterator<Item = R>,
) -> Result<u32, XlsxError>
where
    R: IntoIterator<Item = Cell<'a>>,
{
    let left = Format::new().set_align(FormatAlign::Left);
    let text = Format::new().set_num_format("@").set_text_wrap();
    let date = left.clone().set_num_format("yyyy-mm-dd");
    // The filter's button takes some of the room.
    let mut widths: Vec<usize> = header.iter().map(|title| title.width() + 3).collect();
    sheet.write_row_with_format(top, 0, header, &heading())?;
    let mut last = top;
    for row in rows {
        last += 1;
        for (column, cell) in (0..).zip(row) {
            let width = match cell {
                Cell::Text(value) => sheet.write_string_with_format(last, column, value, &text).map(|_| value.width()),
                Cell::Number(value) => sheet.write_number_with_format(last, column, value as f64, &left).map(|_| 4),
                Cell::Date(Some(day)) => {
                    sheet.write_datetime_with_format(last, column, serial(day)?, &date).map(|_| 10)
                }
                Cell::Date(None) => Ok(0),
            }?;
            if let Some(widest) = widths.get_mut(usize::from(column)) {
                *widest = width.max(*widest);
            }
        }
    }
    for (column, width) in (0..).zip(&widths) {
        sheet.set_column_width(column, (width + 2).min(100) as f64)?;
    }
    sheet.set_freeze_panes(top + 1, 0)?.set_repeat_rows(top, top)?;
    Ok(last)
}
