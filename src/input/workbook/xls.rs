//! The worksheets in the records of an XLS file, from Excel 95 on. The layouts are those of Microsoft's [MS-XLS].

use encoding_rs::{Encoding, WINDOWS_1252};

use super::cells::{Budget, Cells, damaged};
use super::shown::{self, Formats, Runs, Shared, Style, Value};
use crate::diagnostic::Diagnostic;

// The kinds of record, by their names there.
/// A workbook, a worksheet or a chart begins.
const BOF: u16 = 0x809;
const EOF: u16 = 0x0A;
const CONTINUE: u16 = 0x3C;
/// What follows is encrypted.
const FILE_PASS: u16 = 0x2F;
const CODE_PAGE: u16 = 0x42;
const DATE_1904: u16 = 0x22;
const FONT: u16 = 0x31;
/// A number format.
const FORMAT: u16 = 0x41E;
/// A cell style.
const XF: u16 = 0xE0;
/// A sheet's name, and where its records begin.
const BOUND_SHEET: u16 = 0x85;
/// The shared texts.
const SST: u16 = 0xFC;
const ROW: u16 = 0x208;
const MERGE_CELLS: u16 = 0xE5;
/// A cell that holds a shared text.
const LABEL_SST: u16 = 0xFD;
const LABEL: u16 = 0x204;
const RICH_STRING: u16 = 0xD6;
const NUMBER: u16 = 0x203;
/// A number packed into 30 bits.
const RK: u16 = 0x27E;
/// Several of those in a row.
const MUL_RK: u16 = 0xBD;
const BOOL_ERR: u16 = 0x205;
const FORMULA: u16 = 0x06;
/// The text that the formula before it gave.
const STRING: u16 = 0x207;

/// The version in a `BOF` from which text is Unicode.
const EXCEL_97: u16 = 0x600;
const ROW_IS_HIDDEN: u8 = 0x20;

/// A record's bytes, and those of the records that continue it.
struct Record<'a> {
    kind: u16,
    bytes: &'a [u8],
    continued: &'a [u8],
}

/// Takes one record off the stream, without its continuations.
fn take<'a>(stream: &mut &'a [u8]) -> Option<(u16, &'a [u8])> {
    let (&[a, b, c, d], rest) = stream.split_first_chunk()?;
    let (bytes, rest) = rest.split_at_checked(u16::from_le_bytes([c, d]).into())?;
    *stream = rest;
    Some((u16::from_le_bytes([a, b]), bytes))
}

impl<'a> Record<'a> {
    fn next(stream: &mut &'a [u8]) -> Option<Self> {
        let (kind, bytes) = take(stream)?;
        let after = *stream;
        while stream.starts_with(&CONTINUE.to_le_bytes()) {
            take(stream)?;
        }
        Some(Self { kind, bytes, continued: &after[..after.len() - stream.len()] })
    }

    fn read<const N: usize>(&mut self) -> Option<[u8; N]> {
        let mut read = [0; N];
        for byte in &mut read {
            while self.bytes.is_empty() {
                self.bytes = take(&mut self.continued)?.1;
            }
            *byte = *self.bytes.split_off_first()?;
        }
        Some(read)
    }

    fn short(&mut self) -> Option<u16> {
        self.read().map(u16::from_le_bytes)
    }

    fn long(&mut self) -> Option<u32> {
        self.read().map(u32::from_le_bytes)
    }

    /// A cell's row, column and style.
    fn cell(&mut self) -> Option<((u32, u32), usize)> {
        Some(((self.short()?.into(), self.short()?.into()), self.short()?.into()))
    }
}

#[derive(Default)]
struct Book {
    looks: bool,
    /// The encoding of Excel 95's text. Later versions use Unicode.
    old: Option<&'static Encoding>,
    fonts: Vec<Style>,
    formats: Formats,
    shared: Shared,
    /// Each visible worksheet's name, and where its records begin.
    sheets: Vec<(String, usize)>,
}

pub(super) fn read(stream: &[u8], looks: bool, budget: &mut Budget) -> Result<Vec<(String, Cells)>, Diagnostic> {
    let mut book = Book { looks, ..Book::default() };
    let mut rest = stream;
    loop {
        match Record::next(&mut rest).ok_or_else(|| damaged(()))? {
            Record { kind: EOF, .. } => break,
            Record { kind: FILE_PASS, .. } => return Err(fault!("workbook-protected")),
            record => book.define(record).ok_or_else(|| damaged(()))?,
        }
    }
    let sheets = std::mem::take(&mut book.sheets).into_iter();
    sheets.map(|(name, start)| Ok((name, book.sheet(stream.get(start..).unwrap_or_default(), budget)?))).collect()
}

impl Book {
    /// A text of `length` characters. Each record that it runs on into says again how wide they are.
    fn text(&self, record: &mut Record, length: u16) -> Option<Runs> {
        let mut runs = Runs::default();
        if let Some(encoding) = self.old {
            let bytes = (0..length).map(|_| record.read().map(|[byte]| byte)).collect::<Option<Vec<u8>>>()?;
            runs.push(&encoding.decode(&bytes).0, Style::default());
            return Some(runs);
        }
        let [mut flags] = if length == 0 { record.read().unwrap_or_default() } else { record.read()? };
        let changes = if flags & 8 == 0 { 0 } else { record.short()? };
        let phonetic = if flags & 4 == 0 { 0 } else { record.long()? };
        let mut units = Vec::new();
        for _ in 0..length {
            if record.bytes.is_empty() {
                [flags] = record.read()?;
            }
            units.push(if flags & 1 == 0 { record.read::<1>()?[0].into() } else { record.short()? });
        }
        let mut start = 0;
        let mut style = Style::default();
        for _ in 0..changes {
            let end = usize::from(record.short()?).clamp(start, units.len());
            let font = usize::from(record.short()?);
            runs.push(&String::from_utf16_lossy(&units[start..end]), style);
            // There is no font 4.
            start = end;
            style = self.fonts.get(font - usize::from(font > 4)).copied().unwrap_or_default();
        }
        runs.push(&String::from_utf16_lossy(&units[start..]), style);
        (0..phonetic).try_for_each(|_| record.read::<1>().map(drop))?;
        Some(runs)
    }

    fn define(&mut self, mut record: Record) -> Option<()> {
        match record.kind {
            BOF => self.old = (record.short()? < EXCEL_97).then_some(WINDOWS_1252),
            CODE_PAGE if self.old.is_some() => self.old = codepage::to_encoding(record.short()?).or(self.old),
            DATE_1904 => self.formats.from_1904 = record.short()? == 1,
            FONT => {
                let [_, _, flags, _, _, _, _, weight, position, _, underline] = record.read()?;
                let raised = position == 1;
                let lowered = position == 2;
                self.fonts.push(Style {
                    raised,
                    lowered,
                    underlined: underline != 0,
                    bold: weight > 1,
                    italic: flags & 2 != 0,
                });
            }
            FORMAT => {
                let id = record.short()?;
                let length = if self.old.is_some() { record.read::<1>()?[0].into() } else { record.short()? };
                self.formats.codes.insert(id.into(), self.text(&mut record, length)?.text);
            }
            XF => self.formats.styles.push(record.long()? >> 16),
            BOUND_SHEET => {
                let start = record.long()?;
                let [hidden, kind, length] = record.read()?;
                let name = self.text(&mut record, length.into())?.text;
                self.sheets.extend((hidden & 3 == 0 && kind == 0).then_some((name, start as usize)));
            }
            SST => {
                record.read::<8>()?;
                while let Some(length) = record.short() {
                    self.shared.push(&self.text(&mut record, length)?, self.looks);
                }
            }
            _ => {}
        }
        Some(())
    }

    fn sheet(&mut self, mut stream: &[u8], budget: &mut Budget) -> Result<Cells, Diagnostic> {
        let mut cells = Cells::default();
        let mut depth = 0;
        let mut formula = (0, 0);
        let before = stream.len();
        loop {
            let record = Record::next(&mut stream).ok_or_else(|| damaged(()))?;
            budget.step()?;
            match record.kind {
                BOF => depth += 1,
                EOF if depth <= 1 => return budget.unpack((before - stream.len()) as u64).map(|()| cells),
                EOF => depth -= 1,
                // A chart's records lie deeper.
                _ if depth == 1 => {
                    for (at, (text, look)) in
                        self.values(record, &mut cells, &mut formula).ok_or_else(|| damaged(()))?
                    {
                        cells.fill(at, (1, 1), (&text, look), budget)?;
                    }
                }
                _ => {}
            }
        }
    }

    /// The cells in a record. `formula` is the last one's address, since its text comes in the next record.
    fn values(
        &mut self,
        mut record: Record,
        cells: &mut Cells,
        formula: &mut (u32, u32),
    ) -> Option<Vec<((u32, u32), Value)>> {
        let looks = self.looks;
        let text = |book: &Self, record: &mut Record| {
            let length = record.short()?;
            book.text(record, length).map(|runs| (runs.text, None))
        };
        let special =
            |is_error, code| if is_error { shown::error(error_name(code)) } else { shown::truth(code != 0, looks) };
        match record.kind {
            STRING => return Some(vec![(*formula, text(self, &mut record)?)]),
            ROW => {
                let row = u32::from(record.short()?);
                let rest = record.read::<11>()?;
                cells.hidden.extend((rest[10] & ROW_IS_HIDDEN != 0).then_some(row..row + 1));
            }
            MERGE_CELLS => {
                for _ in 0..record.short()? {
                    let [top, bottom, left, right] =
                        [record.short()?, record.short()?, record.short()?, record.short()?].map(u32::from);
                    cells.merged.push(((top, left), (bottom, right)));
                }
            }
            MUL_RK => {
                let row = u32::from(record.short()?);
                let first = u32::from(record.short()?);
                let values = (first..).take(record.bytes.len() / 6).map(|column| {
                    let style = record.short()?.into();
                    Some(((row, column), self.formats.value(packed(record.long()?), style, looks)))
                });
                return values.collect();
            }
            LABEL_SST | NUMBER | RK | LABEL | RICH_STRING | BOOL_ERR | FORMULA => {
                let (at, style) = record.cell()?;
                *formula = at;
                let value = match record.kind {
                    LABEL_SST => {
                        self.shared.get(record.long()? as usize).map(|(text, look)| (text.to_owned(), look))?
                    }
                    RK => self.formats.value(packed(record.long()?), style, looks),
                    LABEL | RICH_STRING => text(self, &mut record)?,
                    BOOL_ERR => record.read().map(|[code, is_error]| special(is_error != 0, code))?,
                    _ => match record.read()? {
                        [kind @ (1 | 2), _, code, _, _, _, 0xFF, 0xFF] => special(kind == 2, code),
                        [.., 0xFF, 0xFF] => Value::default(),
                        number => self.formats.value(f64::from_le_bytes(number), style, looks),
                    },
                };
                return Some(vec![(at, value)]);
            }
            _ => {}
        }
        Some(Vec::new())
    }
}

/// A number in 30 bits, with a bit each for "whole" and "in hundredths".
fn packed(bits: u32) -> f64 {
    let number =
        if bits & 2 == 0 { f64::from_bits(u64::from(bits & !3) << 32) } else { f64::from(bits.cast_signed() >> 2) };
    if bits & 1 == 0 { number } else { number / 100.0 }
}

fn error_name(code: u8) -> &'static str {
    match code {
        0x00 => "#NULL!",
        0x07 => "#DIV/0!",
        0x17 => "#REF!",
        0x1D => "#NAME?",
        0x24 => "#NUM!",
        0x2A => "#N/A",
        _ => "#VALUE!",
    }
}
