//! `roll-call`: each class's outcomes on each day.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::{Context, Output, marks};
use crate::diagnostic::{Diagnostic, Notes, Place, Result};
use crate::input::count;
use crate::input::lines::Lines;
use crate::input::source::{Source, is_table_extension, split_name};
use crate::output::Format;
use crate::roll_call::counted;
use crate::roll_call::days::{Days, Filter};
use crate::roll_call::layout::{self, class_and_date, needs_date};
use crate::roll_call::ledger::Ledger;
use crate::roll_call::report::{self, Heading, Report};

pub(crate) const FORMATS: &[Format] = &[Format::Text, Format::Json, Format::Csv, Format::Xlsx, Format::Html];
const WHY_DATED: &str = "so it cannot be chosen by date";

#[derive(clap::Args)]
pub(crate) struct Options {
    /// In text, list the pupils under each count
    #[arg(long)]
    names: bool,

    #[command(flatten)]
    marks: marks::Options,
}

pub(crate) fn run(
    options: &Options,
    mut sources: Vec<Source>,
    roster: Option<Source>,
    format: Format,
    context: &Context,
) -> Result<Output> {
    let (mut reading, filter) = (options.marks.start()?, options.marks.filter(context)?);
    let given = options.marks.given(context, roster.is_some());
    let date_of = |file_name: &str| class_and_date(file_name).1.or(given.date);
    let dates: BTreeSet<_> = sources.iter().filter_map(|source| date_of(&source.file_name)).collect();
    let several_dates = dates.into_iter().filter(|date| filter.has_date(Some(*date))).count() > 1;
    if !sources.iter().any(|source| is_table_extension(&split_name(&source.file_name).1)) {
        // Counted text is not sorted once read, so its files are read in order of date.
        sources.sort_by_cached_key(|source| date_of(&source.file_name).unwrap_or(Date::MAX));
    }
    let mut counted = Counted::new(format, options.names, several_dates, &filter);

    let mut table = roster.as_ref().map(|roster| Place::file(&roster.name));
    let roster = options.marks.roster(roster, &mut reading);
    let (mut ledger, mut text) = (Ledger::default(), None);
    reading.each(sources, |mut input, renames, notes| {
        let date = date_of(&input.file_name);
        if let Some(lines) = input.counted(count::parse) {
            text = Some(lines.file.clone());
            return counted.read(lines, date, notes);
        }
        table = Some(input.file.clone());
        layout::read(input, renames, &given, &mut ledger, notes)
    });
    if let (Some(text), Some(table)) = (&text, table) {
        let what = format!("counted text is reported as it stands, and cannot be mixed with the table {table}");
        reading.notes.error(Diagnostic::new(what, "report on them separately").at(text.clone()));
    }
    reading.check()?;

    let notes = &mut reading.notes;
    let bytes = if text.is_some() {
        counted.finish(notes)?
    } else {
        let days = Days::new(ledger, roster.as_deref(), filter.is_dated().then_some(WHY_DATED), notes)?;
        let (mut report, mut any_taken) = (report::new(format, options.names, days.dates(&filter).len() > 1), false);
        let not_taken = days.lend(&filter, notes, |heading, roll| {
            any_taken = true;
            report.add(heading, roll);
        })?;
        report::warn_of_gaps(format, any_taken, &not_taken, notes)?;
        report.finish(&not_taken, &notes.warnings)?
    };
    Ok(reading.output(bytes))
}

/// Counted text, which streams into its report file by file.
struct Counted<'a> {
    report: Box<dyn Report>,
    format: Format,
    named: bool,
    filter: &'a Filter<'a>,
    /// How many classes each date has had, since each day's are numbered from 1.
    classes: BTreeMap<Option<Date>, u64>,
    any_taken: bool,
}

impl<'a> Counted<'a> {
    fn new(format: Format, names: bool, several_dates: bool, filter: &'a Filter) -> Self {
        let (report, named) = (report::new(format, names, several_dates), names || format != Format::Text);
        Self { report, format, named, filter, classes: Default::default(), any_taken: false }
    }

    fn read(&mut self, lines: &mut Lines, date: Option<Date>, notes: &mut Notes) -> Result<()> {
        if date.is_none() && self.filter.is_dated() {
            return Err(needs_date(lines.file.clone(), WHY_DATED).into());
        }
        let (number, mut digits) = (self.classes.entry(date).or_default(), itoa::Buffer::new());
        counted::read(lines, self.named, notes, &mut |roll| {
            *number += 1;
            let class = digits.format(*number);
            if self.filter.has_date(date) && self.filter.has_class(class) {
                self.any_taken = true;
                self.report.add(Heading { class, date }, roll);
            }
        })
    }

    fn finish(self, notes: &mut Notes) -> Result<Vec<u8>> {
        let most = self.classes.values().copied().max().unwrap_or(0);
        self.filter.check_classes(|class| class.parse().is_ok_and(|number| (1..=most).contains(&number)))?;
        report::warn_of_gaps(self.format, self.any_taken, &[], notes)?;
        self.report.finish(&[], &notes.warnings)
    }
}
