//! Who belongs in which class, and from when to when.

use std::collections::HashMap;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::classes::choose_groups;
use super::columns::{self, Columns, has_name};
use super::name::{key, tidy};
use super::person::Person;
use crate::date::order::Evidence;
use crate::date::stamp::DateOrder;
use crate::diagnostic::{Notes, Place, Result};
use crate::input::row::Row;
use crate::input::source::Input;
use crate::input::table::header::Rename;
use crate::input::table::wanted::Wanted;
use crate::typed::quoted;

pub(crate) const ROSTER: Wanted = Wanted {
    roles: &[columns::ROLES, &["joined", "left"]],
    lacks: |header| (!has_name(header)).then_some("needs-name"),
    needs: "needs-name",
    lone: Some("name"),
    empty_corner: None,
};

/// Time on the roll. Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stay {
    pub(crate) joined: Date,
    pub(crate) left: Date,
}

impl Stay {
    pub(crate) const ALWAYS: Self = Self { joined: Date::MIN, left: Date::MAX };

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.joined <= other.left && other.joined <= self.left
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Member {
    pub(crate) person: Person,
    /// Several for a child who left and came back.
    pub(crate) stays: Vec<Stay>,
    pub(crate) place: Place,
}

impl Member {
    #[inline]
    pub(crate) fn is_enrolled(&self, day: Date) -> bool {
        self.stays.iter().any(|stay| (stay.joined..=stay.left).contains(&day))
    }

    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        self.stays.iter().any(|stay| other.stays.iter().any(|theirs| stay.overlaps(*theirs)))
    }
}

/// A member for each row. In a workbook of several, a worksheet's name stands in for a Class column.
pub(crate) fn read(
    input: Input,
    renames: &[Rename],
    order: Option<DateOrder>,
    notes: &mut Notes,
) -> Result<Vec<Member>> {
    let mut rows = Vec::new();
    let mut dates = Evidence::new(order);
    let mut row = Row::default();
    for mut table in ROSTER.tables(input, renames, notes)? {
        let mut columns = Columns::find(&mut table, notes)?;
        let start = rows.len();
        let ends = [table.header.one("joined")?, table.header.one("left")?];
        table.guard(ends.into_iter().flatten());
        while table.next(&mut row, notes)? {
            let Some(mut person) = columns.admit(&mut table, &row, &[], notes)? else { continue };
            let stamps = ends.map(|column| {
                let column = column.filter(|column| !matches!(row.cell(*column), "" | "-" | "0/0/0"))?;
                let text = row.cell(column);
                let stamp = dates.read(text, || table.place.cell(row.line, column)).and_then(|stamp| {
                    if stamp.has_year { Ok(stamp) } else { Err(fault!("date-unknown", text = quoted(text))) }
                });
                notes.keep(stamp.map_err(|fault| table.fault(&row, column, fault)))
            });
            if person.class.is_empty() {
                person.class = tidy(table.telling_tab().unwrap_or_default());
            }
            rows.push((person, stamps, table.place.cell(row.line, columns.lead())));
        }
        choose_groups(rows[start..].iter_mut().map(|(person, _, place)| (person, &*place)), notes);
        columns.finish(&table, notes);
    }
    let order = dates.settle()?;
    let members = rows.into_iter().map(|(person, stamps, place)| {
        let [joined, left] = stamps.map(|stamp| stamp.map(|stamp| stamp.resolve(order, &TimeZone::UTC).date()));
        let stay = Stay { joined: joined.unwrap_or(Date::MIN), left: left.unwrap_or(Date::MAX) };
        if stay.left < stay.joined {
            notes.error(fault!("roster-left-early", name = quoted(&person.name)).at(place.clone()));
        }
        Member { person, stays: vec![stay], place }
    });
    Ok(members.collect())
}

/// Joins the rows of a child who left a class and came back. Rows that overlap are an error.
pub(crate) fn distinct(rows: Vec<Member>, notes: &mut Notes) -> Vec<Member> {
    let mut members = Vec::<Member>::new();
    let mut known = HashMap::new();
    for row in rows {
        let index = *known.entry((key(&row.person.class), row.person.key())).or_insert(members.len());
        match members.get_mut(index) {
            None => members.push(row),
            Some(earlier) if earlier.overlaps(&row) => {
                notes.error(
                    fault!("roster-twice", name = quoted(&row.person.name), place = earlier.place).at(row.place),
                );
            }
            // A roll number may pass to a new child, whose days must not join the last one's.
            Some(earlier) if key(&earlier.person.name) != key(&row.person.name) => members.push(row),
            Some(earlier) => earlier.stays.extend(row.stays),
        }
    }
    members
}
