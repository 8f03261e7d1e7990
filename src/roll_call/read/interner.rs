//! Looks up text that mostly comes in the order in which it came before.

use std::ops::Range;

use foldhash::HashMap;

/// A list repeats each date down a day's rows, and each day has the same pupils in the same order.
pub(super) struct Interner<Id> {
    /// Every text, end to end, so that guessing them in order reads memory in order.
    texts: Vec<u8>,
    entries: Vec<(Range<usize>, Id)>,
    places: HashMap<Box<[u8]>, usize>,
    last_found: usize,
    /// How far past the last entry found the next one usually is.
    usual_step: usize,
}

impl<Id: Copy> Interner<Id> {
    /// For text that is mostly the same as in the row before.
    pub(super) fn repeating() -> Self {
        Self { texts: Vec::new(), entries: Vec::new(), places: HashMap::default(), last_found: 0, usual_step: 0 }
    }

    /// For text that mostly follows what it followed before.
    pub(super) fn in_turn() -> Self {
        Self { usual_step: 1, ..Self::repeating() }
    }

    #[inline(always)]
    pub(super) fn get(&mut self, text: &[u8]) -> Option<Id> {
        let guess = self.last_found + self.usual_step;
        let is_right = self.entries.get(guess).is_some_and(|(known, _)| is_same(&self.texts[known.clone()], text));
        self.last_found = if is_right { guess } else { *self.places.get(text)? };
        Some(self.entries[self.last_found].1)
    }

    pub(super) fn insert(&mut self, text: &[u8], id: Id) {
        self.last_found = self.entries.len();
        self.places.insert(text.into(), self.last_found);
        self.entries.push((self.texts.len()..self.texts.len() + text.len(), id));
        self.texts.extend(text);
    }
}

/// A date or a short name is two overlapping words, which costs less than a call to compare them.
#[inline(always)]
fn is_same(one: &[u8], other: &[u8]) -> bool {
    if one.len() != other.len() || !(8..=16).contains(&one.len()) {
        return one == other;
    }
    one.first_chunk::<8>() == other.first_chunk() && one.last_chunk::<8>() == other.last_chunk()
}
