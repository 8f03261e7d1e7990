//! Whether a circle's rows are the circle that sat. A wrong name is an accusation, so any doubt is an error.

use jiff::civil::Date;

use super::rows::{Layout, Sheet};
use super::{Assumptions, Tallied, label};
use crate::circle::rule::{CIRCLE_SIZE, Circle, Written};
use crate::circle::seating;
use crate::diagnostic::{Diagnostic, Notes, Result};
use crate::people::person::shown_names;
use crate::typed::quoted;

pub(super) fn circle(
    mut sheets: Vec<Sheet>,
    layout: &Layout,
    date: Option<Date>,
    assumptions: Assumptions,
    notes: &mut Notes,
) -> Result<Tallied> {
    for fault in sheets.iter_mut().flat_map(|sheet| sheet.faults.drain(..)) {
        notes.error(fault);
    }
    if layout.has_seats && sheets.iter().any(|sheet| sheet.seat.is_none()) {
        notes.check()?;
    }
    sheets.sort_by_key(|sheet| sheet.seat);
    let group = label(&sheets[0].person.class, date);
    let size = sheets.len();
    let names = shown_names(&sheets.iter().map(|sheet| &sheet.person).collect::<Vec<_>>());
    seats(&sheets, &group)?;
    let code = agreed(&sheets, "column-code", &group, |sheet| Some(&sheet.code).filter(|code| !code.is_empty()))?;
    if let Some((_, sheet)) = code.filter(|(code, _)| **code != seating::code(names.iter().map(String::as_str))) {
        return Err(fault!("tally-code", group, name = quoted(&sheet.person.name), count = size)
            .at(sheet.place.clone())
            .into());
    }
    let written = match (agreed(&sheets, "column-written", &group, |sheet| sheet.written)?, assumptions.written) {
        (Some((own, sheet)), Some(other)) if own != other => {
            return Err(fault!("tally-written-differs", group)
                .option("--written ORDER")
                .at(sheet.place.clone())
                .into());
        }
        (Some((written, _)), _) | (_, Some(written)) => written,
        (None, None) => {
            if layout.any_written {
                notes.note(fault!("tally-written-empty", group).at(sheets[0].place.clone()));
            }
            Written::default()
        }
    };
    let mut circle = Circle::empty();
    for (sheet, name) in sheets.iter().zip(&names) {
        let possible = |position: &usize| (1..size).contains(position);
        let most = size - 1;
        if let Some(count) = sheet.marks.filter(|marks| *marks != most) {
            notes.error(
                fault!("tally-mark-count", group, name = quoted(name), count, size, most).at(sheet.marks_place.clone()),
            );
        } else if let Some(position) = sheet.hurtful.iter().find(|position| !possible(position)) {
            notes.error(
                fault!("tally-no-message", group, name = quoted(name), position, size, most)
                    .at(sheet.marks_place.clone()),
            );
        }
        circle.seat(name, sheet.hurtful.iter().copied().filter(possible));
    }
    for (earlier, seat) in circle.namesakes() {
        notes.warn(
            fault!("circle-namesakes", name = quoted(&names[seat]), place = sheets[earlier].place)
                .at(sheets[seat].place.clone()),
        );
    }
    let seats = |has: fn(&Sheet) -> bool| (0..size).filter(|seat| has(&sheets[*seat])).collect::<Vec<_>>();
    let left = seats(|sheet| sheet.has_left);
    let unread = seats(|sheet| sheet.is_unread);
    if let Some(&seat) = left.first()
        && !assumptions.is_draft
    {
        notes.note(fault!("tally-left", group, name = quoted(&names[seat])).at(sheets[seat].marks_place.clone()));
    }
    let group = sheets[0].person.class.clone();
    let code = code.map(|(code, _)| code.clone());
    let place = sheets[0].place.clone();
    Ok(Tallied { group, date, code, written, circle, left, unread, place })
}

/// The value that the rows give in a column, with the first that gives it. Two values are an error.
fn agreed<'a, T: PartialEq>(
    sheets: &'a [Sheet],
    column: &'static str,
    group: &str,
    value: impl Fn(&'a Sheet) -> Option<T>,
) -> Result<Option<(T, &'a Sheet)>, Diagnostic> {
    let mut given = sheets.iter().filter_map(|sheet| Some((value(sheet)?, sheet)));
    let Some(first) = given.next() else { return Ok(None) };
    let Some((_, other)) = given.find(|(value, _)| *value != first.0) else { return Ok(Some(first)) };
    let [name, earlier] = [other, first.1].map(|sheet| quoted(&sheet.person.name));
    Err(fault!("tally-disagrees", group, name, column = msg!(column), earlier).at(other.place.clone()))
}

/// The seats must run from 1 to the circle's size, with no gap. `sheets` are in order of seat.
fn seats(sheets: &[Sheet], group: &str) -> Result<(), Diagnostic> {
    let at = |sheet: &Sheet, fault: Diagnostic| Err(fault.at(sheet.place.clone()));
    let name = |sheet: &Sheet| quoted(&sheet.person.name);
    if let Some((due, sheet)) = (1..).zip(sheets).find(|(due, sheet)| sheet.seat.is_some_and(|seat| seat != *due)) {
        return match sheet.seat.filter(|seat| *seat < due) {
            Some(seat) => at(
                sheet,
                fault!(
                    "tally-seat-twice",
                    group,
                    name = name(sheet),
                    seat,
                    earlier = name(&sheets[due - 2]),
                    place = sheets[due - 2].place
                ),
            ),
            None => at(sheet, fault!("tally-seat-missing", group, name = name(sheet), seat = due)),
        };
    }
    let count = sheets.len();
    let last = &sheets[sheets.len() - 1];
    match agreed(sheets, "column-of", group, |sheet| sheet.of)? {
        Some((size, _)) if size > count && last.seat.is_some() => {
            at(last, fault!("tally-seat-missing", group, name = name(last), seat = count + 1))
        }
        Some((size, _)) if size > count => {
            at(last, fault!("tally-rows-missing", group, name = name(last), count, size))
        }
        Some((size, _)) if size < count => at(last, fault!("tally-rows-extra", group, name = name(last), count, size)),
        _ if !CIRCLE_SIZE.contains(&count) => at(last, fault!("tally-size", group, name = name(last), count)),
        _ => Ok(()),
    }
}
