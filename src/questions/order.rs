//! Options that make sense only in the order in which they were written.
//!
//! Keeping an order changes a password, so a change to these words changes puzzles that have been printed.

use crate::language::words::{self, fold};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Order {
    #[default]
    Free,
    /// An option like `A, B` may refer to others. It is shuffled all the same.
    Doubtful,
    Fixed,
}

pub(super) fn of(option: &str) -> Order {
    if !option.contains(char::is_alphabetic) {
        return Order::Free;
    }
    if refers_to_others(option) {
        return Order::Fixed;
    }
    let folded = fold(option);
    let parts: Vec<&str> = folded.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let spaced = format!(" {} ", parts.join(" "));
    let has = |phrase: &str| {
        if phrase.is_ascii() { spaced.contains(&format!(" {phrase} ")) } else { spaced.contains(phrase) }
    };
    let is_label = |word: &str| matches!(word.as_bytes(), [b'a'..=b'i']);
    let is_one = |word: &str| is_label(word) || matches!(word.as_bytes(), [b'1'..=b'9']);
    // `options 1 and 2`; `A y B son correctas`; `A和B`.
    let names_options = parts.windows(2).any(|pair| is_one(pair[1]) && words::is("option", pair[0]));
    let pairs_labels = spaced.len() < 100
        && words::list("and").any(|and| {
            let joined = spaced.replace(and, &format!(" {and} "));
            let parts: Vec<&str> = if and.is_ascii() { parts.clone() } else { joined.split_whitespace().collect() };
            parts.len() >= 3
                && parts
                    .windows(3)
                    .take(3)
                    .any(|run| is_label(run[0]) && run[1] == and && is_label(run[2]) && run[0] < run[2])
                && option.contains(['A', 'B', 'C'])
        });
    // `the first two` points at options only when nothing follows it.
    let ends = |phrase: &str| {
        spaced.ends_with(&format!(" {phrase} "))
            || ["options", "answers", "are", "choices"].iter().any(|next| has(&format!("{phrase} {next}")))
    };
    if names_options
        || pairs_labels
        || words::list("all-of-the-above").any(has)
        || words::list("the-first-two").any(ends)
    {
        return Order::Fixed;
    }
    let only_labels = parts.len() > 1
        && parts.iter().all(|word| is_label(word))
        && folded.chars().all(|c| c.is_alphabetic() || ", /+()".contains(c));
    if only_labels && (folded.contains(',') || option.contains(char::is_uppercase)) {
        Order::Doubtful
    } else {
        Order::Free
    }
}

/// Whether a stem asks for a choice among its options, as "Which of these is a square?" does.
pub(super) fn points_at_options(stem: &str) -> bool {
    let folded = fold(stem);
    let words: Vec<&str> = folded.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let spaced = format!(" {} ", words.join(" "));
    let has = |phrase: &str| spaced.contains(&if phrase.is_ascii() { format!(" {phrase} ") } else { phrase.into() });
    words::list("which-of-these").any(has)
}

/// What may follow `of the` in `all of the above`, or stand for it in `none of these`.
const OTHERS: [&str; 12] = [
    "above",
    "below",
    "previous",
    "preceding",
    "following",
    "other",
    "others",
    "options",
    "answers",
    "these",
    "those",
    "them",
];
const QUANTIFIERS: [&str; 7] = ["all", "none", "both", "neither", "either", "any", "only"];
const JOINERS: [&str; 3] = ["and", "or", "nor"];
const FILLERS: [&str; 16] = [
    "of", "the", "are", "is", "but", "not", "correct", "true", "right", "false", "wrong", "option", "answer", "choice",
    "choices", "same",
];

/// `all of the above`, `none of these`, `both A and B`, `A or C`, `neither`.
fn refers_to_others(option: &str) -> bool {
    let option = option.to_lowercase().replace('&', " and ");
    let words: Vec<&str> = option.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let is_label = |word: &str| matches!(word.as_bytes(), [b'a'..=b'i']);
    let any = |list: &[&str]| words.iter().any(|word| list.contains(word));

    let telling: Vec<&str> = words.iter().copied().filter(|word| !["of", "the"].contains(word)).collect();
    let points_at_others = telling
        .windows(2)
        .any(|pair| (QUANTIFIERS.contains(&pair[0]) || ["one", "two"].contains(&pair[0])) && OTHERS.contains(&pair[1]));
    let labels = words.iter().filter(|word| is_label(word)).count();
    let pairs_labels = words.windows(3).any(|run| is_label(run[0]) && JOINERS.contains(&run[1]) && is_label(run[2]));
    let says_nothing_else = words.iter().all(|word| {
        is_label(word) || [&OTHERS[..], &QUANTIFIERS, &JOINERS, &FILLERS].iter().any(|list| list.contains(word))
    });
    points_at_others
        || pairs_labels
        || (says_nothing_else
            && (any(&["both", "neither", "either"])
                || (labels > 0 && (any(&QUANTIFIERS) || any(&["option", "answer"])))))
}

#[cfg(test)]
mod tests {
    use super::{Order, of, refers_to_others};

    #[test]
    fn plain_references_are_kept_in_place_and_doubtful_ones_are_not() {
        for option in
            ["All of the mentioned", "the first two", "Options 1 and 2", "A y B son correctas", "以上都对", "A和B"]
        {
            assert_eq!(of(option), Order::Fixed, "{option}");
        }
        assert_eq!(
            ["A, B", "the first two laws", "a + b", "1 and 2"].map(of),
            [Order::Doubtful, Order::Free, Order::Free, Order::Free]
        );
    }

    #[test]
    fn options_that_point_at_others_are_told_from_those_that_do_not() {
        for option in [
            "All of the above.",
            "none of these",
            "Both A and B",
            "(a) & (c)",
            "A, B or D",
            "Neither",
            "Only B",
            "all the above are true",
        ] {
            assert!(refers_to_others(option), "{option}");
        }
        for option in ["None", "a", "a + b", "above sea level", "a cat and a dog", "all mammals", "True", "both eyes"] {
            assert!(!refers_to_others(option), "{option}");
        }
    }
}
