//! Options that make sense only in the order in which they were written.
//!
//! Keeping an order changes a password, so these words are as fixed as the dealing itself.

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
pub(super) fn refers_to_others(option: &str) -> bool {
    let option = option.to_lowercase().replace('&', " and ");
    let words: Vec<&str> = option.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let is_label = |word: &str| matches!(word.as_bytes(), [b'a'..=b'i']);
    let any = |list: &[&str]| words.iter().any(|word| list.contains(word));

    let points_at_others = (0..words.len()).any(|at| {
        let next = words[at + 1..].iter().find(|word| !["of", "the"].contains(word));
        (QUANTIFIERS.contains(&words[at]) || ["one", "two"].contains(&words[at]))
            && next.is_some_and(|word| OTHERS.contains(word))
    });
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
    use super::refers_to_others;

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
