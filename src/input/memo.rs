//! The readers' fast path: remember what the tokenizer made of a short piece of text.
//!
//! A pupil's marks can be written in 125 clean ways and a quiz line in 96, none over 16 bytes. So
//! after the first few lines a reader needs one load and one comparison for each, and since a memo
//! only ever repeats the tokenizer's own answers, there is no second grammar to keep in step.

const SLOT_BITS: u32 = 12;

/// Up to 16 bytes of text, padded with 0xFF, which no UTF-8 holds.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Key(u128);

impl Key {
    /// The first `length` bytes, if they fit and 16 can be loaded.
    #[inline]
    pub(crate) fn new(bytes: &[u8], length: usize) -> Option<Self> {
        let loaded = u128::from_le_bytes(*bytes.first_chunk()?);
        (length <= 16).then(|| Self(loaded | u128::MAX.unbounded_shl(8 * length as u32)))
    }

    #[inline]
    fn slot(self) -> usize {
        let (low, high) = (self.0 as u64, (self.0 >> 64) as u64);
        let mixed = low.wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ high.wrapping_mul(0xC2B2_AE3D_27D4_EB4F);
        (mixed >> (64 - SLOT_BITS)) as usize
    }
}

/// A fixed number of slots. A collision costs a trip to the tokenizer and nothing more.
pub(crate) struct Memo<T>(Vec<Option<(Key, T)>>);

impl<T: Copy> Memo<T> {
    pub(crate) fn new() -> Self {
        Self(vec![None; 1 << SLOT_BITS])
    }

    #[inline]
    pub(crate) fn get(&self, key: Key) -> Option<T> {
        self.0[key.slot()].and_then(|(held, value)| (held == key).then_some(value))
    }

    pub(crate) fn put(&mut self, key: Key, value: T) {
        self.0[key.slot()] = Some((key, value));
    }
}

/// How many of the first 16 bytes are ASCII from `!` up: the length of a plain first word.
#[inline]
pub(crate) fn plain_word_length(bytes: &[u8]) -> Option<usize> {
    const ONES: u128 = u128::MAX / 255;
    let loaded = u128::from_le_bytes(*bytes.first_chunk()?);
    // A byte's top bit ends up set if it was below `!` or not ASCII. Borrows only spoil later bytes.
    let stops = (loaded.wrapping_sub(ONES * u128::from(b'!')) | loaded) & (ONES * 0x80);
    Some(stops.trailing_zeros() as usize / 8)
}
