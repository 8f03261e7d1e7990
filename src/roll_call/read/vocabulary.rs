//! The words that are marks, and what each means.

use std::cell::OnceCell;

use foldhash::HashMap;

use crate::language::Language;
use crate::language::words::{fold, table};
use crate::roll_call::day::Presence;
use crate::roll_call::rule::Attempt;
use crate::typed::whole_number;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Meaning {
    Attempt(Attempt),
    Presence(Presence),
    NotExpected,
}

impl Meaning {
    /// By the names that `--mark` and the word tables use.
    pub(crate) const ALL: [(&str, Self); 7] = [
        ("right", Self::Attempt(Attempt::Right)),
        ("wrong", Self::Attempt(Attempt::Wrong)),
        ("here", Self::Presence(Presence::Here)),
        ("late", Self::Presence(Presence::Late)),
        ("absent", Self::Presence(Presence::Absent)),
        ("excused", Self::Presence(Presence::Excused)),
        ("n/a", Self::NotExpected),
    ];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, meaning)| meaning)
    }
}

/// A word that is a mark.
#[derive(Clone, Copy)]
pub(super) struct Word {
    pub(super) meaning: Meaning,
    /// The school gave its meaning, with `--mark`.
    pub(super) is_schools_own: bool,
}

impl From<Meaning> for Word {
    fn from(meaning: Meaning) -> Self {
        Self { meaning, is_schools_own: false }
    }
}

#[derive(Default, Clone)]
pub(crate) struct Vocabulary {
    language: Language,
    schools_own: Vec<(String, Meaning)>,
    /// Built when it is first needed, which for counted text is never.
    by_folded_text: OnceCell<HashMap<String, Word>>,
}

fn parts_words(c: char) -> bool {
    c.is_whitespace() || ",;()，；（）、".contains(c)
}

/// `P`, from Moodle's `P (2/2)`.
pub(super) fn without_points(cell: &str) -> &str {
    let Some((mark, points)) = cell.strip_suffix(')').and_then(|open| open.rsplit_once('(')) else { return cell };
    let is_number = |text: &str| super::score::number(text).is_some();
    let are_points = points.split_once('/').is_some_and(|(got, most)| is_number(got) && is_number(most));
    if are_points && !mark.trim().is_empty() { mark.trim_end() } else { cell }
}

impl Vocabulary {
    /// What a cell that is just one mark means.
    pub(crate) fn meaning(&self, cell: &str) -> Option<Meaning> {
        match self.read(cell, false).ok()?[..] {
            [word] => Some(word.meaning),
            _ => None,
        }
    }
    pub(crate) fn new(language: Language, schools_own: Vec<(String, Meaning)>) -> Self {
        Self { language, schools_own, by_folded_text: OnceCell::new() }
    }

    fn all_words(&self) -> HashMap<String, Word> {
        let local = table("local-marks").words.iter().filter(|word| word.is_in(self.language));
        let built_in = table("marks").words.iter().chain(local);
        let built_in = built_in.filter_map(|word| Some((word.text.clone(), Meaning::named(&word.meaning)?.into())));
        let own = self.schools_own.iter();
        built_in
            .chain(own.map(|(text, meaning)| (fold(text), Word { meaning: *meaning, is_schools_own: true })))
            .collect()
    }

    fn get(&self, folded: &str) -> Option<Word> {
        self.by_folded_text.get_or_init(|| self.all_words()).get(folded).copied()
    }

    /// In numbered columns, 1 and 0 are right and wrong.
    fn word(&self, folded: &str, in_numbered_column: bool) -> Option<Word> {
        let folded = whole_number(folded);
        self.get(folded).or(match folded {
            "1" if in_numbered_column => Some(Meaning::Attempt(Attempt::Right).into()),
            "0" if in_numbered_column => Some(Meaning::Attempt(Attempt::Wrong).into()),
            _ => None,
        })
    }

    /// Attempts that are written together, like `nny`.
    fn run_of_attempts(&self, folded: &str) -> Option<Vec<Word>> {
        let attempt =
            |letter: char| self.get(&letter.to_string()).filter(|word| matches!(word.meaning, Meaning::Attempt(_)));
        folded.chars().map(attempt).collect()
    }

    /// The marks in a cell, or the text that is none.
    pub(super) fn read(&self, cell: &str, in_numbered_column: bool) -> Result<Vec<Word>, String> {
        let cell = without_points(cell);
        let whole = fold(cell);
        if let Some(word) = self.word(&whole, in_numbered_column) {
            return Ok(vec![word]);
        }
        if matches!(whole.as_str(), "" | "-" | "'-" | "–" | "—") {
            return Ok(Vec::new());
        }
        // A code like the L of `L ny` needs a meaning by itself, and a phrase needs one as a whole.
        let unknown = |word: &str| if word.len() <= 2 && cell.len() <= 8 { word } else { cell }.to_owned();
        let mut words = Vec::new();
        for text in cell.split(parts_words) {
            let folded = fold(text);
            match self.word(&folded, in_numbered_column) {
                Some(word) => words.push(word),
                None => words.extend(self.run_of_attempts(&folded).ok_or_else(|| unknown(text))?),
            }
        }
        if words.is_empty() { Err(cell.to_owned()) } else { Ok(words) }
    }
}
