//! Reading and changing `homeroom.toml` from the page. Its comments and its other settings stay as they are.

use std::path::Path;

use clap::Command;
use toml_edit::DocumentMut;

use super::form::Form;
use crate::diagnostic::Result;
use crate::output::file::File;
use crate::output::{Format, json};
use crate::school::settings::edit::{self, Edit};
use crate::school::settings::{SCHOOL_FILE, Settings, text};

/// The form's file, if it has one, after the changes in its field `changes`; and then its settings, as JSON.
/// The field `schedule` is a `reprint.toml`, whose table first replaces the file's.
pub(super) fn change(form: &mut Form, root: &Command) -> Result<Vec<File>> {
    let changes: Vec<Edit> =
        serde_json::from_str(form.field("changes").unwrap_or("[]")).map_err(|_| fault!("form-broken"))?;
    let schedule: DocumentMut =
        form.field("schedule").unwrap_or_default().parse().map_err(|_| fault!("form-broken"))?;
    let mut text = form.take_file().map(text).transpose()?.unwrap_or_default();
    if let Ok(mut document) = text.parse::<DocumentMut>() {
        for (name, table) in schedule.iter() {
            document[name] = table.clone();
        }
        edit::apply(&mut document, changes);
        text = document.to_string();
    }
    let mut settings = Settings::default();
    settings.add(Path::new(SCHOOL_FILE), &text, root, "")?;
    Ok(vec![
        File { name: SCHOOL_FILE.into(), bytes: text.into_bytes(), is_private: false },
        File::new("settings", Format::Json, json::document(&settings.all)?),
    ])
}
