//! Errors, warnings and notes. Each has a place, says what is wrong, and says what to do.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use crate::phrase::{Arg, Phrase, ToArg};
use crate::typed::{clip, printable};

/// How many diagnostics of each level are shown. The rest are counted.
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

    pub(crate) fn path(path: &std::path::Path) -> Self {
        Self::file(&path.display().to_string())
    }

    pub(crate) fn sheet(&self, name: &str) -> Self {
        Self { sheet: Some(name.into()), ..self.clone() }
    }

    pub(crate) fn line(&self, line: u64) -> Self {
        self.cell(line, 0)
    }

    /// Whether this is in a whole file, or in a worksheet.
    pub(crate) fn is_within(&self, whole: &Self) -> bool {
        self.file == whole.file && (whole.sheet.is_none() || whole.sheet == self.sheet)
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

impl ToArg for Place {
    fn to_arg(&self) -> Arg {
        Arg::Text(self.to_string())
    }
}

/// A spreadsheet's name for a column: 0 is A, 26 is AA.
pub(crate) fn column_letters(column: usize) -> String {
    let lead = if column < 26 { String::new() } else { column_letters(column / 26 - 1) };
    format!("{lead}{}", char::from(b'A' + (column % 26) as u8))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Level {
    Error,
    /// Probably a slip. `--strict` makes it an error.
    Warning,
    /// A doubt about input that may well be right.
    Note,
}

/// A catalogue's message, or English, or both. The library has no catalogues, so its readers write English.
#[derive(Clone, Debug, Default)]
pub(crate) struct Wording {
    pub(crate) phrase: Option<Phrase>,
    /// What is wrong, and the remedy.
    pub(crate) english: [String; 2],
    /// What the page's control for the fault offers: the unknown marks, or a header's cells.
    pub(crate) subjects: Vec<String>,
    pub(crate) repeats: Repeats,
}

/// The further times that a message was to be given, about the same pupil or file.
#[derive(Clone, Debug, Default)]
pub(crate) struct Repeats {
    pub(crate) count: usize,
    /// The first few of their places.
    pub(crate) places: Vec<Place>,
}

/// The kinds of fault that a caller can do something about.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Cause {
    #[default]
    Other,
    /// The file lacks the header that was looked for, and may be another kind of table.
    NoHeader,
    /// The table has its header and nothing else.
    NoRows,
    /// A flag or a setting has a value that cannot be used. This is its name, if that is known.
    BadSetting(Option<Box<str>>),
}

/// `date-order`, from `--date-order dmy|mdy`.
pub(crate) fn flag_in(usage: &str) -> Option<&str> {
    usage.strip_prefix("--")?.split(' ').next()
}

/// One thing that is wrong.
#[derive(Clone, Debug)]
pub(crate) struct Diagnostic {
    pub(crate) level: Level,
    pub(crate) place: Option<Place>,
    pub(crate) wording: Box<Wording>,
    /// The line at fault: the text before, the fault itself, and the text after.
    pub(crate) excerpt: Option<Box<[String; 3]>>,
    /// The option that mends it, like `--date-order dmy|mdy`. It is kept out of the remedy because
    /// the page offers a control instead.
    pub(crate) option: Option<&'static str>,
    pub(crate) cause: Cause,
}

impl From<Phrase> for Diagnostic {
    fn from(phrase: Phrase) -> Self {
        Self::english("", "").translated(phrase)
    }
}

impl Diagnostic {
    pub(crate) fn english(what: impl Into<String>, remedy: impl Into<String>) -> Self {
        let wording = Wording { phrase: None, english: [what.into(), remedy.into()], ..Wording::default() }.into();
        Self { level: Level::Error, place: None, wording, excerpt: None, option: None, cause: Cause::Other }
    }

    pub(crate) fn translated(mut self, phrase: Phrase) -> Self {
        self.wording.phrase = Some(phrase);
        self
    }

    pub(crate) fn at(self, place: Place) -> Self {
        Self { place: Some(place), ..self }
    }

    pub(crate) fn option(self, option: &'static str) -> Self {
        Self { option: Some(option), ..self }
    }

    pub(crate) fn about(mut self, subjects: impl IntoIterator<Item: Into<String>>) -> Self {
        self.wording.subjects = subjects.into_iter().map(Into::into).collect();
        self
    }

    pub(crate) fn because(self, cause: Cause) -> Self {
        Self { cause, ..self }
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

    /// The place, and then `what` is wrong there.
    pub(crate) fn headline(&self, what: &str) -> String {
        let place = self.place.as_ref().map(|place| format!("{place}: "));
        printable(&(place.unwrap_or_default() + what)).into_owned()
    }

    /// Whether the two are of one kind and about one pupil, or say the same of one file.
    fn is_repeated_by(&self, other: &Self) -> bool {
        let (Some(own), Some(theirs)) = (&self.wording.phrase, &other.wording.phrase) else { return false };
        let (Some(here), Some(there)) = (&self.place, &other.place) else { return false };
        if own.id != theirs.id {
            return false;
        }
        match own.arg("name") {
            Some(_) => ["name", "class", "group"].iter().all(|name| own.arg(name) == theirs.arg(name)),
            None => {
                here.file == there.file
                    && own.args.iter().zip(&theirs.args).all(|(own, theirs)| own.0 == "cell" || own == theirs)
            }
        }
    }

    fn add_repeat(&mut self, other: Self) {
        let Wording { subjects, repeats, .. } = *other.wording;
        self.wording.repeats.count += 1 + repeats.count;
        let places = &mut self.wording.repeats.places;
        places.extend(other.place.into_iter().chain(repeats.places).take((KEPT - 1).saturating_sub(places.len())));
        for subject in subjects {
            if !self.wording.subjects.contains(&subject) && self.wording.subjects.len() < KEPT {
                self.wording.subjects.push(subject);
            }
        }
    }

    /// Blames the way the command was asked for, rather than its input.
    pub(crate) fn usage(self) -> Error {
        Error { usage: true, ..self.into() }
    }
}

/// The first few diagnostics of each level, and how many more there were.
#[derive(Clone, Debug, Default)]
pub(crate) struct Batch {
    pub(crate) kept: Vec<Diagnostic>,
    pub(crate) more: usize,
}

impl Batch {
    fn push(&mut self, diagnostic: Diagnostic, level: Level) {
        if let Some(first) = self.kept.iter_mut().find(|kept| kept.level == level && kept.is_repeated_by(&diagnostic)) {
            first.add_repeat(diagnostic);
        } else if self.kept.iter().filter(|kept| kept.level == level).nth(KEPT - 1).is_none() {
            self.kept.push(Diagnostic { level, ..diagnostic });
        } else {
            self.more += 1;
        }
    }

    /// Takes over another's diagnostics, at `level` or else at their own.
    pub(crate) fn absorb(&mut self, other: Self, level: Option<Level>) {
        self.more += other.more;
        for diagnostic in other.kept {
            let level = level.unwrap_or(diagnostic.level);
            self.push(diagnostic, level);
        }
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

impl Error {
    pub(crate) fn has_cause(&self, cause: &Cause) -> bool {
        self.faults.kept.first().is_some_and(|fault| fault.cause == *cause)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.faults.kept.iter().map(|fault| {
            let [what, remedy] = &fault.wording.english;
            format!("{}; {}", fault.headline(what), printable(remedy))
        });
        let more = (self.faults.more > 0).then(|| format!("and {} more", self.faults.more));
        f.write_str(&lines.chain(more).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Error {}

/// Whether a fault bears on the days and classes that a report is for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Bearing {
    Chosen,
    Elsewhere,
}

impl Bearing {
    pub(crate) fn of(is_chosen: bool) -> Self {
        if is_chosen { Self::Chosen } else { Self::Elsewhere }
    }
}

/// A file, a worksheet or one of the office's entries that is at fault.
pub(crate) struct Failed {
    pub(crate) place: Place,
    pub(crate) error: Error,
}

/// What a run does about a fault that spoils only part of its input.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum OnFault {
    Stop,
    /// Sets that part aside, and reports the rest.
    KeepGoing,
}

impl OnFault {
    pub(crate) fn new(keep_going: bool) -> Self {
        if keep_going { Self::KeepGoing } else { Self::Stop }
    }
}

/// Collects a run's diagnostics, so that every bad cell is named at once.
#[derive(Debug, Default)]
pub(crate) struct Notes {
    /// Warnings are errors, and counted text is held to its original limits.
    pub(crate) strict: bool,
    /// With the notes among them.
    pub(crate) warnings: Batch,
    pub(crate) errors: Batch,
    /// Those for standard error alone. The report says them in its own way, or they do not bear on it.
    pub(crate) asides: Batch,
}

impl Notes {
    pub(crate) fn error(&mut self, diagnostic: Diagnostic) {
        self.errors.push(diagnostic, Level::Error);
    }

    pub(crate) fn warn(&mut self, diagnostic: Diagnostic) {
        if self.strict { self.error(diagnostic) } else { self.warnings.push(diagnostic, Level::Warning) }
    }

    pub(crate) fn note(&mut self, diagnostic: Diagnostic) {
        self.warnings.push(diagnostic, Level::Note);
    }

    pub(crate) fn note_aside(&mut self, diagnostic: Diagnostic) {
        self.asides.push(diagnostic, Level::Note);
    }

    /// A note that is part of the result, so it is shown however many others there are.
    pub(crate) fn list(&mut self, diagnostic: Diagnostic) {
        self.warnings.kept.push(Diagnostic { level: Level::Note, ..diagnostic });
    }

    /// Warnings or notes that are a list to work through, so that more are shown.
    pub(crate) fn itemize(&mut self, level: Level, all: impl Iterator<Item = Diagnostic>) {
        let is_error = self.strict && level == Level::Warning;
        let (batch, level) = if is_error { (&mut self.errors, Level::Error) } else { (&mut self.warnings, level) };
        for (number, diagnostic) in all.enumerate() {
            if number < 10 * KEPT { batch.kept.push(Diagnostic { level, ..diagnostic }) } else { batch.more += 1 }
        }
    }

    pub(crate) fn take_warnings(&mut self) -> Option<Batch> {
        Some(std::mem::take(&mut self.warnings)).filter(|warnings| !warnings.kept.is_empty())
    }

    /// Notes a step's failure, so that the run can go on to find other faults.
    pub(crate) fn keep<T>(&mut self, result: Result<T, impl Into<Error>>) -> Option<T> {
        result.map_err(|error| self.errors.absorb(error.into().faults, Some(Level::Error))).ok()
    }

    /// Runs a step that stands or falls as a whole. Its warnings are kept only if it has no error.
    pub(crate) fn apart<T>(&mut self, step: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let mut own = Self { strict: self.strict, ..Self::default() };
        let result = step(&mut own);
        let value = own.keep(result);
        let (Some(value), true) = (value, own.errors.kept.is_empty()) else {
            return Err(Error { faults: own.errors, usage: false });
        };
        self.warnings.absorb(own.warnings, None);
        Ok(value)
    }

    /// Shows the errors of something that has been set aside as warnings, however strict the run.
    pub(crate) fn tolerate(&mut self, error: impl Into<Error>) {
        self.warnings.absorb(error.into().faults, Some(Level::Warning));
    }

    /// An error, or if the run keeps going, a warning. The report shows that only if it bears on it.
    pub(crate) fn fault(&mut self, error: impl Into<Error>, on_fault: OnFault, bearing: Bearing) {
        match (on_fault, bearing) {
            (OnFault::Stop, _) => self.errors.absorb(error.into().faults, Some(Level::Error)),
            (OnFault::KeepGoing, Bearing::Chosen) => self.tolerate(error),
            (OnFault::KeepGoing, Bearing::Elsewhere) => self.asides.absorb(error.into().faults, Some(Level::Warning)),
        }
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
