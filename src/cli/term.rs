//! `term`: each pupil's record over many days, and who should be flagged.

use crate::cli::shared::output::Output;
use crate::cli::shared::reporting;
use crate::diagnostic::Result;
use crate::output::Format;
use crate::roll_call::model::flags::Thresholds;
use crate::school::context::Context;
use crate::school::load::Purpose;
use crate::school::print::term::{self, Part, Wanted};
use crate::school::values::{count, percent};

const USUAL: Thresholds = Thresholds::USUAL;

#[derive(clap::Args)]
#[command(next_help_heading = "Flags")]
pub(crate) struct Options {
    /// Persistent absence: absent on this share of a pupil's days, or more
    #[arg(long, value_name = "PERCENT", default_value_t = USUAL.persistent_percent, value_parser = percent)]
    persistent_absence: f64,

    /// Severe absence: absent on this share of a pupil's days, or more
    #[arg(long, value_name = "PERCENT", default_value_t = USUAL.severe_percent, value_parser = percent)]
    severe_absence: f64,

    /// Judge neither share until a pupil has this many days
    #[arg(long, value_name = "DAYS", default_value_t = USUAL.least_days, value_parser = count(1, usize::MAX))]
    min_days: usize,

    /// An absence run: absent at each of this many latest roll-calls
    #[arg(long, value_name = "COUNT", default_value_t = USUAL.run, value_parser = count(1, usize::MAX))]
    absence_run: usize,

    /// Repeated remedial: remedial this many times within the window
    #[arg(long, value_name = "COUNT", default_value_t = USUAL.remedial, value_parser = count(1, usize::MAX))]
    repeated_remedial: usize,

    /// That window: this many latest roll-calls
    #[arg(long, value_name = "COUNT", default_value_t = USUAL.remedial_window, value_parser = count(1, usize::MAX))]
    remedial_window: usize,

    /// One pupil's dated record, with no classmate in it
    #[arg(long, value_name = "NAME|ID", help_heading = "What to report")]
    pub(crate) pupil: Option<String>,

    /// In place of the report, a letter home in HTML for each pupil who needs help, or for --pupil
    #[arg(long, help_heading = "What to report")]
    letters: bool,

    #[command(flatten)]
    pub(crate) school: reporting::Options,
}

pub(super) fn run(options: &Options, context: &Context) -> Result<Output> {
    let thresholds = Thresholds {
        persistent_percent: options.persistent_absence,
        severe_percent: options.severe_absence,
        least_days: options.min_days,
        run: options.absence_run,
        remedial: options.repeated_remedial,
        remedial_window: options.remedial_window,
    };
    let part = if options.letters { Part::Letters } else { Part::Report };
    let wanted = Wanted { part, thresholds: thresholds.checked()?, pupil: options.pupil.as_deref() };
    let school = &options.school;
    let style = if options.letters { school.style_in(Format::Html)? } else { school.style()? };
    Ok(school.output(term::report(&school.query(Purpose::Term), &wanted, style, context)?, style))
}
