//! Who is who: turns the ledger's spellings into the school's classes and pupils.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::doubts::{check_copies, check_moves, check_name, mark_namesakes, stranger};
use super::ledger::{Ledger, Sheet, Spelling};
use super::matching::Index;
use crate::diagnostic::{Diagnostic, Notes, Place, Result, quoted};
use crate::people::name::key;
use crate::people::person::{Key, Person, natural_order};
use crate::people::roster::Member;

pub(super) struct Child<'a> {
    pub(super) class: usize,
    pub(super) person: Person,
    pub(super) member: Option<&'a Member>,
    pub(super) has_namesake: bool,
    pub(super) place: Place,
    /// The file that the child's class is named after, if it is.
    pub(super) file: Option<Place>,
}

pub(super) struct School<'a> {
    /// In natural order, each with its range of `children`.
    pub(super) classes: Vec<(String, Range<usize>)>,
    /// By class; in each, the roster's first, then by first appearance.
    pub(super) children: Vec<Child<'a>>,
    /// The child that each spelling is. More than one where the roster moves a child between classes.
    pub(super) spelled: Vec<Vec<usize>>,
}

#[derive(PartialEq, Eq, Hash)]
enum Known {
    OnRoster(usize),
    By(Key),
}

#[derive(Default)]
struct Builder<'a> {
    roster: Option<&'a [Member]>,
    /// The members who have a class so far.
    placed: HashSet<usize>,
    classes: Vec<String>,
    class_numbers: HashMap<String, usize>,
    children: Vec<Child<'a>>,
    known: HashMap<(usize, Known), usize>,
}

impl<'a> School<'a> {
    pub(super) fn new(ledger: &Ledger, roster: Option<&'a [Member]>, notes: &mut Notes) -> Result<Self> {
        let members = roster.unwrap_or_default();
        let (index, mut builder) = (Index::new(members), Builder { roster, ..Builder::default() });
        for (number, member) in members.iter().enumerate().filter(|(_, member)| !member.person.class.is_empty()) {
            builder.member(number, member, "");
        }
        let spelled = ledger
            .spellings
            .iter()
            .map(|spelling| builder.spelling(spelling, &ledger.sheets[spelling.sheet], &index, notes));
        let spelled = spelled.collect();
        builder.place_the_rest(notes);
        check_copies(&builder.classes, &builder.children, notes);
        notes.check()?;
        check_moves(&builder.classes, &builder.children, notes);
        mark_namesakes(&mut builder.children, notes);
        notes.check()?;
        Ok(builder.sorted(spelled))
    }
}

impl<'a> Builder<'a> {
    /// The child or children that a spelling is: those it fits on the roster, else its own.
    fn spelling(&mut self, spelling: &Spelling, sheet: &Sheet, index: &Index, notes: &mut Notes) -> Vec<usize> {
        let Spelling { person, place, .. } = spelling;
        let class = if person.class.is_empty() { &sheet.class } else { &person.class };
        let Some(fits) = notes.keep(index.find(person, class).map_err(|fault| fault.at(place.clone()))) else {
            return Vec::new();
        };
        let members = self.roster.unwrap_or_default();
        let mut children: Vec<usize> =
            fits.into_iter().map(|number| self.member(number, &members[number], class)).collect();
        if children.is_empty() {
            let new = self.children.len();
            children.push(self.child(class, Known::By(person.key()), person, None, place));
            if let Some(child) = self.children.get(new).filter(|_| self.roster.is_some()) {
                notes.warn(stranger(&child.person, class).at(place.clone()));
            }
        }
        for &child in &children {
            let child = &mut self.children[child];
            let has_class =
                !person.class.is_empty() || child.member.is_some_and(|member| !member.person.class.is_empty());
            if sheet.class_is_file_name && !has_class {
                child.file.get_or_insert_with(|| Place::file(&sheet.place.file));
            }
            check_name(child, person, place, notes);
        }
        children
    }

    /// Those on a roster with no classes who have no marks either can be placed only if there is one class.
    fn place_the_rest(&mut self, notes: &mut Notes) {
        for (number, member) in self.roster.unwrap_or_default().iter().enumerate() {
            match self.classes.as_slice() {
                _ if self.placed.contains(&number) => {}
                [only] => _ = self.member(number, member, &only.clone()),
                _ => {
                    let what = format!("{} has no marks and no class, and is left out", quoted(&member.person.name));
                    notes.warn(Diagnostic::new(what, "add a Class column to the roster").at(member.place.clone()));
                }
            }
        }
    }

    /// `class` serves if the roster gives none.
    fn member(&mut self, number: usize, member: &'a Member, class: &str) -> usize {
        self.placed.insert(number);
        let class = if member.person.class.is_empty() { class } else { &member.person.class };
        self.child(class, Known::OnRoster(number), &member.person, Some(member), &member.place)
    }

    fn child(
        &mut self,
        class: &str,
        known: Known,
        person: &Person,
        member: Option<&'a Member>,
        place: &Place,
    ) -> usize {
        let class = *self.class_numbers.entry(key(class)).or_insert_with(|| {
            self.classes.push(class.to_owned());
            self.classes.len() - 1
        });
        *self.known.entry((class, known)).or_insert_with(|| {
            let mut person = person.clone();
            if person.name.is_empty() {
                person.name.clone_from(&person.email);
            }
            self.children.push(Child { class, person, member, has_namesake: false, place: place.clone(), file: None });
            self.children.len() - 1
        })
    }

    /// Renumbers classes and children into report order, so that sorting entries sorts the report.
    fn sorted(self, mut spelled: Vec<Vec<usize>>) -> School<'a> {
        let mut names: Vec<(usize, String)> = self.classes.into_iter().enumerate().collect();
        names.sort_by(|(_, one), (_, other)| natural_order(one, other));
        let new_class = inverse(names.iter().map(|(old, _)| *old));
        let mut children: Vec<(usize, Child)> = self.children.into_iter().enumerate().collect();
        children.iter_mut().for_each(|(_, child)| child.class = new_class[child.class]);
        children.sort_by_key(|(_, child)| (child.class, child.member.map_or(u64::MAX, |member| member.place.line)));
        let new_child = inverse(children.iter().map(|(old, _)| *old));
        spelled.iter_mut().flatten().for_each(|child| *child = new_child[*child]);
        let children: Vec<Child> = children.into_iter().map(|(_, child)| child).collect();
        let start = |class| children.partition_point(|child| child.class < class);
        let classes = (0..).zip(names).map(|(class, (_, name))| (name, start(class)..start(class + 1))).collect();
        School { classes, children, spelled }
    }
}

fn inverse(order: impl ExactSizeIterator<Item = usize>) -> Vec<usize> {
    let mut inverse = vec![0; order.len()];
    order.enumerate().for_each(|(new, old)| inverse[old] = new);
    inverse
}
