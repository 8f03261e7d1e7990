//! `make questions`: the roll-call's question for each school day.

use std::path::PathBuf;

use jiff::civil::Date;

use super::shared::context::{Context, Output};
use super::shared::deal::reprint::{Deal, Reprint};
use super::shared::deal::{self, FORMATS};
use super::shared::options::Day;
use super::shared::question_schedule::{Schedule, check_length};
use crate::date::stamp::DateOrder;
use crate::diagnostic::{Notes, Result};
use crate::output::Format;
use crate::questions::daily::Daily;
use crate::roll_call::handout;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The first day: YYYY-MM-DD or today
    #[arg(long, value_name = "DATE")]
    from: Day,

    /// The last day
    #[arg(long, value_name = "DATE", required_unless_present = "on")]
    until: Option<Day>,

    /// Only this day's question, for a reprint
    #[arg(long, value_name = "DATE")]
    on: Option<Day>,

    /// Also write a slip for each pupil on this roster
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,

    /// Ask for the answer itself, since five attempts cannot fail on four options
    #[arg(long)]
    hide_options: bool,

    #[command(flatten)]
    deal: deal::Options,

    /// How to read 3/9/26 when the roster's other dates do not settle it
    #[arg(long, value_name = "ORDER", ignore_case = true)]
    date_order: Option<DateOrder>,
}

pub(super) fn run(options: &Options, context: &Context) -> Result<Output> {
    let deal = &options.deal;
    let from = options.from.date(context.today);
    let until = options.on.or(options.until).unwrap_or(Day::Today).date(context.today);
    check_length(from, until)?;
    if options.on.is_some() && deal.given_secret(context).is_none() {
        return Err(fault!("puzzle-needs-secret").option("--secret TEXT").usage());
    }
    let format = deal.to.format(FORMATS)?;
    let (schedule, mut reading) = Schedule::read(deal, from, options.hide_options, context)?;
    let roster = options.roster.as_ref().map(|path| reading.roster(context.host.source(path), options.date_order));
    let roster = roster.transpose()?;
    reading.check()?;
    review_bank(&schedule, deal.has_pages(), &mut reading.notes)?;
    let code = schedule.code();
    deal.check(&code)?;

    let first_wanted = if options.on.is_some() { until } else { from };
    let dealt = deal_days(&schedule, first_wanted, until, &mut reading.notes)?;
    let mut files = Vec::new();
    if deal.has_pages() {
        let reprint = reprint(&schedule, until, &code, deal);
        let settings = (&reprint.words[..], &reprint.command_line[..]);
        files = handout::pages(&dealt, roster.as_deref(), settings, &reading.notes.warnings, reading.language)?;
        files.push(reprint.file());
    }
    let listing = match format {
        Format::Json => handout::json(&schedule.origin.secret, &code, &dealt, deal::skipped(&schedule.bank))?,
        _ => handout::text(&dealt),
    };
    deal.output(schedule.origin, listing, files, reading)
}

fn review_bank(Schedule { bank, rules, .. }: &Schedule, is_printed: bool, notes: &mut Notes) -> Result<()> {
    let too_few = bank.usable.is_empty().then(|| fault!("bank-none-usable"));
    let shuffles = !rules.keep_order && !rules.hide_options;
    bank.review(too_few, shuffles, is_printed, notes);
    notes.check()
}

fn deal_days<'a>(schedule: &'a Schedule, from: Date, until: Date, notes: &mut Notes) -> Result<Vec<Daily<'a>>> {
    let mut dealt = schedule.rules.deal(&schedule.bank.usable, until);
    dealt.retain(|day| day.date >= from);
    if dealt.is_empty() {
        return Err(fault!("questions-no-days", from, until).option("--until DATE").usage());
    }
    if !schedule.rules.hide_options
        && let Some(day) = dealt.iter().find(|day| !day.options.is_empty())
    {
        notes.note(fault!("questions-have-options").option("--hide-options").at(day.question.place.clone()));
    }
    Ok(dealt)
}

fn reprint(Schedule { origin, bank, rules }: &Schedule, until: Date, code: &str, options: &deal::Options) -> Reprint {
    let deal = Deal { command: "questions", origin, bank, from: rules.from, until, calendar: &rules.calendar, code };
    let mut reprint = Reprint::new(&deal, options);
    reprint.set("hide-options", rules.hide_options);
    if rules.hide_options {
        reprint.words.push(msg!("reprint-hide-options"));
    }
    reprint
}
