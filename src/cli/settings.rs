//! Settings as the flags of the command that is being run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::diagnostic::{Cause, Diagnostic, Notes, Place, Result};
use crate::school::host::Host;
use crate::school::settings::{File, SCHOOL_FILE, Setting, Settings, text};
use crate::school::values::BadValue;
use crate::typed::quoted;

/// These hold pairs like `L=late`. One on the command line adds to the file's, and wins only for its own key.
const PAIRS: [&str; 5] = ["mark", "column", "encoding", "month", "settled"];

/// The commands that do the work, such as `term` and `puzzles`.
fn leaves(root: &Command) -> Vec<&Command> {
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
fn misfit(error: &clap::Error) -> Diagnostic {
    let reason = std::error::Error::source(error).and_then(|source| source.downcast_ref::<BadValue>());
    let fault = match (reason, error.kind(), error.get(ContextKind::ValidValue)) {
        (Some(BadValue(reason)), ..) => fault!("setting-bad", reason),
        (_, ErrorKind::MissingRequiredArgument, _) => fault!("setting-missing"),
        (_, ErrorKind::ArgumentConflict, _) => fault!("setting-conflict"),
        (.., Some(ContextValue::Strings(values))) if !values.is_empty() => {
            fault!("setting-bad", reason = msg!("value-one-of", values))
        }
        _ => fault!("setting-bad", reason = msg!("value-other")),
    };
    fault.because(Cause::BadSetting(None))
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
                word.push(if is_path { self.path(value) } else { value.into() });
                Some(word)
            }
        };
        self.values.iter().filter_map(word).collect()
    }

    /// It must suit the command that is running, if that has the flag. Otherwise any command that it is for will do.
    fn check(&self, commands: &[&Command], running: &str) -> Result<(), Diagnostic> {
        let meant: Vec<&Command> = commands.iter().copied().filter(|command| self.is_for(command.get_name())).collect();
        if meant.is_empty() {
            let jobs = commands.iter().filter(|command| flag(command, "language").is_some());
            let tables: Vec<&str> = jobs.map(|command| command.get_name()).collect();
            return Err(fault!("setting-table", table = quoted(&self.table), tables));
        }
        let mut holders: Vec<_> =
            meant.into_iter().filter_map(|command| Some((command, flag(command, &self.key)?))).collect();
        if holders.iter().any(|(command, _)| command.get_name() == running) {
            holders.retain(|(command, _)| command.get_name() == running);
        }
        let mut fault = fault!("setting-unknown", key = quoted(&self.key));
        for (command, arg) in holders {
            let Err(error) = command.clone().no_binary_name(true).try_get_matches_from(self.words(arg)) else {
                return Ok(());
            };
            let is_unwanted_list = self.values.len() > 1 && !matches!(arg.get_action(), ArgAction::Append);
            fault = if is_unwanted_list { fault!("setting-list") } else { misfit(&error) };
        }
        Err(fault)
    }
}

/// The command that some words name, and what they give it.
struct Invocation<'a> {
    command: &'a Command,
    given: &'a ArgMatches,
    /// How many words name it, as `homeroom make circle` has three.
    name_words: usize,
}

impl<'a> Invocation<'a> {
    fn new(root: &'a Command, matches: &'a ArgMatches) -> Self {
        let mut invocation = Self { command: root, given: matches, name_words: 1 };
        while let Some((name, given)) = invocation.given.subcommand()
            && let Some(command) = invocation.command.find_subcommand(name)
        {
            invocation = Self { command, given, name_words: invocation.name_words + 1 };
        }
        invocation
    }

    fn paths(&self, id: &str) -> impl Iterator<Item = &'a PathBuf> + use<'a> {
        self.given.try_get_many::<PathBuf>(id).ok().flatten().into_iter().flatten()
    }

    /// The school's folder among its inputs.
    fn school(&self, host: &dyn Host) -> Result<Option<PathBuf>> {
        let inputs = self.command.get_positionals().flat_map(|arg| self.paths(arg.get_id().as_str()));
        let mut schools = inputs.filter(|folder| {
            let entries = host.list(folder).and_then(Result::ok).unwrap_or_default();
            entries.iter().any(|path| path.ends_with(SCHOOL_FILE))
        });
        let Some(first) = schools.next() else { return Ok(None) };
        match schools.find(|other| *other != first) {
            Some(other) => Err(fault!("settings-two-schools").at(Place::path(other)).usage()),
            None => Ok(Some(first.clone())),
        }
    }

    fn typed(&self) -> impl Iterator<Item = &'a Arg> {
        let is_given = |arg: &&Arg| self.given.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine);
        self.command.get_arguments().filter(is_given)
    }

    /// The flags that the settings add, leaving out those that a given flag or an earlier setting overrules.
    fn flags_from(&self, settings: &Settings) -> Vec<OsString> {
        let mut taken: Vec<&Arg> = self.typed().collect();
        let mut words = Vec::new();
        for setting in settings.for_command(self.command.get_name()) {
            let Some(arg) = flag(self.command, &setting.key) else { continue };
            if PAIRS.contains(&setting.key.as_str()) || !taken.iter().any(|other| self.clash(arg, other)) {
                words.splice(..0, setting.words(arg));
                taken.push(arg);
            }
        }
        words
    }

    fn clash(&self, one: &Arg, other: &Arg) -> bool {
        let forbids = |one: &Arg, other: &Arg| self.command.get_arg_conflicts_with(one).contains(&other);
        one == other || forbids(one, other) || forbids(other, one)
    }
}

impl Settings {
    /// Adds a file's settings, after checking them against `root`'s commands.
    fn add(&mut self, path: &Path, text: &str, root: &Command, running: &str) -> Result<()> {
        let file = File { path, text };
        let mut settings = file.settings()?;
        let root = relaxed(root.clone());
        let commands = leaves(&root);
        let mut notes = Notes::default();
        for setting in &settings {
            if let Err(fault) = setting.check(&commands, running) {
                notes.error(file.showing_line(setting.place.clone(), fault));
            }
        }
        // A command's own table wins over the top.
        settings.sort_by_key(|setting| (setting.table.is_empty(), setting.place.line));
        self.all.extend(settings);
        notes.check()
    }

    /// Reads `--settings`, and that of a school's folder among the inputs. Adds them to `words`, which name a command of `root`.
    pub(crate) fn apply(root: &Command, words: &mut Vec<OsString>, host: &dyn Host) -> Result<Self> {
        let may_bring_settings =
            |word: &OsString| word.to_string_lossy().starts_with("--settings") || host.list(Path::new(word)).is_some();
        if !words.iter().skip(2).any(may_bring_settings) {
            return Ok(Self::default());
        }
        let Ok(matches) = relaxed(root.clone()).try_get_matches_from(&*words) else { return Ok(Self::default()) };
        let invocation = Invocation::new(root, &matches);
        let typed = invocation.typed().filter_map(Arg::get_long).map(String::from).collect();
        let mut settings = Self { all: Vec::new(), school: invocation.school(host)?, typed };
        let schools_file = settings.school.as_ref().map(|school| school.join(SCHOOL_FILE));
        for path in invocation.paths("settings").cloned().chain(schools_file) {
            settings.add(&path, &text(host.source(&path))?, root, invocation.command.get_name())?;
        }
        words.splice(invocation.name_words..invocation.name_words, invocation.flags_from(&settings));
        Ok(settings)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use clap::Subcommand;

    use super::*;

    #[test]
    fn the_page_knows_each_key_and_table_that_a_command_does() {
        let root = crate::cli::job::Job::augment_subcommands(Command::new("homeroom"));
        let flags = leaves(&root).into_iter().flat_map(Command::get_arguments).filter_map(Arg::get_long);
        let keys: BTreeSet<&str> = flags.filter(|flag| !["settings", "any-column"].contains(flag)).collect();
        assert_eq!(Vec::from_iter(keys).join(" "), Settings::KEYS);
        let tables: BTreeSet<&str> = leaves(&root).into_iter().map(Command::get_name).collect();
        assert_eq!(Vec::from_iter(tables).join(" "), Settings::TABLES);
    }
}
