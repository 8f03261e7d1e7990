//! The flags that `record questions` and `record puzzles` share.

use std::path::PathBuf;

use clap::builder::NonEmptyStringValueParser;

use super::in_school::{Author, InSchool};
use crate::diagnostic::{Notes, Result};
use crate::questions::bank::{CHOICES, QUESTIONS};
use crate::questions::generate::Level;
use crate::school::School;
use crate::school::change::plan::{Choice, Chosen, Planning};
use crate::school::plans::Routine;
use crate::school::reading::{ForOneFile, Options};
use crate::school::values::{Day, SchoolDays};

#[derive(clap::Args)]
#[group(skip)]
#[command(group = clap::ArgGroup::new("source").required(true).args(["named", "banks", "level", "none"]))]
pub(super) struct Flags {
    #[command(flatten)]
    pub(super) school: InSchool,
    /// Questions: typed, Aiken, GIFT, Moodle XML or a table
    #[arg(value_name = "BANK")]
    named: Vec<PathBuf>,
    /// The same; may be repeated
    #[arg(long = "bank", value_name = "FILE")]
    banks: Vec<PathBuf>,
    /// Deal from a made bank of maths questions
    #[arg(long, ignore_case = true)]
    level: Option<Level>,
    /// Deal nothing on these days
    #[arg(long, conflicts_with = "topics")]
    none: bool,
    /// Deal only questions on this topic; may be repeated
    #[arg(long = "topic", value_name = "TOPIC")]
    topics: Vec<String>,
    /// The first day: YYYY-MM-DD or today
    #[arg(long, value_name = "DATE")]
    from: Day,
    /// The last day [default: none]
    #[arg(long, value_name = "DATE")]
    until: Option<Day>,
    /// What the deal is drawn from [default: HOMEROOM_SECRET, else a random one]
    #[arg(long, value_name = "TEXT", value_parser = NonEmptyStringValueParser::new())]
    secret: Option<String>,
    /// Keep every question's options in the bank's order
    #[arg(long)]
    keep_order: bool,
    #[command(flatten)]
    school_days: SchoolDays,
    #[command(flatten)]
    pub(super) author: Author,
    #[command(flatten)]
    reading: ForOneFile,
}

impl Flags {
    /// For every class, with what reading its banks drew.
    pub(super) fn planning(&self, routine: Routine, school: &School) -> Result<(Planning, Notes)> {
        let context = school.context;
        let wanted = if routine == Routine::Puzzles { CHOICES } else { QUESTIONS };
        let mut reading = Options::kept(&context.settings.table(""))?.with(&self.reading).start(&[wanted])?;
        let sources: Vec<_> = self.named.iter().chain(&self.banks).map(|path| context.host.source(path)).collect();
        let names = sources.iter().map(|source| source.file_name.clone()).collect();
        let own = Chosen::Own(reading.banks(sources, wanted)?, names);
        reading.check()?;
        let choice = Choice {
            bank: self.level.map_or(own, Chosen::Made),
            topics: self.topics.clone(),
            secret: self.secret.clone().or_else(|| context.host.secret()),
            calendar: self.school_days.with(&school.calendar),
            keep_order: self.keep_order,
            hide_options: false,
            puzzles: None,
        };
        let (from, until) = (self.from.date(context.today), self.until.map(|day| day.date(context.today)));
        Ok((
            Planning { routine, from, until, classes: Vec::new(), choice: (!self.none).then_some(choice) },
            reading.notes,
        ))
    }
}
