//! `wifi`: the password that one quiz makes.

use std::path::PathBuf;

use crate::diagnostic::Result;
use crate::input::count;
use crate::job::shared::output::Destination;
use crate::job::shared::output::Output;
use crate::output::Format;
use crate::questions::bank::{self, CHOICES};
use crate::questions::question::Question;
use crate::school::context::Context;
use crate::school::reading;
use crate::school::values::ssid;

use crate::wifi::counted;
use crate::wifi::report::password;
use crate::wifi::rule::{Answer, WPA_LENGTH};

pub(super) const FORMATS: &[Format] = &[Format::Text, Format::Json, Format::Html];

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Numerals {
    Digits,
    Words,
}

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Counted text, or a quiz: typed, Aiken, GIFT, Moodle XML or a table; - is standard input
    #[arg(default_value = "-", hide_default_value = true)]
    file: PathBuf,

    #[command(flatten)]
    to: Destination,

    /// How text gives the password [default: as the count was written]
    #[arg(long, ignore_case = true)]
    numerals: Option<Numerals>,

    /// The network's name, for a QR code on the HTML card
    #[arg(long, value_name = "NAME", value_parser = ssid)]
    ssid: Option<String>,

    #[command(flatten)]
    reading: reading::Options,
}

pub(super) fn run(options: &Options, context: &Context) -> Result<Output> {
    let mut reading = options.reading.start(&[CHOICES])?;
    let format = options.to.format(FORMATS)?;
    let mut answers = Vec::new();
    let mut count_in_words = false;
    let language = reading.language;
    reading.all(vec![context.host.source(&options.file)], |mut input, renames, notes| {
        if let Some(lines) = input.counted(counted::parse_count) {
            count_in_words = count::parse(lines.peek_first()?).is_none();
            answers = counted::read(lines, notes.strict)?;
            return Ok(());
        }
        for found in bank::read(input, CHOICES, renames, language, notes)? {
            let question = notes
                .keep(found.and_then(Question::with_options).map_err(|unusable| unusable.fault("question-unusable")));
            answers.extend(question.and_then(|question| Answer::from_index(question.right())));
        }
        Ok(())
    })?;
    if options.ssid.is_some() && !WPA_LENGTH.contains(&answers.len()) {
        reading.notes.warn(fault!("password-length", count = answers.len()));
    }
    reading.check()?;
    let report = match format {
        Format::Json => password::json(&answers),
        Format::Html => password::card(&answers, options.ssid.as_deref(), &reading.notes.warnings, language),
        _ => password::text(&answers, options.numerals.map_or(count_in_words, |numerals| numerals == Numerals::Words)),
    }?;
    Ok(Output { report, format: Some(format), to: options.to.clone(), ..reading.into() })
}
