//! A schedule of the day's questions: the one that `make questions` is given, or the one that the settings keep.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::context::Context;
use super::deal::{self, Origin};
use super::options::{Day, check_span};
use super::reading::Reading;
use crate::diagnostic::{Notes, Result};
use crate::language::Language;
use crate::people::roster::ROSTER;
use crate::questions::bank::QUESTIONS;
use crate::questions::daily::Rules;
use crate::questions::generate::Level;
use crate::questions::sift::Bank;
use crate::roll_call::handout;

/// The most days from the first to the last.
const DAY_LIMIT: i64 = 1500;

pub(crate) struct Schedule {
    pub(crate) origin: Origin,
    pub(crate) bank: Bank,
    pub(crate) rules: Rules,
}

impl Schedule {
    pub(crate) fn read(
        deal: &deal::Options,
        from: Date,
        hide_options: bool,
        context: &Context,
    ) -> Result<(Self, Reading)> {
        let mut reading = deal.reading.start(&[QUESTIONS, ROSTER])?;
        let (origin, found) = deal.read(QUESTIONS, Some(Level::Middle), &mut reading, context)?;
        let rules = Rules {
            secret: origin.secret.clone(),
            from,
            calendar: deal.school_days.calendar(),
            keep_order: deal.keep_order,
            hide_options: hide_options || origin.level.is_some(),
        };
        Ok((Self { origin, bank: Bank::new(found), rules }, reading))
    }

    pub(crate) fn code(&self) -> String {
        self.rules.code(&self.bank.usable)
    }
}

pub(crate) fn check_length(from: Date, until: Date) -> Result<()> {
    check_span(from, until)?;
    if until.duration_since(from).as_hours() >= DAY_LIMIT * 24 {
        return Err(fault!("questions-too-long").option("--until DATE").usage());
    }
    Ok(())
}

/// The schedule that the settings keep, if they do, and its last day that is no later than `latest`.
fn kept(latest: Date, context: &Context) -> Result<Option<(Schedule, Date)>> {
    let table = context.settings.table("questions");
    if !table.has_own("deal") || table.text("secret").is_none() {
        return Ok(None);
    }
    let Some(from) = table.one("from", str::parse::<Day>)? else { return Ok(None) };
    let from = from.date(context.today);
    let until = table.one("until", str::parse::<Day>)?.map_or(latest, |until| until.date(context.today).min(latest));
    let deal = deal::Options::kept(&table)?;
    let (schedule, _) = Schedule::read(&deal, from, table.is_on("hide-options"), context)?;
    deal.check(&schedule.code())?;
    check_length(from, until.max(from))?;
    Ok(Some((schedule, until)))
}

/// The question and its answer on each of `dates`, as HTML, if the settings keep a schedule. If they no longer give its
/// deal, each date has `None`, and there is a warning.
pub(crate) fn of_days(
    dates: &BTreeSet<Date>,
    language: Language,
    context: &Context,
    notes: &mut Notes,
) -> BTreeMap<Date, Option<[String; 2]>> {
    let find = || -> Result<_> {
        let mut questions = BTreeMap::new();
        let Some(&latest) = dates.last() else { return Ok(questions) };
        let Some((schedule, until)) = kept(latest, context)? else { return Ok(questions) };
        for day in schedule.rules.deal(&schedule.bank.usable, until).iter().filter(|day| dates.contains(&day.date)) {
            questions.insert(day.date, Some([handout::question(day, language)?, handout::answer(day)]));
        }
        Ok(questions)
    };
    find().unwrap_or_else(|error| {
        notes.tolerate(error);
        dates.iter().map(|date| (*date, None)).collect()
    })
}
