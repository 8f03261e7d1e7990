//! A schedule of the day's questions: the one that `make questions` is given, or the one that the settings keep.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::rc::Rc;

use jiff::civil::Date;

use super::deal::{self, Origin};
use crate::diagnostic::{Notes, Result};
use crate::language::Language;
use crate::people::roster::ROSTER;
use crate::questions::bank::QUESTIONS;
use crate::questions::daily::Rules;
use crate::questions::generate::Level;
use crate::questions::sift::Bank;
use crate::questions::tries::{Asking, Maker};
use crate::roll_call::handout::{ByClass, DaysQuestions, Shown};
use crate::school::context::Context;
use crate::school::reading::Reading;
use crate::school::values::{BadValue, Day, check_span, or_bad};

/// The most days from the first to the last.
const DAY_LIMIT: i64 = 1500;

/// What decides a schedule, besides what puzzles have too.
pub(crate) struct Plan<'a> {
    pub(crate) from: Date,
    pub(crate) hide_options: bool,
    pub(crate) class_levels: &'a [(String, Level)],
}

/// A bank, and how it is dealt.
pub(crate) struct Deck {
    pub(crate) bank: Bank,
    pub(crate) rules: Rules,
    /// A made bank has one.
    maker: Option<Maker>,
}

pub(crate) struct Schedule {
    pub(crate) origin: Origin,
    pub(crate) decks: ByClass<Rc<Deck>>,
}

pub(crate) fn class_level(text: &str) -> Result<(String, Level), BadValue> {
    let parts = text.rsplit_once('=').filter(|(class, _)| !class.trim().is_empty());
    let pair = parts.and_then(|(class, level)| Some((class.trim().to_owned(), deal::level(level.trim()).ok()?)));
    or_bad(pair, "value-class-level")
}

impl Deck {
    pub(crate) fn deal(&self, days: &RangeInclusive<Date>) -> Vec<Asking> {
        let dealt = self.rules.deal(&self.bank.usable, *days.end());
        let wanted = dealt.iter().filter(|day| days.contains(&day.date));
        wanted.map(|day| self.maker.as_ref().map_or_else(|| Asking::own(day), |maker| maker.asking(day))).collect()
    }

    fn made(level: Level, rules: &Rules, reading: &mut Reading) -> Result<Self> {
        Ok(Self {
            bank: Bank::new(deal::read_made_bank(level, &rules.secret, QUESTIONS, reading)?),
            rules: Rules { hide_options: true, ..rules.clone() },
            maker: Some(Maker::new(level, &rules.secret)),
        })
    }
}

impl Schedule {
    pub(crate) fn read(deal: &deal::Options, plan: &Plan, context: &Context) -> Result<(Self, Reading)> {
        let mut reading = deal.reading.start(&[QUESTIONS, ROSTER])?;
        let (origin, found) = deal.read(QUESTIONS, Some(Level::Middle), &mut reading, context)?;
        let rules = Rules {
            secret: origin.secret.clone(),
            from: plan.from,
            calendar: deal.school_days.calendar(),
            keep_order: deal.keep_order,
            hide_options: plan.hide_options || origin.level.is_some(),
        };
        let mut made = BTreeMap::<Level, Rc<Deck>>::new();
        let mut own = Vec::new();
        for (class, level) in plan.class_levels {
            let deck = match made.get(level) {
                Some(deck) => Rc::clone(deck),
                None => Rc::new(Deck::made(*level, &rules, &mut reading)?),
            };
            made.insert(*level, Rc::clone(&deck));
            own.retain(|(earlier, _)| earlier != class);
            own.push((class.clone(), deck));
        }
        let maker = origin.level.map(|level| Maker::new(level, &origin.secret));
        let usual = Rc::new(Deck { bank: Bank::new(found), rules, maker });
        Ok((Self { origin, decks: ByClass { usual, own } }, reading))
    }

    /// The classes' own levels are no part of it.
    pub(crate) fn code(&self) -> String {
        self.decks.usual.rules.code(&self.decks.usual.bank.usable)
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
pub(crate) fn kept(latest: Date, context: &Context) -> Result<Option<(Schedule, Date)>> {
    let table = context.settings.table("questions");
    if !table.has_own("deal") || table.text("secret").is_none() {
        return Ok(None);
    }
    let Some(from) = table.one("from", str::parse::<Day>)? else { return Ok(None) };
    let from = from.date(context.today);
    let until = table.one("until", str::parse::<Day>)?.map_or(latest, |until| until.date(context.today).min(latest));
    let deal = deal::Options::kept(&table)?;
    let class_levels = table.list("class-level", class_level)?;
    let plan = Plan { from, hide_options: table.is_on("hide-options"), class_levels: &class_levels };
    let (schedule, _) = Schedule::read(&deal, &plan, context)?;
    deal.check(&schedule.code())?;
    check_length(from, until.max(from))?;
    Ok(Some((schedule, until)))
}

/// The questions on each of `dates`, as they are asked with no cards.
pub(crate) fn of_days(
    dates: &BTreeSet<Date>,
    language: Language,
    context: &Context,
    notes: &mut Notes,
) -> BTreeMap<Date, DaysQuestions> {
    shown_on(dates, context, notes, |asking| Shown::all(&asking.plain, language))
}

/// What is asked on each of `dates`, if the settings keep a schedule. If they no longer give its deal, there is a warning.
pub(crate) fn shown_on<T>(
    dates: &BTreeSet<Date>,
    context: &Context,
    notes: &mut Notes,
    show: impl Fn(&Asking) -> Result<T>,
) -> BTreeMap<Date, Option<ByClass<T>>> {
    let find = || -> Result<_> {
        let mut questions = BTreeMap::new();
        let (Some(&first), Some(&last)) = (dates.first(), dates.last()) else { return Ok(questions) };
        let Some((schedule, until)) = kept(last, context)? else { return Ok(questions) };
        let dealt = schedule.decks.try_map(|deck| Ok(deck.deal(&(first..=until))))?;
        for (at, day) in dealt.usual.iter().enumerate().filter(|(_, day)| dates.contains(&day.date)) {
            questions.insert(day.date, Some(dealt.try_map(|days| show(days.get(at).unwrap_or(day)))?));
        }
        Ok(questions)
    };
    find().unwrap_or_else(|error| {
        notes.tolerate(error);
        dates.iter().map(|date| (*date, None)).collect()
    })
}
