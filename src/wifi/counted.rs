//! The quiz's counted text: n, then n lines like `C-T B-F A-F D-F`.

use std::io::Read;

use super::rule::Answer;
use super::words;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::input::count::{self, Count};
use crate::input::lines::Lines;
use crate::input::memo::{Key, Memo};
use crate::phrase::Phrase;
use crate::typed::{quoted, trim, words};

/// Reads the quiz's counted text and returns each question's answer.
///
/// ```
/// let answers = homeroom::read_answers("2\nA-F B-F C-T D-F\nD-T C-F B-F A-F\n".as_bytes())?;
/// assert_eq!(homeroom::password(&answers), "34");
/// # Ok::<(), homeroom::Error>(())
/// ```
///
/// # Errors
/// If the text cannot be read or decoded, the count does not match, or a line does not give A to D
/// once each with exactly one `T`.
pub fn read_answers(text: impl Read) -> Result<Vec<Answer>, Error> {
    read(&mut Lines::unnamed(text), false)
}

/// A count in digits or in words.
pub(crate) fn parse_count(line: &str) -> Option<u64> {
    count::parse(line).or_else(|| words::parse(line))
}

pub(crate) fn read(lines: &mut Lines, strict: bool) -> Result<Vec<Answer>> {
    let questions = Count::first(lines, "question", parse_count)?;
    questions.not_zero(lines)?;
    if strict {
        questions.within(lines, 1..=100)?;
    }
    let mut answers = Vec::new();
    let mut memo = Memo::new();
    while (answers.len() as u64) < questions.value {
        if !lines.advance_filled()? {
            return Err(questions.too_large(lines, answers.len() as u64));
        }
        let key = Key::new(lines.onward(), lines.length());
        let known = key.and_then(|key| memo.get(key));
        let answer = known.map_or_else(|| tokenize(lines, strict), Ok)?;
        if let (None, Some(key)) = (known, key) {
            memo.put(key, answer);
        }
        answers.push(answer);
        let left = usize::try_from(questions.value - answers.len() as u64).unwrap_or(usize::MAX);
        lines.pass_known("A-T B-F C-F D-F".len(), left, &memo, &mut answers);
    }
    if lines.advance_filled()? {
        return Err(questions.too_small(lines));
    }
    Ok(answers)
}

fn tokenize(lines: &Lines, strict: bool) -> Result<Answer> {
    let fault = |part, what: String, phrase: Phrase| {
        let case = if strict { ", in capitals" } else { "" };
        let remedy = format!("give A to D once each{case}, with exactly one T, like C-T B-F A-F D-F");
        let phrase = msg!("counted-options", what = phrase, strict = usize::from(strict));
        Error::from(lines.point_at(part, Diagnostic::english(what, remedy).translated(phrase)))
    };
    let mut seen = [false; 4];
    let mut right = None;
    for word in words(lines.text()) {
        let capital = |byte: u8| if strict { byte } else { byte.to_ascii_uppercase() };
        let Ok([letter @ b'A'..=b'D', b'-', verdict @ (b'T' | b'F')]) =
            <[u8; 3]>::try_from(word.as_bytes()).map(|bytes| bytes.map(capital))
        else {
            let text = quoted(word);
            return Err(fault(word, format!("{text} is not an option"), msg!("counted-no-option", text)));
        };
        if std::mem::replace(&mut seen[usize::from(letter - b'A')], true) {
            let letter = char::from(letter);
            return Err(fault(word, format!("option {letter} is given twice"), msg!("counted-option-twice", letter)));
        }
        if verdict == b'T' && right.replace(char::from(letter)).is_some() {
            return Err(fault(word, "a second option is marked right".into(), msg!("counted-second-right")));
        }
    }
    let line = trim(lines.text());
    if let Some((letter, _)) = ('A'..).zip(seen).find(|(_, seen)| !seen) {
        return Err(fault(line, format!("option {letter} is missing"), msg!("counted-option-missing", letter)));
    }
    right
        .and_then(Answer::from_letter)
        .ok_or_else(|| fault(line, "no option is marked right".into(), msg!("counted-none-right")))
}
