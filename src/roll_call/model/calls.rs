//! The ledger's entries sorted into roll-calls, and which of those were taken.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use foldhash::{HashMap, HashSet};
use jiff::civil::Date;

use super::identity::Spelled;
use super::office_days::OfficeDays;
use super::school::{ChildId, ClassId, Enrolment, EnrolmentId, School};
use super::table_classes::TableClasses;
use crate::diagnostic::Result;
use crate::roll_call::ledger::{Entry, Ledger, Mark, SheetKind, SpellingId, When, WhenId};
use crate::roll_call::office::rule::Status;

const CALL_LIMIT: usize = 500_000;
const DAY_LIMIT: usize = 20_000_000;

pub(super) type PupilEntry = Entry<EnrolmentId>;

/// A class's entries on one date, or in one undated sheet.
pub(super) struct Call {
    pub(super) date: Option<Date>,
    pub(super) class: ClassId,
    entries: Range<usize>,
    pub(super) is_taken: bool,
}

/// Every mark in the school, by roll-call and pupil.
pub(super) struct Calls {
    pub(super) school: School,
    /// Its entries have moved to `entries`.
    pub(super) ledger: Ledger,
    entries: Vec<PupilEntry>,
    /// In report order.
    pub(super) all: Vec<Call>,
    /// For the children who have several enrolments, the one with the best claim of those that have a mark for a day.
    marked_in: HashMap<(ChildId, Date), EnrolmentId>,
}

impl Calls {
    /// There is an empty call for each class that sent nothing when others did, or on a day that is `due`.
    pub(super) fn sort(
        mut ledger: Ledger,
        school: School,
        spelled: &Spelled,
        due: &BTreeSet<Date>,
        (office, trip_days): (&OfficeDays, &BTreeSet<Date>),
    ) -> Result<Self> {
        let mut entries = enrol(&mut ledger, &school, spelled);
        add_unscored(&mut entries, &ledger, &school, spelled)?;
        let ranks = day_ranks(&ledger.whens);
        let rank = |entry: &PupilEntry| ranks[entry.when.0 as usize];
        entries.sort_unstable_by_key(|entry| (rank(entry), entry.who, entry.when, entry.line));
        let mut calls = Self { school, ledger, entries, all: Vec::new(), marked_in: HashMap::default() };
        let mut all = calls.divide(rank);
        let dates: BTreeSet<Option<Date>> =
            all.iter().map(|call| call.date).chain(due.union(trip_days).copied().map(Some)).collect();
        calls.check_size(&all, dates.len())?;
        for call in &mut all {
            call.is_taken = calls.is_taken_in_journal(call)
                || calls.is_taken_by(call, |entry| calls.ledger.origin(entry).is_none());
        }
        add_silent_classes(&mut all, &dates, &calls.school);
        for call in
            all.iter_mut().filter(|call| !call.is_taken && call.date.is_some_and(|date| trip_days.contains(&date)))
        {
            let statuses = calls.offices_statuses(call, office);
            call.is_taken = statuses.is_some_and(|statuses| statuses.contains(&Status::OffSite));
        }
        all.sort_by_key(|call| match call.date {
            Some(date) => (false, date, call.class),
            None => (true, Date::MAX, ClassId(0)),
        });
        calls.all = all;
        calls.marked_in = calls.classes_of_marked_days();
        Ok(calls)
    }

    /// A call for each class on each day. Those of an undated sheet are in the order of its rows.
    fn divide(&self, day_rank: impl Fn(&PupilEntry) -> u32) -> Vec<Call> {
        let mut calls = Vec::new();
        let mut start = 0;
        for of_day in self.entries.chunk_by(|one, other| day_rank(one) == day_rank(other)) {
            let date = self.ledger[of_day[0].when].date();
            let first_call = calls.len();
            let mut rest = of_day;
            while let Some(first) = rest.first() {
                let class = self.school[first.who].class;
                let count = rest.partition_point(|entry| entry.who.0 < self.school[class].enrolments.end);
                calls.push(Call { date, class, entries: start..start + count, is_taken: false });
                start += count;
                rest = &rest[count..];
            }
            if date.is_none() {
                calls[first_call..].sort_by_cached_key(|call| self.entries(call).iter().map(|entry| entry.line).min());
            }
        }
        calls
    }

    fn check_size(&self, calls: &[Call], dates: usize) -> Result<()> {
        let in_calls: usize = calls.iter().map(|call| self.school[call.class].enrolments.len()).sum();
        let pupils_days = in_calls.max(dates.saturating_mul(self.school.enrolments.len()));
        if dates.saturating_mul(self.school.classes.len()) > CALL_LIMIT || pupils_days > DAY_LIMIT {
            return Err(fault!("too-many-calls").into());
        }
        Ok(())
    }

    fn classes_of_marked_days(&self) -> HashMap<(ChildId, Date), EnrolmentId> {
        let mut classes = HashMap::default();
        let has_several = |enrolment: &Enrolment| self.school.children[enrolment.child.0 as usize].enrolments.len() > 1;
        let may_be_elsewhere: Vec<bool> = self.school.enrolments.iter().map(has_several).collect();
        if !may_be_elsewhere.contains(&true) {
            return classes;
        }
        for entry in
            self.entries.iter().filter(|entry| may_be_elsewhere[entry.who.0 as usize] && entry.mark.is_filled_in())
        {
            let Some(date) = self.ledger[entry.when].date() else { continue };
            let enrolment = &self.school[entry.who];
            if entry.mark.is_away() && !enrolment.may_be_on_roll(Some(date)) {
                continue;
            }
            let best = classes.entry((enrolment.child, date)).or_insert(entry.who);
            if enrolment.claim_on(date) >= self.school[*best].claim_on(date) {
                *best = entry.who;
            }
        }
        classes
    }

    /// The enrolment in another class that has the child's mark for that day, if one has.
    #[inline]
    pub(super) fn marked_elsewhere(&self, who: EnrolmentId, call: &Call) -> Option<&Enrolment> {
        if self.marked_in.is_empty() {
            return None;
        }
        let marked = self.marked_in.get(&(self.school[who].child, call.date?))?;
        Some(&self.school[*marked]).filter(|other| other.class != call.class)
    }

    /// Whether any child who has marks has been in several classes.
    pub(super) fn has_moves(&self) -> bool {
        !self.marked_in.is_empty()
    }

    pub(super) fn entries(&self, call: &Call) -> &[PupilEntry] {
        &self.entries[call.entries.clone()]
    }

    /// Each of the class's enrolments that has entries or is on the roster, with its entries.
    #[inline]
    pub(super) fn pupils(&self, call: &Call) -> impl Iterator<Item = (EnrolmentId, &[PupilEntry])> + use<'_> {
        let mut rest = self.entries(call);
        self.school.enrolments_in(call.class).filter_map(move |id| {
            let count = rest.iter().take_while(|entry| entry.who == id).count();
            let own = rest.split_off(..count)?;
            (!own.is_empty() || self.school[id].member.is_some()).then_some((id, own))
        })
    }

    /// The status that the office gives to each pupil who is expected, if it accounts for them all.
    pub(super) fn offices_statuses(&self, call: &Call, office: &OfficeDays) -> Option<Vec<Status>> {
        let expected = self
            .school
            .enrolments_in(call.class)
            .map(|id| &self.school[id])
            .filter(|it| it.member.is_some() && it.is_expected(call.date));
        expected.map(|enrolment| office.word(enrolment.child, call.date?)?.word.status).collect()
    }

    /// Whether an entry that marked everyone stands, and expects anyone.
    fn is_taken_in_journal(&self, call: &Call) -> bool {
        self.ledger.journal.whole_roll(call.date, &self.school[call.class].name).is_some()
            && self.entries(call).iter().any(|entry| entry.mark != Mark::NotExpected)
    }

    /// Whether one sheet, by itself, shows the roll-call as taken.
    pub(super) fn is_taken_in(&self, call: &Call, sheet: usize) -> bool {
        self.is_taken_by(call, |entry| self.ledger[entry.when].sheet == sheet)
    }

    /// Whether the entries that count show that somebody was in school, or that everybody expected was away.
    fn is_taken_by(&self, call: &Call, counts: impl Fn(&PupilEntry) -> bool) -> bool {
        if self.entries(call).iter().any(|entry| counts(entry) && self.shows_school(entry)) {
            return true;
        }
        let expected = self.pupils(call).filter(|(id, own)| {
            self.school[*id].is_expected(call.date) && own.iter().all(|entry| entry.mark != Mark::NotExpected)
        });
        let mut expected = expected.peekable();
        expected.peek().is_some()
            && expected.all(|(_, own)| own.iter().any(|entry| counts(entry) && entry.mark.is_away()))
    }

    /// A class in counted text always took its roll-call.
    fn shows_school(&self, entry: &PupilEntry) -> bool {
        match entry.mark {
            Mark::Day(day) => day.is_in_school() || self.ledger.sheet_of(entry).kind == SheetKind::Counted,
            Mark::Logged(_) | Mark::Started => true,
            Mark::NotExpected | Mark::Bad(_) => false,
        }
    }
}

/// Takes the ledger's entries, each with the enrolment that its spelling has on its date.
fn enrol(ledger: &mut Ledger, school: &School, spelled: &Spelled) -> Vec<PupilEntry> {
    let mut table_classes = TableClasses::new(school, spelled);
    let entries = std::mem::take(&mut ledger.entries).into_iter().filter_map(|Entry { who, when, line, mark }| {
        let enrolments = spelled.enrolments(who);
        // An n/a says that the pupil was not expected in its own class, and nothing of any other.
        let who = if mark == Mark::NotExpected
            && let Some(class) = table_classes.beside(who, ledger)
        {
            *enrolments.iter().find(|id| school[**id].class == class)?
        } else if let [only] = enrolments {
            *only
        } else {
            *enrolments.iter().find(|id| school[**id].may_be_on_roll(ledger[when].date())).or(enrolments.first())?
        };
        Some(Entry { who, when, line, mark })
    });
    entries.collect()
}

/// Those whom a log lists with no score get a blank on each day that the log has for their class.
fn add_unscored(entries: &mut Vec<PupilEntry>, ledger: &Ledger, school: &School, spelled: &Spelled) -> Result<()> {
    if ledger.unscored.is_empty() {
        return Ok(());
    }
    let mut logged_days = BTreeMap::<(usize, ClassId), BTreeMap<Option<Date>, WhenId>>::new();
    for entry in entries.iter().filter(|entry| matches!(entry.mark, Mark::Logged(_))) {
        let when = &ledger[entry.when];
        logged_days.entry((when.sheet, school[entry.who].class)).or_default().insert(when.date(), entry.when);
    }
    let unscored: BTreeSet<SpellingId> = ledger.unscored.iter().copied().collect();
    let most_days = logged_days.values().map(BTreeMap::len).max().unwrap_or(0);
    if unscored.len().saturating_mul(most_days) > DAY_LIMIT {
        return Err(fault!("too-many-calls").into());
    }
    for spelling in unscored {
        let who = spelled.enrolments(spelling)[0];
        let Some(days) = logged_days.get(&(ledger[spelling].sheet, school[who].class)) else { continue };
        let line = ledger[spelling].place.line as u32;
        entries.extend(days.values().map(|&when| Entry { who, when, line, mark: Mark::blank() }));
    }
    Ok(())
}

/// For each when, its day's place among all the days. An undated sheet is a day of its own, after all the dates.
fn day_ranks(whens: &[When]) -> Vec<u32> {
    let day = |when: &When| when.date().map_or((Date::MAX, when.sheet + 1), |date| (date, 0));
    let days: Vec<_> = whens.iter().map(day).collect::<BTreeSet<_>>().into_iter().collect();
    whens.iter().map(|when| days.partition_point(|other| *other < day(when)) as u32).collect()
}

/// Without dates, only a class that has no call at all gets an empty one.
fn add_silent_classes(calls: &mut Vec<Call>, dates: &BTreeSet<Option<Date>>, school: &School) {
    let heard: HashSet<_> = calls.iter().flat_map(|call| [(call.date, call.class), (None, call.class)]).collect();
    for &date in dates {
        let silent = school.class_ids().filter(|class| !heard.contains(&(date, *class)));
        calls.extend(silent.map(|class| Call { date, class, entries: 0..0, is_taken: false }));
    }
}
