//! How names are shown and compared.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

use crate::typed::{is_invisible, spaced};

/// A name as reports show it: composed, singly spaced, and without the marks that pasting leaves.
pub(crate) fn tidy(name: &str) -> String {
    // Joiners and variation selectors shape Persian, Indic scripts and emoji, so they stay.
    let shown = |c: &char| !is_invisible(*c) || matches!(c, '\u{200C}' | '\u{200D}' | '\u{FE00}'..='\u{FE0F}');
    let spaced = spaced(name);
    if spaced.is_ascii() { spaced } else { spaced.chars().filter(shown).nfc().collect() }
}

/// Equal for two spellings of one name. Accents are kept, as separate characters, so that keys
/// also sort Émile beside Emil.
pub(crate) fn key(name: &str) -> String {
    let name = tidy(name);
    if name.is_ascii() {
        return name.to_ascii_lowercase();
    }
    name.chars().filter(|c| !is_invisible(*c)).nfd().default_case_fold().nfd().collect()
}

pub(super) fn is_east_asian(name: &str) -> bool {
    let is_east_asian = |c: char| matches!(c, '\u{3040}'..='\u{30FF}' | '\u{3400}'..='\u{9FFF}' | '\u{AC00}'..='\u{D7A3}' | '\u{20000}'..='\u{323AF}');
    name.contains(is_east_asian) && name.chars().all(|c| c == ' ' || is_east_asian(c))
}

/// The keys of a name's words, with the given name first: in `Alder, Ada` that is Ada.
fn words(name: &str) -> Vec<String> {
    if is_east_asian(name) {
        return vec![key(name).replace(' ', "")];
    }
    let name = key(name);
    let (family, given) = name.split_once(',').unwrap_or(("", &name));
    given.split([' ', ',']).chain(family.split(' ')).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// What tells apart the brothers and sisters who share an address.
pub(crate) fn first_word(name: &str) -> String {
    words(name).into_iter().next().unwrap_or_default()
}

/// Whether two names could be one child's, before and after a change: they share a word, or their first words share an
/// initial. Chinese, Japanese and Korean names must share two characters, since a family name is only one.
pub(crate) fn are_alike(one: &str, other: &str) -> bool {
    if is_east_asian(one) && is_east_asian(other) {
        let mut unmatched: Vec<char> = other.chars().filter(|c| *c != ' ').collect();
        let mut is_shared = |c: &char| unmatched.iter().position(|it| it == c).map(|at| unmatched.remove(at)).is_some();
        return one == other || one.chars().filter(&mut is_shared).count() >= 2;
    }
    let (one, other) = (words(one), words(other));
    let initial = |words: &[String]| words.first().and_then(|word| word.chars().next());
    initial(&one) == initial(&other) || one.iter().any(|word| other.contains(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_spacing_and_composition_make_no_new_name() {
        assert_eq!(key(" ZOE\u{308}\u{A0} Stra\u{200B}ße"), key("Zoë STRASSE"));
        assert_ne!(key("Zoë"), key("Zoe"));
    }

    #[test]
    fn names_are_alike_by_a_whole_word_or_the_first_initial() {
        for (one, other) in
            [("Bram Birch", "Noor Birch"), ("Alder, Ada", "Addie Ash"), ("김민준", "김민서"), ("王明", "王明明")]
        {
            assert!(are_alike(one, other), "{one}");
        }
        for (one, other) in
            [("Bram Birch", "Noor Beech"), ("Alder, Ada", "Ash, Bo"), ("김민준", "김서연"), ("王明", "王芳")]
        {
            assert!(!are_alike(one, other), "{one}");
        }
    }
}
