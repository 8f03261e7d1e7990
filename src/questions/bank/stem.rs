//! A typed question's stem, and what is typed round it: a title, its number, a picture, the last one's explanation.

use super::labels;
use super::lines::Line;
use crate::diagnostic::{Diagnostic, Place};
use crate::language::words::{self, fold};
use crate::questions::question::{Found, unusable};
use crate::questions::text::Text;
use crate::typed::narrow;

/// The number that starts a question, with its punctuation: `1.`, `1.-`, `(2)`, `Q3`, `Question 4:`
fn number(line: &str) -> Option<&str> {
    let first_digit = line.char_indices().take(12).find(|(_, c)| c.is_ascii_digit())?.0;
    let lead = &line[..first_digit];
    let word = lead.trim_matches([' ', '(', '（', '.']);
    let rest = line[first_digit..].trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = line.len() - rest.len() - first_digit;
    let is_digit = |c: char| c.is_ascii_digit();
    let dashed = rest.strip_prefix(".-").filter(|after| !after.starts_with(is_digit));
    let after = match dashed.or_else(|| rest.strip_prefix(['.', ')', ':', '、', '．', '）', '：'])) {
        Some(after) => after,
        None if !word.is_empty() && !rest.starts_with(char::is_lowercase) => rest,
        None => return None,
    };
    // `1.5` is a decimal, and `(3)(4)`, `(3) + 4` and `3 : 4` are sums.
    let is_decimal = rest.starts_with('.') && after.starts_with(is_digit);
    let is_product =
        lead.contains('(') && after.starts_with(|c: char| c.is_ascii() && !c.is_whitespace() && !c.is_uppercase());
    let is_sum = after.trim_start().starts_with(['+', '×', '÷', '=', '*', '/'])
        || (word.is_empty() && (rest.starts_with([':', '：']) || (after.is_empty() && rest.is_ascii())));
    let is_named = if word.is_empty() { !lead.contains('.') } else { words::is("question", word) };
    (digits <= 3 && is_named && !is_decimal && !is_product && !is_sum).then(|| &line[..line.len() - after.len()])
}

pub(super) fn number_of(line: &str) -> Option<u16> {
    number(line)?.trim_matches(|c: char| !c.is_ascii_digit()).parse().ok()
}

fn value(line: &Line) -> Option<u16> {
    number_of(line.text)
}

/// What follows a word from this list and a colon.
pub(super) fn after_label<'a>(list: &str, line: &'a str) -> Option<&'a str> {
    let (word, rest) = line.trim_start_matches('【').split_once([':', '：', '】'])?;
    words::is(list, word).then(|| rest.trim_start_matches([':', '：']).trim())
}

fn asks(line: &Line) -> bool {
    line.text.ends_with(['?', '？'])
}

/// `image: leaf.png`
pub(super) fn names_picture(text: &str) -> bool {
    let is_file = |name: &str| {
        [".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".bmp", "://"].iter().any(|part| name.contains(part))
    };
    after_label("picture", text).is_some_and(|name| is_file(&name.to_lowercase()))
}

fn is_title(line: &Line) -> bool {
    let text = line.text;
    text.len() < 100
        && !text.ends_with(['.', '?', ':', '。', '？', '：'])
        && !text.contains(['=', '+', '<', '\\', '*'])
        && labels::label(text).is_none_or(|label| label.punctuation.is_none())
}

/// Whether a line that comes straight after an option is no part of it: a number, a heading, a picture or an explanation.
pub(super) fn stands_apart(line: &Line) -> bool {
    let first_word = line.text.split_whitespace().next().unwrap_or_default();
    let is_shouted =
        line.text.chars().filter(|c| c.is_uppercase()).count() > 4 && !line.text.contains(char::is_lowercase);
    let begins_as_heading = !first_word.starts_with(char::is_lowercase) && names_quiz(line);
    let is_heading = first_word.starts_with('#') || is_shouted || begins_as_heading;
    is_heading || value(line).is_some() || names_picture(line.text) || after_label("explanation", line.text).is_some()
}

fn names_quiz(line: &Line) -> bool {
    let folded = fold(line.text);
    words::list("title").any(|word| folded.split(' ').any(|it| it == word || (!word.is_ascii() && it.contains(word))))
}

fn follows_blank_line(lines: &[Line], at: usize) -> bool {
    lines[at].number > lines[at - 1].number + 1
}

fn join(lines: &[Line]) -> String {
    lines.iter().map(|line| line.text).collect::<Vec<_>>().join("\n")
}

/// Numbers are dropped only from a bank in which most questions have one.
pub(super) fn drop_numbers(found: &mut [Found]) {
    let numbered = found.iter().flatten().filter(|question| number(&question.stem.plain).is_some()).count();
    if numbered * 2 > found.iter().flatten().count() {
        for stem in found.iter_mut().flatten().map(|question| &mut question.stem) {
            let start =
                number(&stem.plain).filter(|start| start.len() < stem.plain.len()).unwrap_or_default().to_owned();
            stem.drop_start(&start);
        }
    }
}

/// An explanation runs to a blank line or a number. With neither it is one line.
fn without_explanations<'l, 'a>(mut lines: &'l [Line<'a>]) -> &'l [Line<'a>] {
    while lines.first().is_some_and(|first| after_label("explanation", first.text).is_some()) {
        let end = (1..lines.len()).find(|&at| follows_blank_line(lines, at) || number(lines[at].text).is_some());
        lines = &lines[end.unwrap_or(1)..];
    }
    lines
}

/// Whether the numbered lines from `at` on are a list within a stem, like statements to be judged.
fn is_list(lines: &[Line], at: usize, is_in_numbered_question: bool) -> bool {
    let (before, rest) = lines.split_at(at);
    if before.iter().any(asks) && !is_in_numbered_question {
        return true;
    }
    let items: Vec<&Line> = rest.iter().filter(|line| value(line).is_some()).collect();
    let is_introduced = is_in_numbered_question
        || before.last().is_some_and(|line| line.text.ends_with([':', '：']))
        || rest.last().is_some_and(asks);
    is_introduced && items.len() > 1 && value(items[0]) == Some(1) && !items.into_iter().any(asks)
}

/// Where each question begins, among lines that end at some options.
fn starts(lines: &[Line], is_first: bool) -> Vec<usize> {
    let mut starts = Vec::new();
    for at in (0..lines.len()).filter(|at| value(&lines[*at]).is_some()) {
        let may_begin_list = starts.is_empty() || value(&lines[at]) == Some(1);
        if may_begin_list && is_list(lines, at, !starts.is_empty()) {
            break;
        }
        starts.push(at);
    }
    if !starts.is_empty() || lines.is_empty() {
        return starts;
    }
    // With no numbers, only a blank line between two questions parts them.
    starts.push(usize::from(is_first && lines.len() > 1 && is_title(&lines[0]) && names_quiz(&lines[0])));
    if lines.last().is_some_and(asks) {
        starts.extend((1..lines.len()).filter(|&at| asks(&lines[at - 1]) && follows_blank_line(lines, at)));
    }
    // Options that were passed over for their star belong to the question before.
    if lines.iter().any(labels::has_star) {
        let is_option = |at: usize| labels::starred_label(lines[at].text).is_some_and(|it| it.punctuation.is_some());
        starts.extend((2..lines.len()).filter(|&at| is_option(at - 1) && !is_option(at)));
        starts.sort_unstable();
        starts.dedup();
    }
    starts
}

pub(super) struct Stem {
    /// That of its first line, if it has one.
    pub(super) line: Option<u64>,
    pub(super) text: Text,
    pub(super) has_picture: bool,
    /// The lines before it that are neither headings nor part of any question.
    stray_lines: Vec<Diagnostic>,
}

impl Stem {
    /// From the lines before a question's options. An earlier question among them, which lacks its options, goes to `found`.
    pub(super) fn read(all: &[Line], file: &Place, found: &mut Vec<Found>) -> Self {
        let lines: Vec<Line> =
            without_explanations(all).iter().filter(|line| !names_picture(line.text)).copied().collect();
        let starts = starts(&lines, found.is_empty());
        for pair in starts.windows(2) {
            let own = &lines[pair[0]..pair[1]];
            let reason = if own.iter().any(labels::has_star) { "why-star-passed-over" } else { "why-no-options" };
            found.push(unusable(file.line(own[0].number), &join(own), msg!(reason)));
        }
        let lead = &lines[..starts.first().copied().unwrap_or(0)];
        let (before, own) = lines.split_at(starts.last().copied().unwrap_or(0));
        let end_of_last_question = if starts.len() > 1 { before.last().map_or(0, |line| line.number) } else { 0 };
        Self {
            line: own.first().map(|line| line.number),
            text: shown(own).standing_for(&join(all)),
            has_picture: all.iter().any(|line| line.number > end_of_last_question && names_picture(line.text)),
            stray_lines: lead.iter().filter(|line| !is_title(line)).map(|line| stray(line, file)).collect(),
        }
    }

    /// The question as it is printed. If it is unusable, that is named, and so must the lines before it be.
    pub(super) fn finish(&self, mut found: Found) -> Found {
        let stray_lines = self.stray_lines.iter().cloned();
        match &mut found {
            Ok(question) => question.line_notes.extend(stray_lines),
            Err(unusable) => unusable.line_notes.extend(stray_lines),
        }
        if let Ok(question) = &mut found
            && !question.options.is_empty()
        {
            let right = question.right();
            blank_key(&mut question.stem, right);
        }
        found
    }
}

/// Whether the lines after a bank's last question begin another.
pub(super) fn begins_question(lines: &[Line]) -> bool {
    without_explanations(lines).iter().any(|line| value(line).is_some() || asks(line))
}

fn stray(line: &Line, file: &Place) -> Diagnostic {
    fault!("bank-stray-line").at(file.line(line.number))
}

/// The lines after a bank's last question that are no part of its explanation.
pub(super) fn stray_lines(lines: &[Line], file: &Place) -> Vec<Diagnostic> {
    without_explanations(lines).iter().map(|line| stray(line, file)).collect()
}

/// Lines after the first that are indented differently from each other are preformatted, like a program.
fn shown(lines: &[Line]) -> Text {
    let indents = || lines.iter().skip(1).map(|line| line.indent);
    let margin = indents().min().unwrap_or(0);
    if indents().all(|indent| indent == margin) {
        return Text::typed(&join(lines));
    }
    let indented =
        lines.iter().enumerate().map(|(at, line)| (if at == 0 { 0 } else { line.indent - margin }, line.text));
    Text::indented(indented)
}

/// A letter in brackets, where a stem has its blank.
pub(super) struct KeyInStem {
    pub(super) letter: char,
    typed: String,
    blank: String,
}

/// Teachers type the key into a stem's blank, as in `（A）`. `P(A)`, and a bracket in mid-sentence, are no key.
fn keys_in(stem: &str) -> impl Iterator<Item = KeyInStem> {
    stem.char_indices().filter_map(|(start, open)| {
        let close = match open {
            '（' => '）',
            '(' if !stem[..start].ends_with(|c: char| c.is_ascii_alphanumeric()) => ')',
            _ => return None,
        };
        let (inside, after) = stem[start + open.len_utf8()..].split_once(close)?;
        let is_a_blank = open == '（' || !stem.is_ascii() || !after.contains(char::is_alphanumeric);
        let [letter @ b'A'..=b'J'] = *narrow(inside.trim()).as_bytes() else { return None };
        let (typed, blank) = (format!("{open}{inside}{close}"), format!("{open}  {close}"));
        is_a_blank.then_some(KeyInStem { letter: letter.into(), typed, blank })
    })
}

/// The stem's key, if it has just one.
pub(super) fn key_in(stem: &str) -> Option<KeyInStem> {
    let mut keys = keys_in(stem);
    keys.next().filter(|_| keys.next().is_none())
}

fn blank_key(stem: &mut Text, right: usize) {
    let key = keys_in(&stem.plain).find(|key| ('A'..).nth(right) == Some(key.letter));
    if let Some(KeyInStem { typed, blank, .. }) = key {
        stem.replace_last(&typed, &blank);
    }
}
