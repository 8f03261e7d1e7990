//! The counts that lead counted text, and what to say when they don't match their lines.

use std::ops::RangeInclusive;

use super::lines::Lines;
use crate::diagnostic::{Diagnostic, Error, Result};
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

    /// Refuses a count outside `limits`. The count is on the current line.
    pub(crate) fn within(self, lines: &Lines, limits: RangeInclusive<u64>, whose: &str) -> Result<()> {
        if limits.contains(&self.value) {
            return Ok(());
        }
        let what = format!("{whose} is {} to {}", limits.start(), plural(limits.end(), self.noun));
        Err(lines.fault(trim(lines.text()), what, "check the count").into())
    }

    /// Refuses a text that declares nothing to read.
    pub(crate) fn not_zero(self, lines: &Lines) -> Result<()> {
        if self.value > 0 {
            return Ok(());
        }
        let what = format!("the input is empty: it declares {}", self.things());
        Err(lines.fault(trim(lines.text()), what, "check the count").into())
    }

    /// Only `found` things followed.
    pub(crate) fn too_large(self, lines: &Lines, found: u64) -> Error {
        let what = format!("the count says {}, but {found} followed", self.things());
        Diagnostic::english(what, "correct the count, or add the lines that are missing")
            .at(lines.file.line(self.line))
            .into()
    }

    /// The current line is one more than was promised.
    pub(crate) fn too_small(self, lines: &Lines) -> Error {
        let what = format!("this line is past the {} counted on line {}", self.things(), self.line);
        lines.fault(trim(lines.text()), what, "correct that count, or remove this line").into()
    }

    pub(crate) fn things(self) -> String {
        plural(self.value, self.noun)
    }
}

/// The current line should have been a count.
pub(crate) fn missing(lines: &Lines) -> Error {
    let text = trim(lines.text());
    lines.fault(text, format!("{} is not a count", quoted(text)), "write a whole number, alone on this line").into()
}

/// `1 pupil`, `2 pupils`.
pub(crate) fn plural(count: impl std::fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    let ending = match noun {
        _ if count == "1" => "",
        "child" => "ren",
        "class" => "es",
        _ => "s",
    };
    format!("{count} {noun}{ending}")
}
