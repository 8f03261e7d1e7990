//! A quiz as teachers type it: labels like `(a)` or `A text`, and a key like `*b)` or `Correct answer: b) oak`.

use super::lines::{BankText, Line};
use super::stem::{self, Stem, after_label};
use crate::diagnostic::Place;
use crate::language::words::fold;
use crate::questions::question::{Found, Question, is_too_large, unusable};
use crate::questions::text::Text;
use crate::typed::{narrow, quoted};

/// A label's place from 0, whether any punctuation sets it apart, and the text after it.
fn label(text: &str) -> Option<(usize, bool, &str)> {
    let mut chars = text.trim_start_matches(['(', '（', '[']).chars();
    let first = chars.next()?;
    if let '①'..='⑨' = first {
        return Some((first as usize - '①' as usize, true, chars.as_str().trim()));
    }
    let letter = narrow(&first.to_string())
        .to_ascii_lowercase()
        .bytes()
        .next()
        .filter(|letter| matches!(letter, b'a'..=b'j'))?;
    let rest = chars.as_str();
    let marked =
        rest.strip_prefix([')', '.', ']', ':', '）', '．', '、', '：']).map(|rest| rest.trim_start_matches(')'));
    let bare = (rest.is_empty() || rest.starts_with(char::is_whitespace)).then_some(rest);
    Some((usize::from(letter - b'a'), marked.is_some(), marked.or(bare)?.trim()))
}

#[derive(Clone, Copy)]
pub(super) struct Choice<'a> {
    pub(super) text: &'a str,
    is_starred: bool,
}

/// The options on a line that starts with the one that is `due`.
pub(super) fn options(line: &str, due: usize) -> Option<Vec<Choice<'_>>> {
    let mut options = Vec::new();
    let mut rest = line;
    loop {
        let (_, _, text) = label(rest.trim_start_matches(['*', ' '])).filter(|(at, ..)| *at == due + options.len())?;
        let is_next = |at: usize| {
            label(text[at..].trim_start().trim_start_matches('*'))
                .is_some_and(|(at, marked, _)| marked && at == due + options.len() + 1)
        };
        let end = text.match_indices(char::is_whitespace).map(|(at, _)| at).take(100).find(|at| is_next(*at));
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

#[derive(Default)]
struct Draft<'a> {
    stem: Vec<Line<'a>>,
    options: Vec<Choice<'a>>,
}

pub(super) fn read(text: &BankText) -> Vec<Found> {
    let file = &text.file;
    let lines = text.filled();
    let mut found = Vec::new();
    let mut draft = Draft::default();
    for (index, &line) in lines.iter().enumerate() {
        // "A cat is" starts no list unless a B follows it.
        let goes_on = || lines.get(index + 1).is_some_and(|next| options(next.text, 1).is_some());
        let more = options(line.text, draft.options.len())
            .filter(|more| !draft.stem.is_empty() && (draft.options.len() + more.len() > 1 || goes_on()));
        if let Some(key) = after_label("key", line.text) {
            std::mem::take(&mut draft).finish(Some(key), line.number, file, &mut found);
        } else if let Some(more) = more {
            draft.options.extend(more);
        } else {
            if !draft.options.is_empty() {
                std::mem::take(&mut draft).finish(None, line.number, file, &mut found);
            }
            draft.stem.push(line);
        }
    }
    if !draft.options.is_empty() || (!found.is_empty() && stem::begins_question(&draft.stem)) {
        draft.finish(None, 0, file, &mut found);
    } else if let Some(last) = found.iter_mut().flatten().last() {
        last.stray_lines.extend(stem::first_stray_line(&draft.stem, file));
    }
    found
}

impl Draft<'_> {
    /// `end` is the line that ends it.
    fn finish(mut self, key: Option<&str>, end: u64, file: &Place, found: &mut Vec<Found>) {
        if key.is_none() {
            self.take_closing_star();
        }
        let stem = Stem::read(&self.stem, file, found);
        let place = file.line(stem.line.unwrap_or(end));
        found
            .push(self.question(key, place, stem.text.clone(), stem.has_picture).map(|question| stem.finish(question)));
    }

    /// With no other key, a star that ends just one option marks it as right. In several it is text, as in `char*`.
    fn take_closing_star(&mut self) {
        let is_keyed = self.options.iter().any(|option| option.is_starred);
        let ending_so: Vec<&mut Choice> = self.options.iter_mut().filter(|option| option.text.ends_with('*')).collect();
        if let (Ok([only]), false) = (<[&mut Choice; 1]>::try_from(ending_so), is_keyed) {
            *only = Choice { text: &only.text[..only.text.len() - 1], is_starred: true };
        }
    }

    fn question(&self, key: Option<&str>, place: Place, stem: Text, has_picture: bool) -> Found {
        let whole = self.options.iter().fold(stem.plain.clone(), |all, option| all + option.text);
        if is_too_large(&whole.replace('<', " ")) {
            return unusable(place, &stem.plain, msg!("why-too-large"));
        }
        if self.options.is_empty() {
            let is_label = |key: &&str| label(key).is_some_and(|(_, is_marked, rest)| is_marked || rest.is_empty());
            return match key.filter(|key| !is_label(key)) {
                Some(answer) => Question::open(place, stem, &[Text::typed(answer)], "why-short-answer", has_picture),
                None => unusable(place, &stem.plain, msg!("why-no-options")),
            };
        }
        match self.right(key) {
            Ok(keyed) => {
                let options = self.options.iter().enumerate();
                let options =
                    options.map(|(at, option)| (Text::typed(option.text), option.is_starred || keyed == Some(at)));
                Question::choice(place, stem, options.collect(), has_picture)
            }
            Err(reason) => unusable(place, &stem.plain, reason),
        }
    }

    /// The option that the key gives: by its label, by its text, or by both if they agree.
    fn right(&self, key: Option<&str>) -> Result<Option<usize>, crate::phrase::Phrase> {
        let Some(key) = key else {
            return if self.options.iter().any(|option| option.is_starred) {
                Ok(None)
            } else {
                Err(msg!("why-no-key"))
            };
        };
        let same = |one: &str, other: &str| {
            fold(one).trim_end_matches(['.', '。']) == fold(other).trim_end_matches(['.', '。'])
        };
        let by_label = label(key).filter(|(at, _, text)| {
            self.options.get(*at).is_some_and(|option| text.is_empty() || same(option.text, text))
        });
        let by_text: Vec<usize> = (0..self.options.len()).filter(|at| same(self.options[*at].text, key)).collect();
        match (by_label, &by_text[..]) {
            (Some((at, ..)), _) | (None, &[at]) => Ok(Some(at)),
            _ => Err(msg!("why-key-not-option", key = quoted(key))),
        }
    }
}
