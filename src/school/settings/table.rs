//! One command's settings as values, for a job that needs another command's, as the morning report needs the questions'.

use std::path::PathBuf;

use super::{Setting, Settings};
use crate::diagnostic::Result;
use crate::school::values::BadValue;

/// The settings under a table such as `[questions]`, and those at the top.
pub(crate) struct Table<'a> {
    settings: &'a Settings,
    name: &'static str,
}

impl Settings {
    pub(crate) fn table(&self, name: &'static str) -> Table<'_> {
        Table { settings: self, name }
    }
}

type Parse<T> = fn(&str) -> Result<T, BadValue>;

impl Setting {
    fn parsed<T>(&self, parse: Parse<T>) -> Result<Vec<T>> {
        let values = self.values.iter().map(|value| parse(value)).collect::<Result<_, _>>();
        values.map_err(|BadValue(reason)| fault!("setting-bad", reason).at(self.place.clone()).into())
    }
}

impl<'a> Table<'a> {
    /// Those that have this key, the one that wins first.
    fn with(&self, key: &str) -> impl DoubleEndedIterator<Item = &'a Setting> {
        self.settings.for_command(self.name).filter(move |setting| setting.key == key)
    }

    /// Whether the key is in the table itself.
    pub(crate) fn has_own(&self, key: &str) -> bool {
        self.with(key).any(|setting| setting.table == self.name)
    }

    pub(crate) fn text(&self, key: &str) -> Option<&'a str> {
        self.with(key).next()?.values.first().map(String::as_str)
    }

    pub(crate) fn is_on(&self, key: &str) -> bool {
        self.text(key) == Some("true")
    }

    pub(crate) fn list<T>(&self, key: &str, parse: Parse<T>) -> Result<Vec<T>> {
        self.with(key).next().map_or(Ok(Vec::new()), |setting| setting.parsed(parse))
    }

    pub(crate) fn one<T>(&self, key: &str, parse: Parse<T>) -> Result<Option<T>> {
        Ok(self.list(key, parse)?.pop())
    }

    /// For a key whose settings add up. The pairs that win come last.
    pub(crate) fn pairs<T>(&self, key: &str, parse: Parse<T>) -> Result<Vec<T>> {
        let mut pairs = Vec::new();
        for setting in self.with(key).rev() {
            pairs.extend(setting.parsed(parse)?);
        }
        Ok(pairs)
    }

    pub(crate) fn paths(&self, key: &str) -> Vec<PathBuf> {
        let Some(setting) = self.with(key).next() else { return Vec::new() };
        setting.values.iter().map(|value| setting.path(value)).collect()
    }
}
