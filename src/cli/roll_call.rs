//! `roll-call`: each class's outcomes on each day.

use crate::cli::shared::output::Output;
use crate::cli::shared::reporting;
use crate::diagnostic::Result;
use crate::output::Format;
use crate::roll_call::report::Style;
use crate::school::context::Context;
use crate::school::print::morning;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// In text, list the pupils under each count
    #[arg(long)]
    names: bool,

    /// In HTML, give each class a page of its own
    #[arg(long)]
    by_class: bool,

    /// In place of the report, the marks as CSV, with statuses and times, and without notes
    #[arg(long)]
    export: bool,

    #[command(flatten)]
    pub(crate) school: reporting::Options,
}

pub(super) fn run(options: &Options, context: &Context) -> Result<Output> {
    let Options { names, by_class, export, school } = options;
    let style = if *export { school.style_in(Format::Csv)? } else { school.style()? };
    let style = Style { names: *names, by_class: *by_class, is_export: *export, ..style };
    Ok(school.output(morning::report(&school.query(morning::purpose(style)), style, context)?, style))
}
