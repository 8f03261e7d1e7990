//! Errors, warnings and notes. Each has a place, says what is wrong, and says what to do.

mod batch;
mod error;
mod notes;
mod place;

use std::ops::Range;

use crate::phrase::Phrase;
use crate::typed::{clip, printable};

pub(crate) use batch::Batch;
pub use error::Error;
pub(crate) use notes::Notes;
#[cfg(feature = "jobs")]
pub(crate) use notes::{Bearing, Failed, OnFault};
pub(crate) use place::Place;
#[cfg(feature = "jobs")]
pub(crate) use place::column_letters;

/// How many diagnostics of each level are shown. The rest are counted.
pub(crate) const KEPT: usize = 20;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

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
    /// Someone else replaced a file between its reading and its saving.
    Changed,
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

    /// Blames the way the command was asked for, rather than its input.
    pub(crate) fn usage(self) -> Error {
        Error { usage: true, ..self.into() }
    }
}
