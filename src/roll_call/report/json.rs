//! Roll-calls as JSON.

use serde::{Serialize, Serializer};

use super::{Heading, Report};
use crate::diagnostic::{Batch, Result};
use crate::output::json::{Each, Listing};
use crate::roll_call::roll::{Counts, RollCall};
use crate::roll_call::rule::Outcome;

pub(super) struct Json(Listing);

impl Serialize for Counts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Outcome::ALL.map(|outcome| (outcome.code(), self.of(outcome))))
    }
}

#[derive(Serialize)]
struct Class<'a, P> {
    #[serde(flatten)]
    heading: Heading<'a>,
    total: usize,
    #[serde(flatten)]
    counts: Counts,
    pupils: P,
}

#[derive(Serialize)]
struct Pupil<'a> {
    name: &'a str,
    id: Option<&'a str>,
    outcome: &'static str,
    attempts: usize,
}

impl Json {
    pub(super) fn new() -> Self {
        Self(Listing::new("roll_calls"))
    }
}

impl Report for Json {
    fn add(&mut self, heading: Heading, roll: &RollCall) {
        let pupils = Each(|| {
            roll.pupils().map(|pupil| Pupil {
                name: pupil.name,
                id: Some(pupil.id).filter(|id| !id.is_empty()),
                outcome: pupil.attempts.outcome().code(),
                attempts: pupil.attempts.count(),
            })
        });
        self.0.push(&Class { heading, total: roll.counts.total(), counts: roll.counts, pupils });
    }

    fn finish(self: Box<Self>, not_taken: &[Heading], _: &Batch) -> Result<Vec<u8>> {
        self.0.finish(Some(("not_taken", not_taken)))
    }
}
