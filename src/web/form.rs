//! A posted form as a job's sources and options. Its fields are named after the command's flags.

use axum::extract::Multipart;
use axum::extract::multipart::MultipartError;
use clap::error::{ContextKind, ErrorKind};
use clap::{ArgAction, Args, Command, ValueEnum};

use super::reply::Refusal;
use crate::diagnostic::{Diagnostic, Result};
use crate::input::source::Source;
use crate::output::Format;

pub(super) const UPLOAD_LIMIT: usize = 64 << 20;

#[derive(Default)]
pub(super) struct Form {
    sources: Vec<Source>,
    pub(super) roster: Option<Source>,
    fields: Vec<(String, String)>,
}

impl Form {
    /// Nothing if the upload is past the limit.
    pub(super) async fn read(parts: &mut Multipart) -> Result<Option<Self>, MultipartError> {
        let (mut form, mut size) = (Self::default(), 0);
        while let Some(mut part) = parts.next_field().await? {
            let mut bytes = Vec::new();
            while let Some(chunk) = part.chunk().await? {
                size += chunk.len();
                if size > UPLOAD_LIMIT {
                    return Ok(None);
                }
                bytes.extend_from_slice(&chunk);
            }
            match (part.name().unwrap_or_default(), part.file_name()) {
                (_, None | Some("")) if bytes.trim_ascii().is_empty() => {}
                ("roster", Some(name)) => form.roster = Some(Source::from_bytes(name, name, bytes)),
                (_, Some(name)) => form.sources.push(Source::from_bytes(name, name, bytes)),
                ("text", None) => {
                    // The mark says UTF-8, whatever encoding has been chosen for the files.
                    let text = format!("\u{FEFF}{}", String::from_utf8_lossy(&bytes));
                    form.sources.push(Source::from_bytes("pasted text", "", text));
                }
                (name, None) => form.fields.push((name.into(), String::from_utf8_lossy(&bytes).into_owned())),
            }
        }
        Ok(Some(form))
    }

    pub(super) fn sources(&mut self) -> Result<Vec<Source>> {
        if self.sources.is_empty() {
            return Err(Diagnostic::new("there is nothing to read yet", "choose a file, or paste text or cells").into());
        }
        Ok(std::mem::take(&mut self.sources))
    }

    pub(super) fn source(&mut self) -> Result<Source> {
        let sources = <[Source; 1]>::try_from(self.sources()?);
        let [only] =
            sources.map_err(|_| Diagnostic::new("this takes one file, or pasted text", "remove the others"))?;
        Ok(only)
    }

    /// Removes a field that is not one of the job's options.
    pub(super) fn take(&mut self, name: &str) -> Option<String> {
        self.fields.iter().position(|(field, _)| field == name).map(|at| self.fields.remove(at).1)
    }

    /// The format asked for; by default the last one offered.
    pub(super) fn format(&mut self, offered: &[Format]) -> Result<Format> {
        let asked = self.take("format").map_or(offered.last().copied(), |name| Format::from_str(&name, true).ok());
        let refusal = || Diagnostic::new("this report does not come in that format", "choose another").into();
        asked.filter(|format| offered.contains(format)).ok_or_else(refusal)
    }

    /// Parses the fields as the command line would parse its flags. `column.name` is `--column name=`.
    pub(super) fn options<T: Args>(&self) -> Result<T, Refusal> {
        let command = T::augment_args(Command::new("homeroom"));
        let mut words = vec!["homeroom".to_owned()];
        for (name, value) in &self.fields {
            let argument = command.get_arguments().find(|argument| argument.get_long() == Some(name));
            match (argument.map(clap::Arg::get_action), name.strip_prefix("column.")) {
                (_, Some(role)) => words.push(format!("--column={role}={value}")),
                (Some(ArgAction::SetTrue), _) => words.push(format!("--{name}")),
                (Some(ArgAction::Append), _) => {
                    words.extend(
                        value.lines().filter(|line| !line.trim().is_empty()).map(|line| format!("--{name}={line}")),
                    );
                }
                _ => words.push(format!("--{name}={value}")),
            }
        }
        command.try_get_matches_from(words).and_then(|matches| T::from_arg_matches(&matches)).map_err(|error| {
            let what = match error.kind() {
                ErrorKind::MissingRequiredArgument => "a setting that is needed is empty",
                ErrorKind::ArgumentConflict => "this setting cannot be used together with another that is filled in",
                _ => "a setting has a value that cannot be used",
            };
            let remedy =
                std::error::Error::source(&error).map_or("change it, and try again".into(), ToString::to_string);
            let flag = error.get(ContextKind::InvalidArg).map(ToString::to_string);
            Refusal::of_setting(&Diagnostic::new(what, remedy), flag.as_deref())
        })
    }
}
