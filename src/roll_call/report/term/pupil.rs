//! One pupil's dated record. It may go home, so no classmate is in it, not even in a warning.

use askama::Template;
use jiff::civil::Date;
use serde::Serialize;

use super::overview::Overview;
use super::text::flag_lines;
use crate::diagnostic::{Batch, Result};
use crate::output::csv::Csv;
use crate::output::page::{self, filters};
use crate::output::{Cell, Format};
use crate::phrase::Phrase;
use crate::roll_call::day::Times;
use crate::roll_call::model::flags::percent;
use crate::roll_call::model::gaps::{Gaps, Heading};
use crate::roll_call::model::learning::Learning;
use crate::roll_call::model::term::Term;
use crate::roll_call::report::text::{remarks, with_remarks};
use crate::roll_call::report::{Style, aside_text, csv, xlsx};
use crate::roll_call::roll::{Counts, Pupil};
use crate::roll_call::rule::Outcome;
use crate::typed::printable;

#[derive(Template)]
#[template(path = "roll_call/pupil.html")]
struct Record<'a> {
    school: &'a str,
    term: &'a Term<'a>,
    gaps: &'a Gaps<'a>,
    name: String,
    counts: Counts,
    days: Vec<(Date, &'a str, Pupil<'a>)>,
    warnings: usize,
}

impl Record<'_> {
    fn was_asked(&self) -> bool {
        self.days.iter().any(|(.., pupil)| pupil.day.attempts.count() > 0)
    }
}

fn outcome(pupil: &Pupil) -> Phrase {
    with_remarks(&msg!(pupil.day.outcome().label()), remarks(pupil, pupil.note))
}

fn printed_outcome(pupil: &Pupil) -> Phrase {
    with_remarks(&msg!(pupil.day.outcome().printed(pupil.day.attempts.count() > 0)), remarks(pupil, pupil.note))
}

/// The term holds just that pupil's records.
pub(crate) fn render(style: Style, Overview { term, learning, .. }: &Overview, warnings: &Batch) -> Result<Vec<u8>> {
    let mut days = Vec::new();
    for record in &term.records {
        let person = &record.enrolment.person;
        days.extend(record.days().map(|(at, day)| {
            let note = record.notes.iter().find(|(noted, _)| *noted == at).map_or("", |(_, note)| note);
            let times =
                record.times.iter().find(|(timed, _)| *timed == at).map(|(_, times)| *times).unwrap_or_default();
            (term.dates[at], record.class, Pupil { id: &person.id, note, times, ..Pupil::new(&person.name, day) })
        }));
    }
    days.sort_by_key(|(date, ..)| *date);
    let name = term.records.first().map(|record| record.shown_name()).unwrap_or_default();
    let counts = term.records.iter().map(|record| record.counts).sum();
    let language = style.language;
    let rows = days
        .iter()
        .map(|&(date, class, pupil)| (csv::row(Heading { class, date: Some(date) }, pupil, true), pupil.day));
    match style.format {
        Format::Html => page::render(
            &Record { school: style.school, term, gaps: &term.gaps, name, counts, days, warnings: warnings.kept.len() },
            language,
        ),
        Format::Csv => Csv::of(
            csv::COLUMNS.map(Cell::Text),
            term.gaps.unread.iter().map(csv::unread_row).chain(rows.map(|(row, _)| row)),
        ),
        Format::Xlsx => {
            let mut book = xlsx::open(days.len(), &term.gaps, &Batch::default(), language)?;
            let labels = xlsx::Labels::new(language);
            super::table::flagged(&mut book, term, language)?;
            book.sheet("sheet-days", &xlsx::PUPILS, rows.map(|(row, day)| labels.worded(row, day)))?;
            book.finish()
        }
        Format::Json => json(term, learning, &days),
        Format::Text => {
            let lines =
                days.iter().map(|(date, class, pupil)| format!("{date}  {class}  {}", language.say(&outcome(pupil))));
            let flags: String = term.records.iter().map(|record| flag_lines(record, language)).collect();
            let lines: String = lines.map(|line| format!("{}\n", printable(&line))).collect();
            Ok(format!("{}{}\n{flags}\n{lines}", aside_text(&term.gaps, language), printable(&name)).into_bytes())
        }
    }
}

fn json(term: &Term, learning: &Learning, days: &[(Date, &str, Pupil)]) -> Result<Vec<u8>> {
    #[derive(Serialize)]
    struct Dated<'a> {
        date: Date,
        class: &'a str,
        outcome: &'static str,
        attempts: usize,
        status: Option<&'static str>,
        note: Option<&'a str>,
        #[serde(flatten)]
        times: Times,
    }
    let record = days.iter().map(|&(date, class, Pupil { day, note, times, .. })| {
        let outcome = day.outcome().code();
        let attempts = day.attempts.count();
        let status = day.presence.status();
        Dated { date, class, outcome, attempts, status, note: Some(note).filter(|note| !note.is_empty()), times }
    });
    super::json(term, learning, std::collections::BTreeMap::from([("record", record.collect::<Vec<_>>())]))
}
