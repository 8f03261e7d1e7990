//! `roll-call`: each class's outcomes on each day.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use crate::diagnostic::Result;
use crate::job::shared::output::Output;
use crate::job::shared::reporting;
use crate::output::Format;
use crate::roll_call::handout::Shown;
use crate::roll_call::model::gaps::Gaps;
use crate::roll_call::report::{self, Extras, Report, Style};
use crate::school::context::Context;
use crate::school::load::stream::{Marks, load_or_stream};
use crate::school::load::{Loaded, Purpose};
use crate::school::plans::questions::Questions;
use crate::school::reading::Reading;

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
    let style = options.style()?;
    let query = options.school.query(if style.shows_runs() { Purpose::Morning } else { Purpose::Days });
    match load_or_stream(&query, style, context)? {
        Marks::Tables(loaded) => report_days(*loaded, options),
        Marks::Counted(text) => options.finish(text.report, &text.gaps, (&text.dates, &text.questions), text.reading),
    }
}

fn report_days(Loaded { days, questions, mut reading, contents, .. }: Loaded, options: &Options) -> Result<Output> {
    let mut dates = days.dates_of_chosen_classes();
    let mut report = report::new(options.style()?, dates.len() > 1);
    let gaps = report::add_days(&mut *report, &days, &mut reading.notes)?;
    dates.extend(days.filter.due);
    Ok(Output { contents, ..options.finish(report, &gaps, (&dates, &questions), reading)? })
}

impl Options {
    fn style(&self) -> Result<Style<'_>> {
        let style = if self.export { self.school.style_in(Format::Csv)? } else { self.school.style()? };
        Ok(Style { names: self.names, by_class: self.by_class, is_export: self.export, ..style })
    }

    /// Adds what the report has besides its roll-calls, which are on `dates`.
    fn finish(
        &self,
        report: Box<dyn Report + '_>,
        gaps: &Gaps,
        (dates, questions): (&BTreeSet<Date>, &Questions),
        mut reading: Reading,
    ) -> Result<Output> {
        let style = self.style()?;
        let notes = &mut reading.notes;
        let questions = match style.format {
            Format::Html => questions.shown_on(dates, notes, Shown::plain(style.language)),
            _ => BTreeMap::new(),
        };
        gaps.explain(style.lists_gaps(), notes)?;
        let bytes = report.finish(&Extras { gaps, warnings: &notes.warnings, questions: &questions })?;
        Ok(Output { is_partial: !gaps.unread.is_empty(), ..self.school.output(bytes, style, reading) })
    }
}
