//! Aiken: a stem, options like `A) text`, then `ANSWER: B`.

use super::labels;
use super::lines::{BankText, Line};
use super::stem::{self, Stem};
use crate::diagnostic::Place;
use crate::phrase::Phrase;
use crate::questions::question::{Found, Question, is_too_large, unusable};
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
pub(super) fn fits(text: &BankText) -> bool {
    let any = |test: fn(&str) -> bool| text.all().any(|line| test(line.text));
    any(|line| labelled(line).is_some())
        && any(|line| answer(line).is_some_and(|key| !key.is_empty() && !key.contains('{')))
}

#[derive(Default)]
struct Draft<'a> {
    line: u64,
    stem: Vec<Line<'a>>,
    options: Vec<Labelled<'a>>,
    /// Text since the last option: a fault, or the next question if this one has no ANSWER.
    loose: Vec<Line<'a>>,
    /// The numbered lines among text that came between its options. Each began a question that is lost with it.
    swallowed: Vec<Line<'a>>,
    fault: Option<&'static str>,
    /// Some option has a star, which is no key here.
    has_star: bool,
}

pub(super) fn read(lines: &[Line], file: &Place) -> Vec<Found> {
    let mut found = Vec::new();
    let mut draft = Draft::default();
    for (index, &line) in lines.iter().enumerate() {
        if draft.line == 0 {
            draft.line = line.number;
        }
        if let Some(key) = answer(line.text) {
            std::mem::take(&mut draft).finish(Some(key), file, &mut found);
            continue;
        }

        let next = lines.get(index + 1).and_then(|next| labelled(next.text));
        match labelled(line.text) {
            Some(option) if draft.is_still_stem(option, next) => draft.stem.push(line),
            Some(option) => {
                if option.label == 0 && !draft.loose.is_empty() {
                    let stem = std::mem::take(&mut draft.loose);
                    let following = Draft { line: stem[0].number, stem, ..Draft::default() };
                    std::mem::replace(&mut draft, following).finish(None, file, &mut found);
                }
                draft.has_star |= labels::has_star(&line);
                draft.add_options(options_in(line.text, option, next));
            }
            None if draft.options.is_empty() => draft.stem.push(line),
            None => {
                draft.has_star |= labels::has_star(&line);
                draft.loose.push(line);
            }
        }
    }
    let is_explanation = draft.options.is_empty()
        && !stem::begins_question(&draft.stem)
        && draft.stem.first().is_some_and(|line| stem::after_label("explanation", line.text).is_some());
    if draft.line > 0 && !is_explanation {
        draft.finish(None, file, &mut found);
    }
    found
}

/// Options may share a line, unless the `next` line has the label that follows the `first`.
fn options_in<'a>(line: &'a str, first: Labelled<'a>, next: Option<Labelled>) -> Vec<Labelled<'a>> {
    match labels::options(line, first.label) {
        Some(shared) if shared.len() > 1 && next.is_none_or(|next| next.label != first.label + 1) => {
            (first.label..).zip(shared).map(|(label, option)| Labelled { label, text: option.text, ..first }).collect()
        }
        _ => vec![first],
    }
}

impl<'a> Draft<'a> {
    /// "E. coli is a" starts no list, and nor does "A. Lincoln was" above "A) a poet".
    fn is_still_stem(&self, option: Labelled, next: Option<Labelled>) -> bool {
        let list_starts_next =
            next.is_some_and(|next| next.label == 0 && (self.stem.is_empty() || next.style != option.style));
        self.options.is_empty() && (option.label > 0 || list_starts_next)
    }

    fn add_options(&mut self, options: Vec<Labelled<'a>>) {
        if !self.loose.is_empty() {
            self.swallow_loose();
            self.fault = Some("why-text-between");
        } else if options[0].label == 0 && !self.options.is_empty() {
            self.fault = Some("why-labels-restart");
        }
        self.options.extend(options);
    }

    fn swallow_loose(&mut self) {
        self.swallowed.extend(self.loose.drain(..).filter(|line| stem::number_of(line.text).is_some()));
    }

    fn finish(mut self, key: Option<&str>, file: &Place, found: &mut Vec<Found>) {
        let stem = Stem::read(&self.stem, file, found);
        let place = file.line(stem.line.unwrap_or(self.line));
        let has_picture = stem.has_picture || self.options.iter().any(|option| stem::names_picture(option.text));
        found.push(stem.finish(self.question(key, place, stem.text.clone(), has_picture)));
        self.swallow_loose();
        let reason = if self.has_star { "why-star-passed-over" } else { "why-text-between" };
        found.extend(self.swallowed.iter().map(|line| unusable(file.line(line.number), line.text, msg!(reason))));
    }

    fn question(&self, key: Option<&str>, place: Place, stem: Text, has_picture: bool) -> Found {
        let refuse = |reason: Phrase| unusable(place.clone(), &stem.plain, reason);
        let has_star = self.has_star || self.stem.iter().any(labels::has_star);
        let Some(key) = key else { return refuse(msg!(if has_star { "why-star-passed-over" } else { "why-no-key" })) };
        if let Some(fault) = self.fault.or((!self.loose.is_empty()).then_some("why-text-between")) {
            return refuse(msg!(fault));
        }
        if is_too_large(
            &self.options.iter().fold(stem.plain.clone(), |all, option| all + option.text).replace('<', " "),
        ) {
            return refuse(msg!("why-too-large"));
        }
        let right = match *key.trim_end_matches(['.', ')']).as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => usize::from(letter.to_ascii_uppercase() - b'A'),
            _ if self.options.is_empty() => {
                return Question::open(place, stem, &[Text::typed(key)], "why-short-answer", has_picture);
            }
            _ => return refuse(msg!("why-key-not-option", key = quoted(key))),
        };
        if right >= self.options.len() {
            return refuse(msg!("why-key-past", key));
        }
        if self.options.iter().enumerate().any(|(position, option)| (position == right) != (option.label == right)) {
            return refuse(msg!("why-key-misplaced", key));
        }
        let options = self.options.iter().map(|option| (self.shown(option, right), option.label == right)).collect();
        Question::choice(place, stem, options, has_picture).map(Question::doubting_a_star)
    }

    /// A star after just the right option is a second key, and is not printed.
    fn shown(&self, option: &Labelled, right: usize) -> Text {
        let is_alone = self.options.iter().filter(|other| other.text.ends_with('*')).count() == 1;
        match option.text.strip_suffix(" *") {
            Some(unstarred) if is_alone && option.label == right => Text::typed(unstarred).standing_for(option.text),
            _ => Text::typed(option.text),
        }
    }
}
