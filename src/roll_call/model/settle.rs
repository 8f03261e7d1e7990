//! One roll-call settled: a day for each pupil who was expected.

use super::calls::{Call, Calls, PupilEntry};
use super::merge::{Merger, Unsettled};
use super::school::{Enrolment, EnrolmentId};
use crate::diagnostic::Notes;
use crate::people::roster::Stay;
use crate::roll_call::day::{Day, Presence};
use crate::roll_call::ledger::needs_date;
use crate::typed::quoted;

/// One pupil at a roll-call.
#[derive(Clone, Copy)]
pub(crate) struct PupilDay<'a> {
    pub(crate) who: EnrolmentId,
    pub(crate) day: Day,
    pub(crate) note: &'a str,
    /// How many roll-calls running the child has been absent from, in any class.
    pub(crate) running: u32,
}

/// It is filled again for each roll-call.
pub(super) struct Settled<'a> {
    calls: &'a Calls,
    merger: Merger<'a>,
    pub(super) pupils: Vec<PupilDay<'a>>,
    /// Those who are marked `n/a`.
    pub(super) not_expected: Vec<EnrolmentId>,
    /// With any of these, the roll-call cannot be reported.
    pub(super) unsettled: Vec<Unsettled>,
}

impl<'a> Settled<'a> {
    pub(super) fn new(calls: &'a Calls) -> Self {
        Self { calls, merger: Merger::new(calls), pupils: Vec::new(), not_expected: Vec::new(), unsettled: Vec::new() }
    }

    pub(super) fn settle(&mut self, call: &Call, notes: &mut Notes) {
        self.pupils.clear();
        self.not_expected.clear();
        self.unsettled.clear();
        self.merger.start_call();
        for (who, entries) in self.calls.pupils(call) {
            match self.merger.day(call, entries, notes) {
                Ok(Some(day)) => self.add(call, who, day, entries),
                Ok(None) => self.not_expected.push(who),
                Err(unsettled) => self.unsettled.push(*unsettled),
            }
        }
    }

    /// Outside Joined to Left a pupil counts only by being in school.
    #[inline]
    fn add(&mut self, call: &Call, who: EnrolmentId, day: Day, entries: &[PupilEntry]) {
        let enrolment = &self.calls.school[who];
        if !day.is_in_school() {
            if !enrolment.is_expected(call.date) {
                return;
            }
            if call.date.is_none() && call.is_taken {
                self.check_undated_absence(call, enrolment);
            }
        }
        self.pupils.push(PupilDay { who, day, note: self.note_in(entries), running: 0 });
    }

    /// With Joined or Left on the roster, only the date could tell an absence from a day outside them.
    fn check_undated_absence(&mut self, call: &Call, enrolment: &Enrolment) {
        if enrolment.member.as_ref().is_some_and(|member| member.stays != [Stay::ALWAYS]) {
            let place = self.calls.ledger.sheet_of(&self.calls.entries(call)[0]).place.clone();
            let fault = needs_date(fault!("undated-roster", name = quoted(&enrolment.person.name)), place.clone());
            self.unsettled.push(Unsettled { place, fault: Some(fault) });
        }
    }

    #[inline]
    fn note_in(&self, entries: &[PupilEntry]) -> &'a str {
        let remarks = &self.calls.ledger.remarks;
        if remarks.is_empty() {
            return "";
        }
        entries.iter().find_map(|entry| remarks.get(&(entry.when, entry.line))).map_or("", String::as_str)
    }

    pub(super) fn unmarked(&self) -> usize {
        self.pupils.iter().filter(|pupil| pupil.day.presence == Presence::Unmarked).count()
    }
}
