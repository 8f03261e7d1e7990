//! The plans, as the page shows and makes them.

use std::ops::RangeInclusive;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Response;
use super::files::Upload;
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
pub(crate) struct NewPlan {
    routine: Routine,
    /// By the page's clock.
    today: Date,
    from: Date,
    until: Option<Date>,
    #[serde(default)]
    classes: Vec<String>,
    level: Option<Level>,
    bank: Option<Upload>,
    #[serde(default)]
    topics: Vec<String>,
    #[serde(default)]
    hide_options: bool,
    ssid: Option<String>,
    every: Option<u16>,
}

impl NewPlan {
    /// It starts today at the earliest, and puzzles after the one that is pinned up.
    pub(super) fn record(self, school: &School, writer: &mut Writer) -> Result<Change> {
        let Self { routine, today, until, classes, topics, hide_options, .. } = self;
        let (context, mut notes) = (school.context, Notes::default());
        let mut from = self.from.max(today);
        let mut puzzles = None;
        if routine == Routine::Puzzles {
            let plans = school.plans(routine, &mut notes)?;
            // Puzzles that can no longer be dealt are all the more reason for new ones.
            let current = passwords(school, &plans, &(today..=today)).unwrap_or_default().pop();
            from = from.max(current.and_then(|puzzle| puzzle.until.tomorrow().ok()).unwrap_or(from));
            let usual = plans.usual_shape(context)?;
            let ssid = self.ssid.as_deref().map(ssid).transpose();
            let ssid = ssid.map_err(|BadValue(reason)| fault!("setting-bad", reason))?;
            puzzles = Some(PuzzleShape { every: self.every.map_or(usual.every, usize::from).max(1), ssid, ..usual });
        }
        let bank = match (self.level, self.bank) {
            (Some(level), _) => Some(Chosen::Made(level)),
            (None, Some(bank)) => {
                let wanted = if puzzles.is_some() { CHOICES } else { QUESTIONS };
                Some(Chosen::Own(bank.questions(wanted, &context.settings, context.host)?, vec![bank.name]))
            }
            (None, None) => None,
        };
        let calendar = school.calendar.clone();
        let choice =
            bank.map(|bank| Choice { bank, topics, secret: None, calendar, keep_order: false, hide_options, puzzles });
        plan::record(school, Planning { routine, from, until, classes, choice }, notes, writer)
    }
}

/// Days on which one plan is in force.
#[derive(Serialize)]
struct Described<'a> {
    /// Empty for every class that has no plan of its own.
    class: &'a str,
    from: Date,
    until: Option<Date>,
    level: Option<Level>,
    files: Vec<String>,
    topics: Vec<String>,
    puzzles: Option<&'a PuzzleShape>,
}

fn describe<'a>(plans: &'a Plans, day: Date, school: &School) -> Vec<Described<'a>> {
    let mut all = Vec::new();
    for class in [None].into_iter().chain(plans.classes().into_iter().map(Some)) {
        for Stretch { days, planned } in plans.stretches(class).into_iter().filter(|it| *it.days.end() >= day) {
            let is_own = class.is_none() || !planned.plan.classes.is_empty();
            let Some(dealing) = planned.plan.dealing.as_ref().filter(|_| is_own) else { continue };
            let files = match &dealing.bank {
                Stock::Made(_) => Vec::new(),
                Stock::Kept { files, .. } => files.clone(),
                Stock::Files(paths) => {
                    paths.iter().filter_map(|path| Some(path.file_name()?.to_str()?.into())).collect()
                }
            };
            all.push(Described {
                class: class.unwrap_or_default(),
                from: *days.start(),
                until: Some(*days.end()).filter(|until| *until != Date::MAX),
                level: dealing.level(),
                files,
                topics: dealing.topics.iter().map(|name| school.language().say(&topic::label(name))).collect(),
                puzzles: dealing.puzzles.as_ref(),
            });
        }
    }
    all
}

/// Those from this day on, and each level's topics.
pub(super) fn in_force(school: &School, day: Date) -> Result<Response> {
    let mut notes = Notes::default();
    let (questions, puzzles) =
        (school.plans(Routine::Questions, &mut notes)?, school.plans(Routine::Puzzles, &mut Notes::default())?);
    let topics_of = |level: Level| {
        let named = level.topics().map(|name| (name, school.language().say(&topic::label(name))));
        std::collections::BTreeMap::from(named)
    };
    let topics = json!({ "primary": topics_of(Level::Primary), "middle": topics_of(Level::Middle), "upper": topics_of(Level::Upper) });
    let (questions, puzzles) = (describe(&questions, day, school), describe(&puzzles, day, school));
    Response::telling(json!({ "questions": questions, "puzzles": puzzles, "topics": topics }), notes)
}

#[derive(Serialize)]
struct Password {
    from: Date,
    until: Date,
    /// The day on which to set it.
    due: Option<Date>,
    password: String,
}

fn passwords(school: &School, plans: &Plans, days: &RangeInclusive<Date>) -> Result<Vec<Password>> {
    let mut all = Vec::new();
    for deck in plans.puzzle_decks(days, &school.journal()?, school.context)? {
        all.extend(deck.puzzles(days)?.into_iter().map(|puzzle| Password {
            from: puzzle.from,
            until: puzzle.until,
            due: school.calendar.days(puzzle.from).next(),
            password: puzzle.password,
        }));
    }
    Ok(all)
}

pub(super) fn puzzles(school: &School, days: &RangeInclusive<Date>) -> Result<Response> {
    let mut notes = Notes::default();
    let plans = school.plans(Routine::Puzzles, &mut notes)?;
    Response::telling(passwords(school, &plans, days)?, notes)
}
