//! The counts that lead counted text, and what to say when they don't match their lines.

use std::fmt;
use std::ops::RangeInclusive;

use super::lines::Lines;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::phrase::{Arg, Phrase, ToArg};
use crate::typed::{quoted, trim};

/// The number on a line that holds nothing else.
pub(crate) fn parse(line: &str) -> Option<u64> {
    let digits = trim(line);
    let is_count = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_count.then(|| digits.parse().unwrap_or(u64::MAX))
}

/// A claim about how many things follow. It is checked against them, and never sizes an allocation.
#[derive(Clone, Copy)]
pub(crate) struct Count {
    pub(crate) value: u64,
    pub(crate) line: u64,
    noun: &'static str,
}

impl Count {
    /// The count of `noun`s on the current line.
    pub(crate) fn read(lines: &Lines, noun: &'static str, parse: fn(&str) -> Option<u64>) -> Option<Self> {
        Some(Self { value: parse(lines.text())?, line: lines.number(), noun })
    }

    /// The count that must open the text.
    pub(crate) fn first(lines: &mut Lines, noun: &'static str, parse: fn(&str) -> Option<u64>) -> Result<Self> {
        lines.peek_first()?;
        lines.advance()?;
        Self::read(lines, noun, parse).ok_or_else(|| missing(lines))
    }

    /// Refuses a count outside the limits of `--strict`. The count is on the current line.
    pub(crate) fn within(self, lines: &Lines, limits: RangeInclusive<u64>) -> Result<()> {
        if limits.contains(&self.value) {
            return Ok(());
        }
        let (least, most) = (*limits.start(), Self { value: *limits.end(), ..self });
        let fault = Diagnostic::english(format!("the strict limit is {least} to {most}"), "check the count");
        Err(at_line(lines, fault.translated(msg!("counted-limit", least, things = most))))
    }

    /// Refuses a text that declares nothing to read.
    pub(crate) fn not_zero(self, lines: &Lines) -> Result<()> {
        if self.value > 0 {
            return Ok(());
        }
        let fault = Diagnostic::english(format!("the input is empty: it declares {self}"), "check the count");
        Err(at_line(lines, fault.translated(msg!("counted-zero", things = self))))
    }

    /// Only `found` things followed.
    pub(crate) fn too_large(self, lines: &Lines, found: u64) -> Error {
        let what = format!("the count says {self}, but {found} followed");
        Diagnostic::english(what, "correct the count, or add the lines that are missing")
            .translated(msg!("counted-too-large", things = self, found))
            .at(lines.file.line(self.line))
            .into()
    }

    /// The current line is one more than was promised.
    pub(crate) fn too_small(self, lines: &Lines) -> Error {
        let what = format!("this line is past the {self} counted on line {}", self.line);
        let fault = Diagnostic::english(what, "correct that count, or remove this line");
        at_line(lines, fault.translated(msg!("counted-too-small", things = self, line = self.line)))
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&plural(self.value, self.noun))
    }
}

impl ToArg for Count {
    fn to_arg(&self) -> Arg {
        Arg::Phrase(msg!("counted-things", count = self.value, noun = self.noun))
    }
}

/// A fault in the whole of the current line.
pub(crate) fn at_line(lines: &Lines, fault: Diagnostic) -> Error {
    lines.point_at(trim(lines.text()), fault).into()
}

/// The current line should have been a count.
pub(crate) fn missing(lines: &Lines) -> Error {
    let text = quoted(trim(lines.text()));
    let fault = Diagnostic::english(format!("{text} is not a count"), "write a whole number, alone on this line");
    at_line(lines, fault.translated(msg!("counted-no-count", text)))
}

/// A word on the current line is none of the `marks`.
pub(crate) fn no_mark(lines: &Lines, word: &str, marks: &str, phrase: Phrase) -> Error {
    let text = quoted(word);
    let fault =
        Diagnostic::english(format!("{text} is not a mark"), format!("write {marks}, after a name of one word"));
    lines.point_at(word, fault.translated(msg!("counted-no-mark", text, marks = phrase))).into()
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
