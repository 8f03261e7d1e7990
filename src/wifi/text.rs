//! A stem or an option, held as HTML that is safe to put in a page.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use crate::people::name::tidy;

const INLINE: [&str; 11] = ["b", "strong", "i", "em", "u", "s", "sub", "sup", "code", "small", "mark"];
/// These become line breaks.
const BLOCK: [&str; 13] = ["br", "p", "div", "li", "tr", "pre", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"];
/// These become spaces. The parser drops cells that have no table round them.
const CELL: [&str; 3] = ["table", "td", "th"];

static SANITIZER: LazyLock<ammonia::Builder> = LazyLock::new(|| {
    let mut sanitizer = ammonia::Builder::default();
    sanitizer.tags([&INLINE[..], &BLOCK, &CELL].concat().into_iter().collect());
    sanitizer.generic_attributes(HashSet::new()).tag_attributes(HashMap::new());
    sanitizer
});

/// Escaped text, bare [`INLINE`] tags, and `\n` between lines.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Text(String);

impl Text {
    /// Text to be shown exactly as it was typed.
    pub(super) fn typed(text: &str) -> Self {
        Self::spaced(&text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"))
    }

    /// Keeps simple inline markup, and drops the rest.
    pub(super) fn from_html(html: &str) -> Self {
        let html = if html.contains("<pre") { html.to_owned() } else { html.replace('\n', " ") };
        if !html.contains(['<', '&']) {
            return Self::typed(&html);
        }
        let clean = SANITIZER.clean(&html).to_string().replace("&nbsp;", " ");
        Self::spaced(&replace_tags(&clean, |tag| match tag.trim_matches(['<', '/', '>']) {
            name if BLOCK.contains(&name) => "\n",
            name if CELL.contains(&name) => " ",
            _ => tag,
        }))
    }

    fn spaced(html: &str) -> Self {
        Self(html.lines().map(tidy).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n"))
    }

    pub(super) fn html(&self) -> &str {
        &self.0
    }

    /// Without markup. A superscript keeps a caret, or 2³ would read as 23.
    pub(super) fn plain(&self) -> String {
        unescape(replace_tags(&self.0, |tag| if tag == "<sup>" { "^" } else { "" }).trim())
    }
}

pub(super) fn unescape(html: &str) -> String {
    html.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
}

/// In sanitized HTML with no attributes, every `<` opens a tag and the next `>` ends it.
fn replace_tags(html: &str, replacement: impl Fn(&str) -> &str) -> String {
    let parts = html.split_inclusive('>').map(|part| part.split_at(part.find('<').unwrap_or(part.len())));
    parts.flat_map(|(text, tag)| [text, replacement(tag)]).collect()
}
