//! Who is who: turns the ledger's spellings into the school's classes and pupils.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::ledger::{Ledger, Spelling};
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
    place: Place,
    /// The file that the child's class is named after, if it is.
    file: Option<Place>,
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
    classes: Vec<String>,
    class_numbers: HashMap<String, usize>,
    children: Vec<Child<'a>>,
    known: HashMap<(usize, Known), usize>,
}

impl<'a> School<'a> {
    pub(super) fn new(ledger: &Ledger, roster: Option<&'a [Member]>, notes: &mut Notes) -> Result<Self> {
        let members = roster.unwrap_or_default();
        let (index, mut builder, mut spelled) = (Index::new(members), Builder::default(), Vec::new());
        let mut placed = vec![false; members.len()];
        for (number, member) in members.iter().enumerate().filter(|(_, member)| !member.person.class.is_empty()) {
            let class = builder.class(&member.person.class);
            builder.member(class, number, member);
            placed[number] = true;
        }
        for Spelling { person, sheet, place } in &ledger.spellings {
            let sheet = &ledger.sheets[*sheet];
            let own_class = if person.class.is_empty() { &sheet.class } else { &person.class };
            let fits = notes.keep(index.find(person, own_class).map_err(|fault| fault.at(place.clone())));
            let mut children = Vec::new();
            for &number in fits.iter().flatten() {
                let member = &members[number];
                let class =
                    builder.class(if member.person.class.is_empty() { own_class } else { &member.person.class });
                placed[number] = true;
                children.push(builder.member(class, number, member));
            }
            if fits.is_some_and(|fits| fits.is_empty()) {
                let (class, before) = (builder.class(own_class), builder.children.len());
                children.push(builder.child(class, Known::By(person.key()), person, None, place));
                if roster.is_some() && builder.children.len() > before {
                    notes.warn(stranger(&builder.children[before].person, own_class).at(place.clone()));
                }
            }
            for &child in &children {
                let child = &mut builder.children[child];
                if child.member.is_none_or(|member| member.person.class.is_empty()) && person.class.is_empty() {
                    child.file = child.file.take().or(sheet.class_is_file_name.then(|| Place::file(&sheet.place.file)));
                }
                check_name(child, person, place, notes);
            }
            spelled.push(children);
        }
        for (number, member) in members.iter().enumerate().filter(|(number, _)| !placed[*number]) {
            if builder.classes.len() == 1 {
                builder.member(0, number, member);
            } else {
                let what = format!("{} has no marks and no class, and is left out", quoted(&member.person.name));
                notes.warn(Diagnostic::new(what, "add a Class column to the roster").at(member.place.clone()));
            }
        }
        check_copies(&builder, notes);
        notes.check()?;
        check_moves(&builder, notes);
        mark_namesakes(&mut builder.children, notes);
        notes.check()?;
        Ok(builder.sorted(spelled))
    }
}

impl<'a> Builder<'a> {
    fn class(&mut self, name: &str) -> usize {
        *self.class_numbers.entry(key(name)).or_insert_with(|| {
            self.classes.push(name.to_owned());
            self.classes.len() - 1
        })
    }

    fn member(&mut self, class: usize, number: usize, member: &'a Member) -> usize {
        self.child(class, Known::OnRoster(number), &member.person, Some(member), &member.place)
    }

    fn child(
        &mut self,
        class: usize,
        known: Known,
        person: &Person,
        member: Option<&'a Member>,
        place: &Place,
    ) -> usize {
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

fn stranger(person: &Person, class: &str) -> Diagnostic {
    let detail = if person.detail().is_empty() { String::new() } else { format!(" ({})", person.detail()) };
    let what = format!("{}{detail} is not on the roster, and is counted in {}", quoted(&person.name), quoted(class));
    Diagnostic::new(what, "make the name, ID and class match the roster's, or add the pupil to it")
}

/// An ID outranks a name, but a name with not even an initial in common suggests a mistyped ID.
fn check_name(child: &Child, row: &Person, place: &Place, notes: &mut Notes) {
    if row.name.is_empty() || row.name == child.person.name || child.person.name == child.person.email {
        return;
    }
    let initials = |name: &str| key(name).split(' ').filter_map(|word| word.chars().next()).collect::<HashSet<_>>();
    if initials(&row.name).is_disjoint(&initials(&child.person.name)) {
        let [name, known] = [&row.name, &child.person.name].map(|name| quoted(name));
        let what = format!("{name} has the ID or e-mail of {known} at {}, and is counted as that pupil", child.place);
        notes.warn(Diagnostic::new(what, "correct the name, ID or e-mail").at(place.clone()));
    }
}

/// Two classes that are named after files and share most of their pupils are one class's file, saved twice.
fn check_copies(builder: &Builder, notes: &mut Notes) {
    let (mut sizes, mut shared) = (vec![0; builder.classes.len()], HashMap::<_, usize>::default());
    let mut holders = HashMap::<_, Vec<(usize, &Place)>>::default();
    builder.children.iter().for_each(|child| sizes[child.class] += 1);
    for child in &builder.children {
        let Some(file) = &child.file else { continue };
        let earlier = holders.entry((key(&child.person.name), child.person.key())).or_default();
        if let Some(&(class, other)) = earlier.iter().find(|(class, _)| {
            let count = shared.entry((*class, child.class)).or_default();
            *count += 1;
            *count == sizes[*class].min(sizes[child.class]) / 2 + 1
        }) {
            let [one, two] = [class, child.class].map(|class| quoted(&builder.classes[class]));
            let what = format!(
                "this has most of the pupils of {other}, but the files' names make two classes, {one} and {two}"
            );
            let remedy = "remove the copy, or say which class the files are for";
            return notes.error(Diagnostic::new(what, remedy).option("--assume-class CLASS").at(file.clone()));
        }
        earlier.push((child.class, file));
    }
}

/// With no Class column, a roster cannot say in which of two classes a child is expected.
fn check_moves(builder: &Builder, notes: &mut Notes) {
    let mut first_class = HashMap::default();
    for child in &builder.children {
        let Some(member) = child.member else { continue };
        if let Some(first) = first_class.insert(std::ptr::from_ref(member), child.class) {
            let [one, two] = [first, child.class].map(|class| quoted(&builder.classes[class]));
            let what = format!("{} has marks in both {one} and {two}", quoted(&member.person.name));
            let remedy = "add a Class column to the roster, with Joined and Left for a pupil who moved";
            notes.error(Diagnostic::new(what, remedy).at(member.place.clone()));
        }
    }
}

fn mark_namesakes(children: &mut [Child], notes: &mut Notes) {
    let mut first_of_name = HashMap::default();
    for later in 0..children.len() {
        let first = *first_of_name.entry((children[later].class, key(&children[later].person.name))).or_insert(later);
        let Ok([one, other]) = children.get_disjoint_mut([first, later]) else { continue };
        (one.has_namesake, other.has_namesake) = (true, true);
        let way = |child: &Child| std::mem::discriminant(&child.person.key());
        if way(one) != way(other) && other.member.is_none() {
            let what = format!(
                "{} comes both with and without an ID or e-mail (see {}), and is counted as two pupils",
                quoted(&other.person.name),
                one.place
            );
            notes.warn(Diagnostic::new(what, "give every row the pupil's ID, or use a roster").at(other.place.clone()));
        }
    }
}
