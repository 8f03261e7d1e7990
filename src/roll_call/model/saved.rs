//! A class's roll as its tutor saved it, with the place of each mark, so that it can be corrected where it lies.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::days::Days;
use super::office_days::OfficeDays;
use super::school::{ClassId, EnrolmentId};
use super::settle::Settled;
use crate::diagnostic::Notes;
use crate::output::file::safe_stem;
use crate::roll_call::day::Presence;
use crate::roll_call::mark::Mark;
use crate::roll_call::office::OfficeEntry;

pub(crate) struct SavedPupil {
    pub(crate) who: EnrolmentId,
    pub(crate) mark: Mark,
    /// In the roll's own file.
    pub(crate) line: Option<u32>,
}

#[derive(Default)]
pub(crate) struct Saved<'a> {
    pub(crate) pupils: Vec<SavedPupil>,
    pub(crate) own_file: Option<&'a str>,
    /// Other files in which it was taken. A roll saved beside them might contradict them.
    pub(crate) other_files: Vec<&'a str>,
}

impl Days {
    /// Everyone who is expected or marked. Where the marks cannot be settled, or the school is closed, none has a mark.
    pub(crate) fn saved(&self, class: ClassId, date: Date) -> Saved<'_> {
        let (calls, ledger) = (&self.calls, &self.calls.ledger);
        let unmarked = |who| SavedPupil { who, mark: Mark::new(Some(Presence::Unmarked.into()), None, ""), line: None };
        let expected = calls.school.enrolments_in(class).filter(|who| calls.school[*who].is_expected(Some(date)));
        let no_office = OfficeDays::default();
        let mut settled = Settled::new(calls, &no_office);
        let call = calls.all.iter().find(|call| call.date == Some(date) && call.class == class);
        if let Some(call) = call {
            settled.settle(call, &mut Notes::default());
        }
        let Some(call) = call.filter(|call| settled.unsettled.is_empty() && !calls.entries(call).is_empty()) else {
            return Saved { pupils: expected.map(unmarked).collect(), ..Saved::default() };
        };
        let file = |sheet: usize| &*ledger.sheets[sheet].place.file;
        let old_name = format!("{}-{date}.csv", safe_stem(&calls.school[class].name));
        let is_roll = |sheet: &usize| {
            file(*sheet).ends_with(&old_name) || (ledger.sheets[*sheet].is_roll && file(*sheet).ends_with(".csv"))
        };
        let sheets: BTreeSet<usize> = calls.entries(call).iter().map(|entry| ledger[entry.when].sheet).collect();
        let own_sheet = sheets.iter().copied().find(is_roll);
        let others = sheets.into_iter().filter(|sheet| Some(*sheet) != own_sheet && calls.is_taken_in(call, *sheet));

        let mut pupils = Vec::new();
        for (who, entries) in calls.pupils(call) {
            let row = entries.iter().find(|entry| Some(ledger[entry.when].sheet) == own_sheet);
            let day = settled.pupils.iter().find(|pupil| pupil.who == who).map(|pupil| pupil.day);
            if day.is_none() && !calls.school[who].is_expected(Some(date)) {
                continue;
            }
            let cell = row.map(|row| (row.when, row.line));
            let wrong_tries = cell.and_then(|cell| ledger.trying.get(&cell)).copied();
            let note = cell.and_then(|cell| ledger.remarks.get(&cell)).map_or("", String::as_str);
            let day = if entries.is_empty() { Some(Presence::Unmarked.into()) } else { day };
            pupils.push(SavedPupil { who, mark: Mark::new(day, wrong_tries, note), line: row.map(|row| row.line) });
        }
        Saved { pupils, own_file: own_sheet.map(file), other_files: others.map(file).collect() }
    }

    pub(crate) fn office_entries(&self, who: EnrolmentId) -> &[OfficeEntry] {
        self.office.entries(self.school()[who].child)
    }
}
