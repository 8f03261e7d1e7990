//! Errors and warnings. Each has a place, says what is wrong, and says what to do.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

/// How many errors, and how many warnings, are shown. The rest are counted.
pub(crate) const KEPT: usize = 20;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// A file, a line, or a worksheet's cell: `marks.csv:7`, `term.xlsx:7A!C7`.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub(crate) file: Arc<str>,
    pub(crate) sheet: Option<Arc<str>>,
    /// From 1; 0 stands for the whole file or worksheet.
    pub(crate) line: u64,
    column: usize,
}

impl Place {
    pub(crate) fn file(name: &str) -> Self {
        Self { file: name.into(), sheet: None, line: 0, column: 0 }
    }

    pub(crate) fn sheet(&self, name: &str) -> Self {
        Self { sheet: Some(name.into()), ..self.clone() }
    }

    pub(crate) fn line(&self, line: u64) -> Self {
        self.cell(line, 0)
    }

    /// `column` counts from 0.
    pub(crate) fn cell(&self, line: u64, column: usize) -> Self {
        Self { line, column, ..self.clone() }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { file, sheet, line, column } = self;
        match (sheet, line) {
            (None, 0) => write!(f, "{file}"),
            (None, _) => write!(f, "{file}:{line}"),
            (Some(sheet), 0) => write!(f, "{file}:{sheet}"),
            (Some(sheet), _) => write!(f, "{file}:{sheet}!{}{line}", column_letters(*column)),
        }
    }
}

/// A spreadsheet's name for a column: 0 is A, 26 is AA.
pub(crate) fn column_letters(column: usize) -> String {
    let lead = if column < 26 { String::new() } else { column_letters(column / 26 - 1) };
    format!("{lead}{}", char::from(b'A' + (column % 26) as u8))
}

/// One thing that is wrong.
#[derive(Clone, Debug)]
pub(crate) struct Diagnostic {
    pub(crate) place: Option<Place>,
    pub(crate) what: Box<str>,
    pub(crate) remedy: String,
    /// The line at fault: the text before, the fault itself, and the text after.
    pub(crate) excerpt: Option<Box<[String; 3]>>,
    /// The option that mends it, like `--date-order dmy|mdy`. It is kept out of the remedy because
    /// the page offers a control instead.
    pub(crate) option: Option<&'static str>,
}

impl Diagnostic {
    pub(crate) fn new(what: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { place: None, what: what.into().into(), remedy: remedy.into(), excerpt: None, option: None }
    }

    pub(crate) fn at(self, place: Place) -> Self {
        Self { place: Some(place), ..self }
    }

    pub(crate) fn option(self, option: &'static str) -> Self {
        Self { option: Some(option), ..self }
    }

    /// Shows `span` of `line`, with as much on either side as suits a terminal.
    pub(crate) fn showing(self, line: &str, span: Range<usize>) -> Self {
        let part = |range: Range<usize>| line.get(range).unwrap_or_default();
        let before = part(0..span.start);
        let before = match before.char_indices().nth_back(40) {
            Some((start, _)) => format!("…{}", &before[start..]),
            None => before.to_owned(),
        };
        let parts = [before, clip(part(span.clone()), 40), clip(part(span.end..line.len()), 30)];
        let excerpt = parts.map(|part| printable(&part.replace('\t', " ")).into_owned());
        Self { excerpt: Some(excerpt.into()), ..self }
    }

    /// The place and what is wrong there.
    pub(crate) fn headline(&self) -> String {
        let place = self.place.as_ref().map(|place| format!("{place}: "));
        printable(&(place.unwrap_or_default() + &self.what)).into_owned()
    }

    /// Blames the way the command was asked for, rather than its input.
    pub(crate) fn usage(self) -> Error {
        Error { usage: true, ..self.into() }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; {}", self.headline(), printable(&self.remedy))
    }
}

fn clip(text: &str, chars: usize) -> String {
    match text.char_indices().nth(chars) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A user's text, as a message cites it.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", clip(text, 60))
}

/// `1 pupil`, `2 pupils`.
pub(crate) fn plural(count: impl fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    let ending = match noun {
        _ if count == "1" => "",
        "child" => "ren",
        "class" => "es",
        _ => "s",
    };
    format!("{count} {noun}{ending}")
}

/// Escapes what a terminal would act on: control characters and changes of writing direction.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let acts = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let plain_ascii = text.bytes().fold(true, |plain, byte| plain & matches!(byte, b' '..=b'~'));
    if plain_ascii || !text.contains(acts) {
        return text.into();
    }
    text.chars().map(|c| if acts(c) { c.escape_default().to_string() } else { c.into() }).collect()
}

/// The first few diagnostics of a kind, and how many more there were.
#[derive(Debug, Default)]
pub(crate) struct Batch {
    pub(crate) kept: Vec<Diagnostic>,
    pub(crate) more: usize,
}

impl Batch {
    fn push(&mut self, diagnostic: Diagnostic) {
        if self.kept.len() < KEPT {
            self.kept.push(diagnostic);
        } else {
            self.more += 1;
        }
    }

    /// A line for each, and one for the rest.
    pub(crate) fn lines(&self) -> Vec<String> {
        let more = (self.more > 0).then(|| format!("and {} more", self.more));
        self.kept.iter().map(Diagnostic::to_string).chain(more).collect()
    }
}

/// What is wrong with some input. Its `Display` gives the line, the fault and the remedy.
///
/// The readers return their warnings as values of this type too.
#[derive(Debug)]
pub struct Error {
    pub(crate) faults: Batch,
    pub(crate) usage: bool,
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self { faults: Batch { kept: vec![diagnostic], more: 0 }, usage: false }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.faults.lines().join("\n"))
    }
}

impl std::error::Error for Error {}

/// Collects a run's errors and warnings, so that every bad cell is named at once.
#[derive(Debug, Default)]
pub(crate) struct Notes {
    /// Warnings are errors, and counted text is held to its original limits.
    pub(crate) strict: bool,
    pub(crate) warnings: Batch,
    pub(crate) errors: Batch,
}

impl Notes {
    pub(crate) fn error(&mut self, diagnostic: Diagnostic) {
        self.errors.push(diagnostic);
    }

    pub(crate) fn warn(&mut self, diagnostic: Diagnostic) {
        if self.strict { &mut self.errors } else { &mut self.warnings }.push(diagnostic);
    }

    /// A warning that is part of the result, so it is shown however many others there are.
    pub(crate) fn list(&mut self, diagnostic: Diagnostic) {
        if self.strict { &mut self.errors } else { &mut self.warnings }.kept.push(diagnostic);
    }

    /// Notes a step's failure, so that the run can go on to find other faults.
    pub(crate) fn keep<T>(&mut self, result: Result<T, impl Into<Error>>) -> Option<T> {
        let faults = match result {
            Ok(value) => return Some(value),
            Err(error) => error.into().faults,
        };
        faults.kept.into_iter().for_each(|fault| self.error(fault));
        self.errors.more += faults.more;
        None
    }

    /// Fails with the errors so far, if there are any.
    pub(crate) fn check(&mut self) -> Result<()> {
        if self.errors.kept.is_empty() {
            return Ok(());
        }
        Err(Error { faults: std::mem::take(&mut self.errors), usage: false })
    }

    /// The warnings, as the library returns them. The last carries the count of any not kept.
    pub(crate) fn into_warnings(self) -> Vec<Error> {
        let mut warnings: Vec<Error> = self.warnings.kept.into_iter().map(Error::from).collect();
        if let Some(last) = warnings.last_mut() {
            last.faults.more = self.warnings.more;
        }
        warnings
    }
}
