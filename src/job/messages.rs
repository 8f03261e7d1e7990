//! `messages`: who wrote each hurtful message.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::shared::context::{Context, Output};
use super::shared::options::Destination;
use super::shared::{folder, reading};
use crate::date::stamp::DateOrder;
use crate::diagnostic::{Error, Notes, Result};
use crate::input::count;
use crate::messages::counted;
use crate::messages::history::{Copy, Seen};
use crate::messages::report::{Report, Unread, is_report};
use crate::messages::rule::Written;
use crate::messages::tally::{self, Assumptions, Faulty, TALLY, Tallied};
use crate::output::Format;

pub(crate) const FORMATS: &[Format] = &[Format::Text, Format::Json, Format::Csv, Format::Html];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Counted text, tallies, or folders of them; none or - is standard input
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    pub(crate) files: Vec<PathBuf>,

    #[command(flatten)]
    to: Destination,

    /// The direction in which the children filled each sheet [default: as the tally says, else bottom-up]
    #[arg(long, value_name = "ORDER", value_parser = written())]
    written: Option<Written>,

    /// Set aside a circle that has a fault, report the rest, and exit with 3
    #[arg(long)]
    keep_going: bool,

    #[command(flatten)]
    pub(crate) reading: reading::Options,

    /// How to read 3/9/26 when a tally's other dates do not settle it
    #[arg(long, value_name = "ORDER", ignore_case = true)]
    pub(crate) date_order: Option<DateOrder>,
}

fn written() -> impl TypedValueParser<Value = Written> {
    PossibleValuesParser::new(["bottom-up", "top-down"])
        .map(|order| if order == "top-down" { Written::TopDown } else { Written::BottomUp })
}

pub(super) fn run(options: &Options, context: &Context) -> Result<Output> {
    let mut reading = options.reading.start(&[TALLY])?;
    let format = options.to.format(FORMATS)?;
    let sources = folder::sources(&options.files, "tallies", None, context, &mut reading)?;
    let assumptions = Assumptions { written: options.written, date_order: options.date_order, is_draft: false };
    let mut report = Report::new(format, reading.language);
    let mut seen = Seen::default();
    let mut faults = Vec::new();
    let failed = reading.each(sources, is_report, |mut input, renames, notes| {
        let file = input.file.clone();
        let before = report.waiting.len();
        let read = match input.counted(count::parse) {
            Some(lines) => {
                let written = assumptions.written.unwrap_or_default();
                counted::read(lines, notes, &mut |circle| {
                    report.add_counted(circle, written, &file, options.keep_going)
                })
            }
            None => tally::read(input, renames, assumptions, notes).and_then(|circles| {
                notes.check()?;
                let errors = circles
                    .into_iter()
                    .filter_map(|circle| add(circle, &file.file, &mut report, &mut seen, notes).err());
                faults.extend(errors);
                Ok(())
            }),
        };
        read.and_then(|()| notes.check()).inspect_err(|_| report.waiting.truncate(before))
    });
    report.unread.extend(failed.iter().map(|(file, ..)| Unread {
        file: file.file.to_string(),
        group: None,
        date: None,
    }));
    for error in faults.into_iter().chain(failed.into_iter().map(|(.., error)| error)) {
        if options.keep_going { reading.notes.tolerate(error) } else { _ = reading.notes.keep::<()>(Err(error)) }
    }
    let is_partial = !report.unread.is_empty();
    if is_partial { reading.notes.check() } else { reading.check() }?;
    let report = report.finish(&reading.notes.warnings)?;
    Ok(Output {
        report,
        format: Some(format),
        to: options.to.clone(),
        is_private: true,
        is_partial,
        ..reading.output()
    })
}

/// Adds a tally's circle to the report, or lists it as set aside and returns why.
fn add(
    circle: Result<Tallied, Faulty>,
    file: &str,
    report: &mut Report,
    seen: &mut Seen,
    notes: &mut Notes,
) -> Result<(), Error> {
    let circle = match circle.map(|tallied| (seen.copy(&tallied), tallied)) {
        Ok((Some(Copy::Same(fault)), _)) => {
            notes.note(fault);
            return Ok(());
        }
        Ok((Some(Copy::Differs(fault)), Tallied { group, date, code, .. })) => {
            report.waiting.retain(|other| other.date != date || other.code != code);
            Err(Faulty { group, date, error: fault.into() })
        }
        other => other.map(|(_, tallied)| tallied),
    };
    let mut named = |group: String| if group.is_empty() { report.next_number().to_string() } else { group };
    match circle {
        Ok(tallied) => {
            let tallied = Tallied { group: named(tallied.group), ..tallied };
            report.waiting.push(tallied);
            Ok(())
        }
        Err(Faulty { group, date, error }) => {
            let group = Some(named(group));
            report.unread.push(Unread { file: file.into(), group, date });
            Err(error)
        }
    }
}
