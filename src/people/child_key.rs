//! A child's Key: six consonants that stand for one child, in all that child's rows and entries, for good.
//!
//! It has no digit, so a spreadsheet leaves it alone, and no vowel, so it spells no word.

use std::cmp::Ordering;
use std::fmt;

use jiff::civil::Date;

use super::name::key;
use super::person::Person;
use crate::code::Chance;

const CONSONANTS: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string", rename = "Key"))]
pub(crate) struct ChildKey([u8; 6]);

impl ChildKey {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let mut letters: [u8; 6] = text.as_bytes().try_into().ok()?;
        letters.make_ascii_uppercase();
        letters.iter().all(|letter| letter.is_ascii_uppercase() && !b"AEIOU".contains(letter)).then_some(Self(letters))
    }

    /// The Key of a child whose first row is this. Two computers must give the same one, and an entry may be saved
    /// before the roster has it, so nothing here may change.
    pub(super) fn of_first_row(person: &Person, joined: Date, is_taken: impl Fn(Self) -> bool) -> Self {
        let joined = if joined == Date::MIN { String::new() } else { joined.to_string() };
        let row = [key(&person.class), person.plain_id(), key(&person.name), joined].join("\n");
        let mut draws = Chance::new("homeroom key 1", &row).draws("key", &[]);
        loop {
            let drawn = Self(std::array::from_fn(|_| CONSONANTS[draws.below(CONSONANTS.len())]));
            if !is_taken(drawn) {
                return drawn;
            }
        }
    }

    pub(crate) fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }
}

/// In the order of their letters, compared as one number, since a year's report sorts hundreds of thousands.
impl Ord for ChildKey {
    fn cmp(&self, other: &Self) -> Ordering {
        let number = |&Self([a, b, c, d, e, f]): &Self| u64::from_be_bytes([a, b, c, d, e, f, 0, 0]);
        number(self).cmp(&number(other))
    }
}

impl PartialOrd for ChildKey {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for ChildKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl<'de> serde::Deserialize<'de> for ChildKey {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::input::json::parsed(deserializer, Self::parse)
    }
}

impl serde::Serialize for ChildKey {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}
