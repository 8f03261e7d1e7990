//! One mark for a pupil's day, out of everything that the files say about it.

use foldhash::HashSet;

use super::ledger::{Entry, Ledger, Mark};
use super::rule::{Attempt, Attempts, SURPLUS};
use crate::diagnostic::{Diagnostic, Notes, plural, quoted};

pub(super) struct Merger<'a> {
    ledger: &'a Ledger,
    /// A row given twice in a grid repeats on every day, but is one fault.
    repeated_rows: HashSet<(usize, u32)>,
}

impl<'a> Merger<'a> {
    pub(super) fn new(ledger: &'a Ledger) -> Self {
        Self { ledger, repeated_rows: HashSet::default() }
    }

    /// `entries` are one pupil's on one day, in order of sheet. `took` tells whether a sheet shows
    /// the roll-call as taken; the blanks of one that doesn't, like last week's copy, say nothing.
    #[inline]
    pub(super) fn mark(
        &mut self,
        entries: &[Entry],
        name: &str,
        took: impl Fn(usize) -> bool,
        notes: &mut Notes,
    ) -> Mark {
        match entries {
            [] => return Mark::Blank,
            [only] if !matches!(only.mark, Mark::Logged(_)) => return only.mark,
            _ => {}
        }
        let ledger = self.ledger;
        let mut merged = None::<(Mark, &Entry)>;
        for rows in entries.chunk_by(|one, other| ledger.when(one).sheet == ledger.when(other).sheet) {
            let (first, sheet) = (&rows[0], ledger.when(&rows[0]).sheet);
            let is_log = ledger.sheets[sheet].is_log;
            let mark = if is_log { self.replay(rows, notes) } else { first.mark };
            for again in rows[1..].iter().filter(|again| !is_log && self.repeated_rows.insert((sheet, again.line))) {
                let what =
                    format!("{} is here twice on one day; the first is at {}", quoted(name), ledger.place(first));
                let remedy = "if they are two pupils, add an ID column; if not, delete one";
                notes.error(Diagnostic::new(what, remedy).at(ledger.place(again)));
            }
            if mark == Mark::Blank && (is_log || !took(sheet)) {
                continue;
            }
            match merged {
                Some((earlier, entry)) if describe(earlier) != describe(mark) => {
                    let (here, there) = (describe(mark), describe(earlier));
                    let what = format!("{} has {here} here, but {there} at {}", quoted(name), ledger.place(entry));
                    notes.error(
                        Diagnostic::new(what, "correct one of them, or leave out the older file")
                            .at(ledger.place(first)),
                    );
                }
                None | Some((Mark::Blank, _)) => merged = Some((mark, first)),
                Some(_) => {}
            }
        }
        merged.map_or(Mark::Blank, |(mark, _)| mark)
    }

    /// A log's attempts in order of time. A right answer ends the attempts, so it is last in a tie.
    fn replay(&self, rows: &[Entry], notes: &mut Notes) -> Mark {
        let logged =
            |entry| if let &Entry { mark: Mark::Logged(attempt), .. } = entry { Some((entry, attempt)) } else { None };
        let mut rows: Vec<(&Entry, Attempt)> = rows.iter().filter_map(logged).collect();
        rows.sort_by_key(|(entry, attempt)| (self.ledger.when(entry).time, *attempt == Attempt::Right));
        let mut attempts = Attempts::default();
        if let Some((entry, _)) = rows.iter().find(|(_, attempt)| !attempts.push(*attempt)) {
            notes.warn(Diagnostic::new(SURPLUS[0], SURPLUS[1]).at(self.ledger.place(entry)));
        }
        if rows.is_empty() { Mark::Blank } else { Mark::Answered(attempts) }
    }
}

/// Two marks agree if they read the same.
fn describe(mark: Mark) -> String {
    match mark {
        Mark::Answered(attempts) => format!("{} ({})", plural(attempts.count(), "attempt"), attempts.letters()),
        Mark::NotExpected => "n/a".into(),
        Mark::Blank | Mark::Absent | Mark::Logged(_) => "no answer".into(),
    }
}
