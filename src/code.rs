//! Chance that a secret fixes, and short codes that show when two things belong together.
//!
//! Printed sheets and stored tallies depend on every bit of this, so nothing here may change.

/// Letters that are not mistaken for one another or for a password's digits, and spell no words.
const LETTERS: &[u8; 16] = b"CDFHJKMNPRTVWXYL";

/// Draws from BLAKE3, keyed by some text.
#[derive(Clone, Copy)]
pub(crate) struct Chance([u8; 32]);

/// A run of draws.
pub(crate) struct Draws(blake3::OutputReader);

impl Draws {
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        let mut bytes = [0; 8];
        self.0.fill(&mut bytes);
        (u64::from_le_bytes(bytes) % limit.max(1) as u64) as usize
    }

    /// The numbers below `length`, in some order.
    pub(crate) fn order(mut self, length: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..length).collect();
        for last in (1..length).rev() {
            order.swap(last, self.below(last + 1));
        }
        order
    }

    pub(crate) fn code(mut self, length: usize) -> String {
        (0..length).map(|_| char::from(LETTERS[self.below(LETTERS.len())])).collect()
    }
}

impl Chance {
    pub(crate) fn new(context: &str, text: &str) -> Self {
        Self(blake3::derive_key(context, text.as_bytes()))
    }

    pub(crate) fn draws(&self, purpose: &str, numbers: &[usize]) -> Draws {
        let mut hasher = blake3::Hasher::new_keyed(&self.0);
        hasher.update(purpose.as_bytes());
        for number in numbers {
            hasher.update(&(*number as u64).to_le_bytes());
        }
        Draws(hasher.finalize_xof())
    }
}

/// Six letters that change with any change to the text.
pub(crate) fn of(context: &str, text: &str) -> String {
    Chance::new(context, text).draws("code", &[]).code(6)
}

pub(crate) fn is_code(text: &str) -> bool {
    text.len() == 6 && text.bytes().all(|letter| LETTERS.contains(&letter.to_ascii_uppercase()))
}

/// A secret of 80 bits that is easy to copy by hand.
pub(crate) fn secret(random: [u8; 20]) -> String {
    let letter = |byte: &u8| char::from(LETTERS[usize::from(byte % 16)].to_ascii_lowercase());
    random.chunks(5).map(|group| group.iter().map(letter).collect()).collect::<Vec<String>>().join("-")
}
