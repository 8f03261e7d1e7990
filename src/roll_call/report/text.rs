//! Five lines for each class, exactly as the original problem has them.

use super::{Heading, Report, told_apart};
use crate::diagnostic::{Batch, Result, plural, printable};
use crate::roll_call::roll::RollCall;
use crate::roll_call::rule::Outcome;

pub(super) struct Text {
    pub(super) bytes: Vec<u8>,
    pub(super) names: bool,
    pub(super) several_dates: bool,
}

impl Text {
    #[inline(always)]
    fn line<const N: usize>(&mut self, parts: [&str; N]) {
        for part in parts {
            self.bytes.extend(part.as_bytes());
        }
        self.bytes.push(b'\n');
    }
}

impl Report for Text {
    fn add(&mut self, heading: Heading, roll: &RollCall) {
        if self.several_dates {
            self.line(["Roll-call: ", &printable(&heading.to_string())]);
        } else {
            self.line(["Roll-call: ", &printable(heading.class)]);
        }
        let (mut count, mut total) = (itoa::Buffer::new(), itoa::Buffer::new());
        let total = total.format(roll.counts.total());
        for outcome in Outcome::ALL {
            self.line([outcome.label(), ": ", count.format(roll.count(outcome)), " out of ", total]);
            for pupil in self.names.then(|| roll.with(outcome)).into_iter().flatten() {
                let attempts = match outcome {
                    Outcome::Present | Outcome::Absent => String::new(),
                    _ => format!(" ({})", plural(pupil.attempts.count(), "attempt")),
                };
                self.line(["  ", &printable(&told_apart(pupil.name, pupil.detail)), &attempts]);
            }
        }
    }

    fn finish(self: Box<Self>, _: &[Heading], _: &Batch) -> Result<Vec<u8>> {
        Ok(self.bytes)
    }
}
