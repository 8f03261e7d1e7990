//! Roll-calls gathered by day, and the page that the office prints each morning.

use std::collections::BTreeMap;

use askama::Template;
use jiff::civil::Date;

use super::lists::List;
use super::{Extras, Report, Style};
use crate::diagnostic::{Batch, Result};
use crate::output::page::{self, filters};
use crate::people::classes::natural_order;
use crate::roll_call::handout::{ByClass, DaysQuestions, Shown};
use crate::roll_call::model::gaps::{Gaps, Heading};
use crate::roll_call::roll::{Counts, Pupil, RollCall};
use crate::roll_call::rule::Outcome;

#[derive(Default)]
pub(super) struct Morning {
    pub(super) date: Option<Date>,
    /// The class, on a page that is for just one.
    only: Option<String>,
    pub(super) classes: Vec<(String, RollCall)>,
    pub(super) not_taken: Vec<String>,
    pub(super) not_expected: Vec<String>,
    /// How many classes' roll-calls were set aside.
    unread: usize,
}

impl Morning {
    pub(super) fn counts(&self) -> Counts {
        self.classes.iter().map(|(_, roll)| roll.counts).sum()
    }

    pub(super) fn classes_expected(&self) -> usize {
        self.classes.len() + self.not_taken.len() + self.unread
    }

    /// The classes that have pupils on a list, with those pupils, the longest away first.
    fn on(&self, list: &List) -> Vec<(&str, Vec<Pupil<'_>>)> {
        let classes = self.classes.iter().map(|(class, roll)| {
            let mut pupils: Vec<Pupil> = roll.pupils().filter(|pupil| list.has(pupil)).collect();
            pupils.sort_by_key(|pupil| std::cmp::Reverse(pupil.running));
            (class.as_str(), pupils)
        });
        classes.filter(|(_, pupils)| !pupils.is_empty()).collect()
    }

    fn count(&self, list: &List) -> usize {
        self.classes.iter().map(|(_, roll)| roll.pupils().filter(|pupil| list.has(pupil)).count()).sum()
    }

    /// The principal needs only the count of those who should study at home.
    fn names(&self, list: &List) -> bool {
        *list != List::StudyAtHome || self.classes_expected() == 1
    }

    fn was_asked(&self) -> bool {
        self.classes.iter().any(|(_, roll)| roll.pupils().any(|pupil| pupil.day.attempts.count() > 0))
    }

    fn has_question(&self, questions: &DaysQuestions) -> bool {
        questions.as_ref().is_none_or(|known| !self.questions(known).is_empty())
    }

    /// Each question that its classes have, with those classes if they do not all have it.
    fn questions<'a>(&self, questions: &'a ByClass<Vec<Shown>>) -> Vec<(Vec<&str>, &'a str)> {
        let mut groups = Vec::<(Vec<&str>, &str)>::new();
        let classes = self.classes.iter().map(|(class, _)| class).chain(&self.not_taken);
        for (class, first) in classes.filter_map(|class| Some((class.as_str(), questions.of(class).first()?))) {
            match groups.iter_mut().find(|(_, question)| *question == first.question) {
                Some((classes, _)) => classes.push(class),
                None => groups.push((vec![class], &first.question)),
            }
        }
        let listed = self.classes.len() + self.not_taken.len();
        match &groups[..] {
            [] if listed == 0 => {
                questions.usual.first().map(|first| (Vec::new(), &*first.question)).into_iter().collect()
            }
            [(classes, question)] if classes.len() == listed => vec![(Vec::new(), question)],
            _ => groups,
        }
    }

    /// A morning for each of its classes.
    fn by_class(&self) -> Vec<Self> {
        let own = |class: &String| Self { date: self.date, only: Some(class.clone()), ..Self::default() };
        let taken = self.classes.iter().map(|it| Self { classes: vec![it.clone()], ..own(&it.0) });
        let mut pages: Vec<Self> = taken
            .chain(self.not_taken.iter().map(|class| Self { not_taken: vec![class.clone()], ..own(class) }))
            .collect();
        pages.sort_by(|one, other| {
            natural_order(one.only.as_deref().unwrap_or(""), other.only.as_deref().unwrap_or(""))
        });
        pages
    }
}

type Render = fn(Vec<Morning>, Style, &Extras) -> Result<Vec<u8>>;

pub(super) struct Mornings<'a> {
    /// Undated roll-calls come last.
    days: BTreeMap<(bool, Option<Date>), Morning>,
    style: Style<'a>,
    render: Render,
}

impl<'a> Mornings<'a> {
    pub(super) fn new(style: Style<'a>, render: Render) -> Self {
        Self { days: BTreeMap::new(), style, render }
    }

    fn on(&mut self, date: Option<Date>) -> &mut Morning {
        self.days.entry((date.is_none(), date)).or_insert_with(|| Morning { date, ..Morning::default() })
    }
}

impl Report for Mornings<'_> {
    fn add(&mut self, heading: Heading, roll: &RollCall) {
        self.on(heading.date).classes.push((heading.class.to_owned(), roll.clone()));
    }

    fn finish(mut self: Box<Self>, extras: &Extras) -> Result<Vec<u8>> {
        let gaps = extras.gaps;
        for heading in &gaps.not_taken {
            self.on(heading.date).not_taken.push(heading.class.to_owned());
        }
        for heading in &gaps.not_expected {
            self.on(heading.date).not_expected.push(heading.class.to_owned());
        }
        for date in gaps.unread.iter().filter_map(|unread| unread.date).chain(gaps.due) {
            self.on(Some(date));
        }
        for morning in self.days.values_mut() {
            let aside = gaps.unread.iter().filter(|unread| unread.date.is_none() || unread.date == morning.date);
            let classes = aside.filter_map(|unread| unread.class.as_deref()).chain(gaps.unheard.iter().copied());
            let missing = classes.filter(|class| morning.classes.iter().all(|(taken, _)| taken != class));
            morning.unread = missing.collect::<foldhash::HashSet<_>>().len();
        }
        (self.render)(self.days.into_values().collect(), self.style, extras)
    }
}

#[derive(Template)]
#[template(path = "roll_call/morning.html")]
struct Page<'a> {
    school: &'a str,
    mornings: Vec<Morning>,
    gaps: &'a Gaps<'a>,
    warnings: &'a Batch,
    questions: &'a BTreeMap<Date, DaysQuestions>,
}

pub(super) fn render(
    mut mornings: Vec<Morning>,
    style: Style,
    &Extras { gaps, warnings, questions }: &Extras,
) -> Result<Vec<u8>> {
    if style.by_class {
        mornings = mornings.iter().flat_map(Morning::by_class).collect();
    }
    page::render(&Page { school: style.school, mornings, gaps, warnings, questions }, style.language)
}
