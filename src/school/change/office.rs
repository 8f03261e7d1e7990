//! The office's entries: an absence, an arrival, a trip, signing out, a note.

use std::collections::{BTreeMap, BTreeSet};

use jiff::ToSpan;
use jiff::civil::{Date, Time};

use super::{Change, check_year, pupils, roster};
use crate::diagnostic::Result;
use crate::people::child_key::ChildKey;
use crate::people::name::tidy;
use crate::people::roster::Member;
use crate::roll_call::model::days::Days;
use crate::roll_call::office::rule::Status;
use crate::school::School;
use crate::school::journal::entry::{Act, Body, NOTE_LIMIT, Office, SPAN_LIMIT, Sort, table_code};
use crate::school::journal::standing::{Threads, Undos, standing};
use crate::school::journal::writer::Writer;
use crate::school::load::{self, Purpose};
use crate::school::values::check_span;

#[derive(serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Entering {
    pub(crate) status: Act,
    /// Each an ID, a name or a Key.
    pub(crate) pupils: Vec<String>,
    pub(crate) classes: Vec<String>,
    #[cfg_attr(test, ts(type = "string"))]
    pub(crate) from: Date,
    #[cfg_attr(test, ts(type = "string"))]
    pub(crate) until: Date,
    #[cfg_attr(test, ts(type = "string | null"))]
    pub(crate) time: Option<Time>,
    pub(crate) note: String,
    /// With none, it replaces whatever stands.
    pub(crate) shown: Option<ShownDay>,
}

/// The office's entries about one day that a screen had. No other about that day is replaced.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ShownDay {
    #[cfg_attr(test, ts(type = "string"))]
    day: Date,
    entries: Vec<String>,
}

impl ShownDay {
    /// To be called before the day is loaded, so that it has no entry which the screen lacks.
    pub(crate) fn now(school: &School, day: Date) -> Result<Self> {
        let journal = school.journal()?;
        let opened = journal.open(journal.shelves_for(&(day..=day)));
        let is_of_day = |office: &Office| (office.from..=office.until).contains(&day);
        let entries = opened.entries.into_iter().map(|entered| entered.entry);
        Ok(Self {
            day,
            entries: entries.filter(|it| it.body.office().is_some_and(is_of_day)).map(|it| it.id).collect(),
        })
    }
}

/// What the office has already said of the days of an entry.
struct Earlier<'a> {
    threads: Threads<'a>,
    undos: Undos<'a>,
    tables: Option<Days>,
    shown: Option<&'a ShownDay>,
}

/// What stands for one child on one day.
#[derive(Default)]
struct Standing {
    ids: Vec<String>,
    is_away: bool,
}

pub(crate) fn record(school: &School, entering: &Entering, writer: &Writer) -> Result<Change> {
    let mut office = entering.checked(school)?;
    let span = office.from..=office.until;
    let days: Vec<Date> = office.from.series(1.day()).take_while(|day| *day <= office.until).collect();
    let roster = school.read_roster_for(office.from)?;
    let rows = pupils::on_roll(&roster.listed.members, &span);
    for typed in &entering.pupils {
        office.pupils.insert(pupils::find(&rows, typed)?.key);
    }
    let mut in_classes = BTreeMap::<ChildKey, Vec<&Member>>::new();
    for typed in &entering.classes {
        for row in pupils::class(&rows, typed)?.1.into_iter().filter(|row| !office.pupils.contains(&row.key)) {
            in_classes.entry(row.key).or_default().push(row);
        }
    }
    let journal = school.journal()?;
    let opened = journal.open(journal.shelves_for(&span));
    let has_tables = school.has_folder(&["office"]);
    let tables = has_tables.then(|| load::load(&school.days(Purpose::TableStatuses, span.clone()), school.context));
    let earlier = Earlier {
        threads: Threads::new(&opened.entries, &span),
        undos: Undos::among(&opened.entries),
        tables: tables.and_then(Result::ok).map(|loaded| loaded.days),
        shown: entering.shown.as_ref(),
    };
    let mut replaces = BTreeSet::new();
    for &child in &office.pupils {
        replaces.extend(earlier.standing(child, &days, office.status.sort()).into_iter().flat_map(|day| day.ids));
    }
    for (child, rows) in in_classes {
        let mut left_out = BTreeSet::new();
        for (day, standing) in days.iter().zip(earlier.standing(child, &days, office.status.sort())) {
            if standing.is_away || !rows.iter().any(|row| row.has_stay_on(*day)) {
                left_out.insert(*day);
            } else {
                replaces.extend(standing.ids);
            }
        }
        if left_out.len() < days.len() {
            office.classmates.insert(child);
            office.except.extend((!left_out.is_empty()).then_some((child, left_out)));
        }
    }
    if office.pupils.is_empty() && office.classmates.is_empty() {
        return Err(fault!("record-nobody").into());
    }
    office.replaces = replaces.into_iter().collect();
    let keying = roster::keying(school, &roster, office.pupils.union(&office.classmates));
    Ok(Change { keying, ..Change::entering(Body::Office(office), writer, school.context.host)? })
}

impl Entering {
    /// Its entry, as yet about nobody.
    fn checked(&self, school: &School) -> Result<Office> {
        let &Self { status, from, until, .. } = self;
        [from, until].into_iter().try_for_each(check_year)?;
        check_span(from, until)?;
        let now = school.context.host.now();
        let note = tidy(&self.note);
        let takes_time = matches!(status, Act::Late | Act::Here | Act::Out | Act::Back);
        let needs_time = matches!(status, Act::Out | Act::Back);

        let time = self.time.or((needs_time && from == now.date()).then(|| now.time()));
        let has_school_day = school.calendar.days(from).next().is_some_and(|first| first <= until);
        let fault = match status.sort() {
            _ if (until - from).get_days() >= SPAN_LIMIT => {
                fault!("record-span", most = SPAN_LIMIT as usize).option("--until DATE")
            }
            _ if note.chars().count() > NOTE_LIMIT => {
                fault!("record-note-long", most = NOTE_LIMIT).option("--note TEXT")
            }
            _ if status == Act::Note && note.is_empty() => fault!("record-note-empty").option("--note TEXT"),
            _ if time.is_some() && !takes_time => {
                fault!("record-time-unwanted", status = status.name()).option("--at HH:MM")
            }
            Sort::Whereabouts | Sort::Help if from != until => {
                fault!("record-one-day", status = status.name()).option("--on DATE")
            }
            _ if time.is_none() && needs_time => {
                fault!("record-time-needed", status = status.name()).option("--at HH:MM")
            }
            Sort::Statuses | Sort::Whereabouts | Sort::Help if !has_school_day => {
                fault!("record-closed", date = from, day = crate::date::shown("full", &from))
            }
            _ => {
                let time = time.and_then(|time| Time::new(time.hour(), time.minute(), 0, 0).ok());
                let (pupils, classmates, except, replaces) = Default::default();
                return Ok(Office { status, from, until, pupils, classmates, except, time, note, replaces });
            }
        };
        Err(fault.into())
    }
}

impl Earlier<'_> {
    /// For each day, what an entry of this sort would replace.
    fn standing(&self, child: ChildKey, days: &[Date], sort: Sort) -> Vec<Standing> {
        let mut rows =
            self.tables.as_ref().map(|tables| tables.table_statuses(child, days)).unwrap_or_default().into_iter();
        let on = |day: &Date| {
            let rows = rows.next().unwrap_or_default();
            let statuses = standing(self.threads.of(*day, child, Sort::Statuses), &self.undos);
            let is_left = |status: &Status| !statuses.replaced_in_tables.iter().any(|it| it == status.written());
            let entered = statuses.entries.last().and_then(|said| said.entered.entry.body.office()?.status.status());
            let mut ids = Vec::new();
            if sort != Sort::Remarks {
                let mut thread = self.threads.of(*day, child, sort).to_vec();
                if let Some(shown) = self.shown.filter(|shown| shown.day == *day) {
                    thread.retain(|said| shown.entries.contains(&said.entered.entry.id));
                }
                let own = standing(&thread, &self.undos);
                ids.extend(own.entries.iter().map(|said| said.entered.entry.id.clone()));
            }
            if sort == Sort::Statuses {
                ids.extend(
                    rows.all.iter().filter(|it| is_left(it)).map(|status| table_code(child, *day, status.written())),
                );
            }
            Standing { ids, is_away: entered.or(rows.standing.filter(is_left)).is_some_and(Status::is_away) }
        };
        days.iter().map(on).collect()
    }
}
