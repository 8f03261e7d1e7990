//! Taking a roll, or correcting some of its marks.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::Deserialize;

use super::{Change, Write, check_year, keep, pupils, roster};
use crate::diagnostic::{Notes, Result};
use crate::output::unwritable;
use crate::people::child_key::ChildKey;
use crate::people::name::{key, tidy};
use crate::people::roster::Member;
use crate::questions::stored;
use crate::roll_call::day::Marked;
use crate::roll_call::mark::Mark;
use crate::roll_call::model::in_tables::TableRoll;
use crate::school::School;
use crate::school::journal::entry::{Body, NOTE_LIMIT, Roll, Sort, hash, table_code};
use crate::school::journal::opened::Opened;
use crate::school::journal::plan::Asked;
use crate::school::journal::shelf::Shelf;
use crate::school::journal::standing::{Threads, Undos, standing};
use crate::school::journal::writer::Writer;
use crate::school::load::{self, Purpose};
use crate::school::open::RosterFile;
use crate::school::plans::questions::{Questions, Recorded};
use crate::typed::quoted;

pub(crate) struct Marking {
    pub(crate) day: Date,
    pub(crate) class: String,
    /// Each with its pupil's ID, name or Key.
    pub(crate) marks: Vec<(String, Marked)>,
    /// For all who are not named.
    pub(crate) rest: Option<Marked>,
}

/// One press on the roll's screen.
#[derive(Deserialize)]
pub(crate) struct Step {
    day: Date,
    class: String,
    marks: Vec<Given>,
}

#[derive(Deserialize)]
struct Given {
    key: String,
    mark: Mark,
    /// What stood for the pupil on that screen.
    saw: Vec<String>,
}

pub(crate) fn record(school: &School, marking: &Marking, writer: &mut Writer) -> Result<Change> {
    let day = marking.day;
    let roster = school.read_roster()?;
    let (mut roll, classmates) = begin(school, &roster, day, &marking.class)?;
    roll.marks = marking.marks_by_key(&classmates)?;
    let opened = school.journal()?.open([Shelf::Day(day)]);
    let tables = in_tables(school, &roll.class, day);
    let unmarked: Vec<&str> = classmates
        .iter()
        .filter(|row| !roll.marks.contains_key(&row.key))
        .map(|row| row.person.name.as_str())
        .collect();
    if !unmarked.is_empty() && !tables.is_taken && !is_taken(&opened, &roll.class) {
        return Err(fault!("record-roll-part", class = quoted(&roll.class), names = unmarked)
            .option("--rest MARK")
            .into());
    }
    roll.everyone = unmarked.is_empty();
    let replaced: BTreeSet<String> =
        what_stands(roll.marks.keys(), day, &opened, &tables).into_values().flatten().collect();
    roll.replaces = replaced.into_iter().collect();
    enter(school, roll, &roster, &opened, writer)
}

/// It may mark a latecomer before the others. The step that leaves nobody unmarked takes the roll.
pub(crate) fn record_step(school: &School, step: Step, writer: &mut Writer) -> Result<Change> {
    let roster = school.read_roster()?;
    let (mut roll, classmates) = begin(school, &roster, step.day, &step.class)?;
    let everyone_ever: Vec<&Member> = roster.listed.members.iter().collect();
    let mut replaced = BTreeSet::new();
    for Given { key, mark, saw } in step.marks {
        let child = pupils::find(&everyone_ever, &key)?.key;
        let (marked, wrong_tries) = mark.entered().ok_or_else(|| fault!("record-no-marks"))?;
        let note = tidy(&mark.note);
        if note.chars().count() > NOTE_LIMIT {
            return Err(fault!("record-note-long", most = NOTE_LIMIT).into());
        }
        roll.marks.insert(child, marked);
        roll.trying.extend(wrong_tries.map(|tries| (child, tries)));
        roll.notes.extend((!note.is_empty()).then_some((child, note)));
        replaced.extend(saw);
    }
    roll.replaces = replaced.into_iter().collect();
    let opened = school.journal()?.open([Shelf::Day(step.day)]);
    let others = classmates.iter().map(|row| &row.key).filter(|child| !roll.marks.contains_key(child));
    let others = what_stands(others, step.day, &opened, &TableRoll::default());
    roll.everyone =
        others.is_empty() || (!is_taken(&opened, &roll.class) && others.values().all(|ids| !ids.is_empty()));
    enter(school, roll, &roster, &opened, writer)
}

/// For each of a class's children, what a new mark would replace.
pub(crate) fn standing_for(
    school: &School,
    class: &str,
    day: Date,
    children: &[ChildKey],
) -> Result<BTreeMap<ChildKey, Vec<String>>> {
    let opened = school.journal()?.open([Shelf::Day(day)]);
    Ok(what_stands(children.iter(), day, &opened, &in_tables(school, class, day)))
}

/// A roll with no marks yet, and the rows of those who are expected.
fn begin<'a>(school: &School, roster: &'a RosterFile, day: Date, class: &str) -> Result<(Roll, Vec<&'a Member>)> {
    check_year(day)?;
    if !school.calendar.is_open(day) {
        return Err(fault!("record-closed", date = day, day = crate::date::shown("full", &day))
            .option("--on DATE")
            .into());
    }
    let (class, classmates) = pupils::class(&pupils::on_roll(&roster.listed.members, &(day..=day)), class)?;
    let (marks, trying, notes, replaces) = Default::default();
    Ok((Roll { day, class, everyone: false, marks, trying, notes, asked: None, replaces }, classmates))
}

/// A question that cannot be dealt stops no save.
fn enter(school: &School, mut roll: Roll, roster: &RosterFile, opened: &Opened, writer: &mut Writer) -> Result<Change> {
    if roll.marks.is_empty() {
        return Err(fault!("record-no-marks").usage());
    }
    let keying = roster::keying(school, roster, roll.marks.keys());
    let mut notes = Notes::default();
    let question = question(school, &roll, opened).unwrap_or_else(|error| {
        notes.tolerate(error);
        None
    });
    let (asked, kept) = question.unzip();
    roll.asked = asked;
    let mut change = Change::entering(Body::Roll(roll), writer, school.context.host)?;
    change.writes.splice(..0, kept.flatten());
    Ok(Change { keying, notes, ..change })
}

/// What an entry records of the day's question, and its tries if they are yet to be kept.
fn question(school: &School, roll: &Roll, opened: &Opened) -> Result<Option<(Asked, Option<Write>)>> {
    let (class, day, everyone) = (roll.class.as_str(), roll.day, roll.everyone);
    let mut recorded = Recorded::default();
    recorded.add(opened);
    match recorded.of(class, day) {
        Some(Some(asked)) => return Ok(everyone.then(|| (asked.clone(), None))),
        Some(None) if !everyone => return Ok(None),
        _ => {}
    }
    let journal = school.journal()?;
    let plans = journal.open([Shelf::School]);
    let Some(asking) =
        Questions::new(journal, &plans, Recorded::default(), school.context)?.asking(Some(class), day)?
    else {
        return Ok(None);
    };
    let tries = stored::write_day(&asking).map_err(unwritable)?;
    Ok(Some((Asked { topic: asking.topic, kept: hash(&tries) }, Some(keep(&tries)))))
}

impl Marking {
    fn marks_by_key(&self, classmates: &[&Member]) -> Result<BTreeMap<ChildKey, Marked>> {
        let mut marks = BTreeMap::new();
        for (typed, mark) in &self.marks {
            let pupil = pupils::find(classmates, typed)?;
            if marks.insert(pupil.key, *mark).is_some_and(|other| other != *mark) {
                return Err(fault!("record-marked-twice", name = quoted(&pupil.person.name)).into());
            }
        }
        for (row, rest) in classmates.iter().filter_map(|row| Some((row, self.rest?))) {
            marks.entry(row.key).or_insert(rest);
        }
        Ok(marks)
    }
}

fn is_taken(opened: &Opened, class: &str) -> bool {
    let undos = Undos::among(&opened.entries);
    opened.entries.iter().any(|entered| {
        matches!(&entered.entry.body, Body::Roll(roll) if roll.everyone && key(&roll.class) == key(class))
            && !undos.cancel(&entered.entry.id, None)
    })
}

/// No table that is at fault can stop a save.
fn in_tables(school: &School, class: &str, day: Date) -> TableRoll {
    if !school.has_folder(&["registers", "rolls"]) {
        return TableRoll::default();
    }
    let loaded = load::load(&school.days(Purpose::TableMarks, day..=day), school.context);
    loaded.map(|loaded| loaded.days.table_roll(class, day)).unwrap_or_default()
}

/// The IDs and the tables' codes of the marks that stand for these children now.
fn what_stands<'a>(
    children: impl Iterator<Item = &'a ChildKey>,
    day: Date,
    opened: &Opened,
    tables: &TableRoll,
) -> BTreeMap<ChildKey, Vec<String>> {
    let undos = Undos::among(&opened.entries);
    let threads = Threads::new(&opened.entries, &(day..=day));
    let of_child = |&child: &ChildKey| {
        let standing = standing(threads.of(day, child, Sort::Marks), &undos);
        let ids = standing.entries.iter().map(|said| said.entered.entry.id.clone());
        let in_tables = tables.marks.iter().filter(|(own, _)| *own == child).map(|(_, mark)| mark.written());
        let left = in_tables.filter(|written| !standing.replaced_in_tables.contains(written));
        (child, ids.chain(left.map(|written| table_code(child, day, &written))).collect())
    };
    children.map(of_child).collect()
}
