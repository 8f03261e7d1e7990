//! Taking a roll, or correcting some of its marks.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::{Change, Write, check_year, keep, pupils, roster};
use crate::diagnostic::{Notes, Result};
use crate::output::unwritable;
use crate::people::child_key::ChildKey;
use crate::people::name::key;
use crate::people::roster::Member;
use crate::questions::stored;
use crate::roll_call::day::Marked;
use crate::roll_call::model::in_tables::TableRoll;
use crate::school::School;
use crate::school::journal::entry::{Body, Roll, Sort, hash, table_code};
use crate::school::journal::opened::Opened;
use crate::school::journal::plan::Asked;
use crate::school::journal::shelf::Shelf;
use crate::school::journal::standing::{Threads, Undos, standing};
use crate::school::journal::writer::Writer;
use crate::school::load::{self, Purpose};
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

pub(crate) fn record(school: &School, marking: &Marking, writer: &mut Writer) -> Result<Change> {
    let day = marking.day;
    check_year(day)?;
    if !school.calendar.is_open(day) {
        return Err(fault!("record-closed", date = day, day = crate::date::shown("full", &day))
            .option("--on DATE")
            .into());
    }
    let roster = school.read_roster()?;
    let (class, classmates) = pupils::class(&pupils::on_roll(&roster.listed.members, &(day..=day)), &marking.class)?;
    let marks = marking.marks_by_key(&classmates)?;
    let opened = school.journal()?.open([Shelf::Day(day)]);
    let tables = in_tables(school, &class, day);
    let unmarked: Vec<&str> =
        classmates.iter().filter(|row| !marks.contains_key(&row.key)).map(|row| row.person.name.as_str()).collect();
    if !unmarked.is_empty() && !tables.is_taken && !is_taken(&opened, &class) {
        return Err(fault!("record-roll-part", class = quoted(&class), names = unmarked).option("--rest MARK").into());
    }
    if marks.is_empty() {
        return Err(fault!("record-no-marks").usage());
    }
    let replaces = replaced(&marks, day, &opened, &tables);
    let keying = roster::keying(school, &roster, marks.keys());
    let (trying, notes) = (BTreeMap::new(), BTreeMap::new());
    let everyone = unmarked.is_empty();
    let mut change_notes = Notes::default();
    let question = question(school, &class, day, (&opened, everyone)).unwrap_or_else(|error| {
        change_notes.tolerate(error);
        None
    });
    let (asked, kept) = question.unzip();
    let roll = Roll { day, class, everyone, marks, trying, notes, asked, replaces };
    let mut change = Change::entering(Body::Roll(roll), writer, school.context.host)?;
    change.writes.splice(..0, kept.flatten());
    Ok(Change { keying, notes: change_notes, ..change })
}

/// What an entry records of the day's question, and its tries if they are yet to be kept.
fn question(
    school: &School,
    class: &str,
    day: Date,
    (opened, everyone): (&Opened, bool),
) -> Result<Option<(Asked, Option<Write>)>> {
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

/// What stands for these children now.
fn replaced(marks: &BTreeMap<ChildKey, Marked>, day: Date, opened: &Opened, tables: &TableRoll) -> Vec<String> {
    let undos = Undos::among(&opened.entries);
    let threads = Threads::new(&opened.entries, &(day..=day));
    let mut replaced = BTreeSet::new();
    for &child in marks.keys() {
        let standing = standing(threads.of(day, child, Sort::Marks), &undos);
        replaced.extend(standing.entries.iter().map(|said| said.entered.entry.id.clone()));
        let in_tables = tables.marks.iter().filter(|(own, _)| *own == child).map(|(_, mark)| mark.written());
        let left = in_tables.filter(|written| !standing.replaced_in_tables.contains(written));
        replaced.extend(left.map(|written| table_code(child, day, &written)));
    }
    replaced.into_iter().collect()
}
