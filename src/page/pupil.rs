//! For a pupil's screen: the year so far, and the office's entries.

use jiff::civil::Date;
use serde::Serialize;

use crate::diagnostic::Result;
use crate::job::shared::output::Output;
use crate::job::term;
use crate::output::json;
use crate::roll_call::model::term::Term;
use crate::roll_call::office::{self, Standing};
use crate::school::context::Context;
use crate::school::load::{self, Loaded, Purpose};
use crate::typed::quoted;

#[derive(Serialize)]
struct Year<'a> {
    days: Vec<Day>,
    flags: Vec<String>,
    /// The rows of the office's tables. The journal's entries are in the history.
    rows: Vec<Standing<'a>>,
}

#[derive(Serialize)]
struct Day {
    date: Date,
    outcome: &'static str,
    status: Option<&'static str>,
    attempts: usize,
}

pub(super) fn year(options: &term::Options, context: &Context) -> Result<Output> {
    let Loaded { days, mut reading, .. } = load::load(&options.school.query(Purpose::Term), context)?;
    let term = Term::new(&days, options.thresholds()?, None, &mut reading.notes)?;
    let (school, wanted) = (days.school(), options.pupil.as_deref().unwrap_or_default());
    let chosen = school.class_ids().filter(|class| days.filter.has_class(&school[*class].name));
    let mut fits =
        chosen.flat_map(|class| school.enrolments_in(class)).filter(|who| school[*who].shown_name() == wanted);
    let who = fits.next().ok_or_else(|| fault!("pupil-not-found", name = quoted(wanted)))?;
    let record = term.records.iter().find(|record| std::ptr::eq(record.enrolment, &school[who]));
    let dated = record.map(|record| term.days_of_child(record)).unwrap_or_default();
    let dated = dated.into_iter().map(|(date, day)| Day {
        date,
        outcome: day.outcome().code(),
        status: day.presence.status(),
        attempts: day.attempts.count(),
    });
    let flags = record.iter().flat_map(|record| record.reasons()).map(|flag| reading.language.say(&flag.label()));
    let year = Year { days: dated.collect(), flags: flags.collect(), rows: office::standing(days.office_entries(who)) };
    Ok(Output { report: json::document(&year)?, ..reading.into() })
}
