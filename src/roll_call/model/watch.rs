//! The changes and habits in a child's days that a whole year's share hides. The rules are homeroom's own.

use jiff::civil::Date;

use super::flags::{Concern, Flag};
use crate::roll_call::day::{Day, Presence};

/// How many of a pupil's last days are "lately".
pub(crate) const LATELY: usize = 20;
const WORSE_DAYS: usize = 4;
/// One illness, or two, is no pattern.
const WORSE_SPELLS: usize = 3;
const SAME_WEEKDAY: usize = 5;
const OFTEN_LATE: usize = 5;

type Dated = (Date, Day);

fn absences(days: &[Dated]) -> impl Iterator<Item = Date> {
    days.iter().filter(|(_, day)| !day.is_in_school()).map(|(date, _)| *date)
}

/// The days before those that are lately, and those that are.
pub(crate) fn split(days: &[Dated]) -> (&[Dated], &[Dated]) {
    days.split_at(days.len().saturating_sub(LATELY))
}

/// `days` are all of a child's, in order.
pub(super) fn raise(days: &[Dated]) -> Vec<Flag> {
    let (before, lately) = split(days);
    let absence = (before.len() >= LATELY).then(|| [getting_worse(before, lately), same_weekday(days)]);
    absence.into_iter().flatten().chain([often_late(lately)]).flatten().collect()
}

fn getting_worse(before: &[Dated], lately: &[Dated]) -> Option<Flag> {
    let (absent, earlier) = (absences(lately).count(), absences(before).count());
    let runs = lately.chunk_by(|(_, one), (_, other)| one.is_in_school() == other.is_in_school());
    let spells = runs.filter(|run| !run[0].1.is_in_school()).count();
    let has_doubled = absent * before.len() >= 2 * earlier * lately.len();
    (absent >= WORSE_DAYS && spells >= WORSE_SPELLS && has_doubled).then(|| Flag {
        concern: Concern::Absence,
        code: "getting_worse",
        figures: msg!("watch-worse", absent, days = lately.len(), earlier, before = before.len()),
    })
}

fn same_weekday(days: &[Dated]) -> Option<Flag> {
    let mut counts = [0; 7];
    for date in absences(days) {
        counts[date.weekday().to_monday_zero_offset() as usize] += 1;
    }
    let all: usize = counts.iter().sum();
    let (weekday, count) = (1_usize..).zip(counts).find(|(_, count)| *count >= SAME_WEEKDAY && count * 2 > all)?;
    Some(Flag { concern: Concern::Absence, code: "same_weekday", figures: msg!("watch-weekday", count, all, weekday) })
}

fn often_late(lately: &[Dated]) -> Option<Flag> {
    let count = lately.iter().filter(|(_, day)| day.presence == Presence::Late).count();
    (count >= OFTEN_LATE).then(|| Flag {
        concern: Concern::Lateness,
        code: "often_late",
        figures: msg!("watch-late", count, days = lately.len()),
    })
}
