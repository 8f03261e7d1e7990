//! A class's roll while it is being taken: who is away first, and then each try, with only the exceptions tapped.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::Serialize;

use super::Asked;
use super::day::{self, ClassState};
use crate::diagnostic::Result;
use crate::language::Language;
use crate::people::child_key::ChildKey;
use crate::questions::tries::Asking;
use crate::roll_call::handout::{ForCards, Shown};
use crate::roll_call::mark::{Mark, Status, Verdict};
use crate::roll_call::model::days::Days;
use crate::roll_call::model::saved::SavedPupil;
use crate::roll_call::office::rule::Status as OfficeStatus;
use crate::school::change::circle::has_cards;
use crate::school::change::roll::{self, OnScreen};
use crate::school::load::{Loaded, Purpose};

const MOST_ATTEMPTS: usize = crate::questions::tries::TRIES;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Roll {
    #[cfg_attr(test, ts(type = "string"))]
    day: Date,
    is_today: bool,
    is_school_day: bool,
    class: String,
    state: ClassState,
    /// How many tries the question has, which is none if there is no question.
    allowed: usize,
    /// The present one, and those that may follow, so that a tutor can go on while a step waits for the network.
    stages: Vec<Stage>,
    tiles: Vec<Tile>,
    has_cards: bool,
    /// Each way that a pupil's tries can have gone.
    endings: Vec<Ending>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum StageKind {
    Away,
    Try,
    /// The class has had its tries, and a latecomer has not.
    Finish,
    Done,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Stage {
    kind: StageKind,
    /// That of a try, from 1.
    round: Option<usize>,
    question: Option<Shown>,
    card_question: Option<ForCards>,
    /// What its button says of those who are tapped, and of the others.
    verdicts: Option<(Verdict, Verdict)>,
    /// The verdict of those whom the next stage asks.
    goes_on: Option<Verdict>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Tile {
    /// A pupil whom the roster lacks has none, and cannot be marked.
    key: Option<ChildKey>,
    name: String,
    /// None if a classmate has the same.
    card: Option<u8>,
    shown: OnScreen,
    /// The place of the first stage that asks about the pupil.
    asked_from: Option<usize>,
    /// The office has them away, so they start tapped.
    is_known_away: bool,
    is_in_school: bool,
    look: Look,
    /// If the present stage's verdict is for the tapped, and if it is for the others.
    looks_after: (Look, Look),
    versions: Vec<Version>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Look {
    pub(super) tone: Tone,
    pub(super) words: String,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Tone {
    Open,
    Right,
    Study,
    Wrong,
    Absent,
    Excused,
}

/// One of two marks that disagree.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Version {
    words: String,
    mark: Mark,
    /// Its author, or its table.
    from: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Ending {
    words: String,
    attempts: Vec<bool>,
}

fn look_of(mark: &Mark, language: Language) -> Look {
    let wrong = "✗".repeat(mark.attempts.iter().filter(|is_right| !**is_right).count());
    let (tone, signs, id) = match mark.status {
        Status::Unmarked => return Look { tone: Tone::Open, words: String::new() },
        Status::Absent => (Tone::Absent, wrong, "page-means-absent"),
        Status::Excused => (Tone::Excused, wrong, "page-means-excused"),
        Status::NotExpected => (Tone::Excused, wrong, "page-means-n-a"),
        Status::Here | Status::Late => match (mark.attempts.last(), mark.is_trying) {
            (Some(true), _) => (Tone::Right, wrong + "✓", "page-means-right"),
            (Some(false), true) => (Tone::Open, wrong, "page-trying-again"),
            (Some(false), false) => (Tone::Wrong, wrong, "page-stays"),
            (None, true) => (Tone::Open, wrong, "page-means-here"),
            (None, false) => (Tone::Right, wrong, "page-means-here"),
        },
    };
    let late = (mark.status == Status::Late).then(|| language.word("page-means-late"));
    let parts = [Some(format!("{signs} {}", language.word(id)).trim().into()), late, Some(mark.note.clone())];
    Look { tone, words: parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ") }
}

pub(super) fn versions(pupil: &SavedPupil, language: Language) -> Vec<Version> {
    let version = |(mark, from): (Mark, String)| Version { words: look_of(&mark, language).words, mark, from };
    pupil.versions.iter().cloned().map(version).collect()
}

fn endings(allowed: usize, language: Language) -> Vec<Ending> {
    let ending = |id: &'static str, count: usize, is_right: bool| Ending {
        words: language.say(&msg!(id, count)),
        attempts: (1..=count).map(|attempt| is_right && attempt == count).collect(),
    };
    let counts = || 1..=if allowed == 0 { MOST_ATTEMPTS } else { allowed };
    let right = counts().map(|count| ending("page-right-at", count, true));
    let stays = counts().map(|count| ending("page-stays-after", count, false));
    [ending("page-not-asked", 0, false)].into_iter().chain(right).chain(stays).collect()
}

/// From the `first` kind on, when the class has had `rounds` tries.
fn stages(first: StageKind, rounds: usize, asking: Option<&Asking>, language: Language) -> Result<Vec<Stage>> {
    let bare = |kind| Stage { kind, round: None, question: None, card_question: None, verdicts: None, goes_on: None };
    let mut stages = Vec::new();
    if first == StageKind::Away {
        let verdicts = Some((Verdict::Away, Verdict::Here));
        stages.push(Stage { verdicts, goes_on: asking.map(|_| Verdict::Here), ..bare(StageKind::Away) });
    }
    if let Some(asking) = asking.filter(|_| matches!(first, StageKind::Away | StageKind::Try)) {
        let (plain, for_cards) = (Shown::all(&asking.plain, language)?, ForCards::all(&asking.tries, language)?);
        stages.extend((rounds..asking.allowed()).map(|at| Stage {
            round: Some(at + 1),
            question: plain.get(at).or(plain.last()).cloned(),
            card_question: for_cards.get(at).or(for_cards.last()).cloned(),
            verdicts: Some((Verdict::Wrong, Verdict::Right)),
            goes_on: Some(Verdict::Wrong),
            ..bare(StageKind::Try)
        }));
    }
    stages.push(bare(if first == StageKind::Finish { first } else { StageKind::Done }));
    Ok(stages)
}

struct Tiling<'a> {
    days: &'a Days,
    day: Date,
    stage: StageKind,
    cards: Vec<u8>,
    standing: BTreeMap<ChildKey, Vec<String>>,
    language: Language,
}

impl Tiling<'_> {
    fn tile(&mut self, pupil: &SavedPupil) -> Tile {
        let (enrolment, language) = (&self.days.school()[pupil.who], self.language);
        let office = self.days.office_says(pupil.who, self.day).status;
        let has_arrived = matches!(office, Some(OfficeStatus::Late | OfficeStatus::Here));
        let said = |tone, id| Look { tone, words: language.word(id) };
        let away = match office {
            Some(OfficeStatus::Excused) => said(Tone::Excused, "page-means-excused"),
            Some(OfficeStatus::NotExpected) => said(Tone::Excused, "page-means-n-a"),
            _ => said(Tone::Absent, "page-means-absent"),
        };
        let mut mark = pupil.mark.clone();
        // One who reaches the office while the class is still being asked joins the tries.
        if has_arrived && mark.status == Status::Absent && self.stage == StageKind::Try {
            mark = mark.after(Verdict::Late, MOST_ATTEMPTS);
        }
        let look = match mark.status {
            Status::Absent if has_arrived => said(Tone::Excused, "page-arrived"),
            Status::Absent => away.clone(),
            Status::Unmarked if has_arrived => said(Tone::Open, "page-arrived"),
            Status::Unmarked if office == Some(OfficeStatus::OffSite) => said(Tone::Open, "list-off-site"),
            _ => look_of(&mark, language),
        };
        let crosses = "✗".repeat(mark.attempts.len() + 1);
        let wrong = Look { tone: Tone::Wrong, words: format!("{crosses} {}", language.word("page-means-wrong")) };
        let looks_after = match self.stage {
            StageKind::Away => (away, said(Tone::Open, "page-means-here")),
            _ => (wrong, look_of(&mark.clone().after(Verdict::Right, MOST_ATTEMPTS), language)),
        };
        let asked_from = match self.stage {
            StageKind::Away if is_unmarked(pupil) => Some(0),
            StageKind::Away => mark.is_trying.then_some(1),
            _ => mark.is_trying.then_some(0),
        };
        Tile {
            key: enrolment.key,
            name: enrolment.shown_name(),
            card: enrolment.card().filter(|own| self.cards.iter().filter(|card| *card == own).count() == 1),
            asked_from: asked_from.filter(|_| enrolment.key.is_some()),
            is_known_away: self.stage == StageKind::Away
                && is_unmarked(pupil)
                && office.is_some_and(OfficeStatus::is_away),
            is_in_school: mark.is_in_school(),
            look,
            looks_after,
            versions: versions(pupil, language),
            shown: OnScreen { mark, saw: enrolment.key.and_then(|key| self.standing.remove(&key)).unwrap_or_default() },
        }
    }
}

fn is_unmarked(pupil: &SavedPupil) -> bool {
    pupil.mark.status == Status::Unmarked && pupil.versions.is_empty()
}

pub(super) fn read(day: Option<Date>, class: &str, asked: &mut Asked) -> Result<Roll> {
    let (school, language) = (asked.school, asked.school.language());
    let day = day.unwrap_or(school.context.today);
    let Loaded { days, questions, mut reading, .. } = day::load(school, day, Some(class), Purpose::Days)?;
    let own = day::each_class(&days, day, &mut reading.notes)?.pop();
    let own = own.ok_or_else(|| fault!("roster-nobody", from = day, until = day))?;
    let pupils = || own.pupils.iter().map(|(pupil, _)| pupil);
    let keyed = || pupils().filter_map(|pupil| Some((days.school()[pupil.who].key?, pupil)));
    let (rounds, standing) = roll::standing_for(school, own.name, day, &keyed().map(|it| it.0).collect::<Vec<_>>())?;
    let rounds = pupils().map(|pupil| pupil.mark.attempts.len()).fold(rounds, usize::max);
    // A question that cannot be dealt stops no roll.
    let asking = questions.asking(Some(own.name), day).unwrap_or_else(|error| {
        reading.notes.tolerate(error);
        None
    });
    let allowed = asking.as_ref().map_or(0, Asking::allowed);
    let stage = match keyed().any(|(_, pupil)| pupil.mark.is_trying) {
        _ if keyed().any(|(_, pupil)| is_unmarked(pupil)) => StageKind::Away,
        true if rounds < allowed => StageKind::Try,
        true => StageKind::Finish,
        false => StageKind::Done,
    };
    let cards: Vec<u8> = pupils().filter_map(|pupil| days.school()[pupil.who].card()).collect();
    let has_cards = !cards.is_empty() && has_cards(school, own.name)?;
    let mut tiling = Tiling { days: &days, day, stage, cards, standing, language };
    asked.notes = reading.notes;
    Ok(Roll {
        day,
        is_today: day == school.context.today,
        is_school_day: school.calendar.is_open(day),
        class: own.name.into(),
        state: own.state,
        allowed,
        stages: stages(stage, rounds, asking.as_ref(), language)?,
        tiles: pupils().map(|pupil| tiling.tile(pupil)).collect(),
        has_cards,
        endings: endings(allowed, language),
    })
}
