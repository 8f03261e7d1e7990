//! A school's settings, for the page to show.

use std::path::Path;

use clap::Command;

use super::form::Form;
use crate::diagnostic::Result;
use crate::output::file::File;
use crate::output::{Format, json};
use crate::school::settings::{SCHOOL_FILE, Settings, text};

/// Those of the form's file, as JSON.
pub(super) fn read(form: &mut Form, root: &Command) -> Result<File> {
    let text = form.take_file().map(text).transpose()?.unwrap_or_default();
    let mut settings = Settings::default();
    settings.add(Path::new(SCHOOL_FILE), &text, root, "")?;
    Ok(File::new("settings", Format::Json, json::document(&settings.all)?))
}
