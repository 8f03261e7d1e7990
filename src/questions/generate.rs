//! A bank of different maths questions.

use super::kinds::{self, Kind, Made, Value};
use super::order::Order;
use super::question::{Found, Key, Question};
use super::text::Text;
use crate::code::{Chance, Draws};
use crate::diagnostic::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Level {
    /// Ages 7 to 11
    Primary,
    /// Ages 11 to 14
    Middle,
    /// Ages 14 to 17
    Upper,
}

/// Each level has more different questions than this.
pub(crate) const MOST: usize = 3000;
pub(crate) const USUAL: usize = 500;

impl Level {
    pub(crate) const ALL: [Self; 3] = [Self::Primary, Self::Middle, Self::Upper];

    pub(crate) fn name(self) -> &'static str {
        ["primary", "middle", "upper"][self as usize]
    }

    pub(crate) fn label(self) -> crate::phrase::Phrase {
        msg!(format!("level-{}", self.name()))
    }
}

impl Value {
    /// As a fraction in its lowest terms.
    pub(super) fn lowest(self) -> (i64, i64) {
        let mut divisor = self.above.abs();
        let mut remainder = self.below;
        while remainder > 0 {
            (divisor, remainder) = (remainder, divisor % remainder);
        }
        (self.above / divisor, self.below / divisor)
    }

    pub(super) fn tex(self) -> String {
        match self.lowest() {
            (whole, 1) => whole.to_string(),
            (above, below) if self.is_decimal => (above as f64 / below as f64).to_string(),
            (above, below) => format!(r"\frac{{{above}}}{{{below}}}"),
        }
    }

    /// A step is a unit, a tenth of a decimal, or one more above a fraction's line.
    pub(super) fn plus_steps(self, steps: i64) -> Self {
        Self { above: self.above + steps * if self.is_decimal { 10 } else { 1 }, ..self }
    }
}

/// A formula, with GIFT's own punctuation escaped so that Moodle reads it too.
fn formula(tex: &str) -> String {
    format!(r"\({}\)", tex.replace('=', r"\=").replace('{', r"\{").replace('}', r"\}"))
}

/// A question of a made bank.
pub(super) struct Drawn {
    /// Its place among the level's kinds.
    pub(super) kind: usize,
    pub(super) made: Made,
    /// What is left of the draws that made it.
    draws: Draws,
}

impl Level {
    pub(super) fn kinds(self) -> &'static [Kind] {
        match self {
            Self::Primary => kinds::PRIMARY,
            Self::Middle => kinds::MIDDLE,
            Self::Upper => kinds::UPPER,
        }
    }

    /// Young children have not met numbers below one.
    pub(super) fn allows(self, value: Value) -> bool {
        self != Self::Primary || value.above > 0
    }
}

/// A made bank's questions, all different. The kinds take turns.
pub(super) fn questions(level: Level, secret: &str) -> impl Iterator<Item = Drawn> + use<> {
    let chance = Chance::new("homeroom bank 1", &format!("{} {secret}", level.name()));
    let mut seen = foldhash::HashSet::default();
    let all = (0..100 * MOST).map(move |turn| {
        let kind = turn % level.kinds().len();
        let mut draws = chance.draws("question", &[turn]);
        Drawn { kind, made: level.kinds()[kind](&mut draws), draws }
    });
    all.filter(move |drawn| seen.insert(drawn.made.tex.clone()))
}

/// The answer, and then three different wrong ones: likely slips, or else numbers just above it.
fn options(made: &Made, level: Level) -> Vec<Value> {
    let near = (1..=6).map(|steps| made.answer.plus_steps(steps));
    let mut options = vec![made.answer];
    for wrong in made.slips.iter().copied().chain(near).filter(|wrong| level.allows(*wrong)) {
        if options.len() < 4 && options.iter().all(|option| option.lowest() != wrong.lowest()) {
            options.push(wrong);
        }
    }
    options
}

/// The usual bank, as it would be read from its GIFT, with each question's topic.
pub(crate) fn bank(level: Level, secret: &str) -> Vec<Found> {
    let place = Place::file(level.name());
    let question = |Drawn { kind, made, draws }| {
        let values = options(&made, level);
        let order = draws.order(values.len());
        Ok(Question {
            stem: Text::formula(&made.tex),
            options: order.iter().map(|at| Text::formula(&values[*at].tex())).collect(),
            key: Key::Option(order.iter().position(|at| *at == 0).unwrap_or_default()),
            place: place.clone(),
            order: Order::Free,
            topic: level.topics()[kind].into(),
            unprintable: None,
            doubts: Vec::new(),
            line_notes: Vec::new(),
        })
    };
    questions(level, secret).take(USUAL).map(question).collect()
}

/// A longer bank begins with a shorter one's questions.
pub(crate) fn gift(level: Level, secret: &str, count: usize) -> String {
    let mut gift = String::new();
    for Drawn { kind, made, draws } in questions(level, secret).take(count) {
        let options = options(&made, level);
        let written = |at: usize| format!("{}{}", if at == 0 { '=' } else { '~' }, formula(&options[at].tex()));
        let shuffled: Vec<String> = draws.order(options.len()).into_iter().map(written).collect();
        gift += &format!("::{} {}:: {} {{{}}}\n\n", level.name(), kind + 1, formula(&made.tex), shuffled.join(" "));
    }
    gift
}
