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

/// Two names with not even an initial in common are unlikely to be one child's.
pub(crate) fn share_an_initial(one: &str, other: &str) -> bool {
    let initials = |name: &str| key(name).split(' ').filter_map(|word| word.chars().next()).collect::<Vec<char>>();
    initials(one).iter().any(|initial| initials(other).contains(initial))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_spacing_and_composition_make_no_new_name() {
        assert_eq!(key(" ZOE\u{308}\u{A0} Stra\u{200B}ße"), key("Zoë STRASSE"));
        assert_ne!(key("Zoë"), key("Zoe"));
    }
}
