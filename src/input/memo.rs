//! The readers' fast path: remember what the tokenizer made of a short piece of text.
//!
//! A pupil's marks can be written in 125 clean ways and a quiz line in 96, none over 16 bytes. So
//! after the first few lines a reader needs one load and one comparison for each, and since a memo
//! only ever repeats the tokenizer's own answers, there is no second grammar to keep in step.

const SLOT_BITS: u32 = 11;
const SLOTS: usize = 1 << SLOT_BITS;

/// For each length, the bytes past it.
static PADDING: [u128; 17] = {
    let mut padding = [0; 17];
    let mut length = 0;
    while length < 16 {
        padding[length] = u128::MAX << (8 * length);
        length += 1;
    }
    padding
};

/// Up to 16 bytes of text, padded with 0xFF, which no UTF-8 holds.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Key(u64, u64);

impl Key {
    /// The first `length` bytes, if they fit and 16 can be loaded.
    #[inline]
    pub(crate) fn new(bytes: &[u8], length: usize) -> Option<Self> {
        let padded = u128::from_le_bytes(*bytes.first_chunk()?) | PADDING.get(length)?;
        Some(Self(padded as u64, (padded >> 64) as u64))
    }

    #[inline]
    fn slot(self) -> usize {
        let mixed = self.0.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29) ^ self.1;
        (mixed.wrapping_mul(0xC2B2_AE3D_27D4_EB4F) >> (64 - SLOT_BITS)) as usize
    }
}

/// A fixed number of slots, two for each key. What is crowded out goes to the tokenizer again.
pub(crate) struct Memo<T>(Box<[Option<(Key, T)>; SLOTS]>);

impl<T: Copy> Memo<T> {
    pub(crate) fn new() -> Self {
        Self(Box::new([None; SLOTS]))
    }

    #[inline(always)]
    pub(crate) fn get(&self, key: Key) -> Option<T> {
        let at = |slot: usize| self.0[slot].and_then(|(held, value)| (held == key).then_some(value));
        at(key.slot()).or_else(|| at(key.slot() ^ 1))
    }

    pub(crate) fn put(&mut self, key: Key, value: T) {
        self.0[key.slot() ^ 1] = self.0[key.slot()].replace((key, value)).or(self.0[key.slot() ^ 1]);
    }
}
