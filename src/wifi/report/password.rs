//! One quiz's password: a line, JSON, or a card to pin up.

use askama::Template;
use serde::Serialize;

use super::qr::Qr;
use crate::diagnostic::{Batch, Result};
use crate::language::Language;
use crate::output::json::{self, Each};
use crate::output::page::{self, filters};
use crate::wifi::rule::{Answer, WPA_LENGTH, password};
use crate::wifi::words::{DIGIT_LIMIT, spell};

pub(crate) fn text(answers: &[Answer], in_words: bool) -> Result<Vec<u8>> {
    let mut line = password(answers);
    if in_words {
        line = spell(&line).ok_or_else(|| {
            fault!("password-too-long", count = answers.len(), most = DIGIT_LIMIT).option("--numerals digits")
        })?;
    }
    line.push('\n');
    Ok(line.into_bytes())
}

pub(crate) fn json(answers: &[Answer]) -> Result<Vec<u8>> {
    #[derive(Serialize)]
    struct Document<A> {
        password: String,
        answers: A,
    }
    json::document(&Document {
        password: password(answers),
        answers: Each(|| answers.iter().map(|answer| answer.letter())),
    })
}

#[derive(Template)]
#[template(path = "wifi/card.html")]
struct Card<'a> {
    password: &'a str,
    ssid: Option<&'a str>,
    qr: Option<Qr>,
    warnings: &'a Batch,
}

pub(crate) fn card(answers: &[Answer], ssid: Option<&str>, warnings: &Batch, language: Language) -> Result<Vec<u8>> {
    let password = &password(answers);
    page::render(&Card { password, ssid, qr: ssid.and_then(|ssid| Qr::join(ssid, password)), warnings }, language)
}
