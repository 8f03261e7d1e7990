//! `roll-call`: each class's outcomes on each day.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use crate::diagnostic::Result;
use crate::job::shared::output::Output;
use crate::job::shared::question_schedule;
use crate::job::shared::reporting;
use crate::output::Format;
use crate::roll_call::model::gaps::Gaps;
use crate::roll_call::report::{self, Extras, Report, Style};
use crate::school::context::Context;
use crate::school::load::stream::{Marks, load_or_stream};
use crate::school::load::{Loaded, Purpose};
use crate::school::reading::Reading;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// In text, list the pupils under each count
    #[arg(long)]
    names: bool,

    /// In HTML, give each class a page of its own
    #[arg(long)]
    by_class: bool,

    #[command(flatten)]
    pub(crate) school: reporting::Options,
}

pub(super) fn run(options: &Options, context: &Context) -> Result<Output> {
    let style = options.style()?;
    let query = options.school.query(if style.shows_runs() { Purpose::Morning } else { Purpose::Days });
    match load_or_stream(&query, style, context)? {
        Marks::Tables(loaded) => report_days(*loaded, options, context),
        Marks::Counted(text) => options.finish(text.report, &text.gaps, &text.dates, text.reading, context),
    }
}

fn report_days(
    Loaded { days, mut reading, contents, .. }: Loaded,
    options: &Options,
    context: &Context,
) -> Result<Output> {
    let mut dates = days.dates_of_chosen_classes();
    let mut report = report::new(options.style()?, dates.len() > 1);
    let gaps = report::add_days(&mut *report, &days, &mut reading.notes)?;
    dates.extend(days.filter.due);
    Ok(Output { contents, ..options.finish(report, &gaps, &dates, reading, context)? })
}

impl Options {
    fn style(&self) -> Result<Style<'_>> {
        Ok(Style { names: self.names, by_class: self.by_class, ..self.school.style()? })
    }

    /// Adds what the report has besides its roll-calls, which are on `dates`.
    fn finish(
        &self,
        report: Box<dyn Report + '_>,
        gaps: &Gaps,
        dates: &BTreeSet<Date>,
        mut reading: Reading,
        context: &Context,
    ) -> Result<Output> {
        let style = self.style()?;
        let notes = &mut reading.notes;
        let questions = match style.format {
            Format::Html => question_schedule::of_days(dates, style.language, context, notes),
            _ => BTreeMap::new(),
        };
        gaps.explain(style.lists_gaps(), notes)?;
        let bytes = report.finish(&Extras { gaps, warnings: &notes.warnings, questions: &questions })?;
        Ok(Output { is_partial: !gaps.unread.is_empty(), ..self.school.output(bytes, style, reading) })
    }
}
