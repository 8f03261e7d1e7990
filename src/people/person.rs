//! What a row says about who a child is.

use std::cmp::Ordering;

use super::name;
use crate::typed::narrow;

/// Each part is tidy, and empty where it is not given.
#[derive(Clone, Debug, Default)]
pub(crate) struct Person {
    pub(crate) class: String,
    pub(crate) id: String,
    pub(crate) email: String,
    pub(crate) name: String,
}

/// One way of knowing a child, in the form that is compared.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Key {
    Id(String),
    Email(String),
    Name(String),
}

impl Person {
    /// By ID, e-mail and name, surest first.
    pub(crate) fn keys(&self) -> [Option<Key>; 3] {
        let given = |text: &str| (!text.is_empty()).then(|| name::key(text));
        // A spreadsheet turns 007 into 7.
        let unpadded = |id: String| narrow(&id).parse::<u128>().map_or(id, |number| number.to_string());
        [
            given(&self.id).map(unpadded).map(Key::Id),
            given(&self.email).map(Key::Email),
            given(&self.name).map(Key::Name),
        ]
    }

    /// What the child is known by within a class.
    pub(crate) fn key(&self) -> Key {
        self.keys().into_iter().flatten().next().unwrap_or(Key::Name(String::new()))
    }

    /// What tells the child from a namesake.
    pub(crate) fn detail(&self) -> &str {
        if self.id.is_empty() { &self.email } else { &self.id }
    }
}

/// The order of a class list: 7A before 10A, whatever the case.
pub(crate) fn natural_order(one: &str, other: &str) -> Ordering {
    alphanumeric_sort::compare_str(name::key(one), name::key(other))
}

/// Gathers items by class, in order of first appearance and under the first spelling.
pub(crate) fn by_class<T>(items: impl IntoIterator<Item = T>, class: impl Fn(&T) -> &str) -> Vec<(String, Vec<T>)> {
    let (mut classes, mut places) = (Vec::<(String, Vec<T>)>::new(), std::collections::HashMap::new());
    for item in items {
        let place = *places.entry(name::key(class(&item))).or_insert_with(|| {
            classes.push((class(&item).to_owned(), Vec::new()));
            classes.len() - 1
        });
        classes[place].1.push(item);
    }
    classes
}
