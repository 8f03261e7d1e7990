//! A day's five tries. In a made bank they are one kind of question with other numbers, so none can be copied.
//!
//! Printed slides and keys depend on this, so nothing here may change what is drawn.

use foldhash::HashMap;
use jiff::civil::Date;

use super::daily::Daily;
use super::generate::{self, Drawn, Level};
use super::kinds::{Made, Value};
use super::text::Text;
use crate::code::{Chance, Draws};

pub(crate) const TRIES: usize = 5;
const OPTIONS: usize = 4;
/// Every kind has more than five answers, so this many draws are as good as sure to find them.
const MOST_DRAWS: usize = 1000;

#[derive(Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Try {
    pub(crate) stem: Text,
    pub(crate) options: Vec<Text>,
    /// The right one's place among them.
    pub(crate) right: Option<usize>,
    pub(crate) answer: Text,
}

impl Try {
    pub(crate) fn letter(&self) -> Option<char> {
        ('A'..).nth(self.right?)
    }

    pub(crate) fn without_options(&self) -> Self {
        Self { options: Vec::new(), right: None, ..self.clone() }
    }
}

/// What is asked on a day.
#[derive(Clone, PartialEq)]
pub(crate) struct Asking {
    pub(crate) date: Date,
    /// Empty if it has none.
    pub(crate) topic: String,
    /// As it is asked with no cards: five from a made bank, and one of a teacher's own.
    pub(crate) plain: Vec<Try>,
    /// Five, each with any options that it has for cards.
    pub(crate) tries: Vec<Try>,
}

impl Asking {
    /// From five tries that were made, or the one of a teacher's own.
    pub(super) fn new(date: Date, topic: &str, tries: Vec<Try>) -> Self {
        let topic = topic.to_owned();
        match &tries[..] {
            [only] => Self { date, topic, tries: vec![only.clone(); TRIES], plain: tries },
            _ => Self { date, topic, plain: tries.iter().map(Try::without_options).collect(), tries },
        }
    }

    /// How many tries a pupil has. Being right with one option left shows nothing.
    pub(crate) fn allowed(&self) -> usize {
        match &self.plain[..] {
            [only] if only.options.len() > 1 => TRIES.min(only.options.len() - 1),
            _ => TRIES,
        }
    }

    /// A teacher's own question is the same at every try.
    pub(crate) fn own(day: &Daily) -> Self {
        let only = Try {
            stem: day.question.stem.clone(),
            options: day.options.iter().copied().cloned().collect(),
            right: day.right,
            answer: day.question.answer().clone(),
        };
        Self::new(day.date, &day.question.topic, vec![only])
    }
}

/// Draws the tries of a made bank.
pub(crate) struct Maker {
    level: Level,
    chance: Chance,
    by_stem: HashMap<String, Drawn>,
}

impl Maker {
    pub(crate) fn new(level: Level, secret: &str) -> Self {
        let bank = generate::questions(level, secret).take(generate::USUAL);
        Self {
            level,
            chance: Chance::new("homeroom tries 1", &format!("{} {secret}", level.name())),
            by_stem: bank.map(|drawn| (Text::formula(&drawn.made.tex).plain, drawn)).collect(),
        }
    }

    pub(crate) fn asking(&self, day: &Daily) -> Asking {
        let Some(first) = self.by_stem.get(&day.question.stem.plain) else { return Asking::own(day) };
        let mut draws = self.chance.draws(&day.date.to_string(), &[]);
        let mut others = Vec::<Made>::new();
        for _ in 0..MOST_DRAWS {
            let made = self.level.kinds()[first.kind](&mut draws);
            if others.iter().chain([&first.made]).all(|earlier| earlier.answer.lowest() != made.answer.lowest()) {
                others.push(made);
            }
            if others.len() == TRIES - 1 {
                break;
            }
        }
        let all = [&first.made].into_iter().chain(&others).cycle().take(TRIES);
        let tries: Vec<Try> = all.map(|made| self.with_options(made, &mut draws)).collect();
        Asking::new(day.date, &day.question.topic, tries)
    }

    /// The answer's rank in size is drawn first, and its letter last, so that neither gives it away.
    fn with_options(&self, made: &Made, draws: &mut Draws) -> Try {
        let [mut smaller, mut larger] = [-1, 1].map(|direction| self.wrong_values(made, direction, draws));
        let rank = draws.below(smaller.len().min(OPTIONS - 1) + 1);
        smaller.truncate(rank);
        larger.truncate(OPTIONS - 1 - rank);
        let mut values = [smaller, larger].concat();
        shuffle(&mut values, draws);
        let right = draws.below(OPTIONS).min(values.len());
        values.insert(right, made.answer);
        Try {
            stem: Text::formula(&made.tex),
            options: values.iter().map(|value| Text::formula(&value.tex())).collect(),
            right: Some(right),
            answer: Text::formula(&made.answer.tex()),
        }
    }

    /// Different values on one side of the answer: likely slips, and then its neighbours.
    fn wrong_values(&self, made: &Made, direction: i64, draws: &mut Draws) -> Vec<Value> {
        let answer = made.answer;
        let mut slips = made.slips.clone();
        let mut near: Vec<Value> = (1..=4).map(|steps| neighbour(answer, steps * direction)).collect();
        shuffle(&mut slips, draws);
        shuffle(&mut near, draws);
        let side = |value: &Value| (value.above * answer.below - answer.above * value.below).signum();
        let mut values = Vec::<Value>::new();
        for value in slips.into_iter().chain(near).filter(|value| side(value) == direction) {
            if self.level.allows(value) && values.iter().all(|known| known.lowest() != value.lowest()) {
                values.push(value);
            }
        }
        values
    }
}

/// One that looks like the answer: a round number's are round, and a small fraction's are above zero.
fn neighbour(answer: Value, steps: i64) -> Value {
    let is_fraction = answer.below > 1 && !answer.is_decimal;
    if is_fraction && answer.above + steps <= 0 {
        Value { below: answer.below - steps, ..answer }
    } else if answer.is_decimal && answer.above % 10 != 0 {
        Value { above: answer.above + steps, ..answer }
    } else if answer.below == 1 && answer.above >= 100 && answer.above % 10 == 0 {
        answer.plus_steps(steps * 10)
    } else {
        answer.plus_steps(steps)
    }
}

fn shuffle(values: &mut [Value], draws: &mut Draws) {
    for last in (1..values.len()).rev() {
        values.swap(last, draws.below(last + 1));
    }
}
