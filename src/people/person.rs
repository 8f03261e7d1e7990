//! What a row says about who a child is.

use foldhash::HashMap;

use super::name::{are_alike, first_word, key, tidy};
use crate::typed::narrow;

/// Each part is tidy, and empty where it is not given.
#[derive(Clone, Debug, Default)]
pub(crate) struct Person {
    pub(crate) class: String,
    pub(crate) id: String,
    /// The ID is under a header like Roll No., and may be numbered otherwise in another table.
    pub(crate) has_loose_id: bool,
    /// The ID is a place in the class's list. It tells classmates apart, and links nobody.
    pub(crate) has_roll_number: bool,
    /// An address, or a username.
    pub(crate) email: String,
    pub(crate) name: String,
    /// A name that is joined family name first, as it is joined the other way.
    pub(crate) alias: String,
}

/// One way of knowing a child, in the form that is compared.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Key {
    Id(String),
    Email(String),
    Username(String),
    Name(String),
}

fn is_chinese_or_korean(name: &str) -> bool {
    !name.is_empty()
        && name
            .chars()
            .all(|c| matches!(c, '\u{3400}'..='\u{9FFF}' | '\u{AC00}'..='\u{D7A3}' | '\u{20000}'..='\u{323AF}'))
}

impl Person {
    /// From a row's Name, First name and Last name. Beside just one of those, Name may be the other or the whole.
    pub(super) fn named(name: String, first: &str, last: &str) -> Self {
        let has = |part: &str| {
            format!(" {} ", key(&name)).contains(&format!(" {} ", key(part)))
                || (is_chinese_or_korean(part) && name.contains(part))
        };
        let lacks = |part: &str| !part.is_empty() && !has(part);
        let (first, last) = match (name.as_str(), first, last) {
            ("", ..) => (first, last),
            (_, "", _) if lacks(last) => (name.as_str(), last),
            (_, _, "") if lacks(first) => (first, name.as_str()),
            _ => return Self { name, ..Self::default() },
        };
        let western = tidy(&format!("{first} {last}"));
        if is_chinese_or_korean(first) && is_chinese_or_korean(last) {
            return Self { name: format!("{last}{first}"), alias: western, ..Self::default() };
        }
        Self { name: western, ..Self::default() }
    }

    /// The ID as it is compared. A spreadsheet turns 007 into 7.
    pub(super) fn plain_id(&self) -> String {
        let id = key(&self.id);
        narrow(&id).parse::<u128>().map_or(id, |number| number.to_string())
    }

    /// The ID, unless it is a roll number.
    pub(super) fn personal_id(&self) -> Option<String> {
        (!self.id.is_empty() && !self.has_roll_number).then(|| self.plain_id())
    }

    /// Whether two classmates who have the same [`Self::key`] can be one child. Brothers and sisters share an address,
    /// and a roll number passes to a newcomer.
    pub(crate) fn may_be(&self, other: &Self) -> bool {
        let is_nameless = |person: &Self| person.name.is_empty() || person.name == person.email;
        if is_nameless(self) || is_nameless(other) || self.name == other.name {
            true
        } else if !self.id.is_empty() {
            !(self.has_roll_number || other.has_roll_number) || are_alike(&self.name, &other.name)
        } else {
            !self.email.contains('@') || first_word(&self.name) == first_word(&other.name)
        }
    }

    /// By ID, e-mail and name, surest first.
    pub(crate) fn keys(&self) -> [Option<Key>; 3] {
        let given = |text: &str| (!text.is_empty()).then(|| key(text));
        [
            given(&self.id).map(|_| Key::Id(self.plain_id())),
            given(&self.email).map(if self.email.contains('@') { Key::Email } else { Key::Username }),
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

    /// Whether a user who typed this name, ID or e-mail may mean this child.
    pub(crate) fn answers_to(&self, typed: &str) -> bool {
        let typed = Self { id: typed.into(), email: typed.into(), name: typed.into(), ..Self::default() };
        let by_key = self.keys().into_iter().zip(typed.keys()).any(|(own, typed)| own.is_some() && own == typed);
        by_key || (!self.alias.is_empty() && key(&self.alias) == key(&typed.name))
    }
}

/// `Ada Alder`, or `Ada Alder [101]` beside a namesake.
pub(crate) fn told_apart(name: &str, detail: &str) -> String {
    if detail.is_empty() { name.to_owned() } else { format!("{name} [{detail}]") }
}

/// Each name, with an ID or e-mail after it where it is shared.
pub(crate) fn shown_names(people: &[&Person]) -> Vec<String> {
    let mut uses = HashMap::<String, usize>::default();
    for person in people.iter() {
        *uses.entry(key(&person.name)).or_default() += 1;
    }
    people
        .iter()
        .map(|person| told_apart(&person.name, if uses[&key(&person.name)] > 1 { person.detail() } else { "" }))
        .collect()
}
