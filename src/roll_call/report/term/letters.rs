//! A letter home for each pupil who needs help. It has that child's facts and dates, and nothing about any other.

use askama::Template;
use jiff::civil::Date;

use crate::date::shown;
use crate::diagnostic::{Batch, Level, Result};
use crate::output::page::{self, filters};
use crate::phrase::Phrase;
use crate::roll_call::day::{Day, Presence};
use crate::roll_call::model::flags::Concern;
use crate::roll_call::model::gaps::Gaps;
use crate::roll_call::model::record::Record;
use crate::roll_call::model::term::Term;
use crate::roll_call::model::watch;
use crate::roll_call::report::Style;
use crate::roll_call::rule::Outcome;

/// Only the latest of each kind are listed, so that a letter is one page.
const MOST_DATES: usize = 60;

#[derive(Template)]
#[template(path = "roll_call/letters.html")]
struct Letters<'a> {
    school: &'a str,
    today: Date,
    letters: Vec<Letter<'a>>,
    gaps: &'a Gaps<'a>,
    warnings: usize,
}

struct Letter<'a> {
    name: &'a str,
    class: &'a str,
    paragraphs: Vec<Paragraph>,
}

struct Paragraph {
    text: Phrase,
    dates: Vec<Phrase>,
}

impl From<Phrase> for Paragraph {
    fn from(text: Phrase) -> Self {
        Self { text, dates: Vec::new() }
    }
}

/// Whom the letters are for.
pub(crate) enum Addressees {
    NeedingHelp,
    /// The one pupil whose records the term holds, flagged or not.
    ChosenPupil,
}

pub(crate) fn render(style: Style, term: &Term, to: &Addressees, today: Date, warnings: &Batch) -> Result<Vec<u8>> {
    let latest_records: Vec<&Record> = match to {
        Addressees::NeedingHelp => term.records.iter().filter(|record| !concerns(record).is_empty()).collect(),
        Addressees::ChosenPupil => {
            term.records.iter().max_by_key(|record| record.days().last().map(|(at, _)| at)).into_iter().collect()
        }
    };
    let letters = latest_records
        .into_iter()
        .filter(|record| !record.lately.has_left)
        .filter_map(|record| letter(record, &term.days_of_child(record)))
        .collect();
    let warnings = warnings.kept.iter().filter(|message| message.level != Level::Note).count();
    page::render(&Letters { school: style.school, today, letters, gaps: &term.gaps, warnings }, style.language)
}

/// Absence is not worth a letter if there has been none lately.
fn concerns(record: &Record) -> Vec<Concern> {
    let all = record.reasons().map(|flag| flag.concern);
    all.filter(|concern| *concern != Concern::Absence || record.lately.was_absent).collect()
}

fn letter<'a>(record: &'a Record, days: &[(Date, Day)]) -> Option<Letter<'a>> {
    let name = record.enrolment.person.name.as_str();
    let concerns = concerns(record);
    let has = |concern| concerns.contains(&concern);
    let (first, last) = (shown("long", &days.first()?.0), shown("long", &days.last()?.0));
    let in_school = days.iter().filter(|(_, day)| day.is_in_school()).count();
    let missed = [
        dates("letter-dates-absent", days, |day| day.presence == Presence::Absent),
        dates("letter-dates-excused", days, |day| day.presence == Presence::Excused),
        dates("letter-dates-unmarked", days, |day| day.presence == Presence::Unmarked),
    ];
    let attendance = Paragraph {
        text: msg!("letter-attendance", name, first, last, in_school, days = days.len()),
        dates: missed.into_iter().flatten().collect(),
    };
    let mut paragraphs = Vec::new();
    if has(Concern::Absence) {
        paragraphs.extend([msg!("letter-missed", name).into(), attendance, msg!("letter-help-absence").into()]);
    } else if concerns.is_empty() {
        paragraphs.extend([msg!("letter-news", name).into(), attendance]);
    }
    if has(Concern::Lateness) {
        let late_days = dates("letter-dates-late", watch::split(days).1, |day| day.presence == Presence::Late);
        paragraphs.push(Paragraph { text: msg!("letter-late", name), dates: late_days.into_iter().collect() });
    }
    if has(Concern::Learning) {
        let hard_days = dates("letter-dates-hard", days, |day| day.outcome() == Outcome::Remedial);
        paragraphs.push(Paragraph { text: msg!("letter-learning", name), dates: hard_days.into_iter().collect() });
        paragraphs.push(msg!("letter-help-learning").into());
    }
    Some(Letter { name, class: record.class, paragraphs })
}

fn dates(id: &'static str, days: &[(Date, Day)], fits: impl Fn(Day) -> bool) -> Option<Phrase> {
    let all: Vec<Phrase> = days.iter().filter(|(_, day)| fits(*day)).map(|(date, _)| shown("short", date)).collect();
    let earlier = all.len().saturating_sub(MOST_DATES);
    let listed = msg!(id, dates = all[earlier..].to_vec());
    let line = if earlier > 0 { msg!("letter-dates-earlier", listed, count = earlier) } else { listed };
    (!all.is_empty()).then_some(line)
}
