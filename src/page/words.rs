//! All that the page's script needs to know and may not define again: its words, the options' defaults, and the rule.

use std::collections::BTreeMap;

use clap::Command;
use serde::Serialize;

use crate::diagnostic::Result;
use crate::language::Language;
use crate::output::file::File;
use crate::output::{Format, json};
use crate::roll_call::day::{Day, Presence};
use crate::roll_call::read::vocabulary::Meaning;
use crate::roll_call::rule::{Attempt, Attempts};
use crate::school::settings::leaves;

/// The page uses these reports' messages as well as its own.
const PREFIXES: [&str; 9] =
    ["page-", "html-lang", "outcome-", "list-", "level-", "column-", "cell-word-", "question-unknown", "form-"];

#[derive(Serialize)]
struct Words {
    language: &'static str,
    languages: Vec<(&'static str, String)>,
    messages: BTreeMap<&'static str, String>,
    /// Those that have a `count`, as they are when it is one.
    singulars: BTreeMap<&'static str, String>,
    /// For each command, its flags and their defaults.
    flags: BTreeMap<String, BTreeMap<String, String>>,
    /// For each command, the formats that it writes.
    formats: BTreeMap<String, Vec<String>>,
    meanings: [&'static str; 7],
    /// Every mark that a pupil can have, and the ID of its outcome's name.
    outcomes: BTreeMap<String, &'static str>,
    upload_limit: usize,
    /// What draws a question's maths, on the marking screen as on paper.
    question_style: &'static str,
}

fn outcomes() -> BTreeMap<String, &'static str> {
    let mut days = Vec::from([Presence::Here, Presence::Excused].map(Day::from));
    let mut open = vec![Attempts::default()];
    while let Some(attempts) = open.pop() {
        days.extend([attempts.into(), Day { attempts, presence: Presence::Late }]);
        open.extend([Attempt::Wrong, Attempt::Right].into_iter().filter_map(|attempt| {
            let mut next = attempts;
            next.push(attempt).then_some(next)
        }));
    }
    days.into_iter().map(|day| (day.written(), day.outcome().label())).collect()
}

pub(super) fn file(root: &Command, language: Language) -> Result<File> {
    let mut flags = BTreeMap::new();
    let mut formats = BTreeMap::new();
    for command in leaves(root) {
        let default = |arg: &clap::Arg| {
            arg.get_default_values().first().map(|value| value.to_string_lossy().into_owned()).unwrap_or_default()
        };
        let own = command.get_arguments().filter_map(|arg| Some((arg.get_long()?.to_owned(), default(arg))));
        flags.insert(command.get_name().to_owned(), own.collect());
        let offered =
            command.get_arguments().filter(|arg| arg.get_id() == "format").flat_map(clap::Arg::get_possible_values);
        formats.insert(command.get_name().to_owned(), offered.map(|format| format.get_name().to_owned()).collect());
    }
    let messages: BTreeMap<_, _> = PREFIXES.iter().flat_map(|prefix| language.messages(prefix)).collect();
    let counted = messages.iter().filter(|(_, text)| text.contains("{$count}"));
    let words = Words {
        singulars: counted.map(|(id, _)| (*id, language.say(&msg!(*id, count = 1_usize)))).collect(),
        language: language.asked_as(),
        languages: Language::all().map(|language| (language.code(), language.word("language-name"))).collect(),
        messages,
        flags,
        formats,
        meanings: Meaning::ALL.map(|(name, _)| name),
        outcomes: outcomes(),
        upload_limit: super::form::UPLOAD_LIMIT,
        question_style: include_str!("../../templates/style/question.css"),
    };
    Ok(File::new("words", Format::Json, json::document(&words)?))
}
