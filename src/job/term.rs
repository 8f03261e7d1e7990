//! `term`: each pupil's record over many days, and who should be flagged.

use clap::builder::RangedU64ValueParser;

use super::{Context, Output, marks};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::source::Source;
use crate::output::Format;
use crate::roll_call::days::Days;
use crate::roll_call::layout;
use crate::roll_call::ledger::Ledger;
use crate::roll_call::report;
use crate::roll_call::term::{Tally, Thresholds};

#[derive(clap::Args)]
#[command(next_help_heading = "Flags")]
pub(crate) struct Options {
    /// Persistent absence: absent on this share of a pupil's days, or more
    #[arg(long, value_name = "PERCENT", default_value = "10", value_parser = percent)]
    persistent_absence: f64,

    /// Severe absence: absent on this share of a pupil's days, or more
    #[arg(long, value_name = "PERCENT", default_value = "50", value_parser = percent)]
    severe_absence: f64,

    /// Judge neither share until a pupil has this many days
    #[arg(long, value_name = "DAYS", default_value = "10", value_parser = positive())]
    min_days: usize,

    /// An absence run: absent at each of this many latest roll-calls
    #[arg(long, value_name = "COUNT", default_value = "3", value_parser = positive())]
    absence_run: usize,

    /// Repeated remedial: remedial this many times within the window
    #[arg(long, value_name = "COUNT", default_value = "3", value_parser = positive())]
    repeated_remedial: usize,

    /// That window: this many latest roll-calls
    #[arg(long, value_name = "COUNT", default_value = "10", value_parser = positive())]
    remedial_window: usize,

    #[command(flatten)]
    marks: marks::Options,
}

fn positive() -> RangedU64ValueParser<usize> {
    (1..).into()
}

fn percent(text: &str) -> Result<f64, &'static str> {
    let number = text.trim_end_matches('%').parse().ok();
    number.filter(|percent| *percent > 0.0 && *percent <= 100.0).ok_or("write a percentage above 0, up to 100")
}

pub(crate) fn run(
    options: &Options,
    sources: Vec<Source>,
    roster: Option<Source>,
    format: Format,
    context: &Context,
) -> Result<Output> {
    if options.repeated_remedial > options.remedial_window {
        let what = format!(
            "nobody can be remedial {} times in {} roll-calls",
            options.repeated_remedial, options.remedial_window
        );
        return Err(Diagnostic::new(what, "widen the window").option("--remedial-window COUNT").usage());
    }
    let (mut reading, filter) = (options.marks.start()?, options.marks.filter(context)?);
    let given = options.marks.given(context, roster.is_some());
    let (roster, mut ledger) = (options.marks.roster(roster, &mut reading), Ledger::default());
    reading.each(sources, |input, renames, notes| layout::read(input, renames, &given, &mut ledger, notes));
    reading.check()?;

    let notes = &mut reading.notes;
    let days = Days::new(ledger, roster.as_deref(), Some("which a term report needs"), notes)?;
    let mut tally = Tally::new(days.dates(&filter));
    let not_taken = days.lend(&filter, notes, |heading, roll| tally.add(heading, roll))?;
    let term = tally.finish(Thresholds {
        persistent_percent: options.persistent_absence,
        severe_percent: options.severe_absence,
        least_days: options.min_days,
        run: options.absence_run,
        remedial: options.repeated_remedial,
        remedial_window: options.remedial_window,
    });
    report::warn_of_gaps(format, !term.dates.is_empty(), &not_taken, notes)?;
    let bytes = report::term::render(format, &term, &not_taken, &notes.warnings)?;
    Ok(reading.output(bytes))
}
