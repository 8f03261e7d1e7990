//! Settings files. Their keys are the commands' long flags, and are checked by the commands' own definitions.

pub(crate) mod edit;
mod file;
mod flags;
pub(crate) mod table;

use std::path::{Path, PathBuf};

use crate::diagnostic::Place;
use crate::language::Language;
pub(crate) use file::text;
pub(crate) use flags::{leaves, misfit};

/// A folder that holds this is a school's folder.
pub(crate) const SCHOOL_FILE: &str = "homeroom.toml";

#[derive(Clone, serde::Serialize)]
pub(crate) struct Setting {
    /// The command that it is for. Empty for every command that has the flag.
    table: String,
    key: String,
    values: Vec<String>,
    #[serde(skip)]
    place: Place,
    /// That of its file, which its paths are relative to.
    #[serde(skip)]
    folder: PathBuf,
}

impl Setting {
    fn is_for(&self, command: &str) -> bool {
        self.table.is_empty() || self.table == command
    }

    fn path(&self, value: &str) -> PathBuf {
        if value == "-" { value.into() } else { self.folder.join(value) }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Settings {
    /// Of two for one flag, the earlier wins.
    pub(crate) all: Vec<Setting>,
    school: Option<PathBuf>,
    /// The flags that were given with the command, and did not come from here.
    typed: Vec<String>,
}

impl Settings {
    fn for_command<'a>(&'a self, command: &'a str) -> impl DoubleEndedIterator<Item = &'a Setting> {
        self.all.iter().filter(move |setting| setting.is_for(command))
    }

    /// These paths as a setting with this key has them, if one does.
    pub(crate) fn as_written(&self, key: &str, paths: &[PathBuf]) -> Vec<String> {
        let gives_them =
            |setting: &&Setting| setting.values.iter().map(|value| setting.path(value)).eq(paths.iter().cloned());
        let setting = self.all.iter().filter(|setting| setting.key == key).find(gives_them);
        setting.map(|setting| setting.values.clone()).unwrap_or_default()
    }

    /// Whether all of them lie in tables, as those of a `reprint.toml` do.
    pub(crate) fn is_from_reprint(&self) -> bool {
        self.all.iter().all(|setting| !setting.table.is_empty())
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
