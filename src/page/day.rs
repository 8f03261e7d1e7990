//! For Today and the roll: every class on one day, as the tutors saved it and as it stands after the office's entries.

use std::collections::BTreeSet;

use foldhash::HashMap;
use jiff::civil::Date;
use serde::Serialize;

use crate::diagnostic::Result;
use crate::job::shared::output::Output;
use crate::people::child_key::ChildKey;
use crate::roll_call::day::Times;
use crate::school::School;
use crate::school::change::roll;

use crate::job::shared::reporting;
use crate::output::json;
use crate::questions::tries::Asking;
use crate::roll_call::handout::{ForCards, Shown};
use crate::roll_call::mark::{Mark, class_stem};
use crate::roll_call::model::days::Days;
use crate::roll_call::model::saved::SavedPupil;
use crate::roll_call::model::settle::PupilDay;
use crate::roll_call::office::rule::Status;
use crate::school::context::Context;
use crate::school::load::{self, Loaded, Purpose};

#[derive(Serialize)]
struct SchoolDay<'a> {
    date: Date,
    is_school_day: bool,
    classes: Vec<Class<'a>>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
enum State {
    NotTaken,
    Asking,
    Taken,
    /// Its marks were set aside.
    Unread,
    /// Some of its marks disagree, and a further one would settle each.
    InDispute,
}

#[derive(Serialize)]
struct Class<'a> {
    name: &'a str,
    state: State,
    /// Its name, as part of a file's.
    stem: String,
    #[serde(flatten)]
    questions: &'a Questions,
    pupils: Vec<Pupil<'a>>,
}

/// Both are empty with no question.
#[derive(Clone, Default, Serialize)]
struct Questions {
    allowed: usize,
    tries: Vec<Shown>,
    card_tries: Vec<ForCards>,
}

#[derive(Serialize)]
struct Pupil<'a> {
    class: &'a str,
    name: &'a str,
    id: &'a str,
    email: &'a str,
    shown: String,
    phone: &'a str,
    card: Option<u8>,
    mark: Mark,
    key: Option<ChildKey>,
    versions: Vec<Mark>,
    /// What a new mark replaces. It is given only for a class that is asked for by itself.
    saw: Vec<String>,
    #[serde(flatten)]
    times: Times,
    office_status: Option<Status>,
    office_notes: Vec<&'a str>,
    /// Once the class has been taken, if the pupil was expected.
    day: Option<Settled>,
}

#[derive(Serialize)]
struct Settled {
    outcome: &'static str,
    status: Option<&'static str>,
    note: String,
    days_running: u32,
    may_be_longer: bool,
}

impl From<&PupilDay<'_>> for Settled {
    fn from(pupil: &PupilDay) -> Self {
        Self {
            outcome: pupil.day.outcome().code(),
            status: pupil.day.presence.status(),
            note: pupil.note.to_string(),
            days_running: pupil.running.at_least().unwrap_or(pupil.running.days),
            may_be_longer: pupil.running.at_least().is_some(),
        }
    }
}

pub(super) fn classes(options: &reporting::Options, context: &Context) -> Result<Output> {
    let query = options.query(Purpose::Morning);
    let Loaded { days, questions, mut reading, .. } = load::load(&query, context)?;
    let date = days.filter.from.unwrap_or(context.today);
    let mut states = HashMap::default();
    let mut settled = HashMap::default();
    let gaps = days.lend(&mut reading.notes, |taken| {
        states.insert(taken.heading.class, if taken.still_trying > 0 { State::Asking } else { State::Taken });
        settled.extend(taken.pupils.iter().map(|pupil| (pupil.who, Settled::from(pupil))));
    })?;
    for class in gaps.unread.iter().filter_map(|unread| unread.class.as_deref()) {
        states.entry(class).or_insert(State::Unread);
    }
    let language = reading.language;
    let show = |asking: &Asking| {
        Ok(Questions {
            allowed: asking.allowed(),
            tries: Shown::all(&asking.plain, language)?,
            card_tries: ForCards::all(&asking.tries, language)?,
        })
    };
    let mut questions = questions.shown_on(&BTreeSet::from([date]), &mut reading.notes, show);
    let questions = questions.remove(&date).flatten();
    let no_questions = Questions::default();

    let mut classes = Vec::new();
    for id in days.school().class_ids().filter(|id| days.filter.has_class(&days.school()[*id].name)) {
        let name = days.school()[id].name.as_str();
        let saved = days.saved(id, date);
        let is_in_dispute = saved.iter().flatten().any(|pupil| !pupil.versions.is_empty());
        let state = match states.get(name) {
            _ if saved.is_none() => State::Unread,
            _ if is_in_dispute => State::InDispute,
            state => state.copied().unwrap_or(State::NotTaken),
        };
        let saved = saved.unwrap_or_else(|| days.unmarked(id, date));
        let pupils = saved.into_iter().map(|own| pupil(settled.remove(&own.who), own, &days, date));
        classes.push(Class {
            name,
            state,
            stem: class_stem(name),
            questions: questions.as_ref().map_or(&no_questions, |questions| questions.of(name)),
            pupils: pupils.collect(),
        });
    }
    classes.retain(|class| !class.pupils.is_empty());
    if let ([only], [folder]) = (&mut classes[..], query.files) {
        let children: Vec<ChildKey> = only.pupils.iter().filter_map(|pupil| pupil.key).collect();
        let mut standing = roll::standing_for(&School::new(folder, language, context)?, only.name, date, &children)?;
        for pupil in &mut only.pupils {
            pupil.saw = pupil.key.and_then(|key| standing.remove(&key)).unwrap_or_default();
        }
    }
    let report = json::document(&SchoolDay { date, is_school_day: query.calendar.is_open(date), classes })?;
    Ok(Output { report, ..reading.into() })
}

fn pupil(day: Option<Settled>, SavedPupil { who, mark, versions }: SavedPupil, days: &Days, date: Date) -> Pupil<'_> {
    let enrolment = &days.school()[who];
    let office = days.office_says(who, date);
    Pupil {
        class: &days.school()[enrolment.class].name,
        name: &enrolment.person.name,
        id: &enrolment.person.id,
        email: &enrolment.person.email,
        shown: enrolment.shown_name(),
        phone: enrolment.phone(),
        card: enrolment.card(),
        office_status: office.status,
        office_notes: office.notes,
        times: office.times,
        key: enrolment.key,
        saw: Vec::new(),
        versions,
        mark,
        day,
    }
}
