//! The ledger sorted into roll-calls: which were taken, and who was expected at each.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use jiff::civil::Date;

use super::identity::{Child, School};
use super::layout::needs_date;
use super::ledger::{Entry, Ledger, Mark, When};
use super::merge::Merger;
use super::report::Heading;
use super::roll::{Pupil, RollCall};
use super::rule::Attempts;
use crate::diagnostic::{Diagnostic, Notes, Place, Result, quoted};
use crate::people::name::key;
use crate::people::roster::{Member, Stay};

/// Which roll-calls are reported.
#[derive(Default)]
pub(crate) struct Filter<'a> {
    pub(crate) from: Option<Date>,
    pub(crate) until: Option<Date>,
    pub(crate) classes: &'a [String],
}

impl Filter<'_> {
    pub(crate) fn is_dated(&self) -> bool {
        self.from.or(self.until).is_some()
    }

    pub(crate) fn has_date(&self, date: Option<Date>) -> bool {
        date.is_none_or(|date| (self.from.unwrap_or(Date::MIN)..=self.until.unwrap_or(Date::MAX)).contains(&date))
    }

    pub(crate) fn has_class(&self, class: &str) -> bool {
        self.classes.is_empty() || self.classes.iter().any(|wanted| key(wanted) == key(class))
    }

    /// Refuses a class that was asked for but is not `known`.
    pub(crate) fn check_classes(&self, known: impl Fn(&str) -> bool) -> Result<()> {
        let Some(unknown) = self.classes.iter().find(|class| !known(&key(class))) else { return Ok(()) };
        let fault = Diagnostic::new(format!("no class is called {}", quoted(unknown)), "check its spelling");
        Err(fault.option("--class CLASS").into())
    }
}

/// A class's entries on one date, or in one undated sheet.
struct Call {
    date: Option<Date>,
    class: usize,
    entries: Range<usize>,
    taken: bool,
}

pub(crate) struct Days<'a> {
    ledger: Ledger,
    school: School<'a>,
    /// In report order, with an empty one for each class that sent nothing when others did.
    calls: Vec<Call>,
}

impl<'a> Days<'a> {
    /// `dated` is the reason that every roll-call needs a date, if there is one.
    pub(crate) fn new(
        mut ledger: Ledger,
        roster: Option<&'a [Member]>,
        dated: Option<&str>,
        notes: &mut Notes,
    ) -> Result<Self> {
        for when in ledger.whens.iter().filter(|when| when.time.is_none()) {
            dated.inspect(|why| notes.error(needs_date(ledger.sheets[when.sheet].place.clone(), why)));
        }
        let school = School::new(&ledger, roster, notes)?;
        identify(&mut ledger, &school);
        // An undated sheet is a day of its own, after all the dates.
        let day = |when: &When| when.time.map_or((Date::MAX, when.sheet + 1), |time| (time.date(), 0));
        let days: Vec<_> = ledger.whens.iter().map(day).collect::<BTreeSet<_>>().into_iter().collect();
        let rank: Vec<u32> =
            ledger.whens.iter().map(|when| days.partition_point(|other| *other < day(when)) as u32).collect();
        ledger.entries.sort_unstable_by_key(|entry| (rank[entry.when as usize], entry.who, entry.when, entry.line));

        let class_of = |entry: &Entry| school.children[entry.who as usize].class;
        let (mut calls, mut start) = (Vec::new(), 0);
        for entries in ledger.entries.chunk_by(|one, other| rank[one.when as usize] == rank[other.when as usize]) {
            let date = ledger.when(&entries[0]).time.map(|time| time.date());
            let (first, mut rest) = (calls.len(), entries);
            while let Some(class) = rest.first().map(class_of) {
                let own;
                (own, rest) = rest.split_at(rest.partition_point(|entry| class_of(entry) == class));
                let taken = own.iter().any(|entry| shows_taken(entry, &school.children[entry.who as usize], date));
                calls.push(Call { date, class, entries: start..start + own.len(), taken });
                start += own.len();
            }
            if date.is_none() {
                calls[first..].sort_by_cached_key(|call| {
                    ledger.entries[call.entries.clone()].iter().map(|entry| entry.line).min()
                });
            }
        }
        add_silent_classes(&mut calls, school.classes.len());
        Ok(Self { ledger, school, calls })
    }

    /// The dates of the roll-calls that are reported.
    pub(crate) fn dates(&self, filter: &Filter) -> BTreeSet<Date> {
        let chosen = self.chosen_classes(filter);
        let reported = self.calls.iter().filter(|call| call.taken && chosen[call.class] && filter.has_date(call.date));
        reported.filter_map(|call| call.date).collect()
    }

    /// Lends each roll-call that was taken, and returns those that were not.
    pub(crate) fn lend(
        &self,
        filter: &Filter,
        notes: &mut Notes,
        mut each: impl FnMut(Heading, &RollCall),
    ) -> Result<Vec<Heading<'_>>> {
        filter.check_classes(|wanted| self.school.classes.iter().any(|(class, _)| key(class) == wanted))?;
        let chosen = self.chosen_classes(filter);
        let school_days: BTreeSet<_> = self.calls.iter().filter(|call| call.taken).map(|call| call.date).collect();
        let (mut roll, mut merger, mut not_taken) = (RollCall::default(), Merger::new(&self.ledger), Vec::new());
        for call in &self.calls {
            let (class, children) = &self.school.classes[call.class];
            let unmarked = self.fill(call, &mut roll, &mut merger, notes);
            if !(chosen[call.class] && filter.has_date(call.date) && school_days.contains(&call.date)) {
                continue;
            }
            let (heading, expected) = (Heading { class, date: call.date }, roll.counts.total());
            if call.taken {
                if expected >= 5 && unmarked * 2 > expected {
                    let what = format!(
                        "{unmarked} of {expected} pupils in {heading} are absent only because they have no mark"
                    );
                    let fault =
                        Diagnostic::new(what, "check that the marking was finished; write a for a pupil who was away");
                    notes.warn(fault.at(self.sheet_of(call)));
                }
                each(heading, &roll);
            } else if expected > 0 || (call.entries.is_empty() && self.school.children[children.start].member.is_none())
            {
                not_taken.push(heading);
            }
        }
        notes.check()?;
        Ok(not_taken)
    }

    /// Fills `roll`, and returns how many in it are absent only for want of a mark.
    fn fill(&self, call: &Call, roll: &mut RollCall, merger: &mut Merger, notes: &mut Notes) -> usize {
        let all = &self.ledger.entries[call.entries.clone()];
        let sheets_that_took = LazyCell::new(|| {
            let evidence =
                all.iter().filter(|entry| shows_taken(entry, &self.school.children[entry.who as usize], call.date));
            evidence.map(|entry| self.ledger.when(entry).sheet).collect::<BTreeSet<_>>()
        });
        let took = |sheet| sheets_that_took.contains(&sheet);
        let (mut rest, mut unmarked) = (all, 0);
        roll.clear();
        for number in self.school.classes[call.class].1.clone() {
            let child @ Child { person, member, .. } = &self.school.children[number];
            let own;
            (own, rest) = rest.split_at(rest.iter().take_while(|entry| entry.who as usize == number).count());
            if own.is_empty() && member.is_none() {
                continue;
            }
            let attempts = match merger.mark(own, &person.name, took, notes) {
                Mark::Answered(attempts) => attempts,
                Mark::NotExpected => continue,
                _ if !is_expected(child, call.date) => continue,
                mark => {
                    if call.taken && call.date.is_none() && member.is_some_and(|member| member.stays != [Stay::ALWAYS])
                    {
                        let why = format!("so the roster cannot tell whether {} was expected", quoted(&person.name));
                        notes.error(needs_date(self.sheet_of(call), &why));
                    }
                    unmarked += usize::from(mark == Mark::Blank);
                    Attempts::default()
                }
            };
            let detail = if child.has_namesake { person.detail() } else { "" };
            roll.push(Pupil { name: &person.name, id: &person.id, detail, attempts, number: number as u64 });
        }
        unmarked
    }

    fn chosen_classes(&self, filter: &Filter) -> Vec<bool> {
        self.school.classes.iter().map(|(class, _)| filter.has_class(class)).collect()
    }

    /// Where a roll-call that was taken is written.
    fn sheet_of(&self, call: &Call) -> Place {
        self.ledger.place(&self.ledger.entries[call.entries.start]).line(0)
    }
}

#[inline]
fn is_expected(child: &Child, date: Option<Date>) -> bool {
    child.member.zip(date).is_none_or(|(member, date)| member.is_enrolled(date))
}

/// Only an answer, or an absence that somebody wrote down, shows that a day was no holiday.
fn shows_taken(entry: &Entry, child: &Child, date: Option<Date>) -> bool {
    match entry.mark {
        Mark::Answered(_) | Mark::Logged(_) => true,
        Mark::Absent => is_expected(child, date),
        Mark::Blank | Mark::NotExpected => false,
    }
}

/// Points entries at children, and puts those whom a log lists with no score on its days' rolls.
fn identify(ledger: &mut Ledger, school: &School) {
    let date_of = |when: u32| ledger.whens[when as usize].time.map(|time| time.date());
    for entry in &mut ledger.entries {
        entry.who = match school.spelled[entry.who as usize].as_slice() {
            [only] => *only,
            moved => *moved
                .iter()
                .find(|child| is_expected(&school.children[**child], date_of(entry.when)))
                .unwrap_or(&moved[0]),
        } as u32;
    }
    let mut logged_days = BTreeMap::<_, BTreeMap<_, _>>::new();
    for entry in
        ledger.entries.iter().filter(|entry| !ledger.unscored.is_empty() && matches!(entry.mark, Mark::Logged(_)))
    {
        let own = (ledger.when(entry).sheet, school.children[entry.who as usize].class);
        logged_days.entry(own).or_default().insert(date_of(entry.when), entry.when);
    }
    for spelling in ledger.unscored.iter().map(|spelling| *spelling as usize).collect::<BTreeSet<_>>() {
        let (who, listed) = (school.spelled[spelling][0], &ledger.spellings[spelling]);
        let days = logged_days.get(&(listed.sheet, school.children[who].class)).into_iter().flat_map(BTreeMap::values);
        ledger.entries.extend(days.map(|&when| Entry {
            who: who as u32,
            when,
            line: listed.place.line as u32,
            mark: Mark::Blank,
        }));
    }
}

/// Gives every class a call on every date. Without dates, only a class that has no call at all gets one.
fn add_silent_classes(calls: &mut Vec<Call>, classes: usize) {
    let heard: BTreeSet<_> = calls.iter().flat_map(|call| [(call.date, call.class), (None, call.class)]).collect();
    for date in calls.iter().map(|call| call.date).collect::<BTreeSet<_>>() {
        let silent = (0..classes).filter(|class| !heard.contains(&(date, *class)));
        calls.extend(silent.map(|class| Call { date, class, entries: 0..0, taken: false }));
    }
    calls.sort_by_key(|call| call.date.map_or((true, Date::MAX, 0), |date| (false, date, call.class)));
}
