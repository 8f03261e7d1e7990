//! Five lines for each class. In English they are exactly as the original problem has them.

use super::{Extras, Report, Style, aside_text};
use crate::diagnostic::Result;
use crate::language::pattern::Pattern;
use crate::people::person::told_apart;
use crate::phrase::{Arg, Phrase, ToArg};
use crate::roll_call::day::Day;
use crate::roll_call::model::gaps::Heading;
use crate::roll_call::roll::RollCall;
use crate::roll_call::rule::Outcome;
use crate::typed::printable;

pub(super) struct Text {
    bytes: Vec<u8>,
    style: Style,
    several_dates: bool,
    heading: Pattern,
    counts: [Pattern; 4],
}

impl Text {
    pub(super) fn new(style: Style, several_dates: bool) -> Self {
        let counts = ["text-present", "text-study", "text-remedial", "text-absent"]
            .map(|id| Pattern::new(style.language, id, ["count", "total"]));
        Self {
            bytes: Vec::new(),
            style,
            several_dates,
            heading: Pattern::new(style.language, "text-roll-call", ["class", ""]),
            counts,
        }
    }
}

/// The status, the attempts where they matter, and the note.
pub(super) fn remarks(day: Day, note: &str) -> Vec<Arg> {
    let attempts = matches!(day.outcome(), Outcome::StudyAtHome | Outcome::Remedial)
        .then(|| msg!("attempts", count = day.attempts.count()));
    let status = day.presence.status().map(|status| msg!(format!("status-{status}")));
    attempts.into_iter().chain(status).map(Arg::Phrase).chain((!note.is_empty()).then(|| note.to_arg())).collect()
}

pub(super) fn with_remarks(name: &dyn ToArg, remarks: Vec<Arg>) -> Phrase {
    let mut phrase = msg!(if remarks.is_empty() { "text-bare" } else { "text-remarks" }, name);
    phrase.args.push(("remarks", Arg::List(remarks)));
    phrase
}

impl Report for Text {
    fn add(&mut self, heading: Heading, roll: &RollCall) {
        if self.several_dates {
            self.heading.write(&mut self.bytes, &printable(&heading.to_string()), "");
        } else {
            self.heading.write(&mut self.bytes, &printable(heading.class), "");
        }
        let mut count = itoa::Buffer::new();
        let mut total = itoa::Buffer::new();
        let total = total.format(roll.counts.total());
        for (outcome, line) in Outcome::ALL.into_iter().zip(&self.counts) {
            line.write(&mut self.bytes, count.format(roll.count(outcome)), total);
            for pupil in self.style.names.then(|| roll.with(outcome)).into_iter().flatten() {
                // Text stays as it was for a pupil who only has no mark, unless details are asked for.
                let is_plain = !self.style.details && pupil.day.presence.status() == Some("unmarked");
                let day = if is_plain { pupil.day.attempts.into() } else { pupil.day };
                let name = told_apart(pupil.name, pupil.detail);
                let remarks = remarks(day, if self.style.details { pupil.note } else { "" });
                let line =
                    if remarks.is_empty() { name } else { self.style.language.say(&with_remarks(&name, remarks)) };
                self.bytes.extend(format!("  {}\n", printable(&line)).bytes());
            }
        }
    }

    fn finish(mut self: Box<Self>, extras: &Extras) -> Result<Vec<u8>> {
        self.bytes.splice(..0, aside_text(extras.gaps, self.style.language).into_bytes());
        Ok(self.bytes)
    }
}
