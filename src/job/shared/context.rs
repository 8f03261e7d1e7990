//! What every job is given, and what it gives back.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use jiff::civil::Date;

use super::host::Host;
use super::options::{Destination, Folder};
use super::settings::Settings;
use crate::diagnostic::{Batch, Result};
use crate::input::source::Source;
use crate::output::Format;
use crate::output::file::File;
use crate::roll_call::ledger::contents::Contents;

pub(crate) struct Context<'a> {
    pub(crate) host: &'a dyn Host,
    pub(crate) settings: Settings,
    pub(crate) today: Date,
}

impl<'a> Context<'a> {
    pub(crate) fn new(host: &'a dyn Host, settings: Settings) -> Self {
        Self { host, settings, today: host.now().date() }
    }

    /// The file that was named, or `instead` if a school's folder or none was, or else what is piped.
    pub(crate) fn named_or(
        &self,
        named: Option<&PathBuf>,
        instead: Option<&PathBuf>,
        setting: &'static str,
    ) -> Result<Source> {
        let is_school = named.is_some_and(|path| self.settings.is_school(path));
        let path = if is_school { instead } else { named.or(instead) };
        match path {
            Some(path) => Ok(self.host.source(path)),
            None if is_school => Err(fault!("settings-lack", setting).option(setting).usage()),
            None => Ok(self.host.source(Path::new("-"))),
        }
    }
}

#[derive(Default)]
pub(crate) struct Output {
    pub(crate) report: Vec<u8>,
    pub(crate) format: Option<Format>,
    pub(crate) to: Destination,
    /// Only its owner may read the report.
    pub(crate) is_private: bool,
    /// What a `make` command prepared.
    pub(crate) files: Vec<File>,
    pub(crate) folder: Option<Folder>,
    /// Whether a file that one of those would replace has been filled in, and must be kept.
    pub(crate) is_filled_in: Option<fn(Source) -> bool>,
    pub(crate) warnings: Batch,
    /// Something that was asked for has been set aside.
    pub(crate) is_partial: bool,
    /// A secret that was made for this run, which the user must be shown.
    pub(crate) new_secret: Option<String>,
    /// Files in an input folder that turned out to be reports, and so may be replaced.
    pub(crate) passed_over: Vec<String>,
    /// The folders that were read. Nothing in them may be replaced but a report.
    pub(crate) folders: Vec<PathBuf>,
    /// Messages for standard error alone. The report has said them in its own way, or they do not bear on it.
    pub(crate) asides: Batch,
    pub(crate) contents: Vec<Contents>,
}

impl Destination {
    pub(crate) fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| path.as_os_str() != "-")
    }

    pub(crate) fn format(&self, offered: &[Format]) -> Result<Format> {
        let extension = self.path().and_then(Path::extension).and_then(|extension| extension.to_str());
        let format = self
            .format
            .or(extension.and_then(|extension| Format::from_str(extension, true).ok()))
            .unwrap_or(Format::Text);
        if offered.contains(&format) {
            return Ok(format);
        }
        Err(fault!("format-not-offered", format = format.extension()).option("--format FORMAT").usage())
    }
}
