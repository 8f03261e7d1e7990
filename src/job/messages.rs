//! `messages`: who wrote each hurtful message.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{Output, reading};
use crate::diagnostic::Result;
use crate::input::count;
use crate::input::source::Source;
use crate::messages::counted;
use crate::messages::report::Report;
use crate::messages::rule::{Circle, Written};
use crate::messages::tally::{self, TALLY};
use crate::output::Format;

pub(crate) const FORMATS: &[Format] = &[Format::Text, Format::Json, Format::Csv, Format::Html];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The direction in which the children filled each sheet
    #[arg(long, value_name = "ORDER", default_value = "bottom-up", value_parser = written())]
    written: Written,

    #[command(flatten)]
    reading: reading::Options,
}

fn written() -> impl TypedValueParser<Value = Written> {
    PossibleValuesParser::new(["bottom-up", "top-down"])
        .map(|order| if order == "top-down" { Written::TopDown } else { Written::BottomUp })
}

pub(crate) fn run(options: &Options, sources: Vec<Source>, format: Format) -> Result<Output> {
    let mut reading = options.reading.start(&[TALLY])?;
    let (mut report, mut unnamed, mut digits) = (Report::new(format), 0_u64, itoa::Buffer::new());
    let mut add = |group: &str, circle: &Circle| {
        unnamed += u64::from(group.is_empty());
        report.add(if group.is_empty() { digits.format(unnamed) } else { group }, circle, options.written);
    };
    reading.each(sources, |mut input, renames, notes| match input.counted(count::parse) {
        Some(lines) => counted::read(lines, notes, &mut |circle| add("", circle)),
        None => tally::read(input, renames, notes, &mut add),
    });
    reading.check()?;
    let bytes = report.finish(options.written, &reading.notes.warnings)?;
    Ok(reading.output(bytes))
}
