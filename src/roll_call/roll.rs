//! A class on a day: the one type that readers lend and reports see.

use super::day::{Day, Times};
use super::rule::{Attempts, Outcome};

/// How many had each outcome. The total is their sum, so the two cannot disagree.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Counts([usize; 4]);

impl Counts {
    #[inline]
    pub(crate) fn add(&mut self, outcome: Outcome) {
        self.0[outcome as usize] += 1;
    }

    pub(crate) fn of(&self, outcome: Outcome) -> usize {
        self.0[outcome as usize]
    }

    pub(crate) fn total(&self) -> usize {
        self.0.iter().sum()
    }

    /// Everyone who is not absent.
    pub(crate) fn in_school(&self) -> usize {
        self.total() - self.of(Outcome::Absent)
    }
}

impl std::iter::Sum for Counts {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |sum, next| Self(std::array::from_fn(|i| sum.0[i] + next.0[i])))
    }
}

/// The morning report looks back this many school days, and counts no absence further.
pub(crate) const LOOK_BACK: u32 = 10;

/// How many roll-calls running a pupil has been absent from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Running {
    pub(crate) days: u32,
    /// The absence goes back as far as the rolls were opened.
    pub(crate) may_be_longer: bool,
}

impl Running {
    /// The number to show with a plus, if the absence is longer than that or may be.
    pub(crate) fn at_least(self) -> Option<u32> {
        (self.may_be_longer || self.days > LOOK_BACK).then_some(self.days.min(LOOK_BACK))
    }
}

/// One pupil in a [`RollCall`].
#[derive(Clone, Copy, Debug)]
pub struct Pupil<'a> {
    pub(crate) name: &'a str,
    /// Empty if there is none.
    pub(crate) id: &'a str,
    /// What tells the pupil from a namesake in the class. Empty if there is none.
    pub(crate) detail: &'a str,
    pub(crate) note: &'a str,
    pub(crate) day: Day,
    /// Empty for a pupil who is in school.
    pub(crate) phone: &'a str,
    pub(crate) running: Running,
    pub(crate) times: Times,
    /// The pupil's line in counted text.
    pub(crate) line: u32,
}

impl<'a> Pupil<'a> {
    pub(crate) fn new(name: &'a str, day: Day) -> Self {
        Self {
            name,
            id: "",
            detail: "",
            note: "",
            day,
            phone: "",
            running: Running::default(),
            times: Times::default(),
            line: 0,
        }
    }
    /// The pupil's name.
    pub fn name(&self) -> &'a str {
        self.name
    }

    /// The pupil's attempts.
    pub fn attempts(&self) -> Attempts {
        self.day.attempts
    }
}

/// A class on a day.
#[derive(Clone, Debug, Default)]
pub struct RollCall {
    pub(crate) counts: Counts,
    /// Every name, ID, detail, note and phone number, end to end, so that refilling the roll allocates nothing.
    text: String,
    pupils: Vec<Stored>,
}

#[derive(Clone, Copy, Debug)]
struct Stored {
    /// Where in the roll's text the name, ID, detail, note and phone number begin, and where that ends.
    bounds: [usize; 6],
    day: Day,
    running: Running,
    times: Times,
    line: u32,
}

impl RollCall {
    /// How many pupils had this outcome.
    pub fn count(&self, outcome: Outcome) -> usize {
        self.counts.of(outcome)
    }

    /// The pupils, in the order they were given.
    pub fn pupils(&self) -> impl ExactSizeIterator<Item = Pupil<'_>> {
        self.pupils.iter().map(|&Stored { bounds: [name, id, detail, note, phone, end], day, running, times, line }| {
            Pupil {
                name: &self.text[name..id],
                id: &self.text[id..detail],
                detail: &self.text[detail..note],
                note: &self.text[note..phone],
                phone: &self.text[phone..end],
                day,
                running,
                times,
                line,
            }
        })
    }

    pub(crate) fn with(&self, outcome: Outcome) -> impl Iterator<Item = Pupil<'_>> {
        self.pupils().filter(move |pupil| pupil.day.outcome() == outcome)
    }

    #[inline]
    pub(crate) fn push(&mut self, pupil: Pupil) {
        let bounds = ["", pupil.name, pupil.id, pupil.detail, pupil.note, pupil.phone].map(|part| {
            if !part.is_empty() {
                self.text.push_str(part);
            }
            self.text.len()
        });
        self.pupils.push(Stored {
            bounds,
            day: pupil.day,
            running: pupil.running,
            times: pupil.times,
            line: pupil.line,
        });
        self.counts.add(pupil.day.outcome());
    }

    pub(crate) fn clear(&mut self) {
        self.counts = Counts::default();
        self.text.clear();
        self.pupils.clear();
    }
}
