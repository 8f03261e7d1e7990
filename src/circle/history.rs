//! What several tallies show together: copies of one circle, and children who were hurt more than once.

use std::collections::BTreeMap;

use foldhash::HashMap;
use jiff::civil::Date;

use super::tally::Tallied;
use crate::diagnostic::Diagnostic;
use crate::people::name::key;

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

/// The most often hurt first. A child is known by name within a class, whichever of its circles they sat in.
pub(crate) fn hurt_again(circles: &[Tallied]) -> Vec<HurtAgain<'_>> {
    let mut children = BTreeMap::new();
    for tallied in circles {
        let Some(date) = tallied.date else { continue };
        let seats: Vec<usize> = tallied.circle.slots().map(|(seat, _)| seat).collect();
        for own in seats.chunk_by(|one, other| one == other) {
            let name = tallied.circle.child(own[0]);
            let child = children.entry((tallied.class(), key(name))).or_insert(HurtAgain { name, circles: Vec::new() });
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
    hurt.sort_by_key(|child| std::cmp::Reverse(child.circles.len()));
    hurt
}
