//! A schedule of puzzles: its listing, the pupils' sheets and the teacher's key.

use askama::Template;
use jiff::civil::Date;
use serde::Serialize;

use super::qr::Qr;
use crate::calendar::Calendar;
use crate::date::shown;
use crate::diagnostic::{Batch, Result};
use crate::language::Language;
use crate::output::Format;
use crate::output::file::File;
use crate::output::json::{self, Each};
use crate::output::page::{self, filters};
use crate::phrase::Phrase;
use crate::questions::maths::html;
use crate::wifi::puzzle::Puzzle;

pub(crate) fn text(puzzles: &[Puzzle]) -> Vec<u8> {
    puzzles
        .iter()
        .flat_map(|puzzle| format!("{} {} {}\n", puzzle.from, puzzle.until, puzzle.password).into_bytes())
        .collect()
}

/// How many bytes of questions these have.
pub(crate) fn size(puzzles: &[Puzzle]) -> usize {
    let questions = puzzles.iter().flat_map(|puzzle| &puzzle.questions).map(|dealt| dealt.question);
    questions
        .flat_map(|question| [&question.stem].into_iter().chain(&question.options))
        .map(|text| text.plain.len())
        .sum()
}

/// The calendar is the school's as it is now, which may have closed days since the deal.
pub(crate) fn json(
    secret: &str,
    deal: &str,
    (puzzles, calendar): (&[Puzzle], &Calendar),
    skipped: impl Serialize,
) -> Result<Vec<u8>> {
    #[derive(Serialize)]
    struct Document<'a, P, S> {
        secret: &'a str,
        puzzles: P,
        skipped: S,
        deal: &'a str,
    }
    #[derive(Serialize)]
    struct Dated<'a> {
        from: Date,
        until: Date,
        password: &'a str,
        questions: Vec<Question<'a>>,
        /// The day on which to set the password.
        due: Option<Date>,
    }
    #[derive(Serialize)]
    struct Question<'a> {
        text: &'a str,
        options: Vec<&'a str>,
        answer: char,
    }
    let puzzles = Each(|| {
        puzzles.iter().map(|Puzzle { from, until, password, questions, .. }| {
            let questions = questions.iter().map(|dealt| Question {
                text: &dealt.question.stem.plain,
                options: dealt.options.iter().map(|option| option.plain.as_str()).collect(),
                answer: dealt.answer.letter(),
            });
            Dated {
                from: *from,
                until: *until,
                password,
                questions: questions.collect(),
                due: calendar.days(*from).next(),
            }
        })
    });
    json::document(&Document { secret, puzzles, skipped, deal })
}

/// All that a pupil may see of a puzzle. It has no answer, so no template can leak one.
struct Sheet<'a> {
    days: Phrase,
    code: &'a str,
    questions: Vec<(String, Vec<String>)>,
    /// The most options that any question has.
    letters: usize,
}

#[derive(Template)]
#[template(path = "wifi/sheets.html")]
struct Sheets<'a> {
    sheets: Vec<Sheet<'a>>,
    ssid: Option<&'a str>,
}

#[derive(Template)]
#[template(path = "wifi/key.html")]
struct Key<'a> {
    puzzles: &'a [Puzzle<'a>],
    ssid: Option<&'a str>,
    settings: &'a [Phrase],
    command: &'a str,
    warnings: &'a Batch,
}

fn days(puzzle: &Puzzle) -> Phrase {
    let last = shown("medium", &puzzle.until);
    if puzzle.from == puzzle.until { last } else { msg!("date-range", first = shown("brief", &puzzle.from), last) }
}

/// `sheets.html` and `key.html`. `reprint` is the settings in words, and the command.
pub(crate) fn pages(
    puzzles: &[Puzzle],
    ssid: Option<&str>,
    reprint: (&[Phrase], &str),
    warnings: &Batch,
    language: Language,
) -> Result<Vec<File>> {
    let sheets = puzzles.iter().map(|puzzle| {
        let questions = puzzle
            .questions
            .iter()
            .map(|dealt| (html(&dealt.question.stem), dealt.options.iter().map(|option| html(option)).collect()));
        let letters = puzzle.questions.iter().map(|dealt| dealt.options.len()).max().unwrap_or(0);
        Sheet { days: days(puzzle), code: &puzzle.code, questions: questions.collect(), letters }
    });
    let sheets = page::render(&Sheets { sheets: sheets.collect(), ssid }, language)?;
    let key = page::render(&Key { puzzles, ssid, settings: reprint.0, command: reprint.1, warnings }, language)?;
    Ok(vec![File::new("sheets", Format::Html, sheets), File::new("key", Format::Html, key).private()])
}
