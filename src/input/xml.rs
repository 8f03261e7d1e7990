//! XML as a stream of tags and text, in bounded memory.

use std::borrow::Cow;
use std::io::{BufRead, Take};

use quick_xml::events::{BytesEnd, BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

/// The most bytes in one tag or run of text, and the most tags open at once.
const PIECE_LIMIT: u64 = 2 * super::lines::XML_LINE_LIMIT as u64;
const DEPTH_LIMIT: usize = 200;

/// The XML is not well formed, or is past those limits.
pub(crate) struct Malformed;

pub(crate) struct Tag<'a>(BytesStart<'a>);

pub(crate) struct EndTag<'a>(BytesEnd<'a>);

pub(crate) enum Node<'a> {
    Open(Tag<'a>),
    Close(EndTag<'a>),
    Text(Cow<'a, str>),
}

/// Names are compared without their prefixes, which writers are free to choose.
fn local(name: &str) -> &str {
    name.bytes().rposition(|byte| byte == b':').map_or(name, |colon| &name[colon + 1..])
}

impl Tag<'_> {
    pub(crate) fn name(&self) -> &str {
        local(self.0.name().0)
    }

    pub(crate) fn attributes(&self) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
        let mut all = self.0.attributes();
        all.with_checks(false);
        all.map_while(Result::ok)
            .filter_map(|it| Some((local(it.key.0), it.normalized_value(XmlVersion::Implicit1_0).ok()?)))
    }

    pub(crate) fn get(&self, name: &str) -> Option<Cow<'_, str>> {
        self.attributes().find(|(key, _)| *key == name).map(|(_, value)| value)
    }

    pub(crate) fn number<T: std::str::FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.parse().ok()
    }

    pub(crate) fn is(&self, name: &str, values: &[&str]) -> bool {
        self.get(name).is_some_and(|value| values.contains(&&*value))
    }
}

impl EndTag<'_> {
    pub(crate) fn name(&self) -> &str {
        local(self.0.name().0)
    }
}

pub(crate) struct Xml<R> {
    reader: Reader<Take<R>>,
    buffer: Vec<u8>,
    /// How many tags are open.
    pub(crate) depth: usize,
}

impl<R: BufRead> Xml<R> {
    pub(crate) fn new(bytes: R) -> Self {
        let mut reader = Reader::from_reader(bytes.take(PIECE_LIMIT));
        reader.config_mut().expand_empty_elements = true;
        Self { reader, buffer: Vec::new(), depth: 0 }
    }

    /// How many bytes have been read.
    pub(crate) fn position(&self) -> usize {
        self.reader.buffer_position() as usize
    }

    #[inline]
    pub(crate) fn next(&mut self) -> Result<Option<Node<'_>>, Malformed> {
        self.buffer.clear();
        self.reader.get_mut().set_limit(PIECE_LIMIT);
        Ok(Some(match self.reader.read_event_into(&mut self.buffer).map_err(|_| Malformed)? {
            Event::Start(_) if self.depth == DEPTH_LIMIT => return Err(Malformed),
            Event::Start(tag) => {
                self.depth += 1;
                Node::Open(Tag(tag))
            }
            Event::End(tag) => {
                self.depth = self.depth.saturating_sub(1);
                Node::Close(EndTag(tag))
            }
            Event::Text(text) => Node::Text(text.xml10_content()),
            Event::CData(text) => Node::Text(text.xml10_content()),
            Event::GeneralRef(entity) => {
                let written = format!("&{};", entity.xml10_content());
                Node::Text(quick_xml::escape::unescape(&written).map_err(|_| Malformed)?.into_owned().into())
            }
            Event::Eof if self.depth > 0 => return Err(Malformed),
            Event::Eof => return Ok(None),
            _ => Node::Text("".into()),
        }))
    }
}
