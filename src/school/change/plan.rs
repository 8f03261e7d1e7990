//! Planning the questions or the puzzles from a day on.

use jiff::civil::Date;

use super::{Change, Write, check_year, keep, pupils};
use crate::calendar::Calendar;
use crate::diagnostic::{Notes, Result};
use crate::output::unwritable;
use crate::questions::generate::{self, Level};
use crate::questions::question::Found;
use crate::questions::sift::Bank;
use crate::questions::stored;
use crate::school::School;
use crate::school::journal::entry::{Body, hash};
use crate::school::journal::opened::Opened;
use crate::school::journal::plan::{Dealing, Plan, PuzzleShape, Stock};
use crate::school::journal::shelf::Shelf;
use crate::school::journal::writer::Writer;
use crate::school::plans::{Planned, Plans, Routine, questions};
use crate::school::values::check_span;

pub(crate) struct Planning {
    pub(crate) routine: Routine,
    pub(crate) from: Date,
    pub(crate) until: Option<Date>,
    pub(crate) classes: Vec<String>,
    /// With none, nothing is dealt on its days.
    pub(crate) choice: Option<Choice>,
}

pub(crate) struct Choice {
    pub(crate) bank: Chosen,
    pub(crate) topics: Vec<String>,
    /// With none, one is made.
    pub(crate) secret: Option<String>,
    pub(crate) calendar: Calendar,
    pub(crate) keep_order: bool,
    pub(crate) hide_options: bool,
    pub(crate) puzzles: Option<PuzzleShape>,
}

pub(crate) enum Chosen {
    Made(Level),
    /// With the names of the files that they were read from.
    Own(Vec<Found>, Vec<String>),
}

pub(crate) fn record(school: &School, planning: Planning, mut notes: Notes, writer: &Writer) -> Result<Change> {
    let Planning { routine, mut from, until, classes, choice } = planning;
    until.into_iter().chain([from]).try_for_each(check_year)?;
    check_span(from, until.unwrap_or(from))?;
    if let Some(choice) = &choice {
        let first = choice.calendar.days(from).next().filter(|first| until.is_none_or(|until| *first <= until));
        let first = first.ok_or_else(|| fault!("questions-no-days", from, until = until.unwrap_or(from)))?;
        // The last password holds until the first new one is due.
        from = if routine == Routine::Puzzles { first } else { from };
    }
    let classes = as_on_roster(school, &classes, from, until)?;
    let (dealing, kept) = choice.map(|choice| choice.dealing(from, school, &mut notes)).transpose()?.unzip();
    let opened = school.journal()?.open([Shelf::School]);
    let plan = Plan { from, until, classes, follows: latest(&opened, routine), dealing };
    note_others(&Plans::new(routine, &opened, school.context)?, &plan, &mut notes);
    let body = if routine == Routine::Puzzles { Body::Puzzles(plan) } else { Body::Questions(plan) };
    let mut change = Change::entering(body, writer, school.context.host)?;
    change.writes.splice(..0, kept.flatten());
    Ok(Change { notes, ..change })
}

fn as_on_roster(school: &School, classes: &[String], from: Date, until: Option<Date>) -> Result<Vec<String>> {
    if classes.is_empty() {
        return Ok(Vec::new());
    }
    let roster = school.read_roster()?.listed.members;
    let rows = pupils::on_roll(&roster, &(from..=until.unwrap_or(Date::MAX)));
    classes.iter().map(|typed| Ok(pupils::class(&rows, typed)?.0)).collect()
}

impl Choice {
    /// With what keeps a teacher's own questions.
    fn dealing(self, from: Date, school: &School, notes: &mut Notes) -> Result<(Dealing, Option<Write>)> {
        let Self { bank, topics, secret, calendar, keep_order, hide_options, puzzles } = self;
        let secret = secret.or_else(|| school.context.host.random().map(crate::code::secret));
        let secret = secret.ok_or_else(|| fault!("secret-none").option("--secret TEXT"))?;
        let (found, level, files) = match bank {
            Chosen::Made(level) => (generate::bank(level, &secret), Some(level), Vec::new()),
            Chosen::Own(found, files) => (found, None, files),
        };
        let bank = if puzzles.is_some() { Bank::of_choices(found) } else { Bank::new(found) }.on_topics(&topics)?;
        let own = stored::write_bank(&bank.usable).map_err(unwritable)?;
        let stock = level.map_or_else(|| Stock::Kept { hash: hash(&own), files }, Stock::Made);
        let (weekdays, closed) = (calendar.weekdays, calendar.closed().into());
        let dealing = Dealing { secret, weekdays, closed, bank: stock, topics, keep_order, hide_options, puzzles };
        match &dealing.puzzles {
            Some(shape) => bank.review_for_puzzles(shape.questions, !keep_order, true, notes)?,
            None => questions::deck(bank, from, &dealing).review(true, notes)?,
        }
        Ok((dealing, level.is_none().then(|| keep(&own))))
    }
}

/// The plans that no other follows, undone or not.
fn latest(opened: &Opened, routine: Routine) -> Vec<String> {
    let entries =
        || opened.entries.iter().map(|entered| &entered.entry).filter(|entry| entry.body.kind() == routine.name());
    let followed: foldhash::HashSet<&str> = entries().flat_map(|entry| entry.body.names()).collect();
    entries().filter(|entry| !followed.contains(entry.id.as_str())).map(|entry| entry.id.clone()).collect()
}

/// Says whose own plans it ends, and where it gives way to one that begins later.
fn note_others(before: &Plans, plan: &Plan, notes: &mut Notes) {
    let mut after = before.clone();
    after.all.push(Planned { id: None, plan: plan.clone() });
    let is_new = |planned: &Planned| after.all.last().is_some_and(|new| std::ptr::eq(new, planned));
    let mut ended = Vec::new();
    let mut gives_way = None;
    for class in after.classes().into_iter().map(Some).chain([None]).filter(|class| plan.is_for(*class)) {
        let (own, others): (Vec<_>, Vec<_>) = after.stretches(class).into_iter().partition(|it| is_new(it.planned));
        let later = others.iter().map(|other| *other.days.start()).filter(|first| plan.days().contains(first));
        gives_way = later.chain(gives_way).min();
        let overlaps = |days: &std::ops::RangeInclusive<Date>| {
            own.iter().any(|it| it.days.start() <= days.end() && days.start() <= it.days.end())
        };
        if before.stretches(class).iter().any(|old| !old.planned.plan.classes.is_empty() && overlaps(&old.days)) {
            ended.extend(class);
        }
    }
    if plan.classes.is_empty() && !ended.is_empty() {
        notes.note(fault!("plan-ends-own", classes = ended));
    }
    if let Some(date) = gives_way {
        notes.note(fault!("plan-gives-way", date));
    }
}
