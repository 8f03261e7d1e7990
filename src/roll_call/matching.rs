//! Finding a row's pupil on the roster: by ID, else e-mail, else name.

use foldhash::HashMap;

use crate::diagnostic::{Diagnostic, quoted};
use crate::people::name::key;
use crate::people::person::{Key, Person};
use crate::people::roster::Member;

pub(super) struct Index<'a> {
    members: &'a [Member],
    classes: Vec<String>,
    by_key: HashMap<Key, Vec<usize>>,
}

impl<'a> Index<'a> {
    pub(super) fn new(members: &'a [Member]) -> Self {
        let mut by_key = HashMap::<_, Vec<_>>::default();
        for (index, member) in members.iter().enumerate() {
            for key in member.person.keys().into_iter().flatten() {
                by_key.entry(key).or_default().push(index);
            }
        }
        Self { members, classes: members.iter().map(|member| key(&member.person.class)).collect(), by_key }
    }

    /// The member that a row is about, if any. Several are a child who changed class: their stays
    /// never overlap, so the date tells which is meant. `assumed` is the class that the row's file suggests.
    pub(super) fn find(&self, row: &Person, assumed: &str) -> Result<Vec<usize>, Diagnostic> {
        let class = key(&row.class);
        let in_class = |member: &usize| class.is_empty() || [&class, ""].contains(&self.classes[*member].as_str());
        let [by_id, by_email, by_name] = row.keys().map(|key| {
            let found = key.and_then(|key| self.by_key.get(&key)).into_iter().flatten();
            found.copied().filter(in_class).collect::<Vec<_>>()
        });
        let Some(surest) = [&by_id, &by_email].into_iter().find(|found| !found.is_empty()) else {
            // A namesake who has another ID or address is another child.
            let fits = by_name.into_iter().filter(|member| {
                let other = &self.members[*member].person;
                (row.id.is_empty() || other.id.is_empty()) && (row.email.is_empty() || other.email.is_empty())
            });
            return self.one_child(fits.collect(), row, assumed);
        };
        let mut fits = surest.clone();
        for others in [&by_email, &by_name] {
            let both: Vec<usize> = fits.iter().copied().filter(|member| others.contains(member)).collect();
            match (others.first(), both.is_empty()) {
                (None, _) => {}
                (Some(&other), true) => return Err(self.torn(row, fits[0], other)),
                (Some(_), false) => fits = both,
            }
        }
        self.one_child(fits, row, assumed)
    }

    fn one_child(&self, mut fits: Vec<usize>, row: &Person, assumed: &str) -> Result<Vec<usize>, Diagnostic> {
        if fits.len() > 1 {
            let assumed = key(assumed);
            if fits.iter().any(|member| self.classes[*member] == assumed) {
                fits.retain(|member| self.classes[*member] == assumed);
            }
        }
        for (place, &one) in fits.iter().enumerate() {
            if let Some(&other) =
                fits[place + 1..].iter().find(|other| self.members[one].overlaps(&self.members[**other]))
            {
                return Err(self.torn(row, one, other));
            }
        }
        Ok(fits)
    }

    fn torn(&self, row: &Person, one: usize, other: usize) -> Diagnostic {
        let [one, other] = [one, other].map(|member| {
            let Member { person, place, .. } = &self.members[member];
            format!("{} at {place}", quoted(&person.name))
        });
        let what = format!("the row for {} fits two pupils on the roster: {one}, and {other}", quoted(&row.name));
        Diagnostic::new(what, "give the row the ID, name and class of the one who is meant")
    }
}
