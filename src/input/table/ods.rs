//! The worksheets in an ODS file's `content.xml`.
//!
//! calamine gives no merged ranges for ODS, and builds each worksheet as a dense grid that one far
//! cell blows up. Guarding against that takes a pass over the XML, so that pass reads the cells.

use std::collections::HashSet;
use std::io::BufRead;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::cells::{Budget, Cells};
use super::workbook::{Worksheet, damaged};
use crate::diagnostic::Diagnostic;
use crate::input::lines::{LINE_LIMIT, too_long};

pub(super) fn read(content: impl BufRead, budget: &mut Budget) -> Result<Vec<Worksheet>, Diagnostic> {
    let mut xml = Reader::from_reader(content);
    xml.config_mut().expand_empty_elements = true;
    let (mut sheets, mut sheet) = (Vec::new(), None::<Worksheet>);
    let (mut style, mut hidden_styles) = (None, HashSet::new());
    let (mut row, mut column, mut rows) = (0_u32, 0_u32, 0);
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        let tag = match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => tag,
            Event::End(tag) if tag.name().0 == "table:table" => {
                sheets.extend(sheet.take());
                continue;
            }
            Event::Eof if sheet.is_some() => return Err(damaged("it is cut short")),
            Event::Eof => return Ok(sheets),
            _ => continue,
        };
        match (tag.name().0, &mut sheet) {
            ("style:style", _) => style = attribute(&tag, "style:name"),
            ("style:table-properties", _) if attribute(&tag, "table:display").is_some_and(|shown| shown == "false") => {
                hidden_styles.extend(style.take());
            }
            ("table:table", _)
                if !attribute(&tag, "table:style-name").is_some_and(|name| hidden_styles.contains(&name)) =>
            {
                sheet = Some((attribute(&tag, "table:name").unwrap_or_default(), Cells::default(), Vec::new()));
                (row, rows) = (0, 0);
            }
            ("table:table-row", _) => {
                (row, column, rows) = (row.saturating_add(rows), 0, times(&tag, "table:number-rows-repeated"));
            }
            ("table:table-cell" | "table:covered-table-cell", Some((_, cells, merged))) => {
                let columns = times(&tag, "table:number-columns-repeated");
                let shown = shown_text(&mut xml)?;
                cells.fill((row, column), (rows, columns), &value(&tag).unwrap_or(shown), budget)?;
                let last_row = row.saturating_add(times(&tag, "table:number-rows-spanned") - 1);
                let last_column = column.saturating_add(times(&tag, "table:number-columns-spanned") - 1);
                if (last_row, last_column) != (row, column) {
                    merged.push(((row, column), (last_row, last_column)));
                }
                column = column.saturating_add(columns);
            }
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(tag.try_get_attribute(name).ok()??.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

fn times(tag: &BytesStart, name: &str) -> u32 {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1).max(1)
}

/// A cell's number or date, which does not depend on how the cell is formatted.
fn value(tag: &BytesStart) -> Option<String> {
    let failed = attribute(tag, "calcext:value-type").is_some_and(|kind| kind == "error");
    let names = ["office:value", "office:date-value", "office:string-value"];
    names.iter().find_map(|name| attribute(tag, name)).filter(|_| !failed)
}

/// The text in the cell just opened, without its comment or drawings.
fn shown_text(xml: &mut Reader<impl BufRead>) -> Result<String, Diagnostic> {
    let (mut text, mut buffer, mut depth) = (String::new(), Vec::new(), 0);
    while text.len() <= LINE_LIMIT {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) if !tag.name().0.starts_with("text:") => {
                xml.read_to_end_into(tag.name(), &mut Vec::new()).map_err(damaged)?;
            }
            Event::Start(tag) => {
                depth += 1;
                match tag.name().0 {
                    "text:p" | "text:line-break" if !text.is_empty() => text.push('\n'),
                    "text:s" | "text:tab" => text.push(' '),
                    _ => {}
                }
            }
            Event::Text(part) if depth > 0 => text.push_str(&part.xml10_content()),
            Event::GeneralRef(entity) => {
                text.push_str(&quick_xml::escape::unescape(&format!("&{};", entity.xml10_content())).map_err(damaged)?);
            }
            Event::End(_) if depth > 0 => depth -= 1,
            Event::End(_) | Event::Eof => return Ok(text),
            _ => {}
        }
    }
    Err(too_long("cell"))
}
