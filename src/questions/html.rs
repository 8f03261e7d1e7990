//! A question's HTML, cut down to what its author saw.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::fences;
use super::markup::{self, Element, Node};

const INLINE: [&str; 11] = ["b", "strong", "i", "em", "u", "s", "sub", "sup", "code", "small", "mark"];
/// These become line breaks.
const BLOCK: [&str; 13] = ["br", "p", "div", "li", "tr", "pre", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"];
const CELL: [&str; 3] = ["table", "td", "th"];
const OTHER: [&str; 7] = ["span", "font", "ol", "ul", "ins", "del", "strike"];
const MATHML: [&str; 28] = [
    "math",
    "mi",
    "mn",
    "mo",
    "mtext",
    "ms",
    "mspace",
    "mrow",
    "mfrac",
    "msqrt",
    "mroot",
    "mstyle",
    "mpadded",
    "mphantom",
    "mfenced",
    "msub",
    "msup",
    "msubsup",
    "munder",
    "mover",
    "munderover",
    "mmultiscripts",
    "mprescripts",
    "none",
    "mtable",
    "mtr",
    "mtd",
    "semantics",
];
/// MathML that browsers leave out or draw wrongly.
const UNDRAWN: [&str; 5] = ["<menclose", "<mlongdiv", "<mstack", "<mlabeledtr", "<apply"];

static SANITIZER: LazyLock<ammonia::Builder> = LazyLock::new(|| {
    let mut sanitizer = sanitizer();
    // A style is only looked at, never written, and no value may hold what ends a tag.
    sanitizer.attribute_filter(|tag, name, value| {
        (name != "style" || !MATHML.contains(&tag)).then(|| value.replace(['<', '>', ' '], "").into())
    });
    sanitizer
});

/// It also passes what homeroom adds in drawing a formula.
static SANITIZER_OF_DRAWN: LazyLock<ammonia::Builder> = LazyLock::new(|| {
    let mut sanitizer = sanitizer();
    sanitizer.add_generic_attributes(["class", "role", "aria-label", "form", "height"]);
    sanitizer.filter_style_properties(HashSet::from(["scale"]));
    sanitizer.attribute_filter(|_, _, value| Some(value.replace(['<', '>'], "").into()));
    sanitizer
});

fn sanitizer() -> ammonia::Builder<'static> {
    let mut sanitizer = ammonia::Builder::default();
    let attributes: [(&str, &[&str]); 8] = [
        ("ol", &["type", "start"]),
        ("td", &["colspan", "rowspan"]),
        ("th", &["colspan", "rowspan"]),
        ("math", &["display"]),
        ("mi", &["mathvariant"]),
        ("mo", &["stretchy"]),
        ("mfrac", &["linethickness"]),
        ("mfenced", &["open", "close", "separators"]),
    ];
    sanitizer.tags([&INLINE[..], &BLOCK, &CELL, &OTHER, &MATHML].concat().into_iter().collect());
    sanitizer.add_clean_content_tags(["annotation", "annotation-xml"]).generic_attributes(HashSet::from(["style"]));
    sanitizer.tag_attributes(HashMap::from(attributes.map(|(tag, names)| (tag, names.iter().copied().collect()))));
    sanitizer
}

/// Stands for a preformatted space in the plain form, until the other spaces have been tidied. No text has it.
pub(super) const KEPT_SPACE: &str = "\u{FDD8}";

/// Three forms of one text, each still escaped.
#[derive(Default)]
pub(super) struct Forms {
    pub(super) html: String,
    pub(super) plain: String,
    /// With simple inline tags, and all other markup dropped.
    pub(super) bare: String,
}

pub(super) fn is_drawable(html: &str) -> bool {
    !UNDRAWN.iter().any(|tag| html.contains(tag))
}

pub(super) fn cleaned(html: &str) -> String {
    if html.contains('<') { SANITIZER_OF_DRAWN.clean(html).to_string() } else { html.to_owned() }
}

pub(super) fn read(html: &str) -> Forms {
    let clean = SANITIZER.clean(html).to_string().replace("&nbsp;", " ");
    let mut forms = Forms::default();
    for node in markup::parse(&clean).iter() {
        forms.add(node, &mut None, false);
    }
    forms
}

/// Whether the text has a tag of a kind that `[html]` would act on.
pub(super) fn has_tags(text: &str) -> bool {
    let names = text
        .split('<')
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('>')?.0.trim_matches('/').split(' ').next()?.to_ascii_lowercase()));
    names
        .into_iter()
        .any(|name| [&INLINE[..], &BLOCK, &CELL, &OTHER, &["math"]].iter().any(|tags| tags.contains(&name.as_str())))
}

/// The label of a list's next item.
fn label(list: &mut (char, u32)) -> String {
    const ROMAN: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    let (kind, number) = *list;
    list.1 = number.saturating_add(1);
    let label = match (kind.to_ascii_lowercase(), number) {
        ('•', _) => return "• ".into(),
        ('a', 1..=26) => char::from(b'a' + number as u8 - 1).into(),
        ('i', 1..40) => "x".repeat(number as usize / 10) + ROMAN[number as usize % 10],
        _ => number.to_string(),
    };
    format!("{}. ", if kind.is_uppercase() { label.to_uppercase() } else { label })
}

/// The inline tags that an element stands for, by its name or its style.
fn emphases(element: &Element) -> Vec<&'static str> {
    let style = element.get("style").unwrap_or_default().to_ascii_lowercase();
    let styles = [
        ("underline", "u"),
        ("line-through", "s"),
        ("align:super", "sup"),
        ("align:sub", "sub"),
        ("weight:bold", "b"),
        ("style:italic", "i"),
    ];
    let named = match element.name {
        "ins" => Some("u"),
        "del" | "strike" => Some("s"),
        name => INLINE.into_iter().find(|tag| *tag == name),
    };
    named
        .into_iter()
        .chain(
            styles.into_iter().filter(|(words, tag)| style.contains(words) && Some(*tag) != named).map(|(_, tag)| tag),
        )
        .collect()
}

impl Forms {
    fn all(&mut self, text: &str) {
        for form in [&mut self.html, &mut self.plain, &mut self.bare] {
            form.push_str(text);
        }
    }

    fn add(&mut self, node: &Node, list: &mut Option<(char, u32)>, in_pre: bool) {
        let element @ &Element { name, .. } = match node {
            Node::Text(text) => {
                if in_pre {
                    // The spaces in code matter.
                    let spaced = text.replace('\t', "    ");
                    self.html += &spaced.replace(' ', "&nbsp;");
                    self.plain += &spaced.replace(' ', KEPT_SPACE);
                    self.bare += text;
                } else {
                    self.all(text);
                }
                return;
            }
            Node::Element(element) => element,
        };
        if name == "math" {
            self.html += &fences::draw(node);
            self.plain += &fences::spell(node);
            return self.bare += &fences::spell(node);
        }
        let style = element.get("style").unwrap_or_default();
        let styled = [("lower-alpha", 'a'), ("upper-alpha", 'A'), ("lower-roman", 'i'), ("upper-roman", 'I')]
            .into_iter()
            .find(|it| style.contains(it.0));
        let kind = styled.map(|it| it.1).or(element.get("type").and_then(|kind| kind.chars().next())).unwrap_or('1');
        let number = |name| element.get(name).and_then(|number| number.parse().ok()).unwrap_or(1_u32);
        let mut own_list = match name {
            "ol" => Some((kind, number("start"))),
            "ul" => Some(('•', 0)),
            _ => None,
        };
        let tags = emphases(element);
        let is_table = CELL.contains(&name) || name == "tr";
        let gap = if BLOCK.contains(&name) {
            "\n"
        } else if is_table {
            " "
        } else {
            ""
        };
        let ends = |forms: &mut Self, slash: &str| {
            forms.html += if is_table { "" } else { gap };
            forms.plain += gap;
            forms.bare += &if INLINE.contains(&name) { format!("<{slash}{name}>") } else { gap.to_owned() };
        };
        ends(self, "");
        let starts = (self.html.len(), self.plain.len());
        match (name, list) {
            ("li", Some(list)) => {
                let label = label(list);
                self.html += &label;
                self.plain += &label;
            }
            ("td" | "th", _) => {
                self.html += &format!(
                    r#"<{name} colspan="{}" rowspan="{}">"#,
                    number("colspan").min(50),
                    number("rowspan").min(50)
                )
            }
            _ if is_table => self.html += &format!("<{name}>"),
            _ => {}
        }
        self.html.extend(tags.iter().map(|tag| format!("<{tag}>")));
        // A superscript keeps a caret, or 2³ would read as 23.
        self.plain += if tags.contains(&"sup") { "^" } else { "" };
        for child in &element.children {
            self.add(child, &mut own_list, in_pre || name == "pre");
        }
        self.html.extend(tags.iter().rev().map(|tag| format!("</{tag}>")));
        self.html.extend(is_table.then(|| format!("</{name}>")));
        if style.contains("display:none") {
            self.html.truncate(starts.0);
            self.plain.truncate(starts.1);
        }
        ends(self, "/");
    }
}
