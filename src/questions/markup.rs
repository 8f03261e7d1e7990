//! Sanitized HTML or MathML as a tree. In it, every `<` opens a tag and the next `>` ends it.

#[derive(Clone)]
pub(super) enum Node<'a> {
    /// Still escaped.
    Text(&'a str),
    Element(Element<'a>),
}

#[derive(Clone)]
pub(super) struct Element<'a> {
    pub(super) name: &'a str,
    /// As written, each after a space.
    pub(super) attributes: &'a str,
    pub(super) children: Vec<Node<'a>>,
}

impl<'a> Element<'a> {
    pub(super) fn get(&self, name: &str) -> Option<&'a str> {
        self.attributes.split_once(&format!(" {name}=\""))?.1.split('"').next()
    }

    /// Without the spaces between them.
    pub(super) fn parts(&self) -> Vec<&Node<'a>> {
        self.children.iter().filter(|node| !matches!(node, Node::Text(text) if text.trim().is_empty())).collect()
    }
}

/// Tags deeper than this are passed over, so that nothing that walks the tree can run out of stack.
const DEPTH_LIMIT: usize = 200;

pub(super) fn parse(markup: &str) -> Vec<Node<'_>> {
    let mut open = vec![Element { name: "", attributes: "", children: Vec::new() }];
    let mut too_deep = 0;
    for part in markup.split_inclusive('>') {
        let (text, tag) = part.split_at(part.find('<').unwrap_or(part.len()));
        if let Some(outer) = open.last_mut() {
            outer.children.extend((!text.is_empty()).then_some(Node::Text(text)));
        }
        let Some(tag) = tag.strip_prefix('<').and_then(|tag| tag.strip_suffix('>')) else { continue };
        let (name, attributes) = tag
            .trim_end_matches('/')
            .split_at(tag.find([' ', '/']).unwrap_or(tag.len()).min(tag.trim_end_matches('/').len()));
        let is_empty = tag.ends_with('/') || name == "br";
        match name {
            "" if too_deep > 0 => too_deep -= 1,
            "" => close(&mut open),
            _ if open.len() > DEPTH_LIMIT => too_deep += usize::from(!is_empty),
            _ => {
                open.push(Element { name, attributes, children: Vec::new() });
                if is_empty {
                    close(&mut open);
                }
            }
        }
    }
    for _ in 1..open.len() {
        close(&mut open);
    }
    open.pop().map(|root| root.children).unwrap_or_default()
}

/// The outermost element stands for the whole, and is never closed.
fn close(open: &mut Vec<Element>) {
    if let Some(element) = open.pop_if(|element| !element.name.is_empty())
        && let Some(outer) = open.last_mut()
    {
        outer.children.push(Node::Element(element));
    }
}
