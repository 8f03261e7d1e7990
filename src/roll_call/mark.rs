//! What a tutor has seen of a pupil so far, as the page has it.

use serde::{Deserialize, Serialize};

use super::day::{Day, Marked, Presence};
use super::rule::Attempt;
use crate::code;
use crate::output::file::safe_stem;
use crate::typed::is_invisible;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Presence"))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Status {
    #[default]
    Unmarked,
    Here,
    Late,
    Absent,
    Excused,
    NotExpected,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Mark {
    pub(crate) status: Status,
    /// Whether each was right.
    pub(crate) attempts: Vec<bool>,
    /// The roll has not ended for this pupil.
    pub(crate) is_trying: bool,
    pub(crate) note: String,
}

/// What one press on the roll says of one pupil.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verdict {
    Here,
    Late,
    Away,
    Right,
    Wrong,
    /// The roll ends before the pupil is right, and the wrong tries count.
    Stays,
    /// Likewise, and they do not.
    NotAsked,
    /// A correction.
    Is(Mark),
}

impl Mark {
    /// `allowed` is how many tries the day's question has, which is none if there is no question.
    pub(crate) fn after(mut self, verdict: Verdict, allowed: usize) -> Self {
        match verdict {
            Verdict::Here => (self.status, self.is_trying) = (Status::Here, allowed > 0),
            Verdict::Late => (self.status, self.is_trying) = (Status::Late, allowed > 0),
            Verdict::Away => self.status = Status::Absent,
            Verdict::Right | Verdict::Wrong => {
                let is_right = matches!(verdict, Verdict::Right);
                self.attempts.push(is_right);
                self.is_trying = !is_right && self.attempts.len() < allowed;
            }
            Verdict::Stays => self.is_trying = false,
            Verdict::NotAsked => (self.attempts, self.is_trying) = (Vec::new(), false),
            Verdict::Is(mark) => self = mark,
        }
        match self.entered() {
            Some((Marked(day), wrong_tries)) => Self::new(day, wrong_tries, &self.note),
            None => self,
        }
    }

    pub(crate) fn is_in_school(&self) -> bool {
        matches!(self.status, Status::Here | Status::Late)
    }

    /// `day` is `None` for a pupil who is not expected. One who is still trying has some `wrong_tries`.
    pub(crate) fn new(day: Option<Day>, wrong_tries: Option<u8>, note: &str) -> Self {
        let status = match day.map(|day| day.presence) {
            None => Status::NotExpected,
            Some(Presence::Unmarked) => Status::Unmarked,
            Some(Presence::Here | Presence::OffSite) => Status::Here,
            Some(Presence::Late) => Status::Late,
            Some(Presence::Absent) => Status::Absent,
            Some(Presence::Excused) => Status::Excused,
        };
        let made = day.map(|day| day.attempts).unwrap_or_default();
        let wrong_tries = wrong_tries.filter(|_| made.count() == 0 && day.is_some_and(Day::is_in_school));
        let attempts = match wrong_tries {
            Some(count) => vec![false; count.into()],
            None => made.letters().chars().map(|letter| letter == 'y').collect(),
        };
        Self { status, attempts, is_trying: wrong_tries.is_some(), note: note.into() }
    }

    /// As the journal has it, with the wrong tries of a pupil who is still trying. Those stay out of the mark, so
    /// that they keep nobody after school.
    pub(crate) fn entered(&self) -> Option<(Marked, Option<u8>)> {
        let presence = match self.status {
            Status::Unmarked => return None,
            Status::NotExpected => return Some((Marked(None), None)),
            Status::Here => Presence::Here,
            Status::Late => Presence::Late,
            Status::Absent => Presence::Absent,
            Status::Excused => Presence::Excused,
        };
        let mut day = Day::from(presence);
        if !day.is_in_school() {
            return Some((Marked(Some(day)), None));
        }
        if self.is_trying {
            return Some((Marked(Some(day)), self.attempts.len().try_into().ok()));
        }
        for is_right in &self.attempts {
            day.attempts.push(if *is_right { Attempt::Right } else { Attempt::Wrong });
        }
        Some((Marked(Some(day)), None))
    }
}

/// A class's name as part of a file's. No two classes share one.
pub(crate) fn class_stem(class: &str) -> String {
    let stem = safe_stem(&class.replace(is_invisible, ""));
    if stem == class { stem } else { format!("{stem}_{}", code::of("homeroom class 1", class)) }
}
