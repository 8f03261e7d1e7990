//! The school's classes, its children, and which child is in which class.

use std::ops::{Index, Range};
use std::rc::Rc;

use jiff::civil::Date;

use crate::diagnostic::Place;
use crate::people::child_key::ChildKey;
use crate::people::name::key;
use crate::people::person::{Person, told_apart};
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
pub(crate) struct Enrolment {
    pub(crate) class: ClassId,
    pub(super) child: ChildId,
    /// A pupil whom neither the roster nor the journal has, has none.
    pub(crate) key: Option<ChildKey>,
    pub(crate) person: Person,
    /// The child's rows on the roster, if there are any.
    pub(crate) member: Option<Rc<Member>>,
    pub(super) has_namesake: bool,
    pub(super) place: Place,
    /// The sheet whose file the class is named after, if it is.
    pub(super) naming_sheet: Option<usize>,
}

/// A child's day counts once, in the class that has the strongest claim to it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Claim {
    OutsideStay,
    Stranger,
    OnRoster,
}

/// The enrolments that are one child's.
pub(super) struct Child {
    pub(super) enrolments: Vec<EnrolmentId>,
}

pub(crate) struct School {
    /// In natural order.
    pub(crate) classes: Vec<Class>,
    /// By class; in each, the roster's first, then by first appearance.
    pub(super) enrolments: Vec<Enrolment>,
    pub(super) children: Vec<Child>,
    /// Each enrolment's, side by side, since every pupil's day needs that and little else.
    child_ids: Vec<ChildId>,
}

impl Enrolment {
    /// Only the roster can say that a child is not expected, and only on a known date.
    #[inline]
    pub(super) fn is_expected(&self, date: Option<Date>) -> bool {
        match (&self.member, date) {
            (Some(member), Some(date)) => member.is_enrolled(date),
            (Some(member), None) => !member.is_gone(),
            (None, _) => true,
        }
    }

    /// Like [`Self::is_expected`], but a status that says gone does not say since when.
    #[inline]
    pub(super) fn may_be_on_roll(&self, date: Option<Date>) -> bool {
        self.member.as_ref().zip(date).is_none_or(|(member, date)| member.has_stay_on(date))
    }

    pub(super) fn claim_on(&self, date: Date) -> Claim {
        match &self.member {
            Some(member) if member.has_stay_on(date) => Claim::OnRoster,
            Some(_) => Claim::OutsideStay,
            None => Claim::Stranger,
        }
    }

    /// What tells the child from a namesake in the class. Empty if there is none.
    pub(crate) fn detail(&self) -> &str {
        if self.has_namesake { self.person.detail() } else { "" }
    }

    pub(crate) fn phone(&self) -> &str {
        self.member.as_ref().map_or("", |member| &member.details.phone)
    }

    pub(crate) fn card(&self) -> Option<u8> {
        self.member.as_ref()?.details.card_number()
    }

    pub(crate) fn shown_name(&self) -> String {
        told_apart(&self.person.name, self.detail())
    }
}

impl School {
    pub(super) fn new(classes: Vec<Class>, enrolments: Vec<Enrolment>, children: Vec<Child>) -> Self {
        Self { child_ids: enrolments.iter().map(|enrolment| enrolment.child).collect(), classes, enrolments, children }
    }

    #[inline]
    pub(super) fn child_of(&self, id: EnrolmentId) -> ChildId {
        self.child_ids[id.0 as usize]
    }

    pub(crate) fn class_ids(&self) -> impl Iterator<Item = ClassId> + use<> {
        (0..self.classes.len() as u32).map(ClassId)
    }

    pub(crate) fn enrolments_in(&self, class: ClassId) -> impl ExactSizeIterator<Item = EnrolmentId> + use<> {
        self[class].enrolments.clone().map(EnrolmentId)
    }

    pub(super) fn has_class(&self, name: &str) -> bool {
        self.classes.iter().any(|class| key(&class.name) == key(name))
    }

    /// Only the roster can say so.
    pub(super) fn has_left(&self, child: ChildId, today: Date) -> bool {
        let rows = self.children[child.0 as usize].enrolments.iter().filter_map(|id| self[*id].member.as_ref());
        let mut rows = rows.peekable();
        rows.peek().is_some() && rows.all(|row| row.is_gone() || row.stays.iter().all(|stay| stay.left < today))
    }

    pub(super) fn is_on_roster(&self, class: ClassId) -> bool {
        self.enrolments_in(class).any(|id| self[id].member.is_some())
    }
}

impl Index<ClassId> for School {
    type Output = Class;

    fn index(&self, id: ClassId) -> &Class {
        &self.classes[id.0 as usize]
    }
}

impl Index<EnrolmentId> for School {
    type Output = Enrolment;

    #[inline]
    fn index(&self, id: EnrolmentId) -> &Enrolment {
        &self.enrolments[id.0 as usize]
    }
}
