//! `make circle`: seats a class, and prepares its sheets and tally.

use super::{Context, Output, one_of, reading};
use crate::date::DateOrder;
use crate::diagnostic::Result;
use crate::input::source::Source;
use crate::messages::report::kit;
use crate::messages::rule::CIRCLE_SIZE;
use crate::messages::seating;
use crate::output::Format;
use crate::people::class_list;
use crate::people::roster::ROSTER;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A child who is away, by name or ID; may be repeated
    #[arg(long, value_name = "NAME")]
    absent: Vec<String>,

    /// The most children in one circle
    #[arg(long, value_name = "COUNT", default_value = "20", value_parser = circle_size)]
    max: usize,

    /// The tally's format
    #[arg(long, default_value = "xlsx", ignore_case = true, value_parser = one_of(&[Format::Xlsx, Format::Csv]))]
    format: Format,

    #[command(flatten)]
    reading: reading::Options,

    /// How to read 3/9/2026 when a roster's other dates do not settle it
    #[arg(long, value_name = "ORDER", ignore_case = true)]
    date_order: Option<DateOrder>,
}

fn circle_size(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|size| CIRCLE_SIZE.contains(size)).ok_or("a circle has 2 to 1,000 children")
}

pub(crate) fn run(options: &Options, source: Source, context: &Context) -> Result<Output> {
    let mut reading = options.reading.start(&[ROSTER])?;
    let members = class_list::read(
        reading.open(source)?,
        context.today,
        &reading.renames,
        options.date_order,
        &mut reading.notes,
    )?;
    let present = seating::without(members, &options.absent, &mut reading.notes);
    reading.check()?;
    let seatings = seating::seat(present, options.max, &mut reading.notes)?;
    reading.check()?;
    let files = kit::files(&seatings, options.format, &reading.notes.warnings)?;
    Ok(Output { files, ..reading.output(Vec::new()) })
}
