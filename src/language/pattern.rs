//! A message that is looked up once and written a million times, as the lines of counted text's reports are.

use super::Language;

/// Text, and the two arguments that go in it.
pub(crate) struct Pattern {
    pieces: [Vec<u8>; 3],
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
        Self { pieces: [before, between, after].map(Into::into), swapped }
    }

    /// Adds the line, with its line end.
    #[inline(always)]
    pub(crate) fn write(&self, bytes: &mut Vec<u8>, one: &str, other: &str) {
        let (one, other) = if self.swapped { (other, one) } else { (one, other) };
        let [before, between, after] = &self.pieces;
        for part in [before, one.as_bytes(), between, other.as_bytes(), after] {
            match part {
                [] => {}
                [byte] => bytes.push(*byte),
                _ => bytes.extend_from_slice(part),
            }
        }
    }
}
