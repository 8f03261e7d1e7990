//! Roll-calls as JSON.

use serde::{Serialize, Serializer};

use super::{Extras, Report};
use crate::diagnostic::Result;
use crate::output::json::{Each, Listing};
use crate::roll_call::day::Clock;
use crate::roll_call::model::gaps::{Gaps, Heading, Unread};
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
    status: Option<&'static str>,
    note: Option<&'a str>,
    arrived: Option<Clock>,
    out: Option<Clock>,
}

/// What was set aside leads, if anything was. The other gaps come last, after `more`.
pub(super) fn finish(listing: Listing, gaps: &Gaps, more: impl Serialize) -> Result<Vec<u8>> {
    #[derive(Serialize)]
    struct Aside<'a> {
        #[serde(skip_serializing_if = "Option::is_none")]
        unread: Option<&'a [Unread]>,
    }
    #[derive(Serialize)]
    struct Last<'a, M> {
        #[serde(flatten)]
        more: M,
        not_taken: &'a [Heading<'a>],
        not_expected: &'a [Heading<'a>],
        #[serde(flatten)]
        aside: Aside<'a>,
    }
    let aside = |is_first| Aside { unread: Some(&gaps.unread[..]).filter(|unread| unread.is_empty() != is_first) };
    listing.finish(
        &aside(true),
        &Last { more, not_taken: &gaps.not_taken, not_expected: &gaps.not_expected, aside: aside(false) },
    )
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
                outcome: pupil.day.outcome().code(),
                attempts: pupil.day.attempts.count(),
                status: pupil.day.presence.status(),
                note: Some(pupil.note).filter(|note| !note.is_empty()),
                arrived: pupil.times.arrived,
                out: pupil.times.out,
            })
        });
        self.0.push(&Class { heading, total: roll.counts.total(), counts: roll.counts, pupils });
    }

    fn finish(self: Box<Self>, extras: &Extras) -> Result<Vec<u8>> {
        finish(self.0, extras.gaps, ())
    }
}
