//! Taking a roll, or correcting some of its marks.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Change, Write, check_year, keep, pupils, roster};
use crate::diagnostic::{Notes, Result};
use crate::output::unwritable;
use crate::people::child_key::ChildKey;
use crate::people::name::{key, tidy};
use crate::people::roster::Member;
use crate::questions::stored;
use crate::roll_call::day::Marked;
use crate::roll_call::mark::{Mark, Verdict};
use crate::roll_call::model::in_tables::TableRoll;
use crate::school::School;
use crate::school::journal::entry::{Body, NOTE_LIMIT, Roll, Sort, hash, in_table_code, table_code};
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
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Step {
    #[cfg_attr(test, ts(type = "string"))]
    pub(crate) day: Date,
    pub(crate) class: String,
    /// How many tries the question on that screen has.
    allowed: u8,
    /// The class's try that it ends, from 1.
    round: Option<u8>,
    pupils: Vec<Given>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Given {
    key: ChildKey,
    shown: OnScreen,
    verdict: Verdict,
}

/// A pupil's mark as a screen has it.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct OnScreen {
    pub(crate) mark: Mark,
    /// What it stands on, and a new mark replaces.
    pub(crate) saw: Vec<String>,
}

impl Step {
    /// Each of its pupils' marks, once it is made.
    pub(crate) fn marks(&self) -> impl Iterator<Item = (ChildKey, Mark)> {
        let after = |it: &Given| (it.key, it.shown.mark.clone().after(it.verdict.clone(), self.allowed.into()));
        self.pupils.iter().map(after)
    }
}

pub(crate) fn record(school: &School, marking: &Marking, writer: &Writer) -> Result<Change> {
    let day = marking.day;
    let roster = school.read_roster_for(day)?;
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
/// Only the office's replaces a mark in another class's roll.
pub(crate) fn record_step(school: &School, step: &Step, is_office: bool, writer: &Writer) -> Result<Change> {
    let eve = step.day.yesterday().unwrap_or(step.day);
    let roster = school.read_roster_for(eve)?;
    let (mut roll, classmates) = begin(school, &roster, step.day, &step.class)?;
    let opened = school.journal()?.open([Shelf::Day(step.day)]);
    let rolls = opened.entries.iter().filter_map(|entered| entered.entry.body.roll());
    let own_rolls: Vec<&Roll> = rolls.filter(|earlier| key(&earlier.class) == key(&roll.class)).collect();
    // The office may have moved a pupil while the roll was open.
    let was_in_class = |child: ChildKey| {
        roster
            .listed
            .members
            .iter()
            .any(|row| row.key == child && pupils::is_in(row, &step.class) && row.stay().left >= eve)
            || own_rolls.iter().any(|earlier| earlier.marks.contains_key(&child))
    };
    for (child, mark) in step.marks() {
        if !was_in_class(child) {
            return Err(fault!("record-not-in-class").into());
        }
        let (marked, wrong_tries) = mark.entered().ok_or_else(|| fault!("record-no-marks"))?;
        let note = tidy(&mark.note);
        if note.chars().count() > NOTE_LIMIT {
            return Err(fault!("record-note-long", most = NOTE_LIMIT).into());
        }
        roll.marks.insert(child, marked);
        roll.trying.extend(wrong_tries.map(|tries| (child, tries)));
        roll.notes.extend((!note.is_empty()).then_some((child, note)));
    }
    let replaced: BTreeSet<&String> = step.pupils.iter().flat_map(|given| &given.shown.saw).collect();
    let may_replace = |id: &&String| match opened.get(id).map(|entered| entered.entry.body.roll()) {
        Some(earlier) => earlier.is_some_and(|earlier| is_office || key(&earlier.class) == key(&step.class)),
        None => in_table_code(id).is_some() || Shelf::of_id(id) == Some(Shelf::Day(step.day)),
    };
    roll.replaces = replaced.into_iter().filter(may_replace).cloned().collect();
    roll.round = step.round;
    let others = classmates.iter().map(|row| &row.key).filter(|child| !roll.marks.contains_key(child));
    let others = what_stands(others, step.day, &opened, &TableRoll::default());
    roll.everyone =
        others.is_empty() || (!is_taken(&opened, &roll.class) && others.values().all(|ids| !ids.is_empty()));
    enter(school, roll, &roster, &opened, writer)
}

/// How many tries the class has had by the steps that stand, and for each of its children what a new mark would replace.
pub(crate) fn standing_for(
    school: &School,
    class: &str,
    day: Date,
    children: &[ChildKey],
) -> Result<(usize, BTreeMap<ChildKey, Vec<String>>)> {
    let opened = school.journal()?.open([Shelf::Day(day)]);
    let undos = Undos::among(&opened.entries);
    let counting = opened.entries.iter().filter(|entered| !undos.cancel(&entered.entry.id, None));
    let rolls = counting.filter_map(|entered| entered.entry.body.roll()).filter(|roll| key(&roll.class) == key(class));
    let round = rolls.filter_map(|roll| roll.round).max().unwrap_or(0);
    Ok((round.into(), what_stands(children.iter(), day, &opened, &in_tables(school, class, day))))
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
    Ok((Roll { day, class, everyone: false, marks, trying, notes, round: None, asked: None, replaces }, classmates))
}

/// A question that cannot be dealt stops no save.
fn enter(school: &School, mut roll: Roll, roster: &RosterFile, opened: &Opened, writer: &Writer) -> Result<Change> {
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
