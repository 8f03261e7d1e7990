//! Settings files. Their keys are the commands' long flags.

pub(crate) mod edit;
mod file;
mod keys;
pub(crate) mod table;

use std::path::{Path, PathBuf};

use crate::diagnostic::Place;
use crate::language::Language;
#[cfg(feature = "cli")]
pub(crate) use file::File;
pub(crate) use file::text;

/// A folder that holds this is a school's folder.
pub(crate) const SCHOOL_FILE: &str = "homeroom.toml";

#[derive(Clone)]
pub(crate) struct Setting {
    /// The command that it is for. Empty for every command that has the flag.
    pub(crate) table: String,
    pub(crate) key: String,
    pub(crate) values: Vec<String>,
    pub(crate) place: Place,
    /// That of its file, which its paths are relative to.
    folder: PathBuf,
}

impl Setting {
    pub(crate) fn is_for(&self, command: &str) -> bool {
        self.table.is_empty() || self.table == command
    }

    pub(crate) fn path(&self, value: &str) -> PathBuf {
        if value == "-" { value.into() } else { self.folder.join(value) }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Settings {
    /// Of two for one flag, the earlier wins.
    pub(crate) all: Vec<Setting>,
    pub(crate) school: Option<PathBuf>,
    /// The flags that were given with the command, and did not come from here.
    pub(crate) typed: Vec<String>,
}

impl Settings {
    pub(crate) fn for_command<'a>(&'a self, command: &'a str) -> impl DoubleEndedIterator<Item = &'a Setting> {
        self.all.iter().filter(move |setting| setting.is_for(command))
    }

    /// These paths as a setting with this key has them, if one does.
    pub(crate) fn as_written(&self, key: &str, paths: &[PathBuf]) -> Vec<String> {
        let gives_them =
            |setting: &&Setting| setting.values.iter().map(|value| setting.path(value)).eq(paths.iter().cloned());
        let setting = self.all.iter().filter(|setting| setting.key == key).find(gives_them);
        setting.map(|setting| setting.values.clone()).unwrap_or_default()
    }

    pub(crate) fn language(&self) -> Language {
        self.table("").text("language").and_then(Language::find).unwrap_or_default()
    }

    pub(crate) fn was_typed(&self, flag: &str) -> bool {
        self.typed.iter().any(|typed| typed == flag)
    }

    pub(crate) fn is_school(&self, path: &Path) -> bool {
        self.school.as_deref() == Some(path)
    }
}
