//! Users' text: the spaces, invisible characters and full-width forms that change nothing, and how it is cited.

use std::borrow::Cow;

/// Takes no room: zero-width spaces and joiners, soft hyphens, direction marks, variation selectors.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{180E}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{2069}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}')
}

pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split_whitespace().map(trim).filter(|word| !word.is_empty())
}

/// The words, with one space between each two.
pub(crate) fn spaced(text: &str) -> String {
    let is_plain_word = |word: &[u8]| !word.is_empty() && word.iter().all(u8::is_ascii_graphic);
    if text.as_bytes().split(|byte| *byte == b' ').all(is_plain_word) {
        return text.to_owned();
    }
    let mut spaced = String::with_capacity(text.len() + 1);
    spaced.extend(words(text).flat_map(|word| [word, " "]));
    spaced.pop();
    spaced
}

/// Letters, digits and punctuation as an East Asian keyboard types them, `ｙ` and `７`, made ASCII.
pub(crate) fn narrow(text: &str) -> String {
    let ascii = |c: char| if let '！'..='～' = c { char::from((c as u32 - 0xFEE0) as u8) } else { c };
    text.chars().filter(|c| !is_invisible(*c)).map(ascii).collect()
}

/// `101.0` is `101`.
pub(crate) fn whole_number(text: &str) -> &str {
    let digits = |part: &str, allowed: fn(&u8) -> bool| !part.is_empty() && part.as_bytes().iter().all(allowed);
    match text.split_once('.') {
        Some((whole, zeros)) if digits(whole, u8::is_ascii_digit) && digits(zeros, |byte| *byte == b'0') => whole,
        _ => text,
    }
}

pub(crate) fn clip(text: &str, chars: usize) -> String {
    match text.char_indices().nth(chars) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// As a message cites it.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", clip(text, 60))
}

/// Escapes what a terminal would act on: control characters and changes of writing direction.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let acts = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let plain_ascii = text.bytes().fold(true, |plain, byte| plain & matches!(byte, b' '..=b'~'));
    if plain_ascii || !text.contains(acts) {
        return text.into();
    }
    text.chars().map(|c| if acts(c) { c.escape_default().to_string() } else { c.into() }).collect()
}

pub(crate) fn escape_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
