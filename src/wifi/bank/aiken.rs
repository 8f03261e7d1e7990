//! Aiken: a stem, options like `A) text`, then `ANSWER: B`.

use super::{Found, Question, unusable};
use crate::diagnostic::{Place, quoted};
use crate::typed::trim;
use crate::wifi::text::Text;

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
    stem: Vec<&'a str>,
    options: Vec<Labelled<'a>>,
    /// Text since the last option: a fault, or the next question if this one has no ANSWER.
    loose: Vec<(u64, &'a str)>,
    fault: Option<&'static str>,
}

pub(super) fn read(lines: &[(u64, String)], file: &Place) -> Vec<Found> {
    const NO_ANSWER: &str = "it has no ANSWER line";
    let lines: Vec<(u64, &str)> =
        lines.iter().map(|(number, line)| (*number, line.as_str())).filter(|(_, line)| !line.is_empty()).collect();
    let (mut found, mut draft) = (Vec::new(), Draft::default());
    for (index, &(number, line)) in lines.iter().enumerate() {
        if draft.line == 0 {
            draft.line = number;
        }
        if let Some(key) = answer(line) {
            found.push(std::mem::take(&mut draft).finish(key, file));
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
                draft.stem.push(line);
            }
            Some(option) if option.label == 0 && !draft.loose.is_empty() => {
                found.push(unusable(file.line(draft.line), NO_ANSWER));
                let (numbers, stem): (Vec<u64>, _) = draft.loose.into_iter().unzip();
                draft = Draft { line: numbers[0], stem, options: vec![option], ..Draft::default() };
            }
            Some(option) => {
                if !draft.loose.is_empty() {
                    draft.loose.clear();
                    draft.fault = Some("there is text between its options");
                } else if option.label == 0 && !draft.options.is_empty() {
                    draft.fault = Some("its labels start again at A");
                }
                draft.options.push(option);
            }
            None if draft.options.is_empty() => draft.stem.push(line),
            None => draft.loose.push((number, line)),
        }
    }
    found.extend((draft.line > 0).then(|| unusable(file.line(draft.line), NO_ANSWER)));
    found
}

impl Draft<'_> {
    fn finish(self, key: &str, file: &Place) -> Found {
        let place = file.line(self.line);
        if let Some(fault) =
            self.fault.or((!self.loose.is_empty()).then_some("there is text between its options and its ANSWER"))
        {
            return unusable(place, fault);
        }
        let right = match *key.trim_end_matches(['.', ')']).as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => usize::from(letter.to_ascii_uppercase() - b'A'),
            _ => return unusable(place, format!("its ANSWER, {}, is not one letter", quoted(key))),
        };
        if right >= self.options.len() {
            return unusable(place, format!("its ANSWER, {key}, is past its last option"));
        }
        if self.options.iter().enumerate().any(|(position, option)| (position == right) != (option.label == right)) {
            return unusable(place, format!("the option labelled {key} is not in that position"));
        }
        let options = self.options.iter().map(|option| (Text::typed(option.text), option.label == right)).collect();
        Question::check(place, Text::typed(&self.stem.join("\n")), options, false)
    }
}
