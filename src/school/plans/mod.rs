//! Which plan is in force for a class on a day. The settings' are the first, and the journal has the rest.

mod first;
pub(crate) mod puzzles;
pub(crate) mod questions;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use jiff::civil::Date;

use super::context::Context;
use super::journal::Journal;
use super::journal::opened::Opened;
use super::journal::plan::{Dealing, Plan, Stock};
use super::journal::standing::Undos;
use super::reading;
use crate::diagnostic::{Error, Place, Result};
use crate::questions::bank::{CHOICES, QUESTIONS};
use crate::questions::generate;
use crate::questions::question::Found;
use crate::questions::stored;

#[derive(Clone, Copy, PartialEq, serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Routine {
    Questions,
    Puzzles,
}

#[derive(Clone)]
pub(crate) struct Planned {
    /// Its entry's. The settings' plans have none.
    pub(crate) id: Option<String>,
    pub(crate) plan: Plan,
}

/// One routine's plans that are not undone, in the order in which they were made.
#[derive(Clone)]
pub(crate) struct Plans {
    routine: Routine,
    pub(crate) all: Vec<Planned>,
}

/// Days on which one plan is in force.
pub(crate) struct Stretch<'a> {
    pub(crate) days: RangeInclusive<Date>,
    pub(crate) planned: &'a Planned,
}

impl Routine {
    /// That of its entries' kind, and of its table in the settings.
    pub(crate) fn name(self) -> &'static str {
        ["questions", "puzzles"][self as usize]
    }
}

impl Plans {
    /// `opened` has the school's shelf.
    pub(crate) fn new(routine: Routine, opened: &Opened, context: &Context) -> Result<Self> {
        let mut all = first::plans(routine, &context.settings.table(routine.name()))?;
        if opened.entries.iter().any(|entered| entered.entry.body.kind() == routine.name()) {
            let undos = Undos::among(&opened.entries);
            let entries = opened.in_order().into_iter().map(|entered| &entered.entry);
            let own = entries.filter(|entry| entry.body.kind() == routine.name() && !undos.cancel(&entry.id, None));
            all.extend(own.filter_map(|it| Some(Planned { id: Some(it.id.clone()), plan: it.body.plan()?.clone() })));
        }
        Ok(Self { routine, all })
    }

    pub(crate) fn has_entered(&self) -> bool {
        self.all.iter().any(|planned| planned.id.is_some())
    }

    /// The place of the last made that covers the day. One with no last day spares the days of one that begins later.
    fn in_force(&self, class: Option<&str>, day: Date) -> Option<usize> {
        let plans = self.all.iter().map(|planned| &planned.plan).enumerate();
        let covering = plans.filter(|(_, plan)| plan.days().contains(&day) && plan.is_for(class));
        let last = covering
            .reduce(|held, later| if later.1.until.is_none() && held.1.from > later.1.from { held } else { later });
        last.map(|(at, _)| at)
    }

    /// In order. With no `class`, it is for a class that has no plan of its own.
    pub(crate) fn stretches(&self, class: Option<&str>) -> Vec<Stretch<'_>> {
        let ends = self.all.iter().filter_map(|planned| planned.plan.until?.tomorrow().ok());
        let turns: BTreeSet<Date> = self.all.iter().map(|planned| planned.plan.from).chain(ends).collect();
        let mut starts: Vec<(Date, Option<usize>)> =
            turns.into_iter().map(|day| (day, self.in_force(class, day))).collect();
        starts.dedup_by_key(|(_, at)| *at);
        let lasts = starts.iter().skip(1).map(|(next, _)| next.yesterday().unwrap_or(*next)).chain([Date::MAX]);
        let stretch = |(&(first, at), last): (&(Date, Option<usize>), Date)| {
            Some(Stretch { days: first..=last, planned: &self.all[at?] })
        };
        starts.iter().zip(lasts).filter_map(stretch).collect()
    }

    /// Those that some plan names.
    pub(crate) fn classes(&self) -> BTreeSet<&str> {
        self.all.iter().flat_map(|planned| &planned.plan.classes).map(String::as_str).collect()
    }

    /// The first and last days on which anything is dealt.
    pub(crate) fn days(&self) -> Option<RangeInclusive<Date>> {
        let stretches = self.classes().into_iter().map(Some).chain([None]).flat_map(|class| self.stretches(class));
        let dealt = stretches.filter(|stretch| stretch.planned.plan.dealing.is_some()).map(|stretch| stretch.days);
        dealt.reduce(|one, other| *one.start().min(other.start())..=*one.end().max(other.end()))
    }

    fn questions_of(
        &self,
        planned: &Planned,
        dealing: &Dealing,
        journal: &Journal,
        context: &Context,
    ) -> Result<Vec<Found>> {
        match &dealing.bank {
            Stock::Made(level) => Ok(generate::bank(*level, &dealing.secret)),
            Stock::Kept { hash, .. } => {
                let id = planned.id.as_deref().unwrap_or_default();
                let kept = journal.kept(hash).and_then(|bytes| stored::read_bank(&bytes, &Place::file(id)));
                Ok(kept.ok_or_else(|| not_arrived(hash))?.into_iter().map(Ok).collect())
            }
            Stock::Files(paths) => {
                let wanted = if self.routine == Routine::Puzzles { CHOICES } else { QUESTIONS };
                let mut reading =
                    reading::Options::kept(&context.settings.table(self.routine.name()))?.start(&[wanted])?;
                reading.banks(paths.iter().map(|path| context.host.source(path)).collect(), wanted)
            }
        }
    }

    /// The settings' bank may have been edited since its sheets were printed.
    fn check_first(&self, code: &str, context: &Context) -> Result<()> {
        check_deal(context.settings.table(self.routine.name()).text("deal"), code)
    }
}

fn not_arrived(hash: &str) -> Error {
    fault!("plan-not-arrived", hash).into()
}

/// Refuses a deal that is not the one that was printed.
pub(crate) fn check_deal(printed: Option<&str>, code: &str) -> Result<()> {
    match printed.filter(|deal| !deal.trim().eq_ignore_ascii_case(code)) {
        Some(deal) => Err(fault!("deal-differs", deal, code).option("--deal CODE").into()),
        None => Ok(()),
    }
}
