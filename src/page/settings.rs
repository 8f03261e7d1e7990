//! Reading and changing `homeroom.toml` from the page. Its comments and its other settings stay as they are.

use std::path::Path;

use clap::Command;
use serde::Deserialize;
use toml_edit::{DocumentMut, Item};

use super::form::Form;
use crate::diagnostic::Result;
use crate::output::file::File;
use crate::output::{Format, json};
use crate::school::settings::{SCHOOL_FILE, Settings, text};

#[derive(Deserialize)]
#[serde(untagged)]
enum Value {
    Switch(bool),
    One(String),
    Several(Vec<String>),
}

/// The form's file, if it has one, after the changes in its field `changes`; and then its settings, as JSON.
/// Each change is a table, which is empty for the top, a key, and a value, which is null to remove it.
/// An empty key removes the table. The field `schedule` is a `reprint.toml`, whose table first replaces the file's.
pub(super) fn change(form: &mut Form, root: &Command) -> Result<Vec<File>> {
    let changes: Vec<(String, String, Option<Value>)> =
        serde_json::from_str(form.field("changes").unwrap_or("[]")).map_err(|_| fault!("form-broken"))?;
    let schedule: DocumentMut =
        form.field("schedule").unwrap_or_default().parse().map_err(|_| fault!("form-broken"))?;
    let mut text = form.take_file().map(text).transpose()?.unwrap_or_default();
    if let Ok(mut document) = text.parse::<DocumentMut>() {
        for (name, table) in schedule.iter() {
            document[name] = table.clone();
        }
        for (table, key, value) in changes {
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
        text = document.to_string();
    }
    let mut settings = Settings::default();
    settings.add(Path::new(SCHOOL_FILE), &text, root, "")?;
    Ok(vec![
        File { name: SCHOOL_FILE.into(), bytes: text.into_bytes(), is_private: false },
        File::new("settings", Format::Json, json::document(&settings.all)?),
    ])
}
