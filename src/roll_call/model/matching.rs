//! Finding a row's pupil on the roster: by ID, else e-mail, else name.

use foldhash::HashMap;

use crate::diagnostic::Diagnostic;
use crate::people::name::key;
use crate::people::person::{Key, Person};
use crate::people::roster::Member;
use crate::typed::quoted;

pub(super) struct Index<'a> {
    members: &'a [Member],
    classes: Vec<String>,
    by_key: HashMap<Key, Vec<usize>>,
    pub(super) has_loose_ids: bool,
}

impl<'a> Index<'a> {
    pub(super) fn new(members: &'a [Member]) -> Self {
        let mut by_key = HashMap::<_, Vec<_>>::default();
        for (index, Member { person, .. }) in members.iter().enumerate() {
            for key in person.keys().into_iter().flatten() {
                by_key.entry(key).or_default().push(index);
            }
        }
        let classes = members.iter().map(|member| key(&member.person.class)).collect();
        Self { members, classes, by_key, has_loose_ids: members.iter().any(|member| member.person.has_loose_id) }
    }

    /// The members in the row's class, or in none, who have its ID, its e-mail and its name.
    fn candidates(&self, row: &Person) -> [Vec<usize>; 3] {
        let class = key(&row.class);
        let in_class = |member: &usize| class.is_empty() || [&class, ""].contains(&self.classes[*member].as_str());
        row.keys().map(|key| {
            key.and_then(|key| self.by_key.get(&key)).into_iter().flatten().copied().filter(in_class).collect()
        })
    }

    /// Whether a member has both the row's ID and its name.
    pub(super) fn agrees(&self, row: &Person) -> bool {
        let [by_id, _, by_name] = self.candidates(row);
        by_name.iter().any(|member| by_id.contains(member))
    }

    /// The member that a row is about, if any. Several are a child who changed class: their stays
    /// never overlap, so the date tells which is meant. `assumed` is the class that the row's file suggests.
    /// Unless the row's table and the roster have the `same_ids`, an ID only tells namesakes apart.
    pub(super) fn find(&self, row: &Person, assumed: &str, same_ids: bool) -> Result<Vec<usize>, Diagnostic> {
        let [by_id, by_email, by_name] = self.candidates(row);
        let Some(surest) = [&by_id, &by_email].into_iter().skip(usize::from(!same_ids)).find(|found| !found.is_empty())
        else {
            // A namesake who has another ID or address is another child.
            let mut fits: Vec<usize> = by_name;
            fits.retain(|member| {
                let other = &self.members[*member].person;
                let is_alike = row.email.contains('@') == other.email.contains('@');
                (!same_ids || row.id.is_empty() || other.id.is_empty())
                    && (!is_alike || row.email.is_empty() || other.email.is_empty())
            });
            if fits.iter().any(|member| by_id.contains(member)) {
                fits.retain(|member| by_id.contains(member));
            }
            return self.one_child(fits, row, assumed);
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
        let [(one, first), (other, second)] =
            [one, other].map(|at| (quoted(&self.members[at].person.name), &self.members[at].place));
        fault!("pupil-fits-two", name = quoted(&row.name), one, first, other, second)
    }
}
