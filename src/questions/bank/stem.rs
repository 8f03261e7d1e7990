//! What is typed round a question and is no part of it: a title, its number, the last one's explanation.

use crate::diagnostic::Place;
use crate::language::words::{self, fold};
use crate::questions::question::{Found, unusable};
use crate::questions::text::Text;

/// The number that starts a question, with its punctuation: `1.`, `(2)`, `Q3:`, `Question 4.`
fn number(line: &str) -> Option<&str> {
    let digits = line.char_indices().take(12).find(|(_, c)| c.is_ascii_digit())?.0;
    let word = line[..digits].trim_matches([' ', '(', '（']);
    let rest = line[digits..].trim_start_matches(|c: char| c.is_ascii_digit());
    let after =
        rest.strip_prefix(['.', ')', ':', '、', '．', '）', '：']).filter(|_| line.len() - rest.len() - digits <= 3)?;
    let is_apart =
        after.starts_with(|c: char| c.is_whitespace() || !c.is_ascii()) || (!word.is_empty() && after.is_empty());
    // `(3) + 4` and `3 : 4` are sums.
    let is_sum =
        after.trim_start().starts_with(['+', '×', '÷', '=', '*', '/']) || (word.is_empty() && rest.starts_with(':'));
    (is_apart && !is_sum && (word.is_empty() || words::is("question", word))).then(|| &line[..line.len() - after.len()])
}

/// What follows a word from this list and a colon.
pub(super) fn after_label<'a>(list: &str, line: &'a str) -> Option<&'a str> {
    let (word, rest) = line.trim_start_matches('【').split_once([':', '：', '】'])?;
    words::is(list, word).then(|| rest.trim_start_matches([':', '：']).trim())
}

fn asks(line: &str) -> bool {
    line.ends_with(['?', '？'])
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

/// The stem in the lines before a question's options, and its first line's number. An earlier question among them,
/// which lacks its options, goes to `found`.
pub(super) fn read(all: &[(u64, &str)], file: &Place, found: &mut Vec<Found>) -> (u64, Text) {
    let join = |lines: &[(u64, &str)]| lines.iter().map(|(_, line)| *line).collect::<Vec<_>>().join("\n");
    let after_gap = |lines: &[(u64, &str)], at: usize| lines[at].0 > lines[at - 1].0 + 1;
    let mut lines = all;
    while lines.len() > 1 && after_label("explanation", lines[0].1).is_some() {
        // It runs to a blank line or a number. With neither it is one line.
        lines =
            &lines[(1..lines.len()).find(|&at| after_gap(lines, at) || number(lines[at].1).is_some()).unwrap_or(1)..];
    }
    let numbered: Vec<usize> = (0..lines.len()).filter(|&at| number(lines[at].1).is_some()).collect();
    let is_title = |line: &str| {
        line.len() < 100 && !line.ends_with(['.', '?', ':', '。', '？', '：']) && !line.contains(['=', '+', '<', '\\'])
    };
    let names_quiz = |line: &str| {
        words::list("title")
            .any(|word| fold(line).split(' ').any(|it| it == word || (!word.is_ascii() && it.contains(word))))
    };
    let titles = match numbered[..] {
        [at] if lines[..at].iter().all(|(_, line)| is_title(line) && (found.is_empty() || names_quiz(line))) => at,
        [] if lines.len() > 1 && found.is_empty() && is_title(lines[0].1) && names_quiz(lines[0].1) => 1,
        _ => 0,
    };
    lines = &lines[titles..];
    let is_new = |lines: &[(u64, &str)], at: usize| match (number(lines[0].1), number(lines[at].1)) {
        (Some(_), Some(own)) => {
            (asks(lines[at - 1].1) || after_gap(lines, at)) && !own.trim_matches(|c: char| !c.is_ascii_digit()).eq("1")
        }
        _ => asks(lines[at - 1].1) && after_gap(lines, at) && lines.last().is_some_and(|(_, last)| asks(last)),
    };
    while let Some(at) = (1..lines.len().min(50)).find(|&at| is_new(lines, at)) {
        found.push(unusable(file.line(lines[0].0), &join(&lines[..at]), msg!("why-no-options")));
        lines = &lines[at..];
    }
    (lines.first().map_or(0, |(line, _)| *line), Text::typed(&join(lines)).standing_for(&join(all)))
}
