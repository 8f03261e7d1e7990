//! A class's roll as its tutor saved it, before the office's entries.

use jiff::civil::Date;

use super::days::Days;
use super::merge::Merger;
use super::school::{ClassId, EnrolmentId};
use crate::diagnostic::Notes;
use crate::roll_call::day::Presence;
use crate::roll_call::mark::Mark;
use crate::roll_call::office::{EnteredDay, OfficeEntry};

pub(crate) struct SavedPupil {
    pub(crate) who: EnrolmentId,
    pub(crate) mark: Mark,
    /// The marks that disagree, if any do, each with its author or table. The pupil is then unmarked.
    pub(crate) versions: Vec<(Mark, String)>,
}

impl Days {
    /// Everyone who is expected or marked. Nothing if a table is at fault in a way that no mark would settle.
    pub(crate) fn saved(&self, class: ClassId, date: Date) -> Option<Vec<SavedPupil>> {
        let (calls, ledger) = (&self.calls, &self.calls.ledger);
        let Some(call) = calls.all.iter().find(|call| call.date == Some(date) && call.class == class) else {
            return Some(self.unmarked(class, date));
        };
        let mut merger = Merger::new(calls);
        let mut pupils = Vec::new();
        for (who, entries) in calls.pupils(call) {
            let Ok(day) = merger.day(call, entries, &mut Notes::default()) else {
                let marks = merger.marks(call, entries).into_iter();
                let versions: Vec<_> = marks.map(|(mark, from)| (Mark::new(mark.0, None, ""), from)).collect();
                pupils.push((versions.len() > 1).then(|| SavedPupil { versions, ..SavedPupil::unmarked(who) })?);
                continue;
            };
            if calls.school[who].is_expected(Some(date)) || day.is_some_and(|day| day.is_in_school()) {
                let cells = || ledger.latest_word(entries).map(|entry| (entry.when, entry.line));
                let wrong_tries = cells().filter_map(|cell| ledger.trying.get(&cell)).max().copied();
                let note = cells().find_map(|cell| ledger.remarks.get(&cell)).map_or("", String::as_str);
                pupils.push(SavedPupil { who, mark: Mark::new(day, wrong_tries, note), versions: Vec::new() });
            }
        }
        Some(pupils)
    }

    /// Everyone who is expected.
    pub(crate) fn unmarked(&self, class: ClassId, date: Date) -> Vec<SavedPupil> {
        let school = self.school();
        school
            .enrolments_in(class)
            .filter(|who| school[*who].is_expected(Some(date)))
            .map(SavedPupil::unmarked)
            .collect()
    }

    pub(crate) fn office_entries(&self, who: EnrolmentId) -> &[OfficeEntry] {
        self.office.entries(self.school()[who].child)
    }

    /// What the journal has from the office about a child's day.
    pub(crate) fn entered_on(&self, who: EnrolmentId, date: Date) -> Option<&EnteredDay> {
        self.office.entered_days(self.school()[who].child).find(|(day, _)| *day == date).map(|(_, entered)| entered)
    }
}

impl SavedPupil {
    fn unmarked(who: EnrolmentId) -> Self {
        Self { who, mark: Mark::new(Some(Presence::Unmarked.into()), None, ""), versions: Vec::new() }
    }
}
