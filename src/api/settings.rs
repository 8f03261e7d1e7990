//! The school's settings, as the page shows and changes them. None of these changes can name a path outside the folder.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Asked;
use super::faults::{About, Answer};
use crate::diagnostic::{Place, Result};
use crate::input::lines::unreadable;
use crate::language::Language;
use crate::roll_call::model::flags::Thresholds;
use crate::school::School;
use crate::school::change::{self, Change, check_year};
use crate::school::journal::entry::{YEARS, is_inside};
use crate::school::journal::writer::Writer;
use crate::school::settings::edit::{Edit, Value};
use crate::school::settled::{self, Settled};
use crate::school::values::BadValue;
use crate::typed::quoted;

/// The keys that have a line for each thing that has been settled.
const LISTS: [&str; 6] = ["year-start", "mark", "settled", "column", "encoding", "month"];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Settings {
    name: String,
    language: String,
    weekdays: bool,
    #[cfg_attr(test, ts(type = "string[]"))]
    closed: Vec<Date>,
    fields: Vec<Field>,
    lines: Vec<Line>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Field {
    key: String,
    value: String,
    usual: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Line {
    key: String,
    line: String,
    subject: String,
    meaning: String,
    /// What to ask before it is removed.
    caution: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Setting {
    edit: Editing,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Editing {
    /// An empty value is the usual one.
    Field {
        key: String,
        value: String,
    },
    Weekdays(bool),
    Day {
        #[cfg_attr(test, ts(type = "string"))]
        day: Date,
        is_closed: bool,
    },
    Settle {
        file: String,
        answer: Answer,
    },
    Remove {
        key: String,
        line: String,
    },
}

/// Each key that is typed, and its usual value.
fn fields() -> [(&'static str, String); 6] {
    let usual = Thresholds::USUAL;
    [
        ("persistent-absence", usual.persistent_percent.to_string()),
        ("severe-absence", usual.severe_percent.to_string()),
        ("absence-run", usual.run.to_string()),
        ("repeated-remedial", usual.remedial.to_string()),
        ("remedial-window", usual.remedial_window.to_string()),
        ("late-after", String::new()),
    ]
}

fn lines_of(school: &School, key: &str) -> Result<Vec<String>> {
    school.context.settings.table("").list(key, |line| Ok(line.to_owned()))
}

fn in_words(key: &str, line: &str, language: Language) -> (String, String) {
    let (file, flag, value) = match Settled::parse(line).ok().filter(|_| key == "settled") {
        Some(settled) => (settled.file, settled.answer.flag(), settled.answer.value()),
        None => (String::new(), key, line.into()),
    };
    let Some(about) = About::of_flag(flag) else { return (language.word("page-year-began"), line.into()) };
    let (subject, value) = match about {
        About::Column => value.split_once('=').map(|(role, header)| (header, role)),
        _ => value.rsplit_once('='),
    }
    .unwrap_or((&file, &value));
    let named = about.options(language).into_iter().find(|(own, _)| own == value);
    let label = about.label(if subject.is_empty() { "*" } else { subject }, language);
    (label, named.map_or(value.into(), |(_, name)| name))
}

pub(super) fn read(asked: &mut Asked) -> Result<Settings> {
    let (school, language) = (asked.school, asked.school.language());
    let table = school.context.settings.table("term");
    let field =
        |(key, usual): (&str, String)| Field { key: key.into(), value: table.text(key).unwrap_or("").into(), usual };
    let mut lines = Vec::new();
    for key in LISTS {
        lines.extend(lines_of(school, key)?.into_iter().map(|line| {
            let (subject, meaning) = in_words(key, &line, language);
            let caution = (key == "year-start").then(|| language.word("page-remove-year"));
            Line { key: key.into(), line, subject, meaning, caution }
        }));
    }
    let closed = school.calendar.closed().iter().flat_map(|closed| closed.days());
    school.context.settings.note_unknown(&mut asked.notes);
    Ok(Settings {
        name: school.name().into(),
        language: school.own_language().code().into(),
        weekdays: school.calendar.weekdays,
        closed: closed.filter(|day| YEARS.contains(&day.year())).collect(),
        fields: fields().map(field).into(),
        lines,
    })
}

fn settle(file: &str, answer: &Answer, school: &School) -> Result<Edit> {
    if answer.about == About::Mark {
        let lines = [lines_of(school, "mark")?, vec![answer.written()]].concat();
        return Ok(Edit::at_top("mark", Value::Several(lines)));
    }
    let file = file.replace(std::path::MAIN_SEPARATOR, "/");
    if !is_inside(&file) || file.contains('|') {
        return Err(fault!("record-path-outside", path = quoted(&file)).into());
    }
    let bytes = school.context.host.bytes(file.as_ref()).map_err(|error| unreadable(&Place::file(&file), &error))?;
    let answer = settled::Answer::parse(answer.about.flag(), &answer.written());
    let new = Settled::new(&file, &bytes, answer.map_err(|BadValue(reason)| fault!("setting-bad", reason))?);
    let mut lines = lines_of(school, "settled")?;
    lines.retain(|line| !Settled::parse(line).is_ok_and(|old| old.file == new.file && old.answer.rivals(&new.answer)));
    lines.push(new.to_string());
    Ok(Edit::at_top("settled", Value::Several(lines)))
}

pub(super) fn record(Setting { edit }: Setting, school: &School, writer: &Writer) -> Result<Change> {
    let is_typed = |key: &str| ["school", "language"].contains(&key) || fields().iter().any(|(own, _)| *own == key);
    let edit = match edit {
        Editing::Field { key, value } if is_typed(&key) => {
            // It would be overruled by one in the report's own table.
            let table = if school.context.settings.table("term").has_own(&key) { "term" } else { "" };
            Edit(table.into(), key, Some(value.trim()).filter(|it| !it.is_empty()).map(|it| Value::One(it.into())))
        }
        Editing::Weekdays(is_on) => Edit::at_top("weekdays", Value::Switch(is_on)),
        Editing::Day { day, is_closed } => {
            check_year(day)?;
            let calendar = school.calendar.with_day(day, is_closed);
            Edit::at_top("closed", Value::Several(calendar.closed().iter().map(ToString::to_string).collect()))
        }
        Editing::Settle { file, answer } => settle(&file, &answer, school)?,
        Editing::Remove { key, line } if LISTS.contains(&key.as_str()) => {
            let rest = lines_of(school, &key)?.into_iter().filter(|other| *other != line);
            Edit::at_top(&key, Value::Several(rest.collect()))
        }
        Editing::Field { key, .. } | Editing::Remove { key, .. } => {
            return Err(fault!("setting-unknown", key = quoted(&key)).into());
        }
    };
    change::settings::record(school, vec![edit], writer)
}
