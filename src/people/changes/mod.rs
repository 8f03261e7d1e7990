//! The roster that results when a new list of pupils takes effect. No row of the past is dropped.

mod cards;
mod career;
mod matching;
pub(crate) mod table;

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::Serialize;

use super::name::key;
use super::roster::{Listed, Member, Stay};
use crate::diagnostic::{Notes, Result};
use crate::typed::quoted;
use career::{Career, Step};

/// One row of a roster.
#[derive(Clone)]
struct Row {
    member: Member,
    stay: Stay,
    /// Where it is written: the old roster's rows first, and then the list's.
    order: usize,
}

impl Row {
    fn all(members: Vec<Member>, first: usize) -> Vec<Self> {
        let row = |(order, member): (usize, Member)| Self {
            stay: member.stays.first().copied().unwrap_or(Stay::ALWAYS),
            member,
            order,
        };
        (first..).zip(members).map(row).collect()
    }

    fn name(&self) -> &str {
        &self.member.person.name
    }

    fn class(&self) -> &str {
        &self.member.person.class
    }
}

/// A pupil as they are after the change.
#[derive(Serialize)]
pub(crate) struct Pupil {
    name: String,
    class: String,
    id: String,
}

impl From<&Row> for Pupil {
    fn from(row: &Row) -> Self {
        Self { name: row.name().into(), class: row.class().into(), id: row.member.person.id.clone() }
    }
}

#[derive(Default, Serialize)]
pub(crate) struct Changes {
    pub(crate) joined: Vec<Pupil>,
    pub(crate) left: Vec<Pupil>,
    pub(crate) moved: Vec<Pupil>,
    pub(crate) renamed: Vec<Pupil>,
}

pub(crate) struct Roster {
    rows: Vec<Row>,
    other_headers: Vec<String>,
    has_email: bool,
    has_phone: bool,
    pub(crate) changes: Changes,
}

/// Each child's last row. As a list, these change nothing.
pub(crate) fn latest_rows(members: Vec<Member>) -> Vec<Member> {
    Career::all(Row::all(members, 0)).iter().map(|career| career.latest().member.clone()).collect()
}

/// With no `list`, nobody changes, and the roster only gains its columns and cards.
pub(crate) fn apply(old: Listed, list: Option<Listed>, day: Date, notes: &mut Notes) -> Result<Roster> {
    let mut roster = Roster {
        rows: Vec::new(),
        has_email: old.has_email || list.as_ref().is_some_and(|list| list.has_email),
        has_phone: old.has_phone || list.as_ref().is_some_and(|list| list.has_phone),
        other_headers: old.other_headers,
        changes: Changes::default(),
    };
    let old_count = old.members.len();
    let mut careers = Career::all(Row::all(old.members, 0));
    if let Some(list) = list {
        let listed = admitted(list, &roster.other_headers, old_count, day, notes)?;
        roster.changes = change(&mut careers, listed, day, notes)?;
    }
    cards::deal(&mut careers, day, notes);
    notes.check()?;
    roster.rows = careers.into_iter().flat_map(Career::into_rows).collect();
    roster.rows.sort_by_key(|row| row.order);
    Ok(roster)
}

/// The list's rows for those who have not left, with only the cells that the roster has a column for.
fn admitted(list: Listed, headers: &[String], first: usize, day: Date, notes: &mut Notes) -> Result<Vec<Row>> {
    let in_roster = |header: &str| headers.iter().find(|own| key(own) == key(header));
    let mut rows = Row::all(list.members, first);
    rows.retain(|row| row.stay.left >= day);
    let Some(file) = rows.first().map(|row| row.member.place.line(0)) else {
        return Err(fault!("roster-list-empty", day).into());
    };
    let mut left_out: Vec<String> =
        list.other_headers.iter().filter(|header| in_roster(header).is_none()).map(|header| quoted(header)).collect();
    let has_other_cards = rows.iter().any(|row| row.member.details.has_other_card());
    if has_other_cards {
        left_out.push(quoted(&list.card_header));
    }
    if !left_out.is_empty() {
        notes.note(fault!("roster-columns-left-out", columns = left_out).at(file));
    }
    for details in rows.iter_mut().map(|row| &mut row.member.details) {
        let cells = std::mem::take(&mut details.others).into_iter();
        details.others = cells.filter_map(|(header, cell)| Some((in_roster(&header)?.clone(), cell))).collect();
        if has_other_cards {
            details.card.clear();
        }
    }
    Ok(rows)
}

fn change(careers: &mut Vec<Career>, listed: Vec<Row>, day: Date, notes: &mut Notes) -> Result<Changes> {
    let pairs = matching::pair(careers, &listed, day, notes);
    notes.check()?;
    let has_classes = careers.iter().any(|career| !career.latest().class().is_empty());
    let mut listed: Vec<Option<Row>> = listed.into_iter().map(Some).collect();
    let mut changes = Changes::default();
    let mut has_stayer = BTreeMap::<String, bool>::new();
    for (career, pair) in careers.iter_mut().zip(pairs) {
        let row = pair.and_then(|at| listed[at].take());
        if career.latest().stay.has(day) {
            *has_stayer.entry(career.latest().class().into()).or_default() |= row.is_some();
        }
        let is_renamed = row.as_ref().is_some_and(|row| key(row.name()) != key(career.latest().name()));

        match notes.keep(career.follow(row, day)) {
            Some(Step::Joined) => changes.joined.push(career.latest().into()),
            Some(Step::Moved) => changes.moved.push(career.latest().into()),
            Some(Step::Left) => changes.left.push(career.latest().into()),
            Some(Step::None) | None => {}
        }
        if is_renamed {
            changes.renamed.push(career.latest().into());
        }
    }
    for row in listed.into_iter().flatten() {
        if has_classes && row.class().is_empty() {
            notes.error(fault!("roster-joiner-no-class", name = quoted(row.name())).at(row.member.place.clone()));
        }
        changes.joined.push(Pupil::from(&row));
        careers.push(Career::begin(row, day));
    }
    for (class, _) in has_stayer.iter().filter(|(_, has_stayer)| !**has_stayer) {
        notes.warn(fault!("roster-class-leaves", class = quoted(class)));
    }
    Ok(changes)
}
