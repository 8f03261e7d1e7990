//! A school's folder with its settings read, from which every change and every question about it starts.

use std::cell::OnceCell;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use jiff::civil::Date;

use super::context::Context;
use super::copies::folders_named;
use super::journal::opened::Opened;
use super::journal::shelf::Shelf;
use super::journal::{Journal, Listing};
use super::load::query::{Choice, Meanings, On};
use super::load::{Purpose, Query};
use super::plans::questions::{Questions, Recorded};
use super::plans::{Plans, Routine};
use super::reading::{self, Reading};
use super::values::{Day, SchoolDays, count, percent};
use crate::calendar::{Calendar, Years};
use crate::date::stamp::DateOrder;
use crate::diagnostic::{Notes, OnFault, Place, Result};
use crate::input::source::Source;
use crate::input::table::wanted::Wanted;
use crate::language::Language;
use crate::people::roster::{self, Listed, Member, ROSTER};
use crate::roll_call::model::flags::Thresholds;
use crate::roll_call::read::vocabulary::Vocabulary;

pub(crate) struct School<'a> {
    pub(crate) context: &'a Context<'a>,
    folder: [PathBuf; 1],
    pub(crate) roster: Option<PathBuf>,
    pub(crate) calendar: Calendar,
    reading: reading::Options,
    meanings: Meanings,
    journal: OnceCell<Rc<Listing>>,
}

impl<'a> School<'a> {
    /// Its marks are read as the settings for `roll-call` say, so that every command sees the same day.
    pub(crate) fn new(folder: &Path, language: Language, context: &'a Context<'a>) -> Result<Self> {
        if !context.settings.is_school(folder) {
            return Err(fault!("school-needed").at(Place::path(folder)).usage());
        }
        let table = context.settings.table("roll-call");
        let mut reading = reading::Options::kept(&table)?;
        reading.language = language;
        Ok(Self {
            context,
            folder: [folder.into()],
            roster: table.paths("roster").pop(),
            calendar: SchoolDays::kept(&table)?.calendar(),
            meanings: Meanings::kept(&table)?,
            reading,
            journal: OnceCell::new(),
        })
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder[0]
    }

    pub(crate) fn language(&self) -> Language {
        self.reading.language
    }

    /// That of its settings, in which its own files and its letters are written.
    pub(crate) fn own_language(&self) -> Language {
        self.context.settings.language()
    }

    /// Its folders are listed once.
    pub(crate) fn journal(&self) -> Result<Journal<'a>> {
        let host = self.context.host;
        if let Some(listing) = self.journal.get() {
            return Ok(Journal::new(listing.clone(), host));
        }
        let listing = Listing::of(self.folder(), host, &mut Notes::default())?;
        Ok(Journal::new(self.journal.get_or_init(|| Rc::new(listing)).clone(), host))
    }

    /// Its plans, and what its rolls recorded on these days.
    pub(crate) fn questions(&self, days: &RangeInclusive<Date>, notes: &mut Notes) -> Result<Questions<'a>> {
        let journal = self.journal()?;
        let mut recorded = Recorded::default();
        for day in journal.days().filter(|day| days.contains(day)) {
            recorded.add(&journal.open([Shelf::Day(day)]));
        }
        let opened = self.open_plans(&journal, notes);
        Questions::new(journal, &opened, recorded, self.context)
    }

    pub(crate) fn plans(&self, routine: Routine, notes: &mut Notes) -> Result<Plans> {
        Plans::new(routine, &self.open_plans(&self.journal()?, notes), self.context)
    }

    /// Whatever is not whole there may be a plan.
    fn open_plans(&self, journal: &Journal, notes: &mut Notes) -> Opened {
        let opened = journal.open([Shelf::School]);
        opened.flaws().iter().for_each(|flaw| notes.tolerate(flaw.fault()));
        opened
    }

    pub(crate) fn thresholds(&self) -> Result<Thresholds> {
        let (table, usual) = (self.context.settings.table("term"), Thresholds::USUAL);
        let number = |key| table.one(key, |text| count(1, usize::MAX)(text));
        let thresholds = Thresholds {
            persistent_percent: table.one("persistent-absence", percent)?.unwrap_or(usual.persistent_percent),
            severe_percent: table.one("severe-absence", percent)?.unwrap_or(usual.severe_percent),
            least_days: number("min-days")?.unwrap_or(usual.least_days),
            run: number("absence-run")?.unwrap_or(usual.run),
            remedial: number("repeated-remedial")?.unwrap_or(usual.remedial),
            remedial_window: number("remedial-window")?.unwrap_or(usual.remedial_window),
        };
        thresholds.checked()
    }

    pub(crate) fn name(&self) -> &str {
        self.context.settings.table("").text("school").unwrap_or_default()
    }

    /// For its own files, of this kind.
    pub(crate) fn reading(&self, wanted: Wanted) -> Result<Reading> {
        self.reading.start(&[wanted])
    }

    /// A member for each of the roster's rows.
    pub(crate) fn members(&self) -> Result<Vec<Member>> {
        Ok(self.read_roster()?.listed.members)
    }

    pub(crate) fn years(&self) -> Years {
        self.meanings.years()
    }

    /// Whether it has any of these folders, or a sync client's copy of one.
    pub(super) fn has_folder(&self, names: &[&str]) -> bool {
        names
            .iter()
            .any(|name| !folders_named(self.folder(), name, self.context.host, &mut Notes::default()).is_empty())
    }

    pub(crate) fn date_order(&self) -> Option<DateOrder> {
        self.meanings.date_order
    }

    pub(crate) fn own_marks(&self) -> Vec<String> {
        self.meanings.marks.iter().map(|(word, _)| word.clone()).collect()
    }

    pub(crate) fn vocabulary(&self) -> Vocabulary {
        self.meanings.vocabulary(self.language())
    }

    /// With no `classes`, it is for them all.
    pub(crate) fn day(&self, date: Date, classes: &[String], on_fault: OnFault) -> Query<'_> {
        let choice = Choice { on: Some(On::Day(Day::On(date))), classes: classes.to_vec(), ..Choice::default() };
        Query { choice, on_fault, ..self.days(Purpose::Days, date..=date) }
    }

    /// Whatever days its marks are for, and marks that have none.
    pub(crate) fn all_days(&self, purpose: Purpose) -> Query<'_> {
        Query { choice: Choice::default(), ..self.days(purpose, Date::MIN..=Date::MAX) }
    }

    /// Every class on these days. What is at fault is set aside.
    pub(crate) fn days(&self, purpose: Purpose, days: RangeInclusive<Date>) -> Query<'_> {
        Query {
            purpose,
            files: &self.folder,
            roster: self.roster.as_deref(),
            on_fault: OnFault::KeepGoing,
            choice: Choice {
                from: Some(Day::On(*days.start())),
                until: Some(Day::On(*days.end())),
                ..Choice::default()
            },
            calendar: self.calendar.clone(),
            reading: &self.reading,
            meanings: &self.meanings,
        }
    }

    /// A roster or a list of pupils, with a member for each row.
    fn read_list(&self, source: Source, notes: &mut Notes) -> Result<Listed> {
        let reading: Reading = self.reading.start(&[ROSTER])?;
        let input = reading.open(source)?;
        notes.apart(|notes| {
            let listed = roster::read(input, &reading.renames, self.meanings.date_order, notes)?;
            roster::distinct(listed.members.clone(), notes);
            Ok(listed)
        })
    }

    /// It may lack the rows that ended before that day's school year.
    pub(super) fn read_roster_for(&self, day: Date) -> Result<RosterFile> {
        let recent = || {
            let source = self.context.host.source(self.roster.as_ref()?);
            let first = self.years().start_of(day)?;
            self.reading.start(&[ROSTER]).ok()?.roster_from(source, self.meanings.date_order, first)
        };
        // Such a roster has all its Keys, so it is never written back.
        recent().map_or_else(|| self.read_roster(), |listed| Ok(RosterFile { listed, bytes: Vec::new() }))
    }

    pub(super) fn read_roster(&self) -> Result<RosterFile> {
        let path = self.roster.as_ref().ok_or_else(|| fault!("settings-lack", setting = "roster"))?;
        let bytes = self
            .context
            .host
            .bytes(path)
            .map_err(|error| crate::input::lines::unreadable(&Place::path(path), &error))?;
        self.roster_in(bytes, path)
    }

    pub(super) fn roster_in(&self, bytes: Vec<u8>, path: &Path) -> Result<RosterFile> {
        let file_name = path.file_name().unwrap_or_default().to_string_lossy();
        let source = Source::from_bytes(&path.display().to_string(), &file_name, bytes.clone());
        Ok(RosterFile { listed: self.read_list(source, &mut Notes::default())?, bytes })
    }
}

/// The roster, and the bytes that it was read from.
pub(super) struct RosterFile {
    pub(super) listed: Listed,
    pub(super) bytes: Vec<u8>,
}
