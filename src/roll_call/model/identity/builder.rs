//! Gathers classes and enrolments as the roster and the tables name them, and puts them in report order.

use std::rc::Rc;

use foldhash::{HashMap, HashSet};

use super::doubts::{self, check_moves, check_name, mark_namesakes};
use super::{SheetFaults, Spelled, children};
use crate::diagnostic::{Notes, Place, Result};
use crate::people::child_key::ChildKey;
use crate::people::classes::natural_order;
use crate::people::name::key;
use crate::people::person::{Key, Person};
use crate::people::roster::Member;
use crate::roll_call::ledger::{Ledger, Sheet, Spelling};
use crate::roll_call::model::filter::Filter;
use crate::roll_call::model::school::{ChildId, Class, ClassId, Enrolment, EnrolmentId, School};
use crate::typed::quoted;

/// No more classmates than this share an address, or have had one roll number.
const MOST_SHARING: usize = 100;

/// What a child is known by within a class.
#[derive(PartialEq, Eq, Hash)]
enum Known {
    OnRoster(usize),
    InJournal(ChildKey),
    /// The number tells apart those who share it, as brothers and sisters share an address.
    By(Key, usize),
}

#[derive(Default)]
pub(super) struct Builder<'a> {
    roster: Option<&'a [Rc<Member>]>,
    /// The members who have a class so far.
    placed: HashSet<usize>,
    classes: Vec<String>,
    class_ids: HashMap<String, ClassId>,
    enrolments: Vec<Enrolment>,
    known: HashMap<(ClassId, Known), EnrolmentId>,
}

impl<'a> Builder<'a> {
    /// Starts with the members to whom the roster gives a class.
    pub(super) fn new(roster: Option<&'a [Rc<Member>]>) -> Self {
        let mut builder = Self { roster, ..Self::default() };
        for (number, member) in builder.members().iter().enumerate() {
            if !member.person.class.is_empty() {
                builder.enrol_member(number, "");
            }
        }
        builder
    }

    fn members(&self) -> &'a [Rc<Member>] {
        self.roster.unwrap_or_default()
    }

    /// The enrolments of the members that a row `fits`. If it fits none, it has its own.
    pub(super) fn enrol_row(
        &mut self,
        person: &Person,
        spelling: &Spelling,
        sheet: &Sheet,
        fits: &[usize],
        notes: &mut Notes,
    ) -> Vec<EnrolmentId> {
        let place = &spelling.place;
        let class = if person.class.is_empty() { &sheet.class } else { &person.class };
        let mut ids: Vec<EnrolmentId> = fits.iter().map(|number| self.enrol_member(*number, class)).collect();
        if ids.is_empty() {
            ids.push(self.enrol_stranger(person, class, place, notes));
        }
        for id in &ids {
            let enrolment = &mut self.enrolments[id.0 as usize];
            let roster_gives_class = enrolment.member.as_ref().is_some_and(|member| !member.person.class.is_empty());
            if sheet.class_is_file_name && person.class.is_empty() && !roster_gives_class {
                enrolment.naming_sheet.get_or_insert(spelling.sheet);
            }
            check_name(enrolment, person, place, notes);
        }
        ids
    }

    /// The enrolments of a child whom the journal marks in a class, though the roster may no longer have that class.
    pub(super) fn enrol_by_key(&mut self, child: ChildKey, spelling: &Spelling, members: &[usize]) -> Vec<EnrolmentId> {
        let class = &spelling.person.class;
        let is_in_class =
            |number: &&usize| ["", &key(class)].contains(&key(&self.members()[**number].person.class).as_str());
        let fits: Vec<usize> = members.iter().filter(is_in_class).copied().collect();
        if !fits.is_empty() {
            return fits.into_iter().map(|number| self.enrol_member(number, class)).collect();
        }
        let id = self.enrol(class, Known::InJournal(child), &spelling.person, &spelling.place);
        self.enrolments[id.0 as usize].key = Some(child);
        vec![id]
    }

    /// `class` serves if the roster gives none.
    fn enrol_member(&mut self, number: usize, class: &str) -> EnrolmentId {
        let member = &self.members()[number];
        self.placed.insert(number);
        let class = if member.person.class.is_empty() { class } else { &member.person.class };
        self.enrol(class, Known::OnRoster(number), &member.person, &member.place)
    }

    fn enrol_stranger(&mut self, person: &Person, class: &str, place: &Place, notes: &mut Notes) -> EnrolmentId {
        let class_id = self.class_ids.get(&key(class)).copied();
        let is_other_child = |number: &usize| {
            let holder = class_id.and_then(|class| self.known.get(&(class, Known::By(person.key(), *number))));
            holder.is_some_and(|id| !self.enrolments[id.0 as usize].person.may_be(person))
        };
        let number = (0..MOST_SHARING).take_while(is_other_child).count();
        let id = self.enrol(class, Known::By(person.key(), number), person, place);
        if self.roster.is_some() {
            let person = &self.enrolments[id.0 as usize].person;
            let detail = if person.detail().is_empty() { String::new() } else { format!(" ({})", person.detail()) };
            let fault = fault!("pupil-stranger", name = quoted(&person.name) + &detail, class = quoted(class));
            notes.warn(fault.at(place.clone()));
        }
        id
    }

    fn enrol(&mut self, class: &str, known: Known, person: &Person, place: &Place) -> EnrolmentId {
        let class = *self.class_ids.entry(key(class)).or_insert_with(|| {
            self.classes.push(class.to_owned());
            ClassId(self.classes.len() as u32 - 1)
        });
        let member = match known {
            Known::OnRoster(number) => Some(&self.members()[number]),
            Known::InJournal(_) | Known::By(..) => None,
        };
        *self.known.entry((class, known)).or_insert_with(|| {
            let mut person = person.clone();
            if person.name.is_empty() {
                person.name.clone_from(&person.email);
            }
            self.enrolments.push(Enrolment {
                class,
                child: ChildId(0),
                key: member.map(|member| member.key),
                person,
                member: member.cloned(),
                has_namesake: false,
                place: place.clone(),
                naming_sheet: None,
            });
            EnrolmentId(self.enrolments.len() as u32 - 1)
        })
    }

    pub(super) fn class_of(&self, id: EnrolmentId) -> &str {
        &self.classes[self.enrolments[id.0 as usize].class.0 as usize]
    }

    pub(super) fn check_copies(&self, ledger: &Ledger, faults: &mut SheetFaults) {
        doubts::check_copies(&self.classes, &self.enrolments, ledger, faults);
    }

    pub(super) fn finish(mut self, spelled: Spelled, filter: &Filter, notes: &mut Notes) -> Result<(School, Spelled)> {
        self.place_the_rest(notes);

        check_moves(&self.classes, &self.enrolments, notes);
        mark_namesakes(&mut self.enrolments, |class| filter.has_class(&self.classes[class.0 as usize]), notes);
        notes.check()?;
        Ok(self.in_report_order(spelled))
    }

    /// Those on a roster with no classes who have no marks either can be placed only if there is one class.
    fn place_the_rest(&mut self, notes: &mut Notes) {
        for (number, member) in self.members().iter().enumerate() {
            if self.placed.contains(&number) {
                continue;
            }
            if let [only] = self.classes.as_slice() {
                self.enrol_member(number, &only.clone());
            } else {
                notes.warn(fault!("pupil-no-class", name = quoted(&member.person.name)).at(member.place.clone()));
            }
        }
    }

    /// Renumbers classes and enrolments, so that sorting entries sorts the report.
    fn in_report_order(mut self, mut spelled: Spelled) -> (School, Spelled) {
        let (names, new_classes) = renumbered(self.classes, |one, other| natural_order(one, other));
        for enrolment in &mut self.enrolments {
            enrolment.class = ClassId(new_classes[enrolment.class.0 as usize]);
        }
        let roster_line =
            |enrolment: &Enrolment| enrolment.member.as_ref().map_or(u64::MAX, |member| member.place.line);
        let (mut enrolments, new_ids) = renumbered(self.enrolments, |one, other| {
            (one.class, roster_line(one)).cmp(&(other.class, roster_line(other)))
        });
        for id in spelled.0.iter_mut().flatten() {
            *id = EnrolmentId(new_ids[id.0 as usize]);
        }
        let start = |class: u32| enrolments.partition_point(|enrolment| enrolment.class.0 < class) as u32;
        let classes = (0..).zip(names).map(|(id, name)| Class { name, enrolments: start(id)..start(id + 1) }).collect();
        let children = children::link(&mut enrolments);
        (School::new(classes, enrolments, children), spelled)
    }
}

/// The items in order, and the new number of each by its old one.
fn renumbered<T>(items: Vec<T>, order: impl Fn(&T, &T) -> std::cmp::Ordering) -> (Vec<T>, Vec<u32>) {
    let mut numbered: Vec<(usize, T)> = items.into_iter().enumerate().collect();
    numbered.sort_by(|(_, one), (_, other)| order(one, other));
    let mut new_numbers = vec![0; numbered.len()];
    for (new, (old, _)) in (0..).zip(&numbered) {
        new_numbers[*old] = new;
    }
    (numbered.into_iter().map(|(_, item)| item).collect(), new_numbers)
}
