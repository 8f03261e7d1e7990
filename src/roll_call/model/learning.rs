//! What a term's answers say: each class's results by topic, and what came of the help after school.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::record::Record;
use super::term::{Class, Term};
use super::watch::LATELY;
use crate::people::name::key;
use crate::roll_call::day::Day;
use crate::roll_call::rule::Outcome;

/// Under this percentage right first time, a topic or a level is too hard.
pub(crate) const TOO_HARD: usize = 45;
pub(crate) const TOO_EASY: usize = 90;
/// No topic is judged on fewer answers.
const LEAST_ASKED: usize = 10;

/// In pupils' days.
#[derive(Clone, Copy, Default, serde::Serialize)]
pub(crate) struct Score {
    pub(crate) asked: usize,
    pub(crate) right_first_time: usize,
}

pub(crate) struct ClassScores<'a> {
    pub(crate) name: &'a str,
    pub(crate) all: Score,
    /// Over its last 20 days with a question, once it has had that many.
    pub(crate) lately: Option<Score>,
    /// By the places of the topics.
    pub(crate) topics: BTreeMap<usize, Score>,
}

/// In pupils' days.
#[derive(Default)]
pub(crate) struct AfterSchool {
    pub(crate) stayed: usize,
    pub(crate) came: usize,
    pub(crate) missed: usize,
    /// Those who came, when they were next asked about that topic.
    pub(crate) next_time: Score,
}

#[derive(Default)]
pub(crate) struct Learning<'a> {
    /// Each as it was first spelt.
    pub(crate) topics: Vec<&'a str>,
    pub(crate) classes: Vec<ClassScores<'a>>,
    pub(crate) after_school: AfterSchool,
}

impl Score {
    fn add(&mut self, day: Day) {
        self.asked += usize::from(day.attempts.count() > 0);
        self.right_first_time += usize::from(day.attempts.count() > 0 && day.outcome() == Outcome::Present);
    }

    pub(crate) fn is_too_hard(&self) -> bool {
        self.asked >= LEAST_ASKED && self.right_first_time * 100 < TOO_HARD * self.asked
    }

    pub(crate) fn is_too_easy(&self) -> bool {
        self.right_first_time * 100 > TOO_EASY * self.asked
    }

    pub(crate) fn percent(&self) -> usize {
        self.right_first_time * 100 / self.asked.max(1)
    }
}

impl std::iter::Sum for Score {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |sum, next| Self {
            asked: sum.asked + next.asked,
            right_first_time: sum.right_first_time + next.right_first_time,
        })
    }
}

impl<'a> Learning<'a> {
    pub(crate) fn new(term: &'a Term, mut topic_of: impl FnMut(&str, Date) -> Option<&'a str>) -> Self {
        let mut learning = Self::default();
        let mut places = foldhash::HashMap::default();
        for class in term.classes() {
            let mut topics = vec![None; term.dates.len()];
            for &at in &class.days {
                topics[at] = topic_of(class.name, term.dates[at])
                    .map(|topic| *places.entry(topic).or_insert_with(|| learning.place_of(topic)));
            }
            learning.add(&class, &topics);
        }
        learning
    }

    fn place_of(&mut self, topic: &'a str) -> usize {
        self.topics.iter().position(|known| key(known) == key(topic)).unwrap_or_else(|| {
            self.topics.push(topic);
            self.topics.len() - 1
        })
    }

    /// `topics` has one for each of the term's dates.
    fn add(&mut self, class: &Class<'a>, topics: &[Option<usize>]) {
        let mut daily = vec![Score::default(); topics.len()];
        for record in class.records {
            record.days().for_each(|(at, day)| daily[at].add(day));
            self.after_school.add(record, topics);
        }
        let mut by_topic = BTreeMap::<usize, Score>::new();
        for (topic, score) in topics.iter().zip(&daily).filter_map(|(topic, score)| Some(((*topic)?, *score))) {
            if score.asked > 0 {
                by_topic.entry(topic).and_modify(|sum| *sum = [*sum, score].into_iter().sum()).or_insert(score);
            }
        }
        daily.retain(|score| score.asked > 0);
        let lately = daily.len().checked_sub(LATELY).map(|first| daily[first..].iter().copied().sum());
        self.classes.push(ClassScores { name: class.name, all: daily.into_iter().sum(), lately, topics: by_topic });
    }

    /// The topics' places, in the order of their names.
    pub(crate) fn in_order(&self) -> Vec<usize> {
        let mut places: Vec<usize> = (0..self.topics.len()).collect();
        places.retain(|place| self.classes.iter().any(|class| class.topics.contains_key(place)));
        places.sort_by_cached_key(|place| key(self.topics[*place]));
        places
    }
}

impl AfterSchool {
    fn add(&mut self, record: &Record, topics: &[Option<usize>]) {
        self.stayed += record.counts.of(Outcome::Remedial);
        let stayed = |at: usize| record.day(at).is_some_and(|day| day.outcome() == Outcome::Remedial);
        for &(at, came) in record.help.iter().filter(|(at, _)| stayed(*at)) {
            self.came += usize::from(came);
            self.missed += usize::from(!came);
            let is_next =
                |(later, day): &(usize, Day)| *later > at && topics[*later] == topics[at] && day.attempts.count() > 0;
            if let Some((_, day)) = record.days().find(is_next).filter(|_| came && topics[at].is_some()) {
                self.next_time.add(day);
            }
        }
    }
}
