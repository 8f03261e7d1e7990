//! The labels that teachers put before options, like `b)`, `(b)`, `B.` or `②`, and lines that have several.

use super::lines::Line;
use crate::language::words;
use crate::typed::narrow;

/// A line is searched this far for further labels.
const MOST_WORDS: usize = 100;

#[derive(Clone, Copy)]
pub(super) struct Label<'a> {
    /// A is 0.
    pub(super) place: usize,
    /// What sets it apart, if anything does but a space.
    pub(super) punctuation: Option<char>,
    pub(super) is_capital: bool,
    /// All that follows it.
    pub(super) text: &'a str,
}

/// The label that a text begins with.
pub(super) fn label(text: &str) -> Option<Label<'_>> {
    let mut chars = text.trim_start_matches(['(', '（', '[']).chars();
    let first = chars.next()?;
    let rest = chars.as_str();
    if let '①'..='⑨' = first {
        let place = first as usize - '①' as usize;
        return Some(Label { place, punctuation: Some('○'), is_capital: false, text: rest.trim() });
    }
    let letter =
        narrow(&first.to_string()).to_ascii_lowercase().bytes().next().filter(|it| matches!(it, b'a'..=b'j'))?;
    let punctuation = chars.next().filter(|c| ").]:）．、：".contains(*c));
    let text = match punctuation {
        Some(_) => chars.as_str().trim_start_matches(')'),
        None if rest.is_empty() || (rest.starts_with(char::is_whitespace) && !joins_labels(rest)) => rest,
        None => return None,
    };
    Some(Label { place: usize::from(letter - b'a'), punctuation, is_capital: first.is_uppercase(), text: text.trim() })
}

/// The A of `A and B only` is a word of the option.
fn joins_labels(after_letter: &str) -> bool {
    let mut following = after_letter.split_whitespace();
    following.next().is_some_and(|word| word == "&" || words::is("and", word))
        && following.next().is_some_and(|word| matches!(word.as_bytes(), [b'A'..=b'J']))
}

/// The label that a text begins with, after any star.
pub(super) fn starred_label(text: &str) -> Option<Label<'_>> {
    label(text.trim_start_matches(['*', ' ']))
}

#[derive(Clone, Copy)]
pub(super) struct Choice<'a> {
    pub(super) text: &'a str,
    pub(super) is_starred: bool,
}

/// The options on a line that starts with the one that is `due`.
pub(super) fn options(line: &str, due: usize) -> Option<Vec<Choice<'_>>> {
    let mut options = Vec::new();
    let mut rest = line;
    loop {
        let text = starred_label(rest).filter(|label| label.place == due + options.len())?.text;
        let is_next = |at: &usize| {
            label(text[*at..].trim_start().trim_start_matches('*'))
                .is_some_and(|next| next.punctuation.is_some() && next.place == due + options.len() + 1)
        };
        let end = text.match_indices(char::is_whitespace).map(|(at, _)| at).take(MOST_WORDS).find(is_next);
        let own = text[..end.unwrap_or(text.len())].trim();
        let unstarred = own.strip_suffix(" *");
        options
            .push(Choice { text: unstarred.unwrap_or(own), is_starred: rest.starts_with('*') || unstarred.is_some() });
        match end {
            Some(end) => rest = text[end..].trim_start(),
            None => return Some(options),
        }
    }
}

/// Whether the line has an option with a star before or after it.
pub(super) fn has_star(line: &Line) -> bool {
    starred_label(line.text).is_some_and(|label| label.punctuation.is_some())
        && line.text.split_whitespace().any(|word| word.starts_with('*') || word.ends_with('*'))
}

/// A line's pieces, each from one label to the next that is in the same style, with its label's place.
fn pieces(line: &str) -> Option<Vec<(usize, &str)>> {
    let first = starred_label(line).filter(|label| label.punctuation.is_some())?;
    let mut starts = vec![(first.place, 0)];
    for (at, space) in line.match_indices(char::is_whitespace).take(MOST_WORDS) {
        let start = at + space.len();
        let is_alike = |next: &Label| next.punctuation == first.punctuation && next.is_capital == first.is_capital;
        let next = label(line[start..].trim_start_matches('*')).filter(|next| is_alike(next) && !next.text.is_empty());
        starts.extend(next.map(|next| (next.place, start)));
    }
    let ends = starts.iter().skip(1).map(|(_, start)| *start).chain([line.len()]);
    Some(starts.iter().zip(ends).map(|(&(place, start), end)| (place, line[start..end].trim())).collect())
}

/// Gives options that are typed in columns, and run down them, a line each and their labels' order.
pub(super) fn in_label_order<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let has_first_label = |line: &Line| starred_label(line.text).is_some_and(|label| label.place == 0);
    let is_labelled = |line: &Line| starred_label(line.text).is_some_and(|label| label.punctuation.is_some());
    let mut ordered = Vec::with_capacity(lines.len());
    for block in lines.chunk_by(|one, next| is_labelled(one) && is_labelled(next) && !has_first_label(next)) {
        let mut found: Vec<(usize, &str)> = block.iter().filter_map(|line| pieces(line.text)).flatten().collect();
        let is_shuffled = found.len() > block.len() && !found.is_sorted_by_key(|(place, _)| *place);
        found.sort_by_key(|(place, _)| *place);
        if is_shuffled && found.iter().map(|(place, _)| *place).eq(0..found.len()) {
            let line_of = |place: usize| block[place * block.len() / found.len()];
            ordered.extend(found.iter().map(|&(place, text)| Line { text, ..line_of(place) }));
        } else {
            ordered.extend(block);
        }
    }
    ordered
}
