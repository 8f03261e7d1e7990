//! `wifi`: the password that one quiz makes.

use super::{Output, reading};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::count;
use crate::input::source::Source;
use crate::output::Format;
use crate::wifi::bank::{self, BANK, Unusable};
use crate::wifi::counted;
use crate::wifi::report::{password, qr};
use crate::wifi::rule::WPA_LENGTH;

pub(crate) const FORMATS: &[Format] = &[Format::Text, Format::Json, Format::Html];

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Numerals {
    Digits,
    Words,
}

#[derive(clap::Args)]
pub(crate) struct Options {
    /// How text gives the password [default: as the count was written]
    #[arg(long, ignore_case = true)]
    numerals: Option<Numerals>,

    /// The network's name, for a QR code on the HTML card
    #[arg(long, value_name = "NAME", value_parser = qr::parse_ssid)]
    ssid: Option<String>,

    #[command(flatten)]
    reading: reading::Options,
}

pub(crate) fn run(options: &Options, source: Source, format: Format) -> Result<Output> {
    let mut reading = options.reading.start(&[BANK])?;
    let (mut answers, mut count_in_words) = (Vec::new(), false);
    reading.each(vec![source], |mut input, renames, notes| {
        if let Some(lines) = input.counted(counted::parse_count) {
            count_in_words = count::parse(lines.peek_first()?).is_none();
            answers = counted::read(lines, notes.strict)?;
            return Ok(());
        }
        for found in bank::read(input, renames, notes)? {
            match found {
                Ok(question) => answers.push(question.answer),
                Err(Unusable { place, reason }) => {
                    let remedy = "mend it or take it out of the quiz, since leaving it out would shift the password";
                    notes.error(Diagnostic::new(format!("this question cannot be used: {reason}"), remedy).at(place));
                }
            }
        }
        Ok(())
    });
    if options.ssid.is_some() && !answers.is_empty() && !WPA_LENGTH.contains(&answers.len()) {
        let what = format!("a WPA password has 8 to 63 characters, but this one has {}", answers.len());
        reading.notes.warn(Diagnostic::new(what, "change the number of questions"));
    }
    reading.check()?;
    let bytes = match format {
        Format::Json => password::json(&answers),
        Format::Html => password::card(&answers, options.ssid.as_deref(), &reading.notes.warnings),
        _ => password::text(&answers, options.numerals.map_or(count_in_words, |numerals| numerals == Numerals::Words)),
    }?;
    Ok(reading.output(bytes))
}
