//! Counted text, which streams into its report file by file and is never held.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::{Loaded, Loader, Query};
use crate::diagnostic::{Bearing, Failed, Notes, OnFault, Place, Result};
use crate::input::count;
use crate::input::lines::Lines;
use crate::input::source::{Source, is_table_extension, split_name};
use crate::output::Format;
use crate::roll_call::counted::{self, Numbering};
use crate::roll_call::ledger::{needs_date, school_days};
use crate::roll_call::model::filter::Filter;
use crate::roll_call::model::gaps::{Gaps, Heading, Unread};
use crate::roll_call::read;
use crate::roll_call::read::assumptions::{Assumptions, FileName};
use crate::roll_call::report::{self, Report, Style, is_report};
use crate::roll_call::roll::RollCall;
use crate::school::context::Context;
use crate::school::journal::shelf::Shelf;
use crate::school::plans::questions::{Questions, Recorded};
use crate::school::reading::Reading;

/// What the inputs turned out to be.
pub(crate) enum Marks<'a> {
    Tables(Box<Loaded<'a>>),
    Counted(Box<Streamed<'a>>),
}

pub(crate) struct Streamed<'a> {
    /// It has had every class.
    pub(crate) report: Box<dyn Report + 'a>,
    pub(crate) gaps: Gaps<'static>,
    /// Those in the files' names.
    pub(crate) dates: BTreeSet<Date>,
    pub(crate) questions: Questions<'a>,
    pub(crate) reading: Reading,
}

/// Like [`super::load`], but counted text goes straight into a report of this style.
pub(crate) fn load_or_stream<'a>(query: &'a Query, style: Style<'a>, context: &'a Context) -> Result<Marks<'a>> {
    let (mut loader, mut sources) = Loader::start(query, context)?;
    sort_counted_by_date(&mut sources, &loader.assumptions);
    let dates: BTreeSet<Date> =
        sources.iter().filter_map(|source| date_of(&source.file_name, &loader.assumptions)).collect();
    let latest = school_days::latest(dates.iter().copied().filter(|date| query.calendar.is_open(*date)), context.today);
    let filter = query.filter(context.today, latest)?;
    let mut stream = Stream::new(query, filter, style, &dates);
    if !loader.read_or_stream(sources, &mut stream) {
        return Ok(Marks::Tables(loader.finish()?.into()));
    }
    let unread: Vec<Unread> = loader.failed.iter().map(|(aside, _)| Unread::whole(&aside.place, None, None)).collect();
    loader
        .reading
        .settle(loader.failed.into_iter().map(|(_, error)| (error, Bearing::Chosen)).collect(), query.on_fault)?;
    if unread.is_empty() {
        let classes = 1..=stream.numbering.highest();
        stream.filter.check_classes(|class| class.trim().parse().is_ok_and(|number| classes.contains(&number)))?;
    }
    let gaps = Gaps { is_empty: !stream.any_taken, unread, ..Gaps::default() };
    let journal = loader.journal.journal;
    let plans = journal.open([Shelf::School]);
    let questions = Questions::new(journal, &plans, Recorded::default(), context)?;
    Ok(Marks::Counted(Streamed { report: stream.report, gaps, dates, questions, reading: loader.reading }.into()))
}

fn date_of(file_name: &str, assumptions: &Assumptions) -> Option<Date> {
    FileName::read(file_name).date.or(assumptions.date)
}

/// Counted text is not sorted once read, so its files are read in order of date.
fn sort_counted_by_date(sources: &mut [Source], assumptions: &Assumptions) {
    if !sources.iter().any(|source| is_table_extension(&split_name(&source.file_name).1)) {
        sources.sort_by_cached_key(|source| date_of(&source.file_name, assumptions).unwrap_or(Date::MAX));
    }
}

impl Loader<'_, '_> {
    /// Returns whether the marks were counted text. Beside a table or a roster, such text is at fault.
    fn read_or_stream(&mut self, sources: Vec<Source>, stream: &mut Stream) -> bool {
        let mut texts = Vec::new();
        let mut table =
            self.query.roster.or(self.unopened_days.values().flatten().next().map(AsRef::as_ref)).map(Place::path);
        let mut failed = Vec::new();
        let failed_files = self.reading.each(sources, is_report, |mut input, renames, notes| {
            let file_name = FileName::read(&input.file_name);
            if let Some(lines) = input.counted(count::parse) {
                stream.read(lines, file_name.date.or(self.assumptions.date), notes)?;
                texts.push(lines.file.clone());
                return Ok(());
            }
            table = Some(input.file.clone());
            failed.extend(read::file(input, &file_name, renames, &self.assumptions, &mut self.ledger, notes)?);
            self.messages.extend(notes.take_warnings());
            Ok(())
        });
        failed.extend(failed_files);
        let is_counted = table.is_none() && !texts.is_empty();
        if let Some(table) = table {
            failed.extend(
                texts
                    .into_iter()
                    .map(|place| Failed { error: fault!("counted-mixed", table).at(place.clone()).into(), place }),
            );
        }
        self.add_unread(failed);
        is_counted
    }
}

struct Stream<'a> {
    query: &'a Query<'a>,
    filter: Filter,
    report: Box<dyn Report + 'a>,
    needs_names: bool,
    numbering: Numbering<Date>,
    any_taken: bool,
}

impl<'a> Stream<'a> {
    fn new(query: &'a Query, filter: Filter, style: Style<'a>, dates: &BTreeSet<Date>) -> Self {
        let chosen_dates = dates.iter().filter(|date| filter.has_date(Some(**date))).count();
        let report = report::new(style, chosen_dates > 1);
        let needs_names = style.names || style.format != Format::Text;
        Self { query, filter, report, needs_names, numbering: Numbering::default(), any_taken: false }
    }

    fn read(&mut self, lines: &mut Lines, date: Option<Date>, notes: &mut Notes) -> Result<()> {
        let is_wanted = self.wants(date, &lines.file, notes)?;
        if self.query.on_fault == OnFault::Stop {
            return counted::read(lines, self.needs_names, notes, &mut |roll| self.add(roll, date, is_wanted));
        }
        // The file may yet be set aside, so its classes wait until it has proved sound.
        let mut waiting = Vec::new();
        counted::read(lines, self.needs_names, notes, &mut |roll| waiting.push(roll.clone()))?;
        notes.check()?;
        for roll in &waiting {
            self.add(roll, date, is_wanted);
        }
        Ok(())
    }

    fn wants(&self, date: Option<Date>, file: &Place, notes: &mut Notes) -> Result<bool> {
        match date {
            None if self.filter.is_dated() => Err(needs_date(fault!("undated-chosen"), file.clone()).into()),
            _ if !self.filter.has_date(date) => Ok(false),
            Some(date) if !self.query.calendar.is_open(date) => {
                notes.note(fault!("day-closed", date).at(file.clone()));
                Ok(false)
            }
            _ => Ok(true),
        }
    }

    /// A class takes its number even if it is not wanted.
    #[inline]
    fn add(&mut self, roll: &RollCall, date: Option<Date>, is_wanted: bool) {
        let mut digits = itoa::Buffer::new();
        let class = digits.format(self.numbering.next(date));
        if is_wanted && self.filter.has_class(class) {
            self.any_taken = true;
            self.report.add(Heading { class, date }, roll);
        }
    }
}
