//! Who entered what and when, and what each entry changed.

mod changes;
pub(crate) mod text;

use foldhash::HashMap;
use jiff::Timestamp;
use jiff::civil::{Date, Time};
use serde::Serialize;

use super::School;
use super::change::pupils;
use super::journal::Journal;
use super::journal::opened::Entered;
use super::journal::shelf::Shelf;
use super::journal::standing::Undos;
use crate::diagnostic::{Notes, Result};
use crate::people::child_key::ChildKey;
use crate::people::name::key;
use crate::people::roster::Member;
use crate::typed::quoted;
use changes::{Changed, Replay};

/// Which changes are wanted.
pub(crate) struct Wanted<'a> {
    pub(crate) pupil: Option<&'a str>,
    pub(crate) class: Option<&'a str>,
    pub(crate) day: Option<Date>,
    /// With no `day`, the first that is wanted. Entries about the whole school are given, whatever their days.
    pub(crate) since: Date,
}

#[derive(Serialize)]
pub(crate) struct History {
    pub(crate) entries: Vec<Told>,
}

#[derive(Serialize)]
pub(crate) struct Told {
    pub(crate) id: String,
    pub(crate) at: Timestamp,
    pub(crate) by: String,
    pub(crate) kind: &'static str,
    /// Wholly, or for the pupil who was asked about.
    pub(crate) undone: bool,
    /// The entry that an undo cancels.
    pub(crate) undoes: Option<String>,
    pub(crate) note: Option<String>,
    /// The days and classes of a plan.
    pub(crate) plan: Option<ToldPlan>,
    pub(crate) changes: Vec<ToldChange>,
    /// When a pupil came or went.
    #[serde(skip)]
    pub(crate) time: Option<Time>,
    /// The class and the day of a circle.
    #[serde(skip)]
    pub(crate) circle: Option<(String, Date)>,
}

#[derive(Serialize)]
pub(crate) struct ToldPlan {
    pub(crate) from: Date,
    pub(crate) until: Option<Date>,
    pub(crate) classes: Vec<String>,
}

#[derive(Serialize)]
pub(crate) struct ToldChange {
    pub(crate) name: String,
    pub(crate) class: String,
    pub(crate) key: ChildKey,
    pub(crate) date: Date,
    pub(crate) was: Option<String>,
    pub(crate) now: Option<String>,
}

/// Whatever is not whole is named, and stops nothing.
pub(crate) fn of(school: &School, wanted: &Wanted, notes: &mut Notes) -> Result<History> {
    let roster = school.read_roster()?.listed.members;
    let child = wanted.pupil.map(|typed| find(&roster, typed, wanted)).transpose()?;
    if let Some(class) = wanted
        .class
        .filter(|class| !roster.iter().any(|row| ["", &key(class)].contains(&key(&row.person.class).as_str())))
    {
        return Err(fault!("class-unknown", class = quoted(class)).option("--class CLASS").into());
    }
    let days = wanted.day.map_or(wanted.since..=Date::MAX, |day| day..=day);
    let journal = Journal::list(school.folder(), school.context.host, notes)?.with_backups();
    let opened = journal.open(journal.shelves_for(&days).chain([Shelf::School, Shelf::Circles]));
    for flaw in opened.flaws() {
        notes.tolerate(flaw.fault());
    }
    let mut rows_of = HashMap::<ChildKey, Vec<&Member>>::default();
    roster.iter().for_each(|row| rows_of.entry(row.key).or_default().push(row));
    let is_chosen = |change: &ToldChange| {
        child.is_none_or(|child| child == change.key)
            && wanted.class.is_none_or(|class| key(class) == key(&change.class))
    };
    let is_narrowed = child.is_some() || wanted.class.is_some() || wanted.day.is_some();
    let undos = Undos::among(&opened.entries);
    let mut replay = Replay::new(school, &journal, &opened, days);
    let mut entries = Vec::new();
    for entered in opened.in_order() {
        let told = |change: Changed| ToldChange::new(change, &rows_of);
        let mut changes: Vec<ToldChange> = replay.take(entered).into_iter().map(told).filter(is_chosen).collect();
        changes.sort_by_cached_key(|change| (change.date, key(&change.name)));
        if !changes.is_empty() || !is_narrowed {
            entries.push(Told::new(entered, undos.cancel(&entered.entry.id, child), changes));
        }
    }
    Ok(History { entries })
}

/// A pupil who has left can be asked about too, unless a class or a day shows that one on the roll is meant.
fn find(roster: &[Member], typed: &str, wanted: &Wanted) -> Result<ChildKey> {
    let all: Vec<&Member> = roster.iter().collect();
    let is_meant = |row: &&Member| {
        wanted.class.is_none_or(|class| key(class) == key(&row.person.class))
            && wanted.day.is_none_or(|day| row.has_stay_on(day))
    };
    let meant: Vec<&Member> = roster.iter().filter(is_meant).collect();
    Ok(pupils::find(&meant, typed).or_else(|_| pupils::find(&all, typed))?.key)
}

impl Told {
    fn new(Entered { entry, .. }: &Entered, undone: bool, changes: Vec<ToldChange>) -> Self {
        Self {
            id: entry.id.clone(),
            at: entry.at,
            by: entry.by.clone(),
            kind: entry.body.kind(),
            undone,
            undoes: entry.body.undoes().map(String::from),
            note: entry.body.office().map(|office| office.note.clone()).filter(|note| !note.is_empty()),
            plan: entry.body.plan().map(|plan| ToldPlan {
                from: plan.from,
                until: plan.until,
                classes: plan.classes.clone(),
            }),
            changes,
            time: entry.body.office().and_then(|office| office.time),
            circle: entry.body.circle().map(|circle| (circle.class.clone(), circle.day)),
        }
    }
}

impl ToldChange {
    /// A child whom the roster lacks goes by the Key.
    fn new(Changed { child, date, class, was, now }: Changed, rows_of: &HashMap<ChildKey, Vec<&Member>>) -> Self {
        let rows = rows_of.get(&child).map_or(&[][..], Vec::as_slice);
        let row = rows.iter().find(|row| row.has_stay_on(date)).or(rows.last());
        let name = row.map_or_else(|| child.to_string(), |row| row.person.name.clone());
        let class = class.or_else(|| row.map(|row| row.person.class.clone())).unwrap_or_default();
        Self { name, class, key: child, date, was, now }
    }
}
