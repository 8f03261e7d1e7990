//! The settings that decide a deal: as `reprint.toml`, and in words for the key.
//!
//! Each is written even where it has its usual value, so that no setting that a school adds later can change the deal.

use jiff::civil::Date;

use super::{Options, Origin};
use crate::calendar::Calendar;
use crate::date::shown;
use crate::questions::topic;
use crate::school::reading;

use crate::output::file::File;
use crate::phrase::Phrase;
use crate::questions::bank::QUESTIONS;
use crate::questions::sift::Bank;

/// What was dealt.
pub(crate) struct Deal<'a> {
    /// `puzzles` or `questions`.
    pub(crate) command: &'static str,
    pub(crate) origin: &'a Origin,
    pub(crate) bank: &'a Bank,
    pub(crate) from: Date,
    pub(crate) until: Date,
    pub(crate) calendar: &'a Calendar,
    pub(crate) code: &'a str,
}

pub(crate) struct Reprint {
    command: &'static str,
    table: toml::Table,
    pub(crate) words: Vec<Phrase>,
    /// It names no secret, so it is the same in every shell.
    pub(crate) command_line: String,
}

impl Reprint {
    pub(crate) fn new(deal: &Deal, options: &Options) -> Self {
        let banks: String = deal.origin.file_names.iter().map(|name| format!(" {}", as_argument(name))).collect();
        let command_line = format!("homeroom make {}{banks} --settings reprint.toml --out-dir reprint", deal.command);
        let mut reprint = Self { command: deal.command, table: toml::Table::new(), words: Vec::new(), command_line };
        reprint.add_start(deal);
        reprint.add_calendar(deal.calendar);
        reprint.set("keep-order", options.keep_order);
        if options.keep_order {
            reprint.words.push(msg!("reprint-keep-order"));
        }
        reprint.set("topic", options.topics.clone());
        if !options.topics.is_empty() {
            reprint.words.push(msg!(
                "reprint-topics",
                topics = options.topics.iter().map(|it| topic::label(it)).collect::<Vec<_>>()
            ));
        }
        reprint.add_bank(deal);
        reprint.add_reading(&options.reading, &deal.origin.file_names);
        reprint
    }

    pub(crate) fn set(&mut self, key: &str, value: impl Into<toml::Value>) {
        self.table.insert(key.into(), value.into());
    }

    fn add_start(&mut self, deal: &Deal) {
        self.set("from", deal.from.to_string());
        self.set("until", deal.until.to_string());
        self.set("secret", deal.origin.secret.as_str());
        self.words.push(msg!("reprint-from", date = shown("full", &deal.from)));
        self.words.push(msg!("reprint-secret", secret = deal.origin.secret));
    }

    fn add_calendar(&mut self, calendar: &Calendar) {
        self.set("weekdays", calendar.weekdays);
        self.words.push(if calendar.weekdays { msg!("reprint-weekdays") } else { msg!("reprint-all-days") });
        let closed: Vec<String> = calendar.closed().iter().map(ToString::to_string).collect();
        if !closed.is_empty() {
            self.words.push(msg!("reprint-closed", closed));
        }
        self.set("closed", closed);
    }

    fn add_bank(&mut self, Deal { origin, bank, code, .. }: &Deal) {
        if let Some(level) = origin.level {
            self.set("level", level.name());
            self.words.push(msg!("reprint-level", level = level.label()));
        }
        if origin.level.is_some() || !origin.in_settings.is_empty() {
            self.set("bank", origin.in_settings.clone());
        }
        self.set("deal", *code);
        self.words.push(msg!(
            "reprint-bank",
            count = bank.usable.len(),
            repeated = bank.repeated,
            skipped = bank.skipped.len(),
            code
        ));
    }

    fn add_reading(&mut self, reading: &reading::Options, banks: &[String]) {
        self.set("language", reading.language.code());
        self.set("sheet", reading.sheets.clone());
        self.set("strict", reading.strict);
        let roles = QUESTIONS.roles.concat();
        let columns =
            reading.any_columns.iter().chain(&reading.columns).filter(|(role, _)| roles.contains(&role.as_str()));
        let columns: Vec<String> = columns.map(|(role, header)| format!("{role}={header}")).collect();
        if !columns.is_empty() {
            self.set("column", columns);
        }
        // One that names its file wins over any that the school sets for all its files.
        let encodings = banks.iter().map(|bank| match (bank.as_str(), reading.encoding_of(bank).name()) {
            ("", encoding) => encoding.to_owned(),
            (bank, encoding) => format!("{bank}={encoding}"),
        });
        if !banks.is_empty() {
            self.set("encoding", encodings.collect::<Vec<String>>());
        }
    }

    pub(crate) fn file(&self) -> File {
        let text = format!("[{}]\n{}", self.command, self.table);
        File { name: "reprint.toml".into(), bytes: text.into_bytes(), is_private: true }
    }
}

/// A bank that was piped has no name.
fn as_argument(file_name: &str) -> String {
    match file_name {
        "" => "-".into(),
        name if name.chars().all(|c| c.is_alphanumeric() || "._-".contains(c)) => name.into(),
        name => format!("\"{name}\""),
    }
}
