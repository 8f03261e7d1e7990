//! One child's rows on a roster, and what a new list does to them. A change on a day leaves later rows as they are.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::Row;
use crate::people::child_key::ChildKey;
use crate::people::name::key;
use crate::people::roster::Stay;

/// The rows of one Key, in order of time. There are none once a child's only row has been cancelled.
pub(super) struct Career(Vec<Row>);

/// Where a child stands on a day.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    OnRoll,
    ToCome,
    Left,
}

pub(super) enum Step {
    None,
    Joined,
    Left,
    Moved,
}

fn day_before(day: Date) -> Date {
    day.yesterday().unwrap_or(day)
}

impl Career {
    /// In the order of their first rows.
    pub(super) fn all(rows: Vec<Row>) -> Vec<Self> {
        let mut by_key = BTreeMap::<ChildKey, Vec<Row>>::new();
        for row in rows {
            by_key.entry(row.member.key).or_default().push(row);
        }
        let mut careers: Vec<Self> = by_key.into_values().map(Self).collect();
        careers.sort_by_key(|career| career.0[0].order);
        for career in &mut careers {
            career.0.sort_by_key(|row| row.stay.joined);
        }
        careers
    }

    /// The row that holds on `day`, else the next to come, else the last.
    pub(super) fn row_for(&self, day: Date) -> Option<&Row> {
        self.0.iter().find(|row| row.stay.left >= day).or(self.0.last())
    }

    pub(super) fn stage(&self, day: Date) -> Stage {
        match self.row_for(day) {
            Some(row) if row.stay.has(day) => Stage::OnRoll,
            Some(row) if row.stay.joined > day => Stage::ToCome,
            _ => Stage::Left,
        }
    }

    pub(super) fn rows_mut(&mut self) -> &mut [Row] {
        &mut self.0
    }

    pub(super) fn into_rows(self) -> Vec<Row> {
        self.0
    }

    /// Ends the row that holds on `day`. One that was to begin then is cancelled.
    pub(super) fn leave(&mut self, day: Date) -> Step {
        let Some(at) = self.0.iter().position(|row| row.stay.has(day)) else { return Step::None };
        if self.0[at].stay.joined == day {
            self.0.remove(at);
        } else {
            self.0[at].stay.left = day_before(day);
        }
        Step::Left
    }

    /// `listed` is the child's row on a list that takes effect on `day`.
    pub(super) fn follow(&mut self, listed: Row, day: Date) -> Step {
        self.learn_identity(&listed);
        let Some(known) = self.row_for(day).cloned() else { return Step::None };
        let is_on_roll = known.stay.has(day) && !known.member.is_gone();
        // The list may put off a joining that is not yet past.
        let is_put_off = listed.stay.joined > day && (known.stay.joined >= day || !is_on_roll);
        let first_day = if is_put_off { listed.stay.joined } else { day };
        let step = match (is_on_roll, is_put_off && known.stay.joined == first_day) {
            (false, false) => Step::Joined,
            _ if is_other(listed.class(), known.class()) => Step::Moved,
            _ => Step::None,
        };
        if is_put_off || !is_on_roll || !has_place_of(&known, &listed) {
            let replaced = if is_put_off && known.stay.joined > day { known.stay.joined } else { day };
            let keeps_end = known.stay.has(replaced) && !known.member.is_gone() && known.stay.left >= first_day;
            let stay = Stay { joined: first_day, left: if keeps_end { known.stay.left } else { Date::MAX } };
            self.leave(replaced);
            self.leave(first_day);
            self.add(next_row(known, &listed, stay, replaced));
        }
        self.learn_details(listed, first_day);
        step
    }

    /// The row ends where a later one begins, and only lengthens one that it would repeat.
    fn add(&mut self, mut row: Row) {
        let at = self.0.partition_point(|other| other.stay.joined < row.stay.joined);
        if let Some(later) = self.0.get(at) {
            row.stay.left = row.stay.left.min(day_before(later.stay.joined));
        }
        match at.checked_sub(1).map(|before| &mut self.0[before]) {
            Some(before) if before.stay.adjoins(row.stay) && has_place_of(before, &row) && !before.member.is_gone() => {
                before.stay.left = row.stay.left;
            }
            _ => self.0.insert(at, row),
        }
    }

    /// What holds in every row.
    fn learn_identity(&mut self, listed: &Row) {
        let new = &listed.member.person;
        let mut former_names = Vec::<String>::new();
        for row in self.0.iter().chain([listed]) {
            for name in row.member.details.former_names.iter().chain([&row.member.person.name]) {
                if former_names.iter().chain([&new.name]).all(|known| key(known) != key(name)) {
                    former_names.push(name.clone());
                }
            }
        }
        for member in self.0.iter_mut().map(|row| &mut row.member) {
            member.details.former_names.clone_from(&former_names);
            fill(&mut member.person.name, &new.name);
            fill(&mut member.person.email, &new.email);
            if member.person.class.is_empty() {
                member.person.class.clone_from(&new.class);
            }
            // A roll number was another child's in another class or year.
            if member.person.id.is_empty() && (!new.has_roll_number || member.person.class == new.class) {
                member.person.id.clone_from(&new.id);
            }
        }
    }

    fn learn_details(&mut self, listed: Row, day: Date) {
        let Some(at) = self.0.iter().position(|row| row.stay.has(day)) else { return };
        let last_free_day = self.0.get(at + 1).map_or(Date::MAX, |later| day_before(later.stay.joined));
        let row = &mut self.0[at];
        let (own, given) = (&mut row.member.details, listed.member.details);
        fill(&mut own.phone, &given.phone);
        fill(&mut own.card, &given.card);
        own.others.retain(|(header, _)| given.others.iter().all(|(other, _)| other != header));
        own.others.extend(given.others);
        if listed.stay.left != Date::MAX {
            row.stay.left = listed.stay.left.min(last_free_day).max(row.stay.joined);
        }
    }
}

/// The `known` row, at the list's place. It keeps its line if it stands in for one that began on the day `replaced`.
fn next_row(known: Row, listed: &Row, stay: Stay, replaced: Date) -> Row {
    let keeps_card = known.stay.has(replaced) && !is_other(listed.class(), known.class());
    let order = if known.stay.joined == replaced { known.order } else { listed.order };
    let mut member = known.member;
    if !keeps_card {
        member.details.card.clear();
    }
    let gone_under = std::mem::take(&mut member.details.gone_under);
    member.details.others.retain(|(header, _)| !gone_under.contains(header));
    fill(&mut member.person.class, listed.class());
    fill(&mut member.person.id, &listed.member.person.id);
    Row { member, stay, order }
}

fn fill(own: &mut String, given: &str) {
    if !given.is_empty() {
        given.clone_into(own);
    }
}

fn is_other(given: &str, own: &str) -> bool {
    !given.is_empty() && key(given) != key(own)
}

/// A new roll number needs a new row, as a new class does, since old marks are under the old one.
fn has_place_of(row: &Row, listed: &Row) -> bool {
    let (own, given) = (&row.member.person, &listed.member.person);
    !is_other(listed.class(), row.class()) && (given.id.is_empty() || given.plain_id() == own.plain_id())
}
