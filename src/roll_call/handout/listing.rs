//! The days' questions and answers, as text and as JSON.

use jiff::civil::Date;
use serde::Serialize;

use crate::diagnostic::Result;
use crate::output::json;
use crate::questions::tries::{Asking, Try};
use crate::typed::printable;

pub(crate) fn text(days: &[Asking]) -> Vec<u8> {
    let line = |day: &Asking| {
        let first = &day.plain[0];
        let options: String =
            ('A'..).zip(&first.options).map(|(letter, option)| format!(" {letter}) {}", option.plain)).collect();
        let answer = first.letter().map_or_else(|| first.answer.plain.clone(), String::from);
        format!("{} {}{options} → {answer}", day.date, first.stem.plain).replace('\n', " ")
    };
    days.iter().flat_map(|day| format!("{}\n", printable(&line(day))).into_bytes()).collect()
}

#[derive(Serialize)]
struct Document<'a, S> {
    secret: &'a str,
    days: Vec<Dated<'a>>,
    skipped: S,
    deal: &'a str,
}

#[derive(Serialize)]
struct Dated<'a> {
    date: Date,
    #[serde(flatten)]
    first: Listed<'a>,
    tries: Vec<Listed<'a>>,
    topic: Option<&'a str>,
    allowed: usize,
}

#[derive(Serialize)]
struct Listed<'a> {
    text: &'a str,
    options: Vec<&'a str>,
    answer: &'a str,
    letter: Option<char>,
}

fn listed(one: &Try) -> Listed<'_> {
    let options = one.options.iter().map(|option| option.plain.as_str()).collect();
    Listed { text: &one.stem.plain, options, answer: &one.answer.plain, letter: one.letter() }
}

pub(crate) fn json(secret: &str, deal: &str, days: &[Asking], skipped: impl Serialize) -> Result<Vec<u8>> {
    let days = days.iter().map(|day| Dated {
        date: day.date,
        first: listed(&day.plain[0]),
        tries: day.tries.iter().map(listed).collect(),
        topic: Some(day.topic.as_str()).filter(|topic| !topic.is_empty()),
        allowed: day.allowed(),
    });
    json::document(&Document { secret, days: days.collect(), skipped, deal })
}
