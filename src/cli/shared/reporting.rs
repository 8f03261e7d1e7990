//! The options of the commands that report on a school's marks.

use std::path::PathBuf;

use super::output::{Destination, Output};
use crate::diagnostic::{OnFault, Result};
use crate::output::Format;
use crate::roll_call::report::Style;
use crate::school::load::query::{Choice, Meanings};
use crate::school::load::{Purpose, Query};
use crate::school::print::Printed;
use crate::school::reading;
use crate::school::values::SchoolDays;

pub(crate) const FORMATS: &[Format] = &[Format::Text, Format::Json, Format::Csv, Format::Xlsx, Format::Html];

/// What `roll-call` and `term` share.
#[derive(clap::Args)]
#[group(id = "school")]
pub(crate) struct Options {
    /// Tables, counted text, folders of them, or a school's folder; none or - is standard input
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true, help_heading = None::<&str>)]
    files: Vec<PathBuf>,

    /// Who is expected: a list of names, or a table with optional Class, ID, Email, Joined and Left
    #[arg(long, value_name = "FILE", help_heading = "Options")]
    roster: Option<PathBuf>,

    /// Set aside what cannot be read, report the rest, and exit with 3
    #[arg(long, help_heading = "Options")]
    keep_going: bool,

    /// The school's name, for printed reports and letters
    #[arg(long = "school", value_name = "NAME", help_heading = "Options")]
    name: Option<String>,

    /// In CSV and text, add statuses and notes
    #[arg(long, help_heading = "Options")]
    details: bool,

    #[command(flatten, next_help_heading = "Options")]
    to: Destination,

    #[command(flatten, next_help_heading = "What to report")]
    choice: Choice,

    #[command(flatten, next_help_heading = "What to report")]
    school_days: SchoolDays,

    #[command(flatten)]
    reading: reading::Options,

    #[command(flatten)]
    meanings: Meanings,
}

impl Options {
    pub(crate) fn query(&self, purpose: Purpose) -> Query<'_> {
        Query {
            purpose,
            files: &self.files,
            roster: self.roster.as_deref(),
            on_fault: OnFault::new(self.keep_going),
            choice: self.choice.clone(),
            calendar: self.school_days.calendar(),
            reading: &self.reading,
            meanings: &self.meanings,
        }
    }

    pub(crate) fn style(&self) -> Result<Style<'_>> {
        let format = self.to.format(FORMATS)?;
        let school = self.name.as_deref().unwrap_or_default();
        Ok(Style { details: self.details, ..Style::new(school, format, self.reading.language) })
    }

    /// For a report that has only one format.
    pub(crate) fn style_in(&self, format: Format) -> Result<Style<'_>> {
        let style = self.style()?;
        if style.format == format || (style.format == Format::Text && self.to.format.is_none()) {
            return Ok(Style { format, ..style });
        }
        Err(fault!("format-not-offered", format = style.format.extension()).option("--format FORMAT").usage())
    }

    pub(crate) fn output(&self, Printed { made, is_partial, reading }: Printed, style: Style) -> Output {
        Output { report: made, format: Some(style.format), to: self.to.clone(), is_partial, ..reading.into() }
    }
}
