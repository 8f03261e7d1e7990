//! What `roll-call` and `term` share: their options, and reading marks and a roster.

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::reading::{self, Reading};
use super::{Context, Day, check_span};
use crate::date::DateOrder;
use crate::diagnostic::Result;
use crate::input::source::Source;
use crate::people::roster::{self, Member, ROSTER};
use crate::roll_call::days::Filter;
use crate::roll_call::layout::{Given, MARK_SHEET};

#[derive(clap::Args)]
#[command(next_help_heading = "What to report")]
#[group(id = "marks")]
pub(super) struct Options {
    /// Only this day: YYYY-MM-DD or today
    #[arg(long, value_name = "DATE", conflicts_with_all = ["from", "until"])]
    on: Option<Day>,

    /// Only this day and later
    #[arg(long, value_name = "DATE")]
    from: Option<Day>,

    /// Only this day and earlier
    #[arg(long, value_name = "DATE")]
    until: Option<Day>,

    /// Only this class; may be repeated
    #[arg(long = "class", value_name = "CLASS")]
    classes: Vec<String>,

    #[command(flatten)]
    reading: reading::Options,

    /// The class of rows that give none
    #[arg(long, value_name = "CLASS")]
    assume_class: Option<String>,

    /// The date of marks that give none, in a column or in the file's name
    #[arg(long, value_name = "DATE")]
    assume_date: Option<Day>,

    /// How to read 3/9/2026 when a file's other dates do not settle it
    #[arg(long, value_name = "ORDER", ignore_case = true)]
    date_order: Option<DateOrder>,

    /// The school's time zone, for times marked UTC [default: the system's]
    #[arg(long, value_name = "ZONE", value_parser = |name: &str| TimeZone::get(name))]
    time_zone: Option<TimeZone>,

    /// What a right answer scores, in a log that does not say
    #[arg(long, value_name = "POINTS", default_value = "1", value_parser = points)]
    full_marks: f64,
}

fn points(text: &str) -> Result<f64, &'static str> {
    text.replace(',', ".")
        .parse()
        .ok()
        .filter(|points: &f64| points.is_finite() && *points > 0.0)
        .ok_or("write a number above 0")
}

impl Options {
    pub(super) fn start(&self) -> Result<Reading> {
        self.reading.start(&[MARK_SHEET, ROSTER])
    }

    pub(super) fn filter(&self, context: &Context) -> Result<Filter<'_>> {
        let [from, until] = [self.from, self.until].map(|day| Some(self.on.or(day)?.date(context)));
        check_span(from.unwrap_or(Date::MIN), until.unwrap_or(Date::MAX))?;
        Ok(Filter { from, until, classes: &self.classes })
    }

    pub(super) fn given<'a>(&'a self, context: &'a Context, has_roster: bool) -> Given<'a> {
        Given {
            date_order: self.date_order,
            zone: self.time_zone.as_ref().unwrap_or(&context.zone),
            full_marks: self.full_marks,
            class: self.assume_class.as_deref(),
            date: self.assume_date.map(|day| day.date(context)),
            has_roster,
        }
    }

    pub(super) fn roster(&self, source: Option<Source>, reading: &mut Reading) -> Option<Vec<Member>> {
        let mut members = None;
        reading.each(source.into_iter().collect(), |input, renames, notes| {
            members = Some(roster::distinct(roster::read(input, renames, self.date_order, notes)?, notes));
            Ok(())
        });
        members
    }
}
