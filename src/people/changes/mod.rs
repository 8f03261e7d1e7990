//! The roster that results when a new list of pupils takes effect. No row of the past is dropped.

mod cards;
mod career;
mod matching;
pub(crate) mod table;

use std::collections::BTreeMap;

use foldhash::HashSet;
use jiff::civil::Date;
use serde::Serialize;

use super::child_key::ChildKey;
use super::columns::is_scientific;
use super::name::key;
use super::roster::{Listed, Member, Stay};
use crate::diagnostic::{Level, Notes, Result};
use crate::typed::quoted;
use career::{Career, Stage, Step};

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
        let row = |(order, member): (usize, Member)| Self { stay: member.stay(), member, order };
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
    pub(crate) name: String,
    pub(crate) class: String,
    id: String,
    #[serde(skip)]
    pub(crate) key: ChildKey,
}

impl From<&Row> for Pupil {
    fn from(row: &Row) -> Self {
        Self {
            name: row.name().into(),
            class: row.class().into(),
            id: row.member.person.id.clone(),
            key: row.member.key,
        }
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
    /// In place of the usual one.
    id_header: Option<String>,
    pub(crate) changes: Changes,
}

/// Each child's row on `day`, or else the next that they have. As a list for that day, these change nothing.
pub(crate) fn rows_from(members: Vec<Member>, day: Date) -> Vec<Member> {
    let careers = Career::all(Row::all(members, 0));
    let rows = careers.iter().filter_map(|career| career.row_for(day));
    rows.filter(|row| row.stay.left >= day && !row.member.is_gone()).map(|row| row.member.clone()).collect()
}

/// A new school's roster, which has only the columns that homeroom uses, and nobody who has gone.
pub(crate) fn first(mut list: Listed, day: Date, notes: &mut Notes) -> Result<Roster> {
    list.members.retain(|member| !member.is_gone());
    keep_columns(&mut list, &[], notes);
    list.other_headers.clear();
    apply(list, None, day, notes)
}

/// The roster as it is, with each child's Key. A header that bears on how its IDs are matched stays.
pub(crate) fn with_keys(old: Listed) -> Roster {
    let is_telling = old.members.iter().any(|member| member.person.has_loose_id);
    Roster {
        id_header: old.roll_number_header.or(is_telling.then_some(old.id_header)),
        rows: Row::all(old.members, 0),
        other_headers: old.other_headers,
        has_email: old.has_email,
        has_phone: old.has_phone,
        changes: Changes::default(),
    }
}

/// With no `list`, nobody changes, and the roster only gains its columns, cards and Keys.
pub(crate) fn apply(old: Listed, list: Option<Listed>, day: Date, notes: &mut Notes) -> Result<Roster> {
    let mut roster = Roster {
        rows: Vec::new(),
        has_email: old.has_email || list.as_ref().is_some_and(|list| list.has_email),
        has_phone: old.has_phone || list.as_ref().is_some_and(|list| list.has_phone),
        id_header: old.roll_number_header.or_else(|| list.as_ref()?.roll_number_header.clone()),
        other_headers: old.other_headers,
        changes: Changes::default(),
    };
    let old_count = old.members.len();
    let mut careers = Career::all(Row::all(old.members, 0));
    if let Some(mut list) = list {
        list.members.retain(|member| member.stay().left >= day.max(member.stay().joined) && !member.is_gone());
        if list.members.is_empty() {
            return Err(fault!("roster-list-empty", day).into());
        }
        keep_columns(&mut list, &roster.other_headers, notes);
        roster.changes = change(&mut careers, Career::all(Row::all(list.members, old_count)), day, notes)?;
    }
    cards::deal(&mut careers, day, notes);
    notes.check()?;
    roster.rows = careers.into_iter().flat_map(Career::into_rows).collect();
    roster.rows.sort_by_key(|row| row.order);
    Ok(roster)
}

/// Leaves a list only the cells that are sound, and that homeroom uses or the roster has one of these `headers` for.
fn keep_columns(list: &mut Listed, headers: &[String], notes: &mut Notes) {
    let in_roster = |header: &str| headers.iter().find(|own| key(own) == key(header));
    let mut left_out: Vec<String> =
        list.other_headers.iter().filter(|header| in_roster(header).is_none()).map(|header| quoted(header)).collect();
    let has_other_cards = list.members.iter().any(|member| member.details.has_other_card());
    if has_other_cards {
        left_out.push(quoted(&list.card_header));
    }
    if let Some(first) = list.members.first().filter(|_| !left_out.is_empty()) {
        notes.note(fault!("roster-columns-left-out", columns = left_out).at(first.place.line(0)));
    }
    for Member { details, place, .. } in &mut list.members {
        let cells = std::mem::take(&mut details.others).into_iter();
        details.others = cells.filter_map(|(header, cell)| Some((in_roster(&header)?.clone(), cell))).collect();
        if has_other_cards {
            details.card.clear();
        }
        if is_scientific(&details.phone) {
            notes.warn(
                fault!("roster-phone-rounded", cell = quoted(&std::mem::take(&mut details.phone))).at(place.clone()),
            );
        }
    }
}

/// `listed` has each child's rows on the list, of which there is one unless the list is a roster with moves to come.
fn change(careers: &mut Vec<Career>, listed: Vec<Career>, day: Date, notes: &mut Notes) -> Result<Changes> {
    let known: Vec<(&Row, Stage)> =
        careers.iter().filter_map(|career| Some((career.row_for(day)?, career.stage(day)))).collect();
    let listed_rows: Vec<&Row> = listed.iter().filter_map(|career| career.row_for(day)).collect();
    let pairs = matching::pair(&known, &listed_rows, notes);
    notes.check()?;
    warn_if_a_class_leaves(&known, &pairs, notes);
    let has_classes = known.iter().any(|(row, _)| !row.class().is_empty());
    let mut taken: HashSet<ChildKey> = known.iter().map(|(row, _)| row.member.key).collect();
    let mut listed: Vec<Option<Career>> = listed.into_iter().map(Some).collect();
    let mut changes = Changes::default();
    for (career, pair) in careers.iter_mut().zip(pairs) {
        match pair.and_then(|at| listed[at].take()) {
            Some(own) => changes.follow(career, own.into_rows(), day, notes),
            None => changes.leave(career, day, notes),
        }
    }
    for mut joiner in listed.into_iter().flatten() {
        let Some(first) = joiner.rows_mut().first_mut() else { continue };
        if has_classes && first.class().is_empty() {
            notes.error(fault!("roster-joiner-no-class", name = quoted(first.name())).at(first.member.place.clone()));
        }
        if first.stay.joined == Date::MIN {
            first.stay.joined = day;
        }
        let drawn = || ChildKey::of_first_row(&first.member.person, first.stay.joined, |key| taken.contains(&key));
        let key = first.member.details.written_key.filter(|key| !taken.contains(key)).unwrap_or_else(drawn);
        taken.insert(key);
        changes.joined.push(Pupil::from(&*first));
        joiner.rows_mut().iter_mut().for_each(|row| row.member.key = key);
        careers.push(joiner);
    }
    Ok(changes)
}

fn warn_if_a_class_leaves(known: &[(&Row, Stage)], pairs: &[Option<usize>], notes: &mut Notes) {
    let mut has_stayer = BTreeMap::<&str, bool>::new();
    for ((row, _), pair) in known.iter().zip(pairs).filter(|((_, stage), _)| *stage == Stage::OnRoll) {
        *has_stayer.entry(row.class()).or_default() |= pair.is_some();
    }
    for (class, _) in has_stayer.iter().filter(|(_, has_stayer)| !**has_stayer) {
        notes.warn(fault!("roster-class-leaves", class = quoted(class)));
    }
}

impl Changes {
    fn follow(&mut self, career: &mut Career, listed: Vec<Row>, day: Date, notes: &mut Notes) {
        let mut listed = listed.into_iter();
        let (Some(row), Some(known)) = (listed.next(), career.row_for(day).cloned()) else { return };
        let (name, place) = (quoted(row.name()), row.member.place.clone());
        let is_renamed = key(row.name()) != key(known.name());
        let is_only_by_name = row.member.person.personal_id().is_none()
            && row.member.person.email.is_empty()
            && row.member.details.written_key.is_none();
        if is_only_by_name && known.stay.left < day.yesterday().unwrap_or(day) {
            notes.note(fault!("roster-returns", name, left = known.stay.left).at(place.clone()));
        }
        let step = career.follow(row, day);
        for later in listed {
            let first_day = later.stay.joined;
            career.follow(later, first_day);
        }
        let Some(now) = career.row_for(day) else { return };
        match step {
            Step::Joined => self.joined.push(now.into()),
            Step::Moved => self.moved.push(now.into()),
            Step::Left | Step::None => {}
        }
        if is_renamed {
            self.renamed.push(now.into());
            notes.itemize(
                Level::Note,
                [fault!("roster-renamed", name, former = quoted(known.name())).at(place)].into_iter(),
            );
        }
    }

    fn leave(&mut self, career: &mut Career, day: Date, notes: &mut Notes) {
        let Some(pupil) = career.row_for(day).map(Pupil::from) else { return };
        if !matches!(career.leave(day), Step::Left) {
            return;
        }
        if let Some(later) = career.row_for(day).filter(|row| row.stay.joined > day) {
            let (name, class) = (quoted(later.name()), quoted(later.class()));
            notes.note(
                fault!("roster-later-row", name, class, joined = later.stay.joined).at(later.member.place.clone()),
            );
        }
        self.left.push(pupil);
    }
}
