//! Looks up text that mostly comes in the order in which it came before.

use std::rc::Rc;

use foldhash::HashMap;

/// A list repeats each date down a day's rows, and each day has the same pupils in the same order.
#[derive(Default)]
pub(super) struct Interner {
    entries: Vec<(Rc<[u8]>, u32)>,
    places: HashMap<Rc<[u8]>, usize>,
    last: usize,
}

impl Interner {
    /// Tries the entry `step` places after the last one found, before the hash table.
    #[inline(always)]
    pub(super) fn get(&mut self, text: &[u8], step: usize) -> Option<u32> {
        let guess = self.last + step;
        let guessed = self.entries.get(guess).is_some_and(|(known, _)| **known == *text);
        self.last = if guessed { guess } else { *self.places.get(text)? };
        Some(self.entries[self.last].1)
    }

    pub(super) fn insert(&mut self, text: &[u8], value: u32) {
        let text = Rc::<[u8]>::from(text);
        self.last = self.entries.len();
        self.places.insert(text.clone(), self.last);
        self.entries.push((text, value));
    }
}
