//! A class's circles: seating one, its sheets, and its report.

pub(super) mod marks;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::documents::{self, Document};
use super::{Asked, day};
use crate::circle::report::kit;
use crate::circle::seating::{Plan, Seating, USUAL_MOST};
use crate::circle::tally::{self, Assumptions, TALLY, Tallied, columns};
use crate::diagnostic::{Batch, Notes, OnFault, Result};
use crate::input::source::Source;
use crate::output::Format;
use crate::output::file::File;
use crate::people::child_key::ChildKey;
use crate::people::name::key;
use crate::roll_call::mark::Status;
use crate::school::change::circle::{self, Keeping};
use crate::school::change::{Change, pupils};
use crate::school::circles::Tally;
use crate::school::journal::writer::Writer;
use crate::school::load::{Loaded, Purpose};
use crate::school::print::follow_up;
use marks::GroupMarks;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Circles {
    #[cfg_attr(test, ts(type = "string"))]
    day: Date,
    is_roll_in: bool,
    pupils: Vec<Seatable>,
    /// The latest first.
    circles: Vec<Listed>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Seatable {
    key: ChildKey,
    name: String,
    is_away: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ListedCircle"))]
struct Listed {
    id: String,
    /// Its file's name, if it is no entry.
    file: Option<String>,
    #[cfg_attr(test, ts(type = "string | null"))]
    day: Option<Date>,
    is_marked: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "WhichCircle"))]
pub(crate) struct Which {
    pub(super) class: String,
    id: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Seats {
    pub(super) class: String,
    away: Vec<ChildKey>,
    shuffles: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FollowUp {
    pub(super) circle: Which,
    /// Marks that are on the screen, in place of any that it has.
    groups: Option<Vec<GroupMarks>>,
    /// The class's other marked circles are added.
    with_others: bool,
}

/// A tally that has been read as far as it is marked.
struct Read {
    tally: Tally,
    bytes: Vec<u8>,
    groups: Result<Vec<Tallied>>,
}

impl Read {
    fn source(&self) -> Source {
        Source::from_bytes(&self.tally.source.name, &self.tally.source.file_name, self.bytes.clone())
    }

    fn is_marked(&self) -> bool {
        self.groups.as_ref().map_or(true, |groups| groups.iter().all(|group| group.unread.is_empty()))
    }

    fn day(&self) -> Option<Date> {
        self.groups.as_ref().ok()?.first()?.date
    }
}

/// A tutor has those that are wholly her class's. The office also has any that is no class's, or cannot be read.
fn of_class(class: &str, asked: &mut Asked) -> Result<Vec<Read>> {
    let school = asked.school;
    let mut reading = school.reading(TALLY)?;
    let classes: Vec<String> = school.members().unwrap_or_default().iter().map(|row| key(&row.person.class)).collect();
    let assumptions = Assumptions { written: None, date_order: school.date_order(), is_draft: true };
    let mut all = Vec::new();
    for mut tally in school.circles(&mut reading)? {
        if tally.entered.as_ref().is_some_and(|(own, _)| key(own) != key(class)) {
            continue;
        }
        let emptied = Source::from_bytes(&tally.source.name, &tally.source.file_name, "");
        let bytes = std::mem::replace(&mut tally.source, emptied).bytes().unwrap_or_default();
        let mut read = Read { tally, bytes, groups: Ok(Vec::new()) };
        read.groups = Notes::default().apart(|notes| {
            let groups = tally::read(reading.open(read.source())?, &reading.renames, assumptions, notes)?;
            groups.into_iter().map(|group| group.map_err(|faulty| faulty.error)).collect()
        });
        let named: Vec<String> = read.groups.iter().flatten().map(Tallied::class).collect();
        let is_wholly_own = !named.is_empty() && named.iter().all(|own| *own == key(class));
        let is_for_office = named.contains(&key(class)) || !named.iter().any(|own| classes.contains(own));
        if read.tally.entered.is_some() || is_wholly_own || (is_for_office && asked.user.is_office()) {
            all.push(read);
        }
    }
    asked.notes = reading.notes;
    Ok(all)
}

fn find(which: &Which, asked: &mut Asked) -> Result<Read> {
    let found = of_class(&which.class, asked)?.into_iter().find(|read| read.tally.id == which.id);
    Ok(found.ok_or_else(|| fault!("request-no-circle"))?)
}

fn seatable(class: &str, asked: &Asked) -> Result<(bool, Vec<Seatable>)> {
    let today = asked.school.context.today;
    let Loaded { days, mut reading, .. } = day::load(asked.school, today, Some(class), Purpose::Days)?;
    let pupils = day::each_class(&days, today, &mut reading.notes)?.pop().map(|it| it.pupils).unwrap_or_default();
    let seatable = pupils.iter().filter_map(|(pupil, settled)| {
        let enrolment = &days.school()[pupil.who];
        let is_said_away = days.office_says(pupil.who, today).status.is_some_and(|status| status.is_away());
        let is_away = match settled {
            Some(settled) => !settled.day.is_in_school(),
            None => is_said_away || pupil.mark.status == Status::NotExpected,
        };
        Some(Seatable { key: enrolment.key?, name: enrolment.shown_name(), is_away })
    });
    Ok((pupils.iter().any(|(_, settled)| settled.is_some()), seatable.collect()))
}

pub(super) fn list(class: &str, asked: &mut Asked) -> Result<Circles> {
    let standing = of_class(class, asked)?.into_iter().filter(|read| !read.tally.is_replaced);
    let listed = |read: Read| Listed {
        day: read.day(),
        is_marked: read.is_marked(),
        file: read.tally.entered.is_none().then_some(read.tally.source.file_name),
        id: read.tally.id,
    };
    let mut circles: Vec<Listed> = standing.map(listed).collect();
    circles.sort_by_key(|circle| circle.day);
    circles.reverse();
    // A school that is made of tallies alone has nobody to seat.
    let (is_roll_in, pupils) = if class.is_empty() { Default::default() } else { seatable(class, asked)? };
    Ok(Circles { day: asked.school.context.today, is_roll_in, pupils, circles })
}

/// It replaces the day's unmarked circle, whose sheets are now out of date.
pub(super) fn seat(Seats { class, away, shuffles }: &Seats, asked: &mut Asked, writer: &Writer) -> Result<Change> {
    let (school, day) = (asked.school, asked.school.context.today);
    let mut rows = school.members()?;
    rows.retain(|row| row.is_enrolled(day) && pupils::is_in(row, class));
    rows.iter_mut().for_each(|row| row.person.class.clone_from(class));
    let away: Vec<_> = rows.iter().filter(|row| away.contains(&row.key)).collect();
    let mut notes = Notes::default();
    let plan = Plan { absent: &[], away: &away, most: USUAL_MOST, date: day, shuffles: *shuffles };
    let tally = columns::blank(&plan.seat(&rows, &mut notes)?, Format::Csv, school.own_language())?;
    let earlier = of_class(class, asked)?;
    let outdated = earlier.iter().filter(|it| !it.tally.is_replaced && !it.is_marked() && it.day() == Some(day));
    let replaces = outdated.map(|read| read.tally.id.as_str()).collect();
    let keeping = Keeping { class: class.clone(), day, tally, is_marked: false, replaces };
    Ok(Change { notes, ..circle::record(school, keeping, writer)? })
}

fn seating(group: &Tallied, number: usize) -> Seating {
    let name = if group.group.is_empty() { number.to_string() } else { group.group.clone() };
    Seating { group: name, date: group.date, children: group.circle.children().map(String::from).collect() }
}

pub(super) fn sheets(which: &Which, asked: &mut Asked) -> Result<Vec<Document>> {
    let seatings: Vec<Seating> = find(which, asked)?.groups?.iter().zip(1..).map(|(it, at)| seating(it, at)).collect();
    let mut files = kit::files(&seatings, Format::Csv, &Batch::default(), asked.school.own_language())?;
    files.truncate(1);
    Ok(documents::all(files))
}

pub(super) fn keep(which: &Which, groups: &[GroupMarks], asked: &mut Asked, writer: &Writer) -> Result<Change> {
    let read = find(which, asked)?;
    let day = read.day().unwrap_or(asked.school.context.today);
    let tally = marks::written(&read.groups?, groups)?;
    let keeping = Keeping { class: which.class.clone(), day, tally, is_marked: true, replaces: vec![&which.id] };
    circle::record(asked.school, keeping, writer)
}

pub(super) fn follow_up(wanted: &FollowUp, asked: &mut Asked) -> Result<Vec<Document>> {
    let school = asked.school;
    let own = find(&wanted.circle, asked)?;
    let is_other = |read: &&Read| {
        let is_own_copy = read.tally.id == own.tally.id || read.tally.replaces.contains(&own.tally.id);
        wanted.with_others && read.is_marked() && !read.tally.is_replaced && !is_own_copy
    };
    let mut others = of_class(&wanted.circle.class, asked)?;
    others.sort_by_key(Read::day);
    let (earlier, later): (Vec<&Read>, Vec<&Read>) =
        others.iter().filter(is_other).partition(|it| it.day() <= own.day());
    let own = match &wanted.groups {
        Some(groups) => Source::from_bytes("tally.csv", "tally.csv", marks::written(&own.groups?, groups)?),
        None => own.source(),
    };
    let sources = earlier.into_iter().map(Read::source).chain([own]).chain(later.into_iter().map(Read::source));
    let assumptions = Assumptions { written: None, date_order: school.date_order(), is_draft: false };
    let roster = |_: &mut _| Ok(school.members().unwrap_or_default());
    let reading = school.reading(TALLY)?;
    let printed =
        follow_up::report(sources.collect(), (assumptions, OnFault::KeepGoing), Format::Html, reading, roster)?;
    asked.notes = printed.reading.notes;
    Ok(documents::all([File::new("follow-up", Format::Html, printed.made)]))
}
