//! One mark for a pupil's day, out of everything that the files say about it.

use foldhash::HashSet;

use super::calls::is_away;
use crate::diagnostic::{Diagnostic, Notes, Place};
use crate::people::person::Person;
use crate::phrase::{Arg, ToArg};
use crate::roll_call::day::{Day, Presence};
use crate::roll_call::ledger::{Entry, Ledger, Mark, SheetKind};
use crate::roll_call::rule::{Attempt, Attempts};
use crate::typed::quoted;

/// Where a day cannot be settled, and why, unless that has been said already.
pub(super) struct Unsettled(pub(super) Place, pub(super) Option<Diagnostic>);

pub(super) struct Merger<'a> {
    ledger: &'a Ledger,
    /// A row given twice in a grid repeats on every day, but is one fault.
    repeated_rows: HashSet<(usize, u32)>,
}

impl<'a> Merger<'a> {
    pub(super) fn new(ledger: &'a Ledger) -> Self {
        Self { ledger, repeated_rows: HashSet::default() }
    }

    /// `entries` are one pupil's on one day, in order of sheet. `took` tells whether a sheet shows the roll-call as
    /// taken. One that doesn't, like last week's copy, says nothing by its blanks, and its absences are only expected.
    /// The day is `None` if the pupil was not expected.
    #[inline]
    pub(super) fn day(
        &mut self,
        entries: &[Entry],
        person: &Person,
        took: impl FnMut(usize) -> bool,
        notes: &mut Notes,
    ) -> Result<Option<Day>, Box<Unsettled>> {
        match entries {
            [] => Ok(Some(Presence::Unmarked.into())),
            [Entry { mark: Mark::Day(day), .. }] => Ok(Some(*day)),
            _ => self.merge(entries, &person.name, took, notes),
        }
    }

    fn merge(
        &mut self,
        entries: &[Entry],
        name: &str,
        mut took: impl FnMut(usize) -> bool,
        notes: &mut Notes,
    ) -> Result<Option<Day>, Box<Unsettled>> {
        let ledger = self.ledger;
        if let Some(bad) = entries.iter().find(|entry| matches!(entry.mark, Mark::Bad(_))) {
            return Err(Unsettled(ledger.place(bad), None).into());
        }
        let mut copies = Vec::new();
        for rows in entries.chunk_by(|one, other| ledger[one.when].sheet == ledger[other.when].sheet) {
            let first = &rows[0];
            let sheet = ledger[rows[0].when].sheet;
            let kind = ledger.sheets[sheet].kind;
            let is_log = kind.is_log();
            if let Some(again) = rows.get(1).filter(|_| !is_log) {
                let fault = || fault!("mark-twice", name = quoted(name), place = ledger.place(first));
                return Err(
                    Unsettled(ledger.place(again), self.repeated_rows.insert((sheet, again.line)).then(fault)).into()
                );
            }
            let mark = if is_log { self.replay(rows, kind, notes) } else { first.mark };
            let is_ahead =
                (mark == Mark::blank() || is_away(mark)) && entries.len() > rows.len() && (is_log || !took(sheet));
            let day = if let Mark::Day(day) = mark { Some(day) } else { None };
            copies.extend((!(is_ahead && mark == Mark::blank())).then_some((is_ahead, day, first)));
        }
        copies.sort_by_key(|(is_ahead, ..)| *is_ahead);
        let Some(&(_, mut merged, source)) = copies.first() else { return Ok(Some(Presence::Unmarked.into())) };
        for &(is_ahead, day, entry) in &copies[1..] {
            let name = quoted(name);
            let place = ledger.place(source);
            match merged.zip(day).map(|(one, other)| one.merged(other)) {
                Some(Some(both)) => merged = Some(both),
                None if merged == day => {}
                Some(None) if is_ahead => notes.note(fault!("mark-ahead-yields", name, place).at(ledger.place(entry))),
                _ => {
                    let fault = fault!("mark-conflict", name, here = Cited(day), there = Cited(merged), place);
                    return Err(Unsettled(ledger.place(entry), Some(fault)).into());
                }
            }
        }
        Ok(merged)
    }

    /// A log's attempts in order. A right answer ends the attempts, so it is last in a tie of times.
    fn replay(&self, rows: &[Entry], kind: SheetKind, notes: &mut Notes) -> Mark {
        let mut rows: Vec<&Entry> = rows.iter().filter(|entry| entry.mark != Mark::blank()).collect();
        let time = |entry: &Entry| self.ledger[entry.when].time;
        if kind != SheetKind::UntimedLog {
            rows.sort_by_key(|entry| (time(entry), entry.mark == Mark::Logged(Attempt::Right)));
        }
        let Some(first) = rows.first() else { return Mark::blank() };
        let mut attempts = Attempts::default();
        if let Some(entry) =
            rows.iter().find(|entry| matches!(entry.mark, Mark::Logged(attempt) if !attempts.push(attempt)))
        {
            notes.warn(fault!("mark-surplus").at(self.ledger.place(entry)));
        }
        let is_late = matches!((kind, time(first)), (SheetKind::TimedLog { late_after: Some(bell) }, Some(time)) if time.time() > bell);
        Mark::Day(Day { attempts, presence: if is_late { Presence::Late } else { Presence::Here } })
    }
}

/// A mark, as a message cites it.
struct Cited(Option<Day>);

impl ToArg for Cited {
    fn to_arg(&self) -> Arg {
        match self.0.map_or("n/a".into(), Day::written).as_str() {
            "" => msg!("mark-none").to_arg(),
            written => quoted(written).to_arg(),
        }
    }
}
