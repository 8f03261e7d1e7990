//! Files on their way to the page, or from it.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use crate::output::file::File;

/// It is written as base64.
#[derive(Clone)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub(crate) struct Bytes(pub(super) Vec<u8>);

impl Serialize for Bytes {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        BASE64_STANDARD.decode(String::deserialize(deserializer)?).map(Self).map_err(serde::de::Error::custom)
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Doc"))]
pub(crate) struct Document {
    name: String,
    content: Content,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Content {
    /// To be shown and printed. Users' text in it is escaped.
    Html(String),
    Download(Bytes),
}

impl From<File> for Document {
    fn from(File { name, bytes, .. }: File) -> Self {
        let content = if name.ends_with(".html") {
            Content::Html(String::from_utf8_lossy(&bytes).into_owned())
        } else {
            Content::Download(Bytes(bytes))
        };
        Self { name, content }
    }
}

pub(super) fn all(files: impl IntoIterator<Item = File>) -> Vec<Document> {
    files.into_iter().map(Document::from).collect()
}
