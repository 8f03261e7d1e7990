//! What every job is given.

use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::host::Host;
use super::settings::Settings;
use crate::diagnostic::Result;
use crate::input::source::Source;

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
