//! The rows that schools' lists hold besides their pupils'.

use std::sync::LazyLock;

use crate::date::stamp::Stamp;
use crate::input::row::Row;
use crate::language::words::{self, fold, key, table};

/// Whether a cell labels a row of totals: `Total`, `TOTALS:`, `Total present`.
pub(super) fn is_total(cell: &str) -> bool {
    static TOTALS: LazyLock<Vec<&str>> = LazyLock::new(|| words::list("total").collect());
    let cell = fold(cell);
    TOTALS.iter().any(|word| cell.strip_prefix(word).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric)))
}

/// Whether the row holds only Key or Legend, perhaps merged across it.
pub(super) fn begins_key(row: &Row) -> bool {
    row.filled().all(|(_, cell)| words::is("legend", cell))
}

/// Whether a Role cell shows that its row is no pupil's. One with marks must plainly be an adult's, not a monitor's.
pub(super) fn is_other_role(cell: &str, is_marked: impl FnOnce() -> bool) -> bool {
    let has = |meaning| cell.split([',', ';']).any(|role| words::is(meaning, role));
    !cell.is_empty() && !has("pupil") && (has("adult") || !is_marked())
}

/// Whether a line in a plain list of names is a heading: `Class 5B`, `Girls:`, `7A class list`, a date or markup.
pub(super) fn is_heading(line: &str) -> bool {
    let line = fold(line);
    let heads = |roles: &[&str], word: &str| {
        let key = key(word);
        ["first-headers", "headers"]
            .iter()
            .any(|heading| table(heading).find(&key).any(|it| roles.contains(&it.meaning.as_str())))
    };
    let words: Vec<&str> = line.split([' ', ':']).filter(|word| !word.is_empty()).take(12).collect();
    let is_label = |word: &str| word.len() == 1 || word.starts_with(|c: char| c.is_ascii_digit());
    line.ends_with(':')
        || line.starts_with("```")
        || words.first().is_some_and(|word| word.chars().all(|c| c == '#'))
        || words.windows(2).any(|pair| heads(&["class", "grade"], pair[0]) && is_label(pair[1]))
        || words::list("list-title").any(|title| {
            line.contains(title) && (!title.is_ascii() || format!(" {line} ").contains(&format!(" {title} ")))
        })
        || Stamp::parse(&line).is_some_and(|stamp| stamp.has_year && line.parse::<u32>().is_err())
}

/// `Ada` from `1. Ada` or `- Ada`.
pub(super) fn without_bullet(line: &str) -> &str {
    let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let bullets: &[&str] = if unnumbered.len() < line.len() { &[". ", ") "] } else { &["- ", "• ", "* "] };
    bullets.iter().find_map(|bullet| unnumbered.strip_prefix(bullet)).unwrap_or(line)
}
