//! Which of a roster's rows are one child's. This is decided here, once, and every other place asks for the Key.
//!
//! A written Key decides. Rows without one are a child's if they have one name, are never on the roll together, and:
//!
//! 1. have the same ID, or else e-mail; or
//! 2. one begins on the day after the other ends, and no namesake's does too; or
//! 3. are for the same place in the same class, as those of a pupil who left and came back are.

use foldhash::{HashMap, HashSet};

use super::child_key::ChildKey;
use super::name::key;
use super::person::{Key, Person};
use super::roster::Member;
use crate::diagnostic::Notes;
use crate::typed::quoted;

/// Each is compared with each other, and no school has more rows of one name.
const MOST_NAMESAKES: usize = 200;

/// Gives each row its child's Key. Each row has one stay.
pub(super) fn group(rows: &mut [Member], notes: &mut Notes) {
    if has_roll_numbers(rows) {
        rows.iter_mut().for_each(|row| row.person.has_roll_number = true);
    }
    check_written_keys(rows, notes);
    let mut by_name = HashMap::<String, Vec<usize>>::default();
    for (at, row) in rows.iter().enumerate() {
        by_name.entry(key(&row.person.name)).or_default().push(at);
    }
    let mut children: Vec<Vec<usize>> = by_name.into_values().flat_map(|own| Namesakes::group(rows, own)).collect();
    children.sort_unstable_by_key(|own| own.iter().min().copied());
    let mut taken: HashSet<ChildKey> = rows.iter().filter_map(|row| row.details.written_key).collect();
    for own in children {
        let first = &rows[own[0]];
        let child = own
            .iter()
            .find_map(|at| rows[*at].details.written_key)
            .unwrap_or_else(|| ChildKey::of_first_row(&first.person, first.stay().joined, |key| taken.contains(&key)));
        taken.insert(child);
        own.into_iter().for_each(|at| rows[at].key = child);
    }
}

/// Whether the ID column is headed as roll numbers, or gives one value to two pupils of one day.
fn has_roll_numbers(rows: &[Member]) -> bool {
    let mut holders = HashMap::<String, Vec<&Member>>::default();
    rows.iter().filter(|row| !row.person.id.is_empty()).any(|row| {
        let others = holders.entry(row.person.plain_id()).or_default();
        let is_other_pupil = |other: &&Member| other.overlaps(row) && key(&other.person.name) != key(&row.person.name);
        let repeats = others.iter().take(MOST_NAMESAKES).any(is_other_pupil);
        others.push(row);
        repeats || row.person.has_roll_number
    })
}

/// A row that was copied for another child has the first one's Key.
fn check_written_keys(rows: &[Member], notes: &mut Notes) {
    let mut holders = HashMap::<ChildKey, Vec<&Member>>::default();
    for row in rows {
        let Some(written) = row.details.written_key else { continue };
        let others = holders.entry(written).or_default();
        let clashes = |other: &&&Member| other.overlaps(row) || key(&other.person.name) != key(&row.person.name);
        if let Some(other) = others.iter().take(MOST_NAMESAKES).find(clashes) {
            let (name, holder) = (quoted(&row.person.name), quoted(&other.person.name));
            let fault = fault!("roster-key-copied", name, key = written.as_str(), holder, place = other.place);
            notes.error(fault.at(row.place.clone()));
        }
        others.push(row);
    }
}

/// The rows that have one name.
struct Namesakes<'a> {
    /// In order of Joined.
    rows: Vec<&'a Member>,
    /// For each, the first row that is known to be the same child's.
    child: Vec<usize>,
}

impl<'a> Namesakes<'a> {
    /// Each child's places in `all`, in order of Joined.
    fn group(all: &'a [Member], mut places: Vec<usize>) -> Vec<Vec<usize>> {
        if places.len() == 1 {
            return vec![places];
        }
        places.sort_by_key(|at| all[*at].stay().joined);
        let mut namesakes =
            Self { rows: places.iter().map(|at| &all[*at]).collect(), child: (0..places.len()).collect() };
        if places.len() <= MOST_NAMESAKES {
            namesakes.link_by(|row| row.details.written_key);
            namesakes.link_by(|row| row.person.personal_id());
            namesakes.link_by(|row| (!row.person.email.is_empty()).then(|| key(&row.person.email)));
            let doubtful = namesakes.link_moves();
            namesakes.link_returns(&doubtful);
        }
        let mut children = vec![Vec::new(); places.len()];
        for (child, at) in namesakes.child.into_iter().zip(places) {
            children[child].push(at);
        }
        children.retain(|own| !own.is_empty());
        children
    }

    fn rows_of(&self, at: usize) -> impl Iterator<Item = &'a Member> {
        self.rows.iter().zip(&self.child).filter(move |(_, child)| **child == self.child[at]).map(|(row, _)| *row)
    }

    fn may_link(&self, one: usize, other: usize) -> bool {
        self.child[one] != self.child[other]
            && self.rows_of(one).all(|own| self.rows_of(other).all(|theirs| !are_two_children(own, theirs)))
    }

    fn link(&mut self, one: usize, other: usize) {
        let (kept, dropped) = (self.child[one].min(self.child[other]), self.child[one].max(self.child[other]));
        self.child.iter_mut().filter(|child| **child == dropped).for_each(|child| *child = kept);
    }

    /// Each row continues the latest earlier one that has the same `clue`.
    fn link_by<C: PartialEq>(&mut self, clue: impl Fn(&Member) -> Option<C>) {
        let clues: Vec<Option<C>> = self.rows.iter().map(|row| clue(row)).collect();
        for later in (0..clues.len()).filter(|later| clues[*later].is_some()) {
            if let Some(earlier) = (0..later).rfind(|at| clues[*at] == clues[later] && self.may_link(*at, later)) {
                self.link(earlier, later);
            }
        }
    }

    /// Returns the rows that two moves fit, which continue nothing.
    fn link_moves(&mut self) -> Vec<usize> {
        let pairs = (0..self.rows.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
        let is_move = |&(earlier, later): &(usize, usize)| {
            let (from, to) = (self.rows[earlier], self.rows[later]);
            from.stay().adjoins(to.stay())
                && !have_other_emails(&from.person, &to.person)
                && self.may_link(earlier, later)
        };
        let moves: Vec<(usize, usize)> = pairs.filter(is_move).collect();
        let mut doubtful = Vec::new();
        for &(earlier, later) in &moves {
            if moves.iter().filter(|other| other.0 == earlier || other.1 == later).count() > 1 {
                doubtful.push(later);
            } else if self.may_link(earlier, later) {
                self.link(earlier, later);
            }
        }
        doubtful
    }

    /// A child's first row continues another's last, if that was for the same place.
    fn link_returns(&mut self, doubtful: &[usize]) {
        let place = |row: &Member| (key(&row.person.class), row.person.key());
        for later in (0..self.rows.len()).filter(|later| !doubtful.contains(later)) {
            let is_last = |at: usize| !self.child[at + 1..].contains(&self.child[at]);
            let fits = |at: &usize| place(self.rows[*at]) == place(self.rows[later]) && is_last(*at);
            if self.child[later] == later
                && let Some(earlier) = (0..later).rfind(|at| fits(at) && self.may_link(*at, later))
            {
                self.link(earlier, later);
            }
        }
    }
}

fn differ<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
    one.zip(other).is_some_and(|(one, other)| one != other)
}

fn have_other_emails(one: &Person, other: &Person) -> bool {
    !one.email.is_empty() && !other.email.is_empty() && key(&one.email) != key(&other.email)
}

/// Whether something shows that two rows of one name are not one child's. One address outweighs a new ID.
fn are_two_children(one: &Member, other: &Member) -> bool {
    if let (Some(own), Some(theirs)) = (one.details.written_key, other.details.written_key) {
        return own != theirs;
    }
    let have_one_email = !one.person.email.is_empty() && key(&one.person.email) == key(&other.person.email);
    one.overlaps(other) || (differ(one.person.personal_id(), other.person.personal_id()) && !have_one_email)
}

/// A pupil in a class, with any rows on the roster and any Key.
type Enrolled<'a> = (&'a Person, Option<&'a Member>, Option<ChildKey>);

/// For each pupil in each class, on the roster or not, the number of the child. They count from 0 as they first appear.
///
/// A Key cannot stand for a pupil whom the roster lacks, or has in two classes at once. Those go by name and ID.
pub(crate) fn numbers(people: &[Enrolled]) -> Vec<usize> {
    let ids_link = !people.iter().any(|(person, ..)| person.has_roll_number) && !strangers_repeat_an_id(people);
    let mut by_key = HashMap::<ChildKey, usize>::default();
    let mut by_clue = HashMap::<(String, Key), (usize, Option<&Member>)>::default();
    let mut count = 0;
    let mut numbers = Vec::with_capacity(people.len());
    for &(person, member, child) in people {
        let [id, email, _] = person.keys();
        let clue = id.filter(|_| ids_link).or(email).map(|clue| (key(&person.name), clue));
        let is_same = |(_, other): &&(usize, Option<&Member>)| member.zip(*other).is_none_or(|(a, b)| a.overlaps(b));
        let known = child.and_then(|child| by_key.get(&child).copied());
        let number = known.or_else(|| Some(by_clue.get(clue.as_ref()?).filter(is_same)?.0)).unwrap_or(count);
        count = count.max(number + 1);
        by_key.extend(child.map(|child| (child, number)));
        if let Some(clue) = clue {
            by_clue.entry(clue).or_insert((number, member));
        }
        numbers.push(number);
    }
    numbers
}

fn strangers_repeat_an_id(people: &[Enrolled]) -> bool {
    let mut names = HashMap::<String, &str>::default();
    let mut strangers = people.iter().filter(|(person, member, _)| member.is_none() && !person.id.is_empty());
    strangers.any(|(person, ..)| {
        let first = *names.entry(person.plain_id()).or_insert(&person.name);
        first != person.name && !super::name::are_alike(first, &person.name)
    })
}

/// The one child who sat in `class` on `day` under this name, as a circle's sheets show it: `Ada Alder [101]`.
pub(crate) fn seated<'a>(roster: &'a [Member], class: &str, shown: &str, day: jiff::civil::Date) -> Option<&'a Member> {
    let (name, detail) = shown.strip_suffix(']').and_then(|open| open.rsplit_once(" [")).unwrap_or((shown, ""));
    let classmates = roster.iter().filter(|member| {
        (class.is_empty() || key(&member.person.class) == key(class))
            && member.has_stay_on(day)
            && (detail.is_empty() || member.person.answers_to(detail))
    });
    let mut fits =
        classmates.filter(|member| key(&member.person.name) == key(name) || member.details.has_former_name(name));
    fits.next().filter(|_| fits.next().is_none())
}
