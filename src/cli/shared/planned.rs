//! What `make questions` and `make puzzles` share when they print from a school's plans.

use std::ops::RangeInclusive;

use jiff::civil::Date;

use crate::diagnostic::Result;
use crate::school::School;
use crate::school::plans::Plans;
use crate::school::values::{Day, check_span};

/// The most days from the first to the last.
const DAY_LIMIT: i64 = 1500;

pub(crate) fn check_length(from: Date, until: Date) -> Result<()> {
    check_span(from, until)?;
    if until.duration_since(from).as_hours() >= DAY_LIMIT * 24 {
        return Err(fault!("questions-too-long").option("--until DATE").usage());
    }
    Ok(())
}

/// The days that were typed. An end that was not is the plans' own, within one school year.
pub(crate) fn days(
    school: &School,
    plans: &Plans,
    from: Option<Day>,
    until: Option<Day>,
) -> Result<RangeInclusive<Date>> {
    let context = school.context;
    let typed =
        |flag, day: Option<Day>| day.filter(|_| context.settings.was_typed(flag)).map(|day| day.date(context.today));
    let (first, last) = plans.days().unwrap_or(context.today..=context.today).into_inner();
    let last = typed("until", until).unwrap_or(last);
    if last == Date::MAX {
        return Err(fault!("plan-no-last-day").option("--until DATE").usage());
    }
    let first = typed("from", from).unwrap_or(first.max(*school.years().around(last).start()).min(last));
    check_length(first, last)?;
    Ok(first..=last)
}

/// The command that prints these days again.
pub(crate) fn command(routine: &str, days: &RangeInclusive<Date>) -> String {
    format!("homeroom make {routine} . --from {} --until {} --out-dir reprint", days.start(), days.end())
}
