//! A quiz that is typed as a worksheet: each question on one line, or with the keys in a section at the end.
//!
//! This is tried only on a file with no other usable question, so that it moves no printed password.

use std::collections::BTreeMap;

use super::labels::{self, label};
use super::lines::Line;
use super::stem::{self, after_label};
use super::typed;
use crate::diagnostic::Place;
use crate::language::words;
use crate::questions::question::{Found, unusable};
use crate::typed::narrow;

/// A line is searched this far for its first option.
const MOST_CHARACTERS: usize = 2000;

/// Each question's number, and the letters that are given for it.
type Keys = BTreeMap<u16, Vec<char>>;

pub(super) fn read(lines: &[Line], file: &Place) -> Vec<Found> {
    let section = lines.iter().rposition(|line| heads_keys(line.text));
    let (questions, keys) = match section.and_then(|at| Some((at, keys_in(&lines[at..])?))) {
        Some((at, keys)) => (&lines[..at], keys),
        None => (lines, Keys::new()),
    };
    let parted: Vec<Line> = questions.iter().flat_map(|line| in_parts(*line)).collect();
    let numbers: Vec<u16> = parted.iter().filter_map(|line| stem::number_of(line.text)).collect();
    let key_of = |stem: &str| {
        let is_alone = |number: &u16| numbers.iter().filter(|other| *other == number).count() == 1;
        let listed = stem::number_of(stem).filter(|number| keys.contains_key(number) && is_alone(number));
        match listed.map(|number| &keys[&number][..]) {
            Some([only]) => Some(only.to_string()),
            Some(_) => None,
            None => stem::key_in(stem).map(|key| key.letter.to_string()),
        }
    };
    let mut found = typed::read(&parted, file, &key_of);
    if let Some(spare) = keys.keys().find(|number| !numbers.contains(number)) {
        let heading = lines[questions.len()];
        found.push(unusable(file.line(heading.number), heading.text, msg!("why-key-spare", number = spare)));
    }
    found
}

/// `Answers`, or `Answers: 1. B 2. A`.
fn heads_keys(line: &str) -> bool {
    words::is("key-section", line.trim_matches(['【', '】']))
        || after_label("key-section", line).is_some_and(|rest| rest.starts_with(char::is_numeric))
}

/// Nothing unless the section has only numbers, each followed by a letter.
fn keys_in(section: &[Line]) -> Option<Keys> {
    let first = after_label("key-section", section[0].text).unwrap_or_default();
    let text = narrow(&section[1..].iter().fold(first.to_owned(), |all, line| all + " " + line.text));
    let mut signs = text.chars().filter(|c| c.is_alphanumeric()).peekable();
    let mut keys = Keys::new();
    while signs.peek().is_some() {
        let number: String = std::iter::from_fn(|| signs.next_if(char::is_ascii_digit)).collect();
        keys.entry(number.parse().ok()?).or_default().push(signs.next_if(char::is_ascii_alphabetic)?);
    }
    (!keys.is_empty()).then_some(keys)
}

/// A line's stem, its options and its key, as a line each.
fn in_parts(line: Line) -> Vec<Line> {
    let text = line.text;
    let begins_options = |(at, _): &(usize, char)| {
        !text[..*at].ends_with(|c: char| c.is_ascii_alphanumeric() || "(（[*".contains(c))
            && label(text[*at..].trim_start_matches('*')).is_some_and(|first| first.punctuation.is_some())
            && labels::options(&text[*at..], 0).is_some_and(|options| options.len() > 1)
    };
    // Of `（A）A.oak`, the first is the key and the second a label.
    let starts = text.char_indices().take(MOST_CHARACTERS).skip(1).filter(begins_options);
    let Some((start, _)) = starts.last().filter(|_| labels::options(text, 0).is_none()) else { return vec![line] };
    let (stem, rest) = text.split_at(start);
    let mut spaces = rest.match_indices(char::is_whitespace).map(|(at, _)| at).take(MOST_CHARACTERS);
    let key_start = spaces.find(|at| after_label("key", rest[*at..].trim_start()).is_some());
    let (options, key) = rest.split_at(key_start.unwrap_or(rest.len()));
    [stem, options, key]
        .into_iter()
        .map(str::trim)
        .filter(|text| !text.is_empty())
        .map(|text| Line { text, ..line })
        .collect()
}
