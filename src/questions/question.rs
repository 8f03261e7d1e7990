//! A question, or why one cannot be used, and the checks that every kind of bank shares.

use foldhash::HashSet;

use super::maths;
use super::order::{self, Order};
use super::text::Text;
use crate::diagnostic::{Diagnostic, Place};
use crate::phrase::Phrase;
use crate::typed::{clip, quoted};

/// The most characters in a question's source, where a tag counts as [`TAG`]: HTML takes time in the square of its tags.
const SIZE_LIMIT: usize = 50_000;
const TAG: usize = 100;
/// In characters.
const TOPIC_LIMIT: usize = 100;

pub(super) fn is_too_large(source: &str) -> bool {
    source.chars().map(|c| if c == '<' { TAG } else { 1 }).sum::<usize>() > SIZE_LIMIT
}

#[derive(Clone, Debug)]
pub(crate) enum Key {
    /// The right option, from 0.
    Option(usize),
    /// What the pupil should say, and the ID of the reason that it is no multiple choice.
    Open(Text, &'static str),
}

#[derive(Debug)]
pub(crate) struct Question {
    pub(crate) stem: Text,
    pub(crate) options: Vec<Text>,
    pub(crate) key: Key,
    pub(crate) place: Place,
    pub(crate) order: Order,
    /// Empty if it has none.
    pub(crate) topic: String,
    /// Why it cannot be printed, though its key holds.
    pub(super) unprintable: Option<Phrase>,
    /// The IDs of notes about how it will be printed.
    pub(super) doubts: Vec<&'static str>,
    /// Notes about lines beside it, such as those that are part of no question.
    pub(super) line_notes: Vec<Diagnostic>,
}

#[derive(Debug)]
pub(crate) struct Unusable {
    pub(crate) place: Place,
    pub(crate) reason: Box<Phrase>,
    /// Its first words.
    start: Box<str>,
    pub(super) line_notes: Vec<Diagnostic>,
}

/// What a reader makes of each question.
pub(crate) type Found = Result<Question, Unusable>;

pub(super) fn unusable(place: Place, stem: &str, reason: Phrase) -> Found {
    Err(Unusable {
        place,
        reason: reason.into(),
        start: clip(&crate::people::name::tidy(&clip(stem, 200)), 40).into(),
        line_notes: Vec::new(),
    })
}

impl Unusable {
    pub(crate) fn fault(&self, id: &'static str) -> Diagnostic {
        fault!(id, start = quoted(&self.start), reason = *self.reason).at(self.place.clone())
    }
}

impl Question {
    pub(super) fn new(place: Place, stem: Text, options: Vec<Text>, key: Key, has_media: bool) -> Self {
        let order = options.iter().map(|option| order::of(&option.plain)).max().unwrap_or_default();
        let has_dollars = [&stem].into_iter().chain(&options).any(|text| maths::has_lone_dollars(&text.plain));
        let unprintable = has_media.then(|| msg!("why-media"));
        let doubts = has_dollars.then_some("question-dollars").into_iter().collect();
        Self { stem, options, key, place, order, topic: String::new(), unprintable, doubts, line_notes: Vec::new() }
    }

    /// Each option comes with whether it is right.
    pub(super) fn choice(place: Place, stem: Text, options: Vec<(Text, bool)>, has_media: bool) -> Found {
        let right: Vec<usize> = (0..options.len()).filter(|&option| options[option].1).collect();
        let options: Vec<Text> = options.into_iter().map(|(text, _)| text).collect();
        // Options that are pictures all read as nothing, but the key still holds.
        let worded: Vec<&Text> = options.iter().filter(|option| !option.plain.is_empty()).collect();
        let repeats = |form: fn(&Text) -> &str| {
            worded.iter().map(|option| form(option)).collect::<HashSet<_>>().len() < worded.len()
        };
        let reason: Phrase = match right[..] {
            _ if !(2..=9).contains(&options.len()) => msg!("why-option-count", count = options.len()),
            _ if stem.plain.is_empty() && !has_media => msg!("why-no-text"),
            _ if worded.len() < options.len() && !has_media => msg!("why-empty-option"),
            _ if repeats(|option| &option.identity) => msg!("why-same-options"),
            [only] if repeats(|option| &option.html) => {
                let question = Self::new(place, stem, options, Key::Option(only), has_media);
                return Ok(question.unprintable(Some(msg!("why-same-options"))));
            }
            [only] => return Ok(Self::new(place, stem, options, Key::Option(only), has_media)),
            _ => msg!("why-right-count", count = right.len()),
        };
        unusable(place, &stem.plain, reason)
    }

    /// `kind` is the ID of the reason that it makes no puzzle.
    pub(super) fn open(place: Place, stem: Text, answers: &[Text], kind: &'static str, has_media: bool) -> Found {
        let join = |form: fn(&Text) -> &str| {
            answers.iter().map(form).filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" / ")
        };
        let answer = Text {
            html: join(|text| &text.html),
            plain: join(|text| &text.plain),
            identity: join(|text| &text.identity),
        };
        match (stem.plain.is_empty(), answer.plain.is_empty()) {
            (true, _) => unusable(place, "", msg!("why-no-text")),
            (_, true) => unusable(place, &stem.plain, msg!("why-no-key")),
            _ => Ok(Self::new(place, stem, Vec::new(), Key::Open(answer, kind), has_media)),
        }
    }

    /// A star that ends only one option may be a key, or part of it as in `char*`.
    pub(super) fn doubting_a_star(mut self) -> Self {
        let starred: Vec<usize> = (0..self.options.len()).filter(|at| self.options[*at].plain.ends_with('*')).collect();
        self.doubts.extend((starred.len() == 1).then_some("question-star"));
        self
    }

    pub(super) fn unprintable(self, reason: Option<Phrase>) -> Self {
        Self { unprintable: self.unprintable.or(reason), ..self }
    }

    pub(super) fn about(self, topic: &str) -> Self {
        Self { topic: clip(&crate::people::name::tidy(topic), TOPIC_LIMIT), ..self }
    }

    /// The right option's place, if it has options.
    pub(crate) fn right(&self) -> usize {
        if let Key::Option(right) = self.key { right } else { 0 }
    }

    pub(crate) fn answer(&self) -> &Text {
        match &self.key {
            Key::Option(right) => &self.options[*right],
            Key::Open(answer, _) => answer,
        }
    }

    pub(crate) fn has_fixed_order(&self) -> bool {
        self.order == Order::Fixed
    }

    /// The question, if it is multiple choice.
    pub(crate) fn with_options(self) -> Found {
        match self.key {
            Key::Open(_, kind) => unusable(self.place, &self.stem.plain, msg!(kind)),
            Key::Option(_) => Ok(self),
        }
    }
}
