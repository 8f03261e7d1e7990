//! Moodle XML. Feedback and hints are never read, so they are never printed.

use super::lines::BankText;
use super::source::{Markup, Texts, has_media, true_and_false};
use crate::diagnostic::{Place, Result};
use crate::input::xml::{Node, Xml};
use crate::language::Language;
use crate::questions::order::Order;
use crate::questions::question::{Found, Question, is_too_large, unusable};
use crate::questions::text::Text;
use crate::questions::topic;

pub(super) fn fits(text: &BankText) -> bool {
    let first = text.all().find(|line| !line.text.is_empty());
    first.is_some_and(|line| line.text.starts_with("<?xml") || line.text.starts_with("<quiz"))
}

/// The question's text or an answer.
struct Part {
    text: String,
    markup: Markup,
    is_right: bool,
    tolerance: String,
}

#[derive(Default)]
struct Draft {
    kind: String,
    line: u64,
    stem: Option<Part>,
    answers: Vec<Part>,
    shuffles: String,
    category: String,
}

pub(super) fn read(bank: &BankText, language: Language) -> Result<Vec<Found>> {
    let file = &bank.file;
    let text = bank.whole();
    let mut xml = Xml::new(text.trim_start().as_bytes());
    let mut path = Vec::new();
    let mut draft = Draft::default();
    let mut found = Vec::new();
    let mut topic = String::new();
    let mut counted = 0;
    let mut line = 1;
    let lead = text.len() - text.trim_start().len();
    loop {
        let at = (lead + xml.position()).clamp(counted, text.len());
        line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted..at]).count() as u64;
        counted = at;
        match xml.next().map_err(|_| fault!("bank-xml").at(file.line(line)))? {
            None => return Ok(found),
            Some(Node::Open(tag)) => {
                let part = || {
                    let markup = match tag.get("format").as_deref() {
                        Some("plain_text") => Markup::Plain,
                        Some("moodle_auto_format") => Markup::HtmlWithLines,
                        Some("markdown") => Markup::Markdown,
                        _ => Markup::Html,
                    };
                    Part {
                        text: String::new(),
                        markup,
                        is_right: tag.number::<f64>("fraction") >= Some(100.0),
                        tolerance: String::new(),
                    }
                };
                match (path.len(), tag.name()) {
                    (1, "question") => {
                        draft =
                            Draft { kind: tag.get("type").unwrap_or_default().into_owned(), line, ..Draft::default() }
                    }
                    (2, "questiontext") => draft.stem = Some(part()),
                    (2, "answer") => draft.answers.push(part()),
                    _ => {}
                }
                path.push(tag.name().to_owned());
            }
            Some(Node::Close(_)) => {
                if path.pop().is_some_and(|name| name == "question") && path.len() == 1 {
                    if draft.kind == "category" {
                        topic = topic::of_category(&draft.category);
                    }
                    let read = std::mem::take(&mut draft).question(file, language);
                    found.extend(read.map(|found| found.map(|question| question.about(&topic))));
                }
            }
            Some(Node::Text(text)) => {
                let within: Vec<&str> = path.iter().skip(2).take(3).map(String::as_str).collect();
                match (&within[..], &mut draft.stem, draft.answers.last_mut()) {
                    (["questiontext", "text"], Some(part), _) | (["answer", "text"], _, Some(part)) => {
                        part.text += &text
                    }
                    (["answer", "tolerance"], _, Some(part)) => part.tolerance += text.trim(),
                    (["category", "text"], ..) => draft.category += &text,
                    (["shuffleanswers"], ..) => draft.shuffles += text.trim(),
                    _ => {}
                }
            }
        }
    }
}

impl Draft {
    /// Nothing for a category or a description.
    fn question(self, file: &Place, language: Language) -> Option<Found> {
        let place = file.line(self.line);
        let mut texts = Texts::default();
        if matches!(self.kind.as_str(), "category" | "description") {
            return None;
        }
        let Some(source) = self.stem else { return Some(unusable(place, "", msg!("why-no-text"))) };
        let whole = self.answers.iter().fold(source.text.clone(), |whole, answer| whole + &answer.text);
        if is_too_large(&whole) && !(has_media(&whole) && whole.matches('<').count() < 500) {
            return Some(unusable(place, &source.text, msg!("why-too-large")));
        }
        let stem = texts.read(&source.text, source.markup);
        let right = self.answers.iter().filter(|answer| answer.is_right);
        let found = match self.kind.as_str() {
            "multichoice" => {
                let options = self
                    .answers
                    .iter()
                    .map(|answer| (texts.read(&answer.text, answer.markup), answer.is_right))
                    .collect();
                let is_fixed = matches!(self.shuffles.as_str(), "0" | "false");
                Question::choice(place, stem, options, texts.has_media)
                    .map(|it| Question { order: if is_fixed { Order::Fixed } else { it.order }, ..it })
            }
            "truefalse" => {
                match right.map(|answer| answer.text.trim().to_ascii_lowercase().parse()).collect::<Vec<_>>()[..] {
                    [Ok(is_true)] => Question::choice(place, stem, true_and_false(is_true, language), texts.has_media),
                    _ => unusable(place, &stem.plain, msg!("why-no-key")),
                }
            }
            kind @ ("shortanswer" | "numerical") => {
                let answers = right.map(|Part { text, tolerance, .. }| match tolerance.parse() {
                    Ok(0.0) | Err(_) => Text::typed(text),
                    Ok::<f64, _>(_) => Text::typed(&format!("{text} ± {tolerance}")),
                });
                let kind = if kind == "numerical" { "why-numerical" } else { "why-short-answer" };
                Question::open(place, stem, &answers.collect::<Vec<_>>(), kind, texts.has_media)
            }
            kind => unusable(place, &stem.plain, msg!("why-kind", kind = crate::typed::quoted(kind))),
        };
        Some(found.map(|question| texts.finish(question)))
    }
}
