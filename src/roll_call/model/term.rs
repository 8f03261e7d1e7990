//! A term's roll-calls, enrolment by enrolment, with each child's flags.

use std::cmp::Reverse;

use jiff::civil::Date;

use super::days::Days;
use super::flags::{self, Flag, Severity, Thresholds};
use super::gaps::Gaps;
use super::school::{Enrolment, EnrolmentId};
use crate::diagnostic::{Notes, Result};
use crate::people::classes::natural_order;
use crate::people::name::key;
use crate::people::person::told_apart;
use crate::roll_call::day::{Day, Presence};
use crate::roll_call::roll::Counts;
use crate::typed::quoted;

/// One child's term in one class.
pub(crate) struct Record<'a> {
    pub(crate) class: &'a str,
    pub(crate) enrolment: &'a Enrolment<'a>,
    pub(crate) counts: Counts,
    /// The place among the term's dates of the first of `days`.
    first: usize,
    /// `None` where the pupil had no roll-call.
    days: Vec<Option<Day>>,
    /// Each with its day's place among the term's dates.
    pub(crate) notes: Vec<(usize, &'a str)>,
    /// Equal in the records of one child.
    pupil: usize,
    /// The child's, over every class, if this is the latest.
    pub(crate) flags: Vec<Flag>,
    severity: Severity,
}

impl Record<'_> {
    /// Each day, with its place among the term's dates.
    pub(crate) fn days(&self) -> impl Iterator<Item = (usize, Day)> {
        (self.first..).zip(&self.days).filter_map(|(at, day)| Some((at, (*day)?)))
    }

    pub(crate) fn day(&self, at: usize) -> Option<Day> {
        *self.days.get(at.checked_sub(self.first)?)?
    }

    /// How many days were late, excused and unmarked.
    pub(crate) fn statuses(&self) -> [usize; 3] {
        Presence::STATUSES.map(|status| self.days.iter().flatten().filter(|day| day.presence == status).count())
    }

    pub(crate) fn shown_name(&self) -> String {
        told_apart(&self.enrolment.person.name, self.enrolment.detail())
    }
}

pub(crate) struct Term<'a> {
    /// Every date on which some class took its roll-call.
    pub(crate) dates: Vec<Date>,
    /// For each date on which a chosen class took its roll-call, its place among `dates` and those classes' counts.
    pub(crate) daily: Vec<(usize, Counts)>,
    /// By class, then name.
    pub(crate) records: Vec<Record<'a>>,
    pub(crate) thresholds: Thresholds,
    pub(crate) gaps: Gaps<'a>,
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
    pub(crate) fn new(
        days: &'a Days<'a>,
        thresholds: Thresholds,
        pupil: Option<&str>,
        notes: &mut Notes,
    ) -> Result<Self> {
        let school = &days.school;
        let dates = days.dates(false).into_iter().collect::<Vec<_>>();
        let mut daily = vec![Counts::default(); dates.len()];
        let records = school.enrolments.iter().enumerate().map(|(pupil, enrolment)| {
            let (counts, first, days, notes, flags, severity) = Default::default();
            Record {
                class: &school[enrolment.class].name,
                enrolment,
                counts,
                first,
                days,
                notes,
                pupil,
                flags,
                severity,
            }
        });
        let mut records: Vec<Record> = records.collect();
        let mut gaps = days.lend(notes, |heading, is_chosen, lines| {
            let Some(at) = heading.date.and_then(|date| dates.binary_search(&date).ok()) else { return };
            let mut counts = Counts::default();
            for line in lines {
                let record = &mut records[line.who.0 as usize];
                if record.days.is_empty() {
                    record.first = at;
                    record.days.reserve_exact((dates.len() - at).min(256));
                }
                record.days.resize(at - record.first, None);
                record.days.push(Some(line.day));
                if !line.note.is_empty() {
                    record.notes.push((at, line.note));
                }
                counts.add(line.day.outcome());
            }
            if is_chosen {
                daily[at] = [daily[at], counts].into_iter().sum();
            }
        })?;
        for record in &mut records {
            for day in record.days.iter().flatten() {
                record.counts.add(day.outcome());
            }
        }
        for child in &school.children {
            for own in apart(&child.enrolments, &records) {
                follow(&own, &mut records, thresholds, |class| pupil.is_none() && days.filter.has_class(class), notes);
            }
        }
        records.retain(|record| !record.days.is_empty());
        match pupil {
            Some(pupil) => only(pupil, &mut records, |class| days.filter.has_class(class))?,
            None => records.retain(|record| days.filter.has_class(record.class)),
        }
        if pupil.is_some() {
            let is_own = |class: &str| records.iter().any(|record| record.class == class);
            gaps.unread.retain(|unread| unread.class.as_deref().is_none_or(is_own));
            for all in [&mut gaps.not_taken, &mut gaps.not_expected] {
                all.retain(|it| is_own(it.class));
            }
        }
        for class in records.chunk_by_mut(|one, other| one.enrolment.class == other.enrolment.class) {
            if class.iter().any(|record| record.enrolment.has_namesake) {
                class.sort_by(|one, other| natural_order(one.enrolment.detail(), other.enrolment.detail()));
            }
            class.sort_by_cached_key(|record| key(&record.enrolment.person.name));
        }
        let daily = daily.into_iter().enumerate().filter(|(_, counts)| counts.total() > 0).collect();
        Ok(Self { dates, daily, records, thresholds, gaps })
    }

    pub(crate) fn classes(&self) -> impl Iterator<Item = Class<'_>> {
        self.records.chunk_by(|one, other| one.enrolment.class == other.enrolment.class).map(|records| Class {
            name: records[0].class,
            records,
            counts: records.iter().map(|record| record.counts).sum(),
            days: (0..self.dates.len()).filter(|at| records.iter().any(|record| record.day(*at).is_some())).collect(),
        })
    }

    /// The first and last of the chosen classes' dates.
    pub(crate) fn span(&self) -> Option<(Date, Date)> {
        Some((self.dates[self.daily.first()?.0], self.dates[self.daily.last()?.0]))
    }

    /// A child who changed class counts once.
    pub(crate) fn pupils(&self) -> usize {
        self.records.iter().map(|record| record.pupil).collect::<foldhash::HashSet<_>>().len()
    }

    /// Worst first.
    pub(crate) fn flagged(&self) -> Vec<&Record<'a>> {
        let mut flagged: Vec<_> = self.records.iter().filter(|record| !record.flags.is_empty()).collect();
        flagged.sort_by_key(|record| Reverse(record.severity));
        flagged
    }
}

/// Enrolments whose days overlap are not one child's, whatever their names and IDs.
fn apart(enrolments: &[EnrolmentId], records: &[Record]) -> Vec<Vec<usize>> {
    let mut children = Vec::<Vec<usize>>::new();
    for own in enrolments.iter().map(|id| id.0 as usize).filter(|own| !records[*own].days.is_empty()) {
        let overlaps = |other: &usize| records[own].days().any(|(at, _)| records[*other].day(at).is_some());
        match children.iter_mut().take(20).find(|child| !child.iter().any(overlaps)) {
            Some(child) => child.push(own),
            None => children.push(vec![own]),
        }
    }
    children
}

/// Works out one child's flags over all of the child's records, and puts them on the latest.
fn follow(own: &[usize], records: &mut [Record], at: Thresholds, is_chosen: impl Fn(&str) -> bool, notes: &mut Notes) {
    let mut days: Vec<(usize, Day, usize)> =
        own.iter().flat_map(|&record| records[record].days().map(move |(at, day)| (at, day, record))).collect();
    days.sort_by_key(|(at, ..)| *at);
    let (Some(&(.., earliest)), Some(&(.., latest))) = (days.first(), days.last()) else { return };
    let days: Vec<Day> = days.into_iter().map(|(_, day, _)| day).collect();
    for record in own.iter() {
        records[*record].pupil = own[0];
    }
    (records[latest].flags, records[latest].severity) = flags::raise(&days, at);
    let count = days.iter().take_while(|day| day.presence == Presence::Unmarked).count();
    let record = &records[earliest];
    if count >= 3 && !records[latest].flags.is_empty() && is_chosen(record.class) {
        let fault = fault!("pupil-may-have-joined", name = quoted(&record.shown_name()), class = record.class, count);
        notes.note(fault.at(record.enrolment.place.clone()));
    }
}

fn only(pupil: &str, records: &mut Vec<Record>, is_chosen: impl Fn(&str) -> bool) -> Result<()> {
    let mut fits: Vec<&Record> =
        records.iter().filter(|it| is_chosen(it.class) && it.enrolment.person.answers_to(pupil)).collect();
    fits.sort_by_key(|record| record.pupil);
    fits.dedup_by_key(|record| record.pupil);
    let fault = match fits[..] {
        [] => fault!("pupil-not-found", name = quoted(pupil)),
        [&Record { pupil, .. }] => {
            records.retain(|record| record.pupil == pupil);
            return Ok(());
        }
        _ => {
            let cite = |it: &&Record| {
                format!("{} ({})", told_apart(&it.enrolment.person.name, it.enrolment.person.detail()), it.class)
            };
            fault!("pupil-several", name = quoted(pupil), pupils = fits.iter().take(10).map(cite).collect::<Vec<_>>())
        }
    };
    Err(fault.option("--pupil NAME|ID").into())
}
