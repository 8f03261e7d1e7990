//! The history as text: a line for each entry, and its changes under it.

use jiff::tz::TimeZone;

use super::{History, Told};
use crate::language::Language;
use crate::typed::printable;

pub(crate) fn render(history: &History, zone: &TimeZone, language: Language) -> Vec<u8> {
    let lines = history.entries.iter().flat_map(|told| lines(told, zone, language));
    lines.flat_map(|line| format!("{}\n", printable(&line)).into_bytes()).collect()
}

fn lines(told: &Told, zone: &TimeZone, language: Language) -> Vec<String> {
    let at = zone.to_datetime(told.at);
    let when = format!("{} {:02}:{:02}", at.date(), at.hour(), at.minute());
    let kind = msg!(format!("history-{}", told.kind), id = told.undoes.clone().unwrap_or_default());
    let what = if told.undone { msg!("history-undone", kind) } else { kind };
    let mut lines = vec![language.say(&msg!("history-entry", when, by = told.by, what, id = told.id))];
    lines.extend(told.note.iter().map(|note| format!("  {note}")));
    lines.extend(told.plan.iter().map(|plan| {
        let until = plan.until.map(|day| day.to_string()).unwrap_or_default();
        format!("  {}..{until}  {}", plan.from, plan.classes.join(", ")).trim_end().to_owned()
    }));
    let or_none = |value: &Option<String>| value.clone().unwrap_or_else(|| "-".into());
    lines.extend(told.changes.iter().map(|change| {
        format!(
            "  {}  {}  {}: {} → {}",
            change.date,
            change.class,
            change.name,
            or_none(&change.was),
            or_none(&change.now)
        )
    }));
    lines
}
