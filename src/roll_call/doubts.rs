//! Signs that one child has been taken for two, or two for one.

use foldhash::{HashMap, HashSet};

use super::identity::Child;
use crate::diagnostic::{Diagnostic, Notes, Place, quoted};
use crate::people::name::key;
use crate::people::person::Person;

pub(super) fn stranger(person: &Person, class: &str) -> Diagnostic {
    let detail = if person.detail().is_empty() { String::new() } else { format!(" ({})", person.detail()) };
    let what = format!("{}{detail} is not on the roster, and is counted in {}", quoted(&person.name), quoted(class));
    Diagnostic::new(what, "make the name, ID and class match the roster's, or add the pupil to it")
}

/// An ID outranks a name, but a name with not even an initial in common suggests a mistyped ID.
pub(super) fn check_name(child: &Child, row: &Person, place: &Place, notes: &mut Notes) {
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
pub(super) fn check_copies(classes: &[String], children: &[Child], notes: &mut Notes) {
    let (mut sizes, mut shared) = (vec![0; classes.len()], HashMap::<_, usize>::default());
    let mut holders = HashMap::<_, Vec<(usize, &Place)>>::default();
    children.iter().for_each(|child| sizes[child.class] += 1);
    for child in children {
        let Some(file) = &child.file else { continue };
        let earlier = holders.entry((key(&child.person.name), child.person.key())).or_default();
        if let Some(&(class, other)) = earlier.iter().find(|(class, _)| {
            let count = shared.entry((*class, child.class)).or_default();
            *count += 1;
            *count == sizes[*class].min(sizes[child.class]) / 2 + 1
        }) {
            let [one, two] = [class, child.class].map(|class| quoted(&classes[class]));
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
pub(super) fn check_moves(classes: &[String], children: &[Child], notes: &mut Notes) {
    let mut first_class = HashMap::default();
    for child in children {
        let Some(member) = child.member else { continue };
        if let Some(first) = first_class.insert(std::ptr::from_ref(member), child.class) {
            let [one, two] = [first, child.class].map(|class| quoted(&classes[class]));
            let what = format!("{} has marks in both {one} and {two}", quoted(&member.person.name));
            let remedy = "add a Class column to the roster, with Joined and Left for a pupil who moved";
            notes.error(Diagnostic::new(what, remedy).at(member.place.clone()));
        }
    }
}

pub(super) fn mark_namesakes(children: &mut [Child], notes: &mut Notes) {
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
