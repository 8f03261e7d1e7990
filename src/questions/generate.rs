//! A bank of different maths questions, as GIFT.

use super::kinds::{self, Kind, Value};
use crate::code::Chance;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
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
    pub(crate) fn name(self) -> &'static str {
        ["primary", "middle", "upper"][self as usize]
    }

    pub(crate) fn label(self) -> crate::phrase::Phrase {
        msg!(format!("level-{}", self.name()))
    }
}

impl Value {
    fn lowest(self) -> (i64, i64) {
        let mut one = self.0.abs();
        let mut other = self.1;
        while other > 0 {
            (one, other) = (other, one % other);
        }
        (self.0 / one, self.1 / one)
    }

    fn tex(self) -> String {
        match self.lowest() {
            (whole, 1) => whole.to_string(),
            (above, below) if self.2 => (above as f64 / below as f64).to_string(),
            (above, below) => format!(r"\frac{{{above}}}{{{below}}}"),
        }
    }
}

/// A formula, with GIFT's own punctuation escaped so that Moodle reads it too.
fn formula(tex: &str) -> String {
    format!(r"\({}\)", tex.replace('=', r"\=").replace('{', r"\{").replace('}', r"\}"))
}

/// The kinds take turns. A longer bank begins with a shorter one's questions.
pub(crate) fn gift(level: Level, secret: &str, count: usize) -> String {
    let kinds: &[Kind] = [kinds::PRIMARY, kinds::MIDDLE, kinds::UPPER][level as usize];
    let chance = Chance::new("homeroom bank 1", &format!("{} {secret}", level.name()));
    let mut seen = foldhash::HashSet::default();
    let made = (0..100 * MOST).map(|turn| {
        let mut draws = chance.draws("question", &[turn]);
        (turn % kinds.len(), kinds[turn % kinds.len()](&mut draws), draws)
    });
    let questions = made.filter(|(_, (tex, ..), _)| seen.insert(tex.clone())).take(count).map(
        |(kind, (tex, answer, slips), draws)| {
            let near = (1..).map(|step| Value(answer.0 + step * if answer.2 { 10 } else { 1 }, answer.1, answer.2));
            let mut options = vec![answer];
            for slip in slips.into_iter().chain(near.take(6)).filter(|slip| level != Level::Primary || slip.0 > 0) {
                if options.len() < 4 && options.iter().all(|option| option.lowest() != slip.lowest()) {
                    options.push(slip);
                }
            }
            let options = draws
                .order(options.len())
                .into_iter()
                .map(|at| format!("{}{}", if at == 0 { '=' } else { '~' }, formula(&options[at].tex())));
            format!(
                "::{} {}:: {} {{{}}}\n\n",
                level.name(),
                kind + 1,
                formula(&tex),
                options.collect::<Vec<_>>().join(" ")
            )
        },
    );
    questions.collect()
}
