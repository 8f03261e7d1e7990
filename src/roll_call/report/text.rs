//! Five lines for each class. In English they are exactly as the original problem has them.

use super::{Extras, Report, Style, aside_text};
use crate::diagnostic::Result;
use crate::language::pattern::Pattern;
use crate::people::person::told_apart;
use crate::phrase::{Arg, Phrase, ToArg};
use crate::roll_call::day::Presence;
use crate::roll_call::model::gaps::Heading;
use crate::roll_call::roll::{Pupil, RollCall};
use crate::roll_call::rule::Outcome;
use crate::typed::printable;

pub(super) struct Text<'a> {
    bytes: Vec<u8>,
    style: Style<'a>,
    several_dates: bool,
    heading: Pattern,
    counts: [Pattern; 4],
}

impl<'a> Text<'a> {
    pub(super) fn new(style: Style<'a>, several_dates: bool) -> Self {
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

/// The attempts where they matter, the status, the office's times, and the note.
pub(super) fn remarks(&Pupil { day, times, .. }: &Pupil, note: &str) -> Vec<Arg> {
    let attempts = matches!(day.outcome(), Outcome::StudyAtHome | Outcome::Remedial)
        .then(|| msg!("attempts", count = day.attempts.count()));
    let status = day.presence.status().map(|status| msg!(format!("status-{}", status.replace('_', "-"))));
    let arrived = times.arrived.map(|time| msg!("status-arrived", time = time.to_string()));
    let out = times.out.map(|time| msg!("status-out", time = time.to_string()));
    [attempts, status, arrived, out]
        .into_iter()
        .flatten()
        .map(Arg::Phrase)
        .chain((!note.is_empty()).then(|| note.to_arg()))
        .collect()
}

pub(super) fn with_remarks(name: &dyn ToArg, remarks: Vec<Arg>) -> Phrase {
    let mut phrase = msg!(if remarks.is_empty() { "text-bare" } else { "text-remarks" }, name);
    phrase.args.push(("remarks", Arg::List(remarks)));
    phrase
}

/// Without details, a pupil who only has no mark is listed as plainly absent.
fn name_line(pupil: Pupil, style: Style) -> String {
    let name = told_apart(pupil.name, pupil.detail);
    let remarks = match pupil.day.presence {
        _ if style.details => remarks(&pupil, pupil.note),
        Presence::Unmarked => Vec::new(),
        _ => remarks(&pupil, ""),
    };
    if remarks.is_empty() { name } else { style.language.say(&with_remarks(&name, remarks)) }
}

impl Report for Text<'_> {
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
            if self.style.names {
                for pupil in roll.with(outcome) {
                    self.bytes.extend(format!("  {}\n", printable(&name_line(pupil, self.style))).bytes());
                }
            }
        }
    }

    fn finish(mut self: Box<Self>, extras: &Extras) -> Result<Vec<u8>> {
        self.bytes.splice(..0, aside_text(extras.gaps, self.style.language).into_bytes());
        Ok(self.bytes)
    }
}
