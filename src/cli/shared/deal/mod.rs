//! What `make puzzles` and `make questions` share: their banks, their secret, and the check on a deal.

pub(crate) mod reprint;

use std::path::PathBuf;

use clap::builder::NonEmptyStringValueParser;
use serde::Serialize;

use crate::cli::shared::output::Output;
use crate::cli::shared::output::{Destination, Folder};
use crate::diagnostic::Result;
use crate::input::source::Source;
use crate::input::table::wanted::Wanted;
use crate::language::Language;
use crate::output::Format;
use crate::output::file::File;
use crate::questions::generate::{self, Level};
use crate::questions::question::{Found, Unusable};

use crate::school::School;
use crate::school::context::Context;
use crate::school::plans::check_deal;
use crate::school::reading::{self, Reading};
use crate::school::values::SchoolDays;

pub(crate) const FORMATS: &[Format] = &[Format::Text, Format::Json];

#[derive(clap::Args)]
#[group(id = "dealing")]
pub(crate) struct Options {
    /// Questions: typed, Aiken, GIFT, Moodle XML or a table; or a school's folder; - is standard input
    #[arg(value_name = "BANK")]
    banks: Vec<PathBuf>,

    /// The bank, if no other is named; may be repeated
    #[arg(long = "bank", value_name = "FILE")]
    usual_banks: Vec<PathBuf>,

    /// With no bank, deal from a made one of maths questions
    #[arg(long, ignore_case = true)]
    level: Option<Level>,

    /// Deal only questions on this topic; may be repeated
    #[arg(long = "topic", value_name = "TOPIC")]
    pub(crate) topics: Vec<String>,

    #[command(flatten)]
    pub(crate) school_days: SchoolDays,

    /// What the deal is drawn from [default: HOMEROOM_SECRET, else a random one]
    #[arg(long, value_name = "TEXT", value_parser = NonEmptyStringValueParser::new())]
    secret: Option<String>,

    /// Keep every question's options in the bank's order
    #[arg(long)]
    pub(crate) keep_order: bool,

    /// Refuse to go on unless the bank and settings give this deal, as reprint.toml has it
    #[arg(long, value_name = "CODE")]
    deal: Option<String>,

    #[command(flatten)]
    pub(crate) folder: Folder,

    #[command(flatten)]
    pub(crate) to: Destination,

    #[command(flatten)]
    pub(crate) reading: reading::Options,
}

/// What a run deals from.
pub(crate) struct Origin {
    pub(crate) secret: String,
    /// It was made for this run.
    is_secret_new: bool,
    /// That of a made bank.
    pub(crate) level: Option<Level>,
    /// Those of the teacher's own banks, without their folders.
    file_names: Vec<String>,
    /// The same as the settings have them, if it is the settings that name them.
    in_settings: Vec<String>,
}

/// Any of these asks for a deal of its own, and not for the school's plans.
const DEALING: [&str; 14] = [
    "bank",
    "class-level",
    "closed",
    "deal",
    "every",
    "hide-options",
    "keep-order",
    "level",
    "questions",
    "secret",
    "settings",
    "ssid",
    "topic",
    "weekdays",
];

impl Options {
    /// The school, if it is the only input and nothing was typed that would change a deal.
    pub(crate) fn school<'a>(&self, context: &'a Context) -> Result<Option<School<'a>>> {
        match &self.banks[..] {
            [folder]
                if context.settings.is_school(folder)
                    && !DEALING.iter().any(|flag| context.settings.was_typed(flag)) =>
            {
                School::new(folder, self.reading.language, context).map(Some)
            }
            _ => Ok(None),
        }
    }

    pub(crate) fn given_secret(&self, context: &Context) -> Option<String> {
        self.secret.clone().or(context.host.secret())
    }

    pub(crate) fn has_pages(&self) -> bool {
        self.folder.out_dir.is_some()
    }

    /// With no bank and no level, a bank of `usual_level` is made, or else one is piped.
    pub(crate) fn read(
        &self,
        wanted: Wanted,
        usual_level: Option<Level>,
        reading: &mut Reading,
        context: &Context,
    ) -> Result<(Origin, Vec<Found>)> {
        let given_secret = self.given_secret(context);
        let is_secret_new = given_secret.is_none();
        let secret = given_secret.or_else(|| context.host.random().map(crate::code::secret));
        let secret = secret.ok_or_else(|| fault!("secret-none").option("--secret TEXT"))?;
        let mut origin = Origin { secret, is_secret_new, level: None, file_names: Vec::new(), in_settings: Vec::new() };
        let mut sources: Vec<Source> = self.own_paths(context).iter().map(|path| context.host.source(path)).collect();
        if sources.is_empty() {
            origin.level = self.level.or(usual_level);
        }
        if let Some(level) = origin.level {
            let found = generate::bank(level, &origin.secret);
            return Ok((origin, found));
        }
        if sources.is_empty() {
            sources.push(context.named_or(self.banks.first(), None, "--bank FILE")?);
        }
        origin.file_names = sources.iter().map(|source| source.file_name.clone()).collect();
        origin.in_settings = context.settings.as_written("bank", &self.own_paths(context));
        Ok((origin, reading.banks(sources, wanted)?))
    }

    /// Those that are named, else those in the settings.
    fn own_paths(&self, context: &Context) -> Vec<PathBuf> {
        let named: Vec<PathBuf> = self.banks.iter().filter(|path| !context.settings.is_school(path)).cloned().collect();
        if named.is_empty() { self.usual_banks.clone() } else { named }
    }

    /// Refuses a deal that is not the one that was printed.
    pub(crate) fn check(&self, code: &str) -> Result<()> {
        check_deal(self.deal.as_deref(), code)
    }

    pub(crate) fn output(
        &self,
        origin: Option<Origin>,
        report: Vec<u8>,
        files: Vec<File>,
        reading: Reading,
    ) -> Result<Output> {
        Ok(Output {
            report,
            format: Some(self.to.format(FORMATS)?),
            to: self.to.clone(),
            is_private: true,
            files,
            folder: Some(self.folder.clone()),
            new_secret: origin.filter(|origin| origin.is_secret_new).map(|origin| origin.secret),
            ..reading.into()
        })
    }
}

/// The skipped questions, for JSON.
pub(crate) fn skipped(skipped: &[Unusable]) -> impl Serialize {
    #[derive(Serialize)]
    struct Skipped<'a> {
        file: &'a str,
        line: u64,
        reason: String,
    }
    crate::output::json::Each(|| {
        skipped.iter().map(|Unusable { place, reason, .. }| Skipped {
            file: &place.file,
            line: place.line,
            reason: Language::default().say(reason),
        })
    })
}
