//! A term's roll-calls, enrolment by enrolment, with each child's flags.

use std::cmp::Reverse;

use jiff::civil::Date;

use super::days::Days;
use super::flags::{self, Thresholds};
use super::gaps::Gaps;
use super::record::{Lately, Record, USUAL_MOST_DAYS};
use super::school::EnrolmentId;
use super::watch;

use crate::diagnostic::{Diagnostic, Notes, Result};
use crate::people::classes::natural_order;
use crate::people::name::key;
use crate::people::person::told_apart;
use crate::roll_call::day::{Day, Presence};
use crate::roll_call::roll::Counts;
use crate::roll_call::rule::Outcome;
use crate::typed::quoted;

/// A flagged pupil who has no mark on this many first days may only have joined late.
const UNMARKED_FIRST_DAYS: usize = 3;

pub(crate) struct Term<'a> {
    /// Every date on which some class took its roll-call.
    pub(crate) dates: Vec<Date>,
    /// For each date on which a chosen class took its roll-call, its place among `dates` and those classes' totals.
    pub(crate) daily: Vec<(usize, Totals)>,
    /// Those of chosen pupils in classes that were not chosen.
    other_records: Vec<Record<'a>>,
    /// By class, then name.
    pub(crate) records: Vec<Record<'a>>,
    pub(crate) thresholds: Thresholds,
    pub(crate) gaps: Gaps<'a>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Totals {
    pub(crate) counts: Counts,
    /// How many had at least one attempt.
    pub(crate) asked: usize,
}

impl Totals {
    pub(crate) fn right_first_time(&self) -> usize {
        self.asked - self.counts.of(Outcome::StudyAtHome) - self.counts.of(Outcome::Remedial)
    }
}

/// One class's part of a [`Term`].
pub(crate) struct Class<'a> {
    pub(crate) name: &'a str,
    pub(crate) records: &'a [Record<'a>],
    pub(crate) counts: Counts,
    /// The places of the dates on which it took its roll-call.
    pub(crate) days: Vec<usize>,
}

impl<'a> Term<'a> {
    /// With `pupil`, which is a name or an ID, only that child's records are kept.
    pub(crate) fn new(days: &'a Days, thresholds: Thresholds, pupil: Option<&str>, notes: &mut Notes) -> Result<Self> {
        let mut term = Self::gather(days, thresholds, notes)?;
        let is_chosen = |record: &Record| days.filter.has_class(record.class);
        for child in &days.school().children {
            for own in without_overlaps(&child.enrolments, &term.records) {
                if let Some((earliest, doubt)) = term.raise_flags(&own, days)
                    && pupil.is_none()
                    && is_chosen(earliest)
                {
                    notes.note(doubt);
                }
            }
        }
        term.records.retain(|record| !record.is_empty());
        match pupil {
            Some(pupil) => term.keep_only(find_child(pupil, term.records.iter().filter(|record| is_chosen(record)))?),
            None => term.other_records = term.records.extract_if(.., |record| !is_chosen(record)).collect(),
        }
        term.sort_by_name();
        Ok(term)
    }

    /// With a record for each enrolment, in the school's order.
    fn gather(days: &'a Days, thresholds: Thresholds, notes: &mut Notes) -> Result<Self> {
        let school = days.school();
        let dates: Vec<Date> = days.dates().into_iter().collect();
        let mut daily = vec![Totals::default(); dates.len()];
        let mut records: Vec<Record> =
            school.enrolments.iter().map(|enrolment| Record::new(&school[enrolment.class].name, enrolment)).collect();
        let gaps = days.lend(notes, |taken| {
            let Some(at) = taken.heading.date.and_then(|date| dates.binary_search(&date).ok()) else { return };
            let mut totals = daily[at];
            for pupil in taken.pupils {
                records[pupil.who.0 as usize].add(at, dates.len(), pupil);
                totals.counts.add(pupil.day.outcome());
                totals.asked += usize::from(pupil.day.attempts.count() > 0);
            }
            if taken.is_chosen {
                daily[at] = totals;
            }
        })?;
        records.iter_mut().for_each(Record::count_days);
        let daily = daily.into_iter().enumerate().filter(|(_, totals)| totals.counts.total() > 0).collect();
        Ok(Self { dates, daily, records, other_records: Vec::new(), thresholds, gaps })
    }

    /// Works out one child's flags over all of the child's records, and puts them on the latest.
    /// If they may be due only to a missing Joined date, this returns the earliest record and a note.
    fn raise_flags(&mut self, own: &[usize], school_days: &Days) -> Option<(&Record<'a>, Diagnostic)> {
        let mut by_date: Vec<(Date, Day)> = Vec::with_capacity(self.dates.len().min(USUAL_MOST_DAYS));
        for &record in own {
            self.records[record].child = own[0];
            by_date.extend(self.records[record].days().map(|(at, day)| (self.dates[at], day)));
        }
        if own.len() > 1 {
            by_date.sort_by_key(|(date, _)| *date);
        }
        let days: Vec<Day> = by_date.iter().map(|(_, day)| *day).collect();
        let &earliest = own.iter().min_by_key(|record| self.records[**record].span().start)?;
        let &latest = own.iter().max_by_key(|record| self.records[**record].span().end)?;
        let year_start = *school_days.years.around(by_date.last()?.0).start();
        let this_year = &days[by_date.partition_point(|(date, _)| *date < year_start)..];
        let (flags, severity) = flags::raise(&days, this_year, self.thresholds);
        let is_flagged = !flags.is_empty();
        self.records[latest].flags = flags;
        self.records[latest].severity = severity;
        self.records[latest].watch = watch::raise(&by_date);
        self.add_offices_word(own, latest, watch::split(&by_date).1, school_days);

        let count = days.iter().take_while(|day| day.presence == Presence::Unmarked).count();
        if !is_flagged || count < UNMARKED_FIRST_DAYS {
            return None;
        }
        let record = &self.records[earliest];
        let fault = fault!("pupil-may-have-joined", name = quoted(&record.shown_name()), class = record.class, count);
        Some((record, fault.at(record.enrolment.place.clone())))
    }

    /// `own` are one child's records, and `lately` that child's last days.
    fn add_offices_word(&mut self, own: &[usize], latest: usize, lately: &[(Date, Day)], days: &Days) {
        let child = self.records[latest].enrolment.child;
        let mut contacted = None;
        for (date, entered) in days.office.entered_days(child) {
            if entered.is_family_contacted && lately.first().is_some_and(|(first, _)| *first <= date) {
                contacted = Some(date);
            }
            if let Some((came, at)) = entered.came.zip(self.dates.binary_search(&date).ok()) {
                own.iter().for_each(|record| self.records[*record].help.push((at, came)));
            }
        }
        let was_absent = lately.iter().any(|(_, day)| !day.is_in_school());
        self.records[latest].lately =
            Lately { was_absent, contacted, has_left: days.school().has_left(child, days.today) };
    }

    /// Leaves out every other child, and the gaps of the classes that this one was never in.
    fn keep_only(&mut self, child: usize) {
        self.records.retain(|record| record.child == child);
        let is_own = |class: &str| self.records.iter().any(|record| record.class == class);
        self.gaps.unread.retain(|unread| unread.class.as_deref().is_none_or(is_own));
        self.gaps.not_taken.retain(|heading| is_own(heading.class));
        self.gaps.not_expected.retain(|heading| is_own(heading.class));
    }

    fn sort_by_name(&mut self) {
        for class in self.records.chunk_by_mut(|one, other| one.enrolment.class == other.enrolment.class) {
            if class.iter().any(|record| record.enrolment.has_namesake) {
                class.sort_by(|one, other| natural_order(one.enrolment.detail(), other.enrolment.detail()));
            }
            class.sort_by_cached_key(|record| key(&record.enrolment.person.name));
        }
    }

    pub(crate) fn classes(&self) -> impl Iterator<Item = Class<'_>> {
        self.records.chunk_by(|one, other| one.enrolment.class == other.enrolment.class).map(|records| Class {
            name: records[0].class,
            records,
            counts: records.iter().map(|record| record.counts).sum(),
            days: (0..self.dates.len()).filter(|at| records.iter().any(|record| record.day(*at).is_some())).collect(),
        })
    }

    pub(crate) fn totals(&self) -> Totals {
        let days = || self.daily.iter().map(|(_, totals)| totals);
        Totals { counts: days().map(|day| day.counts).sum(), asked: days().map(|day| day.asked).sum() }
    }

    /// In order, and in every class that the record's child has been in.
    pub(crate) fn days_of_child(&self, record: &Record) -> Vec<(Date, Day)> {
        let own = self.records.iter().chain(&self.other_records).filter(|other| other.child == record.child);
        let mut days: Vec<(Date, Day)> = own.flat_map(Record::days).map(|(at, day)| (self.dates[at], day)).collect();
        days.sort_by_key(|(date, _)| *date);
        days
    }

    /// The first and last of the chosen classes' dates.
    pub(crate) fn span(&self) -> Option<(Date, Date)> {
        Some((self.dates[self.daily.first()?.0], self.dates[self.daily.last()?.0]))
    }

    /// A child who changed class counts once.
    pub(crate) fn pupils(&self) -> usize {
        self.records.iter().map(|record| record.child).collect::<foldhash::HashSet<_>>().len()
    }

    /// Those who are flagged or on the watch list, worst first.
    pub(crate) fn needing_help(&self) -> Vec<&Record<'a>> {
        let mut all: Vec<_> = self.records.iter().filter(|record| record.reasons().next().is_some()).collect();
        all.sort_by_key(|record| Reverse(record.severity));
        all
    }
}

/// Enrolments whose days overlap are not one child's, whatever their names and IDs.
fn without_overlaps(enrolments: &[EnrolmentId], records: &[Record]) -> Vec<Vec<usize>> {
    let mut children = Vec::<Vec<usize>>::new();
    for own in enrolments.iter().map(|id| id.0 as usize).filter(|own| !records[*own].is_empty()) {
        let overlaps = |other: &usize| records[own].days().any(|(at, _)| records[*other].day(at).is_some());
        match children.iter_mut().take(20).find(|child| !child.iter().any(overlaps)) {
            Some(child) => child.push(own),
            None => children.push(vec![own]),
        }
    }
    children
}

/// The one child who answers to a name or an ID.
fn find_child<'r>(pupil: &str, records: impl Iterator<Item = &'r Record<'r>>) -> Result<usize> {
    let has_key = |record: &Record| record.enrolment.key.is_some_and(|key| key.as_str() == pupil);
    let is_meant = |record: &&Record| has_key(record) || record.enrolment.person.answers_to(pupil);
    let mut fits: Vec<&Record> = records.filter(is_meant).collect();
    fits.sort_by_key(|record| record.child);
    fits.dedup_by_key(|record| record.child);
    let fault = match fits[..] {
        [only] => return Ok(only.child),
        [] => fault!("pupil-not-found", name = quoted(pupil)),
        _ => {
            let cite = |record: &&Record| {
                let person = &record.enrolment.person;
                format!("{} ({})", told_apart(&person.name, person.detail()), record.class)
            };
            fault!("pupil-several", name = quoted(pupil), pupils = fits.iter().take(10).map(cite).collect::<Vec<_>>())
        }
    };
    Err(fault.option("--pupil NAME|ID").into())
}
