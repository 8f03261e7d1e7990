//! Aiken: a stem, options like `A) text`, then `ANSWER: B`.

use super::stem;
use crate::diagnostic::Place;
use crate::questions::question::{Found, Question, Reason, is_too_large, unusable};
use crate::questions::text::Text;
use crate::typed::{quoted, trim};

/// `B) text` or `B. text`.
#[derive(Clone, Copy)]
struct Labelled<'a> {
    /// A is 0.
    label: usize,
    style: u8,
    text: &'a str,
}

fn labelled(line: &str) -> Option<Labelled<'_>> {
    match *line.as_bytes() {
        [letter, style @ (b')' | b'.'), ..] if letter.is_ascii_alphabetic() => {
            Some(Labelled { label: usize::from(letter.to_ascii_uppercase() - b'A'), style, text: &line[2..] })
        }
        _ => None,
    }
}

fn answer(line: &str) -> Option<&str> {
    let (word, rest) = line.split_once(':')?;
    trim(word).eq_ignore_ascii_case("answer").then(|| trim(rest))
}

/// Whether this is Aiken rather than GIFT, which may have an `Answer:` before its braces.
pub(super) fn fits(lines: &[(u64, String)]) -> bool {
    let any = |test: fn(&str) -> bool| lines.iter().any(|(_, line)| test(line));
    any(|line| labelled(line).is_some())
        && any(|line| answer(line).is_some_and(|key| !key.is_empty() && !key.contains('{')))
}

#[derive(Default)]
struct Draft<'a> {
    line: u64,
    stem: Vec<(u64, &'a str)>,
    options: Vec<Labelled<'a>>,
    /// Text since the last option: a fault, or the next question if this one has no ANSWER.
    loose: Vec<(u64, &'a str)>,
    fault: Option<&'static str>,
}

pub(super) fn read(lines: &[(u64, String)], file: &Place) -> Vec<Found> {
    let lines: Vec<(u64, &str)> =
        lines.iter().map(|(number, line)| (*number, line.as_str())).filter(|(_, line)| !line.is_empty()).collect();
    let mut found = Vec::new();
    let mut draft = Draft::default();
    for (index, &(number, line)) in lines.iter().enumerate() {
        if draft.line == 0 {
            draft.line = number;
        }
        if let Some(key) = answer(line) {
            std::mem::take(&mut draft).finish(Some(key), file, &mut found);
            continue;
        }
        let next = lines.get(index + 1).and_then(|(_, line)| labelled(line));
        match labelled(line) {
            // "E. coli is a" starts no list, and nor does "A. Lincoln was" above "A) a poet".
            Some(option)
                if draft.options.is_empty()
                    && (option.label > 0
                        || next.is_some_and(|next| {
                            next.label == 0 && (draft.stem.is_empty() || next.style != option.style)
                        })) =>
            {
                draft.stem.push((number, line));
            }
            Some(option) if option.label == 0 && !draft.loose.is_empty() => {
                let stem = std::mem::take(&mut draft.loose);
                let next = Draft { line: stem[0].0, stem, options: vec![option], ..Draft::default() };
                std::mem::replace(&mut draft, next).finish(None, file, &mut found);
            }
            Some(option) => {
                if !draft.loose.is_empty() {
                    draft.loose.clear();
                    draft.fault = Some("why-text-between");
                } else if option.label == 0 && !draft.options.is_empty() {
                    draft.fault = Some("why-labels-restart");
                }
                draft.options.push(option);
            }
            None if draft.options.is_empty() => draft.stem.push((number, line)),
            None => draft.loose.push((number, line)),
        }
    }
    let is_explanation = draft.options.is_empty()
        && draft.stem.first().is_some_and(|(_, line)| stem::after_label("explanation", line).is_some());
    if draft.line > 0 && !is_explanation {
        draft.finish(None, file, &mut found);
    }
    found
}

impl Draft<'_> {
    fn finish(self, key: Option<&str>, file: &Place, found: &mut Vec<Found>) {
        let (line, stem) = stem::read(&self.stem, file, found);
        found.push(self.question(key, file.line(line.max(self.line)), stem));
    }

    fn question(&self, key: Option<&str>, place: Place, stem: Text) -> Found {
        let refuse = |reason: Reason| unusable(place.clone(), &stem.plain, reason);
        let Some(key) = key else { return refuse(msg!("why-no-key").into()) };
        if let Some(fault) = self.fault.or((!self.loose.is_empty()).then_some("why-text-between")) {
            return refuse(msg!(fault).into());
        }
        if is_too_large(
            &self.options.iter().fold(stem.plain.clone(), |all, option| all + option.text).replace('<', " "),
        ) {
            return refuse(Reason::too_large());
        }
        let right = match *key.trim_end_matches(['.', ')']).as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => usize::from(letter.to_ascii_uppercase() - b'A'),
            _ if self.options.is_empty() => {
                return Question::open(place, stem, &[Text::typed(key)], "why-short-answer", false);
            }
            _ => return refuse(msg!("why-key-not-option", key = quoted(key)).into()),
        };
        if right >= self.options.len() {
            return refuse(msg!("why-key-past", key).into());
        }
        if self.options.iter().enumerate().any(|(position, option)| (position == right) != (option.label == right)) {
            return refuse(msg!("why-key-misplaced", key).into());
        }
        let options = self.options.iter().map(|option| (Text::typed(option.text), option.label == right)).collect();
        Question::choice(place, stem, options, false)
    }
}
