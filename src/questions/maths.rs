//! TeX between `\( \)`, `\[ \]` or `$$ $$`, and its MathML.

use std::ops::Range;

use math_core::{LatexToMathML, MathDisplay};

use super::text::{Text, unescape};
use super::{fences, markup};

/// The converter recurses, and each of these can take it a level deeper.
const NESTING_LIMIT: usize = 150;

/// Each formula in a text, with its delimiters, all of which are two bytes long.
pub(super) fn spans(text: &str) -> Vec<Range<usize>> {
    let mut delimiters = vec![(r"\(", r"\)"), (r"\[", r"\]"), ("$$", "$$")];
    let mut spans = Vec::new();
    let mut done = 0;
    for (start, _) in text.match_indices(['\\', '$']) {
        let opened = delimiters.iter().position(|(open, _)| start >= done && text[start..].starts_with(open));
        let Some(kind) = opened else { continue };
        match text[start + 2..].find(delimiters[kind].1) {
            Some(length) => {
                done = start + length + 4;
                spans.push(start..done);
            }
            // With no closer left, later openers of this kind need no search.
            None => _ = delimiters.remove(kind),
        }
    }
    spans
}

/// The text as HTML with MathML. A formula that won't convert stays as typed, and goes to `failed`.
pub(crate) fn render(text: &Text, mut failed: impl FnMut(&str)) -> String {
    let source = text.html.as_str();
    let mut html = String::new();
    let mut done = 0;
    for span in spans(source) {
        html += &source[done..span.start];
        done = span.end;
        match convert(&source[span.clone()]) {
            Some(mathml) => html += &mathml,
            None => {
                failed(&unescape(&source[span.clone()]));
                html += &source[span];
            }
        }
    }
    html + &source[done..]
}

fn convert(formula: &str) -> Option<String> {
    if formula.contains('<') || formula.len() > 2000 || formula.matches(['\\', '{', '^', '_']).count() > NESTING_LIMIT {
        return None;
    }
    // As in Moodle, `$$` and `\[` set a formula on a line of its own.
    let display = if formula.starts_with(r"\(") { MathDisplay::Inline } else { MathDisplay::Block };
    // In TeX `%` begins a comment, but in a question it is a percentage.
    let tex = unescape(&formula[2..formula.len() - 2]).replace(r"\%", "%").replace('%', r"\%");
    let mathml = LatexToMathML::default().convert_with_local_state(&tex, display).ok()?.mathml;
    // TeX can ask for links, anchors and colours, which a bank may not put in a page.
    (!["<a ", " id=\"", "color:"].iter().any(|markup| mathml.contains(markup)))
        .then(|| markup::parse(&mathml).iter().map(fences::draw).collect())
}

/// Whether the text has what looks like TeX between lone dollars, which is shown as typed since `$` is money.
pub(super) fn has_lone_dollars(text: &str) -> bool {
    let text = text.replace("$$", "");
    let is_tex = |part: &&str| part.contains(['\\', '^', '_']) || part.starts_with(char::is_alphabetic);
    let parts: Vec<&str> = text.split('$').collect();
    parts.len() > 2 && parts[1..parts.len() - 1].iter().step_by(2).any(|part| is_tex(part) && part.trim() == *part)
}

pub(crate) fn html(text: &Text) -> String {
    render(text, |_| ())
}
