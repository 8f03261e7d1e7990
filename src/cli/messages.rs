//! `messages`: who wrote each hurtful message.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::circle::report::cautions;
use crate::circle::rule::Written;
use crate::circle::tally::{Assumptions, TALLY};
use crate::cli::shared::output::{Destination, Output};
use crate::date::stamp::DateOrder;
use crate::diagnostic::{OnFault, Result};
use crate::output::Format;
use crate::people::roster::ROSTER;
use crate::school::circles;
use crate::school::context::Context;
use crate::school::print::{Printed, follow_up};
use crate::school::reading::{self, Reading};

pub(crate) const FORMATS: &[Format] = &[Format::Text, Format::Json, Format::Csv, Format::Html];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Counted text, tallies, or folders of them; none or - is standard input
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    pub(crate) files: Vec<PathBuf>,

    #[command(flatten)]
    to: Destination,

    /// The roster, by which a child who was hurt is followed through a move or a new name
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// The direction in which the children filled each sheet [default: as the tally says, else bottom-up]
    #[arg(long, value_name = "ORDER", value_parser = written())]
    written: Option<Written>,

    /// In text, begin by saying that it is confidential, and to check the handwriting
    #[arg(long)]
    cautions: bool,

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
    let mut reading = options.reading.start(&[TALLY, ROSTER])?;
    let format = options.to.format(FORMATS)?;
    let on_fault = OnFault::new(options.keep_going);
    let sources = circles::marked(&options.files, options.roster.as_deref(), context, &mut reading)?;
    let assumptions = Assumptions { written: options.written, date_order: options.date_order, is_draft: false };
    let roster = |reading: &mut Reading| match &options.roster {
        Some(path) => Ok(reading.roster(context.host.source(path), options.date_order)?.members),
        None => Ok(Vec::new()),
    };
    let Printed { made: mut report, is_partial, reading } =
        follow_up::report(sources, (assumptions, on_fault), format, reading, roster)?;
    if options.cautions && format == Format::Text {
        report.splice(..0, cautions(reading.language).into_bytes());
    }
    Ok(Output { report, format: Some(format), to: options.to.clone(), is_private: true, is_partial, ..reading.into() })
}
