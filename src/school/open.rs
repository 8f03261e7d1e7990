//! How a school's settings say that its marks are read, for a command that has none of those flags itself.

use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::load::query::{Choice, Meanings, On};
use super::load::{Purpose, Query};
use crate::calendar::Calendar;
use crate::diagnostic::{OnFault, Place, Result};
use crate::language::Language;
use crate::school::context::Context;
use crate::school::reading;
use crate::school::values::{Day, SchoolDays};

pub(crate) struct School {
    folder: [PathBuf; 1],
    roster: Option<PathBuf>,
    calendar: Calendar,
    reading: reading::Options,
    meanings: Meanings,
}

impl School {
    /// They are `roll-call`'s, so that every command sees the same day.
    pub(crate) fn new(folder: &Path, language: Language, context: &Context) -> Result<Self> {
        if !context.settings.is_school(folder) {
            return Err(fault!("school-needed").at(Place::path(folder)).usage());
        }
        let table = context.settings.table("roll-call");
        let mut reading = reading::Options::kept(&table)?;
        reading.language = language;
        Ok(Self {
            folder: [folder.into()],
            roster: table.paths("roster").pop(),
            calendar: SchoolDays::kept(&table)?.calendar(),
            meanings: Meanings::kept(&table)?,
            reading,
        })
    }

    /// With no `classes`, it is for them all.
    pub(crate) fn day(&self, date: Date, classes: &[String], on_fault: OnFault) -> Query<'_> {
        Query {
            purpose: Purpose::Days,
            files: &self.folder,
            roster: self.roster.as_deref(),
            on_fault,
            choice: Choice { on: Some(On::Day(Day::On(date))), classes: classes.to_vec(), ..Choice::default() },
            calendar: self.calendar.clone(),
            reading: &self.reading,
            meanings: &self.meanings,
        }
    }
}
