//! MathML whose roots, accents, strokes and tall brackets need no maths font. A browser that lacks one leaves them out.

use unicode_normalization::UnicodeNormalization;

use super::markup::{Element, Node};
use crate::typed::escape_html;

/// About how many lines tall.
fn height(node: &Node) -> f64 {
    let Node::Element(element) = node else { return 0.0 };
    let parts = element.children.iter().map(height);
    match element.name {
        "mfrac" | "mtable" => parts.sum(),
        _ => parts.fold(1.0, f64::max),
    }
}

fn bracket(sign: &str, lines: f64) -> String {
    format!(
        r#"<mo stretchy="false" class="fence" style="scale: 1 {:.1}">{sign}</mo>"#,
        if lines > 1.0 { lines * 1.05 } else { 1.0 }
    )
}

/// The style sheet's class for a sign that is set over or under something.
fn accent(sign: &Node) -> Option<&'static str> {
    let Node::Element(Element { children, .. }) = sign else { return None };
    let [Node::Text(sign)] = children[..] else { return None };
    match sign.trim() {
        "˙" | "." | "\u{307}" => Some("dot"),
        "\u{332}" | "\u{305}" | "\u{304}" | "¯" | "ˉ" | "‾" | "_" => Some("line"),
        _ => None,
    }
}

/// The style sheet's classes for what an `menclose` asks for.
fn strokes(notation: &str) -> String {
    let known = ["updiagonalstrike", "downdiagonalstrike", "horizontalstrike", "box"];
    let asked: Vec<&str> = notation.split(' ').filter(|stroke| known.contains(stroke)).collect();
    if asked.is_empty() { "box".into() } else { asked.join(" ") }
}

pub(super) fn draw(node: &Node) -> String {
    let element @ Element { name, attributes, children } = match node {
        Node::Text(text) => return text.replace('\n', " "),
        Node::Element(element) => element,
    };
    let lines = children.iter().map(height).fold(1.0, f64::max);
    let inner = || -> String {
        let drawn = children.iter().map(|child| match child {
            Node::Element(sign @ Element { name: "mo", .. })
                if lines > 1.0 && sign.get("stretchy") != Some("false") =>
            {
                match sign.children[..] {
                    [Node::Text(text @ ("(" | ")" | "[" | "]" | "{" | "}" | "|" | "‖" | "⌊" | "⌋" | "⌈" | "⌉"))] => {
                        bracket(text, lines)
                    }
                    _ => draw(child),
                }
            }
            _ => draw(child),
        });
        drawn.collect()
    };
    // The sign is drawn by the style sheet. The unseen one is for a screen reader, and for copied text.
    let root = |inner: String| format!(r#"<mrow class="root"><mtext class="unseen">√</mtext>{inner}</mrow>"#);
    match (*name, &element.parts()[..]) {
        ("msqrt", _) => root(inner()),
        ("mroot", [base, index]) => format!(
            r#"<mrow><msup class="index"><mspace height="0.8em"></mspace>{}</msup>{}</mrow>"#,
            draw(index),
            root(draw(base))
        ),
        ("mover" | "munder", [base, sign]) if let Some(accent) = accent(sign) => {
            format!(r#"<mrow class="{name} {accent}">{}</mrow>"#, draw(base))
        }
        ("menclose", _) => {
            format!(r#"<mrow class="enclosed {}">{}</mrow>"#, strokes(element.get("notation").unwrap_or("")), inner())
        }
        // A font that lacks ≠ sets its stroke beside the sign.
        ("mo", [Node::Text(sign)]) if let Some(plain) = sign.nfd().collect::<String>().strip_suffix('\u{338}') => {
            let plain = escape_html(plain);
            format!(
                r#"<mrow class="negated" role="img" aria-label="{sign}"><mo form="infix">{plain}</mo></mrow>"#,
                sign = sign.replace('"', "")
            )
        }
        // A browser would swap it for a letter that only a maths font has.
        ("mi", [Node::Text(letter)]) if attributes.is_empty() && is_one_letter(letter) => {
            format!(r#"<mi class="letter">{letter}</mi>"#)
        }
        ("mfenced", parts) => {
            let [open, close] =
                [("open", "("), ("close", ")")].map(|(side, usual)| bracket(element.get(side).unwrap_or(usual), lines));
            let separator = format!("<mo>{}</mo>", element.get("separators").unwrap_or(","));
            format!(
                "<mrow>{open}{}{close}</mrow>",
                parts.iter().map(|part| draw(part)).collect::<Vec<_>>().join(&separator)
            )
        }
        _ => format!("<{name}{attributes}>{}</{name}>", inner()),
    }
}

fn is_one_letter(text: &str) -> bool {
    text.chars().count() == 1 && text.starts_with(char::is_alphabetic)
}

/// As one line of text: `(1 + 2)/3`.
pub(super) fn spell(node: &Node) -> String {
    let element = match node {
        Node::Text(text) => return text.trim().to_owned(),
        Node::Element(element) => element,
    };
    let parts: Vec<String> = element.parts().into_iter().map(spell).collect();
    let whole =
        |part: &String| if part.chars().all(char::is_alphanumeric) { part.clone() } else { format!("({part})") };
    match (element.name, &parts[..]) {
        ("mfrac", [one, other]) => format!("{}/{}", whole(one), whole(other)),
        ("msup", [one, other]) => format!("{}^{}", whole(one), whole(other)),
        ("msub", [one, other]) => format!("{}_{}", whole(one), whole(other)),
        ("mroot", [base, index]) => format!("{}^(1/{})", whole(base), whole(index)),
        ("msqrt", _) => format!("√{}", whole(&parts.concat())),
        ("mfenced", _) => {
            format!("{}{}{}", element.get("open").unwrap_or("("), parts.join(","), element.get("close").unwrap_or(")"))
        }
        _ => parts.concat(),
    }
}
