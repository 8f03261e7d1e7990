//! Changing some keys of a settings file. Its comments and its other settings stay as they are.

use toml_edit::{DocumentMut, Item};

#[derive(Clone)]
pub(crate) enum Value {
    Switch(bool),
    One(String),
    Several(Vec<String>),
}

/// A table, which is empty for the top, a key, and a value. With no value the key is removed, and with no key the table.
#[derive(Clone)]
pub(crate) struct Edit(pub(crate) String, pub(crate) String, pub(crate) Option<Value>);

impl Edit {
    pub(crate) fn at_top(key: &str, value: Value) -> Self {
        Self(String::new(), key.into(), Some(value))
    }
}

pub(crate) fn apply(document: &mut DocumentMut, edits: Vec<Edit>) {
    for Edit(table, key, value) in edits {
        if key.is_empty() {
            document.remove(&table);
            continue;
        }
        let table = if table.is_empty() {
            Some(document.as_table_mut())
        } else {
            document.entry(&table).or_insert(toml_edit::table()).as_table_mut()
        };
        let Some(table) = table else { continue };
        table[&key] = match value {
            Some(Value::Switch(is_on)) => toml_edit::value(is_on),
            Some(Value::One(one)) => toml_edit::value(one),
            Some(Value::Several(several)) => toml_edit::value(toml_edit::Array::from_iter(several)),
            None => Item::None,
        };
    }
}
