//! A tally: a row for each sheet, with its marks or the numbers of its hurtful messages.

mod check;
pub(crate) mod columns;
mod rows;

use jiff::civil::Date;

use super::rule::{Circle, Written};
use crate::date::order::Evidence;
use crate::date::stamp::DateOrder;
use crate::diagnostic::{Error, Notes, Place, Result};
use crate::input::source::Input;
use crate::input::table::header::Rename;
use crate::input::table::wanted::Wanted;
use crate::people::classes::by_class;
use crate::people::columns::{ROLES, has_name};
use crate::people::name::key;
use crate::typed::quoted;

pub(crate) const TALLY: Wanted = Wanted {
    roles: &[ROLES, &["seat", "hurtful", "marks", "of", "code", "date", "written"]],
    lacks: |header| match has_name(header) {
        true => (!header.has("hurtful") && !header.has("marks")).then_some("needs-hurtful"),
        false => Some("needs-name"),
    },
    needs: "needs-name-and-hurtful",
    lone: None,
    empty_corner: None,
    mistaken: |_| None,
};

/// A tally that is still to be filled in, or only a seating.
pub(crate) const SEATED: Wanted = Wanted {
    lacks: |header| if has_name(header) && header.has("seat") { None } else { (TALLY.lacks)(header) },
    ..TALLY
};

/// What the user has said about the tallies.
#[derive(Clone, Copy)]
pub(crate) struct Assumptions {
    pub(crate) written: Option<Written>,
    pub(crate) date_order: Option<DateOrder>,
    /// A sheet may be unread, since the tally is being carried on with.
    pub(crate) is_draft: bool,
}

/// A circle whose tally has passed every check.
#[derive(Clone)]
pub(crate) struct Tallied {
    /// Empty if the table names none.
    pub(crate) group: String,
    pub(crate) date: Option<Date>,
    /// That on its plan, if the tally has one.
    pub(crate) code: Option<String>,
    pub(crate) written: Written,
    pub(crate) circle: Circle,
    /// The seats of children who left or moved midway. With any, no message can be traced.
    pub(crate) left: Vec<usize>,
    /// The seats whose sheets have not been read.
    pub(crate) unread: Vec<usize>,
    pub(crate) place: Place,
}

/// A circle that has a fault.
pub(crate) struct Faulty {
    pub(crate) group: String,
    pub(crate) date: Option<Date>,
    /// Its code, if it has one and none of its sheets has been read.
    pub(crate) blank_code: Option<String>,
    pub(crate) error: Error,
}

/// Each circle in the input. A fault that is no one circle's is an error.
pub(crate) fn read(
    input: Input,
    renames: &[Rename],
    assumptions: Assumptions,
    notes: &mut Notes,
) -> Result<Vec<Result<Tallied, Faulty>>> {
    let mut all = Vec::new();
    let date_order = input.said.date_order.or(assumptions.date_order);
    for mut table in if assumptions.is_draft { SEATED } else { TALLY }.tables(input, renames, notes)? {
        let mut evidence = Evidence::new(date_order);
        let (layout, sheets) = rows::read(&mut table, assumptions, &mut evidence, notes)?;
        // A date names nobody, so one that is unclear is no reason to stop.
        let order = evidence.settle().map_err(|fault| notes.note(fault)).ok();
        let mut circles = Vec::new();
        for (_, sheets) in by_class(sheets, |sheet| &sheet.circle) {
            let date =
                order.zip(sheets[0].date).map(|(order, stamp)| stamp.resolve(order, &jiff::tz::TimeZone::UTC).date());
            let group = sheets[0].person.class.clone();
            let is_blank = sheets.iter().all(|sheet| sheet.is_unread);
            let blank_code = Some(sheets[0].code.clone()).filter(|code| is_blank && !code.is_empty());
            let circle = notes.apart(|notes| check::circle(sheets, &layout, date, assumptions, notes));
            circles.push(circle.map_err(|error| Faulty { group, date, blank_code, error }));
        }
        let mut first_of = foldhash::HashMap::default();
        for tallied in circles.iter().flatten() {
            for name in tallied.circle.children() {
                let earlier = first_of.insert((tallied.class(), tallied.date, key(name)), tallied);
                if let Some(earlier) = earlier.filter(|earlier| {
                    earlier.group != tallied.group && (layout.is_checked || !tallied.class().is_empty())
                }) {
                    notes.note(
                        fault!("circle-namesakes", name = quoted(name), place = earlier.place)
                            .at(tallied.place.clone()),
                    );
                }
            }
        }
        all.append(&mut circles);
    }
    Ok(all)
}

impl Tallied {
    /// The key of the class that its group is part of: `7a` for `7A (2)`, and none for a plain number.
    pub(crate) fn class(&self) -> String {
        let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let numbered = self
            .group
            .strip_suffix(')')
            .and_then(|group| group.rsplit_once(" ("))
            .filter(|(_, number)| is_number(number));
        if is_number(&self.group) { String::new() } else { key(numbered.map_or(&self.group, |(class, _)| class)) }
    }

    /// Its group and date, as a message cites them.
    pub(crate) fn label(&self) -> String {
        label(&self.group, self.date)
    }
}

pub(crate) fn label(group: &str, date: Option<Date>) -> String {
    let group = if group.is_empty() { "1" } else { group };
    date.map_or(group.to_owned(), |date| format!("{group} ({date})"))
}
