//! What `roll-call` and `term` share: their options, and reading marks and a roster.

use std::path::PathBuf;

use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;

use super::context::{Context, Output};
use super::folder;
use super::options::{BadValue, Day, Destination, SchoolDays, check_span, mark, or_bad};
use super::reading::{self, Reading};
use crate::date::parse_iso;
use crate::date::stamp::DateOrder;
use crate::diagnostic::{Error, Place, Result};
use crate::input::source::Source;
use crate::output::Format;
use crate::people::roster::{self, Member, ROSTER};
use crate::roll_call::layout::MARK_SHEET;
use crate::roll_call::layout::assumptions::{Assumptions, FileName};
use crate::roll_call::layout::vocabulary::{Meaning, Vocabulary};
use crate::roll_call::ledger::{Ledger, school_days, set_aside::SetAsideFile};
use crate::roll_call::model::filter::Filter;
use crate::roll_call::report::Style;

pub(crate) const FORMATS: &[Format] = &[Format::Text, Format::Json, Format::Csv, Format::Xlsx, Format::Html];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum On {
    Day(Day),
    /// Today if it has marks, else the latest day that has.
    Latest,
}

#[derive(clap::Args)]
#[group(id = "meanings")]
pub(crate) struct Options {
    /// Tables, counted text, folders of them, or a school's folder; none or - is standard input
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true, help_heading = None::<&str>)]
    pub(crate) files: Vec<PathBuf>,

    /// Who is expected: a list of names, or a table with optional Class, ID, Email, Joined and Left
    #[arg(long, value_name = "FILE", help_heading = "Options")]
    pub(crate) roster: Option<PathBuf>,

    /// Set aside what cannot be read, report the rest, and exit with 3
    #[arg(long, help_heading = "Options")]
    pub(crate) keep_going: bool,

    /// In CSV and text, add statuses and notes
    #[arg(long, help_heading = "Options")]
    details: bool,

    #[command(flatten, next_help_heading = "Options")]
    to: Destination,

    /// Only this day: YYYY-MM-DD, today or latest
    #[arg(long, value_name = "DATE", conflicts_with_all = ["from", "until"], help_heading = "What to report",
        value_parser = |text: &str| if text == "latest" { Ok(On::Latest) } else { text.parse().map(On::Day) })]
    pub(crate) on: Option<On>,

    /// Only this day and later
    #[arg(long, value_name = "DATE", help_heading = "What to report")]
    from: Option<Day>,

    /// Only this day and earlier
    #[arg(long, value_name = "DATE", help_heading = "What to report")]
    until: Option<Day>,

    /// Only this class; may be repeated
    #[arg(long = "class", value_name = "CLASS", help_heading = "What to report")]
    classes: Vec<String>,

    #[command(flatten, next_help_heading = "What to report")]
    pub(crate) school_days: SchoolDays,

    #[command(flatten)]
    reading: reading::Options,

    /// What a mark means: right, wrong, here, late, absent, excused or n/a, like L=late; may be repeated
    #[arg(long = "mark", value_name = "WORD=MEANING", value_parser = mark)]
    marks: Vec<(String, Meaning)>,

    /// The class of rows that give none
    #[arg(long, value_name = "CLASS")]
    pub(crate) assume_class: Option<String>,

    /// The date of marks that give none, in a column or in the file's name
    #[arg(long, value_name = "DATE")]
    assume_date: Option<Day>,

    /// The month of days that give none, above the header or in a name
    #[arg(long, value_name = "YYYY-MM", value_parser = |text: &str| or_bad(parse_iso(&format!("{text}-01")), "value-month"))]
    month: Option<Date>,

    /// How to read 3/9/26 when a file's other dates do not settle it
    #[arg(long, value_name = "ORDER", ignore_case = true)]
    date_order: Option<DateOrder>,

    /// The school's time zone, for times marked UTC [default: the system's]
    #[arg(long, value_name = "ZONE", value_parser = |name: &str| or_bad(TimeZone::get(name).ok(), "value-zone"))]
    time_zone: Option<TimeZone>,

    /// What a right answer scores, in a log that does not say
    #[arg(long, value_name = "POINTS", default_value = "1", value_parser = points)]
    full_marks: f64,

    /// In a log, a pupil whose first attempt is later than this is late
    #[arg(long, value_name = "HH:MM", value_parser = |text: &str| or_bad(format!("{text:0>5}").parse::<Time>().ok(), "value-time"))]
    late_after: Option<Time>,
}

fn points(text: &str) -> Result<f64, BadValue> {
    or_bad(
        text.replace(',', ".").parse().ok().filter(|points: &f64| points.is_finite() && *points > 0.0),
        "value-points",
    )
}

/// A run's inputs, before its marks are read.
pub(crate) struct Start {
    pub(crate) reading: Reading,
    pub(crate) style: Style,
    pub(crate) assumptions: Assumptions,
    pub(crate) roster: Option<Vec<std::rc::Rc<Member>>>,
    pub(crate) sources: Vec<Source>,
}

impl Options {
    pub(crate) fn start(&self, context: &Context) -> Result<Start> {
        let mut reading = self.reading.start(&[MARK_SHEET, ROSTER])?;
        let format = self.to.format(FORMATS)?;
        let language = reading.language;
        self.filter(context.today, None)?;
        let sources = folder::sources(&self.files, "registers", self.roster.as_deref(), context, &mut reading)?;
        let mut roster = None;
        reading.all(self.roster.iter().map(|path| context.host.source(path)).collect(), |input, renames, notes| {
            roster = Some(
                roster::distinct(roster::read(input, renames, self.date_order, notes)?, notes)
                    .into_iter()
                    .map(Into::into)
                    .collect(),
            );
            Ok(())
        })?;
        let assumptions = Assumptions {
            date_order: self.date_order,
            zone: self.time_zone.clone().unwrap_or_else(|| context.host.now().time_zone().clone()),
            full_marks: self.full_marks,
            late_after: self.late_after,
            class: self.assume_class.clone().unwrap_or_default(),
            date: self.assume_date.map(|day| day.date(context.today)),
            month: self.month,
            vocabulary: Vocabulary::new(language, self.marks.clone()),
            has_roster: roster.is_some(),
        };
        Ok(Start {
            reading,
            style: Style { format, language, names: false, details: self.details, by_class: false },
            assumptions,
            roster,
            sources,
        })
    }

    /// `latest` is the day that `--on latest` stands for, if the marks have dates.
    pub(crate) fn filter(&self, today: Date, latest: Option<Date>) -> Result<Filter> {
        let on = self.on.and_then(|on| if let On::Day(day) = on { Some(day.date(today)) } else { latest });
        let [from, until] = [self.from, self.until].map(|day| on.or(day.map(|day| day.date(today))));
        check_span(from.unwrap_or(Date::MIN), until.unwrap_or(Date::MAX))?;
        Ok(Filter {
            from,
            until,
            classes: self.classes.clone(),
            due: on.filter(|day| self.school_days.calendar().is_open(*day)),
        })
    }

    /// Deals with the files and marks that could not be read, and says which roll-calls are wanted.
    pub(crate) fn settle(
        &self,
        ledger: &mut Ledger,
        failed: Vec<(Place, String, Error)>,
        reading: &mut Reading,
        today: Date,
    ) -> Result<Filter> {
        let mut faults = Vec::new();
        let any_failed = !failed.is_empty();
        for (file, name, error) in failed {
            let FileName { class, date, .. } = FileName::read(&name);
            faults.push(error);
            if self.keep_going {
                ledger.set_aside(SetAsideFile { file, class, date });
            }
        }
        let latest = (self.on == Some(On::Latest)).then(|| school_days::latest(ledger.marked_dates(), today)).flatten();
        let filter = self.filter(today, latest)?;
        ledger.keep_school_days(&self.school_days.calendar(), |date| filter.has_date(Some(date)), &mut reading.notes);
        for error in ledger.bad_mark_faults().into_iter().map(Error::from).chain(faults) {
            if self.keep_going { reading.notes.tolerate(error) } else { _ = reading.notes.keep::<()>(Err(error)) }
        }
        // A column that was named may be in a file that was set aside.
        if any_failed { reading.notes.check() } else { reading.check() }?;
        Ok(filter)
    }

    pub(crate) fn output(&self, report: Vec<u8>, style: Style, reading: Reading) -> Output {
        Output { report, format: Some(style.format), to: self.to.clone(), ..reading.output() }
    }
}
