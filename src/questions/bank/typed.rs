//! A quiz as teachers type it: labels like `(a)` or `A text`, and a key like `*b)` or `Correct answer: b) oak`.

use super::labels::{self, Choice, label};
use super::lines::Line;
use super::starred::{self, Starred};
use super::stem::{self, Stem, after_label};
use crate::diagnostic::{Diagnostic, Place};
use crate::language::words::fold;
use crate::phrase::Phrase;
use crate::questions::question::{Found, Question, is_too_large, unusable};
use crate::questions::text::Text;
use crate::typed::quoted;

/// Gives the key of a question that has none of its own, from its stem.
pub(super) type OtherKeys<'a> = &'a dyn Fn(&str) -> Option<String>;

#[derive(Default)]
struct Draft<'a> {
    stem: Vec<Line<'a>>,
    options: Vec<Choice<'a>>,
    /// Its labels skip or repeat.
    has_bad_labels: bool,
}

struct Reader<'a> {
    file: &'a Place,
    other_keys: OtherKeys<'a>,
    found: Vec<Found>,
}

pub(super) fn read(lines: &[Line], file: &Place, other_keys: OtherKeys) -> Vec<Found> {
    let mut reader = Reader { file, other_keys, found: Vec::new() };
    let mut draft = Draft::default();
    let mut at = 0;
    while let Some(&line) = lines.get(at) {
        let may_begin_options = !draft.stem.is_empty() && draft.options.is_empty();
        if may_begin_options && let Some(starred) = starred_from(lines, at) {
            let options = starred.options.iter().map(|(text, is_starred)| Choice { text, is_starred: *is_starred });
            let stem = std::mem::take(&mut draft.stem);
            reader.finish(
                Draft { stem, options: options.collect(), has_bad_labels: !starred.is_whole },
                None,
                line.number,
            );
            reader.note(starred.doubtful_lines.iter().map(|line| fault!("bank-line-continues").at(file.line(*line))));
            at += starred.length;
            continue;
        }
        at += 1;
        // "A cat is" starts no list unless a B follows it.
        let goes_on = || lines.get(at).is_some_and(|next| labels::options(next.text, 1).is_some());
        let more = labels::options(line.text, draft.options.len())
            .filter(|more| !draft.stem.is_empty() && (draft.options.len() + more.len() > 1 || goes_on()));
        if let Some(key) = after_label("key", line.text) {
            reader.finish(std::mem::take(&mut draft), Some(key), line.number);
        } else if let Some(more) = more {
            draft.options.extend(more);
        } else {
            if !draft.options.is_empty() {
                reader.finish(std::mem::take(&mut draft), None, line.number);
            }
            draft.stem.push(line);
        }
    }
    if !draft.options.is_empty() || (!reader.found.is_empty() && stem::begins_question(&draft.stem)) {
        reader.finish(draft, None, 0);
    } else {
        reader.note(stem::stray_lines(&draft.stem, file));
    }
    reader.found
}

/// A stem's own line may begin as a label does, as "A cat is" and "E. coli is" do.
fn starred_from(lines: &[Line], at: usize) -> Option<Starred> {
    let first = labels::starred_label(lines[at].text)?;
    let next = lines.get(at + 1).and_then(|line| labels::starred_label(line.text));
    let is_stem = match first.punctuation {
        Some(_) => next.is_some_and(|next| next.place == 0 && next.punctuation.is_some() && first.place == 0),
        None => first.place > 0 || next.is_none_or(|next| next.place != 1),
    };
    let starred = if is_stem { None } else { starred::read(&lines[at..]) }?;
    (starred.is_whole || first.place == 0).then_some(starred)
}

impl Reader<'_> {
    /// Adds notes to the latest question.
    fn note(&mut self, notes: impl IntoIterator<Item = Diagnostic>) {
        match self.found.last_mut() {
            Some(Ok(question)) => question.line_notes.extend(notes),
            Some(Err(unusable)) => unusable.line_notes.extend(notes),
            None => {}
        }
    }

    /// `end` is the line that ends it.
    fn finish(&mut self, draft: Draft, key: Option<&str>, end: u64) {
        let stem = Stem::read(&draft.stem, self.file, &mut self.found);
        let place = self.file.line(stem.line.unwrap_or(end));
        let is_keyed = key.is_some() || draft.options.iter().any(|option| option.is_starred);
        let other_key = if is_keyed { None } else { (self.other_keys)(&stem.text.plain) };
        let has_picture = stem.has_picture || draft.options.iter().any(|option| stem::names_picture(option.text));
        let question = draft.question(key.or(other_key.as_deref()), place, stem.text.clone(), has_picture);
        self.found.push(stem.finish(question));
    }
}

impl Draft<'_> {
    fn question(&self, key: Option<&str>, place: Place, stem: Text, has_picture: bool) -> Found {
        let whole = self.options.iter().fold(stem.plain.clone(), |all, option| all + option.text);
        if is_too_large(&whole.replace('<', " ")) {
            return unusable(place, &stem.plain, msg!("why-too-large"));
        }
        if self.has_bad_labels {
            return unusable(place, &stem.plain, msg!("why-labels"));
        }
        if self.options.is_empty() {
            let is_label = |key: &&str| label(key).is_some_and(|it| it.punctuation.is_some() || it.text.is_empty());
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
                Question::choice(place, stem, options.collect(), has_picture).map(Question::doubting_a_star)
            }
            Err(reason) => unusable(place, &stem.plain, reason),
        }
    }

    /// The option that the key gives: by its label, by its text, or by both if they agree.
    fn right(&self, key: Option<&str>) -> Result<Option<usize>, Phrase> {
        let Some(key) = key else {
            let is_starred = self.options.iter().any(|option| option.is_starred);
            return if is_starred { Ok(None) } else { Err(msg!("why-no-key")) };
        };
        let same = |one: &str, other: &str| {
            fold(one).trim_end_matches(['.', '。']) == fold(other).trim_end_matches(['.', '。'])
        };
        let by_label = label(key).filter(|label| {
            self.options.get(label.place).is_some_and(|option| label.text.is_empty() || same(option.text, label.text))
        });
        let by_text: Vec<usize> = (0..self.options.len()).filter(|at| same(self.options[*at].text, key)).collect();
        match (by_label.map(|label| label.place), &by_text[..]) {
            (Some(at), _) | (None, &[at]) => Ok(Some(at)),
            _ => Err(msg!("why-key-not-option", key = quoted(key))),
        }
    }
}
