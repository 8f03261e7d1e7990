//! One class's questions for a week, and a teacher's own bank as it was read.

use jiff::ToSpan;
use jiff::civil::Date;
use serde::Serialize;

use super::Asked;
use super::documents::{self, Document};
use super::upload::Upload;
use crate::diagnostic::{Batch, Result};
use crate::questions::bank::{CHOICES, QUESTIONS};
use crate::questions::sift::Bank;
use crate::questions::tries::Try;
use crate::roll_call::handout::pages::Printing;
use crate::roll_call::handout::{ByClass, Shown};
use crate::school::change::{check_year, pupils};
use crate::school::plans::Routine;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Week {
    #[cfg_attr(test, ts(type = "string"))]
    monday: Date,
    /// If today is in the week, and has one.
    todays: Option<Shown>,
    /// Slides, a key and slips. There are none if the week has no question.
    pages: Vec<Document>,
}

pub(super) fn week(class: &str, day: Date, asked: &mut Asked) -> Result<Week> {
    check_year(day)?;
    let school = asked.school;
    let monday = day.saturating_sub(day.weekday().to_monday_zero_offset().days());
    let sunday = monday.saturating_add(6.days());
    let mut questions = school.questions(&(monday..=sunday), &mut asked.notes)?;
    questions.recorded.forget_unasked();
    let days = school.calendar.days(monday).take_while(|day| *day <= sunday);
    let dealt = days.filter_map(|day| questions.asking(Some(class), day).transpose()).collect::<Result<Vec<_>>>()?;
    let todays = dealt.iter().find(|asking| asking.date == school.context.today);
    let todays = todays.map(|it| Shown::all(&it.plain, school.language())).transpose()?.into_iter().flatten().next();
    if dealt.is_empty() {
        return Ok(Week { monday, todays, pages: Vec::new() });
    }
    let mut rows = crate::people::roster::distinct(school.members()?, &mut Default::default());
    rows.retain(|row| pupils::is_in(row, class));
    rows.iter_mut().for_each(|row| row.person.class = class.into());
    let warnings = &Batch::default();
    let printing =
        Printing { roster: Some(&rows), settings: &[], command: "", warnings, language: school.own_language() };
    let mut files = printing.files(&ByClass { usual: Vec::new(), own: vec![(class.into(), dealt)] })?;
    // A class's own pages are named after it, and here there are no others.
    for (file, name) in files.iter_mut().zip(["slides.html", "key.html"]) {
        file.name = name.into();
    }
    Ok(Week { monday, todays, pages: documents::all(files) })
}

/// Those that the routine can use.
pub(super) fn preview(file: &Upload, routine: Routine, asked: &mut Asked) -> Result<Vec<Shown>> {
    let language = asked.school.language();
    let (found, mut notes) = file.questions(if routine == Routine::Puzzles { CHOICES } else { QUESTIONS }, language)?;
    let bank = if routine == Routine::Puzzles { Bank::of_choices(found) } else { Bank::new(found) };
    bank.review(bank.usable.is_empty().then(|| fault!("bank-none-usable")), false, true, &mut notes);
    notes.check()?;
    asked.notes = notes;
    Shown::all(&bank.usable.iter().map(Try::as_written).collect::<Vec<_>>(), language)
}
