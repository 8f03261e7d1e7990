//! The one place that loads a school. It chooses the files, reads the roster, the marks and the office's entries, and
//! settles the faults.

mod journal;
pub(crate) mod query;
mod rolls;
pub(crate) mod stream;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use jiff::civil::Date;

use super::context::Context;
use super::copies;
use super::folder;
use super::journal::Journal;
use super::plans::questions::Questions;
use super::reading::{self, Reading};
use super::settings::SCHOOL_FILE;
use super::versions;
use crate::calendar::{Calendar, Years};
use crate::diagnostic::{Batch, Bearing, Error, Failed, Notes, OnFault, Place, Result};
use crate::input::source::Source;
use crate::people::roster::{self, Listed, ROSTER};
use crate::roll_call::ledger::Ledger;
use crate::roll_call::ledger::set_aside::SetAside;
use crate::roll_call::model::days::{Days, Records, Request};
use crate::roll_call::model::filter::Filter;
use crate::roll_call::office::read::ENTRIES;
use crate::roll_call::office::{self, Office};
use crate::roll_call::read::assumptions::{Assumptions, FileName};
use crate::roll_call::read::{self, MARK_SHEET};
use crate::roll_call::report::is_report;
use journal::JournalReader;
use query::{Choice, Meanings};

/// What the days are wanted for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    /// Each class's day, whether it has a date or not.
    Days,
    /// The same, with how long each absent pupil has been away.
    Morning,
    /// Each pupil followed over many days.
    Term,
    /// Only the tables of marks, which a roll is about to replace.
    TableMarks,
    /// Only the office's tables, likewise.
    TableStatuses,
}

/// What a job asks for.
pub(crate) struct Query<'a> {
    pub(crate) purpose: Purpose,
    pub(crate) files: &'a [PathBuf],
    pub(crate) roster: Option<&'a Path>,
    pub(crate) on_fault: OnFault,
    pub(crate) choice: Choice,
    pub(crate) calendar: Calendar,
    pub(crate) reading: &'a reading::Options,
    pub(crate) meanings: &'a Meanings,
}

pub(crate) struct Loaded<'a> {
    pub(crate) days: Days,
    pub(crate) questions: Questions<'a>,
    /// The first day that has marks, chosen or not.
    pub(crate) first_day: Option<Date>,
    pub(crate) reading: Reading,
}

pub(crate) fn load<'a>(query: &Query, context: &'a Context) -> Result<Loaded<'a>> {
    let (mut loader, sources) = Loader::start(query, context)?;
    for source in sources {
        loader.read_register(source);
    }
    loader.finish()
}

struct Loader<'q, 'a> {
    query: &'q Query<'q>,
    context: &'a Context<'a>,
    school_folder: Option<&'q Path>,
    reading: Reading,
    assumptions: Assumptions,
    years: Years,
    roster: Option<Listed>,
    /// The roster lacks the rows that ended before this day.
    roster_from: Option<Date>,
    unopened_days: BTreeMap<Date, Vec<PathBuf>>,
    journal: JournalReader<'a>,
    ledger: Ledger,
    /// What each file of marks drew, until it is known whether that bears on the report.
    messages: Vec<Batch>,
    failed: Vec<(SetAside, Error)>,
}

/// Names what shows that the roster or the settings are not the ones that the school means.
fn check_folder(school: &Path, roster: Option<&Path>, context: &Context, notes: &mut Notes) -> Result<()> {
    let settings = school.join(SCHOOL_FILE);
    for file in [&*settings].into_iter().chain(roster.filter(|roster| roster.starts_with(school))) {
        copies::note_differing(file, context.host, notes);
    }
    let Some(unnamed) = copies::unnamed_roster(school, context.host).filter(|_| roster.is_none()) else {
        return Ok(());
    };
    if context.settings.all.is_empty() {
        return Err(fault!("settings-empty").at(Place::path(&settings)).into());
    }
    notes.note(fault!("settings-no-roster", roster = Place::path(&unnamed)).at(Place::path(&settings)));
    Ok(())
}

impl Purpose {
    fn needs_journal(self) -> bool {
        !matches!(self, Self::TableMarks | Self::TableStatuses)
    }
}

impl<'q, 'a> Loader<'q, 'a> {
    /// Reads the roster, and returns the files of marks outside `rolls/`. Any of those may hold any day.
    fn start(query: &'q Query, context: &'a Context) -> Result<(Self, Vec<Source>)> {
        Self::start_with(query, context, matches!(query.purpose, Purpose::Days | Purpose::Morning))
    }

    /// The journal names children by Key, so for its days one year's rows of the roster will do. A table may name
    /// anyone who was ever there.
    fn start_with(query: &'q Query, context: &'a Context, tries_one_year: bool) -> Result<(Self, Vec<Source>)> {
        let mut reading = query.reading.start(&[MARK_SHEET, ROSTER, ENTRIES])?;
        // Dates that are the wrong way round are refused before any file is read.
        let first_day = query.filter(context.today, None)?.from.unwrap_or(context.today);
        let needs_marks = query.purpose != Purpose::TableStatuses;
        let files = if needs_marks { query.files } else { &[] };
        let sources = folder::sources(files, "registers", query.roster, context, &mut reading)?;
        let school_folder = query.files.iter().map(PathBuf::as_path).find(|path| context.settings.is_school(path));
        let mut unopened_days = BTreeMap::new();
        let mut journal = Journal::new(Rc::default(), context.host);
        if let Some(school) = school_folder.filter(|_| needs_marks) {
            unopened_days = rolls::list(school, context.host, &mut reading.notes)?;
        }
        if let Some(school) = school_folder.filter(|_| query.purpose.needs_journal()) {
            check_folder(school, query.roster, context, &mut reading.notes)?;
            journal = Journal::list(school, context.host, &mut reading.notes)?;
        }
        for day in journal.days() {
            unopened_days.entry(day).or_default();
        }
        // A roster shows which classes are missing, even before any has sent its marks.
        if unopened_days.is_empty() && query.roster.is_none() {
            folder::check_any(&sources, query.files, "registers", context)?;
        }
        let has_tables = |first: Date| {
            !sources.is_empty()
                || unopened_days.range(first..).any(|(_, rolls)| !rolls.is_empty())
                || school_folder.is_none_or(|school| {
                    !copies::folders_named(school, "office", context.host, &mut Notes::default()).is_empty()
                })
        };
        let (source, order) = (|path| context.host.source(path), query.meanings.date_order);
        let year_start =
            query.meanings.years().start_of(first_day).filter(|first| tries_one_year && !has_tables(*first));
        let recent =
            query.roster.zip(year_start).and_then(|(path, first)| reading.roster_from(source(path), order, first));
        let roster_from = year_start.filter(|_| recent.is_some());
        let roster = match recent {
            Some(mut recent) => {
                recent.members = roster::distinct(recent.members, &mut reading.notes);
                Some(recent)
            }
            None => query.roster.map(|path| reading.roster(source(path), order)).transpose()?,
        };
        let loader = Self {
            assumptions: query.meanings.assumptions(reading.language, roster.is_some(), context),
            years: query.meanings.years(),
            journal: JournalReader::new(journal, roster.as_ref()),
            ledger: Ledger::default(),
            messages: Vec::new(),
            failed: Vec::new(),
            query,
            context,
            school_folder,
            reading,
            roster,
            roster_from,
            unopened_days,
        };
        Ok((loader, sources))
    }

    fn read_register(&mut self, source: Source) {
        let file_name = FileName::read(&source.file_name);
        let failed = self.read_file(source, &file_name);
        self.add_unread(failed);
    }

    fn add_unread(&mut self, failed: Vec<Failed>) {
        self.failed.extend(failed.into_iter().map(|failed| (SetAside::unread(failed.place), failed.error)));
    }

    /// Returns the file, or those of its worksheets, that are at fault.
    fn read_file(&mut self, source: Source, file_name: &FileName) -> Vec<Failed> {
        let mut failed_sheets = Vec::new();
        let mut failed = self.reading.each(vec![source], is_report, |input, renames, notes| {
            failed_sheets = read::file(input, file_name, renames, &self.assumptions, &mut self.ledger, notes)?;
            self.messages.extend(notes.take_warnings());
            Ok(())
        });
        failed.append(&mut failed_sheets);
        failed
    }

    fn finish(mut self) -> Result<Loaded<'a>> {
        let filter = self.choose_days()?;
        let needed_days = self.needed_days(&filter);
        let opened_from = self.open_days(&needed_days)?;
        let mut office = self.read_office(&needed_days)?;
        if self.roster_from.is_some_and(|first| *needed_days.start() < first || self.journal.lacks_a_child()) {
            return Self::start_with(self.query, self.context, false)?.0.finish();
        }
        self.add_journals_faults(&filter, &mut office)?;
        let marked_days = self.ledger.marked_days();
        self.note_unread_dates(&filter, &marked_days);
        let first_day = marked_days.first().into_iter().chain(self.unopened_days.keys().next()).min().copied();
        let latest_day = marked_days.iter().copied().chain(filter.due).fold(self.context.today, Date::max);
        let due = self.due_days(&filter, marked_days);
        self.settle_faults(&filter).map_err(|error| self.ledger.with_sheet_advice(error))?;
        let needs_dates = match self.query.purpose {
            Purpose::Term => Some(msg!("undated-term")),
            _ => filter.is_dated().then(|| msg!("undated-chosen")),
        };
        let request = Request {
            filter,
            needs_dates,
            on_fault: self.query.on_fault,
            years: self.years,
            due,
            calendar: self.query.calendar.clone(),
            latest_day,
            today: self.context.today,
            opened_from,
            needs_runs: self.query.purpose != Purpose::Term,
        };
        let roster = self.roster.map(|listed| listed.members.into_iter().map(Rc::new).collect());
        let records = Records { roster, ledger: self.ledger, office, messages: self.messages };
        let days = Days::new(records, request, &mut self.reading.notes)?;
        let JournalReader { journal, rest, recorded, .. } = self.journal;
        let questions = Questions::new(journal, &rest, recorded, self.context)?;
        Ok(Loaded { days, questions, first_day, reading: self.reading })
    }

    fn note_unread_dates(&mut self, filter: &Filter, marked_days: &BTreeSet<Date>) {
        let first_day = filter.from.or_else(|| marked_days.range(filter.days()).next().copied());
        if let Some(roster) = &self.roster {
            roster.note_unread_dates(first_day.unwrap_or(self.context.today), &mut self.reading.notes);
        }
    }

    /// A day that was asked for by itself. With weekdays and years, also each school day between a year's first and last marks.
    fn due_days(&self, filter: &Filter, mut marked_days: BTreeSet<Date>) -> BTreeSet<Date> {
        let calendar = &self.query.calendar;
        let mut due: BTreeSet<Date> = filter.due.into_iter().collect();
        if !calendar.weekdays || self.years.is_empty() {
            return due;
        }
        // Only a roll that was not opened is taken on trust, since the office enters things ahead.
        marked_days.extend(self.unopened_days.keys().filter(|day| **day <= self.context.today));
        let marked: Vec<Date> = marked_days.into_iter().filter(|day| calendar.is_open(*day)).collect();
        for year in marked.chunk_by(|one, other| self.years.around(*one).contains(other)) {
            // Before the first year's start there is no telling the years apart.
            if *self.years.around(year[0]).start() != Date::MIN {
                let last = year[year.len() - 1].min(*filter.days().end());
                due.extend(calendar.days(year[0].max(*filter.days().start())).take_while(|day| *day <= last));
            }
        }
        due
    }

    fn choose_days(&mut self) -> Result<Filter> {
        let today = self.context.today;
        self.ledger.leave_out(self.failed.iter().map(|(aside, _)| &aside.place));
        let latest = if self.query.needs_latest_day() { self.latest_marked_day()? } else { None };
        self.query.filter(today, latest)
    }

    /// The chosen days, and those before them that show an absence's length. With no roster they also show the classes.
    fn needed_days(&self, filter: &Filter) -> RangeInclusive<Date> {
        let (first, last) = filter.days().into_inner();
        let looks_back =
            self.query.purpose == Purpose::Morning || (self.query.purpose != Purpose::Term && self.roster.is_none());
        if looks_back { self.look_back_from(first)..=last } else { first..=last }
    }

    /// Returns the first of the days, if its year has earlier rolls.
    fn open_days(&mut self, days: &RangeInclusive<Date>) -> Result<Option<Date>> {
        let needed: Vec<Date> = self.unopened_days.range(days.clone()).map(|(date, _)| *date).collect();
        for date in needed {
            self.open_day(date)?;
        }
        let first = *days.start();
        let has_earlier = self.unopened_days.range(*self.years.around(first).start()..first).next().is_some();
        Ok(has_earlier.then_some(first))
    }

    fn read_office(&mut self, days: &RangeInclusive<Date>) -> Result<Office> {
        let mut office = Office::default();
        let Some(school) = self.school_folder.filter(|_| self.query.purpose != Purpose::TableMarks) else {
            return Ok(office);
        };
        office.journal = self.journal.read_office(days, &self.assumptions.zone, &mut self.reading.notes);
        let mut sources = Vec::new();
        for part in copies::folders_named(school, "office", self.context.host, &mut self.reading.notes) {
            sources.extend(folder::files_under(&part, self.context, &mut self.reading)?);
        }
        let failed = self.reading.each(sources, is_report, |input, renames, notes| {
            office::read::read(input, renames, &self.assumptions, days, &mut office, notes)
        });
        office.failed.extend(failed);
        Ok(office)
    }

    /// A day's damaged line may have been any class's roll. Any other is set aside as an entry of the office's is.
    fn add_journals_faults(&mut self, filter: &Filter, office: &mut Office) -> Result<()> {
        let notes = &mut self.reading.notes;
        for flaw in self.journal.finish(&filter.days(), notes)? {
            let (place, error) = (flaw.place.clone(), flaw.fault().into());
            match flaw.shelf.day() {
                Some(day) => self.failed.push((SetAside { place, classes: None, dates: Some([day].into()) }, error)),
                None => office.failed.push(Failed { place, error }),
            }
        }
        if let Some(school) = self.school_folder {
            versions::check(school, &self.journal.rest, self.context.host, notes);
        }
        Ok(())
    }

    /// Files and marks that could not be read stop the run, or are set aside.
    fn settle_faults(&mut self, filter: &Filter) -> Result<()> {
        let on_fault = self.query.on_fault;
        let (set_aside, errors): (Vec<SetAside>, Vec<Error>) = std::mem::take(&mut self.failed).into_iter().unzip();
        let bearings: Vec<Bearing> = set_aside.iter().map(|aside| Bearing::of(aside.bears_on(filter))).collect();
        self.ledger.set_aside(set_aside);
        let notes = &mut self.reading.notes;
        let is_wanted =
            |date, class: &str| filter.has_date(Some(date)) && (class.is_empty() || filter.has_class(class));
        self.ledger.keep_school_days(&self.query.calendar, is_wanted, notes);
        if on_fault == OnFault::Stop {
            for fault in self.ledger.all_bad_mark_faults() {
                notes.error(fault);
            }
        }
        self.reading.settle(errors.into_iter().zip(bearings).collect(), on_fault)
    }
}
