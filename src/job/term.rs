//! `term`: each pupil's record over many days, and who should be flagged.

use std::ops::RangeInclusive;
use std::path::Path;

use jiff::ToSpan;
use jiff::civil::Date;

use crate::diagnostic::{Notes, Result};
use crate::job::shared::output::Output;
use crate::job::shared::reporting;
use crate::output::Format;
use crate::roll_call::model::flags::{Thresholds, USUAL_REMEDIAL, USUAL_WINDOW, check_window};
use crate::roll_call::model::learning::Learning;
use crate::roll_call::model::term::Term;
use crate::roll_call::report;
use crate::roll_call::report::term::letters::{self, Addressees};
use crate::roll_call::report::term::overview::{Overview, Weeks, weeks, year_before};
use crate::school::context::Context;
use crate::school::load::query::Choice;
use crate::school::load::{self, Loaded, Purpose};
use crate::school::values::{BadValue, Day, count, or_bad};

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
    #[arg(long, value_name = "COUNT", default_value_t = USUAL_REMEDIAL, value_parser = count(1, usize::MAX))]
    repeated_remedial: usize,

    /// That window: this many latest roll-calls
    #[arg(long, value_name = "COUNT", default_value_t = USUAL_WINDOW, value_parser = count(1, usize::MAX))]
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

fn percent(text: &str) -> Result<f64, BadValue> {
    or_bad(
        text.trim_end_matches('%').parse().ok().filter(|percent| *percent > 0.0 && *percent <= 100.0),
        "value-percent",
    )
}

impl Options {
    pub(crate) fn thresholds(&self) -> Result<Thresholds> {
        check_window(self.repeated_remedial, self.remedial_window)?;
        Ok(Thresholds {
            persistent_percent: self.persistent_absence,
            severe_percent: self.severe_absence,
            least_days: self.min_days,
            run: self.absence_run,
            remedial: self.repeated_remedial,
            remedial_window: self.remedial_window,
        })
    }
}

pub(super) fn run(options: &Options, context: &Context) -> Result<Output> {
    let thresholds = options.thresholds()?;
    let style = if options.letters { options.school.style_in(Format::Html)? } else { options.school.style()? };
    let Loaded { days, questions, first_day, mut reading, contents, .. } =
        load::load(&options.school.query(Purpose::Term), context)?;
    let notes = &mut reading.notes;
    let term = Term::new(&days, thresholds, options.pupil.as_deref(), notes)?;
    let mut overview = Overview { term: &term, learning: Learning::default(), year_before: Weeks::new() };
    if let Some((first, last)) =
        term.span().filter(|_| matches!(style.format, Format::Json | Format::Html) && !options.letters)
    {
        overview.learning = Learning::new(&term, questions.topics(last, notes));
        let year_start = *days.years.around(first).start();
        if style.format == Format::Html && options.pupil.is_none() && first_day.is_some_and(|day| day < year_start) {
            overview.year_before = weeks_before(options, first..=last, year_start, context).unwrap_or_default();
        }
    }
    term.gaps.explain(style.lists_gaps(), notes)?;
    let warnings = &notes.warnings;
    let bytes = match (options.letters, &options.pupil) {
        (true, None) => letters::render(style, &term, &Addressees::NeedingHelp, context.today, warnings),
        (true, Some(_)) => letters::render(style, &term, &Addressees::ChosenPupil, context.today, warnings),
        (false, None) => report::term::render(style, &overview, warnings),
        (false, Some(_)) => report::term::pupil::render(style, &overview, warnings),
    }?;
    Ok(Output { is_partial: !term.gaps.unread.is_empty(), contents, ..options.school.output(bytes, style, reading) })
}

/// The same weeks of the year before, if they can be read whole. What they draw is for their own report to say.
fn weeks_before(options: &Options, days: RangeInclusive<Date>, year_start: Date, context: &Context) -> Option<Weeks> {
    let mut query = options.school.query(Purpose::Term);
    // What was piped cannot be read again.
    if query.files.iter().any(|path| path == Path::new("-")) {
        return None;
    }
    let from = year_before(*days.start()).saturating_sub(6.days());
    let until = year_before(*days.end()).saturating_add(6.days()).min(year_start.yesterday().ok()?);
    query.choice =
        Choice { from: Some(Day::On(from)), until: Some(Day::On(until)), classes: query.choice.classes, on: None };
    let loaded = load::load(&query, context).ok()?;
    let term = Term::new(&loaded.days, options.thresholds().ok()?, None, &mut Notes::default()).ok()?;
    term.gaps.unread.is_empty().then(|| weeks(&term))
}
