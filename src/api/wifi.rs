//! The Wi-Fi's passwords, and its puzzles to print.

use std::ops::RangeInclusive;

use jiff::ToSpan;
use jiff::civil::Date;
use serde::Serialize;

use super::Asked;
use super::documents::{self, Document};
use crate::diagnostic::{Notes, Result};
use crate::school::School;
use crate::school::plans::Routine;
use crate::wifi::report::puzzles;

/// The longest holiday, and a term.
const DAYS_BACK: i32 = 70;
const DAYS_AHEAD: i32 = 120;

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Password {
    #[cfg_attr(test, ts(type = "string"))]
    from: Date,
    #[cfg_attr(test, ts(type = "string"))]
    pub(super) until: Date,
    /// The day on which to set it.
    #[cfg_attr(test, ts(type = "string"))]
    pub(super) due: Date,
    password: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Passwords {
    now: Option<Password>,
    next: Option<Password>,
    /// The present one and a term's more.
    to_print: Vec<Password>,
}

fn within(school: &School, days: &RangeInclusive<Date>, notes: &mut Notes) -> Result<Vec<Password>> {
    let plans = school.plans(Routine::Puzzles, notes)?;
    let mut all = Vec::new();
    for deck in plans.puzzle_decks(days, &school.journal()?, school.context)? {
        all.extend(deck.puzzles(days)?.into_iter().map(|puzzle| Password {
            from: puzzle.from,
            until: puzzle.until,
            due: school.calendar.days(puzzle.from).next().unwrap_or(puzzle.from),
            password: puzzle.password,
        }));
    }
    Ok(all)
}

/// That whose puzzle covers the day.
pub(super) fn on(school: &School, day: Date) -> Result<Option<Password>> {
    Ok(within(school, &(day..=day), &mut Notes::default())?.pop())
}

/// A password holds until the next is due. Of several that fall due while the school is closed, only the last is set.
pub(super) fn passwords(asked: &mut Asked) -> Result<Passwords> {
    let today = asked.school.context.today;
    let days = today.saturating_sub(DAYS_BACK.days())..=today.saturating_add(DAYS_AHEAD.days());
    let all = within(asked.school, &days, &mut asked.notes)?;
    let set: Vec<&Password> = all.chunk_by(|one, other| one.due == other.due).filter_map(<[_]>::last).collect();
    let (past, to_come) = set.split_at(set.partition_point(|password| password.due <= today));
    Ok(Passwords {
        now: past.last().copied().cloned(),
        next: to_come.first().copied().cloned(),
        to_print: past.last().into_iter().chain(to_come).copied().cloned().collect(),
    })
}

pub(super) fn print(days: &RangeInclusive<Date>, asked: &mut Asked) -> Result<Vec<Document>> {
    let school = asked.school;
    let days = *days.start()..=*days.end().min(&days.start().saturating_add((DAYS_BACK + DAYS_AHEAD).days()));
    let plans = school.plans(Routine::Puzzles, &mut asked.notes)?;
    let decks = plans.puzzle_decks(&days, &school.journal()?, school.context)?;
    let first = decks.first().ok_or_else(|| fault!("plan-none", from = days.start(), until = days.end()))?;
    let mut dealt = Vec::new();
    for deck in &decks {
        if deck.shape.ssid != first.shape.ssid {
            return Err(fault!("plan-networks-differ", date = deck.in_force.start()).into());
        }
        dealt.extend(deck.puzzles(&days)?);
    }
    for puzzle in dealt.iter().filter(|puzzle| puzzle.repeats) {
        asked.notes.warn(fault!("puzzle-repeats", date = puzzle.from));
    }
    let (ssid, warnings) = (first.shape.ssid.as_deref(), &asked.notes.warnings);
    puzzles::pages(&dealt, ssid, (&[], ""), warnings, school.own_language()).map(documents::all)
}
