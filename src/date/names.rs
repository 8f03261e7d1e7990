//! The names of months and weekdays, in every language that is read.

use jiff::civil::Weekday;

use crate::language::words::{fold, table};

/// A bit for each number whose name starts with `word`, which is folded.
fn starting(heading: &str, word: &str) -> u16 {
    let named = table(heading).words.iter().filter(|name| name.text.starts_with(word));
    named.filter_map(|name| name.meaning.parse::<u8>().ok()).fold(0, |bits, number| bits | 1 << (number % 16))
}

/// From 1, for a name or its first three letters or more.
pub(crate) fn month(word: &str) -> Option<i8> {
    let bits = if word.len() >= 3 { starting("months", word) } else { 0 };
    bits.is_power_of_two().then(|| bits.trailing_zeros() as i8)
}

pub(super) fn is_weekday(word: &str) -> bool {
    word.len() >= 3 && starting("weekdays", word) != 0
}

/// The weekdays that a header's cell may stand for. `T` stands for two.
#[derive(Clone, Copy)]
pub(crate) struct Weekdays {
    /// From bit 1, for Monday.
    bits: u16,
}

impl Weekdays {
    pub(crate) fn read(cell: &str) -> Option<Self> {
        let folded = fold(cell);
        let word = folded.trim_matches(['.', '(', ')']);
        let bits = if word.is_empty() { 0 } else { starting("weekdays", word) };
        (bits != 0).then_some(Self { bits })
    }

    pub(crate) fn has(self, weekday: Weekday) -> bool {
        self.bits & (1 << weekday.to_monday_one_offset()) != 0
    }
}
