//! A form that holds one of `api`'s requests. The reply has the files to write, in order, and then says how.

use std::path::Path;

use clap::Command;
use serde_json::json;

use super::form::{Form, World};
use crate::api::{self, Response};
use crate::diagnostic::Result;
use crate::job::shared::output::Output;
use crate::language::Language;
use crate::output::file::File;
use crate::output::{Format, json};
use crate::school::change::{How, Write};
use crate::school::journal::writer::Writer;
use crate::school::settings::{SCHOOL_FILE, Settings};

pub(super) fn answer(form: Form, world: World, language: Language, commands: fn() -> Command) -> Result<Output> {
    let request = serde_json::from_str(form.field("request").unwrap_or_default()).map_err(|_| fault!("form-broken"))?;
    let kept = form.field("writer").and_then(|kept| serde_json::from_str(kept).ok());
    let [folder, by] = ["folder", "by"].map(|name| form.field(name).unwrap_or_default().to_owned());
    let host = form.into_host(world, language);
    let mut writer = Writer::resumed(&by, kept, &host)?;
    let Response { value, change, download } = api::answer(request, Path::new(&folder), language, &mut writer, &host)?;
    // Settings are the commands' flags, so only the commands know them all.
    for write in change.writes.iter().filter(|write| write.path == SCHOOL_FILE) {
        Settings::default().add(Path::new(SCHOOL_FILE), &String::from_utf8_lossy(&write.bytes), &commands(), "")?;
    }
    let keying = change.keying.len();
    let writes: Vec<Write> = change.keying.into_iter().chain(change.writes).collect();
    let how = |write: &Write| match write.how {
        How::Add => "add",
        How::Create => "create",
        How::Replace { .. } => "replace",
    };
    let hows: Vec<&str> = writes.iter().map(how).collect();
    let summary =
        json!({ "value": value, "id": change.id, "writer": writer.to_keep(), "keying": keying, "hows": hows });
    let files = writes.into_iter().map(|write| File { name: write.path, bytes: write.bytes, is_private: false });
    let files = files.chain(download).chain([File::new("reply", Format::Json, json::document(&summary)?)]);
    Ok(Output { files: files.collect(), warnings: change.notes.warnings, ..Output::default() })
}
