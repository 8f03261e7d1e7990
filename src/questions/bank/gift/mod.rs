//! GIFT, as Moodle reads it: `Stem {~wrong =right}`, with blank lines between questions.

mod escape;

use super::lines::{BankText, Line};
use super::source::{Markup, Texts, has_media, true_and_false};
use super::stem::after_label;
use crate::diagnostic::Place;
use crate::language::Language;
use crate::phrase::Phrase;
use crate::questions::question::{Found, Question, is_too_large, unusable};
use crate::questions::text::Text;
use crate::questions::topic;

pub(super) fn read(text: &BankText, language: Language) -> Vec<Found> {
    let category = |line: Line| Some((line.number, topic::of_category(line.text.strip_prefix("$CATEGORY:")?)));
    let topics: Vec<(u64, String)> = text.all().filter_map(category).collect();
    let read = |(line, block): (u64, String)| {
        let topic = topics[..topics.partition_point(|(from, _)| *from < line)].last().map_or("", |(_, topic)| topic);
        Some(question(&block, text.file.line(line), language)?.map(|question| question.about(topic)))
    };
    blocks(text).into_iter().filter_map(read).collect()
}

/// Each question's first line and its text, with escapes hidden.
fn blocks(text: &BankText) -> Vec<(u64, String)> {
    let mut blocks = Vec::<(u64, String)>::new();
    let mut open = false;
    let lines: Vec<Line> = text.all().filter(|line| !line.text.starts_with("//")).collect();
    for paragraph in lines.split(|line| line.text.is_empty() || line.text.starts_with("$CATEGORY:")) {
        let Some(first) = paragraph.first() else { continue };
        let text = escape::hide(&paragraph.iter().map(|line| line.text).collect::<Vec<_>>().join("\n"));
        let braces: Vec<&str> = text.matches(['{', '}']).collect();
        // A blank line inside braces ends nothing, but a brace left open must not swallow the next question.
        let continues = open && braces.first() != Some(&"{");
        open = braces.last().map_or(continues, |brace| *brace == "{");
        match blocks.last_mut() {
            Some((_, block)) if continues => *block += &format!("\n{text}"),
            _ => blocks.push((first.number, text)),
        }
    }
    blocks
}

/// Nothing for a description, which is no question.
fn question(block: &str, place: Place, language: Language) -> Option<Found> {
    let titled = block.strip_prefix("::").and_then(|rest| rest.split_once("::"));
    let (title, body) = titled.unwrap_or(("", block));
    let refuse = |reason: Phrase| Some(unusable(place.clone(), &escape::reveal(tagged(body, Markup::Plain).0), reason));
    if !body.contains(['{', '}']) {
        let has_options =
            body.split_whitespace().filter(|word| word.starts_with(['~', '='])).count() > 1 && body.contains('~');
        let has_labels = ["\na", "\nb"]
            .iter()
            .all(|label| [")", "."].iter().any(|end| body.to_lowercase().contains(&format!("{label}{end}"))));
        return match title.contains(['{', '}']) {
            true => refuse(msg!("why-open-title")),
            false if has_options || has_labels || body.trim_end_matches("</p>").ends_with(['?', '？']) => {
                refuse(msg!("why-no-braces"))
            }
            false => None,
        };
    }
    let parts = body.split_once('{').and_then(|(before, rest)| Some((before, rest.split_once('}')?)));
    let Some((before, (answers, after))) = parts else { return refuse(msg!("why-unpaired-braces")) };
    if [before, answers, after].iter().any(|part| part.contains(['{', '}'])) {
        return refuse(msg!("why-several-gaps"));
    }
    if is_too_large(body) && !(has_media(body) && body.matches('<').count() < 500) {
        return refuse(msg!("why-too-large"));
    }
    let mut texts = Texts::default();
    let with_gap =
        |after: &str| if after.trim().is_empty() { before.to_owned() } else { format!("{before}_____{after}") };
    let whole = with_gap(after);
    let mut read = |source: &str, inherited| {
        let (source, markup) = tagged(source, inherited);
        texts.read(&escape::reveal(source), markup)
    };
    let mut stem = read(&whole, Markup::Untagged);
    let markup = tagged(&whole, Markup::Untagged).1;
    if after_label("explanation", escape::reveal(after).trim()).is_some() {
        stem = Text { identity: stem.identity, ..read(before, Markup::Untagged) };
    }
    let answers = answers.split("####").next().unwrap_or_default().trim();
    let verdict = answers.split('#').next().unwrap_or_default().trim().to_ascii_uppercase();
    let found = match verdict.as_str() {
        _ if answers.is_empty() => unusable(place, &stem.plain, msg!("why-essay")),
        _ if answers.starts_with('#') => {
            let ranges = accepted(&answers[1..])
                .into_iter()
                .map(|range| range.trim_end_matches(":0").replace(':', " ± ").replace("..", " – "));
            Question::open(
                place,
                stem,
                &ranges.map(|range| Text::typed(&range)).collect::<Vec<_>>(),
                "why-numerical",
                texts.has_media,
            )
        }
        _ if answers.contains('~') => match choices(answers) {
            Ok(options) => {
                let options = options.into_iter().map(|(option, right)| (read(option, markup), right)).collect();
                Question::choice(place, stem, options, texts.has_media)
            }
            Err(id) => unusable(place, &stem.plain, msg!(id)),
        },
        _ if answers.contains("->") => unusable(place, &stem.plain, msg!("why-matching")),
        "T" | "TRUE" | "F" | "FALSE" => {
            Question::choice(place, stem, true_and_false(verdict.starts_with('T'), language), texts.has_media)
        }
        _ => {
            let answers: Vec<Text> =
                accepted(answers).into_iter().map(|answer| Text::typed(&escape::reveal(answer))).collect();
            Question::open(place, stem, &answers, "why-short-answer", texts.has_media)
        }
    };
    Some(found.map(|question| texts.finish(question)))
}

/// The answers that earn full marks, where there are no options.
fn accepted(answers: &str) -> Vec<&str> {
    let answers = answers.split('~').next().unwrap_or_default().split('=').filter(|answer| !answer.trim().is_empty());
    let weighed = answers.map(|answer| (choice(answer), answer.trim_start().starts_with('%')));
    weighed.filter(|((_, is_full), has_weight)| *is_full || !has_weight).map(|((answer, _), _)| answer.trim()).collect()
}

/// The options and whether each is right, or the ID of what is wrong with them.
fn choices(answers: &str) -> Result<Vec<(&str, bool)>, &'static str> {
    if !answers.starts_with(['=', '~']) {
        return Err("why-text-before");
    }
    let mut starts = Vec::new();
    for (at, marker) in answers.match_indices(['=', '~']) {
        match (answers[..at].chars().next_back(), marker) {
            (Some('~'), "=") => {}
            (Some(before), "=") if !before.is_whitespace() => {
                return Err("why-equals");
            }
            _ => starts.push(at),
        }
    }
    let ends = starts.iter().skip(1).copied().chain([answers.len()]);
    Ok(starts.iter().zip(ends).map(|(&start, end)| choice(&answers[start..end])).collect())
}

/// One option, from its marker to the end of its feedback.
fn choice(source: &str) -> (&str, bool) {
    let source = source.strip_prefix('~').unwrap_or(source);
    let (source, marked_right) = source.strip_prefix('=').map_or((source, false), |rest| (rest, true));
    let option = source.split('#').next().unwrap_or_default().trim();
    let weighted = option.strip_prefix('%').and_then(|rest| rest.split_once('%')).and_then(|(weight, text)| {
        let weight: f64 = weight.replace(',', ".").parse().ok().filter(|weight: &f64| weight.is_finite())?;
        Some((text, weight >= 100.0))
    });
    weighted.unwrap_or((option, marked_right))
}

/// A stem or an option without its tag, and the markup that it is in.
fn tagged(source: &str, inherited: Markup) -> (&str, Markup) {
    let tags = [
        ("[html]", Markup::Html),
        ("[markdown]", Markup::Markdown),
        ("[plain]", Markup::Plain),
        ("[moodle]", Markup::Untagged),
    ];
    let tagged = tags.into_iter().find_map(|(tag, markup)| Some((source.trim_start().strip_prefix(tag)?, markup)));
    tagged.unwrap_or((source, inherited))
}
