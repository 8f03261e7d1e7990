//! Who belongs in which class, and from when to when.

use std::collections::HashMap;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::classes::choose_groups;
use super::columns::{self, Columns, has_name, without_guard};
use super::name::{key, tidy};
use super::person::Person;
use crate::date::order::Evidence;
use crate::date::stamp::{DateOrder, Stamp};
use crate::diagnostic::{Notes, Place, Result};
use crate::input::row::Row;
use crate::input::source::Input;
use crate::input::table::body::Table;
use crate::input::table::header::Rename;
use crate::input::table::wanted::Wanted;
use crate::typed::{quoted, whole_number};

pub(crate) const ROSTER: Wanted = Wanted {
    roles: &[columns::ROLES, &["joined", "left", "formerly", "card", "phone"]],
    lacks: |header| (!has_name(header)).then_some("needs-name"),
    needs: "needs-name",
    lone: Some("name"),
    empty_corner: None,
};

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
    pub(crate) person: Person,
    /// Several for a child who left and came back.
    pub(crate) stays: Vec<Stay>,
    pub(crate) details: Details,
    pub(crate) place: Place,
}

impl Member {
    #[inline]
    pub(crate) fn is_enrolled(&self, day: Date) -> bool {
        self.stays.iter().any(|stay| stay.has(day))
    }

    /// Whether the child is on the roll that day only for want of a Joined date.
    pub(crate) fn lacks_joined(&self, day: Date) -> bool {
        self.stays.iter().any(|stay| stay.has(day) && stay.joined == Date::MIN)
    }

    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        self.stays.iter().any(|stay| other.stays.iter().any(|theirs| stay.overlaps(*theirs)))
    }

    pub(crate) fn adjoins(&self, other: &Self) -> bool {
        self.stays.iter().any(|stay| other.stays.iter().any(|theirs| stay.adjoins(*theirs)))
    }
}

/// A roster as it is written.
#[derive(Default)]
pub(crate) struct Listed {
    /// One for each row.
    pub(crate) members: Vec<Member>,
    pub(crate) has_email: bool,
    pub(crate) has_phone: bool,
    pub(crate) card_header: String,
    /// Those of the columns that homeroom has no use for.
    pub(crate) other_headers: Vec<String>,
}

/// A member for each row. In a workbook of several, a worksheet's name stands in for a Class column.
pub(crate) fn read(
    input: Input,
    renames: &[Rename],
    order: Option<DateOrder>,
    notes: &mut Notes,
) -> Result<Vec<Member>> {
    Ok(read_whole(input, renames, order, notes)?.members)
}

pub(crate) fn read_whole(
    input: Input,
    renames: &[Rename],
    order: Option<DateOrder>,
    notes: &mut Notes,
) -> Result<Listed> {
    let mut reader = Reader { listed: Listed::default(), ends: Vec::new(), dates: Evidence::new(order) };
    for table in ROSTER.tables(input, renames, notes)? {
        reader.read_table(table, notes)?;
    }
    let Reader { mut listed, ends, dates } = reader;
    let order = dates.settle()?;
    for (member, stamps) in listed.members.iter_mut().zip(ends) {
        let [joined, left] = stamps.map(|stamp| stamp.map(|stamp| stamp.resolve(order, &TimeZone::UTC).date()));
        let stay = Stay { joined: joined.unwrap_or(Date::MIN), left: left.unwrap_or(Date::MAX) };
        if stay.left < stay.joined {
            notes.error(fault!("roster-left-early", name = quoted(&member.person.name)).at(member.place.clone()));
        }
        member.stays.push(stay);
    }
    Ok(listed)
}

struct Reader {
    listed: Listed,
    /// Each row's Joined and Left, which wait until the order of the dates is known.
    ends: Vec<[Option<Stamp>; 2]>,
    dates: Evidence,
}

impl Reader {
    fn read_table(&mut self, mut table: Table, notes: &mut Notes) -> Result<()> {
        let mut people = Columns::find(&mut table, notes)?;
        let ends = [table.header.one("joined")?, table.header.one("left")?];
        let [formerly, card, phone] = ["formerly", "card", "phone"].map(|role| table.header.first(role));
        table.guard(ends.into_iter().flatten());
        let used: Vec<usize> =
            people.of_person().chain([ends[0], ends[1], formerly, card, phone].into_iter().flatten()).collect();
        let others = self.other_columns(&table, &used);
        self.listed.has_email |= people.email.is_some();
        self.listed.has_phone |= phone.is_some();
        self.listed.card_header = table.header.row().get(card).into();
        let first = self.listed.members.len();
        let mut row = Row::default();
        while table.next(&mut row, notes)? {
            let Some(mut person) = people.admit(&mut table, &row, &[], notes)? else { continue };
            if person.class.is_empty() {
                person.class = tidy(table.telling_tab().unwrap_or_default());
            }
            let text = |column| tidy(&without_guard(row.get(column)));
            let details = Details {
                phone: text(phone),
                former_names: text(formerly).split([';', '；']).map(tidy).filter(|name| !name.is_empty()).collect(),
                card: text(card),
                others: others
                    .iter()
                    .map(|(column, header)| (header.clone(), without_guard(row.cell(*column))))
                    .filter(|(_, cell)| !cell.is_empty())
                    .collect(),
            };
            let stamps = ends.map(|column| self.read_date(&table, &row, column?, notes));
            self.ends.push(stamps);
            let place = table.place.cell(row.line, people.lead());
            self.listed.members.push(Member { person, stays: Vec::new(), details, place });
        }
        choose_groups(self.listed.members[first..].iter_mut().map(|member| (&mut member.person, &member.place)), notes);
        people.finish(&table, notes);
        Ok(())
    }

    /// Each with a header that no other in the table has. One that lacks a header takes its letter.
    fn other_columns(&mut self, table: &Table, used: &[usize]) -> Vec<(usize, String)> {
        let mut others = Vec::<(usize, String)>::new();
        for column in (0..table.width).filter(|column| !used.contains(column)) {
            let mut header = without_guard(table.header.row().cell(column));
            let is_unheaded = header.is_empty();
            if is_unheaded
                && table.header.below().iter().all(|row| row.cell(column).is_empty())
                && table.header.below().len() < 20
            {
                continue;
            }
            if is_unheaded || others.iter().any(|(_, other)| key(other) == key(&header)) {
                header = format!("{header} ({})", crate::diagnostic::column_letters(column)).trim().to_owned();
            }
            if !self.listed.other_headers.contains(&header) {
                self.listed.other_headers.push(header.clone());
            }
            others.push((column, header));
        }
        others
    }

    fn read_date(&mut self, table: &Table, row: &Row, column: usize, notes: &mut Notes) -> Option<Stamp> {
        let text = row.cell(column);
        if matches!(text, "" | "-" | "0/0/0") {
            return None;
        }
        let stamp = self.dates.read_with_year(text, || table.place.cell(row.line, column));
        notes.keep(stamp.map_err(|fault| table.fault(row, column, fault)))
    }
}

/// Joins the rows of a child who left a class and came back. Rows that overlap are an error.
pub(crate) fn distinct(rows: Vec<Member>, notes: &mut Notes) -> Vec<Member> {
    let mut members = Vec::<Member>::new();
    let mut known = HashMap::<_, Vec<usize>>::new();
    for row in rows {
        let holders = known.entry((key(&row.person.class), row.person.key())).or_default();
        if let Some(earlier) = holders.iter().map(|at| &members[*at]).find(|earlier| earlier.overlaps(&row)) {
            notes.error(fault!("roster-twice", name = quoted(&row.person.name), place = earlier.place).at(row.place));
            continue;
        }
        // A roll number may pass to a new child, whose days must not join the last one's.
        match holders.iter().find(|at| key(&members[**at].person.name) == key(&row.person.name)) {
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
