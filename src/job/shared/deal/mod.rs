//! What `make puzzles` and `make questions` share: their banks, their secret, and what a reprint needs.

use std::path::PathBuf;

use clap::builder::NonEmptyStringValueParser;
use jiff::civil::Date;
use serde::Serialize;

use crate::calendar::Calendar;
use crate::date::shown;
use crate::diagnostic::Result;
use crate::input::source::Source;
use crate::input::table::search::Wanted;
use crate::job::shared::context::{Context, Output};
use crate::job::shared::options::{Destination, Folder, SchoolDays};
use crate::job::shared::reading::{self, Reading};
use crate::language::Language;
use crate::output::Format;
use crate::output::file::File;
use crate::phrase::Phrase;
use crate::questions::bank;
use crate::questions::generate::{self, Level};
use crate::questions::question::{Found, Unusable};
use crate::questions::sift::Bank;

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

/// A run's secret and questions.
pub(crate) struct Start {
    pub(crate) secret: String,
    is_new: bool,
    /// That of a made bank.
    pub(crate) level: Option<Level>,
    names: Vec<String>,
}

/// The settings that decide a deal, as TOML and in words.
pub(crate) struct Reprint {
    command: &'static str,
    table: toml::Table,
    pub(crate) words: Vec<Phrase>,
}

impl Reprint {
    pub(crate) fn set(&mut self, key: &str, value: impl Into<toml::Value>) {
        self.table.insert(key.into(), value.into());
    }

    pub(crate) fn file(&self) -> File {
        File {
            name: "reprint.toml".into(),
            bytes: format!("[{}]\n{}", self.command, self.table).into_bytes(),
            is_private: true,
        }
    }

    /// It names no secret, so it is the same in every shell.
    pub(crate) fn command(&self, start: &Start) -> String {
        let quoted = |name: &String| {
            if name.chars().all(|c| c.is_alphanumeric() || "._-".contains(c)) {
                format!(" {name}")
            } else {
                format!(" \"{name}\"")
            }
        };
        format!(
            "homeroom make {}{} --settings reprint.toml --out-dir reprint",
            self.command,
            start.names.iter().map(quoted).collect::<String>()
        )
    }
}

impl Options {
    pub(crate) fn given_secret(&self, context: &Context) -> Option<String> {
        self.secret.clone().or(context.host.secret())
    }

    /// With no bank and no level, `usual` is the level, or else the bank is piped.
    pub(crate) fn read(
        &self,
        wanted: Wanted,
        usual: Option<Level>,
        reading: &mut Reading,
        context: &Context,
    ) -> Result<(Start, Vec<Found>)> {
        let given = self.given_secret(context);
        let language = reading.language;
        let is_new = given.is_none();
        let secret = given
            .or_else(|| context.host.random().map(crate::code::secret))
            .ok_or_else(|| fault!("secret-none").option("--secret TEXT"))?;
        let named: Vec<&PathBuf> = self.banks.iter().filter(|path| !context.settings.is_school(path)).collect();
        let paths = if named.is_empty() { self.usual_banks.iter().collect() } else { named };
        let level = self.level.or(usual).filter(|_| paths.is_empty());
        let sources = match level {
            Some(level) => vec![Source::from_bytes(
                level.name(),
                "bank.gift",
                format!("\u{FEFF}{}", generate::gift(level, &secret, generate::USUAL)),
            )],
            None if paths.is_empty() => vec![context.named_or(self.banks.first(), None, "--bank FILE")?],
            None => paths.into_iter().map(|path| context.host.source(path)).collect(),
        };
        let names = sources
            .iter()
            .filter(|_| level.is_none())
            .map(|it| if it.file_name.is_empty() { "-".into() } else { it.file_name.clone() });
        let start = Start { secret, is_new, level, names: names.collect() };
        let mut found = Vec::new();
        reading.all(sources, |input, renames, notes| {
            bank::read(input, wanted, renames, language, notes).map(|bank| found.extend(bank))
        })?;
        Ok((start, found))
    }

    pub(crate) fn check(&self, code: &str) -> Result<()> {
        match &self.deal {
            Some(deal) if !deal.trim().eq_ignore_ascii_case(code) => {
                Err(fault!("deal-differs", deal, code).option("--deal CODE").into())
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn reprint(
        &self,
        command: &'static str,
        start: &Start,
        bank: &Bank,
        (from, until): (Date, Date),
        calendar: &Calendar,
        code: &str,
    ) -> Reprint {
        let closed: Vec<String> = calendar.closed().iter().map(ToString::to_string).collect();
        let words = [
            Some(msg!("reprint-from", date = shown("full", &from))),
            Some(msg!("reprint-secret", secret = start.secret)),
            Some(msg!(if calendar.weekdays { "reprint-weekdays" } else { "reprint-all-days" })),
            (!closed.is_empty()).then(|| msg!("reprint-closed", closed)),
            self.keep_order.then(|| msg!("reprint-keep-order")),
            start.level.map(|level| msg!("reprint-level", level = msg!(format!("level-{}", level.name())))),
            Some(msg!(
                "reprint-bank",
                count = bank.usable.len(),
                repeated = bank.repeated,
                skipped = bank.skipped.len(),
                code
            )),
        ];
        let mut reprint = Reprint { command, table: toml::Table::new(), words: words.into_iter().flatten().collect() };
        let read = &self.reading;
        let columns = read
            .any_columns
            .iter()
            .chain(&read.columns)
            .filter(|(role, _)| bank::QUESTIONS.roles.concat().contains(&role.as_str()));
        let columns: Vec<String> = columns.map(|(role, header)| format!("{role}={header}")).collect();
        let encodings = read
            .encodings
            .iter()
            .map(|(file, it)| format!("{file}{}{}", if file.is_empty() { "" } else { "=" }, it.name()));
        let texts = [
            ("from", from.to_string()),
            ("until", until.to_string()),
            ("secret", start.secret.clone()),
            ("deal", code.into()),
        ];
        let level = start.level.map(|level| ("level", level.name().into()));
        let language = (read.language != Language::default()).then(|| ("language", read.language.code().into()));
        for (key, value) in texts.into_iter().chain(level).chain(language) {
            reprint.set(key, value);
        }
        for (key, value) in [("weekdays", calendar.weekdays), ("keep-order", self.keep_order)] {
            reprint.set(key, value);
        }
        reprint.set("closed", closed);
        for (key, values) in
            [("column", columns), ("encoding", encodings.collect())].into_iter().filter(|it| !it.1.is_empty())
        {
            reprint.set(key, values);
        }
        reprint
    }

    pub(crate) fn output(
        &self,
        start: Start,
        (report, format): (Vec<u8>, Format),
        files: Vec<File>,
        reading: Reading,
    ) -> Output {
        let to = self.to.clone();
        let folder = Some(self.folder.clone());
        let new_secret = start.is_new.then_some(start.secret);
        Output { report, format: Some(format), to, is_private: true, files, folder, new_secret, ..reading.output() }
    }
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
            reason: Language::default().say(&reason.phrase),
        })
    })
}
