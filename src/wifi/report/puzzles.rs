//! A schedule of puzzles: its listing, the pupils' sheets and the teacher's key.

use std::collections::HashMap;

use askama::Template;
use jiff::civil::Date;
use serde::Serialize;

use super::qr::Qr;
use crate::diagnostic::{Batch, Diagnostic, Notes, Result, quoted};
use crate::output::file::File;
use crate::output::json::{self, Each};
use crate::output::{Format, page};
use crate::wifi::bank::Unusable;
use crate::wifi::maths;
use crate::wifi::puzzle::Puzzle;
use crate::wifi::text::Text;

pub(crate) fn text(puzzles: &[Puzzle]) -> Vec<u8> {
    puzzles
        .iter()
        .flat_map(|puzzle| format!("{} {} {}\n", puzzle.from, puzzle.until, puzzle.password).into_bytes())
        .collect()
}

pub(crate) fn json(secret: &str, puzzles: &[Puzzle], skipped: &[Unusable]) -> Result<Vec<u8>> {
    #[derive(Serialize)]
    struct Document<'a, P, S> {
        secret: &'a str,
        puzzles: P,
        skipped: S,
    }
    #[derive(Serialize)]
    struct Dated<'a> {
        from: Date,
        until: Date,
        password: &'a str,
        questions: Vec<Question>,
    }
    #[derive(Serialize)]
    struct Question {
        text: String,
        options: Vec<String>,
        answer: char,
    }
    #[derive(Serialize)]
    struct Skipped<'a> {
        file: &'a str,
        line: u64,
        reason: &'a str,
    }
    let puzzles = Each(|| {
        puzzles.iter().map(|Puzzle { from, until, password, questions, .. }| {
            let questions = questions.iter().map(|dealt| Question {
                text: dealt.question.stem.plain(),
                options: dealt.options.iter().map(|option| option.plain()).collect(),
                answer: dealt.answer.letter(),
            });
            Dated { from: *from, until: *until, password, questions: questions.collect() }
        })
    });
    let skipped = Each(|| {
        skipped.iter().map(|Unusable { place, reason }| Skipped { file: &place.file, line: place.line, reason })
    });
    json::document(&Document { secret, puzzles, skipped })
}

/// The HTML, with MathML, of each stem and option that was dealt.
struct Typeset<'a>(HashMap<&'a Text, String>);

impl Typeset<'_> {
    fn of(&self, text: &Text) -> &str {
        self.0.get(text).map_or("", String::as_str)
    }
}

/// All that a pupil may see of a puzzle. It has no answer, so no template can leak one.
struct Sheet<'a> {
    days: String,
    code: &'a str,
    questions: Vec<(&'a str, Vec<&'a str>)>,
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
    typeset: &'a Typeset<'a>,
    about: &'a About<'a>,
    warnings: &'a Batch,
}

/// What the key says besides the puzzles.
pub(crate) struct About<'a> {
    pub(crate) ssid: Option<&'a str>,
    pub(crate) secret: &'a str,
    pub(crate) start: Date,
    /// The command that deals these puzzles again.
    pub(crate) reprint: String,
    pub(crate) bank_size: usize,
    pub(crate) repeated: usize,
}

fn days(puzzle: &Puzzle) -> String {
    let last = puzzle.until.strftime("%a %-d %b %Y");
    if puzzle.from == puzzle.until {
        last.to_string()
    } else {
        format!("{} to {last}", puzzle.from.strftime("%a %-d %b"))
    }
}

/// `sheets.html` and `key.html`.
pub(crate) fn pages(puzzles: &[Puzzle], about: &About, notes: &mut Notes) -> Result<Vec<File>> {
    let mut typeset = Typeset(HashMap::new());
    for question in puzzles.iter().flat_map(|puzzle| &puzzle.questions).map(|dealt| dealt.question) {
        for text in [&question.stem].into_iter().chain(&question.options) {
            typeset.0.entry(text).or_insert_with(|| {
                maths::render(text, |formula| {
                    let what = format!("the TeX {} cannot be set as maths, and is shown as typed", quoted(formula));
                    notes.warn(Diagnostic::new(what, "correct or simplify it").at(question.place.clone()));
                })
            });
        }
    }
    notes.check()?;
    let sheets = puzzles.iter().map(|puzzle| {
        let questions = puzzle.questions.iter().map(|dealt| {
            (typeset.of(&dealt.question.stem), dealt.options.iter().map(|option| typeset.of(option)).collect())
        });
        let letters = puzzle.questions.iter().map(|dealt| dealt.options.len()).max().unwrap_or(0);
        Sheet { days: days(puzzle), code: &puzzle.code, questions: questions.collect(), letters }
    });
    let sheets = page::render(&Sheets { sheets: sheets.collect(), ssid: about.ssid })?;
    let key = page::render(&Key { puzzles, typeset: &typeset, about, warnings: &notes.warnings })?;
    Ok(vec![File::new("sheets", Format::Html, sheets), File::new("key", Format::Html, key)])
}
