//! How many roll-calls running each child has been absent from, in whichever class.

use jiff::civil::Date;

use super::school::{Child, ClassId, School};
use super::settle::PupilDay;
use crate::calendar::Years;
use crate::diagnostic::Diagnostic;
use crate::roll_call::roll::Running;
use crate::typed::quoted;

#[derive(Clone, Copy, Default)]
struct Run {
    /// The child's latest roll-call so far.
    latest: Option<(Date, ClassId)>,
    absences: u32,
    /// A note has said that the child is in two classes at once.
    has_note: bool,
    /// The absence may have begun on a day whose roll was not opened.
    may_be_longer: bool,
}

pub(super) struct AbsenceRuns<'a> {
    school: &'a School,
    by_child: Vec<Run>,
    years: &'a Years,
    /// The day before which some rolls were not opened, if there are any.
    opened_from: Option<Date>,
}

/// A child who is in school in one class and absent from another, on one day.
pub(super) struct InTwoClasses {
    child: usize,
    fault: Diagnostic,
}

impl<'a> AbsenceRuns<'a> {
    pub(super) fn new(school: &'a School, years: &'a Years, opened_from: Option<Date>) -> Self {
        let day_before = opened_from.and_then(|day| day.yesterday().ok());
        let start = |child: &Child| {
            let may_be_longer =
                day_before.is_some() && child.enrolments.iter().any(|id| school[*id].is_expected(day_before));
            Run { may_be_longer, ..Run::default() }
        };
        Self { school, by_child: school.children.iter().map(start).collect(), years, opened_from }
    }

    /// Gives each pupil's day its run. Roll-calls must come in order of date.
    pub(super) fn count(&mut self, date: Date, class: ClassId, pupils: &mut [PupilDay]) -> Vec<InTwoClasses> {
        let mut doubts = Vec::new();
        if self.opened_from.is_some_and(|first| date < first) {
            return doubts;
        }
        let year_start = *self.years.around(date).start();
        for pupil in pupils {
            let child = self.school.child_of(pupil.who).0 as usize;
            let run = &mut self.by_child[child];
            let is_in_school = pupil.day.is_in_school();
            match run.latest.replace((date, class)) {
                Some((before, other_class)) if before == date => {
                    let was_in_school = run.absences == 0;
                    if is_in_school != was_in_school && !run.has_note {
                        doubts.push(InTwoClasses { child, fault: two_classes(self.school, pupil, date, other_class) });
                    }
                }
                Some((before, _)) if before < year_start => run.absences = 1,
                _ => run.absences += 1,
            }
            if is_in_school {
                run.absences = 0;
            }
            run.may_be_longer &= !is_in_school && self.opened_from >= Some(year_start);
            pupil.running = Running { days: run.absences, may_be_longer: run.may_be_longer };
        }
        doubts
    }

    /// Each child gets one such note.
    pub(super) fn note(&mut self, doubt: InTwoClasses) -> Diagnostic {
        self.by_child[doubt.child].has_note = true;
        doubt.fault
    }
}

fn two_classes(school: &School, pupil: &PupilDay, date: Date, other_class: ClassId) -> Diagnostic {
    let enrolment = &school[pupil.who];
    let own = quoted(&school[enrolment.class].name);
    let other = quoted(&school[other_class].name);
    let (within, out) = if pupil.day.is_in_school() { (own, other) } else { (other, own) };
    fault!("day-two-classes", date, name = quoted(&enrolment.person.name), within, out).at(enrolment.place.clone())
}
