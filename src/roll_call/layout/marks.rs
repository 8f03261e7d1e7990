//! What teachers write in a cell.

use foldhash::HashMap;

use crate::diagnostic::Diagnostic;
use crate::input::row::broken;
use crate::language::Language;
use crate::language::words::{fold, table};
use crate::roll_call::day::{Day, Presence};
use crate::roll_call::ledger::Mark;
use crate::roll_call::rule::{Attempt, Attempts};
use crate::typed::{quoted, whole_number};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Meaning {
    Attempt(Attempt),
    Presence(Presence),
    NotExpected,
}

impl Meaning {
    /// By the names that `--mark` and the word tables use.
    pub(crate) const ALL: [(&str, Self); 7] = [
        ("right", Self::Attempt(Attempt::Right)),
        ("wrong", Self::Attempt(Attempt::Wrong)),
        ("here", Self::Presence(Presence::Here)),
        ("late", Self::Presence(Presence::Late)),
        ("absent", Self::Presence(Presence::Absent)),
        ("excused", Self::Presence(Presence::Excused)),
        ("n/a", Self::NotExpected),
    ];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, meaning)| meaning)
    }
}

pub(crate) struct Vocabulary {
    language: Language,
    own: Vec<(String, Meaning)>,
    /// Every mark's meaning, and whether the school gave it. Counted text never needs it.
    all: std::cell::OnceCell<HashMap<String, (Meaning, bool)>>,
}

impl Vocabulary {
    pub(crate) fn new(language: Language, own: Vec<(String, Meaning)>) -> Self {
        Self { language, own, all: Default::default() }
    }

    fn get(&self, word: &str) -> Option<&(Meaning, bool)> {
        let all = self.all.get_or_init(|| {
            let local = table("local-marks").words.iter().filter(|word| word.is_in(self.language));
            let built_in = table("marks").words.iter().chain(local);
            let built_in =
                built_in.filter_map(|word| Some((word.text.clone(), (Meaning::named(&word.meaning)?, false))));
            built_in.chain(self.own.iter().map(|(word, meaning)| (fold(word), (*meaning, true)))).collect()
        });
        all.get(word)
    }

    /// The marks in a cell, or the first word that is none. A word may be a run of attempts, like `nny`.
    fn read(&self, cell: &str, numbered: bool) -> Result<Vec<(Meaning, bool)>, String> {
        let known = |word: &str| match (self.get(whole_number(word)), whole_number(word)) {
            (Some(known), _) => Some(*known),
            (_, "1") if numbered => Some((Meaning::Attempt(Attempt::Right), false)),
            (_, "0") if numbered => Some((Meaning::Attempt(Attempt::Wrong), false)),
            _ => None,
        };
        match fold(cell).as_str() {
            text if known(text).is_some() => return Ok(known(text).into_iter().collect()),
            "" | "-" | "–" | "—" => return Ok(Vec::new()),
            _ => {}
        }
        let mut marks = Vec::new();
        for word in cell.split(|c: char| c.is_whitespace() || ",;()，；（）、".contains(c)) {
            let folded = fold(word);
            let attempt =
                |letter: char| self.get(&letter.to_string()).copied().filter(|it| matches!(it.0, Meaning::Attempt(_)));
            let run = known(&folded).map(|mark| vec![mark]).or_else(|| folded.chars().map(attempt).collect());
            marks.extend(run.ok_or_else(|| word.to_owned())?);
        }
        if marks.is_empty() { Err(cell.to_owned()) } else { Ok(marks) }
    }
}

pub(super) enum Misread {
    Unknown(String),
    Fault(Diagnostic),
}

/// What a layout's cells hold.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Cells {
    #[default]
    Marks,
    /// One attempt each, so 1 and 0 are right and wrong.
    Numbered,
    /// Whether the pupil was in, so `No` is no wrong answer.
    Attendance,
}

/// Gathers a pupil's day from one cell, or from a row's numbered cells in order.
#[derive(Default)]
pub(super) struct Marks {
    attempts: Attempts,
    presence: Option<Presence>,
    not_expected: bool,
    /// A cell has passed that held no attempt.
    paused: bool,
    /// Some attempt does not count.
    pub(super) surplus: bool,
    /// The school gave the meaning of some mark.
    pub(super) is_own: bool,
}

impl Marks {
    pub(super) fn mark(&self) -> Mark {
        match self.presence {
            _ if self.not_expected => Mark::NotExpected,
            Some(Presence::Late) => Mark::Day(Day { attempts: self.attempts, presence: Presence::Late }),
            _ if self.attempts.count() > 0 => Mark::Day(self.attempts.into()),
            presence => Mark::Day(presence.unwrap_or(Presence::Unmarked).into()),
        }
    }

    pub(super) fn add(&mut self, cell: &str, kind: Cells, vocabulary: &Vocabulary) -> Result<(), Misread> {
        let marks = vocabulary.read(cell, kind == Cells::Numbered);
        let marks = marks.map_err(|word| broken(cell).map_or(Misread::Unknown(word), Misread::Fault))?;
        let refuse = |id: &'static str| Err(Misread::Fault(fault!(id, cell = quoted(cell))));
        let is_alone = marks.len() == 1;
        self.paused |= marks.is_empty();
        for (meaning, is_own) in marks {
            self.is_own |= is_own;
            match (meaning, self.presence) {
                (Meaning::Attempt(_), _) if kind == Cells::Attendance && !is_own => {
                    return Err(Misread::Fault(
                        fault!("mark-not-attendance", cell = quoted(cell)).option("--mark WORD=MEANING").about([cell]),
                    ));
                }
                (Meaning::Attempt(_), _) if self.paused => return refuse("mark-gap"),
                (Meaning::Attempt(attempt), _) => self.surplus |= !self.attempts.push(attempt),
                (Meaning::NotExpected, _) => self.not_expected = true,
                // In a column of its own after some attempts, `a` only says that there was no further answer.
                (Meaning::Presence(Presence::Absent), _) if is_alone && self.attempts.count() > 0 => self.paused = true,
                (Meaning::Presence(new), old) => {
                    let Some(day) = Day::from(new).merged(old.unwrap_or(new).into()) else {
                        return refuse("mark-mixed");
                    };
                    self.presence = Some(day.presence);
                }
            }
        }
        let is_away = self.presence.is_some_and(|presence| !Day::from(presence).is_in_school());
        match (self.attempts.count() > 0, self.presence) {
            (true, _) | (_, Some(_)) if self.not_expected => refuse("mark-not-expected"),
            (true, _) if is_away => refuse("mark-mixed"),
            _ => Ok(()),
        }
    }
}
