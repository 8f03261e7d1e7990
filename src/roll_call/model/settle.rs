//! One roll-call settled: a day for each pupil who was expected.

use std::borrow::Cow;

use jiff::civil::Date;

use super::calls::{Call, Calls, PupilEntry};
use super::merge::{Merger, Unsettled};
use super::office_days::{Heard, OfficeDays};
use super::school::{Enrolment, EnrolmentId};
use crate::diagnostic::{Diagnostic, Notes};
use crate::people::roster::Stay;
use crate::roll_call::day::{Day, Presence, Times};
use crate::roll_call::ledger::{Mark, SheetKind, needs_date};
use crate::roll_call::office::rule::{amended, contradicts, outweighs_class_entry};
use crate::roll_call::roll::Running;
use crate::typed::quoted;

/// One pupil at a roll-call.
pub(crate) struct PupilDay<'a> {
    pub(crate) who: EnrolmentId,
    pub(crate) day: Day,
    /// The roll's, and then the office's.
    pub(crate) note: Cow<'a, str>,
    /// The child's, in any class.
    pub(crate) running: Running,
    pub(crate) times: Times,
}

/// It is filled again for each roll-call.
pub(super) struct Settled<'a> {
    calls: &'a Calls,
    office: &'a OfficeDays,
    merger: Merger<'a>,
    pub(super) pupils: Vec<PupilDay<'a>>,
    /// Those who are marked `n/a`.
    pub(super) not_expected: Vec<EnrolmentId>,
    /// With any of these, the roll-call cannot be reported.
    pub(super) unsettled: Vec<Unsettled>,
}

impl<'a> Settled<'a> {
    pub(super) fn new(calls: &'a Calls, office: &'a OfficeDays) -> Self {
        Self {
            calls,
            office,
            merger: Merger::new(calls),
            pupils: Vec::new(),
            not_expected: Vec::new(),
            unsettled: Vec::new(),
        }
    }

    pub(super) fn settle(&mut self, call: &Call, notes: &mut Notes) {
        self.pupils.clear();
        self.not_expected.clear();
        self.unsettled.clear();
        self.merger.start_call();
        let (calls, office) = (self.calls, self.office);
        let is_plain = !calls.has_moves() && calls.ledger.remarks.is_empty();
        for (who, entries) in calls.pupils(call) {
            // Nearly every day is one mark for a pupil who was in school, of whom nothing else is said.
            if let [PupilEntry { mark: Mark::Day(day), .. }] = *entries
                && is_plain
                && day.is_in_school()
                && call.date.is_none_or(|date| office.word(calls.school.child_of(who), date).is_none())
            {
                let (running, times) = Default::default();
                self.pupils.push(PupilDay { who, day, note: Cow::Borrowed(""), running, times });
                continue;
            }
            match self.merger.day(call, entries, notes) {
                Ok(_) if self.yields_to_other_class(call, who, entries, notes) => {}
                Ok(Some(day)) if day.is_in_school() => self.add(call, who, Some(day), entries, notes),
                Ok(day) => self.add_if_expected(call, who, day, entries, notes),
                Err(unsettled) => self.unsettled.push(*unsettled),
            }
        }
    }

    /// A child's day counts once. With marks in two classes, it is that of the class that the roster gives.
    #[inline(always)]
    fn yields_to_other_class(&self, call: &Call, who: EnrolmentId, own: &[PupilEntry], notes: &mut Notes) -> bool {
        let Some((other, date)) = self.calls.marked_elsewhere(who, call).zip(call.date) else { return false };
        let school = &self.calls.school;
        let Some(mark) = own.iter().find(|entry| entry.mark.is_filled_in()) else {
            return own.iter().all(|entry| entry.mark == Mark::blank())
                && other.claim_on(date) != school[who].claim_on(date);
        };
        let yields = other.claim_on(date) > school[who].claim_on(date);
        if yields {
            let (name, class) = (quoted(&other.person.name), quoted(&school[other.class].name));
            notes.note(fault!("day-counts-once", name, date, class).at(self.calls.ledger.place(mark)));
        }
        yields
    }

    /// For a pupil whom the roll does not show in school.
    fn add_if_expected(
        &mut self,
        call: &Call,
        who: EnrolmentId,
        day: Option<Day>,
        entries: &[PupilEntry],
        notes: &mut Notes,
    ) {
        let enrolment = &self.calls.school[who];
        let is_elsewhere = (entries.is_empty() || day.is_none()) && self.calls.marked_elsewhere(who, call).is_some();
        let is_marked = day.is_some_and(|day| day.presence != Presence::Unmarked);
        let is_on_roll = if is_marked { enrolment.may_be_on_roll(call.date) } else { enrolment.is_expected(call.date) };
        if !is_on_roll || is_elsewhere {
            self.not_expected.extend(day.is_none().then_some(who));
            return;
        }
        if day.is_some() && call.date.is_none() && call.is_taken {
            self.check_undated_absence(call, enrolment);
        }
        let is_left_off =
            day == Some(Presence::Unmarked.into()) && self.note_if_left_off_roll(call, enrolment, entries, notes);
        self.add(call, who, if is_left_off { None } else { day }, entries, notes);
    }

    /// A roll lists everyone who was expected, so a pupil with no row in it had not yet come, whatever Joined says.
    fn note_if_left_off_roll(&self, call: &Call, enrolment: &Enrolment, own: &[PupilEntry], notes: &mut Notes) -> bool {
        let ledger = &self.calls.ledger;
        let is_in_roll =
            |entry: &&PupilEntry| ledger.sheet_of(entry).is_roll && ledger.sheet_of(entry).kind == SheetKind::Register;
        if !call.is_taken || own.iter().any(|entry| is_in_roll(&entry)) {
            return false;
        }
        let class = &self.calls.school[call.class].name;
        let mut rows = self.calls.entries(call).iter().filter(is_in_roll);
        let table = rows.find(|entry| entry.mark != Mark::blank()).map(|entry| &ledger.sheet_of(entry).place);
        let Some(roll) = ledger.journal.whole_roll(call.date, class).or(table) else { return false };
        let is_accounted_for = call
            .date
            .and_then(|date| self.office.word(enrolment.child, date))
            .is_some_and(|heard| heard.word.status.is_some_and(|status| amended(None, status).is_some()));
        if !is_accounted_for {
            notes.note(fault!("pupil-not-on-roll", name = quoted(&enrolment.person.name), class).at(roll.clone()));
        }
        true
    }

    /// `roll` is `None` for a pupil who was not expected.
    #[inline(always)]
    fn add(&mut self, call: &Call, who: EnrolmentId, roll: Option<Day>, entries: &[PupilEntry], notes: &mut Notes) {
        let school = &self.calls.school;
        let mut day = roll;
        let mut note = Cow::Borrowed(self.note_in(entries));
        let mut times = Times::default();
        if let (Some(date), true) = (call.date, call.is_taken)
            && let Some(heard) = self.office.word(school.child_of(who), date)
        {
            day = with_status(roll, &heard, &school[who], date, notes);
            note = joined(note, &heard.word.notes);
            times = heard.word.times;
        }
        match day {
            Some(day) => self.pupils.push(PupilDay { who, day, note, running: Running::default(), times }),
            None => self.not_expected.push(who),
        }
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
        // A table's note outlasts a correction of its mark, unless that has a note of its own.
        let mut all = self.calls.ledger.latest_word(entries).chain(entries);
        all.find_map(|entry| remarks.get(&(entry.when, entry.line))).map_or("", String::as_str)
    }

    pub(super) fn unmarked(&self) -> usize {
        self.pupils.iter().filter(|pupil| pupil.day.presence == Presence::Unmarked).count()
    }

    /// How many pupils a roll that has not ended has as still trying.
    pub(super) fn still_trying(&self, call: &Call) -> usize {
        let trying = &self.calls.ledger.trying;
        if trying.is_empty() {
            return 0;
        }
        let has_no_outcome = |who| {
            self.pupils
                .iter()
                .any(|pupil| pupil.who == who && pupil.day.is_in_school() && pupil.day.attempts.count() == 0)
        };
        let is_trying = |entry: &PupilEntry| trying.contains_key(&(entry.when, entry.line));
        self.calls
            .pupils(call)
            .filter(|(who, entries)| self.calls.ledger.latest_word(entries).any(is_trying) && has_no_outcome(*who))
            .count()
    }
}

/// The pupil's day, once the office's status is applied to the `roll`.
fn with_status(roll: Option<Day>, heard: &Heard, pupil: &Enrolment, date: Date, notes: &mut Notes) -> Option<Day> {
    let (Some(status), Some(place)) = (heard.word.status, heard.place) else { return roll };
    let mut note = |fault: Diagnostic| notes.note(fault.at(place.clone()));
    let name = || quoted(&pupil.person.name);
    if let Some(other) = heard.overruled {
        note(fault!("office-unseen", name = name(), date, place = other));
    }
    if heard.word.is_for_class && outweighs_class_entry(roll, status) {
        note(fault!("office-class-yields", name = name(), date));
        return roll;
    }
    if contradicts(roll, status) {
        note(fault!("office-contradicts", name = name(), date));
    }
    amended(roll, status)
}

fn joined<'a>(first: Cow<'a, str>, others: &[&'a str]) -> Cow<'a, str> {
    match others {
        [] => first,
        [only] if first.is_empty() => Cow::Borrowed(only),
        _ => [&*first]
            .iter()
            .chain(others)
            .filter(|note| !note.is_empty())
            .copied()
            .collect::<Vec<_>>()
            .join("; ")
            .into(),
    }
}
