//! A quiz as teachers type it: labels like `(a)` or `A text`, and a key like `*b)` or `Correct answer: b) oak`.

use super::stem::{self, after_label};
use crate::diagnostic::Place;
use crate::language::words::fold;
use crate::questions::question::{Found, Question, Reason, is_too_large, unusable};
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

/// The options on a line that starts with the one that is `due`, each with whether it is starred.
fn options(line: &str, due: usize) -> Option<Vec<(&str, bool)>> {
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
        options.push((unstarred.unwrap_or(own), rest.starts_with('*') || unstarred.is_some()));
        match end {
            Some(end) => rest = text[end..].trim_start(),
            None => return Some(options),
        }
    }
}

#[derive(Default)]
struct Draft<'a> {
    stem: Vec<(u64, &'a str)>,
    options: Vec<(&'a str, bool)>,
}

pub(super) fn read(lines: &[(u64, String)], file: &Place) -> Vec<Found> {
    let lines: Vec<(u64, &str)> =
        lines.iter().map(|(number, line)| (*number, line.as_str())).filter(|(_, line)| !line.is_empty()).collect();
    let mut found = Vec::new();
    let mut draft = Draft::default();
    for (index, &(number, line)) in lines.iter().enumerate() {
        // "A cat is" starts no list unless a B follows it.
        let goes_on = || lines.get(index + 1).is_some_and(|(_, next)| options(next, 1).is_some());
        let more = options(line, draft.options.len())
            .filter(|more| !draft.stem.is_empty() && (draft.options.len() + more.len() > 1 || goes_on()));
        match (after_label("key", line), more) {
            (Some(key), _) => std::mem::take(&mut draft).finish(Some(key), number, file, &mut found),
            (_, Some(more)) => draft.options.extend(more),
            _ => {
                if !draft.options.is_empty() {
                    std::mem::take(&mut draft).finish(None, number, file, &mut found);
                }
                draft.stem.push((number, line));
            }
        }
    }
    let asks = !found.is_empty() && draft.stem.last().is_some_and(|(_, line)| line.ends_with(['?', '？']));
    if !draft.options.is_empty() || asks {
        draft.finish(None, 0, file, &mut found);
    }
    found
}

impl Draft<'_> {
    fn finish(self, key: Option<&str>, end: u64, file: &Place, found: &mut Vec<Found>) {
        let (line, stem) = stem::read(&self.stem, file, found);
        let place = file.line(if line == 0 { end } else { line });
        found.push(match (key, self.right(key)) {
            _ if is_too_large(
                &self.options.iter().fold(stem.plain.clone(), |all, option| all + option.0).replace('<', " "),
            ) =>
            {
                unusable(place, &stem.plain, Reason::too_large())
            }
            (Some(key), _)
                if self.options.is_empty()
                    && label(key).is_none_or(|(_, marked, rest)| !marked && !rest.is_empty()) =>
            {
                Question::open(place, stem, &[Text::typed(key)], "why-short-answer", false)
            }
            _ if self.options.is_empty() => unusable(place, &stem.plain, msg!("why-no-options")),
            (_, Err(reason)) => unusable(place, &stem.plain, reason),
            (_, Ok(keyed)) => {
                let options = (0..)
                    .zip(&self.options)
                    .map(|(at, (text, is_starred))| (Text::typed(text), *is_starred || keyed == Some(at)));
                Question::choice(place, stem, options.collect(), false)
            }
        });
    }

    /// The option that the key gives: by its label, by its text, or by both if they agree.
    fn right(&self, key: Option<&str>) -> Result<Option<usize>, crate::phrase::Phrase> {
        let Some(key) = key else {
            return if self.options.iter().any(|option| option.1) { Ok(None) } else { Err(msg!("why-no-key")) };
        };
        let same = |one: &str, other: &str| {
            fold(one).trim_end_matches(['.', '。']) == fold(other).trim_end_matches(['.', '。'])
        };
        let by_label = label(key).filter(|(at, _, text)| {
            self.options.get(*at).is_some_and(|option| text.is_empty() || same(option.0, text))
        });
        let by_text: Vec<usize> = (0..self.options.len()).filter(|at| same(self.options[*at].0, key)).collect();
        match (by_label, &by_text[..]) {
            (Some((at, ..)), _) | (None, &[at]) => Ok(Some(at)),
            _ => Err(msg!("why-key-not-option", key = quoted(key))),
        }
    }
}
