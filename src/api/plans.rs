//! The plans, as the page shows and makes them.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::upload::Upload;
use super::{Asked, wifi};
use crate::diagnostic::{Notes, Result};
use crate::questions::bank::{CHOICES, QUESTIONS};
use crate::questions::generate::Level;
use crate::questions::topic;
use crate::school::School;
use crate::school::change::Change;
use crate::school::change::plan::{self, Choice, Chosen, Planning};
use crate::school::journal::plan::{PuzzleShape, Stock};
use crate::school::journal::writer::Writer;
use crate::school::plans::{Plans, Routine, Stretch};
use crate::school::values::{BadValue, ssid};

/// With neither a level nor a bank, nothing is dealt.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct NewPlan {
    routine: Routine,
    #[cfg_attr(test, ts(type = "string"))]
    from: Date,
    #[cfg_attr(test, ts(type = "string | null"))]
    until: Option<Date>,
    classes: Vec<String>,
    level: Option<Level>,
    bank: Option<Upload>,
    topics: Vec<String>,
    hide_options: bool,
    ssid: Option<String>,
    every: Option<u16>,
}

impl NewPlan {
    /// It starts today at the earliest, and puzzles after the one that is pinned up.
    pub(super) fn record(self, school: &School, writer: &Writer) -> Result<Change> {
        let Self { routine, until, classes, topics, hide_options, .. } = self;
        let (context, mut notes) = (school.context, Notes::default());
        crate::school::change::check_year(self.from)?;
        let mut from = self.from.max(context.today);
        let mut puzzles = None;
        if routine == Routine::Puzzles {
            // Puzzles that can no longer be dealt are all the more reason for new ones.
            let current = wifi::on(school, context.today).unwrap_or_default();
            from = from.max(current.and_then(|puzzle| puzzle.until.tomorrow().ok()).unwrap_or(from));
            let usual = school.plans(routine, &mut notes)?.usual_shape(context)?;
            let ssid = self.ssid.as_deref().map(ssid).transpose();
            let ssid = ssid.map_err(|BadValue(reason)| fault!("setting-bad", reason))?;
            puzzles = Some(PuzzleShape { every: self.every.map_or(usual.every, usize::from).max(1), ssid, ..usual });
        }
        let bank = match (self.level, self.bank) {
            (Some(level), _) => Some(Chosen::Made(level)),
            (None, Some(bank)) => {
                let wanted = if puzzles.is_some() { CHOICES } else { QUESTIONS };
                Some(Chosen::Own(bank.questions(wanted, school.language())?.0, vec![bank.name]))
            }
            (None, None) => None,
        };
        let calendar = school.calendar.clone();
        let choice =
            bank.map(|bank| Choice { bank, topics, secret: None, calendar, keep_order: false, hide_options, puzzles });
        plan::record(school, Planning { routine, from, until, classes, choice }, notes, writer)
    }
}

/// From today on.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct InForce {
    questions: Vec<Planned>,
    puzzles: Vec<Planned>,
    /// Each level, with each of its topics and that topic's name.
    levels: Vec<(Level, Vec<(String, String)>)>,
}

/// Days on which one plan is in force.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Planned {
    /// None for every class that has no plan of its own.
    class: Option<String>,
    #[cfg_attr(test, ts(type = "string"))]
    from: Date,
    #[cfg_attr(test, ts(type = "string | null"))]
    until: Option<Date>,
    level: Option<Level>,
    files: Vec<String>,
    topics: Vec<String>,
    hide_options: bool,
    every: Option<usize>,
    ssid: Option<String>,
}

fn describe(plans: &Plans, school: &School) -> Vec<Planned> {
    let mut all = Vec::new();
    for class in [None].into_iter().chain(plans.classes().into_iter().map(Some)) {
        let to_come = plans.stretches(class).into_iter().filter(|it| *it.days.end() >= school.context.today);
        for Stretch { days, planned } in to_come {
            let is_own = class.is_none() || !planned.plan.classes.is_empty();
            let Some(dealing) = planned.plan.dealing.as_ref().filter(|_| is_own) else { continue };
            let files = match &dealing.bank {
                Stock::Made(_) => Vec::new(),
                Stock::Kept { files, .. } => files.clone(),
                Stock::Files(paths) => paths.iter().filter_map(|it| Some(it.file_name()?.to_str()?.into())).collect(),
            };
            all.push(Planned {
                class: class.map(String::from),
                from: *days.start(),
                until: Some(*days.end()).filter(|until| *until != Date::MAX),
                level: dealing.level(),
                files,
                topics: dealing.topics.iter().map(|name| school.language().say(&topic::label(name))).collect(),
                hide_options: dealing.hide_options,
                every: dealing.puzzles.as_ref().map(|shape| shape.every),
                ssid: dealing.puzzles.as_ref().and_then(|shape| shape.ssid.clone()),
            });
        }
    }
    all
}

pub(super) fn in_force(asked: &mut Asked) -> Result<InForce> {
    let school = asked.school;
    let topics_of = |level: Level| {
        let names = std::collections::BTreeSet::from(level.topics()).into_iter();
        (level, names.map(|name| (name.into(), school.language().say(&topic::label(name)))).collect())
    };
    Ok(InForce {
        questions: describe(&school.plans(Routine::Questions, &mut asked.notes)?, school),
        puzzles: describe(&school.plans(Routine::Puzzles, &mut Notes::default())?, school),
        levels: Level::ALL.map(topics_of).into(),
    })
}
