//! A bank that is plain text, as numbered lines.

use crate::diagnostic::{Place, Result};
use crate::input::lines::Lines;
use crate::typed::{is_blank, trim};

const TAB_WIDTH: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) number: u64,
    /// Trimmed.
    pub(super) text: &'a str,
    /// In spaces.
    pub(super) indent: usize,
}

pub(super) struct BankText {
    pub(super) file: Place,
    /// As they were typed.
    lines: Vec<String>,
}

impl BankText {
    /// Without the code fences that pasting brings.
    pub(super) fn read(source: &mut Lines) -> Result<Self> {
        let mut lines = Vec::new();
        while source.advance()? {
            // The cursor may have passed blank lines.
            lines.resize(source.number() as usize - 1, String::new());
            lines.push(source.text().to_owned());
        }
        let is_filled = |line: &String| !trim(line).is_empty();
        for end in [lines.iter().position(is_filled), lines.iter().rposition(is_filled)].into_iter().flatten() {
            if trim(&lines[end]).starts_with("```") {
                lines[end].clear();
            }
        }
        Ok(Self { file: source.file.clone(), lines })
    }

    pub(super) fn all(&self) -> impl Iterator<Item = Line<'_>> {
        (1..).zip(&self.lines).map(|(number, typed)| {
            let lead = typed.chars().take_while(|c| is_blank(*c));
            Line { number, text: trim(typed), indent: lead.map(|c| if c == '\t' { TAB_WIDTH } else { 1 }).sum() }
        })
    }

    pub(super) fn filled(&self) -> Vec<Line<'_>> {
        self.all().filter(|line| !line.text.is_empty()).collect()
    }

    pub(super) fn whole(&self) -> String {
        self.lines.join("\n")
    }
}
