//! The plans that the settings hold, under `[questions]` and `[puzzles]`.

use super::{Planned, Routine};
use crate::diagnostic::Result;
use crate::questions::generate::Level;
use crate::school::journal::plan::{Dealing, Plan, PuzzleShape, Stock};
use crate::school::settings::table::Table;
use crate::school::values::{Day, SchoolDays, class_level, count, level};
use crate::wifi::rule::WPA_LENGTH;

/// The one for every class, and then one for each class that has its own level. Each needs a first day and a secret.
pub(super) fn plans(routine: Routine, table: &Table) -> Result<Vec<Planned>> {
    let date = |key| Ok::<_, crate::diagnostic::Error>(table.one(key, str::parse::<Day>)?.and_then(Day::fixed));
    let (Some(from), Some(secret)) = (date("from")?, table.text("secret")) else { return Ok(Vec::new()) };
    if !table.has_own("from") && !table.has_own("deal") {
        return Ok(Vec::new());
    }
    let bank = match (table.paths("bank"), table.one("level", level)?) {
        (paths, _) if !paths.is_empty() => Stock::Files(paths),
        (_, None) if routine == Routine::Puzzles => return Ok(Vec::new()),
        (_, level) => Stock::Made(level.unwrap_or(Level::Middle)),
    };
    let calendar = SchoolDays::kept(table)?.calendar();
    let usual = Dealing {
        secret: secret.into(),
        weekdays: calendar.weekdays,
        closed: calendar.closed().into(),
        bank,
        topics: table.list("topic", |topic| Ok(topic.to_owned()))?,
        keep_order: table.is_on("keep-order"),
        hide_options: table.is_on("hide-options"),
        puzzles: (routine == Routine::Puzzles).then(|| shape(table)).transpose()?,
    };
    let until = date("until")?;
    let planned = |classes, dealing| Planned {
        id: None,
        plan: Plan { from, until, classes, follows: Vec::new(), dealing: Some(dealing) },
    };
    let mut plans = vec![planned(Vec::new(), usual.clone())];
    for (class, level) in table.list("class-level", class_level)?.into_iter().filter(|_| routine == Routine::Questions)
    {
        plans.push(planned(vec![class], Dealing { bank: Stock::Made(level), topics: Vec::new(), ..usual.clone() }));
    }
    Ok(plans)
}

pub(super) fn shape(table: &Table) -> Result<PuzzleShape> {
    let usual = PuzzleShape::default();
    Ok(PuzzleShape {
        every: table.one("every", |text| count(1, u16::MAX.into())(text))?.unwrap_or(usual.every),
        questions: table
            .one("questions", |text| count(*WPA_LENGTH.start(), *WPA_LENGTH.end())(text))?
            .unwrap_or(usual.questions),
        ssid: table.text("ssid").map(String::from),
    })
}
