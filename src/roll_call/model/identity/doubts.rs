//! Signs that one child has been taken for two, or two for one.

use foldhash::{HashMap, HashSet};

use super::SheetFaults;
use crate::diagnostic::{Diagnostic, Notes, Place};
use crate::people::name::{are_alike, key};
use crate::people::person::Person;
use crate::roll_call::ledger::Ledger;
use crate::roll_call::model::school::{ClassId, Enrolment};
use crate::typed::quoted;

/// An ID outranks a name, but a name that is not like the known one suggests a mistyped ID.
pub(super) fn check_name(known: &Enrolment, row: &Person, place: &Place, notes: &mut Notes) {
    if row.name.is_empty() || row.name == known.person.name || known.person.name == known.person.email {
        return;
    }
    if !are_alike(&row.name, &known.person.name) {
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
pub(super) fn check_copies(classes: &[String], enrolments: &[Enrolment], ledger: &Ledger, faults: &mut SheetFaults) {
    let mut sizes = HashMap::<ClassId, usize>::default();
    for enrolment in enrolments {
        *sizes.entry(enrolment.class).or_default() += 1;
    }
    let mut shared_pupils = HashMap::<(ClassId, ClassId), usize>::default();
    let mut classes_of_pupil = HashMap::<_, Vec<(ClassId, usize)>>::default();
    let mut copies = HashSet::default();
    for Enrolment { class, person, naming_sheet, .. } in enrolments {
        let Some(sheet) = *naming_sheet else { continue };
        let earlier = classes_of_pupil.entry((key(&person.name), person.key())).or_default();
        earlier.retain(|(_, sheet)| !copies.contains(sheet));
        for &(other, other_sheet) in earlier.iter() {
            let shared = shared_pupils.entry((other, *class)).or_default();
            *shared += 1;
            if *shared * 2 > sizes[&other].min(sizes[class]) && !copies.contains(&sheet) {
                let (copy, fault) = copy_fault(classes, [(other, other_sheet), (*class, sheet)], ledger);
                copies.insert(copy);
                faults.add(copy, fault);
            }
        }
        earlier.push((*class, sheet));
    }
}

/// The sheet that is the copy, which is the one with the longer name, like `7A (1).csv`.
fn copy_fault(classes: &[String], mut pair: [(ClassId, usize); 2], ledger: &Ledger) -> (usize, Diagnostic) {
    let file = |sheet: usize| Place::file(&ledger.sheets[sheet].place.file);
    pair.sort_by_key(|(_, sheet)| file(*sheet).file.len());
    let [one, two] = pair.map(|(class, _)| quoted(&classes[class.0 as usize]));
    let [original, copy] = pair.map(|(_, sheet)| sheet);
    (copy, fault!("class-copy", other = file(original), one, two).option("--assume-class CLASS").at(file(copy)))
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

/// Only the classes that are `is_chosen` get a warning.
pub(super) fn mark_namesakes(enrolments: &mut [Enrolment], is_chosen: impl Fn(ClassId) -> bool, notes: &mut Notes) {
    let mut first_of_name = HashMap::default();
    for later in 0..enrolments.len() {
        let first =
            *first_of_name.entry((enrolments[later].class, key(&enrolments[later].person.name))).or_insert(later);
        let Ok([one, other]) = enrolments.get_disjoint_mut([first, later]) else { continue };
        one.has_namesake = true;
        other.has_namesake = true;
        let kind_of_key = |enrolment: &Enrolment| std::mem::discriminant(&enrolment.person.key());
        if kind_of_key(one) != kind_of_key(other) && other.member.is_none() && is_chosen(other.class) {
            notes.warn(
                fault!("pupil-counted-twice", name = quoted(&other.person.name), place = one.place)
                    .at(other.place.clone()),
            );
        }
    }
}
