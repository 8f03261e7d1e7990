//! The ledger sorted into roll-calls, and which of them were taken.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use jiff::civil::Date;

use super::identity::Spelled;
use super::school::{ClassId, EnrolmentId, School};
use crate::diagnostic::Result;
use crate::roll_call::day::Presence;
use crate::roll_call::ledger::{Entry, Ledger, Mark, SheetKind, SpellingId, When, WhenId};

const CALL_LIMIT: usize = 500_000;
const DAY_LIMIT: usize = 20_000_000;

/// A class's entries on one date, or in one undated sheet.
pub(super) struct Call {
    pub(super) date: Option<Date>,
    pub(super) class: ClassId,
    pub(super) entries: Range<usize>,
    pub(super) taken: bool,
}

pub(super) fn who(entry: &Entry) -> EnrolmentId {
    EnrolmentId(entry.who.0)
}

pub(super) fn is_away(mark: Mark) -> bool {
    matches!(mark, Mark::Day(day) if matches!(day.presence, Presence::Absent | Presence::Excused))
}

impl Call {
    /// Each of the class's enrolments that has entries or is on the roster, with its entries.
    #[inline]
    pub(super) fn pupils<'l>(
        &self,
        ledger: &'l Ledger,
        school: &School,
    ) -> impl Iterator<Item = (EnrolmentId, &'l [Entry])> {
        let mut rest = &ledger.entries[self.entries.clone()];
        school[self.class].enrolments.clone().filter_map(move |id| {
            let own;
            (own, rest) = rest.split_at(rest.iter().take_while(|entry| entry.who.0 == id).count());
            (!own.is_empty() || school[EnrolmentId(id)].member.is_some()).then_some((EnrolmentId(id), own))
        })
    }

    /// Whether the entries that `count` show that somebody was in school, or that everybody expected was away.
    pub(super) fn is_taken(&self, ledger: &Ledger, school: &School, counts: impl Fn(&Entry) -> bool) -> bool {
        let shows_school = |entry: &Entry| match entry.mark {
            Mark::Day(day) => day.is_in_school() || ledger.sheets[ledger[entry.when].sheet].kind == SheetKind::Counted,
            Mark::Logged(_) | Mark::Started => true,
            Mark::NotExpected | Mark::Bad(_) => false,
        };
        if ledger.entries[self.entries.clone()].iter().any(|entry| counts(entry) && shows_school(entry)) {
            return true;
        }
        let expected = self.pupils(ledger, school).filter(|(id, own)| {
            school[*id].is_expected(self.date) && own.iter().all(|entry| entry.mark != Mark::NotExpected)
        });
        let mut away = expected.map(|(_, own)| own.iter().any(|entry| counts(entry) && is_away(entry.mark))).peekable();
        away.peek().is_some() && away.all(|is_away| is_away)
    }
}

/// In report order, with an empty call for each class that sent nothing when others did, or on the day that is `due`.
pub(super) fn sort(ledger: &mut Ledger, school: &School, spelled: &Spelled, due: Option<Date>) -> Result<Vec<Call>> {
    identify(ledger, school, spelled)?;
    // An undated sheet is a day of its own, after all the dates.
    let day = |when: &When| when.date().map_or((Date::MAX, when.sheet + 1), |date| (date, 0));
    let days: Vec<_> = ledger.whens.iter().map(day).collect::<BTreeSet<_>>().into_iter().collect();
    let rank: Vec<u32> =
        ledger.whens.iter().map(|when| days.partition_point(|other| *other < day(when)) as u32).collect();
    ledger.entries.sort_unstable_by_key(|entry| (rank[entry.when.0 as usize], entry.who, entry.when, entry.line));

    let mut calls = Vec::new();
    let mut start = 0;
    for of_day in ledger.entries.chunk_by(|one, other| rank[one.when.0 as usize] == rank[other.when.0 as usize]) {
        let date = ledger[of_day[0].when].date();
        let first = calls.len();
        let mut rest = of_day;
        while let Some(class) = rest.first().map(|entry| school[who(entry)].class) {
            let count = rest.iter().take_while(|entry| entry.who.0 < school[class].enrolments.end).count();
            calls.push(Call { date, class, entries: start..start + count, taken: false });
            start += count;
            rest = &rest[count..];
        }
        if date.is_none() {
            calls[first..]
                .sort_by_cached_key(|call| ledger.entries[call.entries.clone()].iter().map(|entry| entry.line).min());
        }
    }
    let dates: BTreeSet<_> = calls.iter().map(|call| call.date).chain(due.map(Some)).collect();
    let pupils_days: usize = calls.iter().map(|call| school[call.class].enrolments.len()).sum();
    check_size(
        dates.len().saturating_mul(school.classes.len()),
        pupils_days.max(dates.len().saturating_mul(school.enrolments.len())),
    )?;
    for call in calls.iter_mut() {
        call.taken = call.is_taken(ledger, school, |_| true);
    }
    // Without dates, only a class that has no call at all gets an empty one.
    let heard: foldhash::HashSet<_> =
        calls.iter().flat_map(|call| [(call.date, call.class), (None, call.class)]).collect();
    for date in dates {
        let silent = (0..school.classes.len() as u32).map(ClassId).filter(|class| !heard.contains(&(date, *class)));
        calls.extend(silent.map(|class| Call { date, class, entries: 0..0, taken: false }));
    }
    calls.sort_by_key(|call| call.date.map_or((true, Date::MAX, 0), |date| (false, date, call.class.0)));
    Ok(calls)
}

fn check_size(calls: usize, pupils_days: usize) -> Result<()> {
    if calls > CALL_LIMIT || pupils_days > DAY_LIMIT { Err(fault!("too-many-calls").into()) } else { Ok(()) }
}

/// Points entries at enrolments, and puts those whom a log lists with no score on its days' rolls.
fn identify(ledger: &mut Ledger, school: &School, spelled: &Spelled) -> Result<()> {
    let date_of = |when: WhenId| ledger.whens[when.0 as usize].date();
    for entry in &mut ledger.entries {
        let chosen = match spelled[entry.who.0 as usize].as_slice() {
            [only] => only,
            moved => moved.iter().find(|id| school[**id].is_expected(date_of(entry.when))).unwrap_or(&moved[0]),
        };
        entry.who.0 = chosen.0;
    }
    let mut logged_days = BTreeMap::<_, BTreeMap<_, _>>::new();
    for entry in ledger
        .entries
        .iter()
        .take_while(|_| !ledger.unscored.is_empty())
        .filter(|entry| matches!(entry.mark, Mark::Logged(_)))
    {
        let own = (ledger[entry.when].sheet, school[who(entry)].class);
        logged_days.entry(own).or_default().insert(date_of(entry.when), entry.when);
    }
    check_size(
        0,
        ledger.unscored.len().saturating_mul(logged_days.values().map(BTreeMap::len).max().unwrap_or(0)) / 4,
    )?;
    for spelling in ledger.unscored.iter().map(|spelling| spelling.0 as usize).collect::<BTreeSet<_>>() {
        let id = spelled[spelling][0];
        let listed = &ledger.spellings[spelling];
        let days = logged_days.get(&(listed.sheet, school[id].class)).into_iter().flat_map(BTreeMap::values);
        ledger.entries.extend(days.map(|&when| Entry {
            who: SpellingId(id.0),
            when,
            line: listed.place.line as u32,
            mark: Mark::blank(),
        }));
    }
    Ok(())
}
