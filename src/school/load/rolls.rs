//! `rolls/DATE/` and `journal/DATE/`: only the days that a job needs are opened.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use jiff::ToSpan;
use jiff::civil::Date;

use super::Loader;
use crate::calendar::is_weekend;
use crate::date::parse_iso;
use crate::diagnostic::{Notes, Place, Result};
use crate::input::lines::unreadable;
use crate::input::source::{is_table_extension, split_name};
use crate::people::name::key;
use crate::roll_call::ledger::school_days::latest;
use crate::roll_call::ledger::set_aside::SetAside;
use crate::roll_call::mark::class_stem;
use crate::roll_call::read::assumptions::FileName;
use crate::roll_call::roll::LOOK_BACK;
use crate::school::copies::{folders_named, without_brackets};
use crate::school::folder::{self, is_hidden};
use crate::school::host::Host;

/// No holiday is longer, so a calendar that is closed for years is not searched to its start.
const LONGEST_LOOK_BACK: usize = 400;

/// Each day's folders in `rolls/`.
pub(super) fn list(school: &Path, host: &dyn Host, notes: &mut Notes) -> Result<BTreeMap<Date, Vec<PathBuf>>> {
    let mut entries = Vec::new();
    for rolls in folders_named(school, "rolls", host, notes) {
        let listed = host.list(&rolls).unwrap_or(Ok(Vec::new()));
        entries.extend(listed.map_err(|error| unreadable(&Place::path(&rolls), &error))?);
    }
    entries.sort();
    let mut days = BTreeMap::<Date, Vec<PathBuf>>::new();
    for entry in entries {
        let name = entry.file_name().unwrap_or_default().to_string_lossy();
        let may_hold_marks =
            || !is_hidden(&name) && (is_table_extension(&split_name(&name).1) || host.list(&entry).is_some());
        if let Some(date) = parse_iso(without_brackets(&name)) {
            days.entry(date).or_default().push(entry);
        } else if may_hold_marks() {
            notes.warn(fault!("roll-misplaced").at(Place::path(&entry)));
        }
    }
    Ok(days)
}

impl Loader<'_, '_> {
    /// Reads a day's rolls, unless that has been done.
    pub(super) fn open_day(&mut self, date: Date) -> Result<()> {
        let Some(day_folders) = self.unopened_days.remove(&date) else { return Ok(()) };
        self.journal.read_day(date, &mut self.ledger);
        let mut sources = Vec::new();
        for day_folder in day_folders {
            sources.extend(folder::files_in(&day_folder, self.context, &mut self.reading)?);
        }
        for source in sources {
            let file_name = FileName::of_roll(&source.file_name, date);
            for failed in self.read_file(source, &file_name) {
                let classes = self.class_named(&file_name.class).map(|class| [class].into());
                self.failed.push((SetAside { place: failed.place, classes, dates: Some([date].into()) }, failed.error));
            }
        }
        Ok(())
    }

    /// The class that a roll's file is named after. With a roster, a name like that of a sync client's copy gives none.
    fn class_named(&self, stem: &str) -> Option<String> {
        let Some(roster) = &self.roster else { return Some(stem.into()) };
        let mut classes = roster.members.iter().map(|member| &member.person.class);
        classes.find(|class| key(&class_stem(class)) == key(stem)).cloned()
    }

    /// Today if it has marks, else the latest school day that has. It opens only the rolls that could be that day's.
    pub(super) fn latest_marked_day(&mut self) -> Result<Option<Date>> {
        let today = self.context.today;
        loop {
            let calendar = &self.query.calendar;
            let faulty_days = self.failed.iter().filter_map(|(aside, _)| aside.dates.as_ref()).flatten().copied();
            let known =
                latest(self.ledger.marked_dates().chain(faulty_days).filter(|day| calendar.is_open(*day)), today);
            let unopened = self.unopened_days.keys().copied().filter(|day| calendar.is_open(*day));
            match latest(unopened.chain(known), today) {
                Some(day) if Some(day) != known => self.open_day(day)?,
                _ => return Ok(known),
            }
        }
    }

    /// The first of the school days that a morning looks back on. A weekend counts only if it has rolls.
    pub(super) fn look_back_from(&self, day: Date) -> Date {
        let year_start = *self.years.around(day).start();
        let earlier =
            day.series((-1).day()).skip(1).take(LONGEST_LOOK_BACK).take_while(|earlier| *earlier >= year_start);
        let is_school_day = |day: &Date| {
            self.query.calendar.is_open(*day) && (!is_weekend(*day) || self.unopened_days.contains_key(day))
        };
        earlier.filter(is_school_day).take(LOOK_BACK as usize).last().unwrap_or(day)
    }
}
