//! Sixty-four bytes compared at once. Most lines fit in that, and are too short for `memchr` to pay.

use wide::i8x16;

pub(crate) const WIDTH: usize = 64;

/// Each search gives a bit for each byte, the first byte lowest.
#[derive(Clone, Copy)]
pub(crate) struct Window<'a>(&'a [u8; WIDTH]);

impl<'a> Window<'a> {
    /// The start of `bytes`, if there are enough.
    #[inline(always)]
    pub(crate) fn new(bytes: &'a [u8]) -> Option<Self> {
        bytes.first_chunk().map(Self)
    }

    #[inline(always)]
    fn matching(self, test: impl Fn(i8x16) -> i8x16) -> u64 {
        let bits = |chunk: &[u8; 16]| u64::from(test(chunk.map(u8::cast_signed).into()).to_bitmask());
        self.0.as_chunks().0.iter().rev().fold(0, |all, chunk| (all << 16) | bits(chunk))
    }

    #[inline(always)]
    pub(crate) fn either(self, one: u8, other: u8) -> u64 {
        let [one, other] = [one, other].map(|byte| i8x16::splat(byte.cast_signed()));
        self.matching(|bytes| bytes.simd_eq(one) | bytes.simd_eq(other))
    }

    #[inline(always)]
    pub(crate) fn equal(self, byte: u8) -> u64 {
        self.matching(|bytes| bytes.simd_eq(i8x16::splat(byte.cast_signed())))
    }

    /// Spaces, control characters and all that is not ASCII: whatever might be blank.
    #[inline(always)]
    pub(crate) fn not_plain(self) -> u64 {
        self.matching(|bytes| bytes.simd_lt(i8x16::splat(b'!'.cast_signed())))
    }

    /// The length of a first word of plain ASCII. Most end within sixteen bytes, and then only those are compared.
    #[inline(always)]
    pub(crate) fn plain_word(self) -> usize {
        let first = self.not_plain() as u16;
        if first != 0 {
            return first.trailing_zeros() as usize;
        }
        self.not_plain().trailing_zeros() as usize
    }
}
