//! The Wi-Fi rule: each question gives the password a digit, A as 1, B as 2 and so on.

/// The right option of a question: A to I, since a digit has nine values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Answer(u8);

/// The password that these answers make.
///
/// ```
/// use homeroom::{Answer, password};
///
/// let answers: Option<Vec<Answer>> = "ACB".chars().map(Answer::from_letter).collect();
/// assert_eq!(password(&answers.unwrap()), "132");
/// ```
pub fn password(answers: &[Answer]) -> String {
    let digits = answers.iter().map(|answer| b'1' + answer.0).collect();
    String::from_utf8(digits).unwrap_or_default()
}

impl Answer {
    /// The option with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::from_index((letter.to_ascii_uppercase() as usize).checked_sub('A' as usize)?)
    }

    /// The option's capital letter.
    pub fn letter(self) -> char {
        char::from(b'A' + self.0)
    }

    /// The option at this place, from 0.
    pub(crate) fn from_index(index: usize) -> Option<Self> {
        (index < 9).then_some(Self(index as u8))
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// How many characters a WPA password may have.
pub(crate) const WPA_LENGTH: std::ops::RangeInclusive<usize> = 8..=63;
