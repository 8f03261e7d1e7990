//! Which of a school's days are wanted, and what its marks mean.

use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;

use super::Query;
use crate::calendar::Years;
use crate::date::parse_iso;
use crate::date::stamp::DateOrder;
use crate::diagnostic::Result;
use crate::language::Language;
use crate::roll_call::model::filter::Filter;
use crate::roll_call::read::assumptions::Assumptions;
use crate::roll_call::read::vocabulary::{Meaning, Vocabulary};
use crate::school::context::Context;
use crate::school::settings::table::Table;
use crate::school::values::{BadValue, Day, check_span, date_order, mark, month, or_bad};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum On {
    Day(Day),
    /// Today if it has marks, else the latest day that has.
    Latest,
}

fn on(text: &str) -> Result<On, BadValue> {
    if text == "latest" { Ok(On::Latest) } else { text.parse().map(On::Day) }
}

/// Which days and classes are wanted.
#[derive(Clone, Default)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub(crate) struct Choice {
    /// Only this day: YYYY-MM-DD, today or latest
    #[cfg_attr(feature = "cli", arg(long, value_name = "DATE", conflicts_with_all = ["from", "until"], value_parser = on))]
    pub(crate) on: Option<On>,

    /// Only this day and later
    #[cfg_attr(feature = "cli", arg(long, value_name = "DATE"))]
    pub(crate) from: Option<Day>,

    /// Only this day and earlier
    #[cfg_attr(feature = "cli", arg(long, value_name = "DATE"))]
    pub(crate) until: Option<Day>,

    /// Only this class; may be repeated
    #[cfg_attr(feature = "cli", arg(long = "class", value_name = "CLASS"))]
    pub(crate) classes: Vec<String>,
}

impl Query<'_> {
    /// It stands for `--on latest`, and with no dates chosen it tells the year.
    pub(super) fn needs_latest_day(&self) -> bool {
        let has_dates = self.choice.on.is_some() || self.choice.from.or(self.choice.until).is_some();
        self.choice.on == Some(On::Latest) || !(has_dates || self.meanings.years().is_empty())
    }

    /// `latest` is the latest day that has marks, if that is known.
    pub(super) fn filter(&self, today: Date, latest: Option<Date>) -> Result<Filter> {
        let on = match self.choice.on {
            Some(On::Day(day)) => Some(day.date(today)),
            Some(On::Latest) => latest,
            None => None,
        };
        let from = on.or(self.choice.from.map(|day| day.date(today)));
        let until = on.or(self.choice.until.map(|day| day.date(today)));
        check_span(from.unwrap_or(Date::MIN), until.unwrap_or(Date::MAX))?;
        let due = on.filter(|day| self.calendar.is_open(*day));
        let year = if from.or(until).is_none() { latest.map(|day| self.meanings.years().around(day)) } else { None };
        Ok(Filter { from, until, year, classes: self.choice.classes.clone(), due })
    }
}

/// What marks mean, and what to assume where a table does not say.
#[derive(Clone)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub(crate) struct Meanings {
    /// The first day of a school year; may be repeated. With no dates chosen, a report is for the latest year
    #[cfg_attr(feature = "cli", arg(long = "year-start", value_name = "DATE", value_parser = date, help_heading = "What to report"))]
    year_starts: Vec<Date>,

    /// What a mark means: right, wrong, here, late, absent, excused or n/a, like L=late; may be repeated
    #[cfg_attr(feature = "cli", arg(long = "mark", value_name = "WORD=MEANING", value_parser = mark))]
    pub(crate) marks: Vec<(String, Meaning)>,

    /// The class of rows that give none
    #[cfg_attr(feature = "cli", arg(long, value_name = "CLASS"))]
    assume_class: Option<String>,

    /// The date of marks that give none, in a column or in the file's name
    #[cfg_attr(feature = "cli", arg(long, value_name = "DATE"))]
    assume_date: Option<Day>,

    /// The month of days that give none, above the header or in a name; FILE=YYYY-MM sets one file's
    #[cfg_attr(feature = "cli", arg(long = "month", value_name = "YYYY-MM", value_parser = month))]
    months: Vec<(String, Date)>,

    /// How to read 3/9/26 when a file's other dates do not settle it
    #[cfg_attr(feature = "cli", arg(long, value_name = "ORDER", ignore_case = true))]
    pub(crate) date_order: Option<DateOrder>,

    /// The school's time zone, for times marked UTC [default: the system's]
    #[cfg_attr(feature = "cli", arg(long, value_name = "ZONE", value_parser = zone))]
    time_zone: Option<TimeZone>,

    /// What a right answer scores, in a log that does not say
    #[cfg_attr(feature = "cli", arg(long, value_name = "POINTS", default_value = "1", value_parser = points))]
    full_marks: f64,

    /// In a log, a pupil whose first attempt is later than this is late
    #[cfg_attr(feature = "cli", arg(long, value_name = "HH:MM", value_parser = time))]
    late_after: Option<Time>,
}

fn date(text: &str) -> Result<Date, BadValue> {
    or_bad(parse_iso(text), "value-fixed-date")
}

fn zone(name: &str) -> Result<TimeZone, BadValue> {
    or_bad(TimeZone::get(name).ok(), "value-zone")
}

fn points(text: &str) -> Result<f64, BadValue> {
    let points = text.replace(',', ".").parse::<f64>().ok();
    or_bad(points.filter(|points| points.is_finite() && *points > 0.0), "value-points")
}

pub(crate) fn time(text: &str) -> Result<Time, BadValue> {
    or_bad(format!("{text:0>5}").parse().ok(), "value-time")
}

impl Meanings {
    /// Those that a table of the settings gives.
    pub(crate) fn kept(table: &Table) -> Result<Self> {
        Ok(Self {
            year_starts: table.list("year-start", date)?,
            marks: table.pairs("mark", mark)?,
            assume_class: table.text("assume-class").map(String::from),
            assume_date: table.one("assume-date", str::parse)?,
            months: table.pairs("month", month)?,
            date_order: table.one("date-order", date_order)?,
            time_zone: table.one("time-zone", zone)?,
            full_marks: table.one("full-marks", points)?.unwrap_or(1.0),
            late_after: table.one("late-after", time)?,
        })
    }
    pub(crate) fn vocabulary(&self, language: Language) -> Vocabulary {
        Vocabulary::new(language, self.marks.clone())
    }

    pub(crate) fn years(&self) -> Years {
        Years::new(self.year_starts.clone())
    }

    pub(super) fn assumptions(&self, language: Language, has_roster: bool, context: &Context) -> Assumptions {
        Assumptions {
            today: context.today,
            date_order: self.date_order,
            zone: self.time_zone.clone().unwrap_or_else(|| context.host.now().time_zone().clone()),
            full_marks: self.full_marks,
            late_after: self.late_after,
            class: self.assume_class.clone().unwrap_or_default(),
            date: self.assume_date.map(|day| day.date(context.today)),
            months: self.months.clone(),
            vocabulary: self.vocabulary(language),
            has_roster,
        }
    }
}
