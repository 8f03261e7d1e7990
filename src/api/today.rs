//! The office's morning: which classes are in, and each pupil whom there is something to do about.

use jiff::civil::Date;
use serde::Serialize;

use super::Asked;
use super::day::{self, ClassDay, ClassState, Classes, Settled};
use super::roll::{Version, versions};
use crate::diagnostic::Result;
use crate::language::Language;
use crate::people::child_key::ChildKey;
use crate::roll_call::day::Presence;
use crate::roll_call::mark;
use crate::roll_call::model::days::Days;
use crate::roll_call::model::saved::SavedPupil;
use crate::roll_call::office::rule::Status;
use crate::roll_call::rule::Outcome;
use crate::school::change::office::ShownDay;
use crate::school::change::roll::{self, OnScreen};
use crate::school::journal::entry::Act;
use crate::school::load::{Loaded, Purpose};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Today {
    classes: Classes,
    /// How many of them are in.
    taken: usize,
    shown: ShownDay,
    /// With no reason given, and the longest away first.
    absent: Vec<Row>,
    /// A roll that is taken has no mark for them.
    unmarked: Vec<Row>,
    out: Vec<Row>,
    late: Vec<Row>,
    excused: Vec<Row>,
    off_site: Vec<Row>,
    after_school: Vec<Row>,
    /// How many should study at home.
    studying: usize,
    disputes: Vec<Dispute>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PupilRow"))]
struct Row {
    /// A pupil whom the roster lacks has none, and nothing can be entered about them.
    key: Option<ChildKey>,
    name: String,
    class: String,
    phone: String,
    /// For how many days they have been away, in words, if that is several.
    running: Option<String>,
    /// What the office's entry says now.
    status: Option<Act>,
    arrived: Option<String>,
    out: Option<String>,
    note: String,
    is_family_contacted: bool,
    /// To the help after school.
    came: Option<bool>,
}

/// A class in which some pupils were marked twice, unseen, and differently.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Dispute {
    class: String,
    pupils: Vec<Disputed>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Disputed {
    key: ChildKey,
    name: String,
    shown: OnScreen,
    versions: Vec<Version>,
}

pub(super) fn act_of(status: Status) -> Option<Act> {
    Act::ALL.into_iter().map(|(_, act)| act).find(|act| act.status() == Some(status))
}

impl Row {
    fn new(pupil: &SavedPupil, settled: Option<&Settled>, days: &Days, date: Date, language: Language) -> Self {
        let (enrolment, office) = (&days.school()[pupil.who], days.office_says(pupil.who, date));
        let entered = days.entered_on(pupil.who, date);
        let running = settled.map(|settled| settled.running).and_then(|running| match running.at_least() {
            Some(count) => Some(msg!("page-running-at-least", count = count as usize)),
            None => (running.days > 1).then(|| msg!("page-running", count = running.days as usize)),
        });
        Self {
            key: enrolment.key,
            name: enrolment.shown_name(),
            class: days.school()[enrolment.class].name.clone(),
            phone: enrolment.phone().into(),
            running: running.map(|words| language.say(&words)),
            status: office.status.and_then(act_of),
            arrived: office.times.arrived.map(|time| time.to_string()),
            out: office.times.out.map(|time| time.to_string()),
            note: settled.map_or_else(|| office.notes.join("; "), |settled| settled.note.clone()),
            is_family_contacted: entered.is_some_and(|day| day.is_family_contacted),
            came: entered.and_then(|day| day.came),
        }
    }
}

impl Today {
    /// Until a class is taken, only what the office has said of its pupils is known.
    fn add(&mut self, row: Row, class: ClassState, pupil: &SavedPupil, settled: Option<&Settled>) {
        let is_taken = matches!(class, ClassState::Taken | ClassState::Asking);
        let is_unmarked = is_taken && pupil.mark.status == mark::Status::Unmarked;
        let list = match (settled.map(|settled| settled.day.presence), row.status) {
            (Some(Presence::Absent), _) => Some(&mut self.absent),
            (Some(Presence::Unmarked), _) => Some(&mut self.unmarked),
            (Some(Presence::Late), _) | (None, Some(Act::Late | Act::Here)) => Some(&mut self.late),
            (Some(Presence::Excused), _) | (None, Some(Act::Excused)) => Some(&mut self.excused),
            (Some(Presence::OffSite), _) | (None, Some(Act::OffSite)) => Some(&mut self.off_site),
            (None, None) if is_unmarked => Some(&mut self.unmarked),
            (Some(Presence::Here), _) | (None, _) => None,
        };
        list.into_iter().for_each(|list| list.push(row.clone()));
        let outcome = settled.map(|settled| settled.day.outcome());
        self.studying += usize::from(outcome == Some(Outcome::StudyAtHome));
        self.after_school.extend((outcome == Some(Outcome::Remedial)).then(|| row.clone()));
        self.out.extend(row.out.is_some().then_some(row));
    }
}

fn dispute(class: &ClassDay, days: &Days, date: Date, asked: &Asked) -> Result<Dispute> {
    let disputed = class.pupils.iter().map(|(pupil, _)| pupil).filter(|pupil| !pupil.versions.is_empty());
    let disputed: Vec<_> = disputed.filter_map(|pupil| Some((days.school()[pupil.who].key?, pupil))).collect();
    let keys: Vec<ChildKey> = disputed.iter().map(|(key, _)| *key).collect();
    let (_, mut standing) = roll::standing_for(asked.school, class.name, date, &keys)?;
    let pupils = disputed.into_iter().map(|(key, pupil)| Disputed {
        key,
        name: days.school()[pupil.who].shown_name(),
        shown: OnScreen { mark: pupil.mark.clone(), saw: standing.remove(&key).unwrap_or_default() },
        versions: versions(pupil, asked.school.language()),
    });
    Ok(Dispute { class: class.name.into(), pupils: pupils.collect() })
}

pub(super) fn read(date: Option<Date>, asked: &mut Asked) -> Result<Today> {
    let school = asked.school;
    let date = date.unwrap_or(school.context.today);
    let shown = ShownDay::now(school, date)?;
    let Loaded { days, mut reading, .. } = day::load(school, date, None, Purpose::Morning)?;
    let classes = day::each_class(&days, date, &mut reading.notes)?;
    let is_in = |class: &&ClassDay| matches!(class.state, ClassState::Taken | ClassState::Asking | ClassState::OffSite);
    let [absent, unmarked, out, late, excused, off_site, after_school] = Default::default();
    let mut today = Today {
        classes: Classes::new(date, &classes, asked),
        taken: classes.iter().filter(is_in).count(),
        shown,
        absent,
        unmarked,
        out,
        late,
        excused,
        off_site,
        after_school,
        studying: 0,
        disputes: Vec::new(),
    };
    let mut all: Vec<_> = classes.iter().flat_map(|class| class.pupils.iter().map(move |it| (class, it))).collect();
    all.sort_by_key(|(_, (_, settled))| std::cmp::Reverse(settled.as_ref().map_or(0, |it| it.running.days)));
    for (class, (pupil, settled)) in all {
        let row = Row::new(pupil, settled.as_ref(), &days, date, school.language());
        today.add(row, class.state, pupil, settled.as_ref());
    }
    for class in classes.iter().filter(|class| class.state == ClassState::InDispute) {
        today.disputes.push(dispute(class, &days, date, asked)?);
    }
    school.context.settings.note_unknown(&mut reading.notes);
    asked.notes = reading.notes;
    Ok(today)
}
