//! Classes: their order, and cells that list several groups.

use std::cmp::Ordering;

use foldhash::{HashMap, HashSet};

use super::name::key;
use super::person::Person;
use crate::diagnostic::{Notes, Place};
use crate::typed::quoted;

/// The class of pupils for whom nothing gives one.
pub(crate) const UNNAMED_CLASS: &str = "1";

/// The order of a class list: 7A before 10A, whatever the case.
pub(crate) fn natural_order(one: &str, other: &str) -> Ordering {
    alphanumeric_sort::compare_str(key(one), key(other))
}

/// Gathers items by class, in order of first appearance and under the first spelling.
pub(crate) fn by_class<T>(items: impl IntoIterator<Item = T>, class: impl Fn(&T) -> &str) -> Vec<(String, Vec<T>)> {
    let mut classes = Vec::<(String, Vec<T>)>::new();
    let mut places = HashMap::default();
    for item in items {
        let place = *places.entry(key(&crate::typed::narrow(class(&item)))).or_insert_with(|| {
            classes.push((class(&item).to_owned(), Vec::new()));
            classes.len() - 1
        });
        classes[place].1.push(item);
    }
    classes
}

/// Makes `7A, Chess club` the one of its groups that is a class on its own among a table's `people`.
pub(crate) fn choose_groups<'a>(people: impl Iterator<Item = (&'a mut Person, &'a Place)>, notes: &mut Notes) {
    let (several, single): (Vec<_>, Vec<_>) = people.partition(|(person, _)| person.class.contains([',', ';']));
    if several.is_empty() {
        return;
    }
    let alone: HashSet<String> = single.iter().map(|(person, _)| key(&person.class)).collect();
    let mut noted = HashSet::default();
    for (person, place) in several {
        let groups = quoted(&person.class);
        let fault =
            match person.class.split([',', ';']).filter(|group| alone.contains(&key(group))).collect::<Vec<_>>()[..] {
                [class] => {
                    person.class = class.trim().to_owned();
                    fault!("class-groups", groups, class = quoted(&person.class))
                }
                _ => fault!("class-groups-unclear", groups),
            };
        if noted.insert(groups) {
            notes.note(fault.at(place.clone()));
        }
    }
}
