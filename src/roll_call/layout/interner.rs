//! Looks up text that mostly comes in the order in which it came before.

use std::ops::Range;

use foldhash::HashMap;

/// A list repeats each date down a day's rows, and each day has the same pupils in the same order.
#[derive(Default)]
pub(super) struct Interner {
    /// Every text, end to end, so that guessing them in order reads memory in order.
    texts: Vec<u8>,
    entries: Vec<(Range<usize>, u32)>,
    places: HashMap<Box<[u8]>, usize>,
    last: usize,
}

impl Interner {
    /// Tries the entry `step` places after the last one found, before the hash table.
    #[inline(always)]
    pub(super) fn get(&mut self, text: &[u8], step: usize) -> Option<u32> {
        let guess = self.last + step;
        let guessed = self.entries.get(guess).is_some_and(|(known, _)| self.texts[known.clone()] == *text);
        self.last = if guessed { guess } else { *self.places.get(text)? };
        Some(self.entries[self.last].1)
    }

    pub(super) fn insert(&mut self, text: &[u8], value: u32) {
        self.last = self.entries.len();
        self.places.insert(text.into(), self.last);
        self.entries.push((self.texts.len()..self.texts.len() + text.len(), value));
        self.texts.extend(text);
    }
}
