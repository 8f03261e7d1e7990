//! The one place that loads a school. It chooses the files, reads the roster and the marks, and settles the faults.

mod class_list;
pub(crate) mod options;
pub(crate) mod stream;

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::context::Context;
use super::folder;
use super::reading::{self, Reading};
use crate::calendar::Calendar;
use crate::diagnostic::{Failed, OnFault, Result};
use crate::input::source::Source;
use crate::people::roster::{Member, ROSTER};
use crate::roll_call::layout::assumptions::Assumptions;
use crate::roll_call::layout::{self, MARK_SHEET};
use crate::roll_call::ledger::contents::Contents;
use crate::roll_call::ledger::set_aside::SetAside;
use crate::roll_call::ledger::{Ledger, school_days};
use crate::roll_call::model::days::{Days, Request};
use crate::roll_call::model::filter::Filter;
use crate::roll_call::report::is_report;
use options::{Choice, Meanings};

/// What the days are wanted for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    /// Each class's day, whether it has a date or not.
    Morning,
    /// Each pupil followed over many days.
    Term,
    /// Every class on one day, to be marked. A list of names will do in place of marks.
    Marking,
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

pub(crate) struct Loaded {
    pub(crate) days: Days,
    pub(crate) reading: Reading,
    /// What each file held, if the host shows that.
    pub(crate) contents: Vec<Contents>,
    /// The class of a list of names was taken from its file's name.
    pub(crate) is_class_guessed: bool,
}

pub(crate) fn load(query: &Query, context: &Context) -> Result<Loaded> {
    let (mut loader, sources) = Loader::start(query, context)?;
    loader.read_marks(sources);
    loader.finish()
}

struct Loader<'a> {
    query: &'a Query<'a>,
    context: &'a Context<'a>,
    reading: Reading,
    assumptions: Assumptions,
    roster: Option<Vec<Member>>,
    ledger: Ledger,
    failed: Vec<Failed>,
}

impl<'a> Loader<'a> {
    /// Chooses the files that hold marks, and reads the roster.
    fn start(query: &'a Query, context: &'a Context) -> Result<(Self, Vec<Source>)> {
        let mut reading = query.reading.start(&[MARK_SHEET, ROSTER])?;
        // Dates that are the wrong way round are refused before any file is read.
        query.filter(context.today, || None)?;
        let sources = folder::sources(query.files, "registers", query.roster, context, &mut reading)?;
        let roster = query.roster.map(|path| reading.roster(context.host.source(path), query.meanings.date_order));
        let roster = roster.transpose()?;
        let assumptions = query.meanings.assumptions(reading.language, roster.is_some(), context);
        let loader =
            Self { query, context, reading, assumptions, roster, ledger: Ledger::default(), failed: Vec::new() };
        Ok((loader, sources))
    }

    fn read_marks(&mut self, sources: Vec<Source>) {
        let failed_files = self.reading.each(sources, is_report, |input, renames, notes| {
            self.failed.extend(layout::read(input, renames, &self.assumptions, &mut self.ledger, notes)?);
            Ok(())
        });
        self.failed.extend(failed_files);
    }

    fn finish(mut self) -> Result<Loaded> {
        let is_class_guessed = self.query.purpose == Purpose::Marking && self.start_from_class_list()?;
        let filter = self.settle_faults()?;
        let contents = if self.context.host.shows_contents() { self.ledger.contents() } else { Vec::new() };
        let request = self.request(filter);
        let roster: Option<Vec<Rc<Member>>> = self.roster.map(|members| members.into_iter().map(Rc::new).collect());
        let days = Days::new(self.ledger, roster.as_deref(), request, &mut self.reading.notes)?;
        Ok(Loaded { days, reading: self.reading, contents, is_class_guessed })
    }

    /// Deals with the files and marks that could not be read, and says which roll-calls are wanted.
    fn settle_faults(&mut self) -> Result<Filter> {
        let on_fault = self.query.on_fault;
        let failed = std::mem::take(&mut self.failed);
        if on_fault == OnFault::KeepGoing {
            self.ledger.set_aside(failed.iter().map(|failed| SetAside::unread(failed.place.clone())).collect());
        }
        let today = self.context.today;
        let school_days = self.ledger.marked_dates().filter(|date| self.query.calendar.is_open(*date));
        let filter = self.query.filter(today, || school_days::latest(school_days, today))?;
        let notes = &mut self.reading.notes;
        self.ledger.keep_school_days(&self.query.calendar, |date| filter.has_date(Some(date)), notes);
        for fault in self.ledger.bad_mark_faults() {
            notes.fault(fault, on_fault);
        }
        self.reading.settle(failed, on_fault)?;
        Ok(filter)
    }

    fn request(&self, mut filter: Filter) -> Request {
        if self.query.purpose == Purpose::Marking {
            filter = Filter::on(filter.from.unwrap_or(self.context.today));
        }
        let needs_dates = match self.query.purpose {
            Purpose::Term => Some(msg!("undated-term")),
            Purpose::Morning | Purpose::Marking => filter.is_dated().then(|| msg!("undated-chosen")),
        };
        Request { filter, needs_dates, on_fault: self.query.on_fault }
    }
}
