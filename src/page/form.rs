//! A form's fields as a command's flags, which they are named after, and its files as a host.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use clap::{ArgAction, Command};

use crate::diagnostic::Result;
use crate::input::source::Source;
use crate::language::Language;
use crate::school::host::Host;
use crate::school::journal::KEPT;

/// The most bytes in a form.
pub(crate) const UPLOAD_LIMIT: usize = 64 << 20;

/// What only the page's host knows.
pub(crate) struct World {
    pub(crate) now: jiff::ZonedDateTime,
    pub(crate) random: Option<[u8; 20]>,
}

#[derive(Default)]
pub(crate) struct Form {
    fields: Vec<(String, String)>,
    /// Each one's field, its path, and its bytes unless the browser could not read it.
    files: Vec<(String, String, Option<Vec<u8>>)>,
    /// What the field `path` said of the next file, since a browser may take the folders out of a file's name.
    path: Option<String>,
    /// What the field `index` said of the next file: the path and size of each file that it is made of.
    index: Vec<(String, Option<usize>)>,
    pub(super) wanted: Wanted,
}

/// The files in `journal/kept` that a job asked for and was not given. There are too many for the page to send them all.
#[derive(Clone, Default)]
pub(super) struct Wanted(Arc<Mutex<BTreeSet<String>>>);

impl Wanted {
    fn add(&self, path: &Path) {
        let parts: Vec<_> = path.iter().skip(1).map(|part| part.to_string_lossy()).collect();
        if let ([_, folder, _], Ok(mut paths)) = (&parts[..], self.0.lock())
            && folder == KEPT
        {
            paths.insert(parts.join("/"));
        }
    }

    /// Within the school's folder.
    pub(super) fn paths(&self) -> Vec<String> {
        self.0.lock().map(|paths| paths.iter().cloned().collect()).unwrap_or_default()
    }
}

#[derive(Clone)]
struct Bytes(Arc<Vec<u8>>);

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

pub(crate) struct Uploads {
    files: BTreeMap<PathBuf, Option<Bytes>>,
    world: World,
    /// The name of pasted text.
    pasted: String,
    /// What stands for the bank that a `reprint.toml` needs, if none was given.
    no_bank: String,
    wanted: Wanted,
}

impl Form {
    pub(crate) fn add(&mut self, field: &str, file_name: Option<&str>, bytes: Vec<u8>) {
        let text = || String::from_utf8_lossy(&bytes).into_owned();
        match (field, file_name) {
            (_, None | Some("")) if bytes.trim_ascii().is_empty() => {}
            (_, Some(_)) if !self.index.is_empty() => self.add_joined(field, &bytes),
            (_, Some(name)) => {
                self.files.push((field.into(), self.path.take().unwrap_or_else(|| name.into()), Some(bytes)))
            }
            // The mark says UTF-8, whatever encoding has been chosen for the files.
            ("text", None) => {
                self.files.push((field.into(), "-".into(), Some(format!("\u{FEFF}{}", text()).into_bytes())))
            }
            ("path", None) => self.path = Some(text()),
            ("index", None) => self.index = serde_json::from_slice(&bytes).unwrap_or_default(),
            (_, None) => self.fields.push((field.into(), text())),
        }
    }

    /// A browser reads a year's rolls far sooner as one file than as thousands.
    fn add_joined(&mut self, field: &str, mut joined: &[u8]) {
        for (path, size) in std::mem::take(&mut self.index) {
            let (own, rest) = joined.split_at(size.unwrap_or(0).min(joined.len()));
            self.files.push((field.into(), path, size.map(|_| own.into())));
            joined = rest;
        }
    }

    pub(crate) fn field(&self, name: &str) -> Option<&str> {
        self.fields.iter().find(|(field, _)| field == name).map(|(_, value)| value.as_str())
    }

    pub(super) fn assume(&mut self, name: &str, value: &str) {
        self.fields.extend(self.field(name).is_none().then(|| (name.into(), value.into())));
    }

    pub(super) fn take_file(&mut self) -> Option<Source> {
        self.files.pop().and_then(|(_, name, bytes)| Some(Source::from_bytes(&name, &name, bytes?)))
    }

    pub(super) fn take_bytes(&mut self) -> Option<Vec<u8>> {
        self.files.pop().and_then(|(.., bytes)| bytes)
    }

    /// Its files, each under its own path.
    pub(super) fn into_host(self, world: World, language: Language) -> Uploads {
        let files =
            self.files.into_iter().map(|(_, name, bytes)| (name.into(), bytes.map(|bytes| Bytes(bytes.into()))));
        Uploads {
            files: files.collect(),
            world,
            pasted: language.word("form-pasted"),
            no_bank: language.word("page-input-bank"),
            wanted: self.wanted,
        }
    }

    /// The words that follow the command's name. `column.name` is `--column name=`, and `school` holds a folder's files.
    pub(super) fn into_words(
        self,
        command: &Command,
        world: World,
        language: Language,
    ) -> Result<(Vec<OsString>, Uploads)> {
        let flag = |name: &str| command.get_arguments().find(|argument| argument.get_long() == Some(name));
        let mut words = Vec::new();
        let mut inputs = Vec::<PathBuf>::new();
        let mut files = BTreeMap::new();
        for (name, value) in &self.fields {
            match (flag(name).map(clap::Arg::get_action), name.strip_prefix("column.")) {
                (_, Some(role)) => words.push(format!("--column={role}={value}")),
                (Some(ArgAction::SetTrue), _) => words.push(format!("--{name}")),
                (Some(ArgAction::Append), _) => words.extend(
                    value.lines().filter(|line| !line.trim().is_empty()).map(|line| format!("--{name}={line}")),
                ),
                _ => words.push(format!("--{name}={value}")),
            }
        }
        for (number, (field, name, bytes)) in self.files.into_iter().enumerate() {
            // Two files may have one name, as they may in two folders.
            let path = PathBuf::from(if files.contains_key(Path::new(&name)) {
                format!("{}/{name}", number + 1)
            } else {
                name
            });
            match field.as_str() {
                "roster" | "settings" if flag(&field).is_some() => words.push(format!("--{field}={}", path.display())),
                "school" => {
                    inputs.extend(path.iter().next().map(PathBuf::from).filter(|folder| !inputs.contains(folder)))
                }
                _ => inputs.push(path.clone()),
            }
            files.insert(path, bytes.map(|bytes| Bytes(bytes.into())));
        }
        let takes_several = |input: &clap::Arg| {
            matches!(input.get_action(), ArgAction::Append) || command.get_positionals().count() > 1
        };
        let takes = command.get_positionals().next().map(takes_several);
        let has_own = flag("level").is_some()
            && words.iter().any(|word| word.starts_with("--level=") || word.starts_with("--settings="));
        match (inputs.len(), takes) {
            (0, Some(_)) if !has_own => return Err(fault!("form-no-input").into()),
            (2.., Some(false)) => return Err(fault!("form-one-input").into()),
            _ => {}
        }
        let words =
            words.into_iter().chain(["--".into()]).map(OsString::from).chain(inputs.into_iter().map(OsString::from));
        let (pasted, no_bank) = (language.word("form-pasted"), language.word("page-input-bank"));
        Ok((words.collect(), Uploads { files, world, pasted, no_bank, wanted: self.wanted }))
    }
}

impl Host for Uploads {
    fn now(&self) -> jiff::ZonedDateTime {
        self.world.now.clone()
    }

    fn random(&self) -> Option<[u8; 20]> {
        self.world.random
    }

    fn source(&self, path: &Path) -> Source {
        let name = path.display().to_string();
        let file_name = path.file_name().unwrap_or_default().to_string_lossy();
        let missing = |name: &str| Source {
            open: Box::new(|| Err(io::ErrorKind::NotFound.into())),
            ..Source::from_bytes(name, &file_name, "")
        };
        match self.files.get(path).cloned().flatten() {
            Some(bytes) if name == "-" => Source::from_bytes(&self.pasted, "", bytes),
            Some(bytes) => Source::from_bytes(&name, &file_name, bytes),
            None if name == "-" => missing(&self.no_bank),
            None => {
                self.wanted.add(path);
                missing(&name)
            }
        }
    }

    fn list(&self, path: &Path) -> Option<io::Result<Vec<PathBuf>>> {
        crate::school::memory::within(&self.files, path).map(Ok)
    }

    fn shows_contents(&self) -> bool {
        true
    }
}
