//! Which of a roster's rows, or of a school's enrolments, are one child's.

use foldhash::HashMap;

use super::name::key;
use super::person::{Key, Person};
use super::roster::Member;

/// For each, the number of its child. Children are numbered from 0, in order of first appearance.
///
/// Two are one child's if they have one name and one ID, or else e-mail. Neither links them alone, since roll numbers
/// repeat. Two on the roster are also one child's if they have one name and the one begins as the other ends.
pub(crate) fn numbers(people: &[(&Person, Option<&Member>)]) -> Vec<usize> {
    let mut by_name = HashMap::<String, Vec<usize>>::default();
    for (at, (person, _)) in people.iter().enumerate() {
        by_name.entry(key(&person.name)).or_default().push(at);
    }
    let mut first_of_child: Vec<usize> = (0..people.len()).collect();
    for namesakes in by_name.values().filter(|namesakes| namesakes.len() > 1) {
        link_by_key(namesakes, people, &mut first_of_child);
        if namesakes.len() <= MOST_NAMESAKES {
            link_by_dates(namesakes, people, &mut first_of_child);
        }
    }
    let mut numbers = HashMap::default();
    let number = |first: usize| {
        let next = numbers.len();
        *numbers.entry(first).or_insert(next)
    };
    first_of_child.into_iter().map(number).collect()
}

/// Each is compared with each other, and no school has more rows of one name.
const MOST_NAMESAKES: usize = 200;

fn link_by_key(namesakes: &[usize], people: &[(&Person, Option<&Member>)], first_of_child: &mut [usize]) {
    let mut first_with_key = HashMap::default();
    for &at in namesakes {
        if let sure @ (Key::Id(_) | Key::Email(_) | Key::Username(_)) = people[at].0.key() {
            first_of_child[at] = *first_with_key.entry(sure).or_insert(at);
        }
    }
}

/// Where two namesakes move on one day, neither is followed.
fn link_by_dates(namesakes: &[usize], people: &[(&Person, Option<&Member>)], first_of_child: &mut [usize]) {
    let is_move = |one: usize, other: usize| match (people[one].1, people[other].1) {
        (Some(one), Some(other)) => {
            one.adjoins(other) && !one.overlaps(other) && may_be_one_child(&one.person, &other.person)
        }
        _ => false,
    };
    let has_rival = |one: usize, other: usize| {
        let overlaps =
            |rival: usize| people[rival].1.zip(people[other].1).is_some_and(|(rival, other)| rival.overlaps(other));
        namesakes.iter().any(|&rival| rival != other && is_move(one, rival) && overlaps(rival))
    };
    for (place, &one) in namesakes.iter().enumerate() {
        for &other in namesakes[place + 1..].iter().filter(|other| is_move(one, **other)) {
            if has_rival(one, other) || has_rival(other, one) {
                continue;
            }
            let (kept, dropped) = (first_of_child[one], first_of_child[other]);
            for &at in namesakes {
                if first_of_child[at] == dropped {
                    first_of_child[at] = kept;
                }
            }
        }
    }
}

fn may_be_one_child(one: &Person, other: &Person) -> bool {
    let has_same_email = !one.email.is_empty() && key(&one.email) == key(&other.email);
    has_same_email || one.detail().is_empty() || other.detail().is_empty()
}
