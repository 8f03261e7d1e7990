//! `wifi`: the password that one quiz makes.

use std::path::PathBuf;

use crate::cli::shared::output::Destination;
use crate::cli::shared::output::Output;
use crate::diagnostic::Result;
use crate::output::Format;
use crate::questions::bank::CHOICES;
use crate::school::context::Context;
use crate::school::print::quiz::{self, Quiz};
use crate::school::reading;
use crate::school::values::ssid;

use crate::wifi::report::password;
use crate::wifi::rule::WPA_LENGTH;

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
    let language = reading.language;
    let Quiz { answers, is_in_words } = quiz::read(context.host.source(&options.file), &mut reading)?;
    if options.ssid.is_some() && !WPA_LENGTH.contains(&answers.len()) {
        reading.notes.warn(fault!("password-length", count = answers.len()));
    }
    reading.check()?;
    let report = match format {
        Format::Json => password::json(&answers),
        Format::Html => password::card(&answers, options.ssid.as_deref(), &reading.notes.warnings, language),
        _ => password::text(&answers, options.numerals.map_or(is_in_words, |numerals| numerals == Numerals::Words)),
    }?;
    Ok(Output { report, format: Some(format), to: options.to.clone(), ..reading.into() })
}
