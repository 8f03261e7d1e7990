//! Signs that one child has been taken for two, or two for one.

use foldhash::{HashMap, HashSet};

use super::school::{ClassId, Enrolment};
use crate::diagnostic::{Notes, Place};
use crate::people::name::key;
use crate::people::person::Person;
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
    let mut shared = HashMap::<_, usize>::default();
    let mut holders = HashMap::<_, Vec<(ClassId, &Place)>>::default();
    for enrolment in enrolments.iter() {
        *sizes.entry(enrolment.class).or_default() += 1;
    }
    for Enrolment { class, person, file, .. } in enrolments {
        let Some(file) = file else { continue };
        let earlier = holders.entry((key(&person.name), person.key())).or_default();
        if let Some(&first) = earlier.iter().find(|(other, _)| {
            let count = shared.entry((*other, *class)).or_default();
            *count += 1;
            *count == sizes[other].min(sizes[class]) / 2 + 1
        }) {
            // A copy gets the longer name.
            let mut pair = [first, (*class, file)];
            pair.sort_by_key(|(_, file)| file.file.len());
            let [one, two] = pair.map(|(class, _)| quoted(&classes[class.0 as usize]));
            return notes.error(
                fault!("class-copy", other = pair[0].1, one, two).option("--assume-class CLASS").at(pair[1].1.clone()),
            );
        }
        earlier.push((*class, file));
    }
}

/// With no Class column, a roster cannot say in which of two classes a child is expected.
pub(super) fn check_moves(classes: &[String], enrolments: &[Enrolment], notes: &mut Notes) {
    let mut first_class = HashMap::default();
    for enrolment in enrolments {
        let Some(member) = enrolment.member else { continue };
        if let Some(first) = first_class.insert(std::ptr::from_ref(member), enrolment.class) {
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
        let way = |enrolment: &Enrolment| std::mem::discriminant(&enrolment.person.key());
        if way(one) != way(other) && other.member.is_none() {
            notes.warn(
                fault!("pupil-counted-twice", name = quoted(&other.person.name), place = one.place)
                    .at(other.place.clone()),
            );
        }
    }
}
