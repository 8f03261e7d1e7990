//! The worksheets in an ODS file's `content.xml`.

use foldhash::{HashMap, HashSet};

use super::cells::{Address, Budget, Cells};
use super::package::Package;
use super::shown::{self, Runs, Style, Value};
use crate::diagnostic::Diagnostic;
use crate::input::lines::{LINE_LIMIT, too_long};
use crate::input::row::{Look, NO_VALUE};
use crate::input::xml::{Node, Tag};
use crate::typed::escape_html;

pub(super) fn read(
    package: &mut Package,
    looks: bool,
    budget: &mut Budget,
) -> Result<Vec<(String, Cells)>, Diagnostic> {
    let mut encrypted = false;
    package.walk("META-INF/manifest.xml", budget, |node, _, _| {
        encrypted |= matches!(node, Node::Open(tag) if tag.name() == "encryption-data");
        Ok(())
    })?;
    if encrypted {
        return Err(fault!("workbook-password"));
    }
    let mut reader = Reader { looks, ..Reader::default() };
    package.walk("content.xml", budget, |node, depth, budget| reader.visit(node, depth, budget))?;
    Ok(reader.sheets)
}

#[derive(Default)]
struct Reader {
    looks: bool,
    sheets: Vec<(String, Cells)>,
    is_visible: bool,
    /// The style that is being defined.
    style: String,
    hidden_styles: HashSet<String>,
    text_styles: HashMap<String, Style>,
    at: Address,
    /// How many rows the current one stands for.
    rows: u32,
    cell: Option<Cell>,
}

/// The cell that is open.
#[derive(Default)]
struct Cell {
    depth: usize,
    columns: u32,
    kind: String,
    /// Its number or date, which does not depend on how it is formatted.
    value: Option<String>,
    has_formula: bool,
    shown: Runs,
    /// The style of each tag that is open in it. A comment or a drawing has none, and is passed over.
    styles: Vec<Option<Style>>,
}

fn times(tag: &Tag, name: &str) -> u32 {
    tag.number(name).unwrap_or(1).max(1)
}

impl Reader {
    fn visit(&mut self, node: Node, depth: usize, budget: &mut Budget) -> Result<(), Diagnostic> {
        match (node, &mut self.cell) {
            (Node::Close(_), Some(cell)) if depth == cell.depth => {
                let (text, look) = cell.value(self.looks);
                let columns = cell.columns;
                if let Some((_, cells)) = self.sheets.last_mut() {
                    cells.fill(self.at, (self.rows, columns), (&text, look), budget)?;
                }
                self.at.1 = self.at.1.saturating_add(columns);
                self.cell = None;
            }
            (node, Some(cell)) => cell.visit(node, &self.text_styles)?,
            (Node::Open(tag), None) => self.open(&tag, depth, budget)?,
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, tag: &Tag, depth: usize, budget: &mut Budget) -> Result<(), Diagnostic> {
        let visible_sheet = if self.is_visible { self.sheets.last_mut() } else { None };
        match (tag.name(), visible_sheet) {
            ("text", _) if depth == 2 => return Err(fault!("file-word")),
            ("style", _) => self.style = tag.get("name").unwrap_or_default().into_owned(),
            ("table-properties", _) if tag.is("display", &["false"]) => {
                budget.hold(10, self.style.len())?;
                self.hidden_styles.insert(self.style.clone());
            }
            ("text-properties", _) if self.looks => {
                budget.hold(10, self.style.len())?;
                self.text_styles.insert(self.style.clone(), text_style(tag));
            }
            ("table", _) => {
                self.is_visible = !tag.get("style-name").is_some_and(|name| self.hidden_styles.contains(&*name));
                let name = tag.get("name").unwrap_or_default().into_owned();
                budget.hold(500, name.len())?;
                self.sheets.push((name, Cells::default()));
                self.at = (0, 0);
                self.rows = 0;
            }
            ("table-row", Some((_, cells))) => {
                self.at = (self.at.0.saturating_add(self.rows), 0);
                self.rows = times(tag, "number-rows-repeated");
                let rows = self.at.0..self.at.0.saturating_add(self.rows);
                cells.hidden.extend(tag.is("visibility", &["collapse", "filter"]).then_some(rows));
            }
            ("table-cell" | "covered-table-cell", Some((_, cells))) => {
                let mut cell = Cell { depth: depth + 1, columns: 1, ..Cell::default() };
                let mut last = self.at;
                for (name, value) in tag.attributes() {
                    let more = || value.parse::<u32>().unwrap_or(1).saturating_sub(1);
                    match name {
                        "number-columns-repeated" => cell.columns += more(),
                        "number-rows-spanned" => last.0 = last.0.saturating_add(more()),
                        "number-columns-spanned" => last.1 = last.1.saturating_add(more()),
                        "value-type" if cell.kind != "error" => cell.kind = value.into_owned(),
                        "value" | "date-value" | "string-value" => cell.value = Some(value.into_owned()),
                        "formula" => cell.has_formula = true,
                        _ => {}
                    }
                }
                if last != self.at {
                    budget.hold(1, 0)?;
                    cells.merged.push((self.at, last));
                }
                self.cell = Some(cell);
            }
            _ => {}
        }
        Ok(())
    }
}

/// A date that is shown whole has a digit and something else.
fn is_weekday_or_day_number(shown: &str) -> bool {
    !shown.is_empty() && (shown.parse::<u8>().is_ok() || !shown.contains(char::is_numeric))
}

fn text_style(tag: &Tag) -> Style {
    let position = tag.get("text-position").unwrap_or_default();
    let lowered = position.starts_with('-') || position.starts_with("sub");
    Style {
        raised: !(lowered || position.is_empty() || position.starts_with("0%")),
        lowered,
        underlined: tag.get("text-underline-style").is_some_and(|style| style != "none"),
        bold: tag.is("font-weight", &["bold"]),
        italic: tag.is("font-style", &["italic"]),
    }
}

impl Cell {
    fn visit(&mut self, node: Node, styles: &HashMap<String, Style>) -> Result<(), Diagnostic> {
        let outer = self.styles.last().copied();
        match node {
            Node::Open(tag) => {
                // Only a paragraph holds the cell's own text.
                let style = outer.unwrap_or_else(|| (tag.name() == "p").then(Style::default));
                match (tag.name(), style) {
                    ("p" | "line-break", Some(style)) if !self.shown.text.is_empty() => self.shown.push("\n", style),
                    ("s" | "tab", Some(style)) => self.shown.push(" ", style),
                    _ => {}
                }
                // An empty paragraph is the value of a formula that gives nothing.
                self.has_formula &= style.is_none();
                let own = tag.get("style-name").and_then(|name| styles.get(&*name).copied());
                self.styles.push(style.map(|style| own.unwrap_or(style)));
            }
            Node::Close(_) => _ = self.styles.pop(),
            Node::Text(text) => {
                if let Some(style) = outer.flatten() {
                    self.shown.push(&text, style);
                }
            }
        }
        if self.shown.text.len() > LINE_LIMIT { Err(too_long()) } else { Ok(()) }
    }

    fn value(&mut self, looks: bool) -> Value {
        let look = self.shown.look(looks);
        let shown = std::mem::take(&mut self.shown.text);
        match (self.kind.as_str(), self.value.take()) {
            ("error", _) => shown::error(&shown),
            (_, None) if self.has_formula => shown::error(NO_VALUE),
            ("float", Some(number)) if let Some((_, full_marks)) = shown.split_once(" / ") => {
                (if looks { shown.clone() } else { format!("{number} / {full_marks}") }, None)
            }
            ("date", Some(date)) if !looks && date.as_str() < "1950" && is_weekday_or_day_number(&shown) => {
                (shown, None)
            }
            ("date", Some(date)) if looks && !shown.is_empty() => (date, Some(Look::Date(shown))),
            (_, Some(value)) if looks && !shown.is_empty() => (value, look.or(Some(Look::Html(escape_html(&shown))))),
            (_, value) => (value.unwrap_or(shown), look),
        }
    }
}
