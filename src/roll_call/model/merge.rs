//! One mark for a pupil's day, out of everything that the files say about it.

use foldhash::{HashMap, HashSet};

use super::calls::{Call, Calls, PupilEntry};
use crate::diagnostic::{Diagnostic, Notes, Place};
use crate::phrase::{Arg, ToArg};
use crate::roll_call::day::{Day, Marked, Presence};
use crate::roll_call::ledger::{Entry, Mark, SheetKind};
use crate::roll_call::rule::{Attempt, Attempts};
use crate::typed::quoted;

/// A pupil's day that cannot be settled.
pub(super) struct Unsettled {
    pub(super) place: Place,
    /// Why, unless that has been said already.
    pub(super) fault: Option<Diagnostic>,
}

/// What one sheet says of a pupil's day.
struct Version<'a> {
    /// `None` if the pupil was not expected.
    day: Option<Day>,
    /// It is an absence in a sheet that does not show the roll-call as taken, so it was entered ahead.
    is_ahead: bool,
    entry: &'a PupilEntry,
}

pub(super) struct Merger<'a> {
    calls: &'a Calls,
    /// By sheet and line. A row given twice in a grid repeats on every day, but is one fault.
    repeated_rows: HashSet<(usize, u32)>,
    /// Whether each sheet shows the current roll-call as taken.
    taken_in: HashMap<usize, bool>,
}

impl<'a> Merger<'a> {
    pub(super) fn new(calls: &'a Calls) -> Self {
        Self { calls, repeated_rows: HashSet::default(), taken_in: HashMap::default() }
    }

    pub(super) fn start_call(&mut self) {
        self.taken_in.clear();
    }

    /// `entries` are one pupil's in `call`, in order of sheet. The day is `None` if the pupil was not expected.
    #[inline]
    pub(super) fn day(
        &mut self,
        call: &Call,
        entries: &[PupilEntry],
        notes: &mut Notes,
    ) -> Result<Option<Day>, Box<Unsettled>> {
        match entries {
            [] => Ok(Some(Presence::Unmarked.into())),
            [Entry { mark: Mark::Day(day), .. }] => Ok(Some(*day)),
            _ => {
                let versions = self.versions(call, entries, notes)?;
                self.agree(versions, notes)
            }
        }
    }

    /// What each author or table says of the pupil's day, whether they agree or not.
    pub(super) fn marks(&mut self, call: &Call, entries: &[PupilEntry]) -> Vec<(Marked, String)> {
        let ledger = &self.calls.ledger;
        let source = |entry| match ledger.origin(entry) {
            Some(origin) => origin.by.to_string(),
            None => ledger.sheet_of(entry).place.to_string(),
        };
        let versions = self.versions(call, entries, &mut Notes::default()).unwrap_or_default();
        versions.iter().map(|version| (Marked(version.day), source(version.entry))).collect()
    }

    /// A blank says nothing, so it is no version. Nor is a table's mark that the journal has replaced.
    fn versions<'e>(
        &mut self,
        call: &Call,
        entries: &'e [PupilEntry],
        notes: &mut Notes,
    ) -> Result<Vec<Version<'e>>, Box<Unsettled>> {
        let ledger = &self.calls.ledger;
        if let Some(bad) = entries.iter().find(|entry| matches!(entry.mark, Mark::Bad(_))) {
            return Err(Unsettled { place: ledger.place(bad), fault: None }.into());
        }
        let mut versions = Vec::new();
        let is_one_tables = |one: &PupilEntry, other: &PupilEntry| {
            ledger[one.when].sheet == ledger[other.when].sheet && ledger.origin(one).is_none()
        };
        for rows in entries.chunk_by(is_one_tables) {
            let entry = &rows[0];
            let mark = self.mark_in_sheet(call, rows, notes)?;
            let day = if let Mark::Day(day) = mark { Some(day) } else { None };
            let is_in_table = ledger.origin(entry).is_none();
            let child = self.calls.school[entry.who].key.zip(call.date).filter(|_| is_in_table);
            if mark != Mark::blank() && !child.is_some_and(|(key, date)| ledger.journal.replace(key, date, Marked(day)))
            {
                let is_ahead = is_in_table && mark.is_away() && !self.has_taken(call, entry);
                versions.push(Version { day, is_ahead, entry });
            }
        }
        Ok(versions)
    }

    fn has_taken(&mut self, call: &Call, entry: &PupilEntry) -> bool {
        let sheet = self.calls.ledger[entry.when].sheet;
        let is_log = self.calls.ledger.sheets[sheet].kind.is_log();
        !is_log && *self.taken_in.entry(sheet).or_insert_with(|| self.calls.is_taken_in(call, sheet))
    }

    /// A log has a row for each attempt. Any other sheet may have only one for a pupil's day.
    fn mark_in_sheet(&mut self, call: &Call, rows: &[PupilEntry], notes: &mut Notes) -> Result<Mark, Box<Unsettled>> {
        let ledger = &self.calls.ledger;
        let first = &rows[0];
        let kind = ledger.sheet_of(first).kind;
        if kind.is_log() {
            return Ok(self.replay(rows, kind, notes));
        }
        let Some(again) = rows.get(1) else { return Ok(first.mark) };
        let is_new = self.repeated_rows.insert((ledger[again.when].sheet, again.line));
        let fault = is_new.then(|| {
            let message = if self.has_rows_for_lessons(call, first) { "mark-each-lesson" } else { "mark-twice" };
            fault!(message, name = self.name(first), place = ledger.place(first))
        });
        Err(Unsettled { place: ledger.place(again), fault }.into())
    }

    /// An ID would not help if the pupil has one, or if others come twice too.
    fn has_rows_for_lessons(&self, call: &Call, repeated: &PupilEntry) -> bool {
        let is_other_repeat = |pair: &[PupilEntry]| {
            let sheets = [0, 1].map(|at| self.calls.ledger[pair[at].when].sheet);
            pair[0].who == pair[1].who && pair[0].who != repeated.who && sheets[0] == sheets[1]
        };
        let has_id = !self.calls.school[repeated.who].person.id.is_empty();
        has_id || self.calls.entries(call).windows(2).take(1000).any(is_other_repeat)
    }

    /// The day on which the versions agree. An absence that was entered ahead yields to the others.
    fn agree(&self, mut versions: Vec<Version>, notes: &mut Notes) -> Result<Option<Day>, Box<Unsettled>> {
        let ledger = &self.calls.ledger;
        versions.sort_by_key(|version| version.is_ahead);
        let Some((first, others)) = versions.split_first() else { return Ok(Some(Presence::Unmarked.into())) };
        let mut agreed = first.day;
        for other in others.iter().filter(|other| other.day != first.day) {
            let both = agreed.zip(other.day).and_then(|(agreed, other)| agreed.merged(other));
            if both.is_some() {
                agreed = both;
                continue;
            }
            let name = self.name(first.entry);
            let place = ledger.place(first.entry);
            if other.is_ahead && agreed.is_some() {
                notes.note(fault!("mark-ahead-yields", name, place).at(ledger.place(other.entry)));
            } else {
                let (here, there) = (Cited(other.day), Cited(agreed));
                let fault =
                    match [other, first].map(|version| ledger.origin(version.entry).map(|origin| quoted(&origin.by))) {
                        [None, None] => fault!("mark-conflict", name, here, there, place),
                        authors => {
                            let [author, other] =
                                authors.map(|by| by.map_or(msg!("mark-by-table"), |name| msg!("text-bare", name)));
                            fault!("mark-disagreement", name, here, author, there, other, place)
                        }
                    };
                return Err(Unsettled { place: ledger.place(other.entry), fault: Some(fault) }.into());
            }
        }
        Ok(agreed)
    }

    /// A log's attempts in order. A right answer ends the attempts, so it is last in a tie of times.
    fn replay(&self, rows: &[PupilEntry], kind: SheetKind, notes: &mut Notes) -> Mark {
        let ledger = &self.calls.ledger;
        let mut rows: Vec<&PupilEntry> = rows.iter().filter(|entry| entry.mark != Mark::blank()).collect();
        if kind != SheetKind::UntimedLog {
            rows.sort_by_key(|entry| (ledger[entry.when].time, entry.mark == Mark::Logged(Attempt::Right)));
        }
        let Some(first) = rows.first() else { return Mark::blank() };
        let mut attempts = Attempts::default();
        for entry in &rows {
            if let Mark::Logged(attempt) = entry.mark
                && !attempts.push(attempt)
            {
                notes.warn(fault!("mark-surplus").at(ledger.place(entry)));
                break;
            }
        }
        let presence = match (kind, ledger[first.when].time) {
            (SheetKind::TimedLog { late_after: Some(bell) }, Some(time)) if time.time() > bell => Presence::Late,
            _ => Presence::Here,
        };
        Mark::Day(Day { attempts, presence })
    }

    fn name(&self, entry: &PupilEntry) -> String {
        quoted(&self.calls.school[entry.who].person.name)
    }
}

/// A mark, as a message cites it.
struct Cited(Option<Day>);

impl ToArg for Cited {
    fn to_arg(&self) -> Arg {
        quoted(&Marked(self.0).written()).to_arg()
    }
}
