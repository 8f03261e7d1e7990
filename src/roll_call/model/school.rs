//! The school's classes, its children, and which child is in which class.

use std::ops::{Index, Range};

use jiff::civil::Date;

use crate::diagnostic::Place;
use crate::people::person::Person;
use crate::people::roster::Member;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ClassId(pub(super) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct EnrolmentId(pub(super) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ChildId(pub(super) u32);

pub(crate) struct Class {
    pub(crate) name: String,
    pub(super) enrolments: Range<u32>,
}

/// A child in a class.
pub(crate) struct Enrolment<'a> {
    pub(crate) class: ClassId,
    pub(super) child: ChildId,
    pub(crate) person: Person,
    pub(super) member: Option<&'a Member>,
    pub(super) has_namesake: bool,
    pub(super) place: Place,
    /// The file that the class is named after, if it is.
    pub(super) file: Option<Place>,
}

/// The enrolments that have one name and one ID, or else e-mail. Neither links them alone: roll numbers repeat.
pub(super) struct Child {
    pub(super) enrolments: Vec<EnrolmentId>,
}

pub(crate) struct School<'a> {
    /// In natural order.
    pub(crate) classes: Vec<Class>,
    /// By class; in each, the roster's first, then by first appearance.
    pub(super) enrolments: Vec<Enrolment<'a>>,
    pub(super) children: Vec<Child>,
}

impl Enrolment<'_> {
    #[inline]
    pub(super) fn is_expected(&self, date: Option<Date>) -> bool {
        self.member.zip(date).is_none_or(|(member, date)| member.is_enrolled(date))
    }

    /// What tells the child from a namesake in the class. Empty if there is none.
    pub(crate) fn detail(&self) -> &str {
        if self.has_namesake { self.person.detail() } else { "" }
    }
}

impl Index<ClassId> for School<'_> {
    type Output = Class;

    fn index(&self, id: ClassId) -> &Class {
        &self.classes[id.0 as usize]
    }
}

impl<'a> Index<EnrolmentId> for School<'a> {
    type Output = Enrolment<'a>;

    #[inline]
    fn index(&self, id: EnrolmentId) -> &Enrolment<'a> {
        &self.enrolments[id.0 as usize]
    }
}
