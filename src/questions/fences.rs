//! MathML whose roots and tall brackets need no maths font. A browser that lacks one leaves the root sign out.

use super::markup::{Element, Node};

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
