//! Settings files. Their keys are the commands' long flags, and are parsed by the commands' own definitions.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command};
use toml::de::{DeTable, DeValue};

use crate::diagnostic::{Diagnostic, Notes, Place, Result};
use crate::input::lines::Lines;
use crate::input::source::Source;
use crate::job::shared::host::Host;
use crate::job::shared::options::BadValue;
use crate::typed::quoted;

/// A folder that holds this is a school's folder.
pub(crate) const SCHOOL_FILE: &str = "homeroom.toml";
/// These hold pairs like `L=late`. One on the command line adds to the file's, and wins only for its own key.
const PAIRS: [&str; 3] = ["mark", "column", "encoding"];

#[derive(Clone, serde::Serialize)]
pub(crate) struct Setting {
    /// The command that it is for. Empty for every command that has the flag.
    pub(crate) table: String,
    pub(crate) key: String,
    pub(crate) values: Vec<String>,
    #[serde(skip)]
    place: Place,
    #[serde(skip)]
    folder: PathBuf,
}

#[derive(Clone, Default)]
pub(crate) struct Settings {
    /// Of two for one flag, the earlier wins.
    pub(crate) all: Vec<Setting>,
    school: Option<PathBuf>,
}

/// The commands that do the work, such as `term` and `puzzles`.
pub(crate) fn leaves(root: &Command) -> Vec<&Command> {
    root.get_subcommands()
        .flat_map(|command| if command.has_subcommands() { leaves(command) } else { vec![command] })
        .collect()
}

fn flag<'a>(command: &'a Command, key: &str) -> Option<&'a Arg> {
    command.get_arguments().find(|arg| arg.get_long() == Some(key) && key != "settings")
}

/// With nothing required, since a setting may supply it.
fn relaxed(command: Command) -> Command {
    let relax = |arg: Arg| arg.required(false).required_unless_present(clap::builder::Resettable::Reset);
    command.mut_args(relax).mut_subcommands(relaxed)
}

/// What clap found wrong with a value.
pub(crate) fn misfit(error: &clap::Error) -> Diagnostic {
    use clap::error::{ContextKind, ContextValue, ErrorKind};
    let reason = std::error::Error::source(error).and_then(|source| source.downcast_ref::<BadValue>());
    match (error.kind(), reason, error.get(ContextKind::ValidValue)) {
        (_, Some(BadValue(reason)), _) => fault!("setting-bad", reason),
        (ErrorKind::MissingRequiredArgument, ..) => fault!("setting-missing"),
        (ErrorKind::ArgumentConflict, ..) => fault!("setting-conflict"),
        (.., Some(ContextValue::Strings(values))) if !values.is_empty() => {
            fault!("setting-bad", reason = msg!("value-one-of", values))
        }
        _ => fault!("setting-bad", reason = msg!("value-other")),
    }
}

impl Setting {
    fn words(&self, arg: &Arg) -> Vec<OsString> {
        let is_path =
            arg.get_value_names().is_some_and(|names| names.iter().any(|name| name == "FILE" || name == "DIR"));
        // A column that is named for every command need not be in every command's tables.
        let key = if self.key == "column" && self.table.is_empty() { "any-column" } else { &self.key };
        let word = |value: &String| match (arg.get_action(), value.as_str()) {
            (ArgAction::SetTrue, "true") => Some(format!("--{key}").into()),
            (ArgAction::SetTrue, "false") => None,
            _ => {
                let mut word = OsString::from(format!("--{key}="));
                word.push(if is_path && value != "-" { self.folder.join(value) } else { value.into() });
                Some(word)
            }
        };
        self.values.iter().filter_map(word).collect()
    }

    /// It must suit each command that it is for, or if it is for all, one of them.
    fn check(&self, commands: &[&Command], running: &str) -> Result<(), Diagnostic> {
        let mut holders: Vec<_> =
            commands.iter().filter(|it| self.table.is_empty() || it.get_name() == self.table).collect();
        if holders.is_empty() {
            let tables: Vec<_> =
                commands.iter().filter(|it| flag(it, "language").is_some()).map(|it| it.get_name()).collect();
            return Err(fault!("setting-table", table = quoted(&self.table), tables));
        }
        holders.retain(|command| flag(command, &self.key).is_some());
        if holders.iter().any(|command| command.get_name() == running) {
            holders.retain(|command| command.get_name() == running);
        }
        let mut fault = fault!("setting-unknown", key = quoted(&self.key));
        for (command, arg) in holders.into_iter().filter_map(|command| Some((command, flag(command, &self.key)?))) {
            match (**command).clone().no_binary_name(true).try_get_matches_from(self.words(arg)) {
                Ok(_) => return Ok(()),
                Err(_) if self.values.len() > 1 && !matches!(arg.get_action(), ArgAction::Append) => {
                    fault = fault!("setting-list")
                }
                Err(error) => fault = misfit(&error),
            }
        }
        Err(fault)
    }
}

/// The whole of a small text file.
pub(crate) fn text(source: Source) -> Result<String> {
    let bytes = (source.open)().map_err(|error| crate::input::lines::unreadable(&Place::file(&source.name), &error))?;
    let mut lines = Lines::new(bytes, &source.name, encoding_rs::UTF_8);
    let mut text = String::new();
    while lines.advance()? {
        text += &format!("{}\n", lines.text());
        if text.len() > 1 << 16 {
            return Err(fault!("settings-long").at(lines.place()).into());
        }
    }
    Ok(text)
}

impl Settings {
    /// Adds a file's settings, after checking them against `root`'s commands.
    pub(crate) fn add(&mut self, path: &Path, text: &str, root: &Command, running: &str) -> Result<()> {
        let file = Place::file(&path.display().to_string());
        let root = relaxed(root.clone());
        let commands = leaves(&root);
        let mut notes = Notes::default();
        let mut found = Vec::new();
        let line = |at: usize| text.get(..at).unwrap_or(text).matches('\n').count();
        let at = |start: usize, fault: Diagnostic| {
            let shown = text.lines().nth(line(start)).unwrap_or_default();
            fault.at(file.line(line(start) as u64 + 1)).showing(shown, 0..shown.len())
        };
        let top = DeTable::parse(text)
            .map_err(|error| at(error.span().map_or(0, |span| span.start), fault!("settings-syntax")))?;
        for (key, value) in top.get_ref() {
            let entries = match value.get_ref() {
                DeValue::Table(table) => table.iter().map(|entry| (key.get_ref().as_ref(), entry)).collect(),
                _ => vec![("", (key, value))],
            };
            for (table, (key, value)) in entries {
                let items = value.get_ref().as_array().map_or(std::slice::from_ref(value), |items| &items[..]);
                let values = items
                    .iter()
                    .map(|item| item.get_ref().as_str().or(text.get(item.span())).unwrap_or_default().to_owned());
                let place = file.line(line(key.span().start) as u64 + 1);
                let folder = path.parent().unwrap_or(path).into();
                let setting = Setting {
                    table: table.into(),
                    key: key.get_ref().to_string(),
                    values: values.collect(),
                    place,
                    folder,
                };
                notes.keep(setting.check(&commands, running).map_err(|fault| at(key.span().start, fault)));
                found.push(setting);
            }
        }
        found.sort_by_key(|setting| (setting.table.is_empty(), setting.place.line));
        self.all.extend(found);
        notes.check()
    }

    /// Reads `--settings`, and that of a school's folder among the inputs. Adds them to `words`, which name a command of `root`.
    pub(crate) fn apply(root: &Command, words: &mut Vec<OsString>, host: &dyn Host) -> Result<Self> {
        let mut settings = Self::default();
        let is_folder = |word: &OsString| host.list(Path::new(word)).is_some();
        if !words.iter().skip(2).any(|word| word.to_string_lossy().starts_with("--settings") || is_folder(word)) {
            return Ok(settings);
        }
        let Ok(matches) = relaxed(root.clone()).try_get_matches_from(&*words) else { return Ok(settings) };
        let mut command = root;
        let mut given = &matches;
        let mut depth = 1;
        while let Some((found, below)) =
            given.subcommand().and_then(|(name, below)| Some((command.find_subcommand(name)?, below)))
        {
            command = found;
            given = below;
            depth += 1;
        }
        let paths = |id: &str| given.try_get_many::<PathBuf>(id).ok().flatten().into_iter().flatten();
        let mut inputs = command.get_positionals().flat_map(|arg| paths(arg.get_id().as_str()));
        let has_settings = |folder: &&PathBuf| {
            host.list(folder).and_then(Result::ok).is_some_and(|all| all.iter().any(|path| path.ends_with(SCHOOL_FILE)))
        };
        settings.school = inputs.find(has_settings).cloned();
        if let Some(other) = inputs.find(|path| has_settings(path) && !settings.is_school(path)) {
            return Err(fault!("settings-two-schools").at(Place::file(&other.display().to_string())).usage());
        }
        for path in paths("settings").cloned().chain(settings.school.as_ref().map(|school| school.join(SCHOOL_FILE))) {
            settings.add(&path, &text(host.source(&path))?, root, command.get_name())?;
        }
        words.splice(depth..depth, settings.words(command, Some(given)));
        Ok(settings)
    }

    /// The flags that these settings give to a command, leaving out those that `given` overrules.
    pub(crate) fn words(&self, command: &Command, given: Option<&ArgMatches>) -> Vec<OsString> {
        let is_given = |arg: &Arg| {
            given.is_some_and(|given| given.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine))
        };
        let mut taken: Vec<&Arg> = command.get_arguments().filter(|arg| is_given(arg)).collect();
        let clash = |one: &Arg, other: &Arg| {
            command.get_arg_conflicts_with(one).iter().any(|arg| arg.get_id() == other.get_id())
        };
        let mut words = Vec::new();
        for setting in self.all.iter().filter(|setting| setting.table.is_empty() || setting.table == command.get_name())
        {
            let Some(arg) = flag(command, &setting.key) else { continue };
            let is_overruled =
                taken.iter().any(|other| other.get_id() == arg.get_id() || clash(arg, other) || clash(other, arg));
            if PAIRS.contains(&setting.key.as_str()) || !is_overruled {
                words.splice(..0, setting.words(arg));
                taken.push(arg);
            }
        }
        words
    }

    pub(crate) fn is_school(&self, path: &Path) -> bool {
        self.school.as_deref() == Some(path)
    }

    pub(crate) fn has(&self, table: &str, key: &str) -> bool {
        self.all.iter().any(|setting| setting.key == key && setting.table == table)
    }
}
