//! The day's question on paper and on the screen: slides, named slips and the tutors' key.

use askama::Template;
use jiff::civil::Date;
use serde::Serialize;

use crate::diagnostic::{Batch, Result};
use crate::language::Language;
use crate::output::file::File;
use crate::output::page::{self, filters};
use crate::output::{Format, json};
use crate::people::classes::by_class;
use crate::people::person::shown_names;
use crate::people::roster::Member;
use crate::phrase::Phrase;
use crate::questions::daily::Daily;
use crate::questions::maths::html;
use crate::typed::printable;

/// The most bytes of slips, which is several terms' for a large school.
const SLIPS_LIMIT: usize = 50 << 20;

/// All that a pupil may see of a question. It has no answer, so no template can leak one.
#[derive(Template)]
#[template(path = "question.html")]
struct Asked {
    stem: String,
    options: Vec<String>,
}

#[derive(Template)]
#[template(path = "roll_call/slides.html")]
struct Slides<'a> {
    days: &'a [(Date, String)],
}

#[derive(Template)]
#[template(path = "roll_call/slips.html")]
struct Slips<'a> {
    /// The class, the date, the question and the pupils.
    pages: Vec<(&'a str, Date, &'a str, Vec<&'a str>)>,
}

#[derive(Template)]
#[template(path = "roll_call/key.html")]
struct Key<'a> {
    days: Vec<(Date, &'a str, String)>,
    settings: &'a [Phrase],
    command: &'a str,
    warnings: &'a Batch,
}

pub(crate) fn question(day: &Daily, language: Language) -> Result<String> {
    page::part(
        &Asked { stem: html(&day.question.stem), options: day.options.iter().map(|option| html(option)).collect() },
        language,
    )
}

fn letter(day: &Daily) -> Option<char> {
    ('A'..).nth(day.right?)
}

/// As HTML.
pub(crate) fn answer(day: &Daily) -> String {
    letter(day).map(|letter| format!("{letter}) ")).unwrap_or_default() + &html(day.question.answer())
}

pub(crate) fn text(days: &[Daily]) -> Vec<u8> {
    let line = |day: &Daily| {
        let options: String =
            ('A'..).zip(&day.options).map(|(letter, option)| format!(" {letter}) {}", option.plain)).collect();
        let answer = letter(day).map_or_else(|| day.question.answer().plain.clone(), String::from);
        format!("{} {}{options} → {answer}", day.date, day.question.stem.plain).replace('\n', " ")
    };
    days.iter().flat_map(|day| format!("{}\n", printable(&line(day))).into_bytes()).collect()
}

pub(crate) fn json(secret: &str, deal: &str, days: &[Daily], skipped: impl Serialize) -> Result<Vec<u8>> {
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
        text: &'a str,
        options: Vec<&'a str>,
        answer: &'a str,
        letter: Option<char>,
    }
    let days = days.iter().map(|day| {
        let options = day.options.iter().map(|option| option.plain.as_str()).collect();
        Dated {
            date: day.date,
            text: &day.question.stem.plain,
            options,
            answer: &day.question.answer().plain,
            letter: letter(day),
        }
    });
    json::document(&Document { secret, days: days.collect(), skipped, deal })
}

/// `slides.html` and `key.html`, and with a roster `slips.html`. `reprint` is the settings in words, and the command.
pub(crate) fn pages(
    dealt: &[Daily],
    roster: Option<&[Member]>,
    reprint: (&[Phrase], &str),
    warnings: &Batch,
    language: Language,
) -> Result<Vec<File>> {
    let days = dealt.iter().map(|day| Ok((day.date, question(day, language)?))).collect::<Result<Vec<_>>>()?;
    let answers = days.iter().zip(dealt).map(|((date, question), day)| (*date, question.as_str(), answer(day)));
    let key = Key { days: answers.collect(), settings: reprint.0, command: reprint.1, warnings };
    let mut files = vec![
        File::new("slides", Format::Html, page::render(&Slides { days: &days }, language)?),
        File::new("key", Format::Html, page::render(&key, language)?).private(),
    ];
    let Some(roster) = roster else { return Ok(files) };
    if days.iter().map(|(_, question)| question.len() + 200).sum::<usize>().saturating_mul(roster.len()) > SLIPS_LIMIT {
        return Err(fault!("slips-large").option("--until DATE").into());
    }
    let classes = by_class(roster, |member| &member.person.class);
    let names: Vec<Vec<String>> = classes
        .iter()
        .map(|(_, members)| shown_names(&members.iter().map(|it| &it.person).collect::<Vec<_>>()))
        .collect();
    let pages = classes.iter().zip(&names).flat_map(|((class, members), names)| {
        days.iter().map(move |(date, question)| {
            let expected = members.iter().zip(names).filter(|(member, _)| member.is_enrolled(*date));
            (class.as_str(), *date, question.as_str(), expected.map(|(_, name)| name.as_str()).collect::<Vec<_>>())
        })
    });
    let slips = Slips { pages: pages.filter(|page| !page.3.is_empty()).collect() };
    files.push(File::new("slips", Format::Html, page::render(&slips, language)?));
    Ok(files)
}
