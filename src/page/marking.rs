//! For the page's marking screens: who there is to mark, the marks so far, and the lines of the file to save.
//!
//! The page only fills marks in between those lines' pieces, so it can save them even if the program has stopped.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::Serialize;

use crate::diagnostic::Result;
use crate::job::shared::context::{Context, Output};
use crate::job::shared::marks::{self, Start};
use crate::job::{messages, questions};
use crate::messages::rule::{CIRCLE_SIZE, Written};
use crate::messages::seating::{Plan, Seating};
use crate::messages::tally::{self, Assumptions, TALLY, Tallied, columns};
use crate::output::file::safe_stem;
use crate::output::json;
use crate::people::person::told_apart;
use crate::people::roster::{self, ROSTER};
use crate::roll_call::day::Day;
use crate::roll_call::layout::assumptions::FileName;
use crate::roll_call::layout::{self};
use crate::roll_call::ledger::Ledger;
use crate::roll_call::model::days::{Days, Request};
use crate::roll_call::model::filter::Filter;
use crate::roll_call::register::{roll_header, roll_line};
use crate::roll_call::report::is_report;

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

/// Each class on a day, as JSON: from a school's folder, a saved roll or register, or a list of names.
pub(crate) fn classes(options: &marks::Options, context: &Context) -> Result<Output> {
    let Start { mut reading, assumptions, mut roster, sources, .. } = options.start(context)?;
    let mut ledger = Ledger::default();
    let mut failed = reading.each(sources, is_report, |input, renames, notes| {
        layout::read(input, renames, &assumptions, &mut ledger, notes)
    });
    let list = options.roster.as_ref().unwrap_or(&options.files[0]);
    if roster.is_none() && failed.pop_if(|(.., error)| error.lacks_header()).is_some() {
        let members = roster::read(
            reading.open(context.host.source(list))?,
            &reading.renames,
            assumptions.date_order,
            &mut reading.notes,
        )?;
        roster = Some(roster::distinct(members, &mut reading.notes).into_iter().map(Into::into).collect());
    }
    let class = FileName::read(&context.host.source(list).file_name).class_of_list(&assumptions.class);
    let mut is_guessed = false;
    for member in roster
        .iter_mut()
        .flatten()
        .filter(|member| member.person.class.is_empty() && ledger.marked_dates().next().is_none())
    {
        std::rc::Rc::make_mut(member).person.class = class.clone();
        is_guessed = assumptions.class.trim().is_empty();
    }
    let date = options.settle(&mut ledger, failed, &mut reading, context.today)?.from.unwrap_or(context.today);
    let notes = &mut reading.notes;
    let language = reading.language;
    let filter = Filter { from: Some(date), until: Some(date), classes: Vec::new(), due: Some(date) };
    let days = Days::new(
        ledger,
        roster.as_deref(),
        Request {
            filter,
            needs_dates: Some(msg!("undated-chosen")),
            on_fault: crate::diagnostic::OnFault::new(options.keep_going),
        },
        notes,
    )?;
    let question = questions::of_days(&BTreeSet::from([date]), language, context, notes).remove(&date);
    let mut classes = Vec::new();
    for (index, class) in days.school().class_ids().map(|id| (id, &days.school()[id].name)) {
        let draft = days.draft(index, date);
        let pupils = draft.iter().flat_map(|draft| &draft.pupils).map(
            |crate::roll_call::model::draft::DraftPupil { enrolment, day, note }| {
                let person = &enrolment.person;
                let name = person.name.clone();
                let id = person.id.clone();
                let email = person.email.clone();
                let shown = told_apart(&person.name, enrolment.detail());
                Ok(Pupil {
                    name,
                    id,
                    email,
                    shown,
                    line: roll_line(date, class, person)?,
                    mark: day.map_or("n/a".into(), Day::written),
                    note: (*note).into(),
                })
            },
        );
        classes.push(Class {
            class: class.clone(),
            is_guessed,
            date,
            is_school_day: options.school_days.calendar().is_open(date),
            file: format!("{}-{date}.csv", safe_stem(class)),
            taken_in: draft.iter().flat_map(|draft| &draft.files).map(|file| (*file).into()).collect(),
            is_unsettled: draft.is_none(),
            header: roll_header(language)?,
            question: question.clone(),
            pupils: pupils.collect::<Result<_>>()?,
        });
    }
    classes.retain(|class| class.is_unsettled || !class.pupils.is_empty());
    if classes.is_empty() {
        return Err(fault!("roster-nobody", from = date, until = date).into());
    }
    Ok(Output { report: json::document(&classes)?, ..reading.output() })
}

#[derive(Serialize)]
struct Circle {
    group: String,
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

/// The circles in a tally, filled in or not, or the one that a list of names makes, as JSON.
pub(crate) fn seatings(options: &messages::Options, context: &Context) -> Result<Output> {
    let mut reading = options.reading.start(&[TALLY, ROSTER])?;
    let source = || context.host.source(&options.files[0]);
    let assumptions = Assumptions { written: None, date_order: options.date_order, is_draft: true };
    let language = reading.language;
    let circle = |seating: Seating, marks, is_top_down| {
        let code = seating.code();
        let lines = columns::lines(&seating)?;
        Ok(Circle {
            group: seating.group,
            children: seating.children,
            code,
            header: columns::header(language)?,
            lines,
            marks,
            is_top_down,
        })
    };
    let circles: Result<Vec<Circle>> =
        match tally::read(reading.open(source())?, &reading.renames, assumptions, &mut reading.notes) {
            Err(error) if error.lacks_header() => {
                let members = roster::read(
                    reading.open(source())?,
                    &reading.renames,
                    assumptions.date_order,
                    &mut reading.notes,
                )?;
                let seatings = Plan { absent: &[], most: *CIRCLE_SIZE.end(), date: context.today, shuffles: false }
                    .seat(&members, &mut reading.notes)?;
                seatings
                    .into_iter()
                    .map(|seating| (vec![String::new(); seating.children.len()], seating))
                    .map(|(marks, it)| circle(it, marks, false))
                    .collect()
            }
            circles => {
                let circles = (1..).zip(circles?).map(|(number, tallied)| {
                    let tallied = tallied.map_err(|faulty| faulty.error)?;
                    let group = if tallied.group.is_empty() { format!("{number}") } else { tallied.group.clone() };
                    let seating = Seating {
                        group,
                        date: tallied.date,
                        children: tallied.circle.children().map(String::from).collect(),
                    };
                    circle(seating, marks_of(&tallied), tallied.written == Written::TopDown)
                });
                circles.collect()
            }
        };
    let report = json::document(&circles?)?;
    reading.check()?;
    Ok(Output { report, ..reading.output() })
}
