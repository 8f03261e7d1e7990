//! For the page's marking screens: who there is to mark, the marks so far, and the lines of the file to save.
//!
//! The page only fills marks in between those lines' pieces, so it can save them even if the program has stopped.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::Serialize;

use crate::circle::rule::{CIRCLE_SIZE, Written};
use crate::circle::seating::{Plan, Seating};
use crate::circle::tally::{self, Assumptions, TALLY, Tallied, columns};
use crate::diagnostic::{Cause, Result};
use crate::job::messages;
use crate::job::shared::output::Output;
use crate::job::shared::reporting;
use crate::language::Language;
use crate::output::file::safe_stem;
use crate::output::json;
use crate::people::roster::{self, ROSTER};
use crate::roll_call::day::Day;
use crate::roll_call::handout::Shown;
use crate::roll_call::model::draft::DraftPupil;
use crate::roll_call::register::{roll_header, roll_line};
use crate::school::context::Context;
use crate::school::load::{self, Loaded, Purpose};

#[derive(Serialize)]
struct Class {
    class: String,
    /// Only the list's file name gives the class.
    is_guessed: bool,
    date: Date,
    is_school_day: bool,
    /// The name to save it under, and the files in which it has been taken.
    file: String,
    taken_in: Vec<String>,
    /// Its marks for the day are at fault.
    is_unsettled: bool,
    header: String,
    /// The question and its answer, as HTML, unless the deal no longer matches.
    question: Option<Option<[String; 2]>>,
    pupils: Vec<Pupil>,
}

#[derive(Serialize)]
struct Pupil {
    name: String,
    id: String,
    email: String,
    shown: String,
    line: String,
    mark: String,
    note: String,
}

impl Pupil {
    fn new(DraftPupil { enrolment, day, note }: &DraftPupil, class: &str, date: Date) -> Result<Self> {
        let person = &enrolment.person;
        Ok(Self {
            name: person.name.clone(),
            id: person.id.clone(),
            email: person.email.clone(),
            shown: enrolment.shown_name(),
            line: roll_line(date, class, person)?,
            mark: day.map_or("n/a".into(), Day::written),
            note: note.clone(),
        })
    }
}

/// Each class on a day, as JSON: from a school's folder, a saved roll or register, or a list of names.
pub(super) fn classes(options: &reporting::Options, context: &Context) -> Result<Output> {
    let query = options.query(Purpose::Marking);
    let Loaded { days, questions, mut reading, is_class_guessed, .. } = load::load(&query, context)?;
    let date = days.filter.from.unwrap_or(context.today);
    let language = reading.language;
    let question =
        questions.shown_on(&BTreeSet::from([date]), &mut reading.notes, Shown::plain(language)).remove(&date);
    let mut classes = Vec::new();
    for id in days.school().class_ids() {
        let class = &days.school()[id].name;
        let draft = days.draft(id, date);
        let pupils = draft.iter().flat_map(|draft| &draft.pupils);
        classes.push(Class {
            class: class.clone(),
            is_guessed: is_class_guessed,
            date,
            is_school_day: query.calendar.is_open(date),
            file: format!("{}-{date}.csv", safe_stem(class)),
            taken_in: draft.iter().flat_map(|draft| &draft.files).map(|file| (*file).into()).collect(),
            is_unsettled: draft.is_none(),
            header: roll_header(language)?,
            question: question.as_ref().map(|known| {
                let first = known.as_ref()?.of(class).first()?;
                Some([first.question.clone(), first.answer.clone()])
            }),
            pupils: pupils.map(|pupil| Pupil::new(pupil, class, date)).collect::<Result<_>>()?,
        });
    }
    classes.retain(|class| class.is_unsettled || !class.pupils.is_empty());
    if classes.is_empty() {
        return Err(fault!("roster-nobody", from = date, until = date).into());
    }
    Ok(Output { report: json::document(&classes)?, ..reading.into() })
}

#[derive(Serialize)]
struct Circle {
    group: String,
    date: Option<Date>,
    /// It was made from names alone, so nothing shows yet that the children sat so.
    is_from_list: bool,
    children: Vec<String>,
    code: String,
    header: String,
    lines: Vec<[String; 2]>,
    /// Each sheet's Hurtful cell so far, in English.
    marks: Vec<String>,
    is_top_down: bool,
}

fn marks_of(tallied: &Tallied) -> Vec<String> {
    let mut marks = vec![Vec::new(); tallied.circle.children().len()];
    for seat in &tallied.left {
        marks[*seat].push("left".into());
    }
    for (seat, position) in tallied.circle.slots() {
        marks[seat].push(position.to_string());
    }
    let cell = |(seat, words): (usize, Vec<String>)| {
        if words.is_empty() && !tallied.unread.contains(&seat) { "none".into() } else { words.join(" ") }
    };
    marks.into_iter().enumerate().map(cell).collect()
}

impl Circle {
    fn unmarked(seating: Seating, language: Language) -> Result<Self> {
        Ok(Self {
            code: seating.code(),
            header: columns::header(language)?,
            lines: columns::lines(&seating)?,
            marks: vec![String::new(); seating.children.len()],
            is_top_down: false,
            is_from_list: true,
            date: seating.date,
            group: seating.group,
            children: seating.children,
        })
    }

    /// `number` names it, if its tally does not.
    fn carried_on(tallied: &Tallied, number: usize, language: Language) -> Result<Self> {
        let group = if tallied.group.is_empty() { number.to_string() } else { tallied.group.clone() };
        let seating =
            Seating { group, date: tallied.date, children: tallied.circle.children().map(String::from).collect() };
        Ok(Self {
            marks: marks_of(tallied),
            is_from_list: false,
            is_top_down: tallied.written == Written::TopDown,
            ..Self::unmarked(seating, language)?
        })
    }
}

/// The circles in a tally, filled in or not, or the one that a list of names makes, as JSON.
pub(super) fn seatings(options: &messages::Options, context: &Context) -> Result<Output> {
    let mut reading = options.reading.start(&[TALLY, ROSTER])?;
    let source = || context.host.source(&options.files[0]);
    let assumptions = Assumptions { written: None, date_order: options.date_order, is_draft: true };
    let mut circles = Vec::new();
    match tally::read(reading.open(source())?, &reading.renames, assumptions, &mut reading.notes) {
        Err(error) if error.has_cause(&Cause::NoHeader) => {
            let members =
                roster::read(reading.open(source())?, &reading.renames, options.date_order, &mut reading.notes)?
                    .members;
            let plan = Plan { absent: &[], away: &[], most: *CIRCLE_SIZE.end(), date: context.today, shuffles: false };
            for seating in plan.seat(&members, &mut reading.notes)? {
                circles.push(Circle::unmarked(seating, reading.language)?);
            }
        }
        tallies => {
            for (number, tallied) in (1..).zip(tallies?) {
                circles.push(Circle::carried_on(&tallied.map_err(|faulty| faulty.error)?, number, reading.language)?);
            }
        }
    }
    let report = json::document(&circles)?;
    reading.check()?;
    Ok(Output { report, ..reading.into() })
}
