//! The worksheets of an XLSX or XLSM file.

use foldhash::HashMap;

use super::cells::{Address, Budget, Cells, damaged};
use super::package::Package;
use super::shown::{self, Formats, Runs, Shared, Style};
use crate::diagnostic::Diagnostic;
use crate::input::lines::{LINE_LIMIT, too_long};
use crate::input::row::NO_VALUE;
use crate::input::xml::Node;

pub(super) fn read(
    package: &mut Package,
    looks: bool,
    budget: &mut Budget,
) -> Result<Vec<(String, Cells)>, Diagnostic> {
    let root = relations(package, "", budget)?;
    let workbook = of_kind(&root, "/officeDocument").unwrap_or("xl/workbook.xml");
    let mut book = Book { looks, ..Book::default() };
    let visible = book.read_sheet_list(package, workbook, budget)?;
    if visible.is_empty() {
        return Err(damaged(()));
    }
    let parts = relations(package, workbook, budget)?;
    book.read_formats(package, of_kind(&parts, "/styles").unwrap_or("xl/styles.xml"), budget)?;
    book.read_shared(package, of_kind(&parts, "/sharedStrings").unwrap_or("xl/sharedStrings.xml"), budget)?;
    let sheets = visible.into_iter().map(|Listed { name, id }| {
        let part = parts.get(&id).filter(|part| package.has(&part.path)).ok_or_else(|| damaged(()))?;
        Ok((name, book.read_sheet(package, &part.path, budget)?))
    });
    sheets.collect()
}

/// A part of the package that another refers to.
struct Relation {
    kind: String,
    path: String,
}

/// By ID, what a part refers to. With no part, it is what the package itself does.
fn relations(package: &mut Package, part: &str, budget: &mut Budget) -> Result<HashMap<String, Relation>, Diagnostic> {
    let part = part.trim_start_matches('/');
    let (folder, name) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
    let mut relations = HashMap::default();
    package.walk(&format!("{folder}_rels/{name}.rels"), budget, |node, _, budget| {
        if let Node::Open(tag) = node
            && let (Some(id), Some(target)) = (tag.get("Id"), tag.get("Target"))
        {
            let kind = tag.get("Type").unwrap_or_default().into_owned();
            let is_from_root = target.starts_with('/') || target.starts_with(folder);
            let path = if is_from_root { target.into_owned() } else { format!("{folder}{target}") };
            budget.hold(10, id.len() + kind.len() + path.len())?;
            relations.insert(id.into_owned(), Relation { kind, path });
        }
        Ok(())
    })?;
    Ok(relations)
}

fn of_kind<'a>(relations: &'a HashMap<String, Relation>, ending: &str) -> Option<&'a str> {
    relations.values().filter(|relation| relation.kind.ends_with(ending)).map(|relation| relation.path.as_str()).min()
}

/// A worksheet, as the workbook lists it.
struct Listed {
    name: String,
    id: String,
}

#[derive(Default)]
struct Book {
    formats: Formats,
    shared: Shared,
    looks: bool,
}

/// The text in a shared string or a cell, without its phonetic guide or its formula.
#[derive(Default)]
struct Content {
    runs: Runs,
    style: Style,
    in_text: bool,
    in_guide: bool,
    /// There has been a tag for a value, though it may be empty.
    has_value: bool,
}

impl Content {
    #[inline]
    fn visit(&mut self, node: &Node) -> Result<(), Diagnostic> {
        match node {
            Node::Open(tag) => match tag.name() {
                "t" | "v" => {
                    self.in_text = !self.in_guide;
                    self.has_value = true;
                }
                "rPh" => self.in_guide = true,
                "u" => self.style.underlined = !tag.is("val", &["none"]),
                "b" => self.style.bold = !tag.is("val", &["0", "false"]),
                "i" => self.style.italic = !tag.is("val", &["0", "false"]),
                "vertAlign" => {
                    self.style.raised = tag.is("val", &["superscript"]);
                    self.style.lowered = tag.is("val", &["subscript"]);
                }
                _ => {}
            },
            Node::Close(tag) => match tag.name() {
                "t" | "v" => self.in_text = false,
                "rPh" => self.in_guide = false,
                "r" => self.style = Style::default(),
                _ => {}
            },
            Node::Text(text) if self.in_text => {
                self.runs.push(&unescaped(text), self.style);
                if self.runs.text.len() > LINE_LIMIT {
                    return Err(too_long());
                }
            }
            Node::Text(_) => {}
        }
        Ok(())
    }
}

/// `_x000D_` is how Excel writes a character that XML cannot hold.
fn unescaped(text: &str) -> std::borrow::Cow<'_, str> {
    let Some((start, rest)) = text.split_once('_') else { return text.into() };
    let mut plain = start.to_owned();
    let mut rest = &text[text.len() - rest.len() - 1..];
    while let Some(first) = rest.chars().next() {
        let code = rest.strip_prefix("_x").and_then(|rest| rest.get(..5)?.strip_suffix('_'));
        let escaped = code.and_then(|code| char::from_u32(u32::from_str_radix(code, 16).ok()?));
        plain.push(escaped.unwrap_or(first));
        rest = &rest[if escaped.is_some() { 7 } else { first.len_utf8() }..];
    }
    plain.into()
}

/// From `C7`.
fn address(name: &str) -> Option<Address> {
    let (letters, digits) = name.split_at_checked(name.bytes().take_while(u8::is_ascii_alphabetic).take(3).count())?;
    let column = letters.bytes().fold(0, |column, letter| column * 26 + u32::from(letter.to_ascii_uppercase() - b'@'));
    Some((digits.parse::<u32>().ok()?.checked_sub(1)?, column.checked_sub(1)?))
}

impl Book {
    /// The worksheets that are visible.
    fn read_sheet_list(
        &mut self,
        package: &mut Package,
        part: &str,
        budget: &mut Budget,
    ) -> Result<Vec<Listed>, Diagnostic> {
        let mut visible = Vec::new();
        package.walk(part, budget, |node, _, budget| {
            let Node::Open(tag) = node else { return Ok(()) };
            match (tag.name(), tag.get("name"), tag.get("id")) {
                ("workbookPr", ..) => self.formats.from_1904 |= tag.is("date1904", &["1", "true"]),
                ("sheet", Some(name), Some(id)) if !tag.is("state", &["hidden", "veryHidden"]) => {
                    budget.hold(500, name.len() + id.len())?;
                    visible.push(Listed { name: name.into_owned(), id: id.into_owned() });
                }
                _ => {}
            }
            Ok(())
        })?;
        Ok(visible)
    }

    fn read_formats(&mut self, package: &mut Package, part: &str, budget: &mut Budget) -> Result<(), Diagnostic> {
        let mut section = String::new();
        package.walk(part, budget, |node, depth, budget| {
            let Node::Open(tag) = node else { return Ok(()) };
            match (section.as_str(), tag.name(), tag.number("numFmtId")) {
                (_, name, _) if depth == 1 => section = name.to_owned(),
                ("cellXfs", "xf", id) => self.formats.styles.push(id.unwrap_or(0)),
                ("numFmts", "numFmt", Some(id)) => {
                    let code = tag.get("formatCode").unwrap_or_default().into_owned();
                    budget.hold(100, code.len())?;
                    self.formats.codes.insert(id, code);
                }
                _ => {}
            }
            Ok(())
        })
    }

    fn read_shared(&mut self, package: &mut Package, part: &str, budget: &mut Budget) -> Result<(), Diagnostic> {
        let mut content = Content::default();
        package.walk(part, budget, |node, _, budget| match node {
            Node::Close(tag) if tag.name() == "si" => {
                budget.hold(1, content.runs.text.len())?;
                self.shared.push(&content.runs, self.looks);
                content.runs.clear();
                Ok(())
            }
            node => content.visit(&node),
        })
    }

    fn read_sheet(&mut self, package: &mut Package, part: &str, budget: &mut Budget) -> Result<Cells, Diagnostic> {
        let mut cells = Cells::default();
        let mut content = Content::default();
        let mut next_row = 0;
        let mut at = (0, 0);
        let mut kind = String::new();
        let mut style = 0;
        let mut has_formula = false;
        package.walk(part, budget, |node, _, budget| {
            match &node {
                Node::Open(tag) if tag.name() == "c" => {
                    style = 0;
                    has_formula = false;
                    kind.clear();
                    content.has_value = false;
                    content.runs.clear();
                    for (name, value) in tag.attributes() {
                        match name {
                            "r" => at = address(&value).ok_or_else(|| damaged(()))?,
                            "s" => style = value.parse().unwrap_or(0),
                            "t" => kind.push_str(&value),
                            _ => {}
                        }
                    }
                }
                Node::Close(tag) if tag.name() == "c" => {
                    let text = content.runs.text.as_str();
                    let made = std::cell::OnceCell::new();
                    let own = |(text, look): shown::Value| (made.get_or_init(|| text).as_str(), look);
                    let value = match (kind.as_str(), text.trim()) {
                        _ if has_formula && !content.has_value => own(shown::error(NO_VALUE)),
                        ("str" | "inlineStr" | "d", _) => (text, content.runs.look(self.looks)),
                        (_, "") if has_formula => own(shown::error(NO_VALUE)),
                        (_, "") => ("", None),
                        ("s", index) => {
                            index.parse().ok().and_then(|at| self.shared.get(at)).ok_or_else(|| damaged(()))?
                        }
                        ("b", truth) => own(shown::truth(truth != "0", self.looks)),
                        ("e", error) => own(shown::error(error)),
                        (_, number) => {
                            number.parse().map_or((text, None), |it| own(self.formats.value(it, style, self.looks)))
                        }
                    };
                    cells.fill(at, (1, 1), value, budget)?;
                    at.1 = at.1.saturating_add(1);
                }
                Node::Open(tag) if tag.name() == "row" => {
                    at = (tag.number::<u32>("r").map_or(next_row, |number| number.saturating_sub(1)), 0);
                    next_row = at.0.saturating_add(1);
                    cells.hidden.extend(tag.is("hidden", &["1", "true"]).then_some(at.0..next_row));
                }
                Node::Open(tag) if tag.name() == "f" => has_formula = true,
                Node::Open(tag) if tag.name() == "mergeCell" => {
                    budget.hold(1, 0)?;
                    let range = tag.get("ref").unwrap_or_default();
                    cells
                        .merged
                        .extend(range.split_once(':').and_then(|(first, last)| address(first).zip(address(last))));
                }
                node => content.visit(node)?,
            }
            Ok(())
        })?;
        Ok(cells)
    }
}
