//! Each class's outcomes on each day.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::Printed;
use crate::diagnostic::Result;
use crate::output::Format;
use crate::roll_call::handout::Shown;
use crate::roll_call::model::gaps::Gaps;
use crate::roll_call::report::{self, Extras, Report, Style};
use crate::school::context::Context;
use crate::school::load::stream::{Marks, load_or_stream};
use crate::school::load::{Loaded, Purpose, Query};
use crate::school::plans::questions::Questions;
use crate::school::reading::Reading;

/// What the days must be loaded for.
pub(crate) fn purpose(style: Style) -> Purpose {
    if style.shows_runs() { Purpose::Morning } else { Purpose::Days }
}

pub(crate) fn report(query: &Query, style: Style, context: &Context) -> Result<Printed> {
    match load_or_stream(query, style, context)? {
        Marks::Counted(text) => finish(text.report, style, &text.gaps, (&text.dates, &text.questions), text.reading),
        Marks::Tables(loaded) => {
            let Loaded { days, questions, mut reading, .. } = *loaded;
            let mut dates = days.dates_of_chosen_classes();
            let mut report = report::new(style, dates.len() > 1);
            let gaps = report::add_days(&mut *report, &days, &mut reading.notes)?;
            dates.extend(days.filter.due);
            finish(report, style, &gaps, (&dates, &questions), reading)
        }
    }
}

/// Adds what the report has besides its roll-calls, which are on `dates`.
fn finish(
    report: Box<dyn Report + '_>,
    style: Style,
    gaps: &Gaps,
    (dates, questions): (&BTreeSet<Date>, &Questions),
    mut reading: Reading,
) -> Result<Printed> {
    let notes = &mut reading.notes;
    let questions = match style.format {
        Format::Html => questions.shown_on(dates, notes, Shown::plain(style.language)),
        _ => BTreeMap::new(),
    };
    gaps.explain(style.lists_gaps(), notes)?;
    let made = report.finish(&Extras { gaps, warnings: &notes.warnings, questions: &questions })?;
    Ok(Printed { made, is_partial: !gaps.unread.is_empty(), reading })
}
