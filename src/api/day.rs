//! Every class on one day: as its tutor saved it, and as it stands after the office's entries.

use foldhash::HashMap;
use jiff::civil::Date;
use serde::Serialize;

use super::Asked;
use crate::diagnostic::{Notes, OnFault, Result};
use crate::language::Language;
use crate::roll_call::day::{Day, Presence};
use crate::roll_call::model::days::Days;
use crate::roll_call::model::saved::SavedPupil;
use crate::roll_call::model::school::EnrolmentId;
use crate::roll_call::roll::Running;
use crate::school::School;
use crate::school::load::{self, Loaded, Purpose, Query};

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ClassState {
    NotTaken,
    Asking,
    Taken,
    OffSite,
    /// Its marks were set aside.
    Unread,
    /// Some of its marks disagree, and a further one would settle each.
    InDispute,
}

pub(super) struct ClassDay<'a> {
    pub(super) name: &'a str,
    pub(super) state: ClassState,
    pub(super) pupils: Vec<(SavedPupil, Option<Settled>)>,
}

/// A pupil's day, once the class has been taken.
pub(super) struct Settled {
    pub(super) day: Day,
    pub(super) note: String,
    pub(super) running: Running,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Classes {
    #[cfg_attr(test, ts(type = "string"))]
    pub(super) day: Date,
    pub(super) is_today: bool,
    pub(super) is_school_day: bool,
    pub(super) classes: Vec<ClassTile>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ClassTile {
    name: String,
    state: ClassState,
    words: String,
}

/// With no `class`, it is for them all.
pub(super) fn load<'a>(school: &'a School, day: Date, class: Option<&str>, purpose: Purpose) -> Result<Loaded<'a>> {
    let classes: Vec<String> = class.into_iter().map(String::from).collect();
    load::load(&Query { purpose, ..school.day(day, &classes, OnFault::KeepGoing) }, school.context)
}

/// The chosen classes that have any pupils.
pub(super) fn each_class<'a>(days: &'a Days, date: Date, notes: &mut Notes) -> Result<Vec<ClassDay<'a>>> {
    let mut states = HashMap::default();
    let mut settled = HashMap::<EnrolmentId, Settled>::default();
    let gaps = days.lend(notes, |taken| {
        let is_away = |presence| matches!(presence, Presence::OffSite | Presence::Absent | Presence::Excused);
        let presences = || taken.pupils.iter().map(|pupil| pupil.day.presence);
        let state = match taken.still_trying {
            0 if presences().all(is_away) && presences().any(|it| it == Presence::OffSite) => ClassState::OffSite,
            0 => ClassState::Taken,
            _ => ClassState::Asking,
        };
        states.insert(taken.heading.class, state);
        for pupil in taken.pupils {
            settled.insert(pupil.who, Settled { day: pupil.day, note: pupil.note.to_string(), running: pupil.running });
        }
    })?;
    // A file that could not be read, and names no class, may be that of any which seems not to be taken.
    let mut unread = gaps.unread.iter().map(|unread| unread.class.as_deref());
    let untaken = if unread.clone().any(|class| class.is_none()) { ClassState::Unread } else { ClassState::NotTaken };
    for class in unread.by_ref().flatten() {
        states.entry(class).or_insert(ClassState::Unread);
    }
    let mut classes = Vec::new();
    for id in days.school().class_ids().filter(|id| days.filter.has_class(&days.school()[*id].name)) {
        let name = days.school()[id].name.as_str();
        let saved = days.saved(id, date);
        let state = match &saved {
            None => ClassState::Unread,
            Some(pupils) if pupils.iter().any(|pupil| !pupil.versions.is_empty()) => ClassState::InDispute,
            Some(_) => states.get(name).copied().unwrap_or(untaken),
        };
        let pupils = saved.unwrap_or_else(|| days.unmarked(id, date)).into_iter();
        let pupils: Vec<_> = pupils.map(|own| (settled.remove(&own.who), own)).map(|(day, own)| (own, day)).collect();
        classes.extend((!pupils.is_empty()).then_some(ClassDay { name, state, pupils }));
    }
    Ok(classes)
}

impl ClassDay<'_> {
    fn tile(&self, language: Language) -> ClassTile {
        let days = || self.pupils.iter().filter_map(|(_, settled)| Some(settled.as_ref()?.day));
        let (count, total) = (days().filter(|day| day.is_in_school()).count(), days().count());
        let words = match self.state {
            ClassState::NotTaken => msg!("list-not-taken"),
            ClassState::Asking => msg!("page-class-asking", count, total),
            ClassState::Taken => msg!("page-class-in", count, total),
            ClassState::OffSite => msg!("list-off-site"),
            ClassState::Unread => msg!("page-class-unread"),
            ClassState::InDispute => msg!("page-class-in-dispute"),
        };
        ClassTile { name: self.name.into(), state: self.state, words: language.say(&words) }
    }
}

impl Classes {
    pub(super) fn new(day: Date, classes: &[ClassDay], asked: &Asked) -> Self {
        let own = classes.iter().filter(|class| asked.user.has_class(class.name));
        Self {
            day,
            is_today: day == asked.school.context.today,
            is_school_day: asked.school.calendar.is_open(day),
            classes: own.map(|class| class.tile(asked.school.language())).collect(),
        }
    }
}

pub(super) fn classes(day: Option<Date>, asked: &mut Asked) -> Result<Classes> {
    let day = day.unwrap_or(asked.school.context.today);
    let Loaded { days, mut reading, .. } = load(asked.school, day, None, Purpose::Days)?;
    Ok(Classes::new(day, &each_class(&days, day, &mut reading.notes)?, asked))
}
