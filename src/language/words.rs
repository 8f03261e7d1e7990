//! The words that schools' files use, in every language at once. Reading needs no flag.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use caseless::Caseless;
use foldhash::HashMap;
use unicode_normalization::UnicodeNormalization;

use super::{FILES, Language};
use crate::typed::{narrow, spaced};

/// One entry of a `words.toml`.
pub(crate) struct Word {
    /// The key of the list that it is in.
    pub(crate) meaning: String,
    /// As [`fold`] gives it.
    pub(crate) text: String,
    /// Of two headers for one role, the lower wins.
    pub(crate) rank: usize,
    language: usize,
}

impl Word {
    pub(crate) fn is_in(&self, language: Language) -> bool {
        self.language == language.index
    }
}

/// The lists under one heading, from every language, English first.
#[derive(Default)]
pub(crate) struct Table {
    pub(crate) words: Vec<Word>,
    by_key: HashMap<String, Vec<usize>>,
}

static TABLES: LazyLock<BTreeMap<String, Table>> = LazyLock::new(|| {
    let mut tables = BTreeMap::<String, Table>::new();
    for (language, files) in FILES.iter().enumerate() {
        let file: BTreeMap<String, BTreeMap<String, Vec<String>>> = toml::from_str(files.words).unwrap_or_default();
        for (heading, lists) in file {
            let table = tables.entry(heading).or_default();
            for (meaning, text) in lists.iter().flat_map(|(meaning, list)| list.iter().map(move |text| (meaning, text)))
            {
                let rank = table.words.len() + 1;
                table.by_key.entry(key(text)).or_default().push(rank - 1);
                table.words.push(Word { meaning: meaning.clone(), text: fold(text), rank, language });
            }
        }
    }
    tables
});

pub(crate) fn table(heading: &str) -> &'static Table {
    static NONE: LazyLock<Table> = LazyLock::new(Table::default);
    TABLES.get(heading).unwrap_or_else(|| &NONE)
}

impl Table {
    /// The entries that have this [`key`].
    pub(crate) fn find(&self, key: &str) -> impl Iterator<Item = &Word> + use<'_> {
        self.by_key.get(key).into_iter().flatten().map(|index| &self.words[*index])
    }

    pub(crate) fn list(&self, meaning: &str) -> impl Iterator<Item = &str> {
        self.words.iter().filter(move |word| word.meaning == meaning).map(|word| word.text.as_str())
    }
}

/// Whether the text is in this list under `[words]`.
pub(crate) fn is(meaning: &str, text: &str) -> bool {
    text.len() < 100 && table("words").find(&key(text)).any(|word| word.meaning == meaning)
}

/// The list under `[words]`.
pub(crate) fn list(meaning: &str) -> impl Iterator<Item = &str> {
    table("words").list(meaning)
}

/// In lower case, singly spaced, and without the accents that typists leave off.
pub(crate) fn fold(text: &str) -> String {
    if text.is_ascii() {
        return spaced(text).to_ascii_lowercase();
    }
    spaced(&narrow(text)).nfd().default_case_fold().filter(|c| !matches!(c, '\u{300}'..='\u{36F}')).nfc().collect()
}

/// `First name`, `first_name` and `FIRSTNAME:` are one word.
pub(crate) fn key(text: &str) -> String {
    let mut key = fold(text);
    let worded = text.contains(char::is_alphabetic);
    key.retain(|c| c != ' ' && !(worded && "_-#:*.'’".contains(c)));
    key
}
