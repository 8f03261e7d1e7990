//! A stem or an option.

use super::html::{self, Forms};
use super::stored::StoredText;
use crate::people::name::tidy;
use crate::typed::escape_html;

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(from = "StoredText", into = "StoredText")]
pub(crate) struct Text {
    /// Safe to put in a page, with `\n` between lines, and with its TeX still as typed.
    pub(super) html: String,
    pub(crate) plain: String,
    /// What tells one question from another. Printed puzzles depend on which questions count as the same, so this
    /// leaves out lists, tables, styles, number formats and the tidying of a stem.
    pub(super) identity: String,
}

const INDENT_LIMIT: usize = 40;

fn spaced(text: &str) -> String {
    text.lines().map(tidy).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

pub(super) fn unescape(html: &str) -> String {
    html.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
}

impl Text {
    /// Text to be shown exactly as it was typed.
    pub(super) fn typed(text: &str) -> Self {
        let plain = spaced(text);
        let html = escape_html(&plain);
        Self { identity: html.clone(), html, plain }
    }

    /// TeX that homeroom made, which needs no tidying.
    pub(super) fn formula(tex: &str) -> Self {
        let plain = format!(r"\({tex}\)");
        let html = escape_html(&plain);
        Self { identity: html.clone(), html, plain }
    }

    /// Each line after this many spaces.
    pub(super) fn indented<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Self {
        let lines: Vec<String> =
            lines.map(|(indent, text)| " ".repeat(indent.min(INDENT_LIMIT)) + &tidy(text)).collect();
        let html = lines.iter().map(|line| {
            let text = line.trim_start();
            "&nbsp;".repeat(line.len() - text.len()) + &escape_html(text)
        });
        let plain = lines.join("\n");
        Self { html: html.collect::<Vec<_>>().join("\n"), identity: Self::typed(&plain).identity, plain }
    }

    /// HTML in which a line end is a line break too.
    pub(super) fn from_html_with_lines(html: &str) -> Self {
        let run_together = Self::from_html(html);
        if html.contains("<pre") {
            return run_together;
        }
        Self { identity: run_together.identity, ..Self::from_html(&html.replace('\n', "<br>")) }
    }

    pub(super) fn from_html(html: &str) -> Self {
        let html = if html.contains("<pre") { html.to_owned() } else { html.replace('\n', " ") };
        if !html.contains(['<', '&']) {
            return Self::typed(&html);
        }
        let Forms { html, plain, bare } = html::read(&html);
        Self {
            html: spaced(&html),
            plain: unescape(&spaced(&plain)).replace(html::KEPT_SPACE, " "),
            identity: spaced(&bare),
        }
    }

    /// Shown as this is, but told from others as `source` is.
    pub(super) fn standing_for(self, source: &str) -> Self {
        Self { identity: Self::typed(source).identity, ..self }
    }

    pub(super) fn replace_last(&mut self, old: &str, new: &str) {
        for text in [&mut self.html, &mut self.plain] {
            if let Some(start) = text.rfind(old) {
                text.replace_range(start..start + old.len(), new);
            }
        }
    }

    /// Takes `start` off the front, if the text begins with just that.
    pub(super) fn drop_start(&mut self, start: &str) {
        if let (Some(html), Some(plain)) = (self.html.strip_prefix(start), self.plain.strip_prefix(start)) {
            self.html = html.trim_start().to_owned();
            self.plain = plain.trim_start().to_owned();
        }
    }
}
