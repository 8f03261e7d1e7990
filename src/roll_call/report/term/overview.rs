//! The term report's first page, which names no child.

use std::collections::BTreeMap;

use super::weeks::Chart;
pub(crate) use super::weeks::{Weeks, weeks, year_before};
use crate::phrase::Phrase;
use crate::questions::topic;
use crate::roll_call::model::learning::{ClassScores, Learning, Score, TOO_HARD};
use crate::roll_call::model::term::Term;
use crate::roll_call::roll::Counts;

/// No more fit on the first page. Any others have tables of their own after it.
const MOST_CLASSES: usize = 26;
const MOST_TOPICS: usize = 10;
const MOST_TO_TEACH_AGAIN: usize = 6;
const MOST_LEVELS: usize = 12;
/// From this percentage right first time, a topic is going well.
pub(crate) const GOING_WELL: usize = 70;

pub(crate) struct Overview<'a> {
    pub(crate) term: &'a Term<'a>,
    pub(crate) learning: Learning<'a>,
    pub(crate) year_before: Weeks,
}

/// Some classes by some topics.
pub(crate) struct Table<'a> {
    pub(crate) topics: Vec<Phrase>,
    /// Each class, its days, and a cell for all its questions and then for each topic.
    pub(crate) rows: Vec<(&'a str, Counts, Vec<Option<Score>>)>,
}

/// The style of a cell. A darker one is worse, in grey too.
pub(crate) fn shade(score: &Score) -> &'static str {
    match score.percent() {
        ..TOO_HARD => "weak",
        TOO_HARD..GOING_WELL => "fair",
        _ => "good",
    }
}

/// The first few, and a count of the others.
fn first_few(mut all: Vec<Phrase>, most: usize) -> Vec<Phrase> {
    let count = all.len().saturating_sub(most);
    all.truncate(most);
    all.extend((count > 0).then(|| msg!("term-more", count)));
    all
}

impl<'a> Overview<'a> {
    pub(crate) fn chart(&self) -> Chart {
        Chart::new(&weeks(self.term), &self.year_before)
    }

    /// From Monday, which is 1.
    pub(crate) fn weekdays(&self) -> BTreeMap<i8, Counts> {
        let mut weekdays = BTreeMap::<i8, Counts>::new();
        for (at, totals) in &self.term.daily {
            let counts = weekdays.entry(self.term.dates[*at].weekday().to_monday_one_offset()).or_default();
            *counts = [*counts, totals.counts].into_iter().sum();
        }
        weekdays
    }

    pub(crate) fn tables(&self) -> Vec<Table<'a>> {
        let order = self.learning.in_order();
        let parts = if order.is_empty() { vec![&order[..]] } else { order.chunks(MOST_TOPICS).collect() };
        let counts = self.term.records.chunk_by(|one, other| one.enrolment.class == other.enrolment.class);
        let counts = counts.map(|records| records.iter().map(|record| record.counts).sum::<Counts>());
        let classes: Vec<(&ClassScores, Counts)> = self.learning.classes.iter().zip(counts).collect();
        let mut tables = Vec::new();
        for (topics, classes) in
            parts.into_iter().flat_map(|topics| classes.chunks(MOST_CLASSES).map(move |it| (topics, it)))
        {
            let row = |(class, counts): &(&ClassScores<'a>, Counts)| {
                let cells = topics.iter().map(|at| class.topics.get(at).copied());
                (class.name, *counts, [Some(class.all).filter(|all| all.asked > 0)].into_iter().chain(cells).collect())
            };
            let topics = topics.iter().map(|at| topic::label(self.learning.topics[*at])).collect();
            tables.push(Table { topics, rows: classes.iter().map(row).collect() });
        }
        tables
    }

    /// Weakest first. A class that finds everything too hard needs another level instead.
    pub(crate) fn weak_topics(&self) -> Vec<(&'a str, &'a str, Score)> {
        let classes =
            self.learning.classes.iter().filter(|class| !class.lately.is_some_and(|lately| lately.is_too_hard()));
        let mut weak: Vec<_> =
            classes.flat_map(|class| class.topics.iter().map(|(at, score)| (class.name, *at, score))).collect();
        weak.retain(|(.., score)| score.is_too_hard());
        weak.sort_by_key(|(.., score)| score.percent());
        weak.into_iter().map(|(class, at, score)| (class, self.learning.topics[at], *score)).collect()
    }

    pub(crate) fn to_teach_again(&self) -> Vec<Phrase> {
        let line = |(class, name, score): (&str, &str, Score)| {
            msg!("term-class-topic", class, topic = topic::label(name), percent = score.percent())
        };
        first_few(self.weak_topics().into_iter().map(line).collect(), MOST_TO_TEACH_AGAIN)
    }

    pub(crate) fn too_hard(&self) -> Vec<Phrase> {
        self.levels(Score::is_too_hard)
    }

    pub(crate) fn too_easy(&self) -> Vec<Phrase> {
        self.levels(Score::is_too_easy)
    }

    fn levels(&self, fits: fn(&Score) -> bool) -> Vec<Phrase> {
        let line = |class: &ClassScores| {
            Some(msg!("term-class-share", class = class.name, percent = class.lately.filter(fits)?.percent()))
        };
        first_few(self.learning.classes.iter().filter_map(line).collect(), MOST_LEVELS)
    }
}
