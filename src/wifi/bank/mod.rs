//! Question banks: Aiken, GIFT or a table. A question is usable, or says why it is not.

mod aiken;
mod gift;
mod order;
mod table;

use std::collections::{HashMap, HashSet};

use super::rule::Answer;
use super::text::Text;
use crate::diagnostic::{Diagnostic, Notes, Place, Result, plural};
use crate::input::lines::Lines;
use crate::input::source::Input;
use crate::input::table::header::Rename;
use crate::typed::trim;
pub(crate) use table::BANK;

#[derive(Debug)]
pub(crate) struct Question {
    pub(super) stem: Text,
    pub(super) options: Vec<Text>,
    pub(crate) answer: Answer,
    /// It leans on a picture or a sound, which a printed puzzle would lack.
    has_media: bool,
    pub(super) place: Place,
}

#[derive(Debug)]
pub(crate) struct Unusable {
    pub(crate) place: Place,
    pub(crate) reason: String,
}

/// What a reader makes of each question.
pub(crate) type Found = Result<Question, Unusable>;

fn unusable(place: Place, reason: impl Into<String>) -> Found {
    Err(Unusable { place, reason: reason.into() })
}

impl Question {
    /// The checks that every kind of bank shares. Each option comes with whether it is right.
    fn check(place: Place, stem: Text, options: Vec<(Text, bool)>, has_media: bool) -> Found {
        let right: Vec<usize> = (0..options.len()).filter(|&option| options[option].1).collect();
        let options: Vec<Text> = options.into_iter().map(|(text, _)| text).collect();
        // Options that are pictures all read as nothing, but the key still holds.
        let worded: Vec<&Text> = options.iter().filter(|option| !option.plain().is_empty()).collect();
        let reason = if !(2..=9).contains(&options.len()) {
            format!("it has {}, and needs 2 to 9", plural(options.len(), "option"))
        } else if stem.plain().is_empty() && !has_media {
            "it has no text".into()
        } else if worded.len() < options.len() && !has_media {
            "an option is empty".into()
        } else if worded.iter().collect::<HashSet<_>>().len() < worded.len() {
            "two options are the same".into()
        } else if let [only] = right[..]
            && let Some(answer) = Answer::from_index(only)
        {
            return Ok(Self { stem, options, answer, has_media, place });
        } else {
            format!("it has {}, and needs exactly one", plural(right.len(), "right option"))
        };
        unusable(place, reason)
    }

    pub(super) fn has_fixed_order(&self) -> bool {
        self.options.iter().any(|option| order::refers_to_others(&option.plain()))
    }
}

/// Every question in a bank, in order.
pub(crate) fn read(mut input: Input, renames: &[Rename], notes: &mut Notes) -> Result<Vec<Found>> {
    let (file, named_gift) = (input.file.clone(), input.extension() == "gift");
    let text = input.free_text().and_then(|lines| (named_gift || !BANK.is_in(lines, renames)).then_some(lines));
    let found = match text {
        None => table::read(input, renames, notes)?,
        Some(lines) => match numbered(lines)? {
            lines if !named_gift && aiken::fits(&lines) => aiken::read(&lines, &file),
            lines => gift::read(&lines, &file),
        },
    };
    notes.check()?;
    if found.is_empty() {
        let remedy = "give Aiken (options, then ANSWER: B), GIFT (options in braces), \
            or a table with Question, A, B and Answer; counted text starts with its count";
        return Err(Diagnostic::new("no question was found", remedy).at(file).into());
    }
    Ok(found)
}

/// The trimmed lines and their numbers, without the code fences that pasting brings.
fn numbered(lines: &mut Lines) -> Result<Vec<(u64, String)>> {
    let mut all = Vec::new();
    while lines.advance()? {
        all.push((lines.number(), trim(lines.text()).to_owned()));
    }
    let last = all.iter().rposition(|(_, line)| !line.is_empty());
    for end in [last, Some(0)].into_iter().flatten() {
        if all[end].1.starts_with("```") {
            all[end].1.clear();
        }
    }
    Ok(all)
}

/// The questions that can be dealt, and those that are skipped. One given twice counts once.
pub(crate) fn sift(found: Vec<Found>) -> (Vec<Question>, Vec<Unusable>) {
    let mut fates = Vec::new();
    let mut first_of = HashMap::new();
    for (index, question) in found.iter().enumerate() {
        let Some(question) = question.as_ref().ok().filter(|question| !question.has_media) else {
            fates.push(Fate::Keep);
            continue;
        };
        let mut options: Vec<&Text> = question.options.iter().collect();
        options.sort();
        let right = &question.options[question.answer.index()];
        let &mut (first, its_right, its_place) =
            first_of.entry((&question.stem, options)).or_insert((index, right, &question.place));
        fates.push(if first == index { Fate::Keep } else { Fate::Repeat });
        if its_right != right {
            fates[first] = Fate::Contradicted(question.place.clone());
            fates[index] = Fate::Contradicted(its_place.clone());
        }
    }
    let (mut usable, mut skipped) = (Vec::new(), Vec::new());
    for (question, fate) in found.into_iter().zip(fates) {
        let sifted = question.and_then(|question| match &fate {
            _ if question.has_media => unusable(question.place, "it embeds a picture or a sound"),
            Fate::Contradicted(other) => unusable(question.place, format!("it has another answer at {other}")),
            Fate::Keep | Fate::Repeat => Ok(question),
        });
        match (sifted, fate) {
            (_, Fate::Repeat) => {}
            (Ok(question), _) => usable.push(question),
            (Err(why), _) => skipped.push(why),
        }
    }
    (usable, skipped)
}

enum Fate {
    Keep,
    Repeat,
    Contradicted(Place),
}
