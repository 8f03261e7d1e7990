//! The options of a question whose key is a star. Nothing else marks their end, so each line after them is judged here.

use super::labels::{self, starred_label};
use super::lines::Line;
use super::stem::{self, after_label};
use crate::language::words;

pub(super) struct Starred {
    /// In their labels' order, each with whether it has the star.
    pub(super) options: Vec<(String, bool)>,
    /// Whether the labels are a, b, c and so on, once each.
    pub(super) is_whole: bool,
    /// How many lines they take.
    pub(super) length: usize,
    /// Those that carry an option on, though they begin as a sentence does.
    pub(super) doubtful_lines: Vec<u64>,
}

struct Typed {
    place: usize,
    text: String,
    is_starred: bool,
}

/// The options that `lines` begin with, if one has a star and no answer line follows them.
pub(super) fn read(lines: &[Line]) -> Option<Starred> {
    let is_bare = starred_label(lines.first()?.text)?.punctuation.is_none();
    let mut typed = Vec::<Typed>::new();
    let mut length = 0;
    let mut doubtful_lines = Vec::new();
    while let Some(line) = lines.get(length) {
        let place = starred_label(line.text).filter(|label| match label.punctuation {
            Some(_) => label.place > 0 || typed.is_empty(),
            None => label.place == typed.len() && (is_bare || line.text.starts_with('*') || label.is_capital),
        });
        let place = place.map(|label| label.place).filter(|_| length == 0 || !begin_options(&lines[length + 1..]));
        if let Some((place, choices)) = place.and_then(|place| Some((place, labels::options(line.text, place)?))) {
            let numbered = (place..).zip(choices);
            typed.extend(numbered.map(|(place, it)| Typed { place, text: it.text.into(), is_starred: it.is_starred }));
            length += 1;
            continue;
        }
        let more = continuation(lines, length);
        let Some(last) = typed.last_mut().filter(|_| !more.is_empty()) else { break };
        for line in more {
            doubtful_lines.extend(line.text.starts_with(char::is_uppercase).then_some(line.number));
            last.text = format!("{} {}", last.text, line.text);
        }
        if let Some(unstarred) = last.text.strip_suffix(" *") {
            (last.text, last.is_starred) = (unstarred.into(), true);
        }
        length += more.len();
    }
    take_closing_star(&mut typed);
    let has_key = lines.get(length).is_some_and(|line| after_label("key", line.text).is_some());
    if has_key || typed.len() < 2 || !typed.iter().any(|option| option.is_starred) {
        return None;
    }
    typed.sort_by_key(|option| option.place);
    let is_whole = typed.iter().map(|option| option.place).eq(0..typed.len());
    Some(Starred {
        options: typed.into_iter().map(|it| (it.text, it.is_starred)).collect(),
        is_whole,
        length,
        doubtful_lines,
    })
}

/// The lines from `at` on that carry the option above them on.
fn continuation<'l, 'a>(lines: &'l [Line<'a>], at: usize) -> &'l [Line<'a>] {
    let carries_on = |at: &usize| {
        let line = &lines[*at];
        *at > 0
            && line.number <= lines[*at - 1].number + 1
            && starred_label(line.text).is_none_or(|label| label.punctuation.is_none())
            && !line.text.starts_with('*')
            && !stem::stands_apart(line)
            && after_label("key", line.text).is_none()
            && !words::is("key-section", line.text)
    };
    let end = (at..lines.len()).find(|at| !carries_on(at)).unwrap_or(lines.len());
    let begins_options = (at..end).any(|at| begin_options(&lines[at + 1..]));
    if begins_options { &[] } else { &lines[at..end] }
}

/// Whether these lines begin with a question's first option, so that the line above them is its stem.
fn begin_options(after: &[Line]) -> bool {
    let Some(first) = after.first().and_then(|line| starred_label(line.text)).filter(|label| label.place == 0) else {
        return false;
    };
    let goes_on = after.get(1).is_some_and(|line| labels::options(line.text, 1).is_some());
    first.punctuation.is_some() || goes_on
}

/// With no other key, a star that ends just one option marks it as right. In several it is text, as in `char*`.
fn take_closing_star(options: &mut [Typed]) {
    let is_keyed = options.iter().any(|option| option.is_starred);
    let ending_so: Vec<&mut Typed> = options.iter_mut().filter(|option| option.text.ends_with('*')).collect();
    if let (Ok([only]), false) = (<[&mut Typed; 1]>::try_from(ending_so), is_keyed) {
        only.text.pop();
        only.is_starred = true;
    }
}
