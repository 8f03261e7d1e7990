//! A class's day as it stands, taken or not, to be marked or corrected on the page.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::days::Days;
use super::office_days::OfficeDays;
use super::school::{ClassId, Enrolment};
use super::settle::Settled;
use crate::diagnostic::Notes;
use crate::roll_call::day::{Day, Presence};

pub(crate) struct DraftPupil<'a> {
    pub(crate) enrolment: &'a Enrolment,
    /// `None` for `n/a`.
    pub(crate) day: Option<Day>,
    pub(crate) note: String,
}

pub(crate) struct Draft<'a> {
    pub(crate) pupils: Vec<DraftPupil<'a>>,
    /// The files in which it was taken.
    pub(crate) files: Vec<&'a str>,
}

impl Days {
    /// Nothing if its marks cannot be settled.
    pub(crate) fn draft(&self, class: ClassId, date: Date) -> Option<Draft<'_>> {
        let calls = &self.calls;
        let call = calls.all.iter().find(|call| call.date == Some(date) && call.class == class)?;
        // A roll has only what the tutor saw.
        let no_office = OfficeDays::default();
        let mut settled = Settled::new(calls, &no_office);
        settled.settle(call, &mut Notes::default());
        if !settled.unsettled.is_empty() {
            return None;
        }
        let mut pupils = Vec::new();
        for id in calls.school.enrolments_in(class) {
            let enrolment = &calls.school[id];
            if let Some(pupil) = settled.pupils.iter().find(|pupil| pupil.who == id) {
                pupils.push(DraftPupil { enrolment, day: Some(pupil.day), note: pupil.note.to_string() });
            } else if settled.not_expected.contains(&id) && enrolment.is_expected(Some(date)) {
                pupils.push(DraftPupil { enrolment, day: None, note: String::new() });
            } else if enrolment.member.is_none() && calls.entries(call).is_empty() {
                pupils.push(DraftPupil { enrolment, day: Some(Presence::Unmarked.into()), note: String::new() });
            }
        }
        let sheets: BTreeSet<usize> = calls.entries(call).iter().map(|entry| calls.ledger[entry.when].sheet).collect();
        let taken_in = sheets.into_iter().filter(|sheet| calls.is_taken_in(call, *sheet));
        Some(Draft { pupils, files: taken_in.map(|sheet| &*calls.ledger.sheets[sheet].place.file).collect() })
    }
}
