//! Each pupil's record over many days: the report, its first page alone, or the letters.

use std::ops::RangeInclusive;
use std::path::Path;

use jiff::ToSpan;
use jiff::civil::Date;

use super::Printed;
use crate::diagnostic::{Notes, Result};
use crate::output::Format;
use crate::roll_call::model::flags::Thresholds;
use crate::roll_call::model::learning::Learning;
use crate::roll_call::model::term::Term;
use crate::roll_call::report::term::letters::{self, Addressees};
use crate::roll_call::report::term::overview::{Overview, Weeks, weeks, year_before};
use crate::roll_call::report::{self, Style};
use crate::school::context::Context;
use crate::school::load::query::Choice;
use crate::school::load::{self, Loaded, Query};
use crate::school::values::Day;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Report,
    /// It names no child.
    FirstPage,
    Letters,
}

pub(crate) struct Wanted<'a> {
    pub(crate) part: Part,
    pub(crate) thresholds: Thresholds,
    /// A name, an ID or a Key.
    pub(crate) pupil: Option<&'a str>,
}

pub(crate) fn report(query: &Query, wanted: &Wanted, style: Style, context: &Context) -> Result<Printed> {
    work_out(query, wanted, style.format, context, |overview, notes| {
        let term = overview.term;
        term.gaps.explain(style.lists_gaps(), notes)?;
        let warnings = &notes.warnings;
        match (wanted.part, wanted.pupil) {
            (Part::Letters, None) => letters::render(style, term, &Addressees::NeedingHelp, context.today, warnings),
            (Part::Letters, Some(_)) => letters::render(style, term, &Addressees::ChosenPupil, context.today, warnings),
            (Part::FirstPage, _) => report::term::first_page(overview, style),
            (Part::Report, None) => report::term::render(style, overview, warnings),
            (Part::Report, Some(_)) => report::term::pupil::render(style, overview, warnings),
        }
    })
}

/// Lends the term to `make`. The topics and the year before are worked out only for a `format` that shows them.
pub(crate) fn work_out<T>(
    query: &Query,
    wanted: &Wanted,
    format: Format,
    context: &Context,
    make: impl FnOnce(&Overview, &mut Notes) -> Result<T>,
) -> Result<Printed<T>> {
    let Loaded { days, questions, first_day, mut reading, .. } = load::load(query, context)?;
    let notes = &mut reading.notes;
    let term = Term::new(&days, wanted.thresholds, wanted.pupil, notes)?;
    let mut overview = Overview { term: &term, learning: Learning::default(), year_before: Weeks::new() };
    let has_topics = !questions.plans.all.is_empty() || questions.recorded.has_question();
    let shows_topics =
        (format == Format::Html || (format == Format::Json && has_topics)) && wanted.part != Part::Letters;
    if let Some((first, last)) = term.span().filter(|_| shows_topics) {
        overview.learning = Learning::new(&term, questions.topics(first..=last, notes));
        let year_start = *days.years.around(first).start();
        if format == Format::Html && wanted.pupil.is_none() && first_day.is_some_and(|day| day < year_start) {
            overview.year_before = weeks_before(query, first..=last, year_start, &term, context).unwrap_or_default();
        }
    }
    let made = make(&overview, notes)?;
    Ok(Printed { made, is_partial: !term.gaps.unread.is_empty(), reading })
}

/// The same weeks of the year before, if they can be read whole. What they draw is for their own report to say.
fn weeks_before(
    query: &Query,
    days: RangeInclusive<Date>,
    year_start: Date,
    term: &Term,
    context: &Context,
) -> Option<Weeks> {
    // What was piped cannot be read again.
    if query.files.iter().any(|path| path == Path::new("-")) {
        return None;
    }
    let from = year_before(*days.start()).saturating_sub(6.days());
    let until = year_before(*days.end()).saturating_add(6.days()).min(year_start.yesterday().ok()?);
    let classes = query.choice.classes.clone();
    let choice = Choice { from: Some(Day::On(from)), until: Some(Day::On(until)), classes, on: None };
    let loaded = load::load(&Query { choice, calendar: query.calendar.clone(), ..*query }, context).ok()?;
    let before = Term::new(&loaded.days, term.thresholds, None, &mut Notes::default()).ok()?;
    before.gaps.unread.is_empty().then(|| weeks(&before))
}
