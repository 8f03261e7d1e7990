//! Finding the child whom a row outside the registers is about, as the office's entries are.

use std::ops::RangeInclusive;
use std::rc::Rc;

use jiff::civil::Date;

use super::matching::{Ids, RosterIndex, prefer};
use crate::diagnostic::Diagnostic;
use crate::people::name::key;
use crate::people::person::Person;
use crate::people::roster::{Details, Member, Stay};
use crate::roll_call::model::school::{ChildId, School};

pub(crate) struct Finder<'a> {
    school: &'a School,
    members: &'a [Rc<Member>],
    index: RosterIndex<'a>,
}

impl School {
    /// Each enrolment as a member of its class, whether or not it is on the roster.
    pub(in crate::roll_call::model) fn as_members(&self) -> Vec<Rc<Member>> {
        let members = self.enrolments.iter().map(|enrolment| Member {
            key: enrolment.member.as_ref().map(|member| member.key).unwrap_or_default(),
            person: Person { class: self[enrolment.class].name.clone(), ..enrolment.person.clone() },
            stays: enrolment.member.as_ref().map_or(vec![Stay::ALWAYS], |member| member.stays.clone()),
            details: enrolment.member.as_ref().map_or_else(Details::default, |member| member.details.clone()),
            place: enrolment.place.clone(),
        });
        members.map(Rc::new).collect()
    }
}

impl<'a> Finder<'a> {
    /// `members` are the school's, as [`School::as_members`] gives them.
    pub(crate) fn new(school: &'a School, members: &'a [Rc<Member>]) -> Self {
        Self { school, members, index: RosterIndex::new(members) }
    }

    /// The one child who has the row's place on its first day, or failing that, who fits it and is on the roll on
    /// some of its days. A class that fits nobody may be out of date.
    pub(crate) fn child(&self, row: &Person, days: &RangeInclusive<Date>) -> Result<Option<ChildId>, Diagnostic> {
        let mut fits = self.index.fitting(row, Ids::Same)?;
        if fits.is_empty() && !row.class.is_empty() && !row.detail().is_empty() {
            fits = self.index.fitting(&Person { class: String::new(), ..row.clone() }, Ids::Same)?;
            fits.retain(|at| {
                !row.email.is_empty() || !(row.has_roll_number || self.members[*at].person.has_roll_number)
            });
        }
        prefer(&mut fits, |enrolment| self.members[*enrolment].has_stay_on(*days.start()));
        if !row.class.is_empty() {
            prefer(&mut fits, |enrolment| key(&self.members[*enrolment].person.name) == key(&row.name));
        }
        let span = Stay { joined: *days.start(), left: *days.end() };
        let child_of = |enrolment: usize| self.school.enrolments[enrolment].child;
        fits.retain(|enrolment| {
            let own = &self.school.children[child_of(*enrolment).0 as usize].enrolments;
            own.iter().flat_map(|id| &self.members[id.0 as usize].stays).any(|stay| stay.overlaps(span))
        });
        let Some(&first) = fits.first() else { return Ok(None) };
        match fits.iter().find(|other| child_of(**other) != child_of(first)) {
            Some(&other) => Err(self.index.fits_two(row, first, other)),
            None => Ok(Some(child_of(first))),
        }
    }
}
