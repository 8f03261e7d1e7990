//! One child's rows on a roster, and what a new list does to them.

use jiff::civil::Date;

use super::Row;
use crate::diagnostic::Diagnostic;
use crate::people::children;
use crate::people::name::key;
use crate::people::roster::Stay;
use crate::typed::quoted;

pub(super) struct Career {
    /// In order of time.
    earlier: Vec<Row>,
    latest: Row,
    /// The child was only ever entered for days to come, and has been taken off again.
    is_withdrawn: bool,
}

pub(super) enum Step {
    None,
    Joined,
    Left,
    Moved,
}

impl Career {
    /// A child who is in two classes at once has a career in each.
    pub(super) fn all(rows: Vec<Row>) -> Vec<Self> {
        let people: Vec<_> = rows.iter().map(|row| (&row.member.person, Some(&row.member))).collect();
        let mut numbered: Vec<(usize, Row)> = children::numbers(&people).into_iter().zip(rows).collect();
        numbered.sort_by_key(|(child, row)| (*child, row.stay.joined));
        let mut careers = Vec::<Self>::new();
        let (mut last_child, mut first_of_child) = (None, 0);
        for (child, row) in numbered {
            if last_child.replace(child) != Some(child) {
                first_of_child = careers.len();
            }
            match careers[first_of_child..].iter_mut().find(|career| career.latest.stay.left < row.stay.joined) {
                Some(career) => career.add(row),
                None => careers.push(Self { earlier: Vec::new(), latest: row, is_withdrawn: false }),
            }
        }
        careers
    }

    /// A joiner's. The list may say when they joined.
    pub(super) fn begin(mut row: Row, day: Date) -> Self {
        if row.stay.joined == Date::MIN {
            row.stay.joined = day;
        }
        Self { earlier: Vec::new(), latest: row, is_withdrawn: false }
    }

    pub(super) fn latest(&self) -> &Row {
        &self.latest
    }

    pub(super) fn rows_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut Row> {
        self.earlier.iter_mut().chain((!self.is_withdrawn).then_some(&mut self.latest))
    }

    pub(super) fn into_rows(self) -> impl Iterator<Item = Row> {
        self.earlier.into_iter().chain((!self.is_withdrawn).then_some(self.latest))
    }

    fn add(&mut self, row: Row) {
        self.earlier.push(std::mem::replace(&mut self.latest, row));
    }

    /// `listed` is the child's row on the list that takes effect on `day`, if they have one.
    pub(super) fn follow(&mut self, listed: Option<Row>, day: Date) -> Result<Step, Diagnostic> {
        let has_left = self.latest.stay.left < day;
        let Some(listed) = listed else {
            return if has_left { Ok(Step::None) } else { self.leave(day).map(|()| Step::Left) };
        };
        self.learn_identity(&listed);
        let step = if has_left {
            Step::Joined
        } else if is_other(listed.class(), self.latest.class()) {
            Step::Moved
        } else {
            Step::None
        };
        if has_left || !has_place_of(&self.latest, &listed) {
            self.move_to(&listed, day)?;
        }
        self.learn_details(listed);
        Ok(step)
    }

    /// Ends the career before `day`. A row that was to begin then or later goes.
    fn leave(&mut self, day: Date) -> Result<(), Diagnostic> {
        if self.latest.stay.joined < day {
            self.latest.stay.left = day.yesterday().unwrap_or(day);
        } else if self.earlier.last().is_some_and(|row| row.stay.left >= day) {
            let (name, joined) = (quoted(self.latest.name()), self.latest.stay.joined);
            let fault = fault!("roster-change-early", name, joined, day);
            return Err(fault.option("--on DATE").at(self.latest.member.place.clone()));
        } else if let Some(previous) = self.earlier.pop() {
            self.latest = previous;
        } else {
            self.is_withdrawn = true;
        }
        Ok(())
    }

    fn move_to(&mut self, listed: &Row, day: Date) -> Result<(), Diagnostic> {
        let mut next = self.latest.clone();
        let has_left = next.stay.left < day;
        if next.stay.joined < day {
            next.order = listed.order;
            next.stay.joined = day;
        }
        if has_left {
            next.stay = Stay { joined: listed.stay.joined.max(day), left: Date::MAX };
        } else {
            self.leave(day)?;
        }
        if has_left || is_other(listed.class(), next.class()) {
            next.member.details.card.clear();
        }
        fill(&mut next.member.person.class, listed.class());
        fill(&mut next.member.person.id, &listed.member.person.id);
        if std::mem::take(&mut self.is_withdrawn) {
            self.latest = next;
        } else if self.latest.stay.adjoins(next.stay) && has_place_of(&self.latest, &next) {
            self.latest.stay.left = next.stay.left;
        } else {
            self.add(next);
        }
        Ok(())
    }

    /// What holds in every row, so that they stay one child's.
    fn learn_identity(&mut self, listed: &Row) {
        let new = &listed.member.person;
        let mut former_names = Vec::<String>::new();
        for row in self.rows_mut().map(|row| &*row).chain([listed]) {
            for name in row.member.details.former_names.iter().chain([&row.member.person.name]) {
                if former_names.iter().chain([&new.name]).all(|known| key(known) != key(name)) {
                    former_names.push(name.clone());
                }
            }
        }
        for member in self.rows_mut().map(|row| &mut row.member) {
            member.details.former_names.clone_from(&former_names);
            fill(&mut member.person.name, &new.name);
            fill(&mut member.person.email, &new.email);
            for (own, given) in [(&mut member.person.id, &new.id), (&mut member.person.class, &new.class)] {
                if own.is_empty() {
                    own.clone_from(given);
                }
            }
        }
    }

    fn learn_details(&mut self, listed: Row) {
        let (own, given) = (&mut self.latest.member.details, listed.member.details);
        fill(&mut own.phone, &given.phone);
        fill(&mut own.card, &given.card);
        own.others.retain(|(header, _)| given.others.iter().all(|(other, _)| other != header));
        own.others.extend(given.others);
        if listed.stay.left != Date::MAX {
            self.latest.stay.left = listed.stay.left.max(self.latest.stay.joined);
        }
    }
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
    let [[own_id, ..], [given_id, ..]] = [row, listed].map(|row| row.member.person.keys());
    !is_other(listed.class(), row.class()) && (given_id.is_none() || given_id == own_id)
}
