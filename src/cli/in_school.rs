//! What the commands that work on a school's journal share.

use std::path::{Path, PathBuf};

use super::computer::Computer;
use super::signals::HeldSignals;
use super::{save, show};
use crate::diagnostic::Result;
use crate::disk::store;
use crate::language::Language;
use crate::school::School;
use crate::school::change::Change;
use crate::school::context::Context;
use crate::school::journal::writer::Writer;
use crate::school::reading;
use crate::school::settings::Settings;

#[derive(clap::Args)]
pub(super) struct InSchool {
    /// A school's folder
    #[arg(value_name = "SCHOOL")]
    folder: PathBuf,
    /// The language of messages: en, es, ko or zh [default: the school's]
    #[arg(long, value_name = "CODE", value_parser = reading::language)]
    language: Option<Language>,
}

#[derive(clap::Args)]
pub(super) struct Author {
    /// Who is entering it [default: this computer's user]
    #[arg(long, value_name = "NAME")]
    by: Option<String>,
}

/// What a command runs with. The `language` is that in which its faults are then shown.
pub(super) struct Run<'a> {
    pub(super) computer: &'a Computer,
    pub(super) language: &'a mut Language,
}

impl InSchool {
    pub(super) fn open<T>(&self, run: Run, work: impl FnOnce(&School) -> Result<T>) -> Result<T> {
        let settings = Settings::of_school(&self.folder, run.computer)?;
        *run.language = self.language.unwrap_or(settings.language());
        let context = Context::new(run.computer, settings);
        work(&School::new(&self.folder, *run.language, &context)?)
    }

    /// Saves a change, and prints its entry's ID.
    pub(super) fn record(
        &self,
        author: &Author,
        run: Run,
        change: impl FnOnce(&School, &Writer) -> Result<Change>,
    ) -> Result<()> {
        self.open(run, |school| {
            let writer = Writer::new(&author.name(), school.context.host)?;
            finish(change(school, &writer)?, &self.folder, school.language())
        })
    }
}

fn finish(mut change: Change, folder: &Path, language: Language) -> Result<()> {
    let signals = HeldSignals::new();
    store::change(folder, &mut change)?;
    drop(signals);
    show::diagnostics(&change.notes.warnings, language);
    change.id.iter().try_for_each(|id| save::to_stdout(format!("{id}\n").as_bytes()))
}

impl Author {
    fn name(&self) -> String {
        let user = || {
            ["USER", "USERNAME", "LOGNAME"]
                .into_iter()
                .find_map(|name| std::env::var(name).ok().filter(|it| !it.is_empty()))
        };
        self.by.clone().or_else(user).unwrap_or_else(|| "homeroom".into())
    }
}
