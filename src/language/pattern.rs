//! A message that is looked up once and written a million times, as the lines of counted text's reports are.

use super::Language;

const SHORT: usize = 48;

/// Text, padded so that a short piece is copied with a few moves, and no call to `memcpy`.
struct Piece {
    padded: Vec<u8>,
    length: usize,
}

impl Piece {
    fn new(text: &str) -> Self {
        let mut padded = text.as_bytes().to_vec();
        padded.resize(text.len().max(SHORT), 0);
        Self { padded, length: text.len() }
    }

    #[inline(always)]
    fn write(&self, bytes: &mut Vec<u8>) {
        let end = bytes.len() + self.length;
        match <&[u8; SHORT]>::try_from(&self.padded[..]) {
            Ok(short) => bytes.extend_from_slice(short),
            Err(_) => bytes.extend_from_slice(&self.padded),
        }
        bytes.truncate(end);
    }
}

/// Text, and the two arguments that go in it.
pub(crate) struct Pattern {
    pieces: [Piece; 3],
    swapped: bool,
}

impl Pattern {
    /// The message has no plural, and uses each of `names` at most once.
    pub(crate) fn new(language: Language, id: &'static str, names: [&str; 2]) -> Self {
        let text = language.word(id) + "\n";
        let gaps = names.map(|name| format!("{{${name}}}"));
        let [first, second] = gaps.each_ref().map(|gap| text.find(gap).unwrap_or(text.len()));
        let swapped = second < first;
        let (before, rest) = text.split_once(&gaps[usize::from(swapped)]).unwrap_or((&text, ""));
        let (between, after) = rest.split_once(&gaps[usize::from(!swapped)]).unwrap_or((rest, ""));
        Self { pieces: [before, between, after].map(Piece::new), swapped }
    }

    /// Adds the line, with its line end.
    #[inline(always)]
    pub(crate) fn write(&self, bytes: &mut Vec<u8>, one: &str, other: &str) {
        let (one, other) = if self.swapped { (other, one) } else { (one, other) };
        let [before, between, after] = &self.pieces;
        for (piece, argument) in [(before, one), (between, other)] {
            piece.write(bytes);
            // Most are counts of a digit or two.
            match argument.as_bytes() {
                [] => {}
                [byte] => bytes.push(*byte),
                [first, second] => bytes.extend_from_slice(&[*first, *second]),
                longer => bytes.extend_from_slice(longer),
            }
        }
        after.write(bytes);
    }
}
