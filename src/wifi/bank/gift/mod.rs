//! GIFT, as Moodle reads it: `Stem {~wrong =right}`, with blank lines between questions.

mod escape;

use super::{Found, Question, unusable};
use crate::diagnostic::Place;
use crate::wifi::text::Text;

pub(super) fn read(lines: &[(u64, String)], file: &Place) -> Vec<Found> {
    blocks(lines).into_iter().filter_map(|(line, block)| question(&block, file.line(line))).collect()
}

/// Each question's first line and its text, with escapes hidden.
fn blocks(lines: &[(u64, String)]) -> Vec<(u64, String)> {
    let (mut blocks, mut open) = (Vec::<(u64, String)>::new(), false);
    let lines: Vec<&(u64, String)> = lines.iter().filter(|(_, line)| !line.starts_with("//")).collect();
    for paragraph in lines.split(|(_, line)| line.is_empty() || line.starts_with("$CATEGORY:")) {
        let Some((first, _)) = paragraph.first() else { continue };
        let text = escape::hide(&paragraph.iter().map(|(_, line)| line.as_str()).collect::<Vec<_>>().join("\n"));
        let braces: Vec<&str> = text.matches(['{', '}']).collect();
        // A blank line inside braces ends nothing, but a brace left open must not swallow the next question.
        let continues = open && braces.first() != Some(&"{");
        open = braces.last().map_or(continues, |brace| *brace == "{");
        match blocks.last_mut() {
            Some((_, block)) if continues => *block += &format!("\n{text}"),
            _ => blocks.push((*first, text)),
        }
    }
    blocks
}

/// Nothing for a description, which is no question.
fn question(block: &str, place: Place) -> Option<Found> {
    let titled = block.strip_prefix("::").and_then(|rest| rest.split_once("::"));
    let (title, body) = titled.unwrap_or(("", block));
    if !body.contains(['{', '}']) {
        return title.contains(['{', '}']).then(|| unusable(place, "its title is not closed before its options"));
    }
    let parts = body.split_once('{').and_then(|(before, rest)| Some((before, rest.split_once('}')?)));
    let Some((before, (answers, after))) = parts else { return Some(unusable(place, "its braces do not pair up")) };
    if [before, answers, after].iter().any(|part| part.contains(['{', '}'])) {
        return Some(unusable(place, "it has several gaps, or a brace that is not escaped"));
    }
    // Parsing HTML takes time in the square of its depth.
    if body.matches('<').count() > 2000 {
        return Some(unusable(place, "it has more than the limit of 2,000 HTML tags"));
    }
    let answers = answers.split("####").next().unwrap_or_default().trim();
    let options = match options(answers) {
        Ok(options) => options,
        Err(reason) => return Some(unusable(place, reason)),
    };
    let stem = if after.trim().is_empty() { before.to_owned() } else { format!("{before}_____{after}") };
    let (stem, markup, mut has_media) = text(&stem, Markup::Moodle);
    let options = options.into_iter().map(|(option, right)| {
        let (option, _, media) = text(option, markup);
        has_media |= media;
        (option, right)
    });
    let options = options.collect();
    Some(Question::check(place, stem, options, has_media))
}

/// The options and whether each is right, or what kind of question this is instead.
fn options(answers: &str) -> Result<Vec<(&str, bool)>, &'static str> {
    let verdict = answers.split('#').next().unwrap_or_default().trim().to_ascii_uppercase();
    match verdict.as_str() {
        _ if answers.is_empty() => Err("it is an essay question"),
        _ if answers.starts_with('#') => Err("it is a numerical question"),
        _ if answers.contains('~') => choices(answers),
        _ if answers.contains("->") => Err("it is a matching question"),
        "T" | "TRUE" | "F" | "FALSE" => {
            Ok(vec![("True", verdict.starts_with('T')), ("False", verdict.starts_with('F'))])
        }
        _ => Err("it is a short-answer question"),
    }
}

fn choices(answers: &str) -> Result<Vec<(&str, bool)>, &'static str> {
    if !answers.starts_with(['=', '~']) {
        return Err("there is text before its first option");
    }
    let mut starts = Vec::new();
    for (at, marker) in answers.match_indices(['=', '~']) {
        match (answers[..at].chars().next_back(), marker) {
            (Some('~'), "=") => {}
            (Some(before), "=") if !before.is_whitespace() => {
                return Err(r"it has an = inside an option; write that as \=");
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

#[derive(Clone, Copy, PartialEq)]
enum Markup {
    Html,
    Markdown,
    Plain,
    Moodle,
}

/// A stem or an option, its markup, and whether it embeds a picture or a sound.
fn text(source: &str, inherited: Markup) -> (Text, Markup, bool) {
    let tags = [
        ("[html]", Markup::Html),
        ("[markdown]", Markup::Markdown),
        ("[plain]", Markup::Plain),
        ("[moodle]", Markup::Moodle),
    ];
    let tagged = tags.into_iter().find_map(|(tag, markup)| Some((source.trim_start().strip_prefix(tag)?, markup)));
    let (source, markup) = tagged.unwrap_or((source, inherited));
    let source = escape::reveal(source);
    let has_media = match markup {
        Markup::Plain => false,
        Markup::Markdown => has_media(&source) || source.split_once("![").is_some_and(|(_, rest)| rest.contains("](")),
        Markup::Html | Markup::Moodle => has_media(&source),
    };
    (if markup == Markup::Html { Text::from_html(&source) } else { Text::typed(&source) }, markup, has_media)
}

/// Moodle also turns a link to a sound or a film into a player.
fn has_media(html: &str) -> bool {
    const ELEMENTS: [&str; 8] = ["img", "svg", "picture", "audio", "video", "iframe", "object", "embed"];
    const FILES: [&str; 8] = [".mp3", ".wav", ".ogg", ".m4a", ".flac", ".mp4", ".webm", "@@pluginfile@@"];
    html.split('<').skip(1).any(|tag| {
        let tag = tag.split('>').next().unwrap_or_default().to_ascii_lowercase();
        let name = tag.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        ELEMENTS.contains(&name) || (name == "a" && FILES.iter().any(|file| tag.contains(file)))
    })
}
