//! Who belongs in which class, and from when to when.

pub(crate) mod ends;
mod read;
mod standing;
mod unread_dates;

use foldhash::HashMap;
use jiff::civil::Date;

use super::child_key::ChildKey;
use super::name::key;
use super::person::Person;
use crate::diagnostic::{Notes, Place};
use crate::typed::{quoted, whole_number};

pub(crate) use read::{ROSTER, read, read_from};
use unread_dates::UnreadDates;

/// The numbers that a class's answer cards may have.
pub(crate) const CARDS: std::ops::RangeInclusive<u8> = 1..=60;

/// Time on the roll. Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stay {
    pub(crate) joined: Date,
    pub(crate) left: Date,
}

impl Stay {
    pub(crate) const ALWAYS: Self = Self { joined: Date::MIN, left: Date::MAX };

    #[inline]
    pub(crate) fn has(self, day: Date) -> bool {
        self.joined <= day && day <= self.left
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.joined <= other.left && other.joined <= self.left
    }

    /// Whether one begins on the day after the other ends.
    pub(crate) fn adjoins(self, other: Self) -> bool {
        let is_followed_by = |one: Self, next: Self| one.left.tomorrow().is_ok_and(|day| day == next.joined);
        is_followed_by(self, other) || is_followed_by(other, self)
    }
}

/// What a roster says of a child besides who and when.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Details {
    pub(crate) phone: String,
    pub(crate) former_names: Vec<String>,
    /// As it is written, since another system's Card may be anything.
    pub(crate) card: String,
    /// That in the row's own Key cell.
    pub(crate) written_key: Option<ChildKey>,
    /// The office has said that this row of a new list is nobody whom the roster has.
    pub(crate) is_newcomer: bool,
    /// The headers of the cells which say that the child has gone.
    pub(crate) gone_under: Vec<String>,
    /// The cells that homeroom has no use for, each under its header.
    pub(crate) others: Vec<(String, String)>,
}

impl Details {
    pub(crate) fn card_number(&self) -> Option<u8> {
        whole_number(&self.card).parse().ok().filter(|number| CARDS.contains(number))
    }

    /// Whether its Card is something else, such as a library card's number.
    pub(crate) fn has_other_card(&self) -> bool {
        !self.card.is_empty() && self.card_number().is_none()
    }

    pub(crate) fn has_former_name(&self, name: &str) -> bool {
        self.former_names.iter().any(|former| key(former) == key(name))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Member {
    /// Written on the roster, or else worked out from it.
    pub(crate) key: ChildKey,
    pub(crate) person: Person,
    /// Several for a child who left and came back.
    pub(crate) stays: Vec<Stay>,
    pub(crate) details: Details,
    pub(crate) place: Place,
}

impl Member {
    /// The only stay of a member who is one row.
    pub(crate) fn stay(&self) -> Stay {
        self.stays.first().copied().unwrap_or(Stay::ALWAYS)
    }

    #[inline]
    pub(crate) fn has_stay_on(&self, day: Date) -> bool {
        self.stays.iter().any(|stay| stay.has(day))
    }

    /// A status says that the child has gone, though not since when.
    #[inline]
    pub(crate) fn is_gone(&self) -> bool {
        !self.details.gone_under.is_empty()
    }

    #[inline]
    pub(crate) fn is_enrolled(&self, day: Date) -> bool {
        self.has_stay_on(day) && !self.is_gone()
    }

    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        self.stays.iter().any(|stay| other.stays.iter().any(|theirs| stay.overlaps(*theirs)))
    }
}

/// A roster as it is written.
#[derive(Clone, Default)]
pub(crate) struct Listed {
    /// One for each row.
    pub(crate) members: Vec<Member>,
    pub(crate) has_email: bool,
    pub(crate) has_phone: bool,
    pub(crate) has_keys: bool,
    /// The ID column's header, if it says that they are roll numbers.
    pub(crate) roll_number_header: Option<String>,
    pub(crate) id_header: String,
    pub(crate) card_header: String,
    /// Those of the columns that homeroom has no use for.
    pub(crate) other_headers: Vec<String>,
    unread_dates: Vec<UnreadDates>,
}

impl Listed {
    /// Names each column that is not read, and whose dates may say who is on the roll from `first_day`.
    pub(crate) fn note_unread_dates(&self, first_day: Date, notes: &mut Notes) {
        for fault in self.unread_dates.iter().filter_map(|column| column.doubt(first_day)) {
            notes.note(fault);
        }
    }
}

/// Joins the rows of a child who left a class and came back. Rows that nothing tells apart are an error.
pub(crate) fn distinct(rows: Vec<Member>, notes: &mut Notes) -> Vec<Member> {
    let mut members = Vec::<Member>::new();
    let mut known = HashMap::<_, Vec<usize>>::default();
    for row in rows {
        let holders = known.entry((key(&row.person.class), row.person.key())).or_default();
        let clashes = |earlier: &&Member| {
            earlier.overlaps(&row) && (!row.person.id.is_empty() || earlier.person.may_be(&row.person))
        };
        if let Some(earlier) = holders.iter().map(|at| &members[*at]).find(clashes) {
            notes.error(fault!("roster-twice", name = quoted(&row.person.name), place = earlier.place).at(row.place));
            continue;
        }
        match holders.iter().find(|at| members[**at].key == row.key && members[**at].is_gone() == row.is_gone()) {
            Some(&at) => members[at].add_stay(row),
            None => {
                holders.push(members.len());
                members.push(row);
            }
        }
    }
    members
}

impl Member {
    /// The latest stay's details are the ones that hold.
    fn add_stay(&mut self, mut row: Self) {
        if self.stays.iter().all(|stay| stay.joined < row.stays[0].joined) {
            std::mem::swap(&mut self.details, &mut row.details);
        }
        self.details.former_names.extend(row.details.former_names);
        self.stays.extend(row.stays);
    }
}
