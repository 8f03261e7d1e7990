//! What several tallies show together: copies of one circle, and children who were hurt more than once.

use std::collections::BTreeMap;

use foldhash::HashMap;
use jiff::civil::Date;

use super::tally::Tallied;
use crate::diagnostic::Diagnostic;
use crate::people::child_key::ChildKey;
use crate::people::children::seated;
use crate::people::name::key;
use crate::people::roster::Member;

/// The circles read so far, by group, date and names.
#[derive(Default)]
pub(crate) struct Seen(HashMap<(String, Option<Date>, Vec<String>), Vec<Tallied>>);

pub(crate) enum Copy {
    Same(Diagnostic),
    /// One circle on one day, marked in two ways.
    Differs(Diagnostic),
}

impl Seen {
    pub(crate) fn copy(&mut self, new: &Tallied) -> Option<Copy> {
        let earlier = self.0.entry((key(&new.group), new.date, new.circle.children().map(key).collect())).or_default();
        let is_same = |old: &&Tallied| {
            old.written == new.written && old.left == new.left && old.circle.slots().eq(new.circle.slots())
        };
        let fault =
            |id: &'static str, old: &Tallied| fault!(id, group = new.label(), place = old.place).at(new.place.clone());
        let copy = match (earlier.iter().find(is_same), earlier.first()) {
            (Some(old), _) => return Some(Copy::Same(fault("tally-twice", old))),
            (None, Some(old)) if new.date.is_some() && new.code.is_some() => {
                Some(Copy::Differs(fault("tally-copies-differ", old)))
            }
            (None, _) => None,
        };
        earlier.push(new.clone());
        copy
    }
}

/// A child whose sheet had a hurtful message on several days.
#[derive(serde::Serialize)]
pub(crate) struct HurtAgain<'a> {
    pub(crate) name: &'a str,
    pub(crate) circles: Vec<Occasion<'a>>,
}

#[derive(serde::Serialize)]
pub(crate) struct Occasion<'a> {
    pub(crate) group: &'a str,
    pub(crate) date: Date,
    pub(crate) messages: usize,
}

/// Who a seat was.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Child {
    /// By class and name, whichever of the class's circles they sat in.
    Named(String, String),
    OnRoster(ChildKey),
}

/// The most often hurt first. A child on the `roster` is followed through a move or a new name.
pub(crate) fn hurt_again<'a>(circles: &'a [Tallied], roster: &'a [Member]) -> Vec<HurtAgain<'a>> {
    let mut children = BTreeMap::new();
    for tallied in circles {
        let Some(date) = tallied.date else { continue };
        let seats: Vec<usize> = tallied.circle.slots().map(|(seat, _)| seat).collect();
        for own in seats.chunk_by(|one, other| one == other) {
            let shown = tallied.circle.child(own[0]);
            let (child, name) = match seated(roster, &tallied.class(), shown, date) {
                Some(member) if shown.starts_with(&member.person.name) => (Child::OnRoster(member.key), shown),
                Some(member) => (Child::OnRoster(member.key), member.person.name.as_str()),
                None => (Child::Named(tallied.class(), key(shown)), shown),
            };
            let child = children.entry(child).or_insert(HurtAgain { name, circles: Vec::new() });
            child.circles.push(Occasion { group: &tallied.group, date, messages: own.len() });
        }
    }
    let mut hurt: Vec<HurtAgain> = children
        .into_values()
        .filter(|child| child.circles.iter().any(|it| it.date != child.circles[0].date))
        .collect();
    for child in hurt.iter_mut() {
        child.circles.sort_by_key(|occasion| occasion.date);
    }
    hurt.sort_by_cached_key(|child| (std::cmp::Reverse(child.circles.len()), key(child.name)));
    hurt
}
