//! Signs that one child has been taken for two, or two for one.

use foldhash::{HashMap, HashSet};

use crate::diagnostic::{Diagnostic, Notes, Place};
use crate::people::name::key;
use crate::people::person::Person;
use crate::roll_call::model::school::{ClassId, Enrolment};
use crate::typed::quoted;

/// An ID outranks a name, but a name with not even an initial in common suggests a mistyped ID.
pub(super) fn check_name(known: &Enrolment, row: &Person, place: &Place, notes: &mut Notes) {
    if row.name.is_empty() || row.name == known.person.name || known.person.name == known.person.email {
        return;
    }
    let initials = |name: &str| key(name).split(' ').filter_map(|word| word.chars().next()).collect::<HashSet<_>>();
    if initials(&row.name).is_disjoint(&initials(&known.person.name)) {
        let fault = fault!(
            "pupil-other-name",
            name = quoted(&row.name),
            known = quoted(&known.person.name),
            place = known.place
        );
        notes.warn(fault.at(place.clone()));
    }
}

/// Two classes that are named after files and share most of their pupils are one class's file, saved twice.
pub(super) fn check_copies(classes: &[String], enrolments: &[Enrolment], notes: &mut Notes) {
    let mut sizes = HashMap::<ClassId, usize>::default();
    for enrolment in enrolments {
        *sizes.entry(enrolment.class).or_default() += 1;
    }
    let mut shared_pupils = HashMap::<(ClassId, ClassId), usize>::default();
    let mut classes_of_pupil = HashMap::<_, Vec<(ClassId, &Place)>>::default();
    for Enrolment { class, person, naming_file, .. } in enrolments {
        let Some(file) = naming_file else { continue };
        let earlier = classes_of_pupil.entry((key(&person.name), person.key())).or_default();
        for &(other, other_file) in earlier.iter() {
            let shared = shared_pupils.entry((other, *class)).or_default();
            *shared += 1;
            if *shared * 2 > sizes[&other].min(sizes[class]) {
                notes.error(copy_fault(classes, [(other, other_file), (*class, file)]));
                return;
            }
        }
        earlier.push((*class, file));
    }
}

/// The file with the longer name, like `7A (1).csv`, is the copy.
fn copy_fault(classes: &[String], mut pair: [(ClassId, &Place); 2]) -> Diagnostic {
    pair.sort_by_key(|(_, file)| file.file.len());
    let [one, two] = pair.map(|(class, _)| quoted(&classes[class.0 as usize]));
    let [original, copy] = pair.map(|(_, file)| file);
    fault!("class-copy", other = original, one, two).option("--assume-class CLASS").at(copy.clone())
}

/// With no Class column, a roster cannot say in which of two classes a child is expected.
pub(super) fn check_moves(classes: &[String], enrolments: &[Enrolment], notes: &mut Notes) {
    let mut first_class = HashMap::default();
    for enrolment in enrolments {
        let Some(member) = &enrolment.member else { continue };
        if let Some(first) = first_class.insert(std::rc::Rc::as_ptr(member), enrolment.class) {
            let [one, two] = [first, enrolment.class].map(|class| quoted(&classes[class.0 as usize]));
            notes.error(
                fault!("pupil-two-classes", name = quoted(&member.person.name), one, two).at(member.place.clone()),
            );
        }
    }
}

pub(super) fn mark_namesakes(enrolments: &mut [Enrolment], notes: &mut Notes) {
    let mut first_of_name = HashMap::default();
    for later in 0..enrolments.len() {
        let first =
            *first_of_name.entry((enrolments[later].class, key(&enrolments[later].person.name))).or_insert(later);
        let Ok([one, other]) = enrolments.get_disjoint_mut([first, later]) else { continue };
        one.has_namesake = true;
        other.has_namesake = true;
        let kind_of_key = |enrolment: &Enrolment| std::mem::discriminant(&enrolment.person.key());
        if kind_of_key(one) != kind_of_key(other) && other.member.is_none() {
            notes.warn(
                fault!("pupil-counted-twice", name = quoted(&other.person.name), place = one.place)
                    .at(other.place.clone()),
            );
        }
    }
}
