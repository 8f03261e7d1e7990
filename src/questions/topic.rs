//! What a question is about.

use super::generate::Level;
use crate::phrase::Phrase;

/// Those of made questions.
const MADE: [&str; 10] = [
    "adding",
    "multiplying",
    "place-value",
    "order",
    "negatives",
    "fractions",
    "decimals",
    "percentages",
    "powers",
    "equations",
];

impl Level {
    /// That of each of its kinds.
    #[rustfmt::skip]
    pub(crate) fn topics(self) -> [&'static str; 12] {
        let [adding, multiplying, place_value, order, negatives, fractions, decimals, percentages, powers, equations] = MADE;
        match self {
            Self::Primary => [
                adding, adding, multiplying, multiplying, adding, multiplying,
                place_value, fractions, place_value, fractions, decimals, multiplying,
            ],
            Self::Middle => [
                order, negatives, negatives, percentages, equations, equations,
                powers, powers, fractions, fractions, decimals, fractions,
            ],
            Self::Upper => [
                equations, equations, equations, powers, powers, powers,
                powers, powers, fractions, percentages, negatives, powers,
            ],
        }
    }
}

/// A made topic is in the reader's language, and a teacher's is as it was typed.
pub(crate) fn label(topic: &str) -> Phrase {
    if MADE.contains(&topic) { msg!(format!("topic-{topic}")) } else { msg!("text-bare", name = topic) }
}

/// The last part of `$course$/top/Year 7/Fractions`. Moodle writes a slash within a part as two.
pub(super) fn of_category(category: &str) -> String {
    let category = category.trim().replace("//", "\0");
    let last = category.rsplit('/').map(str::trim).find(|part| !part.is_empty()).unwrap_or_default();
    let is_root = last == "top" || (last.starts_with('$') && last.ends_with('$'));
    if is_root { String::new() } else { last.replace('\0', "/") }
}
