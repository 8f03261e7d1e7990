//! One child's term in one class.

use std::ops::Range;

use jiff::civil::Date;

use super::flags::{Flag, Severity};
use super::school::Enrolment;
use super::settle::PupilDay;
use crate::roll_call::day::{Day, Presence, Times};
use crate::roll_call::roll::Counts;

/// Room for this many days is made at once, which is more than a school year has.
pub(super) const USUAL_MOST_DAYS: usize = 256;

/// Days are known by their place among the term's dates.
pub(crate) struct Record<'a> {
    pub(crate) class: &'a str,
    pub(crate) enrolment: &'a Enrolment,
    pub(crate) counts: Counts,
    first_day: usize,
    /// From `first_day` on. `None` where the pupil had no roll-call.
    days: Vec<Option<Day>>,
    pub(crate) notes: Vec<(usize, std::borrow::Cow<'a, str>)>,
    pub(crate) times: Vec<(usize, Times)>,
    /// A number that is equal in the records of one child.
    pub(super) child: usize,
    /// The child's, over every class, if this is the latest.
    pub(crate) flags: Vec<Flag>,
    /// Likewise.
    pub(crate) watch: Vec<Flag>,
    pub(crate) lately: Lately,
    pub(super) severity: Severity,
    /// Whether the pupil came to the help after school, on each day for which the office says.
    pub(super) help: Vec<(usize, bool)>,
}

/// How things stand with a child now.
#[derive(Clone, Copy, Default)]
pub(crate) struct Lately {
    pub(crate) was_absent: bool,
    /// The last day on which the family was contacted.
    pub(crate) contacted: Option<Date>,
    pub(crate) has_left: bool,
}

impl<'a> Record<'a> {
    pub(super) fn new(class: &'a str, enrolment: &'a Enrolment) -> Self {
        Self {
            class,
            enrolment,
            counts: Counts::default(),
            first_day: 0,
            days: Vec::new(),
            notes: Vec::new(),
            times: Vec::new(),
            child: 0,
            flags: Vec::new(),
            watch: Vec::new(),
            lately: Lately::default(),
            help: Vec::new(),
            severity: Severity::default(),
        }
    }

    /// Adds day `at` of a term that has `term_days`. Days must come in order.
    #[inline]
    pub(super) fn add(&mut self, at: usize, term_days: usize, pupil: &PupilDay<'a>) {
        if self.days.is_empty() {
            self.first_day = at;
            self.days.reserve_exact((term_days - at).min(USUAL_MOST_DAYS));
        }
        if self.days.len() != at - self.first_day {
            self.days.resize(at - self.first_day, None);
        }
        self.days.push(Some(pupil.day));
        if pupil.times != Times::default() {
            self.times.push((at, pupil.times));
        }
        if !pupil.note.is_empty() {
            self.notes.push((at, pupil.note.clone()));
        }
    }

    /// To be called once every day has been added. Counting then reads memory in order.
    pub(super) fn count_days(&mut self) {
        for day in self.days.iter().flatten() {
            self.counts.add(day.outcome());
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.days.is_empty()
    }

    /// From its first day to its last.
    pub(super) fn span(&self) -> Range<usize> {
        self.first_day..self.first_day + self.days.len()
    }

    pub(crate) fn days(&self) -> impl Iterator<Item = (usize, Day)> {
        (self.first_day..).zip(&self.days).filter_map(|(at, day)| Some((at, (*day)?)))
    }

    pub(crate) fn day(&self, at: usize) -> Option<Day> {
        *self.days.get(at.checked_sub(self.first_day)?)?
    }

    /// How many days were late, excused and unmarked.
    pub(crate) fn statuses(&self) -> [usize; 3] {
        let mut counts = [0; 3];
        for day in self.days.iter().flatten().filter(|day| day.presence != Presence::Here) {
            for (count, status) in counts.iter_mut().zip(Presence::STATUSES) {
                *count += usize::from(day.presence == status);
            }
        }
        counts
    }

    /// Its flags, and then what puts it on the watch list.
    pub(crate) fn reasons(&self) -> impl Iterator<Item = &Flag> {
        self.flags.iter().chain(&self.watch)
    }

    pub(crate) fn shown_name(&self) -> String {
        self.enrolment.shown_name()
    }
}
