//! The day's question on paper and on the screen.

pub(crate) mod listing;
pub(crate) mod pages;

use askama::Template;
use serde::Serialize;

use super::cards::LETTERS;
use crate::diagnostic::Result;
use crate::language::Language;
use crate::output::page;
use crate::people::name::key;
use crate::questions::maths::html;
use crate::questions::tries::{Asking, Try};

/// All that a pupil may see of a question. It has no answer, so no template can leak one.
#[derive(Template)]
#[template(path = "question.html")]
struct Asked {
    stem: String,
    options: Vec<String>,
}

/// A try as HTML.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Question"))]
pub(crate) struct Shown {
    pub(crate) question: String,
    pub(crate) answer: String,
}

impl Shown {
    /// As it is asked with no cards.
    pub(crate) fn plain(language: Language) -> impl Fn(&Asking) -> Result<Vec<Self>> {
        move |asking| Self::all(&asking.plain, language)
    }

    pub(crate) fn all(tries: &[Try], language: Language) -> Result<Vec<Self>> {
        tries.iter().map(|one| Self::new(one, language)).collect()
    }

    fn new(one: &Try, language: Language) -> Result<Self> {
        let asked = Asked { stem: html(&one.stem), options: one.options.iter().map(html).collect() };
        let letter = one.letter().map(|letter| format!("{letter}) ")).unwrap_or_default();
        Ok(Self { question: page::part(&asked, language)?, answer: letter + &html(&one.answer) })
    }
}

/// A try that can be answered with a card.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "CardQuestion"))]
pub(crate) struct ForCards {
    #[serde(flatten)]
    shown: Shown,
    /// Those of its options, and the right one's.
    #[cfg_attr(test, ts(as = "Vec<char>"))]
    letters: &'static [char],
    right: char,
}

impl ForCards {
    /// None, unless a card has a letter for each option.
    pub(crate) fn all(tries: &[Try], language: Language) -> Result<Vec<Self>> {
        let mut all = Vec::new();
        for one in tries {
            let letters = LETTERS.get(..one.options.len()).filter(|letters| letters.len() > 1);
            let Some((letters, right)) = letters.zip(one.letter()) else { return Ok(Vec::new()) };
            all.push(Self { shown: Shown::new(one, language)?, letters, right });
        }
        Ok(all)
    }
}

/// Something that the school has one of, and that a class may have its own of.
#[derive(Clone)]
pub(crate) struct ByClass<T> {
    pub(crate) usual: T,
    pub(crate) own: Vec<(String, T)>,
}

impl<T> ByClass<T> {
    pub(crate) fn own_of(&self, class: &str) -> Option<&T> {
        self.own.iter().rfind(|(name, _)| key(name) == key(class)).map(|(_, own)| own)
    }

    pub(crate) fn of(&self, class: &str) -> &T {
        self.own_of(class).unwrap_or(&self.usual)
    }

    pub(crate) fn try_map<'a, U>(&'a self, mut make: impl FnMut(&'a T) -> Result<U>) -> Result<ByClass<U>> {
        let usual = make(&self.usual)?;
        let own = self.own.iter().map(|(class, own)| Ok((class.clone(), make(own)?))).collect::<Result<_>>()?;
        Ok(ByClass { usual, own })
    }
}

/// A day's tries, of which a teacher's own question has one. `None` if they should be known and are not.
pub(crate) type DaysQuestions = Option<ByClass<Vec<Shown>>>;
