//! `term`: each pupil's record over many days, and who should be flagged.

use super::shared::context::{Context, Output};
use super::shared::marks::{self, Start};
use super::shared::options::{BadValue, count, or_bad};
use crate::diagnostic::Result;
use crate::roll_call::layout;
use crate::roll_call::ledger::Ledger;
use crate::roll_call::model::days::{Days, Request};
use crate::roll_call::model::flags::Thresholds;
use crate::roll_call::model::term::Term;
use crate::roll_call::report::{self, is_report};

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
    #[arg(long, value_name = "DAYS", default_value = "10", value_parser = count(1, usize::MAX))]
    min_days: usize,

    /// An absence run: absent at each of this many latest roll-calls
    #[arg(long, value_name = "COUNT", default_value = "3", value_parser = count(1, usize::MAX))]
    absence_run: usize,

    /// Repeated remedial: remedial this many times within the window
    #[arg(long, value_name = "COUNT", default_value = "3", value_parser = count(1, usize::MAX))]
    repeated_remedial: usize,

    /// That window: this many latest roll-calls
    #[arg(long, value_name = "COUNT", default_value = "10", value_parser = count(1, usize::MAX))]
    remedial_window: usize,

    /// One pupil's dated record, with no classmate in it
    #[arg(long, value_name = "NAME|ID", help_heading = "What to report")]
    pupil: Option<String>,

    #[command(flatten)]
    marks: marks::Options,
}

fn percent(text: &str) -> Result<f64, BadValue> {
    or_bad(
        text.trim_end_matches('%').parse().ok().filter(|percent| *percent > 0.0 && *percent <= 100.0),
        "value-percent",
    )
}

pub(super) fn run(options: &Options, context: &Context) -> Result<Output> {
    let remedial = options.repeated_remedial;
    let window = options.remedial_window;
    let marks = &options.marks;
    if remedial > window {
        return Err(fault!("term-window", remedial, window).option("--remedial-window COUNT").usage());
    }
    let thresholds = Thresholds {
        persistent_percent: options.persistent_absence,
        severe_percent: options.severe_absence,
        least_days: options.min_days,
        run: options.absence_run,
        remedial,
        remedial_window: window,
    };
    let Start { mut reading, style, assumptions, roster, sources } = marks.start(context)?;
    let mut ledger = Ledger::default();
    let failed = reading.each(sources, is_report, |input, renames, notes| {
        layout::read(input, renames, &assumptions, &mut ledger, notes)
    });
    let filter = marks.settle(&mut ledger, failed, &mut reading, context.today)?;

    let notes = &mut reading.notes;
    let contents = if context.host.shows_contents() { ledger.contents() } else { Vec::new() };
    let days = Days::new(
        ledger,
        roster.as_deref(),
        Request {
            filter,
            needs_dates: Some(msg!("undated-term")),
            on_fault: crate::diagnostic::OnFault::new(marks.keep_going),
        },
        notes,
    )?;
    let term = Term::new(&days, thresholds, options.pupil.as_deref(), notes)?;
    term.gaps.explain(style.lists_gaps(), notes)?;
    let render = if options.pupil.is_some() { report::term::pupil::render } else { report::term::render };
    let bytes = render(style, &term, &notes.warnings)?;
    Ok(Output { is_partial: !term.gaps.unread.is_empty(), contents, ..marks.output(bytes, style, reading) })
}
