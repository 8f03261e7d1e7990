//! What a cell's number or styled text reads as, and how its author saw it.

use super::format::{Format, Shows};
use crate::input::row::Look;
use crate::typed::escape_html;
use jiff::SignedDuration;
use jiff::civil::date;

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

impl Formats {
    /// With `looks`, the number is also given as it is shown. Without, no format changes its value.
    pub(super) fn value(&mut self, number: f64, style: usize, looks: bool) -> Value {
        let id = self.styles.get(style).copied().unwrap_or(0);
        let format = self.parsed.entry(id).or_insert_with(|| Format::new(id, self.codes.get(&id).map(String::as_str)));
        if looks { with_look(number, format, self.from_1904) } else { (exact(number, format, self.from_1904), None) }
    }
}

/// A small number that is formatted as a weekday or a day's number, like the result of `=WEEKDAY()`, is no date in 1900.
fn exact(number: f64, format: &Format, from_1904: bool) -> String {
    let date = || moment(number, from_1904);
    let text = match &format.shows {
        Shows::Number => None,
        Shows::OutOf(full_marks) => Some(format!("{number} / {full_marks}")),
        Shows::Weekday | Shows::DayNumber if (1.0..=31.0).contains(&number) => {
            let code = if format.shows == Shows::Weekday { "dddd" } else { "d" };
            Format::new(u32::MAX, Some(code)).show(number, from_1904)
        }
        Shows::Weekday | Shows::DayNumber | Shows::Date => date(),
    };
    text.unwrap_or_else(|| number.to_string())
}

fn with_look(number: f64, format: &Format, from_1904: bool) -> Value {
    let shown = format.show(number, from_1904);
    let text = match format.shows {
        Shows::Number => None,
        Shows::OutOf(_) => shown.clone(),
        Shows::Weekday | Shows::DayNumber | Shows::Date => moment(number, from_1904),
    };
    let text = text.unwrap_or_else(|| number.to_string());
    let look = match shown {
        shown if format.is_date() && number >= 1.0 => Look::Date(shown.unwrap_or_else(|| text.clone())),
        Some(shown) => Look::Html(escape_html(&shown)),
        None if format.is_date() => Look::Html(text.clone()),
        // A spreadsheet shows no more than 15 figures, so 0.1 + 0.2 is 0.3.
        None => Look::Html(format!("{number:.14e}").parse().unwrap_or(number).to_string()),
    };
    (text, Some(look))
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
