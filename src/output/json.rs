//! JSON, written straight into the report's buffer.

use serde::{Serialize, Serializer};

use super::unwritable;
use crate::diagnostic::Result;

/// A whole document, on one line.
pub(crate) fn document(value: &impl Serialize) -> Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec(value).map_err(unwritable)?;
    bytes.push(b'\n');
    Ok(bytes)
}

/// An object whose first field is an array that arrives an item at a time.
pub(crate) struct Listing {
    bytes: Vec<u8>,
    written: serde_json::Result<()>,
}

impl Listing {
    pub(crate) fn new(field: &str) -> Self {
        Self { bytes: format!("{{\"{field}\":[").into_bytes(), written: Ok(()) }
    }

    pub(crate) fn push(&mut self, item: &impl Serialize) {
        if !self.bytes.ends_with(b"[") {
            self.bytes.push(b',');
        }
        if self.written.is_ok() {
            self.written = serde_json::to_writer(&mut self.bytes, item);
        }
    }

    /// Ends the array and the object. The fields of `first` go before the array, and those of `last` after it.
    pub(crate) fn finish(mut self, first: &impl Serialize, last: &impl Serialize) -> Result<Vec<u8>> {
        self.written.map_err(unwritable)?;
        let [first, last] =
            [serde_json::to_vec(first), serde_json::to_vec(last)].map(|object| object.map_err(unwritable));
        if let [b'{', fields @ .., b'}'] = &first?[..]
            && !fields.is_empty()
        {
            self.bytes.splice(1..1, [fields, b","].concat());
        }
        self.bytes.push(b']');
        if let [b'{', fields @ .., b'}'] = &last?[..]
            && !fields.is_empty()
        {
            self.bytes.extend([b",", fields].concat());
        }
        self.bytes.extend(b"}\n");
        Ok(self.bytes)
    }
}

/// An array that is never collected.
pub(crate) struct Each<F>(pub(crate) F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Each<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}
