//! Which of a bank's questions can be dealt.

use std::collections::BTreeSet;

use foldhash::HashMap;

use super::maths;
use super::order::Order;
use super::question::{Found, Question, Unusable, unusable};
use crate::diagnostic::{Diagnostic, Level, Notes, Place, Result};
use crate::people::name::key;
use crate::typed::{clip, quoted};

pub(crate) struct Bank {
    pub(crate) usable: Vec<Question>,
    pub(crate) skipped: Vec<Unusable>,
    /// How many were given again, and count once.
    pub(crate) repeated: usize,
}

enum Fate {
    Keep,
    Repeat,
    Contradicted(Place),
}

impl Bank {
    pub(crate) fn new(found: Vec<Found>) -> Self {
        let mut fates = Vec::new();
        let mut first_of = HashMap::default();
        for (index, question) in found.iter().enumerate() {
            let Some(question) = question.as_ref().ok().filter(|question| question.unprintable.is_none()) else {
                fates.push(Fate::Keep);
                continue;
            };
            let mut options: Vec<&String> = question.options.iter().map(|option| &option.identity).collect();
            options.sort();
            let right = &question.answer().identity;
            let &mut (first, its_right, its_place) =
                first_of.entry((&question.stem.identity, options)).or_insert((index, right, &question.place));
            fates.push(if first == index { Fate::Keep } else { Fate::Repeat });
            if its_right != right {
                fates[first] = Fate::Contradicted(question.place.clone());
                fates[index] = Fate::Contradicted(its_place.clone());
            }
        }
        let mut bank = Self { usable: Vec::new(), skipped: Vec::new(), repeated: 0 };
        for (question, fate) in found.into_iter().zip(fates) {
            let sifted = question.and_then(|question| match (&question.unprintable, &fate) {
                (Some(reason), _) => unusable(question.place, &question.stem.plain, reason.clone()),
                (_, Fate::Contradicted(place)) => {
                    unusable(question.place, &question.stem.plain, msg!("why-two-answers", place))
                }
                _ => Ok(question),
            });
            match (sifted, fate) {
                (_, Fate::Repeat) => bank.repeated += 1,
                (Ok(question), _) => bank.usable.push(question),
                (Err(why), _) => bank.skipped.push(why),
            }
        }
        bank
    }

    /// Only its multiple-choice questions can be used.
    pub(crate) fn of_choices(found: Vec<Found>) -> Self {
        Self::new(found.into_iter().map(|found| found.and_then(Question::with_options)).collect())
    }

    /// Only the questions on these topics, or with none, all of them.
    pub(crate) fn on_topics(mut self, topics: &[String]) -> Result<Self> {
        let has = |topic: &String| self.usable.iter().any(|question| key(&question.topic) == key(topic));
        if let Some(lacking) = topics.iter().find(|topic| !has(topic)) {
            let own: BTreeSet<&str> =
                self.usable.iter().map(|it| it.topic.as_str()).filter(|it| !it.is_empty()).collect();
            let fault = match own.into_iter().take(20).collect::<Vec<_>>() {
                none if none.is_empty() => fault!("topic-none"),
                topics => fault!("topic-lacking", topic = quoted(lacking), topics),
            };
            return Err(fault.option("--topic TOPIC").into());
        }
        self.usable
            .retain(|question| topics.is_empty() || topics.iter().any(|topic| key(topic) == key(&question.topic)));
        Ok(self)
    }

    /// Names what is amiss, and refuses a bank with too few for a puzzle of this size.
    pub(crate) fn review_for_puzzles(
        &self,
        needed: usize,
        shuffles: bool,
        is_printed: bool,
        notes: &mut Notes,
    ) -> Result<()> {
        let count = self.usable.len();
        self.review((count < needed).then(|| fault!("bank-too-small", needed, count)), shuffles, is_printed, notes);
        notes.check()
    }

    /// Names each question that is skipped, or may not print as meant. With too few usable, the skips are errors.
    pub(crate) fn review(&self, too_few: Option<Diagnostic>, shuffles: bool, is_printed: bool, notes: &mut Notes) {
        let skips = self.skipped.iter().map(|question| question.fault("question-skipped"));
        if let Some(fault) = too_few {
            notes.error(fault);
            for skip in skips {
                notes.error(skip);
            }
            return;
        }
        notes.itemize(Level::Warning, skips);
        let mut bad_tex = Vec::new();
        let mut doubts: Vec<Diagnostic> =
            self.skipped.iter().flat_map(|skip| skip.line_notes.iter().cloned()).collect();
        for question in &self.usable {
            let start = || quoted(&clip(&question.stem.plain, 40));
            for text in
                [&question.stem].into_iter().chain(&question.options).filter(|text| text.html.contains(['\\', '$']))
            {
                maths::render(text, |tex| {
                    bad_tex.push(fault!("question-tex", start = start(), tex = quoted(tex)).at(question.place.clone()))
                });
            }
            doubts.extend(question.doubts.iter().map(|id| fault!(*id, start = start()).at(question.place.clone())));
            doubts.extend(question.line_notes.iter().cloned());
            if shuffles && question.order == Order::Doubtful {
                doubts
                    .push(fault!("question-order", start = start()).option("--keep-order").at(question.place.clone()));
            }
        }
        notes.itemize(if is_printed { Level::Warning } else { Level::Note }, bad_tex.into_iter());
        notes.itemize(Level::Note, doubts.into_iter());
    }
}
