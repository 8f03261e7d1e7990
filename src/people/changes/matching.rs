//! Which row of a new list is which child of the roster. The surest evidence is used first.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};

use super::Row;
use super::career::Stage;
use crate::diagnostic::Notes;
use crate::people::name::{are_alike, key};
use crate::typed::quoted;

/// For each child who is `known`, by their row and stage on the list's day, the place in `listed` of their row there.
pub(super) fn pair(known: &[(&Row, Stage)], listed: &[&Row], notes: &mut Notes) -> Vec<Option<usize>> {
    let at_stage = |stage: Stage| (0..known.len()).filter(|at| known[*at].1 == stage).collect::<Vec<usize>>();
    let [on_roll, to_come, left] = [Stage::OnRoll, Stage::ToCome, Stage::Left].map(at_stage);
    let everyone: Vec<usize> = (0..known.len()).collect();
    let known: Vec<&Row> = known.iter().map(|(row, _)| *row).collect();
    let mut pairing = Pairing {
        pairs: vec![None; known.len()],
        is_paired: listed.iter().map(|row| row.member.details.is_newcomer).collect(),
        ids_are_personal: !known.iter().chain(listed).any(|row| row.member.person.has_roll_number),
        known,
        listed,
    };
    pairing.by_key();
    if pairing.ids_are_personal {
        pairing.by(&everyone, |row| Some((id(row)?, key(row.name()), key(row.class()))));
        pairing.by(&everyone, |row| Some((id(row)?, key(row.name()))));
        pairing.by(&on_roll, id);
        pairing.by(&to_come, id);
    }

    // Families share an address, so it renames nobody. Nor does it outweigh a Key.
    if listed.iter().all(|row| row.member.details.written_key.is_none()) {
        pairing.by(&everyone, |row| Some((email(row)?, key(row.name()))));
    }
    pairing.check_new_names(&on_roll, notes);
    for candidates in [&on_roll, &to_come, &left] {
        pairing.by_name(candidates, notes);
    }
    pairing.note_new_ids(&on_roll, notes);
    pairing.pairs
}

fn id(row: &Row) -> Option<String> {
    let person = &row.member.person;
    (!person.id.is_empty()).then(|| person.plain_id())
}

fn email(row: &Row) -> Option<String> {
    let email = &row.member.person.email;
    (!email.is_empty()).then(|| key(email))
}

struct Pairing<'a> {
    known: Vec<&'a Row>,
    listed: &'a [&'a Row],
    pairs: Vec<Option<usize>>,
    is_paired: Vec<bool>,
    /// Neither list has roll numbers.
    ids_are_personal: bool,
}

/// Places in the roster and in the list that have something in common.
#[derive(Default)]
struct Alike {
    known: Vec<usize>,
    listed: Vec<usize>,
}

impl Pairing<'_> {
    fn join(&mut self, known: usize, listed: usize) {
        self.pairs[known] = Some(listed);
        self.is_paired[listed] = true;
    }

    /// Whether their IDs show that two of one name are two children. So does a Key that the roster lacks.
    fn have_other_ids(&self, known: usize, listed: usize) -> bool {
        let (known, listed) = (self.known[known], self.listed[listed]);
        let ids_differ = id(known).zip(id(listed)).is_some_and(|(one, other)| one != other);
        listed.member.details.written_key.is_some()
            || (self.ids_are_personal && !known.member.person.has_loose_id && ids_differ)
    }

    fn by_key(&mut self) {
        let known: HashMap<_, usize> = self.known.iter().enumerate().map(|(at, row)| (row.member.key, at)).collect();
        for (listed, row) in self.listed.iter().enumerate().filter(|(_, row)| !row.member.details.is_newcomer) {
            if let Some(&known) = row.member.details.written_key.and_then(|key| known.get(&key)) {
                self.join(known, listed);
            }
        }
    }

    /// Pairs those whose `mark` stands once among the candidates and once in the list.
    fn by<K: Eq + std::hash::Hash>(&mut self, candidates: &[usize], mark: impl Fn(&Row) -> Option<K>) {
        let mut groups = HashMap::<K, Alike>::default();
        for (at, mark) in candidates.iter().filter_map(|at| Some((*at, mark(self.known[*at])?))) {
            groups.entry(mark).or_default().known.push(at);
        }
        for (at, mark) in self.listed.iter().enumerate().filter_map(|(at, row)| Some((at, mark(row)?))) {
            groups.entry(mark).or_default().listed.push(at);
        }
        for group in groups.into_values() {
            let (&[known], &[listed]) = (&group.known[..], &group.listed[..]) else { continue };
            if self.pairs[known].is_none() && !self.is_paired[listed] {
                self.join(known, listed);
            }
        }
    }

    /// A name that is unlike the old one, or is another pupil's, may be that of a child who was given a leaver's ID.
    fn check_new_names(&self, present: &[usize], notes: &mut Notes) {
        let names: HashSet<String> = present.iter().map(|at| key(self.known[*at].name())).collect();
        for (old, new) in self.paired().filter(|(old, new)| key(old.name()) != key(new.name())) {
            let is_stated =
                new.member.details.has_former_name(old.name()) || old.member.details.has_former_name(new.name());
            if !is_stated && (names.contains(&key(new.name())) || !are_alike(old.name(), new.name())) {
                let shared =
                    new.member.details.written_key.map_or_else(|| old.member.person.id.clone(), |key| key.to_string());
                let (name, former, id) = (quoted(new.name()), quoted(old.name()), quoted(&shared));
                notes.error(fault!("roster-id-reused", name, former, id).at(new.member.place.clone()));
            }
        }
    }

    fn paired(&self) -> impl Iterator<Item = (&Row, &Row)> {
        self.known.iter().zip(&self.pairs).filter_map(|(known, pair)| Some((*known, self.listed[(*pair)?])))
    }

    /// Those who are not paired yet, by name.  A listed row goes by its former name if a candidate has that.
    fn namesakes(&self, candidates: &[usize]) -> Vec<Alike> {
        let mut groups = BTreeMap::<String, Alike>::new();
        for &at in candidates.iter().filter(|at| self.pairs[**at].is_none()) {
            groups.entry(key(self.known[at].name())).or_default().known.push(at);
        }
        for (at, row) in self.listed.iter().enumerate().filter(|(at, _)| !self.is_paired[*at]) {
            let mut names = row.member.details.former_names.iter().map(|name| key(name)).chain([key(row.name())]);
            if let Some(group) = names.find(|name| groups.contains_key(name)).and_then(|name| groups.get_mut(&name)) {
                group.listed.push(at);
            }
        }
        groups.into_values().filter(|group| !group.listed.is_empty()).collect()
    }

    fn by_name(&mut self, candidates: &[usize], notes: &mut Notes) {
        let mut doubtful = Vec::new();
        for group in self.namesakes(candidates) {
            doubtful.extend(self.join_if_alone(group));
        }
        let stayers = self.stayers();
        for group in doubtful {
            let rest = self.by_class(group, &stayers);
            if let Some(rest) = self.join_if_alone(rest) {
                let row = &self.listed[rest.listed[0]];
                notes.error(fault!("roster-namesakes", name = quoted(row.name())).at(row.member.place.clone()));
            }
        }
    }

    /// Returns those of the group who are in doubt.
    fn join_if_alone(&mut self, Alike { mut known, mut listed }: Alike) -> Option<Alike> {
        known.retain(|one| listed.iter().any(|other| !self.have_other_ids(*one, *other)));
        listed.retain(|other| known.iter().any(|one| !self.have_other_ids(*one, *other)));
        match (&known[..], &listed[..]) {
            ([], _) | (_, []) => {}
            (&[one], &[other]) => self.join(one, other),
            _ => return Some(Alike { known, listed }),
        }
        None
    }

    /// For each class, how many more of its pupils stay in it than move.
    fn stayers(&self) -> HashMap<String, i64> {
        let mut stayers = HashMap::<String, i64>::default();
        for (old, new) in self.paired() {
            *stayers.entry(key(old.class())).or_default() += if key(old.class()) == key(new.class()) { 1 } else { -1 };
        }
        stayers
    }

    /// A class tells namesakes apart only if it keeps its pupils: in a new year, 8A's Sam Lee is last year's 7A's.
    /// Returns the rest of the group.
    fn by_class(&mut self, mut group: Alike, stayers: &HashMap<String, i64>) -> Alike {
        let mut classes = BTreeMap::<String, Alike>::new();
        for &at in &group.known {
            classes.entry(key(self.known[at].class())).or_default().known.push(at);
        }
        for &at in &group.listed {
            classes.entry(key(self.listed[at].class())).or_default().listed.push(at);
        }
        let may_have_moved = classes.values().any(|class| class.known.is_empty())
            && classes.values().any(|class| class.listed.is_empty());
        for (class, alike) in classes {
            if stayers.get(&class).map_or(!may_have_moved, |more| *more > 0)
                && let Some(classmates) = self.join_if_alone(alike)
            {
                self.by_roll_number(&classmates);
            }
        }
        group.known.retain(|at| self.pairs[*at].is_none());
        group.listed.retain(|at| !self.is_paired[*at]);
        group
    }

    /// Numbers tell namesakes in one class apart, so long as they are all still there under them.
    fn by_roll_number(&mut self, classmates: &Alike) {
        let partner = |known: &usize| {
            let number = id(self.known[*known])?;
            classmates.listed.iter().find(|at| id(self.listed[**at]).as_ref() == Some(&number)).map(|at| (*known, *at))
        };
        let pairs: Option<Vec<(usize, usize)>> = classmates.known.iter().map(partner).collect();
        for (known, listed) in pairs.unwrap_or_default() {
            self.join(known, listed);
        }
    }

    /// One name under two IDs is two children, but it may be a slip.
    fn note_new_ids(&self, present: &[usize], notes: &mut Notes) {
        for group in self.namesakes(present) {
            let (old, new) = (self.known[group.known[0]], &self.listed[group.listed[0]]);
            let id =
                if new.member.details.written_key.is_some() { old.member.key.as_str() } else { &old.member.person.id };
            let (name, id) = (quoted(new.name()), quoted(id));
            notes.warn(fault!("roster-new-id", name, id).at(new.member.place.clone()));
        }
    }
}
