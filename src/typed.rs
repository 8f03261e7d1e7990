//! Spaces, invisible characters and full-width forms, which change nothing wherever they are typed or pasted.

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

/// Letters, digits and punctuation as an East Asian keyboard types them, `ｙ` and `７`, made ASCII.
pub(crate) fn narrow(text: &str) -> String {
    let ascii = |c: char| if let '！'..='～' = c { char::from((c as u32 - 0xFEE0) as u8) } else { c };
    text.chars().filter(|c| !is_invisible(*c)).map(ascii).collect()
}
