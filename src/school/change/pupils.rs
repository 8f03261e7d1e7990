//! Whom a change is about.

use std::ops::RangeInclusive;

use jiff::civil::Date;

use crate::diagnostic::Result;
use crate::people::child_key::ChildKey;
use crate::people::classes::UNNAMED_CLASS;
use crate::people::name::key;
use crate::people::person::told_apart;
use crate::people::roster::{Member, Stay};
use crate::typed::quoted;

/// The rows of those who are on the roll on any of these days.
pub(crate) fn on_roll<'a>(roster: &'a [Member], days: &RangeInclusive<Date>) -> Vec<&'a Member> {
    let span = Stay { joined: *days.start(), left: *days.end() };
    roster.iter().filter(|row| !row.is_gone() && row.stay().overlaps(span)).collect()
}

/// A class as the roster spells it, and its rows among these. A roster with no classes is one, under any name.
pub(crate) fn class<'a>(rows: &[&'a Member], typed: &str) -> Result<(String, Vec<&'a Member>)> {
    let has_classes = rows.iter().any(|row| !row.person.class.is_empty());
    let own: Vec<&Member> =
        rows.iter().copied().filter(|row| !has_classes || key(&row.person.class) == key(typed)).collect();
    let first =
        own.first().ok_or_else(|| fault!("record-class-unknown", class = quoted(typed)).option("--class CLASS"))?;
    let name = [first.person.class.as_str(), typed.trim(), UNNAMED_CLASS].into_iter().find(|name| !name.is_empty());
    Ok((name.unwrap_or_default().to_owned(), own))
}

/// The one child among these rows whose ID, name or Key this is. A former name will do if nobody has it now.
pub(crate) fn find<'a>(rows: &[&'a Member], typed: &str) -> Result<&'a Member> {
    let is_now = |row: &&Member| ChildKey::parse(typed.trim()) == Some(row.key) || row.person.answers_to(typed);
    let mut fits: Vec<&Member> = rows.iter().copied().filter(is_now).collect();
    if fits.is_empty() {
        fits.extend(rows.iter().filter(|row| row.details.has_former_name(typed)));
    }
    fits.sort_by_key(|row| row.key);
    fits.dedup_by_key(|row| row.key);
    let cite = |row: &&Member| {
        format!("{} ({}, {})", told_apart(&row.person.name, row.person.detail()), row.person.class, row.key)
    };
    match fits[..] {
        [only] => Ok(only),
        [] => Err(fault!("record-pupil-unknown", name = quoted(typed)).into()),
        _ => Err(fault!(
            "record-pupil-several",
            name = quoted(typed),
            pupils = fits.iter().take(10).map(cite).collect::<Vec<_>>()
        )
        .into()),
    }
}

/// A row with no class is in the only one that there is.
pub(crate) fn is_in(row: &Member, class: &str) -> bool {
    row.person.class.is_empty() || key(&row.person.class) == key(class)
}
