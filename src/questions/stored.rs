//! Questions as a school keeps them, so that no edit to a bank and no later reader changes a plan or a day.

use serde::{Deserialize, Serialize};

use super::html;
use super::order::Order;
use super::question::{Key, Question};
use super::text::Text;
use super::tries::{Asking, TRIES, Try};
use crate::diagnostic::Place;

/// One string, if that is all three of its forms.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum StoredText {
    Plain(String),
    Forms { html: String, plain: String, identity: String },
}

impl From<Text> for StoredText {
    fn from(Text { html, plain, identity }: Text) -> Self {
        if html == plain && html == identity { Self::Plain(html) } else { Self::Forms { html, plain, identity } }
    }
}

/// Anyone who can write to the folder may have written it, so its markup is cleaned again.
impl From<StoredText> for Text {
    fn from(stored: StoredText) -> Self {
        match stored {
            StoredText::Plain(text) => Self { html: html::cleaned(&text), identity: text.clone(), plain: text },
            StoredText::Forms { html, plain, identity } => Self { html: html::cleaned(&html), plain, identity },
        }
    }
}

#[derive(Serialize, Deserialize)]
struct StoredQuestion {
    #[serde(flatten)]
    asked: Try,
    order: Order,
    topic: String,
}

impl Try {
    pub(crate) fn as_written(question: &Question) -> Self {
        let right = if let Key::Option(right) = question.key { Some(right) } else { None };
        Self {
            stem: question.stem.clone(),
            options: question.options.clone(),
            right,
            answer: question.answer().clone(),
        }
    }

    fn is_sound(&self) -> bool {
        match self.right {
            Some(right) => (2..=9).contains(&self.options.len()) && right < self.options.len(),
            None => self.options.is_empty(),
        }
    }
}

pub(crate) fn write_bank(questions: &[Question]) -> serde_json::Result<Vec<u8>> {
    let stored =
        |it: &Question| StoredQuestion { asked: Try::as_written(it), order: it.order, topic: it.topic.clone() };
    serde_json::to_vec(&questions.iter().map(stored).collect::<Vec<_>>())
}

pub(crate) fn read_bank(bytes: &[u8], place: &Place) -> Option<Vec<Question>> {
    let question = |StoredQuestion { asked, order, topic }| {
        let Try { stem, options, right, answer } = Some(asked).filter(Try::is_sound)?;
        let key = right.map_or(Key::Open(answer, "why-short-answer"), Key::Option);
        Some(Question { order, topic, ..Question::new(place.clone(), stem, options, key, false) })
    };
    serde_json::from_slice::<Vec<StoredQuestion>>(bytes).ok()?.into_iter().map(question).collect()
}

/// The five tries of a made question, or the one of a teacher's own.
pub(crate) fn write_day(asking: &Asking) -> serde_json::Result<Vec<u8>> {
    serde_json::to_vec(&asking.tries[..asking.plain.len()])
}

pub(crate) fn read_day(bytes: &[u8], date: jiff::civil::Date, topic: &str) -> Option<Asking> {
    let tries: Vec<Try> = serde_json::from_slice(bytes).ok()?;
    let is_sound = [1, TRIES].contains(&tries.len()) && tries.iter().all(Try::is_sound);
    is_sound.then(|| Asking::new(date, topic, tries))
}
