//! Numbers in English words, as one version of the quiz writes its count and its password.

use crate::typed::spaced;

/// The longest number that has a name here, in digits.
pub(crate) const DIGIT_LIMIT: usize = 100;

const SMALL: [&str; 20] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
];
const TENS: [&str; 8] = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
const SCALES: [&str; 10] = [
    "thousand",
    "million",
    "billion",
    "trillion",
    "quadrillion",
    "quintillion",
    "sextillion",
    "septillion",
    "octillion",
    "nonillion",
];
const PREFIXES: [&str; 10] = ["", "un", "duo", "tre", "quattuor", "quin", "sex", "septen", "octo", "novem"];
const STEMS: [&str; 3] = ["decillion", "vigintillion", "trigintillion"];

/// Spells a password on the short scale, unless it is past [`DIGIT_LIMIT`]. No password has a zero.
pub(crate) fn spell(digits: &str) -> Option<String> {
    if digits.len() > DIGIT_LIMIT {
        return None;
    }
    let groups = digits.as_bytes().rchunks(3).enumerate().rev().map(|(power, group)| {
        let value = below_thousand(group.iter().fold(0, |value, digit| value * 10 + usize::from(digit - b'0')));
        match power.checked_sub(1) {
            None => value,
            Some(scale @ ..10) => format!("{value} {}", SCALES[scale]),
            Some(scale) => format!("{value} {}{}", PREFIXES[scale % 10], STEMS[scale / 10 - 1]),
        }
    });
    Some(groups.collect::<Vec<_>>().join(" "))
}

fn below_thousand(value: usize) -> String {
    match (value / 100, value % 100) {
        (0, small @ ..20) => SMALL[small].to_owned(),
        (0, tens) if tens % 10 == 0 => TENS[tens / 10 - 2].to_owned(),
        (0, tens) => format!("{}-{}", TENS[tens / 10 - 2], SMALL[tens % 10]),
        (hundreds, 0) => format!("{} hundred", SMALL[hundreds]),
        (hundreds, rest) => format!("{} hundred and {}", SMALL[hundreds], below_thousand(rest)),
    }
}

/// The count on a line that holds only words from `zero` to `one hundred`.
pub(crate) fn parse(line: &str) -> Option<u64> {
    let plain = |text: &str| spaced(&text.replace('-', " ")).to_lowercase();
    let line = plain(line);
    (0..=100).find(|&count| plain(&below_thousand(count as usize)) == line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scales_reach_a_hundred_digits() {
        let lead = |digits: usize| spell(&"1".repeat(digits)).unwrap().split(' ').nth(1).unwrap().to_owned();
        let expected = ["nonillion", "decillion", "undecillion", "vigintillion", "duotrigintillion"];
        assert_eq!([31, 34, 37, 64, 100].map(lead), expected);
        assert_eq!(spell(&"1".repeat(101)), None);
        assert_eq!(spell("1412").unwrap(), "one thousand four hundred and twelve");
    }

    #[test]
    fn counts_are_read_however_they_are_spaced() {
        let lines = ["Twenty-one", "twenty  one", "ONE HUNDRED ", "forty", "eight cats"];
        assert_eq!(lines.map(parse), [Some(21), Some(21), Some(100), Some(40), None]);
    }
}
