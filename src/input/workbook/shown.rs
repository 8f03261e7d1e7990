//! What a cell's number or styled text reads as, and how its author saw it.

use jiff::SignedDuration;
use jiff::civil::date;
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

use crate::input::row::Look;
use crate::typed::escape_html;

/// A cell's text, and its look if that differs.
pub(super) type Value = (String, Option<Look>);

/// The number formats of an XLSX or XLS workbook.
#[derive(Default)]
pub(super) struct Formats {
    /// By ID, the codes that the workbook defines.
    pub(super) codes: foldhash::HashMap<u32, String>,
    /// The format ID of each cell style.
    pub(super) styles: Vec<u32>,
    pub(super) from_1904: bool,
    parsed: foldhash::HashMap<u32, Format>,
}

#[derive(Default)]
struct Format {
    code: Option<NumberFormat>,
    is_date: bool,
    /// Like `0" / 2"`, which is how a Google Form's sheet shows a score's full marks.
    is_out_of: bool,
}

impl Format {
    fn new(id: u32, own: Option<&str>) -> Self {
        // These dates follow the reader's country, and are shown as YYYY-MM-DD.
        if own.is_none() && matches!(id, 14 | 22 | 27..=36 | 50..=58) {
            return Self { is_date: true, ..Self::default() };
        }
        let text = own.or(ssfmt::format_code_from_id(id)).filter(|code| id != 0 && code.len() < 200);
        let text = text.filter(|code| !code.eq_ignore_ascii_case("general") && *code != "@").unwrap_or_default();
        let code = NumberFormat::parse(text).ok().filter(|_| !text.is_empty());
        let is_date = code.as_ref().is_some_and(NumberFormat::is_date_format);
        Self { is_out_of: !is_date && text.replace(' ', "").contains("\"/"), code, is_date }
    }
}

impl Formats {
    pub(super) fn value(&mut self, number: f64, style: usize, looks: bool) -> Value {
        let id = self.styles.get(style).copied().unwrap_or(0);
        let from_1904 = self.from_1904;
        let format = self.parsed.entry(id).or_insert_with(|| Format::new(id, self.codes.get(&id).map(String::as_str)));
        let shown = || {
            let date_system = if from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
            let code = format.code.as_ref().filter(|_| number.abs() < if format.is_date { 1e6 } else { 1e12 })?;
            Some(
                code.try_format(number, &FormatOptions { date_system, ..FormatOptions::default() })
                    .ok()?
                    .trim()
                    .to_owned(),
            )
        };
        let text = match format {
            Format { is_date: true, .. } => moment(number, from_1904),
            Format { is_out_of: true, .. } => shown(),
            _ => None,
        };
        let text = text.unwrap_or_else(|| number.to_string());
        let look = looks.then(|| match shown() {
            shown if format.is_date && number >= 1.0 => Look::Date(shown.unwrap_or_else(|| text.clone())),
            Some(shown) => Look::Html(escape_html(&shown)),
            None if format.is_date => Look::Html(text.clone()),
            // A spreadsheet shows no more than 15 figures, so 0.1 + 0.2 is 0.3.
            None => Look::Html(format!("{number:.14e}").parse().unwrap_or(number).to_string()),
        });
        (text, look)
    }
}

fn moment(serial: f64, from_1904: bool) -> Option<String> {
    let epoch = if from_1904 { date(1904, 1, 1) } else { date(1899, 12, 30) };
    let since = SignedDuration::from_secs((0.0..3e6).contains(&serial).then(|| (serial * 86_400.0).round() as i64)?);
    let moment = epoch.at(0, 0, 0, 0).checked_add(since).ok()?;
    Some(match moment.time() {
        time if serial < 1.0 => time.to_string(),
        time if time == jiff::civil::Time::midnight() => moment.date().to_string(),
        time => format!("{} {time}", moment.date()),
    })
}

pub(super) fn truth(is_true: bool, looks: bool) -> Value {
    (is_true.to_string(), looks.then(|| Look::Html(is_true.to_string().to_uppercase())))
}

pub(super) fn error(text: &str) -> Value {
    (text.to_owned(), Some(Look::Error))
}

/// What sets a run of text apart in a way that changes its meaning.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Style {
    pub(super) raised: bool,
    pub(super) lowered: bool,
    pub(super) underlined: bool,
    pub(super) bold: bool,
    pub(super) italic: bool,
}

/// A cell's text, gathered run by run.
#[derive(Default)]
pub(super) struct Runs {
    pub(super) text: String,
    /// Where each style begins, after the first plain run.
    changes: Vec<(usize, Style)>,
}

impl Runs {
    pub(super) fn push(&mut self, text: &str, style: Style) {
        if !text.is_empty() && style != self.changes.last().map(|(_, style)| *style).unwrap_or_default() {
            self.changes.push((self.text.len(), style));
        }
        self.text.push_str(text);
    }

    pub(super) fn look(&self, looks: bool) -> Option<Look> {
        if !looks {
            return None;
        }
        let (first, _) = self.changes.first()?;
        let mut html = escape_html(&self.text[..*first]);
        let ends = self.changes.iter().skip(1).map(|(start, _)| *start).chain([self.text.len()]);
        for (&(start, style), end) in self.changes.iter().zip(ends) {
            let tags = [
                (style.raised, "sup"),
                (style.lowered, "sub"),
                (style.underlined, "u"),
                (style.bold, "b"),
                (style.italic, "i"),
            ];
            let tags = tags.into_iter().filter(|(set, _)| *set);
            html +=
                &tags.fold(escape_html(&self.text[start..end]), |inner, (_, tag)| format!("<{tag}>{inner}</{tag}>"));
        }
        Some(Look::Html(html))
    }

    pub(super) fn clear(&mut self) {
        self.text.clear();
        self.changes.clear();
    }
}

/// A workbook's shared texts, end to end.
#[derive(Default)]
pub(super) struct Shared {
    text: String,
    ends: Vec<u32>,
    looks: foldhash::HashMap<usize, Look>,
}

impl Shared {
    pub(super) fn push(&mut self, runs: &Runs, looks: bool) {
        self.looks.extend(runs.look(looks).map(|look| (self.ends.len(), look)));
        self.text.push_str(crate::typed::trim(&runs.text));
        self.ends.push(self.text.len() as u32);
    }

    pub(super) fn get(&self, index: usize) -> Option<(&str, Option<Look>)> {
        let end = *self.ends.get(index)? as usize;
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before] as usize);
        Some((&self.text[start..end], self.looks.get(&index).cloned()))
    }
}
