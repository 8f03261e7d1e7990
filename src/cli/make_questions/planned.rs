//! `make questions SCHOOL`: what the plans in force deal, and what the rolls recorded.

use jiff::civil::Date;

use super::Options;
use crate::cli::shared::deal::{self, FORMATS};
use crate::cli::shared::output::Output;
use crate::cli::shared::planned;
use crate::diagnostic::Result;
use crate::output::Format;
use crate::people::roster::ROSTER;
use crate::questions::bank::QUESTIONS;
use crate::roll_call::handout::listing;
use crate::roll_call::handout::pages::Printing;
use crate::school::School;
use crate::school::plans::Routine;
use crate::school::print::questions::dealt;

/// Nothing if the journal has no plan, and no question on those days. The settings are then just flags.
pub(super) fn run(options: &Options, school: &School) -> Result<Option<Output>> {
    let (deal, context) = (&options.deal, school.context);
    let mut reading = deal.reading.start(&[QUESTIONS, ROSTER])?;
    let plans = school.plans(Routine::Questions, &mut Default::default())?;
    let wanted = options
        .day_or_week(context.today)
        .map_or_else(|| planned::days(school, &plans, options.from, options.until), Ok);
    let wanted = match wanted {
        Err(_) if !plans.has_entered() => return Ok(None),
        wanted => wanted?,
    };
    let mut questions = school.questions(&wanted, &mut reading.notes)?;
    if !plans.has_entered() && (!questions.recorded.has_question() || context.settings.was_typed("from")) {
        return Ok(None);
    }
    questions.recorded.forget_unasked();
    let roster = options.read_roster(*wanted.start(), &mut reading, context)?;
    reading.check()?;
    let days: Vec<Date> = school.calendar.days(*wanted.start()).take_while(|day| day <= wanted.end()).collect();
    let mut classes: Vec<&str> = options.classes.iter().map(String::as_str).collect();
    if classes.is_empty() {
        let on_roll = roster.iter().flatten().filter(|member| days.iter().any(|day| member.is_enrolled(*day)));
        classes = on_roll.map(|member| member.person.class.as_str()).collect();
        classes.sort_unstable();
        classes.dedup();
    }
    let (dealt, class) = dealt(&questions, &classes, !options.classes.is_empty(), &days)?;
    let first = dealt.usual.first();
    if first.is_none() && (dealt.own.is_empty() || !deal.has_pages()) {
        let fault = match dealt.own.iter().map(|(class, _)| class.as_str()).collect::<Vec<_>>() {
            none if none.is_empty() => fault!("plan-none", from = wanted.start(), until = wanted.end()),
            classes => fault!("plan-only-own", classes).option("--class CLASS"),
        };
        return Err(fault.usage());
    }
    let mut files = Vec::new();
    if deal.has_pages() {
        let command = &planned::command("questions", &wanted);
        let (roster, warnings) = (roster.as_deref(), &reading.notes.warnings);
        files = Printing { roster, settings: &[], command, warnings, language: reading.language }.files(&dealt)?;
    }
    let deck = first.and_then(|day| questions.deck_on(class, day.date).ok()?);
    let (secret, code) = deck.map(|deck| (deck.rules.secret.clone(), deck.code())).unwrap_or_default();
    let listing = match deal.to.format(FORMATS)? {
        Format::Json => listing::json(&secret, &code, &dealt.usual, deal::skipped(&[]))?,
        _ => listing::text(&dealt.usual),
    };
    deal.output(None, listing, files, reading).map(Some)
}
