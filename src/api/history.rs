//! The journal's entries in words: who entered what, and when.

use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};
use serde::Serialize;

use super::Asked;
use super::pupils::in_words;
use crate::diagnostic::Result;
use crate::language::Language;
use crate::roll_call::day::Marked;
use crate::roll_call::office::Standing;
use crate::school::history::{self, Told, ToldChange, Wanted};

/// More pupils than this are counted.
const MOST_NAMED: usize = 3;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Entry {
    /// None for a row of a table in `office/`.
    made: Option<Made>,
    /// Those that it is about, in words.
    days: String,
    what: String,
    is_undone: bool,
    can_be_undone: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Made {
    id: String,
    #[cfg_attr(test, ts(type = "string"))]
    at: Timestamp,
    by: String,
}

fn span(first: Date, last: Date, language: Language) -> String {
    let [first_words, last_words] = [first, last].map(|day| language.say(&crate::date::shown("short", &day)));
    if first == last { first_words } else { format!("{first_words} – {last_words}") }
}

fn joined(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

fn distinct<T: PartialEq>(all: impl Iterator<Item = T>) -> Vec<T> {
    let mut distinct = Vec::new();
    for one in all {
        if !distinct.contains(&one) {
            distinct.push(one);
        }
    }
    distinct
}

/// The office's status or a mark, as the journal has it. Several that disagree are parted by a stroke.
fn value_in_words(written: &str, language: Language) -> String {
    let one = |written: &str| match (crate::school::journal::entry::Act::named(written), Marked::parse(written)) {
        (Some(act), _) => language.say(&msg!(format!("page-act-{}", act.name().replace('/', "-")))),
        (None, Some(Marked(Some(day)))) => in_words(day, language),
        _ => written.into(),
    };
    written.split(" / ").map(one).collect::<Vec<_>>().join(" / ")
}

fn change_in_words(ToldChange { was, now, .. }: &ToldChange, kind: &str, language: Language) -> String {
    // A class or a name is as it is, even if it is spelt like a mark.
    let say = |value: &String| if kind == "roster" { value.clone() } else { value_in_words(value, language) };
    let now = now.as_ref().map_or("–".into(), say);
    was.as_ref().map(say).filter(|was| *was != now).map_or(now.clone(), |was| format!("{was} → {now}"))
}

fn who_in(changes: &[ToldChange], language: Language) -> String {
    let list = |items: Vec<&str>| items.join(&language.word("list-separator"));
    let pupils = distinct(changes.iter().map(|change| (change.key, change.name.as_str())));
    if pupils.len() <= MOST_NAMED {
        return list(pupils.into_iter().map(|(_, name)| name).collect());
    }
    let classes = list(distinct(changes.iter().map(|change| change.class.as_str())));
    format!("{classes}: {}", language.say(&msg!("page-pupils-found", count = pupils.len())))
}

impl Entry {
    fn new(told: Told, names_pupils: bool, language: Language) -> Self {
        let Told { id, at, by, kind, undone, note, plan, changes, time, circle, .. } = told;
        let pairs = distinct(changes.iter().map(|change| (&change.was, &change.now)));
        let outcome = changes.first().filter(|_| pairs.len() == 1).map(|it| change_in_words(it, kind, language));
        let kind_words =
            (kind != "office" || outcome.is_none()).then(|| language.say(&msg!(format!("page-told-{kind}"))));
        let classes = plan.as_ref().map(|plan| plan.classes.join(&language.word("list-separator")));
        let (circles_class, circles_day) = circle.unzip();
        let who = classes.or(circles_class).or_else(|| names_pupils.then(|| who_in(&changes, language)));
        let days = plan.map(|plan| (plan.from, plan.until.unwrap_or(plan.from))).or(circles_day.map(|day| (day, day)));
        let time = time.map(|time| format!("{:02}:{:02}", time.hour(), time.minute()));
        let days = days.or(changes.first().zip(changes.last()).map(|(first, last)| (first.date, last.date)));
        Self {
            made: Some(Made { id, at, by }),
            days: days.map(|(first, last)| span(first, last, language)).unwrap_or_default(),
            what: joined([kind_words, who, outcome, time, note].into_iter().flatten()),
            is_undone: undone,
            can_be_undone: !undone && kind != "backup",
        }
    }

    pub(super) fn in_table(row: &Standing, language: Language) -> Self {
        let status = row.status.map(|status| value_in_words(status.written(), language));
        Self {
            made: None,
            days: span(row.from, row.until, language),
            what: joined(status.into_iter().chain([row.note.into()])),
            is_undone: false,
            can_be_undone: false,
        }
    }
}

/// Oldest first.
pub(super) fn entries(wanted: &Wanted, is_shown: fn(&Told) -> bool, asked: &mut Asked) -> Result<Vec<Entry>> {
    let all = history::of(asked.school, wanted, &mut asked.notes)?.entries.into_iter().filter(is_shown);
    Ok(all.map(|told| Entry::new(told, wanted.pupil.is_none(), asked.school.language())).collect())
}

/// Newest first.
pub(super) fn latest(days: u16, asked: &mut Asked) -> Result<Vec<Entry>> {
    let since = asked.school.context.today.saturating_sub(i32::from(days).days());
    let mut entries = entries(&Wanted { pupil: None, class: None, day: None, since }, |_| true, asked)?;
    entries.reverse();
    Ok(entries)
}
