//! Who sits where.

use std::collections::HashMap;

use super::namesakes;
use super::rule::{Circle, check_size};
use crate::diagnostic::{Diagnostic, Notes, Result, quoted};
use crate::people::name::key;
use crate::people::person::{Person, by_class};
use crate::people::roster::Member;

/// One circle, in the order that sheets are passed.
#[derive(serde::Serialize)]
pub(crate) struct Seating {
    pub(crate) group: String,
    pub(crate) children: Vec<String>,
}

/// Removes the children who are away. Each entry of `absent` is one child's name, ID or e-mail.
pub(crate) fn without(members: Vec<Member>, absent: &[String], notes: &mut Notes) -> Vec<Member> {
    let mut away = Vec::new();
    for wanted in absent {
        let is_wanted = |person: &Person| {
            [&person.name, &person.id, &person.email].iter().any(|text| !text.is_empty() && key(text) == key(wanted))
        };
        let (what, remedy) =
            match (0..members.len()).filter(|child| is_wanted(&members[*child].person)).collect::<Vec<_>>()[..] {
                [child] => {
                    away.push(child);
                    continue;
                }
                [] => ("no child on the list".into(), "spell the name as the list does"),
                [one, other, ..] => (
                    format!("the children at {} and {}", members[one].place, members[other].place),
                    "give an ID instead",
                ),
            };
        notes.error(
            Diagnostic::new(format!("the absentee {} fits {what}", quoted(wanted)), remedy).option("--absent NAME"),
        );
    }
    members.into_iter().enumerate().filter(|(child, _)| !away.contains(child)).map(|(_, member)| member).collect()
}

/// Seats each class in order, in the fewest circles of at most `most`, as even as can be and larger first.
pub(crate) fn seat(members: Vec<Member>, most: usize, notes: &mut Notes) -> Result<Vec<Seating>> {
    if members.is_empty() {
        check_size(0)?;
    }
    let mut seatings = Vec::new();
    for (class, members) in by_class(members, |member| &member.person.class) {
        let names = shown_names(&members.iter().map(|member| &member.person).collect::<Vec<_>>());
        let (circles, mut first) = (names.len().div_ceil(most), 0);
        for number in 1..=circles {
            let size = (names.len() - first).div_ceil(circles + 1 - number);
            check_size(size).map_err(|fault| fault.at(members[first].place.clone()))?;
            let children = names[first..first + size].to_vec();
            let mut circle = Circle::empty();
            children.iter().for_each(|name| circle.seat(name, std::iter::empty()));
            namesakes::warn(&circle, |seat| members[first + seat].place.clone(), notes);
            let group = match (class.as_str(), circles) {
                ("", _) => number.to_string(),
                (_, 1) => class.clone(),
                _ => format!("{class} ({number})"),
            };
            seatings.push(Seating { group, children });
            first += size;
        }
    }
    Ok(seatings)
}

/// Each name, with an ID or e-mail after it where it is shared.
pub(crate) fn shown_names(people: &[&Person]) -> Vec<String> {
    let mut uses = HashMap::<String, usize>::new();
    people.iter().for_each(|person| *uses.entry(key(&person.name)).or_default() += 1);
    let shown = |person: &&Person| match person.detail() {
        detail if !detail.is_empty() && uses[&key(&person.name)] > 1 => format!("{} [{detail}]", person.name),
        _ => person.name.clone(),
    };
    people.iter().map(shown).collect()
}
