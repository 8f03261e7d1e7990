//! Telling GIFT's own punctuation from the same characters in a question's text.
//!
//! Each one that is only text is swapped for a Unicode noncharacter while the question is taken
//! apart, so that the parser can use plain searches.

use crate::questions::maths;

const SPECIAL: [char; 6] = [':', '#', '=', '{', '}', '~'];
const STAND_INS: [char; 6] = ['\u{FDD0}', '\u{FDD1}', '\u{FDD2}', '\u{FDD3}', '\u{FDD4}', '\u{FDD5}'];
/// `\n`, which is a line break unless it begins a TeX command such as `\neq`.
const BREAK: char = '\u{FDD6}';

fn swap(c: char, from: [char; 6], to: [char; 6]) -> char {
    from.iter().position(|other| *other == c).map_or(c, |index| to[index])
}

/// Hides what is escaped, and what is inside maths.
pub(super) fn hide(source: &str) -> String {
    let mut text = String::new();
    let mut chars = source.chars().peekable();
    while let Some(c) = chars.next() {
        text.push(match chars.next_if(|next| c == '\\' && (SPECIAL.contains(next) || matches!(next, 'n' | '\\'))) {
            Some('n') => BREAK,
            Some(escaped) => swap(escaped, SPECIAL, STAND_INS),
            None => c,
        });
    }
    let mut hidden = String::new();
    let mut done = 0;
    // Two prices of `$$` are no formula, and the options between them must stay options.
    for span in maths::spans(&text).into_iter().filter(|span| is_whole(&text[span.clone()])) {
        hidden += &text[done..span.start];
        done = span.end;
        let mut formula = text[span].chars().peekable();
        while let Some(c) = formula.next() {
            if c == BREAK && formula.peek().is_some_and(char::is_ascii_alphabetic) {
                hidden += r"\n";
            } else {
                hidden.push(swap(c, SPECIAL, STAND_INS));
            }
        }
    }
    hidden + &text[done..]
}

/// Whether a formula lies wholly inside one stem or option.
fn is_whole(formula: &str) -> bool {
    let depth = formula.chars().try_fold(0_usize, |depth, c| match c {
        '{' => Some(depth + 1),
        '}' => depth.checked_sub(1),
        '~' => None,
        _ => Some(depth),
    });
    depth == Some(0)
}

pub(super) fn reveal(text: &str) -> String {
    text.chars().map(|c| if c == BREAK { '\n' } else { swap(c, STAND_INS, SPECIAL) }).collect()
}
