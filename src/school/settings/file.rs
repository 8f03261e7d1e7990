//! Reading a settings file.

use std::path::Path;

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::{SCHOOL_FILE, Setting, Settings};
use crate::diagnostic::{Diagnostic, Place, Result};
use crate::input::lines::{Lines, unreadable};
use crate::input::source::Source;
use crate::school::host::Host;

const SIZE_LIMIT: usize = 1 << 16;

/// The whole of a small text file.
pub(crate) fn text(source: Source) -> Result<String> {
    let bytes = (source.open)().map_err(|error| unreadable(&Place::file(&source.name), &error))?;
    let mut lines = Lines::new(bytes, &source.name, encoding_rs::UTF_8);
    let mut text = String::new();
    while lines.advance()? {
        text.extend([lines.text(), "\n"]);
        if text.len() > SIZE_LIMIT {
            return Err(fault!("settings-long").at(lines.place()).into());
        }
    }
    Ok(text)
}

pub(crate) struct File<'a> {
    pub(crate) path: &'a Path,
    pub(crate) text: &'a str,
}

impl File<'_> {
    pub(crate) fn settings(&self) -> Result<Vec<Setting>> {
        let top = DeTable::parse(self.text).map_err(|error| {
            self.showing_line(self.place_of(error.span().map_or(0, |span| span.start)), fault!("settings-syntax"))
        })?;
        let mut settings = Vec::new();
        for (name, value) in top.get_ref() {
            match value.get_ref() {
                DeValue::Table(table) => {
                    settings.extend(table.iter().map(|(key, value)| self.setting(name.get_ref(), key, value)));
                }
                _ => settings.push(self.setting("", name, value)),
            }
        }
        Ok(settings)
    }

    fn setting(&self, table: &str, key: &Spanned<DeString>, value: &Spanned<DeValue>) -> Setting {
        let items = value.get_ref().as_array().map_or(std::slice::from_ref(value), |items| &items[..]);
        // A number, a date or a truth is taken as it is written.
        let values =
            items.iter().map(|item| item.get_ref().as_str().or(self.text.get(item.span())).unwrap_or_default());
        Setting {
            table: table.into(),
            key: key.get_ref().to_string(),
            values: values.map(String::from).collect(),
            place: self.place_of(key.span().start),
            folder: self.path.parent().unwrap_or(self.path).into(),
        }
    }

    fn place_of(&self, byte: usize) -> Place {
        let lines_before = self.text.get(..byte).unwrap_or(self.text).matches('\n').count();
        Place::path(self.path).line(lines_before as u64 + 1)
    }

    pub(crate) fn showing_line(&self, place: Place, fault: Diagnostic) -> Diagnostic {
        let line = self.text.lines().nth(place.line as usize - 1).unwrap_or_default();
        fault.at(place).showing(line, 0..line.len())
    }
}

impl Settings {
    /// Those of a school, for work that has no flags to check them against.
    pub(crate) fn of_school(folder: &Path, host: &dyn Host) -> Result<Self> {
        let path = folder.join(SCHOOL_FILE);
        let entries = host.list(folder).and_then(std::io::Result::ok).unwrap_or_default();
        if !entries.iter().any(|entry| entry.ends_with(SCHOOL_FILE)) {
            return Err(fault!("school-needed").at(Place::path(folder)).usage());
        }
        let mut all = File { path: &path, text: &text(host.source(&path))? }.settings()?;
        all.sort_by_key(|setting| (setting.table.is_empty(), setting.place.line));
        Ok(Self { all, school: Some(folder.into()), typed: Vec::new() })
    }
}
