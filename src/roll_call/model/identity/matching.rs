//! Finding a row's pupil on the roster: by ID, else e-mail, else name.

use std::rc::Rc;

use foldhash::HashMap;
use jiff::civil::Date;

use crate::diagnostic::Diagnostic;
use crate::people::child_key::ChildKey;
use crate::people::name::{are_alike, first_word, key};
use crate::people::person::{Key, Person};
use crate::people::roster::Member;
use crate::typed::quoted;

/// How a table's IDs stand to the roster's.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ids {
    Same,
    /// They are numbered otherwise, like roll numbers beside admission numbers, and only tell namesakes apart.
    Unrelated,
}

pub(super) struct RosterIndex<'a> {
    members: &'a [Rc<Member>],
    class_keys: Vec<String>,
    by_key: HashMap<Key, Vec<usize>>,
    by_child: HashMap<ChildKey, Vec<usize>>,
    has_loose_ids: bool,
}

/// The members in a row's class, or in none, who share something with the row.
struct Candidates {
    by_id: Vec<usize>,
    by_email: Vec<usize>,
    by_name: Vec<usize>,
}

/// Keeps those of `fits` that pass the test, if any does.
pub(super) fn prefer(fits: &mut Vec<usize>, test: impl Fn(&usize) -> bool) {
    if fits.iter().any(&test) {
        fits.retain(test);
    }
}

impl<'a> RosterIndex<'a> {
    pub(super) fn new(members: &'a [Rc<Member>]) -> Self {
        let mut by_key = HashMap::<Key, Vec<usize>>::default();
        let mut by_child = HashMap::<ChildKey, Vec<usize>>::default();
        for (number, member) in members.iter().enumerate() {
            by_child.entry(member.key).or_default().push(number);
            let former_names = member.details.former_names.iter().map(|name| Key::Name(key(name)));
            for key in member.person.keys().into_iter().flatten().chain(former_names) {
                let holders = by_key.entry(key).or_default();
                if holders.last() != Some(&number) {
                    holders.push(number);
                }
            }
        }
        let class_keys = members.iter().map(|member| key(&member.person.class)).collect();
        Self {
            members,
            class_keys,
            by_key,
            by_child,
            has_loose_ids: members.iter().any(|member| member.person.has_loose_id),
        }
    }

    pub(super) fn with_key(&self, child: ChildKey) -> &[usize] {
        self.by_child.get(&child).map_or(&[], Vec::as_slice)
    }

    /// IDs under a loose header, like Roll No., are the roster's only if at least half go with the same names.
    pub(super) fn ids_of<'r>(&self, rows: impl ExactSizeIterator<Item = &'r Person> + Clone) -> Ids {
        if !self.has_loose_ids && !rows.clone().any(|row| row.has_loose_id) {
            return Ids::Same;
        }
        let count = rows.len();
        let agreeing = rows
            .map(|row| self.candidates(row))
            .filter(|found| found.by_name.iter().any(|member| found.by_id.contains(member)));
        if agreeing.count() * 2 >= count { Ids::Same } else { Ids::Unrelated }
    }

    fn candidates(&self, row: &Person) -> Candidates {
        let class = key(&row.class);
        let is_in_class =
            |member: &usize| class.is_empty() || [&class, ""].contains(&self.class_keys[*member].as_str());
        let [by_id, by_email, by_name] = row.keys().map(|key| {
            let sharing = key.and_then(|key| self.by_key.get(&key)).map_or(&[][..], Vec::as_slice);
            sharing.iter().copied().filter(is_in_class).collect()
        });
        Candidates { by_id, by_email, by_name }
    }

    /// The classes of all the members who share anything with a row.
    pub(super) fn classes_of(&self, row: &Person) -> Vec<&'a str> {
        let Candidates { by_id, by_email, by_name } = self.candidates(row);
        let classes =
            [by_id, by_email, by_name].concat().into_iter().map(|member| self.members[member].person.class.as_str());
        classes.filter(|class| !class.is_empty()).collect()
    }

    /// The member that a row is about, if any. Several are a child who changed class: their stays
    /// never overlap, so the date tells which is meant. `likely_class` is the one that the row's file suggests,
    /// and `day` that of a file which has only one.
    pub(super) fn find(
        &self,
        row: &Person,
        likely_class: &str,
        ids: Ids,
        day: Option<Date>,
    ) -> Result<Vec<usize>, Diagnostic> {
        let mut fits = self.fitting(row, ids)?;
        if fits.len() > 1 {
            let likely_class = key(likely_class);
            prefer(&mut fits, |member| self.class_keys[*member] == likely_class);
        }
        if let Some(day) = day.filter(|_| fits.len() > 1 && self.check_one_child(&fits, row).is_err()) {
            // One child's former name may be a newcomer's.
            prefer(&mut fits, |member| self.members[*member].has_stay_on(day));
            let has_name_now = |member: &usize| key(&self.members[*member].person.name) == key(&row.name);
            if fits.iter().all(|member| self.class_keys[*member] == self.class_keys[fits[0]]) {
                prefer(&mut fits, has_name_now);
            }
        }
        self.check_one_child(&fits, row)?;
        Ok(fits)
    }

    /// Every member who could be the row's.
    pub(super) fn fitting(&self, row: &Person, ids: Ids) -> Result<Vec<usize>, Diagnostic> {
        let mut found = self.candidates(row);
        self.drop_other_children(&mut found, row);
        if ids == Ids::Same && !found.by_id.is_empty() {
            self.narrowed(&found.by_id, &found, row)
        } else if !found.by_email.is_empty() {
            self.narrowed(&found.by_email, &found, row)
        } else {
            Ok(self.by_name_alone(found, row, ids))
        }
    }

    /// Brothers and sisters share an address, and a roll number passes to a newcomer.
    fn drop_other_children(&self, found: &mut Candidates, row: &Person) {
        if row.name.is_empty() {
            return;
        }
        let names = |member: usize| {
            let Member { person, details, .. } = &*self.members[member];
            details.former_names.iter().chain([&person.name])
        };
        if row.email.contains('@') {
            let is_same = |member: &usize| names(*member).any(|name| first_word(name) == first_word(&row.name));
            found.by_email.retain(|member| found.by_name.contains(member) || is_same(member));
        }
        if found.by_name.is_empty() {
            let is_personal = |member: usize| !row.has_roll_number && !self.members[member].person.has_roll_number;
            found.by_id.retain(|member| is_personal(*member) || names(*member).any(|name| are_alike(name, &row.name)));
        }
    }

    /// Those of the `surest` who also have the row's e-mail and name. It is a fault if only other members have one.
    fn narrowed(&self, surest: &[usize], found: &Candidates, row: &Person) -> Result<Vec<usize>, Diagnostic> {
        let mut fits = surest.to_vec();
        for others in [&found.by_email, &found.by_name] {
            let Some(&other) = others.first() else { continue };
            if !fits.iter().any(|member| others.contains(member)) {
                return Err(self.fits_two(row, fits[0], other));
            }
            fits.retain(|member| others.contains(member));
        }
        Ok(fits)
    }

    /// A namesake who has another ID or address is another child.
    fn by_name_alone(&self, found: Candidates, row: &Person, ids: Ids) -> Vec<usize> {
        let mut fits = found.by_name;
        fits.retain(|member| {
            let other = &self.members[*member].person;
            let has_other_id = ids == Ids::Same && !row.id.is_empty() && !other.id.is_empty();
            let are_both_addresses_or_neither = row.email.contains('@') == other.email.contains('@');
            let has_other_email = are_both_addresses_or_neither && !row.email.is_empty() && !other.email.is_empty();
            !has_other_id && !has_other_email
        });
        prefer(&mut fits, |member| found.by_id.contains(member));
        fits
    }

    fn check_one_child(&self, fits: &[usize], row: &Person) -> Result<(), Diagnostic> {
        for (place, &one) in fits.iter().enumerate() {
            let overlaps = |other: &&usize| self.members[one].overlaps(&self.members[**other]);
            if let Some(&other) = fits[place + 1..].iter().find(overlaps) {
                return Err(self.fits_two(row, one, other));
            }
        }
        Ok(())
    }

    pub(super) fn fits_two(&self, row: &Person, one: usize, other: usize) -> Diagnostic {
        let one = &self.members[one];
        let other = &self.members[other];
        fault!(
            "pupil-fits-two",
            name = quoted(&row.name),
            one = quoted(&one.person.name),
            first = one.place,
            other = quoted(&other.person.name),
            second = other.place
        )
    }
}
