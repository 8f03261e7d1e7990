//! What `make puzzles` and `make questions` share: their banks, their secret, and the check on a deal.

pub(crate) mod reprint;

use std::path::PathBuf;

use clap::ValueEnum;
use clap::builder::NonEmptyStringValueParser;
use serde::Serialize;

use crate::diagnostic::Result;
use crate::input::source::Source;
use crate::input::table::wanted::Wanted;
use crate::job::shared::output::Output;
use crate::job::shared::output::{Destination, Folder};
use crate::language::Language;
use crate::output::Format;
use crate::output::file::File;
use crate::questions::bank;
use crate::questions::generate::{self, Level};
use crate::questions::question::{Found, Unusable};
use crate::questions::sift::Bank;
use crate::school::context::Context;
use crate::school::reading::{self, Reading};
use crate::school::settings::table::Table;
use crate::school::values::{BadValue, SchoolDays, or_bad};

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

pub(crate) fn level(name: &str) -> Result<Level, BadValue> {
    or_bad(Level::from_str(name, true).ok(), "value-other")
}

impl Options {
    /// Those that a table of the settings gives.
    pub(crate) fn kept(table: &Table) -> Result<Self> {
        Ok(Self {
            banks: Vec::new(),
            usual_banks: table.paths("bank"),
            level: table.one("level", level)?,
            school_days: SchoolDays::kept(table)?,
            secret: table.text("secret").map(String::from),
            keep_order: table.is_on("keep-order"),
            deal: table.text("deal").map(String::from),
            folder: Folder::default(),
            to: Destination::default(),
            reading: reading::Options::kept(table)?,
        })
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
            let found = read_made_bank(level, &origin.secret, wanted, reading)?;
            return Ok((origin, found));
        }
        if sources.is_empty() {
            sources.push(context.named_or(self.banks.first(), None, "--bank FILE")?);
        }
        origin.file_names = sources.iter().map(|source| source.file_name.clone()).collect();
        origin.in_settings = context.settings.as_written("bank", &self.own_paths(context));
        Ok((origin, read_banks(sources, wanted, reading)?))
    }

    /// Those that are named, else those in the settings.
    fn own_paths(&self, context: &Context) -> Vec<PathBuf> {
        let named: Vec<PathBuf> = self.banks.iter().filter(|path| !context.settings.is_school(path)).cloned().collect();
        if named.is_empty() { self.usual_banks.clone() } else { named }
    }

    /// Refuses a deal that is not the one that was printed.
    pub(crate) fn check(&self, code: &str) -> Result<()> {
        match &self.deal {
            Some(deal) if !deal.trim().eq_ignore_ascii_case(code) => {
                Err(fault!("deal-differs", deal, code).option("--deal CODE").into())
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn output(&self, origin: Origin, report: Vec<u8>, files: Vec<File>, reading: Reading) -> Result<Output> {
        Ok(Output {
            report,
            format: Some(self.to.format(FORMATS)?),
            to: self.to.clone(),
            is_private: true,
            files,
            folder: Some(self.folder.clone()),
            new_secret: origin.is_secret_new.then_some(origin.secret),
            ..reading.into()
        })
    }
}

/// Its byte-order mark overrules whatever encoding has been chosen for the school's files.
pub(crate) fn read_made_bank(level: Level, secret: &str, wanted: Wanted, reading: &mut Reading) -> Result<Vec<Found>> {
    let gift = format!("\u{FEFF}{}", generate::gift(level, secret, generate::USUAL));
    read_banks(vec![Source::from_bytes(level.name(), "bank.gift", gift)], wanted, reading)
}

fn read_banks(sources: Vec<Source>, wanted: Wanted, reading: &mut Reading) -> Result<Vec<Found>> {
    let language = reading.language;
    let mut found = Vec::new();
    reading.all(sources, |input, renames, notes| {
        found.extend(bank::read(input, wanted, renames, language, notes)?);
        Ok(())
    })?;
    Ok(found)
}

/// The skipped questions, for JSON.
pub(crate) fn skipped(bank: &Bank) -> impl Serialize {
    #[derive(Serialize)]
    struct Skipped<'a> {
        file: &'a str,
        line: u64,
        reason: String,
    }
    crate::output::json::Each(|| {
        bank.skipped.iter().map(|Unusable { place, reason, .. }| Skipped {
            file: &place.file,
            line: place.line,
            reason: Language::default().say(reason),
        })
    })
}
