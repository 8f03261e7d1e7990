//! A school's days: each roll-call with its pupils, and the roll-calls that are missing or set aside.

use std::collections::BTreeSet;
use std::rc::Rc;

use jiff::civil::Date;

use super::bearing;
use super::calls::{Call, Calls};
use super::filter::Filter;
use super::gap_finder::GapFinder;
use super::gaps::{Gaps, Heading, Unread};
use super::identity::{self, SheetFaults, Spelled};
use super::office_days::OfficeDays;
use super::runs::AbsenceRuns;
use super::school::{EnrolmentId, School};
use super::settle::{PupilDay, Settled};
use crate::calendar::{Calendar, Years};
use crate::diagnostic::{Batch, Bearing, Error, Failed, Notes, OnFault, Place, Result};
use crate::people::roster::Member;
use crate::phrase::Phrase;
use crate::roll_call::day::Presence;
use crate::roll_call::ledger::{Ledger, needs_date};
use crate::roll_call::office::Office;
use crate::roll_call::office::rule::{Status, Word};

/// In a smaller class, most pupils may well be away with no mark.
const LEAST_FOR_UNMARKED_WARNING: usize = 5;

/// What a job asks of the marks.
pub(crate) struct Request {
    pub(crate) filter: Filter,
    /// What to say of a roll-call with no date, if each needs one.
    pub(crate) needs_dates: Option<Phrase>,
    pub(crate) on_fault: OnFault,
    pub(crate) years: Years,
    /// The chosen days on which a class with no roll is missing, even if every class is.
    pub(crate) due: BTreeSet<Date>,
    pub(crate) calendar: Calendar,
    /// A trip that is entered for a later day than this has not happened yet.
    pub(crate) latest_day: Date,
    pub(crate) today: Date,
    /// The day before which some rolls were not opened, if there are any.
    pub(crate) opened_from: Option<Date>,
    /// Whether each absence's length so far is wanted. A term works out its own.
    pub(crate) needs_runs: bool,
}

/// What has been read from a school's files.
pub(crate) struct Records {
    pub(crate) roster: Option<Vec<Rc<Member>>>,
    pub(crate) ledger: Ledger,
    pub(crate) office: Office,
    /// The warnings and notes that each file of marks drew.
    pub(crate) messages: Vec<Batch>,
}

pub(crate) struct Days {
    pub(super) calls: Calls,
    pub(super) office: OfficeDays,
    /// The office's entries and files that were set aside.
    unread_office: Vec<Place>,
    pub(crate) filter: Filter,
    pub(crate) years: Years,
    pub(super) today: Date,
    due: BTreeSet<Date>,
    opened_from: Option<Date>,
    counts_runs: bool,
    on_fault: OnFault,
}

/// A roll-call that was taken on a chosen day.
pub(crate) struct Taken<'a, 'p> {
    pub(crate) heading: Heading<'a>,
    /// Its class is chosen too.
    pub(crate) is_chosen: bool,
    pub(crate) pupils: &'p [PupilDay<'a>],
    /// How many of them have tries left, in a roll that has not ended.
    pub(crate) still_trying: usize,
}

impl Days {
    pub(crate) fn new(records: Records, request: Request, notes: &mut Notes) -> Result<Self> {
        let Records { roster, mut ledger, office, messages } = records;
        let (school, spelled) = identify_sound_files(&mut ledger, roster.as_deref(), &request, notes)?;
        let Request { filter, on_fault, years, opened_from, due, calendar, latest_day, today, needs_runs, .. } =
            request;
        // Counting them also finds a child who is in one class and absent from another.
        let counts_runs = needs_runs || school.children.len() < school.enrolments.len();
        if ledger.set_aside.is_empty() {
            filter.check_classes(|class| school.has_class(class))?;
        }
        let (office, faulty_entries) = OfficeDays::new(office, &school, &filter, notes);
        let mut trip_days = office.trip_days();
        trip_days.retain(|day| calendar.is_open(*day) && *day <= latest_day);
        let calls = Calls::sort(ledger, school, &spelled, &due, (&office, &trip_days))?;
        bearing::pass_on(messages, &calls, &filter, notes);
        let mut unread_office = Vec::new();
        for Failed { place, error } in faulty_entries {
            notes.fault(error, on_fault, Bearing::Chosen);
            unread_office.push(place);
        }
        let days = Self { calls, office, unread_office, filter, years, today, due, opened_from, counts_runs, on_fault };
        days.name_bad_marks(notes);
        notes.check()?;
        Ok(days)
    }

    fn name_bad_marks(&self, notes: &mut Notes) {
        let chosen_classes = self.chosen_classes();
        for bearing in [Bearing::Chosen, Bearing::Elsewhere] {
            let calls =
                self.calls.all.iter().filter(|call| Bearing::of(self.is_chosen(call, &chosen_classes)) == bearing);
            for fault in self.calls.ledger.bad_mark_faults(calls.flat_map(|call| self.calls.entries(call))) {
                notes.fault(fault, self.on_fault, bearing);
            }
        }
    }

    fn is_chosen(&self, call: &Call, chosen_classes: &[bool]) -> bool {
        chosen_classes[call.class.0 as usize] && self.filter.has_date(call.date)
    }

    pub(crate) fn school(&self) -> &School {
        &self.calls.school
    }

    pub(crate) fn office_says(&self, who: EnrolmentId, date: Date) -> Word<'_> {
        self.office.word(self.school()[who].child, date).map(|heard| heard.word).unwrap_or_default()
    }

    /// The chosen dates on which any class took its roll-call.
    pub(crate) fn dates(&self) -> BTreeSet<Date> {
        self.dates_of(|_| true)
    }

    /// The chosen dates on which a chosen class took its roll-call.
    pub(crate) fn dates_of_chosen_classes(&self) -> BTreeSet<Date> {
        let chosen = self.chosen_classes();
        self.dates_of(|call| chosen[call.class.0 as usize])
    }

    fn dates_of(&self, counts: impl Fn(&Call) -> bool) -> BTreeSet<Date> {
        let taken = self.calls.all.iter().filter(|call| call.is_taken && counts(call));
        taken.filter_map(|call| call.date).filter(|date| self.filter.has_date(Some(*date))).collect()
    }

    fn chosen_classes(&self) -> Vec<bool> {
        self.school().classes.iter().map(|class| self.filter.has_class(&class.name)).collect()
    }

    /// Lends each roll-call that was taken on a chosen day, and returns those that are lacking.
    pub(crate) fn lend<'d>(&'d self, notes: &mut Notes, mut each: impl FnMut(Taken<'d, '_>)) -> Result<Gaps<'d>> {
        let chosen_classes = self.chosen_classes();
        let mut settled = Settled::new(&self.calls, &self.office);
        let mut runs = AbsenceRuns::new(self.school(), &self.years, self.opened_from);
        let mut gaps = GapFinder::new(&self.calls, &self.filter, &self.due);
        for call in &self.calls.all {
            let heading = Heading { class: &self.school()[call.class].name, date: call.date };
            let is_chosen = self.is_chosen(call, &chosen_classes);
            if let Some(place) = self.settle(call, &mut settled, is_chosen, notes) {
                if is_chosen {
                    gaps.add_unsettled(heading, &place);
                }
                continue;
            }

            if call.is_taken {
                if self.counts_runs {
                    count_runs(call, &mut settled, &mut runs, is_chosen, notes);
                }
                if is_chosen {
                    self.warn_if_mostly_unmarked(call, heading, &settled, notes);
                }
                if self.filter.has_date(call.date) {
                    each(Taken {
                        heading,
                        is_chosen,
                        pupils: &settled.pupils,
                        still_trying: settled.still_trying(call),
                    });
                }
            } else if is_chosen {
                self.note_absences_ahead(call, heading, notes);
                let statuses = self.calls.offices_statuses(call, &self.office).unwrap_or_default();
                let is_excused = !statuses.is_empty() && statuses.iter().all(|status| *status == Status::NotExpected);
                gaps.add_untaken(call, heading, &settled, is_excused);
            }
        }
        notes.check()?;
        let mut gaps = gaps.finish();
        gaps.unread.extend(self.unread_office.iter().map(|place| Unread::whole(place, None, None)));
        Ok(gaps)
    }

    /// Merges each pupil's marks. If any cannot be settled, this names the faults and returns the first one's place.
    fn settle(&self, call: &Call, settled: &mut Settled, is_chosen: bool, notes: &mut Notes) -> Option<Place> {
        let mut own = Notes { strict: notes.strict && self.on_fault == OnFault::Stop, ..Notes::default() };
        settled.settle(call, &mut own);
        notes.keep(own.check());
        if is_chosen {
            notes.warnings.absorb(own.warnings, None);
        }
        let first_place = settled.unsettled.first()?.place.clone();
        for unsettled in settled.unsettled.drain(..) {
            if let Some(fault) = unsettled.fault {
                notes.fault(fault.at(unsettled.place), self.on_fault, Bearing::of(is_chosen));
            }
        }
        Some(first_place)
    }

    fn warn_if_mostly_unmarked(&self, call: &Call, heading: Heading, settled: &Settled, notes: &mut Notes) {
        let unmarked = settled.unmarked();
        let expected = settled.pupils.len();
        if expected >= LEAST_FOR_UNMARKED_WARNING
            && unmarked * 2 > expected
            && let Some(first) = self.calls.entries(call).first()
        {
            let sheet = self.calls.ledger.sheet_of(first);
            let has_anyone_here = settled.pupils.iter().any(|pupil| pupil.day.presence == Presence::Here);
            let message = if has_anyone_here { "day-mostly-unmarked" } else { "day-absences-only" };
            notes.warn(fault!(message, unmarked, expected, class = heading.to_string()).at(sheet.place.clone()));
        }
    }

    fn note_absences_ahead(&self, call: &Call, heading: Heading, notes: &mut Notes) {
        let mut entries = self.calls.entries(call).iter();
        if let Some(ahead) =
            entries.find(|entry| entry.mark.is_away() && self.school()[entry.who].is_expected(call.date))
        {
            notes.note(fault!("day-not-yet", class = heading.to_string()).at(self.calls.ledger.place(ahead)));
        }
    }
}

fn count_runs(call: &Call, settled: &mut Settled, runs: &mut AbsenceRuns, is_chosen: bool, notes: &mut Notes) {
    let Some(date) = call.date else { return };
    let doubts = runs.count(date, call.class, &mut settled.pupils);
    if is_chosen {
        for doubt in doubts {
            notes.note(runs.note(doubt));
        }
    }
}

/// Works out who is who. To keep going, it sets aside all the sheets at fault and tries again.
fn identify_sound_files(
    ledger: &mut Ledger,
    roster: Option<&[Rc<Member>]>,
    request: &Request,
    notes: &mut Notes,
) -> Result<(School, Spelled)> {
    let mut faults = SheetFaults::default();
    if let Some(phrase) = &request.needs_dates {
        for sheet in ledger.undated() {
            faults.add(sheet, needs_date(phrase.clone().into(), ledger.sheets[sheet].place.clone()));
        }
    }
    loop {
        let mut own = Notes { strict: notes.strict, ..Notes::default() };
        let identified = identity::identify(ledger, roster, &request.filter, &mut faults, &mut own);
        if faults.is_empty() {
            notes.warnings.absorb(own.warnings, None);
            return identified;
        }
        let (sheets, errors): (Vec<usize>, Vec<Error>) = std::mem::take(&mut faults).into_errors().unzip();
        let set_aside = identity::holdings(ledger, roster, &sheets);
        for (aside, error) in set_aside.iter().zip(errors) {
            notes.fault(error, request.on_fault, Bearing::of(aside.bears_on(&request.filter)));
        }
        notes.check()?;
        ledger.set_aside(set_aside);
    }
}
